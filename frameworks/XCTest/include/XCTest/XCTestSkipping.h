// Ends a test as neither passed nor failed. In +setUp, it skips all the tests of the class.

#import <XCTest/XCTestAssertionsImpl.h>

#define _XCTSkipWhen(condition, cause, ...) \
    ((condition) ? _XCTSkip(__FILE__, __LINE__, cause, _XCTMessage(@" " __VA_ARGS__)) : (void)0)

#define XCTSkip(...) _XCTSkip(__FILE__, __LINE__, NULL, _XCTMessage(@" " __VA_ARGS__))
#define XCTSkipIf(expression, ...) \
    _XCTSkipWhen((expression), "(" #expression ") is true", __VA_ARGS__)
#define XCTSkipUnless(expression, ...) \
    _XCTSkipWhen(!(expression), "(" #expression ") is false", __VA_ARGS__)
