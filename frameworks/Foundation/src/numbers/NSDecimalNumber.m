// Decimals as numbers. The arithmetic is NSDecimal's; a behaviour then rounds and judges errors.

#import <Foundation/NSCoder.h>
#import <Foundation/NSDecimalNumber.h>
#import <Foundation/NSDictionary.h>
#import <Foundation/NSThread.h>
#include <dispatch/dispatch.h>
#include <math.h>

#import "numbers/decimal.h"
#import "numbers/numbers.h"

NSString *const NSDecimalNumberExactnessException = @"NSDecimalNumberExactnessException";
NSString *const NSDecimalNumberOverflowException = @"NSDecimalNumberOverflowException";
NSString *const NSDecimalNumberUnderflowException = @"NSDecimalNumberUnderflowException";
NSString *const NSDecimalNumberDivideByZeroException = @"NSDecimalNumberDivideByZeroException";

// By NSCalculationError.
static const struct {
    NSString *exception, *words, *key;
} errors[] = {
    {0},
    {NSDecimalNumberExactnessException, @"exactness", @"NS.raise.exactness"},
    {NSDecimalNumberUnderflowException, @"underflow", @"NS.raise.underflow"},
    {NSDecimalNumberOverflowException, @"overflow", @"NS.raise.overflow"},
    {NSDecimalNumberDivideByZeroException, @"divide by zero", @"NS.raise.dividebyzero"},
};
enum { ERROR_COUNT = sizeof errors / sizeof *errors };

@implementation NSDecimalNumberHandler {
    NSRoundingMode _roundingMode;
    short _scale;
    BOOL _raises[ERROR_COUNT];
}

+ (NSDecimalNumberHandler *)defaultDecimalNumberHandler
{
    static NSDecimalNumberHandler *handler;
    static dispatch_once_t once;
    dispatch_once(&once, ^{
        handler = [NSDecimalNumberHandler new];
    });
    return handler;
}

+ (instancetype)decimalNumberHandlerWithRoundingMode:(NSRoundingMode)mode
                                               scale:(short)scale
                                    raiseOnExactness:(BOOL)onExactness
                                     raiseOnOverflow:(BOOL)onOverflow
                                    raiseOnUnderflow:(BOOL)onUnderflow
                                 raiseOnDivideByZero:(BOOL)onDivideByZero
{
    return [[[self alloc] initWithRoundingMode:mode
                                         scale:scale
                              raiseOnExactness:onExactness
                               raiseOnOverflow:onOverflow
                              raiseOnUnderflow:onUnderflow
                           raiseOnDivideByZero:onDivideByZero] autorelease];
}

- (instancetype)init
{
    return [self initWithRoundingMode:NSRoundPlain
                                scale:NSDecimalNoScale
                     raiseOnExactness:NO
                      raiseOnOverflow:YES
                     raiseOnUnderflow:YES
                  raiseOnDivideByZero:YES];
}

- (instancetype)initWithRoundingMode:(NSRoundingMode)mode
                               scale:(short)scale
                    raiseOnExactness:(BOOL)onExactness
                     raiseOnOverflow:(BOOL)onOverflow
                    raiseOnUnderflow:(BOOL)onUnderflow
                 raiseOnDivideByZero:(BOOL)onDivideByZero
{
    if ((self = [super init])) {
        _roundingMode = mode;
        _scale = scale;
        _raises[NSCalculationLossOfPrecision] = onExactness;
        _raises[NSCalculationOverflow] = onOverflow;
        _raises[NSCalculationUnderflow] = onUnderflow;
        _raises[NSCalculationDivideByZero] = onDivideByZero;
    }
    return self;
}

- (NSRoundingMode)roundingMode
{
    return _roundingMode;
}

- (short)scale
{
    return _scale;
}

- (NSDecimalNumber *)exceptionDuringOperation:(SEL)operation
                                        error:(NSCalculationError)error
                                  leftOperand:(NSDecimalNumber *)left
                                 rightOperand:(NSDecimalNumber *)right
{
    if ((NSUInteger)error < ERROR_COUNT && _raises[error])
        [NSException raise:errors[error].exception
                    format:@"NSDecimalNumber %@ exception", errors[error].words];
    return error > NSCalculationLossOfPrecision ? [NSDecimalNumber notANumber] : nil;
}

