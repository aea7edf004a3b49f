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

int main(void)
{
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
