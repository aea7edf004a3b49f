// What NSObject says of instances and of classes.

#import "objects.h"

@protocol Basic
@end
@protocol Refined <Basic>
@end
@protocol Unrelated
@end

@interface Parent : NSObject <Refined>
@end
@implementation Parent
- (int)answer
{
    return 42;
}
@end

@interface Child : Parent
@end
@implementation Child
@end

@interface Impostor : NSObject
@end
@implementation Impostor
- (Class)class
{
    return [Child class];
}
@end

static void check_is_a_child(id object)
{
    CHECK([object isKindOfClass:[Parent class]] && ![object isKindOfClass:[Impostor class]]);
    CHECK([object isMemberOfClass:[Child class]] && ![object isMemberOfClass:[Parent class]]);
    CHECK([object superclass] == [Parent class]);
    CHECK([object respondsToSelector:@selector(answer)]);
    CHECK(![object respondsToSelector:@selector(alloc)]);
    CHECK([object conformsToProtocol:@protocol(Basic)]);
    CHECK([object conformsToProtocol:@protocol(NSObject)]);
    CHECK(![object conformsToProtocol:@protocol(Unrelated)]);
}

static void classes(Class cls)
{
    CHECK([cls class] == cls && [cls self] == cls && [cls superclass] == [Parent class]);
    CHECK([NSObject superclass] == Nil);
    CHECK([cls isSubclassOfClass:cls] && [cls isSubclassOfClass:[NSObject class]]);
    CHECK(![Parent isSubclassOfClass:cls]);
    CHECK(![cls isKindOfClass:cls] && [cls isKindOfClass:[NSObject class]]);
    CHECK([cls isKindOfClass:object_getClass([Parent class])]);
    CHECK([cls isMemberOfClass:object_getClass(cls)] && ![cls isMemberOfClass:cls]);
    CHECK([cls respondsToSelector:@selector(alloc)] && ![cls respondsToSelector:@selector(answer)]);
    CHECK([cls instancesRespondToSelector:@selector(answer)]);
    CHECK([cls conformsToProtocol:@protocol(Basic)] &&
          ![cls conformsToProtocol:@protocol(Unrelated)]);
    CHECK([cls hash] == (uintptr_t)cls && [cls isEqual:cls] && ![cls isEqual:[Parent class]]);
    CHECK([cls description] == nil && [cls debugDescription] == nil);
    CHECK([cls copy] == cls && [cls mutableCopy] == cls);
    CHECK(![cls resolveInstanceMethod:@selector(absent)] &&
          ![cls resolveClassMethod:@selector(absent)]);
}

int main(void)
{
    CHECK_EQUAL(class_getInstanceSize([NSObject class]), sizeof(Class));
    Child *child = [Child new];
    id impostor = [Impostor new];
    check_is_a_child(child);
    check_is_a_child(impostor);
    classes([Child class]);

    CHECK([child self] == child && [child hash] == (uintptr_t)child && ![child isProxy]);
    CHECK([child isEqual:child] && ![child isEqual:impostor] && ![child isEqual:nil]);
    CHECK([child description] == nil && [child debugDescription] == nil);
    SEL none = NULL;
    CHECK(![child respondsToSelector:none] && ![child conformsToProtocol:nil]);

    IMP answer = class_getMethodImplementation([Parent class], @selector(answer));
    CHECK([child methodForSelector:@selector(answer)] == answer);
    CHECK([Child instanceMethodForSelector:@selector(answer)] == answer);
    CHECK([Child methodForSelector:@selector(answer)] == (IMP)_objc_msgForward);
    [child release];
    [impostor release];
}
