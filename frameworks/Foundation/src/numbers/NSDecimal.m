// Decimal arithmetic. Each operation is done exactly, on integers as long as it takes, and its
// result is then rounded once to fit.

#include <math.h>
#include <stdio.h>

#import "numbers/decimal.h"
#import "strings/format.h"
#import "strings/scanning.h"

enum { MIN_EXPONENT = -128, MAX_EXPONENT = 127 };

// Enough for a mantissa that is shifted across the whole range of exponents.
enum { LIMBS = 17, MANTISSA_LIMBS = 2 };

// `count` limbs are in use, the lowest first. The highest of those is not 0, and the rest are.
typedef struct {
    uint64_t limbs[LIMBS];
    int count;
    long exponent;
    bool is_negative;
} exact_t;

// MARK: Long integers

static void trim(exact_t *x)
{
    while (x->count && !x->limbs[x->count - 1])
        x->count--;
}

static void multiply_and_add(exact_t *x, uint64_t factor, uint64_t addend)
{
    for (int i = 0; i < x->count; i++) {
        __uint128_t product = (__uint128_t)x->limbs[i] * factor + addend;
        x->limbs[i] = product;
        addend = product >> 64;
    }
    if (addend)
        x->limbs[x->count++] = addend;
}

// Returns the digit that it takes off the end.
static int divide_by_ten(exact_t *x)
{
    uint64_t remainder = 0;
    for (int i = x->count; i--;) {
        __uint128_t part = (__uint128_t)remainder << 64 | x->limbs[i];
        x->limbs[i] = part / 10;
        remainder = part - (__uint128_t)x->limbs[i] * 10;
    }
    trim(x);
    x->exponent++;
    return remainder;
}

static void lower_exponent(exact_t *x, long exponent)
{
    for (; x->exponent > exponent; x->exponent--)
        multiply_and_add(x, 10, 0);
}

static int compare_limbs(const exact_t *a, const exact_t *b)
{
    for (int i = MAX(a->count, b->count); i--;)
        if (a->limbs[i] != b->limbs[i])
            return a->limbs[i] < b->limbs[i] ? -1 : 1;
    return 0;
}

// If `sign` is -1, `a` must be the larger.
static void add_limbs(exact_t *a, const exact_t *b, int sign)
{
    a->count = MAX(a->count, b->count) + 1;
    __int128_t carry = 0;
    for (int i = 0; i < a->count; i++) {
        carry += a->limbs[i] + sign * (__int128_t)b->limbs[i];
        a->limbs[i] = carry;
        carry >>= 64;
    }
    trim(a);
}

// MARK: To and from the struct

static exact_t unpack(const NSDecimal *number)
{
    exact_t x = {
        .count = MANTISSA_LIMBS, .exponent = number->_exponent, .is_negative = number->_isNegative};
    memcpy(x.limbs, number->_mantissa, MIN(number->_length, NSDecimalMaxSize) * sizeof(short));
    trim(&x);
    return x;
}

static void pack(NSDecimal *result, const exact_t *x, bool is_compact)
{
    // Base's header takes a number for NaN if its third byte is 0, and programs have that inline.
    enum { VALID_FOR_BASE = 1 << 2 };
    *result = (NSDecimal){._reserved = VALID_FOR_BASE};
    if (!x->count)
        return;
    memcpy(result->_mantissa, x->limbs, sizeof result->_mantissa);
    result->_length = 4 * x->count - __builtin_clzll(x->limbs[x->count - 1]) / 16;
    result->_exponent = x->exponent;
    result->_isNegative = x->is_negative;
    result->_isCompact = is_compact;
}

// What has been cut from the end of a number: the last digit cut, and whether any before it was not
// 0.
typedef struct {
    int digit;
    bool has_more;
} rest_t;

static void cut_digit(exact_t *x, rest_t *rest)
{
    rest->has_more |= rest->digit != 0;
    rest->digit = divide_by_ten(x);
}

static bool rounds_away(const exact_t *x, rest_t rest, NSRoundingMode mode)
{
    if (mode == NSRoundDown || mode == NSRoundUp)
        return (rest.digit || rest.has_more) && x->is_negative == (mode == NSRoundDown);
    if (mode == NSRoundBankers && rest.digit == 5 && !rest.has_more)
        return x->limbs[0] & 1;
    return rest.digit >= 5;
}

