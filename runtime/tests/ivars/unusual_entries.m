// Ivar lists that clang does not write but another compiler may: only 32 bits of an offset count,
// an alignment of all ones means a word, and an entry without an offset is skipped.
// FLAGS: -I%root/runtime/src

#import "abi/metadata.h"
#import "classes.h"

@interface Base : NSObject {
    char grown[3];
}
@end

@implementation Base
@end

@interface Patched : Base {
    char first, second, third;
}
@end

@implementation Patched
@end

int main(void)
{
    static int32_t first[2] = {8, -1}, third[2] = {10, -1};
    class_ro_t *ro = (class_ro_t *)((class_t *)COMPILED(Patched))->data;
    ro->instance_start = 8;
    ro->instance_size = 11;
    ivar_t *ivars = ro->ivars->ivars;
    ivars[0].offset = first;
    ivars[0].alignment = UINT32_MAX;
    ivars[1].offset = NULL;
    ivars[1].alignment = 6;
    ivars[2].offset = third;

    Class cls = [Patched class];
    CHECK(first[0] == 16 && first[1] == -1);
    CHECK(third[0] == 18 && third[1] == -1);
    CHECK_EQUAL(ivar_getOffset(class_getInstanceVariable(cls, "third")), 18);
    CHECK_EQUAL(class_getInstanceSize(cls), 24);
    CHECK_LIST(class_copyIvarList(cls, &count), ivar_getName, "first third");
    CHECK(class_getInstanceVariable(cls, "second") == NULL);
}
