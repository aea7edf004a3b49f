// The assertions. Each takes an optional message last: a literal format, and its arguments.
// They fail the test that is running, from any function or thread.

#import <XCTest/XCTestAssertionsImpl.h>

#define XCTFail(...) _XCTPrimitiveFail(nil, __VA_ARGS__)

#define XCTAssert(expression, ...) \
    _XCTCheck("(" #expression ") is true", , (expression), nil, __VA_ARGS__)
#define XCTAssertTrue(expression, ...) \
    _XCTCheck("(" #expression ") is true", , (expression), nil, __VA_ARGS__)
#define XCTAssertFalse(expression, ...) \
    _XCTCheck("(" #expression ") is false", , !(expression), nil, __VA_ARGS__)
#define XCTAssertNil(expression, ...) \
    _XCTCheck("(" #expression ") == nil", id _xctObject = (expression), !_xctObject, \
              _XCTQuote(_xctObject), __VA_ARGS__)
#define XCTAssertNotNil(expression, ...) \
    _XCTCheck("(" #expression ") != nil", id _xctObject = (expression), _xctObject, nil, \
              __VA_ARGS__)

#define XCTAssertEqualObjects(a, b, ...) \
    _XCTCompareObjects("(" #a ") equal to (" #b ")", (a), (b), _XCTObjectsAreEqual, \
                       "is not equal to", __VA_ARGS__)
#define XCTAssertNotEqualObjects(a, b, ...) \
    _XCTCompareObjects("(" #a ") not equal to (" #b ")", (a), (b), !_XCTObjectsAreEqual, \
                       "is equal to", __VA_ARGS__)
#define XCTAssertIdentical(a, b, ...) \
    _XCTCompareObjects("(" #a ") identical to (" #b ")", (a), (b), _xctLeft == _xctRight, \
                       "is not identical to", __VA_ARGS__)
#define XCTAssertNotIdentical(a, b, ...) \
    _XCTCompareObjects("(" #a ") not identical to (" #b ")", (a), (b), _xctLeft != _xctRight, \
                       "is identical to", __VA_ARGS__)

#define XCTAssertEqual(a, b, ...) \
    _XCTCompareValues("(" #a ") equal to (" #b ")", (a), ==, (b), "is not equal to", __VA_ARGS__)
#define XCTAssertNotEqual(a, b, ...) \
    _XCTCompareValues("(" #a ") not equal to (" #b ")", (a), !=, (b), "is equal to", __VA_ARGS__)
#define XCTAssertGreaterThan(a, b, ...) \
    _XCTCompareValues("(" #a ") greater than (" #b ")", (a), >, (b), "is not greater than", \
                      __VA_ARGS__)
#define XCTAssertGreaterThanOrEqual(a, b, ...) \
    _XCTCompareValues("(" #a ") greater than or equal to (" #b ")", (a), >=, (b), "is less than", \
                      __VA_ARGS__)
#define XCTAssertLessThan(a, b, ...) \
    _XCTCompareValues("(" #a ") less than (" #b ")", (a), <, (b), "is not less than", __VA_ARGS__)
#define XCTAssertLessThanOrEqual(a, b, ...) \
    _XCTCompareValues("(" #a ") less than or equal to (" #b ")", (a), <=, (b), "is greater than", \
                      __VA_ARGS__)

#define XCTAssertEqualWithAccuracy(a, b, accuracy, ...) \
    _XCTCompareRoughly("(" #a ") equal to (" #b ") +/- (" #accuracy ")", (a), (b), (accuracy), \
                       _XCTValuesAreClose, "is not equal to", __VA_ARGS__)
#define XCTAssertNotEqualWithAccuracy(a, b, accuracy, ...) \
    _XCTCompareRoughly("(" #a ") not equal to (" #b ") +/- (" #accuracy ")", (a), (b), (accuracy), \
                       !_XCTValuesAreClose, "is equal to", __VA_ARGS__)

#define XCTAssertThrows(expression, ...) \
    _XCTCheckThrow("(" #expression ") throws", (expression), id, YES, _xctDetail, NO, __VA_ARGS__)
#define XCTAssertThrowsSpecific(expression, type, ...) \
    _XCTCheckThrow("(" #expression ") throws <" #type ">", (expression), type *, YES, _xctMatched, \
                   YES, __VA_ARGS__)
#define XCTAssertThrowsSpecificNamed(expression, type, exceptionName, ...) \
    _XCTCheckThrow("(" #expression ") throws <" #type ", " #exceptionName ">", (expression), \
                   type *, [(exceptionName) isEqual:[_xctCaught name]], _xctMatched, YES, \
                   __VA_ARGS__)
#define XCTAssertNoThrow(expression, ...) \
    _XCTCheckThrow("(" #expression ") does not throw", (expression), id, YES, !_xctDetail, NO, \
                   __VA_ARGS__)
#define XCTAssertNoThrowSpecific(expression, type, ...) \
    _XCTCheckThrow("(" #expression ") does not throw <" #type ">", (expression), type *, YES, \
                   !_xctMatched, YES, __VA_ARGS__)
#define XCTAssertNoThrowSpecificNamed(expression, type, exceptionName, ...) \
    _XCTCheckThrow("(" #expression ") does not throw <" #type ", " #exceptionName ">", \
                   (expression), type *, [(exceptionName) isEqual:[_xctCaught name]], \
                   !_xctMatched, YES, __VA_ARGS__)