// Rounds until the mantissa fits and the exponent is at least `lowest`. True if the value changed.
static bool round_to_fit(exact_t *x, rest_t rest, long lowest, NSRoundingMode mode)
{
    while (x->count > MANTISSA_LIMBS || x->exponent < lowest) {
        if (!x->count && !rest.digit)
            x->exponent = lowest;
        else
            cut_digit(x, &rest);
    }
    if (rounds_away(x, rest, mode))
        multiply_and_add(x, 1, 1);
    if (x->count > MANTISSA_LIMBS)
        round_to_fit(x, (rest_t){0}, lowest, mode);
    return rest.digit || rest.has_more;
}

static NSCalculationError fail(NSDecimal *result, NSCalculationError error)
{
    *result = DECIMAL_NAN;
    return error;
}

static NSCalculationError finish(NSDecimal *result, exact_t x, rest_t rest, NSRoundingMode mode)
{
    bool is_inexact = round_to_fit(&x, rest, MIN_EXPONENT, mode);
    if (is_inexact && !x.count)
        return fail(result, NSCalculationUnderflow);
    for (exact_t shorter = x; x.count && x.exponent < MAX_EXPONENT && !divide_by_ten(&shorter);)
        x = shorter;
    while (x.count && x.exponent > MAX_EXPONENT) {
        lower_exponent(&x, x.exponent - 1);
        if (x.count > MANTISSA_LIMBS)
            return fail(result, NSCalculationOverflow);
    }
    pack(result, &x, true);
    return is_inexact ? NSCalculationLossOfPrecision : NSCalculationNoError;
}

// MARK: Arithmetic

void NSDecimalCopy(NSDecimal *destination, const NSDecimal *source) { *destination = *source; }

void NSDecimalCompact(NSDecimal *number)
{
    if (!NSDecimalIsNotANumber(number))
        finish(number, unpack(number), (rest_t){0}, NSRoundPlain);
}

static void align(exact_t *a, exact_t *b)
{
    lower_exponent(a, b->exponent);
    lower_exponent(b, a->exponent);
}

// NaN equals itself, and is less than any number.
NSComparisonResult NSDecimalCompare(const NSDecimal *left, const NSDecimal *right)
{
    if (NSDecimalIsNotANumber(left) || NSDecimalIsNotANumber(right))
        return !!NSDecimalIsNotANumber(right) - !!NSDecimalIsNotANumber(left);
    exact_t a = unpack(left), b = unpack(right);
    if (a.is_negative != b.is_negative)
        return a.is_negative ? NSOrderedAscending : NSOrderedDescending;
    align(&a, &b);
    return a.is_negative ? compare_limbs(&b, &a) : compare_limbs(&a, &b);
}

void NSDecimalRound(NSDecimal *result, const NSDecimal *number, NSInteger scale,
                    NSRoundingMode mode)
{
    *result = *number;
    if (NSDecimalIsNotANumber(number))
        return;
    exact_t x = unpack(number);
    round_to_fit(&x, (rest_t){0}, -MAX(MIN(scale, SHRT_MAX), SHRT_MIN), mode);
    finish(result, x, (rest_t){0}, mode);
}

NSCalculationError NSDecimalNormalize(NSDecimal *left, NSDecimal *right, NSRoundingMode mode)
{
    if (NSDecimalIsNotANumber(left) || NSDecimalIsNotANumber(right))
        return NSCalculationOverflow;
    NSDecimal *high = left->_exponent > right->_exponent ? left : right,
              *low = high == left ? right : left;
    exact_t coarse = unpack(high), fine = unpack(low);
    for (exact_t longer = coarse; coarse.exponent > fine.exponent; coarse = longer) {
        lower_exponent(&longer, longer.exponent - 1);
        if (longer.count > MANTISSA_LIMBS)
            break;
    }
    bool is_inexact = round_to_fit(&fine, (rest_t){0}, coarse.exponent, mode);
    pack(high, &coarse, false);
    pack(low, &fine, false);
    high->_exponent = low->_exponent = coarse.exponent;
    return is_inexact ? NSCalculationLossOfPrecision : NSCalculationNoError;
}

static NSCalculationError add(NSDecimal *result, const NSDecimal *left, const NSDecimal *right,
                              bool negates_right, NSRoundingMode mode)
{
    if (NSDecimalIsNotANumber(left) || NSDecimalIsNotANumber(right))
        return fail(result, NSCalculationOverflow);
    exact_t a = unpack(left), b = unpack(right);
    b.is_negative ^= negates_right;
    align(&a, &b);
    exact_t *larger = compare_limbs(&a, &b) < 0 ? &b : &a;
    add_limbs(larger, larger == &a ? &b : &a, a.is_negative == b.is_negative ? 1 : -1);
    return finish(result, *larger, (rest_t){0}, mode);
}

