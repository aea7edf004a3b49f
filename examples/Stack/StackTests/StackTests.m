#import <Stack/Stack.h>
#import <XCTest/XCTest.h>

@interface StackTests : XCTestCase
@end

@implementation StackTests {
    Stack<NSString *> *_stack;
}

- (void)setUp
{
    _stack = [Stack new];
}

- (void)testLastInIsFirstOut
{
    [_stack push:@"a"];
    [_stack push:@"b"];
    XCTAssertEqualObjects([_stack pop], @"b");
    XCTAssertEqual(_stack.count, 1U);
}

- (void)testPoppingAnEmptyStackRaises
{
    XCTAssertThrowsSpecificNamed([_stack pop], NSException, NSRangeException);
}

- (void)testWordsFromAResource
{
    NSBundle *bundle = [NSBundle bundleForClass:[self class]];
    NSString *path = [bundle pathForResource:@"words" ofType:@"json"];
    NSData *data = [NSData dataWithContentsOfFile:path];
    for (NSString *word in [NSJSONSerialization JSONObjectWithData:data options:0 error:NULL])
        [_stack push:word];
    XCTAssertEqualObjects([_stack pop], @"third");
}

- (void)testDraining
{
    XCTestExpectation *drained = [self expectationWithDescription:@"drained"];
    [_stack push:@"a"];
    [_stack push:@"b"];
    [_stack drainWithCompletion:^(NSArray<NSString *> *items) {
        XCTAssertEqualObjects(items, (@[ @"b", @"a" ]));
        [drained fulfill];
    }];
    [self waitForExpectations:@[ drained ] timeout:60];
}

@end