- (void)encodeWithCoder:(NSCoder *)coder
{
    [coder encodeInteger:_roundingMode forKey:@"NS.roundingMode"];
    [coder encodeInt:_scale forKey:@"NS.scale"];
    for (int error = 1; error < ERROR_COUNT; error++)
        [coder encodeBool:_raises[error] forKey:errors[error].key];
}

- (instancetype)initWithCoder:(NSCoder *)coder
{
    if ((self = [super init])) {
        _roundingMode = [coder decodeIntegerForKey:@"NS.roundingMode"];
        _scale = [coder decodeIntForKey:@"NS.scale"];
        for (int error = 1; error < ERROR_COUNT; error++)
            _raises[error] = [coder decodeBoolForKey:errors[error].key];
    }
    return self;
}

@end

@implementation NSNumber (NSDecimalNumberExtensions)

- (NSDecimal)decimalValue
{
    return decimal_from_number(number_get(self));
}

@end

// GNUstep's.
@implementation NSString (NSDecimalNumberExtensions)

- (NSDecimal)decimalValue
{
    NSDecimal decimal;
    NSDecimalFromString(&decimal, self, nil);
    return decimal;
}

@end

// A Mac scales a double by tens until it fills 64 bits, and keeps the noise that this adds.
static NSDecimal decimal_from_double(double real)
{
    NSDecimal decimal = DECIMAL_NAN;
    double scaled = fabs(real);
    int exponent = 0;
    for (; scaled && scaled < 0x1p64 && exponent > SCHAR_MIN; exponent--)
        scaled *= 10;
    for (; scaled > 0x1p64 && exponent < SCHAR_MAX; exponent++)
        scaled /= 10;
    if (!isnan(real))
        NSDecimalFromComponents(&decimal, scaled < 0x1p64 ? (uint64_t)scaled : UINT64_MAX, exponent,
                                real < 0 && scaled >= 1);
    return decimal;
}

@implementation NSDecimalNumber {
    NSDecimal _decimalValue;
}

static NSString *const behavior_key = @"NSDecimalNumberBehaviors";

+ (id<NSDecimalNumberBehaviors>)defaultBehavior
{
    id behavior = [[NSThread currentThread] threadDictionary][behavior_key];
    return behavior ? behavior : [NSDecimalNumberHandler defaultDecimalNumberHandler];
}

+ (void)setDefaultBehavior:(id<NSDecimalNumberBehaviors>)behavior
{
    [[[NSThread currentThread] threadDictionary] setValue:behavior forKey:behavior_key];
}

// MARK: Making decimals

// Programs compare with these by address.
#define SHARED_NUMBER(name, statement) \
    +(NSDecimalNumber *)name \
    { \
        static NSDecimalNumber *number; \
        static dispatch_once_t once; \
        dispatch_once(&once, ^{ \
            number = [NSDecimalNumber alloc]; \
            statement; \
        }); \
        return number; \
    }

SHARED_NUMBER(zero, NSDecimalFromComponents(&number->_decimalValue, 0, 0, NO))
SHARED_NUMBER(one, NSDecimalFromComponents(&number->_decimalValue, 1, 0, NO))
SHARED_NUMBER(minimumDecimalNumber, NSDecimalMin(&number->_decimalValue))
SHARED_NUMBER(maximumDecimalNumber, NSDecimalMax(&number->_decimalValue))
SHARED_NUMBER(notANumber, number->_decimalValue = DECIMAL_NAN)

+ (NSDecimalNumber *)decimalNumberWithDecimal:(NSDecimal)decimal
{
    return [[[self alloc] initWithDecimal:decimal] autorelease];
}

+ (NSDecimalNumber *)decimalNumberWithMantissa:(unsigned long long)mantissa
                                      exponent:(short)exponent
                                    isNegative:(BOOL)isNegative
{
    return [[[self alloc] initWithMantissa:mantissa exponent:exponent
                                isNegative:isNegative] autorelease];
}