NSCalculationError NSDecimalAdd(NSDecimal *result, const NSDecimal *left, const NSDecimal *right,
                                NSRoundingMode mode)
{
    return add(result, left, right, false, mode);
}

NSCalculationError NSDecimalSubtract(NSDecimal *result, const NSDecimal *left,
                                     const NSDecimal *right, NSRoundingMode mode)
{
    return add(result, left, right, true, mode);
}

NSCalculationError NSDecimalMultiply(NSDecimal *result, const NSDecimal *left,
                                     const NSDecimal *right, NSRoundingMode mode)
{
    if (NSDecimalIsNotANumber(left) || NSDecimalIsNotANumber(right))
        return fail(result, NSCalculationOverflow);
    exact_t product = unpack(left), factor = unpack(right);
    exact_t high = {{0, product.limbs[0], product.limbs[1]}, .count = MANTISSA_LIMBS + 1};
    multiply_and_add(&product, factor.limbs[0], 0);
    multiply_and_add(&high, factor.limbs[1], 0);
    add_limbs(&product, &high, 1);
    product.exponent += factor.exponent;
    product.is_negative ^= factor.is_negative;
    return finish(result, product, (rest_t){0}, mode);
}

// Long division, to NSDecimalMaxDigit digits and one more to round by.
NSCalculationError NSDecimalDivide(NSDecimal *result, const NSDecimal *left, const NSDecimal *right,
                                   NSRoundingMode mode)
{
    if (NSDecimalIsNotANumber(left) || NSDecimalIsNotANumber(right))
        return fail(result, NSCalculationOverflow);
    exact_t remainder = unpack(left), divisor = unpack(right);
    if (!divisor.count)
        return fail(result, NSCalculationDivideByZero);
    while (compare_limbs(&divisor, &remainder) <= 0)
        lower_exponent(&divisor, divisor.exponent - 1);
    exact_t quotient = {.exponent = remainder.exponent - divisor.exponent,
                        .is_negative = remainder.is_negative != divisor.is_negative};
    for (int digits = 0; remainder.count; digits += quotient.count > 0) {
        int digit = 0;
        for (multiply_and_add(&remainder, 10, 0); compare_limbs(&remainder, &divisor) >= 0; digit++)
            add_limbs(&remainder, &divisor, -1);
        if (digits >= NSDecimalMaxDigit && (remainder.count || digits > NSDecimalMaxDigit))
            return finish(result, quotient, (rest_t){digit, remainder.count > 0}, mode);
        multiply_and_add(&quotient, 10, digit);
        quotient.exponent--;
    }
    return finish(result, quotient, (rest_t){0}, mode);
}

NSCalculationError NSDecimalPower(NSDecimal *result, const NSDecimal *number, NSUInteger power,
                                  NSRoundingMode mode)
{
    if (NSDecimalIsNotANumber(number))
        return fail(result, NSCalculationOverflow);
    NSDecimal square = *number;
    NSDecimalFromComponents(result, 1, 0, NO);
    NSCalculationError worst = NSCalculationNoError; // the errors are in order of gravity
    for (; power && worst <= NSCalculationLossOfPrecision; power /= 2) {
        NSCalculationError of_result =
            power % 2 ? NSDecimalMultiply(result, result, &square, mode) : worst;
        NSCalculationError of_square =
            power > 1 ? NSDecimalMultiply(&square, &square, &square, mode) : worst;
        worst = MAX(worst, MAX(of_result, of_square));
    }
    return worst > NSCalculationLossOfPrecision ? fail(result, worst) : worst;
}

NSCalculationError NSDecimalMultiplyByPowerOf10(NSDecimal *result, const NSDecimal *number,
                                                short power, NSRoundingMode mode)
{
    if (NSDecimalIsNotANumber(number))
        return fail(result, NSCalculationOverflow);
    exact_t x = unpack(number);
    x.exponent += power;
    return finish(result, x, (rest_t){0}, mode);
}

// MARK: Conversions

void NSDecimalMax(NSDecimal *result)
{
    pack(result, &(exact_t){{UINT64_MAX, UINT64_MAX}, MANTISSA_LIMBS, MAX_EXPONENT, false}, true);
}

void NSDecimalMin(NSDecimal *result)
{
    NSDecimalMax(result);
    result->_isNegative = 1;
}

