// An object's snapshot agrees with what was done to it, whichever kind of isa it has.
// RUN:
// RUN: OBJC_DISABLE_NONPOINTER_ISA=YES

#import "check.h"
#import <Block.h>
#import <graft/inspect.h>
#import <objc/NSObject.h>
#import <objc/objc-internal.h>
#import <objc/objc-tagged.h>
#import <objc/runtime.h>

static graft_object_info_t *look(id object)
{
    static graft_object_info_t *info;
    graft_free_object_info(info);
    return info = graft_copy_object_info(object);
}

@interface Point : NSObject {
  @public
    short x;
    double y;
}
@end
@implementation Point
- (void)dealloc
{
    note("count-%zu", (size_t)look(self)->retain_count);
    [super dealloc];
}
@end

static void test_counts(id point, bool is_packed)
{
    CHECK_EQUAL(look(point)->kind, is_packed ? GRAFT_OBJECT_PACKED : GRAFT_OBJECT_RAW);
    CHECK(look(point)->cls == [Point class]);
    for (uintptr_t count = 1; count < 100000; count++) {
        if (count % 997 == 1)
            CHECK_EQUAL(look(point)->retain_count, count);
        [point retain];
    }
    CHECK_EQUAL(look(point)->has_side_count, is_packed);
    for (uintptr_t count = 1; count < 100000; count++)
        [point release];
    CHECK_EQUAL(look(point)->retain_count, 1);
}

static void test_side_data(id point, bool is_packed)
{
    static id variables[3];
    static char keys[2];
    CHECK(!look(point)->is_weakly_referenced && !look(point)->has_associations);
    for (size_t count = 1; count <= 3; count++) {
        objc_initWeak(&variables[3 - count], point);
        CHECK_EQUAL(look(point)->weak_referrer_count, count);
        CHECK_EQUAL(look(point)->weak_referrers[0], &variables[3 - count]);
    }
    objc_setAssociatedObject(point, &keys[1], point, OBJC_ASSOCIATION_ASSIGN);
    objc_setAssociatedObject(point, &keys[0], [Point class], OBJC_ASSOCIATION_RETAIN);
    const graft_object_info_t *info = look(point);
    CHECK(info->is_weakly_referenced == is_packed && info->has_associations == is_packed);
    CHECK_EQUAL(info->association_count, 2);
    const graft_association_t *first = &info->associations[0], *second = &info->associations[1];
    CHECK(first->key == &keys[0] && first->value == [Point class] && first->policy == 0x301);
    CHECK(second->key == &keys[1] && second->value == point && second->policy == 0);
}

static void test_other_kinds(void)
{
    _objc_registerTaggedPointerClass(40, [Point class]);
    const graft_object_info_t *info = look(_objc_makeTaggedPointer(40, 77));
    CHECK(info->kind == GRAFT_OBJECT_TAGGED && info->tag == 40 && info->payload == 77);
    CHECK(info->cls == [Point class] && !info->ivar_count && !info->is_counted);

    info = look([Point class]);
    CHECK(info->kind == GRAFT_OBJECT_RAW && !info->is_counted && class_isMetaClass(info->cls));

    void (^block)(void) = Block_copy(Block_copy(^{
        (void)info;
    }));
    CHECK_EQUAL(look(block)->retain_count, 2);
    Block_release(block), Block_release(block);
}

int main(void)
{
    bool is_packed = !getenv("OBJC_DISABLE_NONPOINTER_ISA");
    Point *point = [Point new];
    point->x = -7, point->y = 2.5;
    test_counts(point, is_packed);
    test_side_data(point, is_packed);
    CHECK_LOGS(
        "class           Point*retain count    1\n*isa #*+8    x s = -7\n    +16   y d = 2.5\n"
        "  weak referrers  3\n*associations    2\n*, RETAIN\n*, ASSIGN\n",
        graft_print_object(stderr, point));
    [point release];
    CHECK_NOTES("count-0");
    test_other_kinds();
    CHECK(!look(nil));
}