+ (NSDecimalNumber *)decimalNumberWithString:(NSString *)string
{
    return [[[self alloc] initWithString:string] autorelease];
}

+ (NSDecimalNumber *)decimalNumberWithString:(NSString *)string locale:(id)locale
{
    return [[[self alloc] initWithString:string locale:locale] autorelease];
}

- (instancetype)initWithDecimal:(NSDecimal)decimal
{
    if (NSDecimalIsNotANumber(&decimal) && [self class] == KNOWN_CLASS(NSDecimalNumber)) {
        [self release];
        return [[NSDecimalNumber notANumber] retain];
    }
    NSDecimalCompact(&decimal);
    if ((self = [super init]))
        _decimalValue = decimal;
    return self;
}

- (instancetype)init
{
    return [self initWithDecimal:DECIMAL_NAN];
}

- (instancetype)initWithMantissa:(unsigned long long)mantissa
                        exponent:(short)exponent
                      isNegative:(BOOL)isNegative
{
    NSDecimal decimal;
    NSDecimalFromComponents(&decimal, mantissa, exponent, isNegative);
    return [self initWithDecimal:decimal];
}

- (instancetype)initWithString:(NSString *)string
{
    return [self initWithString:string locale:nil];
}

- (instancetype)initWithString:(NSString *)string locale:(id)locale
{
    NSDecimal decimal;
    NSDecimalFromString(&decimal, string, locale);
    return [self initWithDecimal:decimal];
}

- (instancetype)initWithPlainNumber:(NSNumber *)plain
{
    number_t number = number_get(plain);
    [plain release];
    return [self initWithDecimal:number.kind < NUMBER_FLOAT ? decimal_from_number(number)
                                                            : decimal_from_double(number.real)];
}

// MARK: As a number

- (NSDecimal)decimalValue
{
    return _decimalValue;
}

- (const char *)objCType
{
    return @encode(double);
}

- (void)getValue:(void *)bytes
{
    memcpy(bytes, &(double){[self doubleValue]}, sizeof(double));
}

- (double)doubleValue
{
    return NSDecimalDouble(&_decimalValue);
}

- (BOOL)boolValue
{
    return _decimalValue._length || _decimalValue._isNegative;
}

// These have more digits than a double does.
#define WIDE_GETTER(Type, getter) \
    -(Type)getter \
    { \
        number_t integer; \
        decimal_to_integer(&_decimalValue, &integer); \
        return integer.natural; \
    }

WIDE_GETTER(long, longValue)
WIDE_GETTER(unsigned long, unsignedLongValue)
WIDE_GETTER(long long, longLongValue)
WIDE_GETTER(unsigned long long, unsignedLongLongValue)
WIDE_GETTER(NSInteger, integerValue)
WIDE_GETTER(NSUInteger, unsignedIntegerValue)

- (NSString *)descriptionWithLocale:(id)locale
{
    return NSDecimalString(&_decimalValue, locale);
}

- (NSComparisonResult)compare:(NSNumber *)other
{
    REQUIRE_ARGUMENT(other);
    NSDecimal decimal = [other decimalValue];
    if (NSDecimalIsNotANumber(&decimal)) // it may only be beyond a decimal's range
        return number_compare(number_get(self), number_get(other));
    return NSDecimalCompare(&_decimalValue, &decimal);
}

- (NSUInteger)hash
{
    number_t integer;
    return number_hash(decimal_to_integer(&_decimalValue, &integer) ? integer : number_get(self));
}

// MARK: Arithmetic

static NSDecimalNumber *conclude(NSDecimalNumber *left, SEL operation, NSDecimalNumber *right,
                                 id<NSDecimalNumberBehaviors> behavior,
                                 NS_NOESCAPE NSCalculationError (^calculate)(NSDecimal *,
                                                                             NSRoundingMode))
{
    if (!behavior)
        behavior = [NSDecimalNumber defaultBehavior];
    NSDecimal result = [left decimalValue];
    NSCalculationError error = calculate(&result, [behavior roundingMode]);
    NSDecimalNumber *substitute = error ? [behavior exceptionDuringOperation:operation
                                                                       error:error
                                                                 leftOperand:left
                                                                rightOperand:right]
                                        : nil;
    NSDecimalRound(&result, &result, [behavior scale], [behavior roundingMode]);
    return substitute ? substitute : [NSDecimalNumber decimalNumberWithDecimal:result];
}

