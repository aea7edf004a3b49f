// FLAGS: -framework XCTest

#import <XCTest/XCTest.h>

@interface Fragile : XCTestCase
@end

@implementation Fragile

- (int)read:(volatile int *)address
{
    return *address; // fault
}

- (int)fall:(int)depth
{
    return [self fall:depth + 1] + 1; // fall
}

- (void)testOverflow
{
    [self fall:0];
}

- (void)testCrash
{
    [self read:NULL]; // test
}

@end
