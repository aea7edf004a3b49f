// NSAutoreleasePool and @autoreleasepool are one stack, however the two are mixed or abandoned.
// FLAGS: -framework Foundation

#import "check.h"
#import <Foundation/Foundation.h>

@interface Mortal : NSObject
@end

@implementation Mortal
- (void)dealloc
{
    note("dealloc");
    [super dealloc];
}
@end

@interface Talkative : Mortal
@end

@implementation Talkative
- (id)autorelease
{
    note("autorelease");
    return [super autorelease];
}
@end

int main(void)
{
    NSAutoreleasePool *outer = [NSAutoreleasePool new];

    NSAutoreleasePool *pool = [NSAutoreleasePool new];
    for (int i = 0; i < 2; i++) {
        [[Mortal new] autorelease];
        [pool emptyPool];
        CHECK_NOTES("dealloc");
    }
    [[Talkative new] autorelease];
    [NSAutoreleasePool new];
    [[Mortal new] autorelease];
    [pool drain];
    CHECK_NOTES("autorelease dealloc dealloc");
    CHECK(NSAutoreleasePool.currentPool == outer);

    for (int i = 0; i < 3; i++) {
        @autoreleasepool {
            [NSAutoreleasePool new];
            [[Mortal new] autorelease];
        }
        CHECK_NOTES("dealloc");
        CHECK(NSAutoreleasePool.currentPool == outer);
    }

    [[Mortal new] autorelease];
    [outer release];
    CHECK_NOTES("dealloc");
}
