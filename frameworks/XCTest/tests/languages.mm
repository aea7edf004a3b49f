// Assertions serve Objective-C++ without ARC, with its values and its exceptions.
// FLAGS: -framework XCTest
// LEVELS: -O1

#import "parts/harness.h"

struct Pair {
    int a, b;
    bool operator==(const Pair &other) const { return a == other.a && b == other.b; }
};

static int fail() { throw Pair{1, 2}; }

int main()
{
    @autoreleasepool {
        Pair pair = {1, 2}, other = {2, 1};
        PASSES(XCTAssertEqual(pair, pair); XCTAssertThrows(fail());
               XCTAssertEqualObjects(test, test));
        CHECK_EQUAL(RUN(XCTAssertEqual(pair, other)).failureCount, 1);
        FAILS("((true) equal to (false)) failed: (\"YES\") is not equal to (\"NO\")",
              XCTAssertEqual(true, false));
        FAILS("((fail()) is true) failed: throwing an unknown exception", XCTAssertTrue(fail()));
        FAILS("failed: caught an unknown exception", fail());
    }
}
