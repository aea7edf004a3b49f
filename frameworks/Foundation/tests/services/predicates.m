// The language of predicates and expressions.
// FLAGS: -fobjc-arc -framework Foundation
// LEVELS: -O1

#import "parts/check_objects.h"

static NSDictionary *game;

static NSPredicate *parsed(NSString *format)
{
    return [NSPredicate predicateWithFormat:format argumentArray:nil];
}

// The answer also holds once the predicate has been printed and read, and once it has been
// archived.
static void check_all(BOOL expected, NSArray<NSString *> *formats)
{
    for (NSString *format in formats) {
        NSPredicate *predicate = parsed(format);
        CHECK_OBJECT(through_archive(predicate), predicate);
        for (NSPredicate *form in
             @[ predicate, parsed(predicate.predicateFormat), through_archive(predicate) ])
            CHECK_OBJECT([form evaluateWithObject:game substitutionVariables:@{
                             @"top" : @9
                         }] == expected
                             ? format
                             : nil,
                         format);
    }
}

static void check_language(void)
{
    check_all(YES, @[
        @"scores[FIRST] == 7 AND scores[LAST] = $top && scores[SIZE] == 3 and scores[1] == 8",
        @"'red' IN {'red', 'blue'}",
        @"name BEGINSWITH[cd] 'ZO' OR FALSEPREDICATE",
        @"name ==[cd] 'zoe'",
        @"name LIKE[d] 'Z?e*'",
        @"name MATCHES '\\\\w+'",
        @"ANY scores > 8",
        @"ALL scores BETWEEN {7, 9}",
        @"NONE scores < 7",
        @"scores CONTAINS 8",
        @"scores.@count == 3",
        @"missing == nil AND missing != 1 AND NOT missing < 1",
        @"(1 + 2) * 3 == 9 AND 7 / 2 == 3 AND 7 / 2.5 > 2.7 AND -2 ** 2 == 4",
        @"((sum(scores) - 4)) == 20 AND average:(scores) == 8 AND modulus:by:(7, 4) == 3",
        @"0x10 & 0b11000 == 16",
        @"SUBQUERY(players, $p, $p.age > 30 AND name != nil).@count == 1",
        @"TERNARY(1 > 2, 'a', 'b') == 'b'",
        @"FUNCTION(name, 'stringByAppendingString:', '!') ENDSWITH '!'",
        @"count({1, 2} UNION {2, 3}) == 3",
        @"CAST(5, 'NSDate') > CAST(4, 'NSDate')",
        @"SELF.name == SELF['name']",
        @"'a\\'\"' CONTAINS '\"'"
    ]);
    check_all(NO, @[
        @"name == 'zoë'", @"name LIKE 'Z'", @"name MATCHES 'Z'", @"name LIKE '.*'",
        @"ANY missing == 1", @"missing BEGINSWITH 'a'", @"!(1 < 2)"
    ]);
    for (NSString *format in @[
             @"", @"name", @"1 ==", @"a == 'b", @"(a == 1", @"a == 1 b", @"1 + (a == 1) == 2",
             @"ANY a", @"a == %@", @"nonsense(1) == 1",
             [@"" stringByPaddingToLength:100000 withString:@"(" startingAtIndex:0]
         ])
        CHECK_RAISES(NSInvalidArgumentException, parsed(format));
}

static void check_formats(void)
{
    NSPredicate *predicate =
        [NSPredicate predicateWithFormat:
                         @"%K =[c] %@ && (n>%d || !(x < %.1f)) and s in %@ and t = '%@' and u = %@",
                         @"a.b", @"q", 3, 1.5, @[ @1, @"z" ], nil];
    CHECK_OBJECT(predicate.predicateFormat, @"a.b ==[c] \"q\" AND (n > 3 OR (NOT x < 1.5)) AND s "
                                            @"IN {1, \"z\"} AND t == \"%@\" AND u == nil");
    CHECK_OBJECT([parsed(@"a == $b") predicateWithSubstitutionVariables:@{
                     @"b" : @2
                 }],
                 parsed(@"a == 2"));
    CHECK_OBJECT(([[NSExpression expressionWithFormat:@"%ld * 2 + 1", 1L << 40]
                     expressionValueWithObject:nil
                                       context:nil]),
                 @((1L << 41) + 1));
}

__attribute__((noinline)) static NSPredicate *above(int limit)
{
    return [NSPredicate predicateWithBlock:^BOOL(NSNumber *number, NSDictionary *bindings) {
        return number.intValue > limit;
    }];
}

// Random text either parses or raises.
static void check_random_formats(void)
{
    NSArray *pieces = [@"( ) { } [ ] , . a 1 - ' \\ % $ @ == < AND NOT ANY IN SIZE sum: * é"
        componentsSeparatedByString:@" "];
    unsigned seed = 5;
    for (int i = 0; i < 5000; i++)
        @autoreleasepool {
            NSMutableString *format = [NSMutableString string];
            for (int count = rand_r(&seed) % 8; count--;)
                [format
                    appendFormat:@"%@%s", pieces[rand_r(&seed) % pieces.count], i % 2 ? " " : ""];
            @try {
                CHECK(parsed(format).predicateFormat.length);
            } @catch (NSException *exception) {
                CHECK_OBJECT(exception.name, NSInvalidArgumentException);
            }
        }
}

int main(void)
{
    @autoreleasepool {
        game = @{
            @"name" : @"Zoë",
            @"scores" : @[ @7, @8, @9 ],
            @"players" : @[ @{@"age" : @20},
                            @{@"age" : @40} ]
        };
        check_language();
        check_formats();
        check_random_formats();
        NSPredicate *seven = above(7), *eight = above(8);
        CHECK_OBJECT([game[@"scores"] filteredArrayUsingPredicate:seven], @[ @8, @9 ]);
        CHECK_OBJECT([[NSSet setWithArray:game[@"scores"]] filteredSetUsingPredicate:eight],
                     [NSSet setWithObject:@9]);
    }
}
