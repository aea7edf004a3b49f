// Each allocation fails in turn. The program then either aborts with a message, or is told so by a
// call that may fail, tries again, and finds everything in order.
// ONLY: native unsanitized
// SOURCE: heap.c
// PLUGIN: edition.m
// LEVELS: -O2

#import "check.h"
#import "parts/heap.h"
#import "parts/workload.h"
#import <Block.h>
#import <dlfcn.h>
#import <objc/objc-internal.h>
#import <sys/resource.h>

enum { NOTHING_FAILED = 42 };

// For a call whose documented answer to a lack of memory is nil.
#define RETRIED(call) ((call) ?: (CHECK(heap_has_failed()), (call)))

int editions_loaded;

@implementation Base
- (const char *)edition
{
    return "original";
}
@end

static void objects(void)
{
    id owner = [Base new], slots[20];
    id value = RETRIED(class_createInstance([Base class], 0));
    object_dispose(RETRIED(object_copy(value, 0)));
    @autoreleasepool {
        for (int i = 0; i < 20; i++) {
            objc_initWeak(&slots[i], owner);
            objc_setAssociatedObject(owner, &slots[i], value, OBJC_ASSOCIATION_RETAIN);
        }
        for (int i = 0; i < 70000; i++)
            [value retain];
        for (int i = 0; i < 70000; i++)
            i < 1000 ? (void)[value autorelease] : [value release];
        for (int i = 0; i < 20; i++)
            CHECK(objc_getAssociatedObject(objc_loadWeak(&slots[i]), &slots[i]) == value);
        @try {
            @synchronized(owner) {
                @throw value;
            }
        } @catch (Base *caught) {
            [owner release];
        }
    }
    CHECK(slots[0] == nil && slots[19] == nil);
    CHECK_EQUAL([value retainCount], 1);
}

static void classes(void)
{
    __block int calls = 0;
    id (^block)(id) = ^(id self) {
        return calls++, self;
    };
    IMP imp = imp_implementationWithBlock(block);
    objc_property_attribute_t attribute = {"T", "@"};

    Protocol *protocol = objc_allocateProtocol("Made");
    protocol_addMethodDescription(protocol, @selector(self), "@@:", YES, YES);
    protocol_addProperty(protocol, "made", &attribute, 1, YES, YES);
    protocol_addProtocol(protocol, @protocol(NSObject));
    objc_registerProtocol(protocol);

    Class cls = objc_allocateClassPair([Base class], "Made", 0);
    CHECK(class_addIvar(cls, "made", 8, 3, "@") && class_addProtocol(cls, protocol));
    CHECK(class_addProperty(cls, "made", &attribute, 1));
    objc_registerClassPair(cls);
    id object = [cls new];
    for (int i = 0; i < 20; i++) {
        SEL sel = sel_registerName((char[]){'s', (char)('a' + i), '\0'});
        CHECK(![object respondsToSelector:sel] && class_addMethod(cls, sel, imp, "@@:"));
        CHECK([object performSelector:sel] == object);
    }
    CHECK_EQUAL(calls, 20);

    void *lists[] = {
        class_copyMethodList(cls, NULL),
        class_copyIvarList(cls, NULL),
        class_copyPropertyList(cls, NULL),
        class_copyProtocolList(cls, NULL),
        objc_copyClassList(NULL),
        objc_copyProtocolList(NULL),
        objc_copyImageNames(NULL),
        property_copyAttributeList(class_getProperty(cls, "made"), NULL),
        protocol_copyMethodDescriptionList(protocol, YES, YES, NULL),
        method_copyReturnType(class_getInstanceMethod(cls, @selector(self))),
    };
    for (size_t i = 0; i < sizeof lists / sizeof *lists; i++)
        CHECK(lists[i]);

    CHECK(RETRIED(dlopen("./edition.so", RTLD_NOW)));
    CHECK_STRING([object edition], "plug-in");
    CHECK(objc_duplicateClass([Base class], "Twin", 0));
    [object release];
    objc_disposeClassPair(cls);
}

// The code of imp_implementationWithBlock is the only memory that does not come from malloc.
static void with_no_address_space(void)
{
    setrlimit(RLIMIT_AS, &(struct rlimit){0, 0});
    imp_implementationWithBlock(^(id self){
    });
}

int main(void)
{
    CHECK_FATAL("objc[*cannot map memory", with_no_address_space());
    for (long passing = 0;; passing++) {
        check_capture_t capture = check_capture_begin();
        pid_t child = fork();
        if (child == 0) {
            heap_fail_after(passing);
            objects();
            classes();
            _exit(heap_has_failed() ? 0 : NOTHING_FAILED);
        }
        int status = check_wait(child);
        const char *text = check_capture_end(capture);
        if (status == NOTHING_FAILED) {
            CHECK(passing > 50);
            return 0;
        }
        bool explained = status == 128 + SIGABRT && strstr(text, "objc[") && strstr(text, "memory");
        if (status != 0 && !explained)
            printf("allocation %ld: status %d: %s\n", passing, status, text);
    }
}
