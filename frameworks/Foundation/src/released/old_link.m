// Where Base 1.28 and a Mac disagree, a program that asked for the library by that version's name
// gets Base's methods. Any other would be misled by them: it asks an object whether it has an order
// or can be archived.

#import <Foundation/NSObject.h>
#import <Foundation/NSProcessInfo.h>
#import <Foundation/NSProgress.h>
#include <dlfcn.h>
#include <link.h>
#import <objc/runtime.h>
#include <string.h>

static void do_nothing(id self, SEL method) {}

static id return_self(id self, SEL method) { return self; }

static id return_nil(id self, SEL method) { return nil; }

static id return_second(id self, SEL method, id first, id second) { return second; }

static NSComparisonResult compare_addresses(id self, SEL method, id other)
{
    return [self isEqual:other] ? NSOrderedSame
           : self > other       ? NSOrderedDescending
                                : NSOrderedAscending;
}

static NSString *describe(id self, SEL method) { return [self description]; }

static NSUInteger whole_uptime(id self, SEL method)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec;
}

static const struct {
    const char *name, *types;
    void *function;
} root_methods[] = {
    {"compare:", "q@:@", compare_addresses},
    {"descriptionWithLocale:", "@@:@", describe},
    {"descriptionWithLocale:indent:", "@@:@Q", describe},
    {"encodeWithCoder:", "v@:@", do_nothing},
    {"initWithCoder:", "@@:@", return_self},
    {"archiver:didEncodeObject:", "v@:@@", do_nothing},
    {"archiver:willEncodeObject:", "@@:@@", return_second},
    {"archiver:willReplaceObject:withObject:", "v@:@@@", do_nothing},
    {"archiverDidFinish:", "v@:@", do_nothing},
    {"archiverWillFinish:", "v@:@", do_nothing},
    {"unarchiver:cannotDecodeObjectOfClassName:originalClasses:", "#@:@@@", return_nil},
    {"unarchiver:didDecodeObject:", "@@:@@", return_second},
    {"unarchiver:willReplaceObject:withObject:", "v@:@@@", do_nothing},
    {"unarchiverDidFinish:", "v@:@", do_nothing},
    {"unarchiverWillFinish:", "v@:@", do_nothing},
    {"URL:resourceDataDidBecomeAvailable:", "v@:@@", do_nothing},
    {"URL:resourceDidFailLoadingWithReason:", "v@:@@", do_nothing},
    {"URLResourceDidCancelLoading:", "v@:@", do_nothing},
    {"URLResourceDidFinishLoading:", "v@:@", do_nothing},
};

__attribute__((constructor)) static void serve_old_link(void)
{
    struct dl_find_object library;
    if (_dl_find_object(serve_old_link, &library) != 0 ||
        !strstr(library.dlfo_link_map->l_name, ".so.1.28"))
        return;
    for (size_t i = 0; i < sizeof root_methods / sizeof *root_methods; i++)
        class_addMethod(NSObject.class, sel_registerName(root_methods[i].name),
                        (IMP)root_methods[i].function, root_methods[i].types);
    // Base had no way to subscribe, so publishing reached nobody.
    class_addMethod(NSProgress.class, sel_registerName("publish"), (IMP)do_nothing, "v@:");
    class_addMethod(NSProgress.class, sel_registerName("unpublish"), (IMP)do_nothing, "v@:");
    class_addMethod(NSProgress.class, sel_registerName("isOld"), (IMP)return_nil, "c@:");
    class_replaceMethod(NSProcessInfo.class, @selector(systemUptime), (IMP)whole_uptime, "Q@:");
}
