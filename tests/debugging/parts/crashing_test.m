// FLAGS: -framework XCTest

#import <XCTest/XCTest.h>

@interface Fragile : XCTestCase
@end

@implementation Fragile

- (int)read:(volatile int *)address
{
    return *address; // fault
}

- (void)testCrash
{
    [self read:NULL]; // test
}

@end
