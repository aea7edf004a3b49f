// Distributed objects work without typed selectors: a proxy asks the other side for signatures.
// FLAGS: -framework Foundation
// LEVELS: -O0
// ONLY: native

#import "../parts/core.h"
#include <linux/sched.h>
#include <sys/syscall.h>

@interface Server : NSObject
@end

@implementation Server
- (NSRange)widen:(NSRange)range by:(double)factor remainder:(out int *)remainder
{
    *remainder = 7;
    return NSMakeRange(range.location, (NSUInteger)((double)range.length * factor));
}

- (bycopy NSArray *)describe:(id)remote selector:(SEL)selector
{
    return @[ [remote performSelector:selector], @{@"main" : @(NSThread.isMainThread)} ];
}

- (NSURL *)home
{
    return [NSURL URLWithString:@"app://home"];
}

- (void)fail
{
    [NSException raise:@"Refusal" format:@"as asked"];
}

- (NSString *)name
{
    return @"the client's";
}
@end

int main(void)
{
    CHECK(syscall(SYS_unshare, CLONE_NEWNET | (geteuid() ? CLONE_NEWUSER : 0)) == 0);
    char folder[PATH_MAX];
    setenv("TMPDIR", mkdtemp(strcpy(folder, "/tmp/graft-ports-XXXXXX")), 1);
    @autoreleasepool {
        NSPort *near = [NSMessagePort port], *far = [NSMessagePort port];
        NSConditionLock *serving = [[[NSConditionLock alloc] initWithCondition:NO] autorelease];
        [NSThread detachNewThreadWithBlock:^{
            [NSConnection connectionWithReceivePort:far sendPort:near].rootObject =
                [[Server new] autorelease];
            [serving lock];
            [serving unlockWithCondition:YES];
            [NSRunLoop.currentRunLoop run];
        }];
        [serving lockWhenCondition:YES];
        Server *server = (id)[NSConnection connectionWithReceivePort:near sendPort:far].rootProxy;

        int remainder = 0;
        CHECK_EQUAL([server widen:NSMakeRange(1, 4) by:2.5 remainder:&remainder].length, 10);
        CHECK_EQUAL(remainder, 7);
        CHECK_SAME([server describe:[[Server new] autorelease] selector:@selector(name)],
                   @[ @"the client's",
                      @{@"main" : @NO} ]);
        CHECK(!server.home.isProxy);
        CHECK_RAISES(@"Refusal", [server fail]);
        [NSFileManager.defaultManager removeItemAtPath:@(folder) error:NULL];
    }
}
