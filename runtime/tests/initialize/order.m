// +initialize is an ordinary message, sent once to each class, superclass first.
// FLAGS: -Wno-objc-protocol-method-implementation

#import "classes.h"

@interface Top : NSObject
@end

@implementation Top
+ (void)initialize
{
    note("Top:%s", class_getName(self));
}
@end

EMPTY_CLASS(Heir, Top)
EMPTY_CLASS(Twice, Top)

@interface Replaced : Heir
@end

@implementation Replaced
+ (void)initialize
{
    note("class");
}
@end

@implementation Replaced (Newer)
+ (void)initialize
{
    note("category");
}
@end

static int cached_methods(Class cls)
{
    int count;
    free(class_copyImpCache(cls, &count));
    return count;
}

@interface Uncached : NSObject
@end

@implementation Uncached
+ (void)initialize
{
    for (int round = 0; round < 3; round++)
        [[self new] release];
    note("cached:%d,%d", cached_methods(self), cached_methods(metaclass_of(self)));
}
@end

OBJC_ROOT_CLASS @interface Root
@end

@implementation Root
+ (const char *)who
{
    return "root";
}
@end

static const char *made(id self, SEL _cmd) { return "made"; }

static void roots_need_none(void)
{
    CHECK_ANSWER(COMPILED(Root), who, "root");
    CHECK_LIST(class_copyMethodList(metaclass_of(COMPILED(Root)), &count), method_name,
               "initialize who");
    SEND(void, COMPILED(Root), initialize);

    Class root = make_class(Nil, "MadeRoot");
    CHECK_LIST(class_copyMethodList(metaclass_of(root), &count), method_name, "");
    class_addMethod(metaclass_of(root), @selector(who), (IMP)made, "*@:");
    CHECK_ANSWER(root, who, "made");
}

int main(void)
{
    [Replaced class];
    CHECK_NOTES("Top:Top Top:Heir category");
    [[Replaced new] release];
    [Heir class];
    CHECK_NOTES("");

    [Twice initialize];
    CHECK_NOTES("Top:Twice Top:Twice");

    [[Uncached new] hash];
    CHECK_NOTES("cached:0,0");
    CHECK(cached_methods([Uncached class]) > 0);

    roots_need_none();
}
