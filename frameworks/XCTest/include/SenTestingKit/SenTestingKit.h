// The test cases and assertions of XCTest's forerunner, as XCTest's own. An assertion ends in a
// description, which may be nil, and the arguments of that.

#import <XCTest/XCTest.h>

@compatibility_alias SenTestCase XCTestCase;

// Empty for nil.
XCT_EXPORT NSString *_STDescribe(NSString *format, ...);
#define _STMessage(...) @"%@", _STDescribe(__VA_ARGS__)

#define STFail(...) XCTFail(_STMessage(__VA_ARGS__))
#define STAssertTrue(value, ...) XCTAssertTrue(value, _STMessage(__VA_ARGS__))
#define STAssertFalse(value, ...) XCTAssertFalse(value, _STMessage(__VA_ARGS__))
#define STAssertTrueNoThrow STAssertTrue
#define STAssertFalseNoThrow STAssertFalse
#define STAssertNil(object, ...) XCTAssertNil(object, _STMessage(__VA_ARGS__))
#define STAssertNotNil(object, ...) XCTAssertNotNil(object, _STMessage(__VA_ARGS__))

#define STAssertEqualObjects(a, b, ...) XCTAssertEqualObjects(a, b, _STMessage(__VA_ARGS__))
#define STAssertEqualsWithAccuracy(a, b, accuracy, ...) \
    XCTAssertEqualWithAccuracy(a, b, accuracy, _STMessage(__VA_ARGS__))
// The two are of one type, which may be a structure.
#define STAssertEquals(a, b, ...) \
    _XCTCheck("(" #a ") equal to (" #b ")", _XCTLet(_xctLeft, a); \
              _XCTLet(_xctRight, b), [_STValue(_xctLeft) isEqual:_STValue(_xctRight)], \
              _XCTRelate(_XCTShow(_xctLeft), "is not equal to", _XCTShow(_xctRight), nil), \
              _STMessage(__VA_ARGS__))
#define _STValue(name) [NSValue value:(const void *)&name withObjCType:@encode(__typeof__(name))]

#define STAssertThrows(expression, ...) XCTAssertThrows(expression, _STMessage(__VA_ARGS__))
#define STAssertThrowsSpecific(expression, type, ...) \
    XCTAssertThrowsSpecific(expression, type, _STMessage(__VA_ARGS__))
#define STAssertThrowsSpecificNamed(expression, type, name, ...) \
    XCTAssertThrowsSpecificNamed(expression, type, name, _STMessage(__VA_ARGS__))
#define STAssertNoThrow(expression, ...) XCTAssertNoThrow(expression, _STMessage(__VA_ARGS__))
#define STAssertNoThrowSpecific(expression, type, ...) \
    XCTAssertNoThrowSpecific(expression, type, _STMessage(__VA_ARGS__))
#define STAssertNoThrowSpecificNamed(expression, type, name, ...) \
    XCTAssertNoThrowSpecificNamed(expression, type, name, _STMessage(__VA_ARGS__))
