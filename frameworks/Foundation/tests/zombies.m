// With NSZombieEnabled an object is destroyed as usual, and only its memory stays.
// FLAGS: -fobjc-arc -framework Foundation
// RUN: NSZombieEnabled=YES

#import "check.h"
#import <Foundation/Foundation.h>
#import <objc/runtime.h>

@interface Part : NSObject
@end

@implementation Part
- (void)dealloc
{
    note("part");
}
@end

@interface Whole : NSObject
@property Part *part;
@end

@implementation Whole
@end

// Foundation's own classes allocate in ways of their own.
static void check_zombie_of(id (^make)(void))
{
    __unsafe_unretained id dangling;
    @autoreleasepool {
        id object NS_VALID_UNTIL_END_OF_SCOPE = make();
        dangling = object;
    }
    CHECK(strncmp(object_getClassName(dangling), "_NSZombie_", 10) == 0);
}

#define CHECK_ZOMBIE_OF(...) \
    check_zombie_of(^{ \
        return (id)(__VA_ARGS__); \
    })

int main(void)
{
    CHECK_ZOMBIE_OF([NSString stringWithFormat:@"too long for a tagged pointer: %d", getpid()]);
    CHECK_ZOMBIE_OF([NSMutableString stringWithString:@"text"]);
    CHECK_ZOMBIE_OF(@[ @1, @2 ]);
    CHECK_ZOMBIE_OF([NSMutableArray array]);
    CHECK_ZOMBIE_OF(@{@1 : @2});
    CHECK_ZOMBIE_OF([NSSet setWithObject:@1]);
    CHECK_ZOMBIE_OF(@(ULLONG_MAX));
    CHECK_ZOMBIE_OF([NSData dataWithBytes:"bytes" length:5]);

    static char key;
    @autoreleasepool {
        __weak id weak;
        __unsafe_unretained id dangling;
        @autoreleasepool {
            Whole *whole NS_VALID_UNTIL_END_OF_SCOPE = [Whole new];
            whole.part = [Part new];
            objc_setAssociatedObject(whole, &key, [Part new], OBJC_ASSOCIATION_RETAIN);
            weak = dangling = whole;
        }
        CHECK_NOTES("part part");
        CHECK(weak == nil);
        CHECK_FATAL("-[Whole hash]: message sent to deallocated instance", [dangling hash]);
    }
}
