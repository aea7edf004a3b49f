// Lookups that return a function or a slot, and the hooks that forwarding asks.

#import "check.h"
#import <gnustep/objc/extensions.h>
#import <gnustep/objc/hooks.h>
#import <objc/NSObject.h>

typedef struct {
    long values[4];
} Large;

@interface Parent : NSObject
- (long)number;
@end

@implementation Parent
- (Large)large
{
    return (Large){{[self number], 0, 0, 9}};
}

- (long)number
{
    return 1;
}
@end

@interface Child : Parent
@end

@implementation Child
+ (void)initialize
{
    note("initialize");
}

- (long)number
{
    return 2;
}
@end

@interface NSObject (Forwarded)
- (long)number;
@end

static long call(IMP imp, id receiver)
{
    return ((long (*)(id, SEL))imp)(receiver, @selector(number));
}

static long three(id self, SEL selector) { return 3; }

static id stand_in;

static id proxy_lookup(id receiver, SEL selector) { return stand_in; }

static IMP forward2(id receiver, SEL selector) { return (IMP)three; }

static struct objc_slot *forward3(id receiver, SEL selector)
{
    static struct objc_slot slot = {.method = (IMP)three};
    return &slot;
}

static void lookups(id child)
{
    CHECK_EQUAL(call(objc_msg_lookup(child, @selector(number)), child), 2);
    CHECK_NOTES("initialize");
    struct objc_super super = {child, [Parent class]};
    CHECK_EQUAL(call(objc_msg_lookup_super(&super, @selector(number)), child), 1);
    CHECK_EQUAL(call(objc_msg_lookup(nil, @selector(number)), nil), 0);
}

static void forwarding(id child)
{
    id plain = [[NSObject new] autorelease];
    CHECK_FATAL("unrecognized selector", call(objc_msg_lookup(plain, @selector(number)), plain));

    __objc_msg_forward3 = forward3;
    CHECK_EQUAL([plain number], 3);
    __objc_msg_forward3 = NULL;
    __objc_msg_forward2 = forward2;
    objc_proxy_lookup = proxy_lookup;
    CHECK_EQUAL([plain number], 3);
    stand_in = child;
    CHECK_EQUAL([plain number], 2);
    CHECK_EQUAL(call(objc_msg_lookup(plain, @selector(number)), plain), 2);
    IMP imp = objc_msg_lookup(plain, @selector(large));
    Large large = ((Large(*)(id, SEL))imp)(plain, @selector(large));
    CHECK(large.values[0] == 2 && large.values[3] == 9);
}

static void slots(void)
{
    Method method = class_getInstanceMethod([Child class], @selector(number));
    struct objc_slot *slot = objc_get_slot([Child class], @selector(number));
    CHECK(slot->method == method_getImplementation(method));
    CHECK_STRING(slot->types, method_getTypeEncoding(method));
    CHECK(!objc_get_slot([NSObject class], @selector(number)));

    uint64_t version = 0;
    CHECK((Method)objc_get_slot2([Child class], @selector(number), &version) == method);
    CHECK(version && version == objc_method_cache_version);
    method_setImplementation(method, (IMP)three);
    CHECK(version != objc_method_cache_version && slot->method == (IMP)three);

    version = objc_method_cache_version;
    class_addMethod([Parent class], sel_registerName("other"), (IMP)three, "q@:");
    CHECK(version != objc_method_cache_version);
}

int main(void)
{
    @autoreleasepool {
        id child = class_createInstance(objc_getClass("Child"), 0);
        lookups(child);
        forwarding(child);
        slots();
        [child release];
    }
}
