// A method with a NULL function hides the inherited one, so that its message is forwarded.
// LEVELS: -O1

#import "classes.h"

typedef struct {
    long words[4];
} big_t;

@interface Door : NSObject
@end

@implementation Door
- (const char *)open
{
    return class_getName([self class]);
}
- (const char *)shut
{
    return "shut";
}
- (big_t)size
{
    return (big_t){{1, 2, 3, [self class] == [Door class]}};
}
@end

@interface Wall : Door
@end

@implementation Wall
- (id)forwardingTargetForSelector:(SEL)sel
{
    return [[Door new] autorelease];
}
- (const char *)own
{
    return "own";
}
@end

static const char *late(id self, SEL _cmd) { return "late"; }

int main(void)
{
    Class cls = [Wall class];
    Wall *wall = [cls new];
    CHECK_STRING([wall open], "Wall");
    CHECK(class_addMethod(cls, @selector(open), NULL, "*@:"));
    CHECK(!class_replaceMethod(cls, @selector(size), NULL, "{big_t=[4q]}@:"));
    for (int cached = 0; cached < 2; cached++) {
        CHECK_STRING([wall open], "Door");
        CHECK_EQUAL([wall size].words[3], 1);
        CHECK(![wall respondsToSelector:@selector(open)]);
        CHECK(class_getMethodImplementation(cls, @selector(open)) == (IMP)_objc_msgForward);
    }

    Method open = class_getInstanceMethod(cls, @selector(open));
    CHECK(open && !method_getImplementation(open));
    CHECK(!class_addMethod(cls, @selector(open), (IMP)late, "*@:"));
    CHECK(!method_setImplementation(open, (IMP)late));
    CHECK(!class_replaceMethod(cls, @selector(open), NULL, "*@:"));
    CHECK_STRING([wall open], "late");

    class_addMethod(cls, @selector(shut), NULL, "*@:");
    CHECK_STRING([wall shut], "shut");
    method_exchangeImplementations(open, class_getInstanceMethod(cls, @selector(shut)));
    CHECK_STRING([wall shut], "late");
    CHECK_STRING([wall open], "Door");

    Class quiet = make_class([Door class], "Quiet");
    class_addMethod(metaclass_of(quiet), @selector(initialize), NULL, "v@:");
    CHECK_STRING([[quiet new] open], "Quiet");
}
