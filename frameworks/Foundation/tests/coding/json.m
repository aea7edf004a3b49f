// JSON is exact, has a Mac's spacing, and turns bad data into an error.
// FLAGS: -fobjc-arc -framework Foundation
// LEVELS: -O1

#import "../collections/parts/expect.h"
#import "random.h"

static id parse(NSData *data, NSJSONReadingOptions options)
{
    NSError *error = nil;
    id object = [NSJSONSerialization JSONObjectWithData:data options:options error:&error];
    CHECK(object ? !error : error.code == NSPropertyListReadCorruptError);
    return object;
}

static NSString *json(id object, NSJSONWritingOptions options)
{
    return text_of([NSJSONSerialization dataWithJSONObject:object options:options error:NULL]);
}

static void writing(void)
{
    CHECK_SAME(json(@[ @92555555555555555.5, @1e17, @-1.25e20, @1.5e300 ], 0),
               @"[92555555555555552,1e+17,-1.25e+20,1.5e+300]");
    NSDictionary *object =
        @{@"b" : @[ @1, @YES, [NSNull null] ],
          @"a10" : @{},
          @"a2" : @"é/\n\"\x01"};
    CHECK_SAME(json(object, NSJSONWritingSortedKeys),
               @"{\"a2\":\"é\\/\\n\\\"\\u0001\",\"a10\":{},\"b\":[1,true,null]}");
    CHECK_SAME(json(
                   @{@"a" : @[ @1, @[] ]}, NSJSONWritingPrettyPrinted),
               @"{\n  \"a\" : [\n    1,\n    [\n\n    ]\n  ]\n}");
    CHECK_SAME(json(@"a/b", NSJSONWritingFragmentsAllowed | NSJSONWritingWithoutEscapingSlashes),
               @"\"a/b\"");
    CHECK_SAME(json(
                   @[
                       @0.1, @2.0, @1e100, @1e17, @(LLONG_MIN), @(ULLONG_MAX), @((char)1),
                       [NSDecimalNumber decimalNumberWithString:@"1.000000000000000000001"]
                   ],
                   0),
               @"[0.1,2,1e+100,1e+17,-9223372036854775808,18446744073709551615,1,1."
               @"000000000000000000001]");
    NSMutableArray *cycle = [NSMutableArray array];
    [cycle addObject:@[ cycle ]];
    for (id invalid in @[ @"top", @[ @(NAN) ], @[ [NSDate date] ], @{@1 : @2}, cycle ]) {
        CHECK(![NSJSONSerialization isValidJSONObject:invalid]);
        CHECK_RAISES(NSInvalidArgumentException, json(invalid, 0));
    }
    [cycle removeAllObjects];
}

