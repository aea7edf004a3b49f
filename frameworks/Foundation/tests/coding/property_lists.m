// Property lists in each format, as files, and damaged.
// FLAGS: -fobjc-arc -framework Foundation
// LEVELS: -O1

#import "../collections/parts/expect.h"

static NSString *problem;

static id parse(NSData *data, NSPropertyListReadOptions options)
{
    NSError *error = nil;
    id list = [NSPropertyListSerialization propertyListWithData:data
                                                        options:options
                                                         format:NULL
                                                          error:&error];
    CHECK(list ? !error : error.code == NSPropertyListReadCorruptError);
    problem = error.userInfo[@"NSDebugDescription"];
    return list;
}

static NSData *written(id list, NSPropertyListFormat format)
{
    return [NSPropertyListSerialization dataWithPropertyList:list
                                                      format:format
                                                     options:0
                                                       error:NULL];
}

static NSString *repeated(NSString *text, NSUInteger times)
{
    return [@"" stringByPaddingToLength:times * text.length withString:text startingAtIndex:0];
}

static void formats(NSPropertyListFormat format)
{
    NSArray *shared = @[ @"twice" ];
    NSDictionary *list = @{
        @"strings" :
            @[ @"", @"Köln <&> \"😀\" \\U0001 ]]>", @" a\r\n\tb ", @"// x", repeated(@"long", 70) ],
        @"numbers" :
            @[ @0, @-1, @256, @(LLONG_MIN), @(ULLONG_MAX), @0.1, @1e300, @(-INFINITY), @YES ],
        @"date" : [NSDate dateWithTimeIntervalSince1970:-86400],
        @"data" : bytes_of(repeated(@"bytes", 30)),
        @"nested" : @[ @{}, @[], shared, shared ],
    };
    NSData *data = written(list, format);
    NSPropertyListFormat found;
    CHECK_SAME([NSPropertyListSerialization propertyListWithData:data
                                                         options:0
                                                          format:&found
                                                           error:NULL],
               list);
    CHECK_EQUAL(found, format);
    NSMutableDictionary *changeable = parse(data, NSPropertyListMutableContainersAndLeaves);
    CHECK([changeable[@"numbers"] lastObject] == (id) @YES);
    [changeable[@"nested"][2][0] setString:@"once"];
    [changeable[@"nested"][2] addObject:@1];
    CHECK_SAME(changeable[@"nested"][3], shared);

    CHECK([data writeToFile:@"list.plist" atomically:NO]);
    CHECK_SAME([NSDictionary dictionaryWithContentsOfFile:@"list.plist"], list);
    [[NSDictionary dictionaryWithContentsOfFile:@"list.plist"][@"nested"] addObject:@1];
    CHECK(![NSArray arrayWithContentsOfFile:@"list.plist"]);
    for (id invalid in @[ @[ [NSNull null] ], @{@1 : @2} ])
        CHECK(!written(invalid, format) && ![NSPropertyListSerialization propertyList:invalid
                                                                     isValidForFormat:format]);

    for (NSUInteger i = 0; i + 1 < data.length; i++) {
        CHECK(![parse([data subdataWithRange:NSMakeRange(0, i)], 0) isEqual:list]);
        NSMutableData *damaged = [data mutableCopy];
        ((uint8_t *)damaged.mutableBytes)[i] ^= 1 << i % 8;
        parse(damaged, i % 3);
    }
}

static void xml(void)
{
    CHECK([text_of(written(
        @{@"b" : @[ @1, @[] ],
          @"a" : bytes_of(@"x")},
        NSPropertyListXMLFormat_v1_0))
        hasSuffix:@"<plist "
                  @"version=\"1.0\">\n<dict>\n\t<key>a</key>\n\t<data>\n\teA==\n\t</"
                  @"data>\n\t<key>b</key>\n\t<array>\n\t\t<integer>1</integer>\n\t\t<array/>\n\t</"
                  @"array>\n</dict>\n</plist>\n"]);
    NSString *text = @"<?xml version='1.0' encoding='ISO-8859-1'?>\r\n<!-- note "
                     @"--><plist><array><string>é<![CDATA[<a>]]>&#x1F600;</string><integer> 0x10 "
                     @"</integer><true></true><string/></array></plist>";
    for (NSNumber *encoding in @[ @(NSISOLatin1StringEncoding), @(NSUTF16StringEncoding) ])
        CHECK_SAME(parse([text dataUsingEncoding:encoding.unsignedLongValue], 0),
                   @[ @"é<a>😀", @16, @YES, @"" ]);
    CHECK(!parse(bytes_of(@"<plist>\n<dict>\n<key>a</key>\n</dict></plist>"), 0));
    CHECK_SAME(problem, @"Value missing for key inside <dict> on line 4");
    CHECK(!parse(bytes_of(repeated(@"<array>", 100000)), 0));
}

