// An object dies in five steps: -dealloc, ivars, associations, weak slots, memory.
// FLAGS: -fobjc-arc

#import "check.h"
#import <objc/NSObject.h>
#import <objc/runtime.h>

static __weak id weak;
static void *dying;
static char key;

static bool slot_is_set() { return *(void *volatile *)(void *)&weak == dying; }

@interface Value : NSObject
@property const char *name;
@end
@implementation Value
- (void)dealloc
{
    CHECK(weak == nil && slot_is_set());
    note("~%s", _name);
}
@end

__attribute__((ns_returns_retained)) static Value *value(const char *name)
{
    Value *made = [Value new];
    made.name = name;
    return made;
}

template <char name> struct Member {
    Member() { note("%c", name); }
    ~Member()
    {
        CHECK(objc_getAssociatedObject((__bridge id)dying, &key) == [Value class]);
        note("~%c", name);
    }
};

@interface Base : NSObject {
    Member<'b'> member;
}
@end
@implementation Base
- (void)dealloc
{
    note("base");
}
@end

// Has no structors of its own, and must not run its superclass's a second time.
@interface Middle : Base
@end
@implementation Middle
@end

@interface Leaf : Middle {
  @public
    Member<'l'> leafMember;
    id strong;
}
@end
@implementation Leaf
- (void)dealloc
{
    note("leaf");
}
@end

int main()
{
    @autoreleasepool {
        Leaf *object = [Leaf new];
        CHECK_NOTES("b l");
        weak = object;
        dying = (__bridge void *)object;
        object->strong = value("ivar");
        objc_setAssociatedObject(object, &key, [Value class], OBJC_ASSOCIATION_ASSIGN);
        objc_setAssociatedObject(object, &dying, value("associated"), OBJC_ASSOCIATION_RETAIN);
    }
    CHECK_NOTES("leaf base ~ivar ~l ~b ~associated");
    CHECK(!slot_is_set() && weak == nil);
}
