// Decimals as numbers, and what their arithmetic does about rounding and errors.
#ifndef __NSDecimalNumber_h_GNUSTEP_BASE_INCLUDE
#define __NSDecimalNumber_h_GNUSTEP_BASE_INCLUDE

#import <Foundation/NSDecimal.h>
#import <Foundation/NSValue.h>

@class NSDecimalNumber;

NS_ASSUME_NONNULL_BEGIN

FOUNDATION_EXPORT NSString *const NSDecimalNumberExactnessException;
FOUNDATION_EXPORT NSString *const NSDecimalNumberOverflowException;
FOUNDATION_EXPORT NSString *const NSDecimalNumberUnderflowException;
FOUNDATION_EXPORT NSString *const NSDecimalNumberDivideByZeroException;

@protocol NSDecimalNumberBehaviors
- (NSRoundingMode)roundingMode;
- (short)scale;
// Raises, or returns the result to use, or returns nil to accept the one that was calculated.
- (nullable NSDecimalNumber *)exceptionDuringOperation:(SEL)operation
                                                 error:(NSCalculationError)error
                                           leftOperand:(NSDecimalNumber *)left
                                          rightOperand:(nullable NSDecimalNumber *)right;
@end

@interface NSDecimalNumberHandler : NSObject <NSDecimalNumberBehaviors, NSCoding>

// Does not round, and raises for all but a loss of precision.
@property (class, readonly, strong) NSDecimalNumberHandler *defaultDecimalNumberHandler;

+ (instancetype)decimalNumberHandlerWithRoundingMode:(NSRoundingMode)mode
                                               scale:(short)scale
                                    raiseOnExactness:(BOOL)onExactness
                                     raiseOnOverflow:(BOOL)onOverflow
                                    raiseOnUnderflow:(BOOL)onUnderflow
                                 raiseOnDivideByZero:(BOOL)onDivideByZero;
- (instancetype)initWithRoundingMode:(NSRoundingMode)mode
                               scale:(short)scale
                    raiseOnExactness:(BOOL)onExactness
                     raiseOnOverflow:(BOOL)onOverflow
                    raiseOnUnderflow:(BOOL)onUnderflow
                 raiseOnDivideByZero:(BOOL)onDivideByZero;

@end

@interface NSNumber (NSDecimalNumberExtensions)
@property (readonly) NSDecimal decimalValue;
@end

@interface NSDecimalNumber : NSNumber

@property (class, readonly, copy) NSDecimalNumber *zero;
@property (class, readonly, copy) NSDecimalNumber *one;
@property (class, readonly, copy) NSDecimalNumber *minimumDecimalNumber;
@property (class, readonly, copy) NSDecimalNumber *maximumDecimalNumber;
@property (class, readonly, copy) NSDecimalNumber *notANumber;

// Each thread has its own.
@property (class, strong) id<NSDecimalNumberBehaviors> defaultBehavior;

+ (NSDecimalNumber *)decimalNumberWithDecimal:(NSDecimal)decimal;
+ (NSDecimalNumber *)decimalNumberWithMantissa:(unsigned long long)mantissa
                                      exponent:(short)exponent
                                    isNegative:(BOOL)isNegative;
+ (NSDecimalNumber *)decimalNumberWithString:(nullable NSString *)string;
+ (NSDecimalNumber *)decimalNumberWithString:(nullable NSString *)string locale:(nullable id)locale;
- (instancetype)initWithDecimal:(NSDecimal)decimal;
- (instancetype)initWithMantissa:(unsigned long long)mantissa
                        exponent:(short)exponent
                      isNegative:(BOOL)isNegative;
- (instancetype)initWithString:(nullable NSString *)string;
- (instancetype)initWithString:(nullable NSString *)string locale:(nullable id)locale;

@property (readonly) NSDecimal decimalValue;

- (NSDecimalNumber *)decimalNumberByAdding:(NSDecimalNumber *)other;
- (NSDecimalNumber *)decimalNumberBySubtracting:(NSDecimalNumber *)other;
- (NSDecimalNumber *)decimalNumberByMultiplyingBy:(NSDecimalNumber *)other;
- (NSDecimalNumber *)decimalNumberByDividingBy:(NSDecimalNumber *)other;
- (NSDecimalNumber *)decimalNumberByRaisingToPower:(NSUInteger)power;
- (NSDecimalNumber *)decimalNumberByMultiplyingByPowerOf10:(short)power;

- (NSDecimalNumber *)decimalNumberByAdding:(NSDecimalNumber *)other
                              withBehavior:(nullable id<NSDecimalNumberBehaviors>)behavior;
- (NSDecimalNumber *)decimalNumberBySubtracting:(NSDecimalNumber *)other
                                   withBehavior:(nullable id<NSDecimalNumberBehaviors>)behavior;
- (NSDecimalNumber *)decimalNumberByMultiplyingBy:(NSDecimalNumber *)other
                                     withBehavior:(nullable id<NSDecimalNumberBehaviors>)behavior;
- (NSDecimalNumber *)decimalNumberByDividingBy:(NSDecimalNumber *)other
                                  withBehavior:(nullable id<NSDecimalNumberBehaviors>)behavior;
- (NSDecimalNumber *)decimalNumberByRaisingToPower:(NSUInteger)power
                                      withBehavior:(nullable id<NSDecimalNumberBehaviors>)behavior;
- (NSDecimalNumber *)decimalNumberByMultiplyingByPowerOf10:(short)power
                                              withBehavior:
                                                  (nullable id<NSDecimalNumberBehaviors>)behavior;
- (NSDecimalNumber *)decimalNumberByRoundingAccordingToBehavior:
    (nullable id<NSDecimalNumberBehaviors>)behavior;

@end

NS_ASSUME_NONNULL_END

#endif
