// Numbers, values, decimals and geometry, with tagged pointers and without.
// FLAGS: -fobjc-arc -framework Foundation
// LEVELS: -O1
// RUN: OBJC_DISABLE_TAGGED_POINTERS=NO
// RUN: OBJC_DISABLE_TAGGED_POINTERS=YES

#import "parts/expect.h"
#import <objc/runtime.h>

@interface Seven : NSNumber
@end

@implementation Seven
- (const char *)objCType
{
    return @encode(short);
}
- (void)getValue:(void *)bytes
{
    *(short *)bytes = 7;
}
@end

static void numbers(void)
{
    NSMutableString *types = [NSMutableString string];
    for (NSNumber *number in
         @[ @YES, @'a', @((unsigned char)200), @1, @1U, @1UL, @(ULLONG_MAX), @1.f, @1. ])
        [types appendFormat:@"%s", number.objCType];
    CHECK_SAME(types, @"ccsiqqQfd");
    CHECK([NSNumber numberWithBool:(BOOL)types.length] == (id) @YES && [@YES class] != [@1 class] &&
          [@YES isEqual:@1.0]);
    CHECK_SAME([(@[ @YES, @-5, @0.1, @0.1f, @1e20, @(ULLONG_MAX) ]) componentsJoinedByString:@" "],
               @"1 -5 0.1 0.1 1e+20 18446744073709551615");
    CHECK((@-1.9).intValue == -1 && (@300).charValue == 44 && (@1e30).longLongValue == LLONG_MAX &&
          (@0.5).boolValue);
    CHECK([@(LLONG_MAX) compare:@0x1p63] < 0 && [@-1 compare:@(ULLONG_MAX)] < 0 &&
          [@(NAN) isEqual:@(NAN)]);
    CHECK([[Seven new] isEqual:@7] && [@7.0 isEqual:[Seven new]] && [Seven new].hash == (@7).hash);
    CHECK_ARCHIVES((@[ @YES, @-1, @0.25, @(LLONG_MIN) ]));

    // Every width of integer and exponent of double, so both sides of each limit of the tags.
    for (int round = 0; round < 20000; round++) {
        long long integer = (long long)random_bits() >> round % 64;
        uint64_t bits = random_bits() >> round % 16 << round % 16;
        double real;
        memcpy(&real, &bits, sizeof real);
        if (round % 2)
            real = ldexp(frexp(real, &(int){0}), round / 2 % 80 - 40);
        CHECK_EQUAL(@(integer).longLongValue, integer);
        CHECK_EQUAL(@((unsigned long long)integer).unsignedLongLongValue, integer);
        CHECK(isnan(real) ||
              (@(real).doubleValue == real && @((float)real).floatValue == (float)real));
        bool is_exact = (long double)(double)integer == integer;
        CHECK_EQUAL([@(integer) isEqual:@((double)integer)], is_exact);
        CHECK(!is_exact || @(integer).hash == @((double)integer).hash);
        CHECK(isnan(real) || [@(integer) compare:@(real)] ==
                                 ((long double)integer > real) - ((long double)integer < real));
    }
}

@interface Box : NSObject
@property (readonly) NSRange range;
@end

@implementation Box
@end

static void values(void)
{
    NSRange range = {0, 0};
    NSRect rect = NSZeroRect;
    [[NSValue valueWithRange:NSMakeRange(20, 12)] getValue:&range];
    [@(NSMakeRect(1, 2, 3, 4)) getValue:&rect size:sizeof rect];
    CHECK(range.length == 12 && rect.size.height == 4);
    Box *box = [Box new];
    [box setValue:@(range) forKey:@"range"];
    CHECK_RANGE(box.range, 20, 12);
    CHECK_RAISES(NSInvalidArgumentException, [@(range) rectValue]);
    CHECK([NSValue valueWithNonretainedObject:box].pointerValue == (__bridge void *)box);
    CHECK_STRING(@encode(NSSize), "{CGSize=dd}");
    CHECK(class_getProperty([NSValue class], "objCType"));
    CHECK_SAME([NSValue valueWithBytes:&rect objCType:"{_NSRect={_NSPoint=dd}{_NSSize=dd}}"],
               @(rect));
    CHECK_SAME(@(rect).description, @"NSRect: {{1, 2}, {3, 4}}");
    struct other {
        short a[3];
        double b;
    } other;
    memset(&other, 0, sizeof other);
    other.a[2] = 5;
    other.b = 0.5;
    CHECK_ARCHIVES((@[
        @(range), @(rect), @(NSMakePoint(0.1, -2)), @(NSMakeSize(5, 6)),
        @(NSEdgeInsetsMake(1, 2, 3, 4)),
        [NSValue valueWithBytes:&other objCType:@encode(struct other)]
    ]));
}

