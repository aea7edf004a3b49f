// class_setSuperclass moves a class and its metaclass, and nothing stale stays in a cache.
// FLAGS: -Wno-deprecated-declarations

#import "classes.h"

@interface Old : NSObject
@end

@implementation Old
+ (const char *)who
{
    return "+old";
}
- (const char *)who
{
    return "old";
}
@end

@interface New : NSObject
@end

@implementation New
+ (const char *)who
{
    return "+new";
}
- (const char *)who
{
    return "new";
}
- (id)retain
{
    note("retain");
    return [super retain];
}
@end

@interface Mover : Old
@end

@implementation Mover
- (const char *)above
{
    return [super who];
}
@end

EMPTY_CLASS(Below, Mover)

static const char *late(id self, SEL _cmd) { return "late"; }

OBJC_ROOT_CLASS
@interface Root {
    Class isa;
}
@end
@implementation Root
@end

OBJC_ROOT_CLASS
@interface Wide {
    Class isa;
    long first, second;
}
@end
@implementation Wide
@end

@interface Unused : Root {
    long own;
}
@end
@implementation Unused
@end

EMPTY_CLASS(UnusedHeir, Unused)

static void an_unused_class_keeps_its_layout_open(void)
{
    CHECK(class_setSuperclass(COMPILED(Unused), COMPILED(Wide)) == COMPILED(Root));
    CHECK(!is_realized(COMPILED(Unused)));
    CHECK_EQUAL(ivar_getOffset(class_getInstanceVariable(COMPILED(UnusedHeir), "own")), 24);
    CHECK_EQUAL(class_getInstanceSize(COMPILED(UnusedHeir)), 32);
    CHECK(class_getSuperclass(metaclass_of(COMPILED(Unused))) == metaclass_of(COMPILED(Wide)));
    CHECK(metaclass_of(metaclass_of(COMPILED(UnusedHeir))) == metaclass_of(COMPILED(Wide)));
}

static void metaclasses_form_no_cycle(void)
{
    Class one = make_class([NSObject class], "One"), other = make_class([NSObject class], "Other");
    class_setSuperclass(metaclass_of(other), metaclass_of(one));
    CHECK_FATAL("objc[*]: *cycle", class_setSuperclass(one, other));
}

int main(void)
{
    an_unused_class_keeps_its_layout_open();
    metaclasses_form_no_cycle();

    id object = [Below new];
    CHECK_ANSWER(object, who, "old");
    CHECK_ANSWER([Below class], who, "+old");

    CHECK(class_setSuperclass([Mover class], COMPILED(New)) == [Old class]);
    CHECK(class_getSuperclass(metaclass_of([Mover class])) == metaclass_of(COMPILED(New)));
    CHECK_ANSWER(object, who, "new");
    CHECK_ANSWER(object, above, "new");
    CHECK_ANSWER([Below class], who, "+new");
    CHECK([object isKindOfClass:[New class]] && ![object isKindOfClass:[Old class]]);

    objc_release(objc_retain(object));
    CHECK_NOTES("retain");

    // It now hears of changes to its new superclass.
    CHECK(![object respondsToSelector:@selector(late)]);
    class_addMethod([New class], @selector(late), (IMP)late, "*@:");
    CHECK_ANSWER(object, late, "late");

    CHECK_FATAL("objc[*]: *cycle", class_setSuperclass([Mover class], [Below class]));

    // With no superclass it becomes a root, whose instance methods answer class messages too.
    Class mover = [Mover class], below = [Below class];
    CHECK(class_setSuperclass(mover, Nil) == [New class]);
    CHECK(class_getSuperclass(metaclass_of(mover)) == mover);
    CHECK(class_getClassMethod(below, @selector(above)));
    CHECK(!class_respondsToSelector(below, @selector(who)));
}