#define OPERATION(name, Operand, operand_for_errors, call) \
    -(NSDecimalNumber *)decimalNumberBy##name : (Operand)operand \
    { \
        return [self decimalNumberBy##name:operand \
                              withBehavior:[NSDecimalNumber defaultBehavior]]; \
    } \
    -(NSDecimalNumber *)decimalNumberBy##name : (Operand)operand withBehavior \
        : (id<NSDecimalNumberBehaviors>)behavior \
    { \
        return conclude(self, _cmd, operand_for_errors, behavior, \
                        ^(NSDecimal * x, NSRoundingMode mode) { \
                            return call; \
                        }); \
    }

#define WITH_DECIMAL(function) \
    (REQUIRE_ARGUMENT(operand), function(x, x, (NSDecimal[]){[operand decimalValue]}, mode))

OPERATION(Adding, NSDecimalNumber *, operand, WITH_DECIMAL(NSDecimalAdd))
OPERATION(Subtracting, NSDecimalNumber *, operand, WITH_DECIMAL(NSDecimalSubtract))
OPERATION(MultiplyingBy, NSDecimalNumber *, operand, WITH_DECIMAL(NSDecimalMultiply))
OPERATION(DividingBy, NSDecimalNumber *, operand, WITH_DECIMAL(NSDecimalDivide))
OPERATION(RaisingToPower, NSUInteger, nil, NSDecimalPower(x, x, operand, mode))
OPERATION(MultiplyingByPowerOf10, short, nil, NSDecimalMultiplyByPowerOf10(x, x, operand, mode))

- (NSDecimalNumber *)decimalNumberByRoundingAccordingToBehavior:
    (id<NSDecimalNumberBehaviors>)behavior
{
    return conclude(self, _cmd, nil, behavior,
                    ^NSCalculationError(NSDecimal *x, NSRoundingMode mode) {
                        return NSCalculationNoError;
                    });
}

// MARK: Archives

- (Class)classForCoder
{
    return [NSDecimalNumber class];
}

- (void)encodeWithCoder:(NSCoder *)coder
{
    if (![coder allowsKeyedCoding]) {
        [coder encodeObject:[self descriptionWithLocale:nil]];
        return;
    }
    [coder encodeInt:_decimalValue._exponent forKey:@"NS.exponent"];
    [coder encodeInt:_decimalValue._length forKey:@"NS.length"];
    [coder encodeBool:_decimalValue._isNegative forKey:@"NS.negative"];
    [coder encodeBool:_decimalValue._isCompact forKey:@"NS.compact"];
    [coder encodeInt:1 forKey:@"NS.mantissa.bo"]; // the byte order: little-endian
    [coder encodeBytes:(uint8_t *)_decimalValue._mantissa
                length:sizeof _decimalValue._mantissa
                forKey:@"NS.mantissa"];
}

- (instancetype)initWithCoder:(NSCoder *)coder
{
    if (![coder allowsKeyedCoding] || ![coder containsValueForKey:@"NS.mantissa"])
        return [self initWithString:[[coder decodeObject] description]];
    NSDecimal decimal = {._exponent = [coder decodeIntForKey:@"NS.exponent"],
                         ._length = [coder decodeIntForKey:@"NS.length"],
                         ._isNegative = [coder decodeBoolForKey:@"NS.negative"]};
    NSUInteger size = 0;
    const uint8_t *mantissa = [coder decodeBytesForKey:@"NS.mantissa" returnedLength:&size];
    if (mantissa)
        memcpy(decimal._mantissa, mantissa, MIN(size, sizeof decimal._mantissa));
    return [self initWithDecimal:decimal];
}

@end
