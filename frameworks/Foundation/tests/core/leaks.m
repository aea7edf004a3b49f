// Foundation leaves LeakSanitizer nothing to report of its own.
// FLAGS: -fobjc-arc -framework Foundation -fsanitize=leak
// ONLY: native unsanitized
// LEVELS: -O0
// OUTPUT: *program[*] x

#import <Foundation/Foundation.h>

int main(void)
{
    @autoreleasepool {
        NSLog(@"x");
        return !(NSBundle.mainBundle.infoDictionary && NSProcessInfo.processInfo.environment &&
                 NSUserDefaults.standardUserDefaults && NSRunLoop.currentRunLoop);
    }
}
