// With compiler-rt's blocks runtime in the process, blocks stay objects whichever of the two serves
// the calls.
// FLAGS: -fobjc-arc -lBlocksRuntime
// SOURCE: capture.m
// ONLY: native unsanitized
// RUN: libgraft
// RUN: LD_PRELOAD=libBlocksRuntime.so.0 libBlocksRuntime

#import "parts/objects.h"
#import <dlfcn.h>

void *copy_block_that_captures(id object, void *(*copy)(const void *));

int main(int argc, char **argv)
{
    // What a library without the stub calls.
    void *(*foreign_copy)(const void *) = dlsym(RTLD_DEFAULT, "_Block_copy");
    void (*foreign_release)(const void *) = dlsym(RTLD_DEFAULT, "_Block_release");
    Dl_info server;
    CHECK(dladdr(foreign_release, &server));
    CHECK(strstr(server.dli_fname, argv[1]));
    check_blocks_are_objects();

    static char key;
    void *last_reference;
    @autoreleasepool {
        id block = make_plain(1);
        objc_setAssociatedObject(block, &key, [Tracked new], OBJC_ASSOCIATION_RETAIN);
        watched = block;
        last_reference = foreign_copy((__bridge void *)block);
    }
    CHECK_NOTES("");
    foreign_release(last_reference);
    CHECK_NOTES("dealloc");
    CHECK(watched == nil);

    @autoreleasepool {
        last_reference = copy_block_that_captures([Tracked new], foreign_copy);
        watched = (__bridge id)last_reference;
    }
    @autoreleasepool {
        __attribute__((objc_precise_lifetime)) id owner = watched;
        foreign_release(last_reference);
        CHECK_NOTES("");
        last_reference = foreign_copy((__bridge void *)owner);
    }
    CHECK_NOTES("");
    foreign_release(last_reference);
    CHECK_NOTES("dealloc");
    CHECK(watched == nil);
}
