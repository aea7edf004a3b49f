// What the assertions expand to. Each evaluates its operands once, and its message only when it
// fails. A claim is the assertion in words, such as "(a) equal to (b)".

#import <XCTest/XCTestDefines.h>

@class XCTestCase;

NS_ASSUME_NONNULL_BEGIN

// Ends a test early. Assertions let it pass.
@interface _XCTestCaseInterruptionException : NSException
@end

// The format starts with a space that is not part of the message, so that it is never empty.
XCT_EXPORT NSString *_XCTMessage(NSString *format, ...) __attribute__((format(__NSString__, 1, 2)));
XCT_EXPORT NSString *_XCTDescribeValue(const char *type, const volatile void *value);
// Each gives the part of a failure that follows "failed: ".
XCT_EXPORT NSString *_XCTQuote(id _Nullable object);
XCT_EXPORT NSString *_XCTRelate(id _Nullable left, const char *relation, id _Nullable right,
                                id _Nullable accuracy);
// Raises the exception again if it is an interruption.
XCT_EXPORT NSString *_XCTThrowing(id _Nullable exception, BOOL namesClass);

XCT_EXPORT void _XCTFailClaim(const char *file, NSUInteger line, BOOL expected, const char *claim,
                              NSString *_Nullable detail, NSString *message);
// Libraries of further assertions call this. A nil test is the one that is running.
XCT_EXPORT void _XCTFailureHandler(XCTestCase *_Nullable test, BOOL expected, const char *file,
                                   NSUInteger line, NSString *condition, NSString *_Nullable format,
                                   ...);
XCT_EXPORT void _XCTSkip(const char *file, NSUInteger line, const char *_Nullable cause,
                         NSString *message);

#define _XCTRegisterFailure(test, condition, ...) \
    _XCTFailureHandler(test, YES, __FILE__, __LINE__, condition, @"%@", \
                       _XCTMessage(@" " __VA_ARGS__))
#define _XCTPrimitiveFail(test, ...) _XCTRegisterFailure(test, @"failed", __VA_ARGS__)

#define _XCTFailed(expected, claim, detail, ...) \
    _XCTFailClaim(__FILE__, __LINE__, expected, claim, detail, _XCTMessage(@" " __VA_ARGS__))

// clang-format off
#define _XCTQuietly(...) \
    __extension__({ \
        _Pragma("clang diagnostic push") \
        _Pragma("clang diagnostic ignored \"-Wsign-compare\"") \
        _Pragma("clang diagnostic ignored \"-Wfloat-equal\"") \
        _Pragma("clang diagnostic ignored \"-Wshadow\"") \
        _Pragma("clang diagnostic ignored \"-Wunused-value\"") \
        __VA_ARGS__ \
        _Pragma("clang diagnostic pop") \
        (void)0; \
    })

// Runs `evaluate`, and then fails with `detail` unless `holds`.
#define _XCTCheck(claim, evaluate, holds, detail, ...) \
    _XCTQuietly( \
        @try { \
            evaluate; \
            if (!(holds)) \
                _XCTFailed(YES, claim, detail, __VA_ARGS__); \
        } @catch (id _xctThrown) { \
            _XCTFailed(NO, claim, _XCTThrowing(_xctThrown, NO), __VA_ARGS__); \
        } @catch (...) { \
            _XCTFailed(NO, claim, _XCTThrowing(nil, NO), __VA_ARGS__); \
        } \
    )

// Evaluates the expression, and then fails unless `holds`, which may use _xctDetail (nil if nothing
// was thrown) and _xctMatched (a handler for `type` caught it, and `matches` held there).
#define _XCTCheckThrow(claim, expression, type, matches, holds, namesClass, ...) \
    _XCTQuietly( \
        BOOL _xctMatched = NO; \
        NSString *_xctDetail = nil; \
        @try { \
            @try { \
                (void)(expression); \
            } @catch (type _xctCaught) { \
                _xctMatched = (matches); \
                _xctDetail = _XCTThrowing(_xctCaught, namesClass); \
            } \
        } @catch (id _xctThrown) { \
            _xctDetail = _XCTThrowing(_xctThrown, namesClass); \
        } @catch (...) { \
            _xctDetail = _XCTThrowing(nil, namesClass); \
        } \
        (void)_xctMatched; \
        if (!(holds)) \
            _XCTFailed(YES, claim, _xctDetail, __VA_ARGS__); \
    )
// clang-format on

#define _XCTLet(name, expression) __typeof__(expression) name = (expression)
#define _XCTShow(name) _XCTDescribeValue(@encode(__typeof__(name)), (const volatile void *)&name)

#define _XCTCompareValues(claim, left, comparison, right, otherwise, ...) \
    _XCTCheck(claim, _XCTLet(_xctLeft, left); \
              _XCTLet(_xctRight, right), _xctLeft comparison _xctRight, \
              _XCTRelate(_XCTShow(_xctLeft), otherwise, _XCTShow(_xctRight), nil), __VA_ARGS__)

#define _XCTCompareObjects(claim, left, right, holds, otherwise, ...) \
    _XCTCheck(claim, id _xctLeft = (left); id _xctRight = (right), holds, \
                                           _XCTRelate(_xctLeft, otherwise, _xctRight, nil), \
                                           __VA_ARGS__)
#define _XCTObjectsAreEqual (_xctLeft == _xctRight || [_xctLeft isEqual:_xctRight])

#define _XCTCompareRoughly(claim, left, right, accuracy, holds, otherwise, ...) \
    _XCTCheck( \
        claim, _XCTLet(_xctLeft, left); _XCTLet(_xctRight, right); \
        _XCTLet(_xctAccuracy, accuracy), holds, \
        _XCTRelate(_XCTShow(_xctLeft), otherwise, _XCTShow(_xctRight), _XCTShow(_xctAccuracy)), \
        __VA_ARGS__)
// Infinities are equal without having a distance, and unsigned numbers must not wrap.
#define _XCTValuesAreClose \
    (_xctLeft == _xctRight || \
     (_xctLeft > _xctRight ? _xctLeft - _xctRight : _xctRight - _xctLeft) <= _xctAccuracy)

NS_ASSUME_NONNULL_END
