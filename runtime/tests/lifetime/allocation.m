// Making and unmaking instances without messages.
// RUN:
// RUN: OBJC_DISABLE_NONPOINTER_ISA=YES

#import "objects.h"

@interface Odd : NSObject {
    char bytes[21];
}
@end
@implementation Odd
+ (void)initialize
{
    note("initialize");
}
@end

static void zeroed_with_extra_bytes(Class cls)
{
    CHECK_EQUAL(class_getInstanceSize(cls), 32);
    for (size_t extra = 0; extra < 600; extra += extra / 2 + 1) {
        for (int reuse = 0; reuse < 2; reuse++) {
            id object = class_createInstance(cls, extra);
            char *bytes = (char *)object;
            CHECK_EQUAL((uintptr_t)object % 16, 0);
            CHECK_EQUAL(object_getIndexedIvars(object), bytes + 32);
            for (size_t i = 8; i < 32 + extra; i++)
                CHECK_EQUAL(bytes[i]--, 0);
            CHECK(object_dispose(object) == nil);
        }
    }
    CHECK_NOTES("");

    id smallest = class_createInstance([NSObject class], 0);
    CHECK_EQUAL(((long *)smallest)[1], 0);
    object_dispose(smallest);
}

static void in_place(void)
{
    long memory[8] = {0};
    id object = objc_constructInstance([Tracked class], memory), slot, value = tracked("value");
    CHECK(object == (id)memory && object_getClass(object) == [Tracked class]);
    CHECK_EQUAL([[object retain] retainCount], 2);
    objc_initWeak(&slot, object);
    objc_setAssociatedObject(object, NULL, value, OBJC_ASSOCIATION_RETAIN);
    [value release];
    CHECK(objc_destructInstance(object) == memory);
    CHECK_NOTES("~value");
    CHECK(slot == nil);
}

static void in_bulk(void)
{
    id objects[5];
    CHECK_EQUAL(class_createInstances([Tracked class], 8, objects, 5), 5);
    for (int i = 0; i < 5; i++)
        [objects[i] release];
    CHECK_NOTES("~Tracked ~Tracked ~Tracked ~Tracked ~Tracked");
}

static void cleared_by_hand(void)
{
    id object = tracked("o"), slot;
    objc_initWeak(&slot, object);
    CHECK(_objc_rootReleaseWasZero(object));
    objc_clear_deallocating(object);
    CHECK(slot == nil);
    free(object);
}

int main(void)
{
    Class odd = objc_getClass("Odd");
    zeroed_with_extra_bytes(odd);
    in_place();
    in_bulk();
    cleared_by_hand();

    CHECK(class_createInstance(odd, SIZE_MAX - 8) == nil);
    CHECK(class_createInstance(Nil, 0) == nil && object_dispose(nil) == nil);
    CHECK(objc_constructInstance(Nil, &odd) == nil && objc_constructInstance(odd, NULL) == nil);
    CHECK(objc_destructInstance(nil) == NULL && object_getIndexedIvars(nil) == NULL);
    CHECK_EQUAL(class_createInstances(Nil, 0, (id[1]){nil}, 1), 0);
}
