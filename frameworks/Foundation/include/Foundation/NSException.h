// Exceptions, the handler of those that nothing catches, and assertions.

#import <Foundation/NSObject.h>
#import <Foundation/NSString.h>
#include <setjmp.h>
#include <stdarg.h>

@class NSArray<ObjectType>, NSDictionary<KeyType, ObjectType>, NSNumber;

NS_ASSUME_NONNULL_BEGIN

FOUNDATION_EXPORT NSExceptionName const NSGenericException, NSRangeException,
    NSInvalidArgumentException, NSInternalInconsistencyException, NSMallocException,
    NSCharacterConversionException, NSParseErrorException, NSOldStyleException,
    NSInconsistentArchiveException, NSObjectInaccessibleException, NSObjectNotAvailableException,
    NSDestinationInvalidException, NSPortTimeoutException, NSInvalidSendPortException,
    NSInvalidReceivePortException, NSPortSendException, NSPortReceiveException;

@interface NSException : NSObject <NSCopying, NSSecureCoding>

+ (NSException *)exceptionWithName:(NSExceptionName)name
                            reason:(nullable NSString *)reason
                          userInfo:(nullable NSDictionary *)userInfo;
- (instancetype)initWithName:(NSExceptionName)name
                      reason:(nullable NSString *)reason
                    userInfo:(nullable NSDictionary *)userInfo NS_DESIGNATED_INITIALIZER;

@property (readonly, copy) NSExceptionName name;
@property (nullable, readonly, copy) NSString *reason;
@property (nullable, readonly, copy) NSDictionary *userInfo;

// Where it was first thrown. Before that, nil.
@property (readonly, copy) NSArray<NSNumber *> *callStackReturnAddresses;
@property (readonly, copy) NSArray<NSString *> *callStackSymbols;

- (void)raise __attribute__((noreturn));
+ (void)raise:(NSExceptionName)name
       format:(NSString *)format, ... NS_FORMAT_FUNCTION(2, 3)__attribute__((noreturn));
+ (void)raise:(NSExceptionName)name
       format:(NSString *)format
    arguments:(va_list)arguments NS_FORMAT_FUNCTION(2, 0)__attribute__((noreturn));

@end

// When the handler returns, the exception is reported and the program aborts.
typedef void NSUncaughtExceptionHandler(NSException *exception);
FOUNDATION_EXPORT NSUncaughtExceptionHandler *_Nullable NSGetUncaughtExceptionHandler(void);
FOUNDATION_EXPORT void NSSetUncaughtExceptionHandler(NSUncaughtExceptionHandler *_Nullable handler);

// A thread may put a handler of its own into its dictionary, under this key.
FOUNDATION_EXPORT NSString *const NSAssertionHandlerKey;

// This class logs the place and raises NSInternalInconsistencyException. A subclass may return.
@interface NSAssertionHandler : NSObject

@property (class, readonly, strong) NSAssertionHandler *currentHandler;

- (void)handleFailureInMethod:(SEL)selector
                       object:(id)object
                         file:(NSString *)file
                   lineNumber:(NSInteger)line
                  description:(nullable NSString *)format, ... NS_FORMAT_FUNCTION(5, 6);
- (void)handleFailureInFunction:(NSString *)function
                           file:(NSString *)file
                     lineNumber:(NSInteger)line
                    description:(nullable NSString *)format, ... NS_FORMAT_FUNCTION(4, 5);

@end

NS_ASSUME_NONNULL_END

// GNUstep's headers name this. Nothing uses it, since exceptions are the language's own.
typedef struct _NSHandler NSHandler;

// clang-format off
#define NS_DURING @try {
#define NS_HANDLER } @catch (NSException *localException) {
#define NS_ENDHANDLER }
// clang-format on
#define NS_VALUERETURN(value, type) return (value)
#define NS_VALRETURN(value) return (value)
#define NS_VOIDRETURN return

#ifdef NS_BLOCK_ASSERTIONS
#  define _NSAssertTo(condition, ...) \
      do { \
      } while (0)
#else
// A description may be given arguments that it does not use.
#  define _NSAssertTo(condition, ...) \
      do { \
          _Pragma("clang diagnostic push") \
              _Pragma("clang diagnostic ignored \"-Wformat-extra-args\"") if (__builtin_expect( \
                                                                                  !(condition), \
                                                                                  0))[ \
                  [NSAssertionHandler currentHandler] __VA_ARGS__]; \
          _Pragma("clang diagnostic pop") \
      } while (0)
#endif

#define _NSAssertText(text) ((NSString *_Nonnull)[NSString stringWithUTF8String:text])

// clang-format off
#ifndef NSAssert
#  define NSAssert(condition, ...) \
      _NSAssertTo(condition, handleFailureInMethod:_cmd object:self file:_NSAssertText(__FILE__) \
                  lineNumber:__LINE__ description:__VA_ARGS__)
#endif
#ifndef NSCAssert
#  define NSCAssert(condition, ...) \
      _NSAssertTo(condition, handleFailureInFunction:_NSAssertText(__PRETTY_FUNCTION__) \
                  file:_NSAssertText(__FILE__) lineNumber:__LINE__ description:__VA_ARGS__)
#endif
// clang-format on

#define NSParameterAssert(condition) \
    NSAssert((condition), @"Invalid parameter not satisfying: %@", @ #condition)
#define NSCParameterAssert(condition) \
    NSCAssert((condition), @"Invalid parameter not satisfying: %@", @ #condition)

#define NSAssert1(...) NSAssert(__VA_ARGS__)
#define NSAssert2(...) NSAssert(__VA_ARGS__)
#define NSAssert3(...) NSAssert(__VA_ARGS__)
#define NSAssert4(...) NSAssert(__VA_ARGS__)
#define NSAssert5(...) NSAssert(__VA_ARGS__)
#define NSCAssert1(...) NSCAssert(__VA_ARGS__)
#define NSCAssert2(...) NSCAssert(__VA_ARGS__)
#define NSCAssert3(...) NSCAssert(__VA_ARGS__)
#define NSCAssert4(...) NSCAssert(__VA_ARGS__)
#define NSCAssert5(...) NSCAssert(__VA_ARGS__)