void NSDecimalFromComponents(NSDecimal *result, unsigned long long mantissa, short exponent,
                             BOOL isNegative)
{
    if (!mantissa && isNegative)
        *result = DECIMAL_NAN;
    else
        finish(result, (exact_t){{mantissa}, mantissa > 0, exponent, isNegative}, (rest_t){0},
               NSRoundPlain);
}

// Digits beyond what the mantissa holds are cut off, as on a Mac.
static NSDecimal parse(const char *spelling)
{
    exact_t x = {.is_negative = *spelling == '-'};
    bool is_fraction = false;
    for (spelling += x.is_negative; *spelling && *spelling != 'e'; spelling++) {
        if (*spelling == '.') {
            is_fraction = true;
        } else if (x.count > MANTISSA_LIMBS) {
            x.exponent += !is_fraction;
        } else {
            multiply_and_add(&x, 10, *spelling - '0');
            x.exponent -= is_fraction;
        }
    }
    if (*spelling)
        x.exponent += clamp_to_int(strtoll(spelling + 1, NULL, 10));
    NSDecimal result;
    finish(&result, x, (rest_t){0}, x.is_negative ? NSRoundUp : NSRoundDown);
    return result;
}

bool decimal_scan(text_t text, size_t *index, unichar point, NSDecimal *result)
{
    BUFFER(spelling);
    if (!scan_real_spelling(text, index, 10, point, &spelling))
        return false;
    *result = parse(spelling.units);
    return true;
}

void NSDecimalFromString(NSDecimal *result, NSString *string, id locale)
{
    TEXT_OF(text, string);
    size_t start = 0;
    while (start < text.length && text_at(text, start) <= ' ')
        start++;
    if (!decimal_scan(text, &start, [format_decimal_separator(locale) characterAtIndex:0], result))
        *result = DECIMAL_NAN;
}

NSDecimal decimal_from_number(number_t number)
{
    NSDecimal result = DECIMAL_NAN;
    if (number.kind < NUMBER_FLOAT) {
        bool is_negative = number.kind != NUMBER_UNSIGNED && number.integer < 0;
        NSDecimalFromComponents(&result, is_negative ? -number.natural : number.natural, 0,
                                is_negative);
    } else if (isfinite(number.real)) {
        char spelling[32];
        locale_t outer = uselocale(format_c_locale());
        for (int digits = number.kind == NUMBER_FLOAT ? 6 : 15; digits <= 17; digits++) {
            snprintf(spelling, sizeof spelling, "%.*e", digits - 1, number.real);
            if (number.real ==
                (number.kind == NUMBER_FLOAT ? strtof(spelling, NULL) : strtod(spelling, NULL)))
                break;
        }
        uselocale(outer);
        result = parse(spelling);
    }
    return result;
}

bool decimal_to_integer(const NSDecimal *number, number_t *integer)
{
    exact_t x = unpack(number);
    rest_t rest = {0};
    while (x.exponent < 0)
        cut_digit(&x, &rest);
    lower_exponent(&x, 0);
    bool is_large = x.limbs[0] > (uint64_t)LLONG_MAX + x.is_negative;
    *integer = (number_t){is_large ? NUMBER_UNSIGNED : NUMBER_INTEGER,
                          .natural = x.is_negative ? -x.limbs[0] : x.limbs[0]};
    return !NSDecimalIsNotANumber(number) && !rest.digit && !rest.has_more && x.count <= 1 &&
           !(is_large && x.is_negative);
}

NSString *NSDecimalString(const NSDecimal *number, id locale)
{
    if (NSDecimalIsNotANumber(number))
        return @"NaN";
    exact_t x = unpack(number);
    if (!x.count)
        return @"0";
    lower_exponent(&x, 0);
    size_t decimals = -x.exponent;
    char digits[NSDecimalMaxDigit + 4 - MIN_EXPONENT] = {0}, *end = digits + sizeof digits,
                                        *start = end;
    while (x.count || x.exponent <= 0)
        *--start = (char)('0' + divide_by_ten(&x));

    BUFFER(text);
    buffer_append_ascii(&text, "-", x.is_negative);
    buffer_append_ascii(&text, start, end - start - decimals);
    if (decimals)
        buffer_append_string(&text, format_decimal_separator(locale));
    buffer_append_ascii(&text, end - decimals, decimals);
    return buffer_string(&text);
}

double NSDecimalDouble(const NSDecimal *number)
{
    return strtod_l([NSDecimalString(number, nil) UTF8String], NULL, format_c_locale());
}
