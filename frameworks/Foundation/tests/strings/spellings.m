// However a string is kept, it has the same hash and order, and its fast paths give what a plain
// model of UTF-16 units does. A subclass that has only the primitives is one of those ways.
// FLAGS: -fobjc-arc -framework Foundation
// LEVELS: -O1
// RUN: OBJC_DISABLE_TAGGED_POINTERS=NO
// RUN: OBJC_DISABLE_TAGGED_POINTERS=YES

#import "parts/expect.h"
#include <math.h>

typedef struct {
    unichar units[100];
    NSUInteger length;
} model_t;

@interface Plain : NSString {
  @public
    model_t model;
}
@end

@implementation Plain
- (NSUInteger)length
{
    return model.length;
}
- (unichar)characterAtIndex:(NSUInteger)index
{
    return model.units[index];
}
@end

// None of these characters decomposes or is a mark, so the model need not know Unicode.
static model_t random_model(unsigned longest)
{
    static const unichar alphabet[] = {'a', 'b', ',', 0, 'a', 0xf8, 0x4e2d, 0xfffd, 0xd83d};
    model_t model = {.length = 0};
    unsigned letters = random_below(2) ? 4 : 9;
    for (unsigned length = random_below(longest + 1); model.length < length;)
        if ((model.units[model.length++] = alphabet[random_below(letters)]) == 0xd83d)
            model.units[model.length++] = 0xde00;
    return model;
}

static NSArray<NSString *> *spellings(model_t model)
{
    Plain *plain = [Plain new];
    plain->model = model;
    NSString *from_units = [NSString stringWithCharacters:model.units length:model.length];
    NSData *utf8 = [plain dataUsingEncoding:NSUTF8StringEncoding];
    NSMutableString *widened = [NSMutableString stringWithString:@"é"];
    [widened setString:from_units];
    return @[
        plain, from_units, [[NSString alloc] initWithData:utf8 encoding:NSUTF8StringEncoding],
        [plain mutableCopy], widened
    ];
}

static bool matches_at(model_t text, model_t part, NSUInteger index)
{
    return part.length && index <= text.length && part.length <= text.length - index &&
           !memcmp(text.units + index, part.units, part.length * sizeof(unichar));
}

static NSComparisonResult order_of(model_t a, model_t b)
{
    for (NSUInteger i = 0; i < a.length && i < b.length; i++)
        if (a.units[i] != b.units[i])
            return a.units[i] < b.units[i] ? NSOrderedAscending : NSOrderedDescending;
    return (a.length > b.length) - (a.length < b.length);
}

static void check_pair(model_t text, model_t part, NSString *a, NSString *b)
{
    NSUInteger first = NSNotFound, last = NSNotFound, count = 0;
    for (NSUInteger i = 0, free_from = 0; i < text.length; i++) {
        if (!matches_at(text, part, i))
            continue;
        first = MIN(first, i);
        last = i;
        if (i >= free_from) {
            count++;
            free_from = i + part.length;
        }
    }
    CHECK_EQUAL([a compare:b], order_of(text, part));
    CHECK_EQUAL([a compare:b options:NSLiteralSearch], order_of(text, part));
    CHECK_EQUAL([a isEqual:b], !order_of(text, part));
    CHECK_EQUAL([a hasPrefix:b], matches_at(text, part, 0));
    CHECK_EQUAL([a hasSuffix:b], matches_at(text, part, text.length - part.length));
    CHECK_EQUAL([a rangeOfString:b].location, first);
    CHECK_EQUAL([a rangeOfString:b options:NSLiteralSearch].location, first);
    CHECK_EQUAL([a rangeOfString:b options:NSBackwardsSearch].location, last);
    NSArray *parts = [a componentsSeparatedByString:b];
    CHECK_EQUAL(parts.count, count + 1);
    CHECK_SAME([parts componentsJoinedByString:b], a);
    CHECK_SAME([a stringByReplacingOccurrencesOfString:b withString:@"<>"],
               [parts componentsJoinedByString:@"<>"]);
    CHECK_SAME([[a stringByAppendingString:b] substringFromIndex:text.length], b);
}

static void check_alike(NSArray<NSString *> *strings, model_t model)
{
    for (NSString *string in strings) {
        CHECK_EQUAL(string.length, model.length);
        for (NSUInteger i = 0; i < model.length; i++)
            CHECK_EQUAL([string characterAtIndex:i], model.units[i]);
        CHECK_EQUAL(string.hash, strings[0].hash);
        CHECK_STRING(string.UTF8String, strings[0].UTF8String);
        for (NSString *other in strings)
            CHECK([string isEqualToString:other] && @{other : @1}[string]);
    }
}

