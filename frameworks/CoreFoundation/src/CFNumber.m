// Numbers and booleans.
#import "bridge.h"

#import <Foundation/Foundation.h>

// Only lends its address, as the identifier of the type.
@interface __CFBoolean : NSObject
@end

@implementation __CFBoolean
@end

CFTypeID CFBooleanGetTypeID(void) { return TYPE_ID(__CFBoolean); }
Boolean CFBooleanGetValue(CFBooleanRef boolean) { return [(NSNumber *)boolean boolValue]; }

CFTypeID CFNumberGetTypeID(void) { return TYPE_ID(NSNumber); }

// The one of the first six types that a type stands for, or 0.
static CFNumberType fixed_width(CFNumberType type)
{
    static const CFNumberType widths[] = {
        [kCFNumberCharType] = kCFNumberSInt8Type,
        [kCFNumberShortType] = kCFNumberSInt16Type,
        [kCFNumberIntType] = kCFNumberSInt32Type,
        [kCFNumberLongType] = kCFNumberSInt64Type,
        [kCFNumberLongLongType] = kCFNumberSInt64Type,
        [kCFNumberFloatType] = kCFNumberFloat32Type,
        [kCFNumberDoubleType] = kCFNumberFloat64Type,
        [kCFNumberCFIndexType] = kCFNumberSInt64Type,
        [kCFNumberNSIntegerType] = kCFNumberSInt64Type,
        [kCFNumberCGFloatType] = kCFNumberFloat64Type,
    };
    return type < kCFNumberSInt8Type || type > kCFNumberMaxType ? 0 : widths[type] ?: type;
}

#define FOR_EACH_WIDTH(X) \
    X(SInt8, Char) \
    X(SInt16, Short) X(SInt32, Int) X(SInt64, LongLong) X(Float32, Float) X(Float64, Double)

CFNumberRef CFNumberCreate(CFAllocatorRef allocator, CFNumberType type, const void *value)
{
#define CREATE(width, word) \
    if (fixed_width(type) == kCFNumber##width##Type) \
        return CREATED([[NSNumber alloc] initWith##word:*(const width *)value]);
    FOR_EACH_WIDTH(CREATE)
    return NULL;
}

CFNumberType CFNumberGetType(CFNumberRef number)
{
    switch (*[(NSNumber *)number objCType]) {
    case 'B':
    case 'c':
        return kCFNumberSInt8Type;
    case 'C':
    case 's':
        return kCFNumberSInt16Type;
    case 'S':
    case 'i':
        return kCFNumberSInt32Type;
    case 'f':
        return kCFNumberFloat32Type;
    case 'd':
        return kCFNumberFloat64Type;
    default:
        return kCFNumberSInt64Type;
    }
}

Boolean CFNumberIsFloatType(CFNumberRef number)
{
    return CFNumberGetType(number) >= kCFNumberFloat32Type;
}

CFIndex CFNumberGetByteSize(CFNumberRef number)
{
    CFNumberType type = CFNumberGetType(number);
    return type == kCFNumberFloat32Type   ? 4
           : type == kCFNumberFloat64Type ? 8
                                          : 1 << (type - kCFNumberSInt8Type);
}

// A long double holds every 64-bit integer and every double.
static long double exact_value(CFNumberRef number)
{
    NSNumber *object = (id)number;
    if (CFNumberIsFloatType(number))
        return object.doubleValue;
    return strchr("LQ", *object.objCType) ? (long double)object.unsignedLongLongValue
                                          : object.longLongValue;
}

Boolean CFNumberGetValue(CFNumberRef number, CFNumberType type, void *value)
{
    long double exact = exact_value(number);
    SInt64 integer = !CFNumberIsFloatType(number) ? [(NSNumber *)number longLongValue]
                     : isnan(exact)               ? 0
                                    : (SInt64)fminl(fmaxl(exact, INT64_MIN), INT64_MAX);
    bool wants_float = fixed_width(type) >= kCFNumberFloat32Type;
#define GET(width, word) \
    if (fixed_width(type) == kCFNumber##width##Type) { \
        width converted = wants_float ? (width)exact : (width)integer; \
        memcpy(value, &converted, sizeof converted); \
        return converted == exact || (wants_float && isnan(exact)); \
    }
    FOR_EACH_WIDTH(GET)
    return false;
}

CFComparisonResult CFNumberCompare(CFNumberRef left, CFNumberRef right, void *context)
{
    long double a = exact_value(left), b = exact_value(right);
    if (isnan(a) && isnan(b))
        return kCFCompareEqualTo;
    if (isnan(a) || isnan(b))
        return isnan(a) == !!signbit(isnan(a) ? b : a) ? kCFCompareGreaterThan : kCFCompareLessThan;
    return a == b ? !signbit(a) - !signbit(b) : (a > b) - (a < b);
}
