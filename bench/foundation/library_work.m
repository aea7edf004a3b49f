// What model mappers, matchers, mocks, loggers and date libraries ask of Foundation besides.

#import "measure.h"

static void measure_text(void)
{
    NSArray *words = make_words();
    NSArray *names = make_items(^id(int i) {
        return [NSString stringWithFormat:@"  Zoë Müller, née Kühn, %d\n", i];
    });
    NSString *line = [words componentsJoinedByString:@","];
    measure("string_characters", ^{
        unsigned seen = 0;
        for (NSUInteger i = 0; i < ITEMS; i++)
            seen |= [line characterAtIndex:i];
        CHECK(seen == 0x7f);
    });
    measure("string_join", ^{
        CHECK([words componentsJoinedByString:@","].length == line.length);
    });
    measure("string_setter_name", ^{
        for (NSString *word in words) {
            NSString *first = [[word substringToIndex:1] uppercaseString];
            CHECK([first stringByAppendingString:[word substringFromIndex:1]].length ==
                  word.length);
        }
    });
    measure("string_compare_any_case", ^{
        int found = 0;
        for (NSString *word in words)
            found += [word caseInsensitiveCompare:@"Customer_Record_500"] == NSOrderedSame;
        CHECK(found == 1);
    });
    measure("string_find_in_unicode", ^{
        for (NSString *name in names)
            CHECK([name rangeOfString:@"Kühn"].location == 18);
    });
    measure("string_sort_unicode", ^{
        CHECK([[names sortedArrayUsingSelector:@selector(compare:)][0] hasSuffix:@" 0\n"]);
    });
    measure("string_trim", ^{
        for (NSString *name in names) {
            NSCharacterSet *spaces = [NSCharacterSet whitespaceAndNewlineCharacterSet];
            CHECK([name stringByTrimmingCharactersInSet:spaces].length == name.length - 3);
        }
    });
    measure("string_to_number_and_back", ^{
        for (long i = 0; i < ITEMS; i++)
            CHECK([[@(i * 1001) stringValue] doubleValue] == i * 1001);
    });
    measure("string_format_real", ^{
        for (int i = 0; i < ITEMS; i++)
            CHECK(([[NSString stringWithFormat:@"%02x %.2f", i % 256, i + 0.25] hasSuffix:@".25"]));
    });
    measure("string_path", ^{
        for (NSString *word in words)
            CHECK([[[@"/var/log" stringByAppendingPathComponent:word] lastPathComponent]
                isEqual:word]);
    });
    measure("scanner", ^{
        NSScanner *scanner = [NSScanner scannerWithString:line];
        int count = 0;
        for (NSString *word; [scanner scanUpToString:@"," intoString:&word]; count++)
            [scanner scanString:@"," intoString:NULL];
        CHECK(count == ITEMS);
    });
    NSRegularExpression *digits = [NSRegularExpression regularExpressionWithPattern:@"_([0-9]+)$"
                                                                            options:0
                                                                              error:NULL];
    measure("regular_expression", ^{
        int found = 0;
        for (NSString *word in words)
            found += [digits firstMatchInString:word options:0
                                          range:NSMakeRange(0, word.length)] != nil;
        CHECK(found == ITEMS / 2);
    });
}

static void measure_containers(void)
{
    NSArray *words = make_words();
    NSArray *records = make_items(^id(int i) {
        return @{@"id" : @(i), @"name" : words[i], @"tags" : @[ @"red", @"a longer tag" ]};
    });
    measure("dictionary_copy_and_compare", ^{
        for (NSDictionary *record in records)
            CHECK([[record mutableCopy] isEqual:record]);
    });
    measure("dictionary_description", ^{
        for (NSDictionary *record in records)
            CHECK([record.description hasSuffix:@"}"]);
    });
    measure("array_sort_descriptors", ^{
        NSArray *order = @[ [NSSortDescriptor sortDescriptorWithKey:@"id" ascending:NO] ];
        CHECK([[records sortedArrayUsingDescriptors:order][0][@"id"] intValue] == ITEMS - 1);
    });
    measure("array_filter_predicate", ^{
        NSPredicate *predicate = [NSPredicate predicateWithFormat:@"id < 10 OR name == 'none'"];
        CHECK([records filteredArrayUsingPredicate:predicate].count == 10);
    });
    measure("map_table_weak", ^{
        NSMapTable *table = [NSMapTable weakToStrongObjectsMapTable];
        for (NSDictionary *record in records)
            [table setObject:record forKey:record[@"name"]];
        for (NSString *word in words)
            CHECK([table objectForKey:word]);
    });
    for (NSString *name in @[ @"property_list_binary", @"property_list_xml" ])
        measure(name.UTF8String, ^{
            NSPropertyListFormat format = [name hasSuffix:@"xml"] ? NSPropertyListXMLFormat_v1_0
                                                                  : NSPropertyListBinaryFormat_v1_0;
            NSData *data = [NSPropertyListSerialization dataWithPropertyList:records
                                                                      format:format
                                                                     options:0
                                                                       error:NULL];
            NSArray *read = [NSPropertyListSerialization propertyListWithData:data
                                                                      options:0
                                                                       format:NULL
                                                                        error:NULL];
            CHECK([read.lastObject isEqual:records.lastObject]);
        });
    NSData *bytes = [NSMutableData dataWithLength:100];
    measure("data_base64", ^{
        for (int i = 0; i < ITEMS; i++) {
            NSString *text = [bytes base64EncodedStringWithOptions:0];
            CHECK([[[NSData alloc] initWithBase64EncodedString:text options:0] isEqual:bytes]);
        }
    });
}

static void measure_services(void)
{
    NSObject *object = [NSObject new];
    measure("class_from_string", ^{
        for (int i = 0; i < ITEMS; i++)
            CHECK(NSClassFromString(NSStringFromClass([object class])) == [object class]);
    });
    measure("invocation_by_hand", ^{
        for (int i = 0; i < ITEMS; i++) {
            NSInvocation *call = [NSInvocation
                invocationWithMethodSignature:[object methodSignatureForSelector:@selector(hash)]];
            call.selector = @selector(hash);
            [call invokeWithTarget:object];
            NSUInteger hash;
            [call getReturnValue:&hash];
            CHECK(hash == object.hash);
        }
    });
    NSCalendar *calendar =
        [[NSCalendar alloc] initWithCalendarIdentifier:NSCalendarIdentifierGregorian];
    NSDateFormatter *formatter = [NSDateFormatter new];
    formatter.timeZone = calendar.timeZone = [NSTimeZone timeZoneWithName:@"Europe/Berlin"];
    formatter.dateFormat = @"yyyy-MM-dd HH:mm:ss";
    NSArray *dates = make_items(^id(int i) {
        return [NSDate dateWithTimeIntervalSince1970:1.6e9 + 60 * i];
    });
    measure("date_components", ^{
        for (NSDate *date in dates)
            CHECK([calendar components:NSCalendarUnitYear | NSCalendarUnitDay fromDate:date].year ==
                  2020);
    });
    measure("date_format", ^{
        for (NSDate *date in dates)
            CHECK([[formatter stringFromDate:date] hasPrefix:@"2020-09-"]);
    });
}

static void measure_cases(void)
{
    measure_text();
    measure_containers();
    measure_services();
}