static void check_edits(void)
{
    NSMutableString *string = [NSMutableString string];
    model_t model = {.length = 0};
    for (int step = 0; step < 500; step++) {
        model_t added = random_model(model.length < 80 ? 8 : 0);
        NSUInteger start = random_below(model.length + 1),
                   end = start + random_below(MIN(model.length - start, 6) + 1);
        [string replaceCharactersInRange:NSMakeRange(start, end - start)
                              withString:spellings(added)[random_below(5)]];
        memmove(model.units + start + added.length, model.units + end,
                (model.length - end) * sizeof(unichar));
        memcpy(model.units + start, added.units, added.length * sizeof(unichar));
        model.length += added.length - (end - start);
        NSString *expected = [NSString stringWithCharacters:model.units length:model.length];
        CHECK([string isEqual:expected] &&
              string.hash == expected.hash); // with halves of pairs, too
    }
    [string setString:@"ab"];
    for (int i = 0; i < 8; i++)
        [string insertString:string atIndex:1];
    CHECK(string.length == 512 && [string hasPrefix:@"aaaaaaaaab"]);
}

// Threads race to give these their UTF-16, and a literal its twin.
static void check_threads(void)
{
    NSArray<NSString *> *strings = @[
        [NSString stringWithUTF8String:"Köln am Rhein"], @"Köln",
        @"Köln, and a tail that makes it a long literal"
    ];
    dispatch_apply(8, dispatch_get_global_queue(0, 0), ^(size_t i) {
        for (NSString *string in strings)
            CHECK_EQUAL([string characterAtIndex:1], 0xf6);
    });
}

// -compare: looks only around the first difference, and a search passes over ASCII that cannot
// match. They agree with comparing whole decompositions, and with a search backwards.
static void check_marks(void)
{
    NSArray *pieces = @[
        @"a", @"K", @"e", @"é", @"\u0301", @"\u0323", @"\u212a", @"ệ", @"中", @"한", @"\u1112",
        @"😀", @"𝅗𝅥"
    ];
    NSString * (^random_text)(unsigned) = ^(unsigned longest) {
        NSString *text = @"";
        for (unsigned count = random_below(longest + 1); count--;)
            text = [text stringByAppendingString:pieces[random_below(pieces.count)]];
        return text;
    };
    for (unichar unit = 0x80; unit < 0x320; unit++) {
        NSString *letter = [NSString stringWithCharacters:&unit length:1];
        CHECK_EQUAL([letter compare:letter.decomposedStringWithCanonicalMapping], NSOrderedSame);
    }
    for (int round = 0; round < 3000; round++) {
        NSString *start = random_text(3), *part = random_text(2);
        NSString *a = [start stringByAppendingString:random_text(3)],
                 *b = [start stringByAppendingString:part];
        CHECK_EQUAL([a compare:b], [a.decomposedStringWithCanonicalMapping
                                       compare:b.decomposedStringWithCanonicalMapping
                                       options:NSLiteralSearch]);
        NSStringCompareOptions options = round % 2 ? NSCaseInsensitiveSearch : 0;
        NSRange first = [a rangeOfString:part options:options];
        NSRange last = [a rangeOfString:part options:options | NSBackwardsSearch];
        CHECK(!first.length == !last.length && first.location <= last.location);
    }
}

static void check_conversions(void)
{
    for (int round = 0; round < 20000; round++) {
        const char *flags = (const char *[]){"", "0", "-", "-0", "+"}[random_below(5)];
        char format[32], expected[128];
        long long integer = (long long)random_bits() >> random_below(64);
        // Few bits make ties common.
        double real = ldexp((double)integer, 4 - (int)random_below(round % 2 ? 12 : 120));
        snprintf(format, sizeof format, "%%%s*ll%c %%%s*.*f", flags, "duxXo"[random_below(5)],
                 flags);
        int width = random_below(14), places = (int)random_below(22) - 1;
        snprintf(expected, sizeof expected, format, width, integer, width, places, real);
        CHECK_FORMAT(@(expected), @(format), width, integer, width, places, real);
    }
}

int main(void)
{
    @autoreleasepool {
        check_threads();
        for (NSString *literal in @[
                 @"", @"short", @"eight ch", @"Grüße 😀",
                 @"a literal in ASCII that is too long to be checked each time"
             ]) {
            model_t model = {.length = literal.length};
            [literal getCharacters:model.units];
            check_alike([spellings(model) arrayByAddingObject:literal], model);
        }
        for (int round = 0; round < 400; round++) {
            model_t text = random_model(round % 2 ? 9 : 60), part = random_model(round % 3 ? 2 : 9);
            check_alike(spellings(text), text);
            for (NSString *a in spellings(text))
                for (NSString *b in spellings(part))
                    check_pair(text, part, a, b);
        }
        check_edits();
        check_marks();
        check_conversions();
    }
}