static void openstep(void)
{
    NSString *project =
        @"// !$*UTF8*$!\r\n{\r\n\tobjects = {\r\n/* Begin */\r\n\t\t0A1B /* é.m */ = {path = "
        @"src/a.m; tree = \"<group>\"; files = (\r\n\t\t\t$x /* in */,\r\n\t\t); };\r\n\t};\r\n\td "
        @"= <0a 0B>; s = 'a\\n\\U00e9\\101';\r\n}\r\n";
    NSDictionary *expected = @{
        @"objects" :
            @{@"0A1B" : @{@"path" : @"src/a.m", @"tree" : @"<group>", @"files" : @[ @"$x" ]}},
        @"d" : bytes_of(@"\n\v"),
        @"s" : @"a\néA"
    };
    CHECK_SAME(parse(bytes_of(project), 0), expected);
    CHECK_SAME(parse(written(expected, NSPropertyListOpenStepFormat), 0), expected);
    CHECK_SAME(parse([@"/* c */ \"a\" = \"é\"; b;" dataUsingEncoding:NSUTF16StringEncoding], 0),
               @{@"a" : @"é", @"b" : @"b"});
    CHECK(!parse(bytes_of(@"{\r\na = b;\r\nc = d\r\ne = f; }"), 0));
    CHECK_SAME(problem, @"Missing ';' on line 3");
    CHECK(!parse([@"{a = \"é\";}" dataUsingEncoding:NSISOLatin1StringEncoding], 0) &&
          [problem containsString:@"not UTF-8"]);
    CHECK(!parse(bytes_of(repeated(@"(", 100000)), 0));
}

// Shared parts that would be 2^60 objects if each use were read or written.
static void bomb(void)
{
    NSArray *list = @[];
    for (int i = 0; i < 60; i++)
        list = @[ list, list ];
    NSData *data = written(list, NSPropertyListBinaryFormat_v1_0);
    CHECK_EQUAL([parse(data, 0) count], 2);
    CHECK(!parse(data, NSPropertyListMutableContainers));
}

// A keyed archive's reference has a type of its own, which XML spells as a dictionary.
static void references(void)
{
    NSDictionary *spelling = @{@"CF$UID" : @300};
    CHECK_SAME(parse(written(spelling, NSPropertyListBinaryFormat_v1_0), 0), spelling);
    id reference = parse(written(spelling, NSPropertyListXMLFormat_v1_0), 0);
    CHECK(reference && ![reference isKindOfClass:[NSDictionary class]]);
    CHECK_SAME(parse(written(reference, NSPropertyListBinaryFormat_v1_0), 0), reference);
    CHECK_SAME(written(reference, NSPropertyListXMLFormat_v1_0),
               written(spelling, NSPropertyListXMLFormat_v1_0));

    NSMutableData *null = [written(@YES, NSPropertyListBinaryFormat_v1_0) mutableCopy];
    [null resetBytesInRange:NSMakeRange(8, 1)];
    CHECK_SAME(parse(null, 0), [NSNull null]);
}

int main(void)
{
    @autoreleasepool {
        formats(NSPropertyListXMLFormat_v1_0);
        formats(NSPropertyListBinaryFormat_v1_0);
        formats(NSPropertyListGNUstepFormat);
        xml();
        openstep();
        bomb();
        references();
        NSURL *url = [NSURL fileURLWithPath:@"array.plist"];
        CHECK([@[ @"é" ] writeToURL:url error:NULL]);
        CHECK_SAME([NSMutableArray arrayWithContentsOfURL:url error:NULL], @[ @"é" ]);
    }
}
