// Decimal arithmetic: a mantissa of 128 bits, which holds any 38 digits, times 10^-128 to 10^127.
#ifndef __NSDecimal_h_GNUSTEP_BASE_INCLUDE
#define __NSDecimal_h_GNUSTEP_BASE_INCLUDE

#import <Foundation/NSObject.h>
#include <limits.h>

@class NSDictionary, NSString;

NS_ASSUME_NONNULL_BEGIN

// Down is towards minus infinity. A half goes away from zero if plain, and to even for bankers.
typedef NS_ENUM(NSUInteger, NSRoundingMode) {
    NSRoundPlain,
    NSRoundDown,
    NSRoundUp,
    NSRoundBankers
};

typedef NS_ENUM(NSUInteger, NSCalculationError) {
    NSCalculationNoError,
    NSCalculationLossOfPrecision,
    NSCalculationUnderflow,
    NSCalculationOverflow,
    NSCalculationDivideByZero,
};

#define NSDecimalMaxSize 8
#define NSDecimalMaxDigit 38
#define NSDecimalNoScale SHRT_MAX

typedef struct {
    signed int _exponent : 8;
    unsigned int _length : 4; // how much of the mantissa is used
    unsigned int _isNegative : 1;
    unsigned int _isCompact : 1;
    unsigned int _reserved : 18;
    unsigned short _mantissa[NSDecimalMaxSize]; // the least significant first
} NSDecimal;

NS_INLINE BOOL NSDecimalIsNotANumber(const NSDecimal *number)
{
    return !number->_length && number->_isNegative;
}

FOUNDATION_EXPORT void NSDecimalCopy(NSDecimal *destination, const NSDecimal *source);
FOUNDATION_EXPORT void NSDecimalCompact(NSDecimal *number);
FOUNDATION_EXPORT NSComparisonResult NSDecimalCompare(const NSDecimal *left,
                                                      const NSDecimal *right);
FOUNDATION_EXPORT void NSDecimalRound(NSDecimal *result, const NSDecimal *number, NSInteger scale,
                                      NSRoundingMode mode);
FOUNDATION_EXPORT NSCalculationError NSDecimalNormalize(NSDecimal *left, NSDecimal *right,
                                                        NSRoundingMode mode);
FOUNDATION_EXPORT NSCalculationError NSDecimalAdd(NSDecimal *result, const NSDecimal *left,
                                                  const NSDecimal *right, NSRoundingMode mode);
FOUNDATION_EXPORT NSCalculationError NSDecimalSubtract(NSDecimal *result, const NSDecimal *left,
                                                       const NSDecimal *right, NSRoundingMode mode);
FOUNDATION_EXPORT NSCalculationError NSDecimalMultiply(NSDecimal *result, const NSDecimal *left,
                                                       const NSDecimal *right, NSRoundingMode mode);
FOUNDATION_EXPORT NSCalculationError NSDecimalDivide(NSDecimal *result, const NSDecimal *left,
                                                     const NSDecimal *right, NSRoundingMode mode);
FOUNDATION_EXPORT NSCalculationError NSDecimalPower(NSDecimal *result, const NSDecimal *number,
                                                    NSUInteger power, NSRoundingMode mode);
FOUNDATION_EXPORT NSCalculationError NSDecimalMultiplyByPowerOf10(NSDecimal *result,
                                                                  const NSDecimal *number,
                                                                  short power, NSRoundingMode mode);
FOUNDATION_EXPORT NSString *NSDecimalString(const NSDecimal *number, id _Nullable locale);

// GNUstep's.
FOUNDATION_EXPORT void NSDecimalMax(NSDecimal *result);
FOUNDATION_EXPORT void NSDecimalMin(NSDecimal *result);
FOUNDATION_EXPORT double NSDecimalDouble(const NSDecimal *number);
FOUNDATION_EXPORT void NSDecimalFromComponents(NSDecimal *result, unsigned long long mantissa,
                                               short exponent, BOOL isNegative);
FOUNDATION_EXPORT void NSDecimalFromString(NSDecimal *result, NSString *_Nullable string,
                                           id _Nullable locale);

NS_ASSUME_NONNULL_END

#endif