static void reading(void)
{
    NSArray<NSNumber *> *numbers = parse(
        bytes_of(@"[123456789012345679,18446744073709551615,true,123456789012345678901234]"), 0);
    CHECK(numbers[0].longLongValue == 123456789012345679 && *numbers[0].objCType == 'q');
    CHECK(numbers[1].unsignedLongLongValue == ULLONG_MAX && numbers[2] == (id) @YES);
    CHECK_SAME(numbers[3].stringValue, @"123456789012345678901234");

    NSString *text = @"{\"k\":\r\n[\"é\\ud83d\\ude00\"]}";
    NSStringEncoding encodings[] = {
        NSUTF8StringEncoding, NSUTF16BigEndianStringEncoding, NSUTF16LittleEndianStringEncoding,
        NSUTF32BigEndianStringEncoding, NSUTF32LittleEndianStringEncoding};
    for (int i = 0; i < 5; i++) {
        NSData *plain = [text dataUsingEncoding:encodings[i]];
        NSMutableData *marked =
            [NSMutableData dataWithBytes:(const char *[]){"\xEF\xBB\xBF", "\xFE\xFF", "\xFF\xFE",
                                                          "\0\0\xFE\xFF", "\xFF\xFE\0"}[i]
                                  length:"\3\2\2\4\4"[i]];
        [marked appendData:plain];
        CHECK_SAME(parse(plain, 0), @{@"k" : @[ @"é😀" ]});
        CHECK_SAME(parse(marked, 0), parse(plain, 0));
    }

    NSMutableDictionary *changeable =
        parse(bytes_of(text), NSJSONReadingMutableContainers | NSJSONReadingMutableLeaves);
    [changeable[@"k"][0] setString:@"x"];
    changeable[@"n"] = parse(bytes_of(@" 5"), NSJSONReadingFragmentsAllowed);
    CHECK_SAME(changeable, @{@"k" : @[ @"x" ], @"n" : @5});
    for (NSDictionary *twice in parse(
             bytes_of(@"[{\"a\":1,\"a\":2},{\"a\":1,\"a\":2},{\"a\":1,\"a\":2}]"), 0))
        CHECK_SAME(twice, @{@"a" : @1});

    NSString *deep = [[@"" stringByPaddingToLength:100000 withString:@"["
                                   startingAtIndex:0] stringByPaddingToLength:200000
                                                                   withString:@"]"
                                                              startingAtIndex:0];
    for (NSString *bad in
         @[ @"", @"5", @"[1", @"[1]x", @"[01]", @"[1e999]", @"[\"\\ud83d\"]", @"{1:2}", deep ])
        CHECK(!parse(bytes_of(bad), 0));
    CHECK(!parse([NSData dataWithBytes:"[\"\xE9\"]" length:5], 0));
    NSError *error;
    [NSJSONSerialization JSONObjectWithData:bytes_of(@"[1,\r\n 2,\r\n x]") options:0 error:&error];
    CHECK([error.userInfo[@"NSDebugDescription"] hasSuffix:@"line 3, column 1."]);
}

static uint64_t seed = 1;

static NSString *random_text(unsigned length)
{
    NSMutableString *text = [NSMutableString string];
    while (length--)
        [text appendString:random_below(&seed, 8) ? @"a" : @[
            @"\"", @"\\", @"/", @"\x1f", @"é", @"😀", @"b"
        ][random_below(&seed, 7)]];
    return text;
}

static id random_value(int depth)
{
    uint64_t bits = (uint64_t)random_below(&seed, -1U) << 32 | random_below(&seed, -1U);
    double real;
    memcpy(&real, &bits, sizeof real);
    NSMutableDictionary *dictionary = [NSMutableDictionary dictionary];
    switch (random_below(&seed, depth ? 6 : 3)) {
    case 0:
        return @((int64_t)bits >> bits % 64);
    case 1:
        return isfinite(real) ? @(real) : @0.5;
    case 2:
        return random_text(bits % 30);
    default:
        for (unsigned i = bits % 12; i > 0; i--)
            dictionary[random_text(i % 4 * 3)] = random_value(depth - 1);
        return bits & 64 ? dictionary : dictionary.allValues;
    }
}

static void round_trips(void)
{
    for (int round = 0; round < 100; round++) {
        id part = random_value(3);
        NSArray *document = @[ part, random_value(3), part, part ];
        NSOutputStream *output = [NSOutputStream outputStreamToMemory];
        [output open];
        CHECK([NSJSONSerialization writeJSONObject:document
                                          toStream:output
                                           options:round % 4
                                             error:NULL] > 0);
        NSInputStream *input = [NSInputStream
            inputStreamWithData:[output propertyForKey:NSStreamDataWrittenToMemoryStreamKey]];
        [input open];
        NSArray *read = [NSJSONSerialization JSONObjectWithStream:input
                                                          options:round % 3
                                                            error:NULL];
        CHECK_SAME(read, document);
        CHECK_SAME(document, parse(bytes_of(json(read, 0)), 0));
    }
}

int main(void)
{
    @autoreleasepool {
        writing();
        reading();
        round_trips();
    }
}
