// Ivars move, by the least that keeps them aligned, when a superclass in a library has grown.
// FLAGS: -fobjc-arc
// LIBRARY: bases.m

#import "parts/bases.h"

#import "check.h"
#import <objc/runtime.h>

// Grown ends at 21, and these were compiled to start at 8.
@interface Bytes : Grown
@property char byte;
@end

@implementation Bytes
@end

@interface Mixed : Grown
@property short small;
@property int medium;
@end

@implementation Mixed
@end

@interface Objects : Grown {
  @public
    id strong;
    long plain;
    __weak id weak;
}
@end

@implementation Objects
@end

@interface Deeper : Mixed
@property long large;
@end

@implementation Deeper
@end

@interface Hollow : Grown
@end

@implementation Hollow
@end

@interface Gap : Shrunk
@property long after;
@end

@implementation Gap
@end

@interface Unmoved : Snug
@property int after;
@end

@implementation Unmoved
@end

static ptrdiff_t offset(const char *class_name, const char *name)
{
    return ivar_getOffset(class_getInstanceVariable(objc_getClass(class_name), name));
}

static void offsets(void)
{
    CHECK_EQUAL(offset("Deeper", "_large"), 32);
    CHECK_EQUAL(offset("Bytes", "_byte"), 21);
    CHECK_EQUAL(offset("Mixed", "_small"), 24);
    CHECK_EQUAL(offset("Mixed", "_medium"), 28);
    CHECK_EQUAL(offset("Objects", "weak"), 40);
    CHECK_EQUAL(offset("Gap", "_after"), 48);
    CHECK_EQUAL(offset("Unmoved", "_after"), 12);

    CHECK_EQUAL(class_getInstanceSize([Bytes class]), 24);
    CHECK_EQUAL(class_getInstanceSize([Mixed class]), 32);
    CHECK_EQUAL(class_getInstanceSize([Deeper class]), 40);
    CHECK_EQUAL(class_getInstanceSize([Hollow class]), 24);
    CHECK_EQUAL(class_getInstanceSize([Gap class]), 56);
}

static void nothing_overlaps(void)
{
    Deeper *object = [Deeper new];
    object.small = 1, object.medium = 2, object.large = 3;
    [object fill];
    CHECK(object.small == 1 && object.medium == 2 && object.large == 3);
    object.small = object.medium = -1;
    CHECK([object isFull]);
}

static void layouts_follow(void)
{
    Class cls = [Objects class];
    CHECK_STRING((const char *)class_getIvarLayout(cls), "\x01");
    CHECK_STRING((const char *)class_getWeakIvarLayout(cls), "\x21");

    Objects *object = [Objects new];
    @autoreleasepool {
        id value = [NSObject new];
        object_setIvar(object, class_getInstanceVariable(cls, "strong"), value);
        object_setIvar(object, class_getInstanceVariable(cls, "weak"), value);
    }
    @autoreleasepool {
        CHECK(object->weak && object->weak == object->strong);
    }
    object->strong = nil;
    CHECK(object->weak == nil);
}

int main(void)
{
    offsets();
    nothing_overlaps();
    layouts_follow();
}
