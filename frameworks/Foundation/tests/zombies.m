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

int main(void)
{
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
