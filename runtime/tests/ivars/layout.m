// What reflection says of a compiled class's ivars, and the memory that an instance gets.

#import "classes.h"
#import <malloc.h>

struct point {
    float x, y;
};

@interface Shape : NSObject {
  @public
    signed char tag;
    struct point origin;
    Shape *next;
    unsigned flag : 1, level : 3;
}
@end

@implementation Shape
@end

@interface Circle : Shape {
    signed char filled;
}
@end

@implementation Circle
@end

EMPTY_CLASS(Bare, NSObject)

static void check_ivar(const char *name, ptrdiff_t offset, const char *type)
{
    Ivar ivar = class_getInstanceVariable([Circle class], name);
    CHECK_STRING(ivar_getName(ivar), name);
    CHECK_EQUAL(ivar_getOffset(ivar), offset);
    CHECK_STRING(ivar_getTypeEncoding(ivar), type);
}

static void allocations_are_zeroed(size_t extra)
{
    size_t size = class_getInstanceSize([Circle class]);
    for (int round = 0; round < 3; round++) {
        char *bytes = (char *)class_createInstance([Circle class], extra);
        CHECK(object_getIndexedIvars((id)bytes) == bytes + size);
        for (size_t i = sizeof(Class); i < size + extra; i++)
            CHECK_EQUAL(bytes[i], 0);
        // The next round is likely to get this memory back.
        memset(bytes + sizeof(Class), -1, size + extra - sizeof(Class));
        object_dispose((id)bytes);
    }
}

int main(void)
{
    check_ivar("isa", 0, "#");
    check_ivar("tag", 8, "c");
    check_ivar("origin", 12, "{point=\"x\"f\"y\"f}");
    check_ivar("next", 24, "@\"Shape\"");
    check_ivar("level", 32, "b3");
    check_ivar("filled", 33, "c");
    CHECK(class_getInstanceVariable([Shape class], "filled") == NULL);
    CHECK_LIST(class_copyIvarList([Shape class], &count), ivar_getName,
               "tag origin next flag level");
    CHECK_LIST(class_copyIvarList([Circle class], &count), ivar_getName, "filled");
    CHECK_LIST(class_copyIvarList([Bare class], &count), ivar_getName, "");

    CHECK_EQUAL(class_getInstanceSize([NSObject class]), 8);
    CHECK_EQUAL(class_getInstanceSize([Circle class]), 40);
    CHECK(malloc_usable_size([Bare new]) >= 16);
    for (size_t extra = 0; extra < 300; extra++)
        allocations_are_zeroed(extra);

    id batch[5];
    CHECK_EQUAL(class_createInstances([Circle class], 8, batch, 5), 5);
    for (int i = 0; i < 5; i++) {
        CHECK([batch[i] isMemberOfClass:[Circle class]] && [batch[i] retainCount] == 1);
        CHECK_EQUAL(*(long *)object_getIndexedIvars(batch[i]), 0);
        [batch[i] release];
    }
}
