// The program that docs/inside.md looks into with a debugger.

#import <objc/NSObject.h>
#import <objc/runtime.h>
#import <stdio.h>

@interface Dog : NSObject <NSObject>
@property int age;
@property float weight;
+ (instancetype)puppy;
- (void)speak;
@end

@implementation Dog
+ (instancetype)puppy
{
    return [self new];
}
- (void)speak
{
    puts("Woof");
}
@end

#pragma clang diagnostic ignored "-Wobjc-protocol-method-implementation"

@implementation Dog (Manners)
- (void)speak
{
    puts("Good evening");
}
@end

@interface Poodle : Dog
@end

@implementation Poodle
@end

static const char friend_key;

int main(void)
{
    Dog *dog = [Dog puppy];
    [dog speak];
    dog.age = 3;
    objc_setAssociatedObject(dog, &friend_key, [Dog puppy], OBJC_ASSOCIATION_RETAIN);
    __weak Dog *watcher = dog;
    Dog *poodle = [Poodle puppy];
    return watcher && poodle ? 0 : 1;
}
