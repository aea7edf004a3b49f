// The smallest program that uses Foundation. It is timed from spawn to exit.

#import <Foundation/Foundation.h>

int main(void)
{
    @autoreleasepool {
        NSLog(@"Hello, %@", @"world");
    }
}