static void geometry(void)
{
    CHECK_SAME(NSStringFromRange(NSMakeRange(NSNotFound, 2)), @"{9223372036854775807, 2}");
    CHECK_RANGE(NSRangeFromString(@"{location=3, length=4}"), 3, 4);
    CHECK_RANGE(NSIntersectionRange(NSMakeRange(1, 5), NSMakeRange(4, 5)), 4, 2);
    CHECK_RANGE(NSIntersectionRange(NSMakeRange(1, 3), NSMakeRange(4, 5)), 0, 0);
    NSRect rect = NSRectFromString(@"{x = 0.5; y = -1.5; width = 10; height = 4}"), slice, rest;
    CHECK_SAME(NSStringFromRect(NSIntegralRect(rect)), @"{{0, -2}, {11, 5}}");
    CHECK_SAME(NSStringFromRect(NSIntegralRectWithOptions(rect, NSAlignAllEdgesInward)),
               @"{{1, -1}, {9, 3}}");
    NSDivideRect(rect, &slice, &rest, 3, NSMaxXEdge);
    CHECK(NSEqualRects(slice, NSMakeRect(7.5, -1.5, 3, 4)) &&
          NSEqualRects(rest, NSMakeRect(0.5, -1.5, 7, 4)));
}

static NSDecimalNumber *decimal(NSString *text)
{
    return [NSDecimalNumber decimalNumberWithString:text];
}

static NSString *rounded(NSString *text, NSRoundingMode mode)
{
    NSDecimal number = decimal(text).decimalValue;
    NSDecimalRound(&number, &number, 1, mode);
    return NSDecimalString(&number, nil);
}

static void decimals(void)
{
    CHECK_EQUAL(decimal(@"9876543210").stringValue.longLongValue, 9876543210);
    CHECK_EQUAL(decimal(@"9223372036854775807").longLongValue, LLONG_MAX);
    CHECK_SAME([decimal(@"0.1") decimalNumberByAdding:decimal(@"2e-1")].stringValue, @"0.3");
    CHECK_SAME([decimal(@"-1") decimalNumberByDividingBy:decimal(@"3")].stringValue,
               @"-0.33333333333333333333333333333333333333");
    CHECK_SAME([decimal(@"1.5") decimalNumberByRaisingToPower:5].stringValue, @"7.59375");
    CHECK(decimal(@"x") == NSDecimalNumber.notANumber && [decimal(@"0.1") isEqual:@0.1] &&
          [@2 isEqual:decimal(@"2.0")]);
    CHECK(decimal(@"0.1").hash == (@0.1).hash &&
          decimal(@"9007199254740993").hash == (@9007199254740993).hash);
    CHECK_RAISES(NSDecimalNumberDivideByZeroException,
                 [decimal(@"1") decimalNumberByDividingBy:NSDecimalNumber.zero]);
    CHECK_RAISES(NSDecimalNumberOverflowException,
                 [NSDecimalNumber.maximumDecimalNumber decimalNumberByMultiplyingByPowerOf10:1]);
    CHECK_RAISES(NSDecimalNumberUnderflowException,
                 [decimal(@"1e-100") decimalNumberByMultiplyingBy:decimal(@"1e-100")]);
    CHECK([rounded(@"1.25", NSRoundPlain) isEqual:@"1.3"] &&
          [rounded(@"1.25", NSRoundBankers) isEqual:@"1.2"]);
    CHECK([rounded(@"-1.21", NSRoundDown) isEqual:@"-1.3"] &&
          [rounded(@"0.0001", NSRoundUp) isEqual:@"0.1"]);
    CHECK_ARCHIVES(decimal(@"-12345678901234567890.123"));

    NSDecimal small = decimal(@"-1200").decimalValue;
    CHECK(small._length == 1 && small._mantissa[0] == 12 && small._exponent == 2 &&
          small._isNegative);
    CHECK(((char *)&small)[2] &&
          !((char *)(NSDecimal[]){decimal(@"x").decimalValue})[2]); // Base 1.28's test for NaN
    NSDecimal most = decimal([@"" stringByPaddingToLength:38 withString:@"8" startingAtIndex:0])
                         .decimalValue,
              sums[2] = {most, small};
    CHECK_EQUAL(NSDecimalAdd(&sums[0], &most, &most, NSRoundPlain), NSCalculationNoError);
    CHECK_SAME(NSDecimalString(&sums[0], nil), @"177777777777777777777777777777777777776");
    CHECK_EQUAL(NSDecimalCompare(&sums[1], &small), NSOrderedSame);

    for (int round = 0; round < 2000; round++) {
        long long a = (long long)random_bits() >> (33 + round % 30),
                  b = (long long)random_bits() >> (33 + round % 23) | 1;
        NSDecimalNumber *x = decimal([NSString stringWithFormat:@"%llde-3", a]),
                        *y = decimal([NSString stringWithFormat:@"%llde2", b]);
        NSDecimalNumber *product = [x decimalNumberByMultiplyingBy:y];
        CHECK_EQUAL([product decimalNumberByMultiplyingByPowerOf10:1].longLongValue, a * b);
        CHECK_EQUAL([[x decimalNumberBySubtracting:y] decimalNumberByMultiplyingByPowerOf10:3]
                        .longLongValue,
                    a - b * 100000);
        CHECK_SAME([product decimalNumberByDividingBy:y], x);
    }
}

static void check_strangers(void)
{
    for (id stranger in @[ [NSDate date], [@"a" stringByAppendingString:@"b"], [NSObject new] ])
        CHECK_RAISES(NSInvalidArgumentException, [@1 compare:stranger]);
    NSValue *value = [NSValue value:&(int){42} withObjCType:@encode(int)];
    CHECK([value isEqual:@42] && ![value isEqual:@43] && ![value isEqual:@42.0]);
}

int main(void)
{
    @autoreleasepool {
        check_strangers();
        numbers();
        values();
        geometry();
        decimals();
    }
}
