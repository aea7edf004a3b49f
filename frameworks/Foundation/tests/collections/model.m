// Random changes to each collection leave it as they leave a plain C array.
// FLAGS: -fobjc-arc -framework Foundation
// LEVELS: -O2

#import "parts/expect.h"
#import "random.h"
#import <objc/runtime.h>

enum { RANGE = 300, STEPS = 20000 };

static uint64_t seed = 1;
static long alive;

static unsigned below(size_t limit) { return random_below(&seed, (unsigned)limit); }

// Its hash is poor, and it knows how many of it there are.
@interface Item : NSObject <NSCopying>
@property unsigned intValue;
@end

@implementation Item
- (id)copyWithZone:(NSZone *)zone
{
    return self;
}
- (NSUInteger)hash
{
    return _intValue / 16;
}
- (BOOL)isEqual:(Item *)other
{
    return [other isKindOfClass:[Item class]] && other.intValue == _intValue;
}
- (void)dealloc
{
    alive--;
}
@end

// Equal objects for equal numbers, in changing forms.
static id object_for(unsigned number)
{
    if (number % 4 == 0)
        return below(2) ? @(number) : @((double)number);
    if (number % 4 < 3) {
        NSString *text =
            [NSString stringWithFormat:number % 4 == 1 ? @"%u" : @"%u is a long kéy", number];
        return below(2) ? text : [text mutableCopy];
    }
    Item *item = [Item new];
    item.intValue = number;
    alive++;
    return item;
}

static void lists(id list, bool is_unique)
{
    unsigned model[RANGE], count = 0;
    for (int step = 0; step < STEPS; step++) {
        unsigned number = below(RANGE), index = below(3) ? below(count + 1) : below(2) * count,
                 found = 0;
        while (found < count && model[found] != number)
            found++;
        CHECK_EQUAL([list indexOfObject:object_for(number)], found < count ? found : NSNotFound);
        if (below(RANGE) > count && !(is_unique && found < count)) {
            [list insertObject:object_for(number) atIndex:index];
            memmove(model + index + 1, model + index, (count++ - index) * sizeof *model);
            model[index] = number;
        } else if (index < count && below(50)) {
            [list removeObjectAtIndex:index];
            memmove(model + index, model + index + 1, (--count - index) * sizeof *model);
        } else {
            NSMutableIndexSet *removed = [NSMutableIndexSet indexSet];
            unsigned kept = 0;
            for (unsigned i = 0; i < count; i++)
                if (below(3))
                    model[kept++] = model[i];
                else
                    [removed addIndex:i];
            [list removeObjectsAtIndexes:removed];
            count = kept;
        }
        CHECK_EQUAL([list count], count);
        if (step % 100 == 0)
            for (unsigned i = 0; i < count; i++)
                CHECK_EQUAL([[list copy][i] intValue], model[i]);
    }
}

static void tables(void)
{
    NSMutableDictionary *dictionary = [NSMutableDictionary dictionary];
    NSMutableSet *set = [NSMutableSet set];
    int model[RANGE] = {0}, count = 0;
    for (int step = 1; step < STEPS; step++) {
        unsigned number = below(step % 4000 < 500 ? 10 : RANGE);
        CHECK_EQUAL([dictionary[object_for(number)] intValue], model[number]);
        CHECK_EQUAL([set containsObject:object_for(number)], model[number] != 0);
        count -= model[number] != 0;
        model[number] = below(3) ? step : 0;
        count += model[number] != 0;
        dictionary[object_for(number)] = model[number] ? @(step) : nil;
        if (model[number])
            [set addObject:object_for(number)];
        else
            [set removeObject:object_for(number)];
        CHECK((int)dictionary.count == count && (int)set.count == count);
        if (step % 100 == 0) {
            CHECK_SAME([NSSet setWithArray:dictionary.allKeys], [set copy]);
            CHECK_SAME(dictionary, [dictionary copy]);
            dictionary = [[dictionary copy] mutableCopy];
        }
    }
}

static void index_sets(void)
{
    NSMutableIndexSet *set = [NSMutableIndexSet indexSet];
    uint64_t model = 0;
    for (int step = 0; step < STEPS; step++) {
        NSRange range = {below(56), below(8)};
        uint64_t lower = (1ULL << range.location) - 1, bits = ((1ULL << range.length) - 1)
                                                              << range.location;
        CHECK_EQUAL([set countOfIndexesInRange:range], __builtin_popcountll(model & bits));
        CHECK_EQUAL([set containsIndexesInRange:range], bits && (model & bits) == bits);
        CHECK_EQUAL([set indexLessThanIndex:range.location],
                    model & lower ? 63 - __builtin_clzll(model & lower) : NSNotFound);
        CHECK_EQUAL([set indexGreaterThanOrEqualToIndex:range.location],
                    model & ~lower ? __builtin_ctzll(model & ~lower) : NSNotFound);
        switch (below(5)) {
        case 0:
            [set removeIndexesInRange:range];
            model &= ~bits;
            break;
        case 1:
            [set shiftIndexesStartingAtIndex:range.location by:range.length];
            [set removeIndexesInRange:NSMakeRange(64, 64)];
            model = (model & lower) | (model & ~lower) << range.length;
            break;
        case 2:
            [set shiftIndexesStartingAtIndex:range.location by:-(NSInteger)range.length];
            model = (model & lower >> range.length) | (model & ~lower) >> range.length;
            break;
        default:
            [set addIndexesInRange:range];
            model |= bits;
        }
        __block uint64_t seen = 0, runs = 0;
        [set enumerateRangesUsingBlock:^(NSRange run, BOOL *stop) {
            runs++;
            while (run.length--)
                seen |= 1ULL << run.location++;
        }];
        CHECK(seen == model && (int)set.count == __builtin_popcountll(model));
        CHECK_EQUAL(runs, __builtin_popcountll(model & ~(model << 1)));
    }
}

// A sort by selector agrees with one by block, and both keep equal objects in their order.
static void sorts(id (^make)(unsigned))
{
    for (unsigned count = 0; count < RANGE; count += 1 + count / 8) {
        NSMutableArray *array = [NSMutableArray array];
        for (unsigned i = 0; i < count; i++)
            [array addObject:make(below(RANGE))];
        NSMutableArray *expected = [NSMutableArray array];
        for (NSString *object in array) {
            NSUInteger index = expected.count;
            while (index && [(NSString *)expected[index - 1] compare:object] > 0)
                index--;
            [expected insertObject:object atIndex:index];
        }
        NSArray *by_selector = [array sortedArrayUsingSelector:@selector(compare:)];
        NSArray *by_descriptor =
            [array sortedArrayUsingDescriptors:@[ [NSSortDescriptor sortDescriptorWithKey:@"self"
                                                                                ascending:YES] ]];
        [array sortUsingComparator:^(NSString *first, NSString *second) {
            return [first compare:second];
        }];
        for (unsigned i = 0; i < count; i++)
            CHECK(by_selector[i] == expected[i] && array[i] == expected[i] &&
                  by_descriptor[i] == expected[i]);
    }
}

static int calls;

// Runs the block while a method of the object's class is another.
static void with_method(id example, SEL selector, id replacement, void (^run)(void))
{
    Method method = class_getInstanceMethod(object_getClass(example), selector);
    IMP original = method_setImplementation(method, imp_implementationWithBlock(replacement));
    calls = 0;
    run();
    method_setImplementation(method, original);
}

// The collections send no message to these objects, but only until a method is replaced.
static void replaced_methods(id small, id large)
{
    NSArray *both = @[ small, large ];
    with_method(
        small, @selector(compare:),
        ^(id self, id other) {
            return self == small ? 1L : -1L;
        },
        ^{
            CHECK([both sortedArrayUsingSelector:@selector(compare:)][0] == large);
        });
    with_method(
        small, @selector(isEqual:),
        ^(id self, id other) {
            return YES;
        },
        ^{
            CHECK([@[ small ] containsObject:large]);
            with_method(
                small, @selector(hash),
                ^(id self) {
                    return 1UL;
                },
                ^{
                    CHECK_EQUAL([NSSet setWithArray:both].count, 1);
                });
        });
    with_method(
        small, @selector(copyWithZone:),
        ^(id self, NSZone *zone) {
            calls++;
            return @"copy";
        },
        ^{
            CHECK([@{small : @1}[@"copy"] isEqual:@1] && calls == 1);
        });
    CHECK([both sortedArrayUsingSelector:@selector(compare:)][0] == small);
    CHECK_EQUAL([NSSet setWithArray:both].count, 2);
}

// A map table is a dictionary, from which an entry also goes when its weak key dies.
static void weak_tables(void)
{
    NSMapTable *map = [NSMapTable weakToStrongObjectsMapTable];
    NSHashTable *set = [NSHashTable weakObjectsHashTable];
    NSMutableDictionary *owners = [NSMutableDictionary dictionary];
    for (int step = 0; step < STEPS; step++)
        @autoreleasepool {
            NSNumber *number = @(4 * below(RANGE) + 3);
            id probe = object_for(number.intValue);
            CHECK([set member:probe] == owners[number]);
            CHECK_SAME([map objectForKey:probe], owners[number] ? number : nil);
            if (!owners[number]) {
                [map setObject:number forKey:owners[number] = probe];
                [set addObject:probe];
            } else {
                if (below(2)) {
                    [map removeObjectForKey:probe];
                    [set removeObject:probe];
                }
                owners[number] = nil;
            }
            if (step % 100 == 0 && owners[number]) {
                CHECK(map.count == owners.count && set.count == owners.count);
                CHECK_SAME([set.copy setRepresentation], [NSSet setWithArray:owners.allValues]);
                CHECK_SAME([NSSet setWithArray:map.objectEnumerator.allObjects],
                           [NSSet setWithArray:owners.allKeys]);
            }
        }
}

// An attributed string has for each character what a plain array has, in the longest runs.
static void attributed_strings(void)
{
    NSMutableAttributedString *text = [NSMutableAttributedString new];
    NSMutableArray *model = [NSMutableArray array];
    for (int step = 0; step < STEPS / 10; step++) {
        NSRange range = {below(model.count + 1), 0};
        range.length = below(MIN(model.count - range.location, 4) + 1);
        NSNumber *value = @(below(3));
        NSUInteger length = range.length;
        switch (below(4)) {
        case 0:
            value =
                model.count
                    ? model[range.length || !range.location ? range.location : range.location - 1]
                    : @0;
            [text.mutableString
                replaceCharactersInRange:range
                              withString:[@"abcde" substringToIndex:length = below(5)]];
            break;
        case 1:
            [text
                replaceCharactersInRange:range
                    withAttributedString:[[NSAttributedString alloc]
                                             initWithString:[@"abcde"
                                                                substringToIndex:length = below(4)]
                                                 attributes:value.intValue ? @{@"k" : value}
                                                                           : nil]];
            break;
        default:
            if (value.intValue)
                [text addAttribute:@"k" value:value range:range];
            else
                [text removeAttribute:@"k" range:range];
        }
        [model removeObjectsInRange:range];
        while (length--)
            [model insertObject:value atIndex:range.location];
        CHECK_EQUAL(text.length, model.count);
        for (NSUInteger i = 0; i < model.count; i = NSMaxRange(range)) {
            value = [text attribute:@"k" atIndex:i effectiveRange:&range] ?: @0;
            CHECK(range.location == i && (!i || ![model[i - 1] isEqual:value]));
            for (id each in [model subarrayWithRange:range])
                CHECK_SAME(each, value);
        }
    }
    CHECK_SAME([NSKeyedUnarchiver
                   unarchiveObjectWithData:[NSKeyedArchiver archivedDataWithRootObject:text]],
               text);
    CHECK_SAME(
        [NSUnarchiver unarchiveObjectWithData:[NSArchiver archivedDataWithRootObject:text.copy]],
        text);
    CHECK_RAISES(NSRangeException, [text attributesAtIndex:text.length effectiveRange:NULL]);
}

// A difference leads from one array to the other and back, and is as short as any.
static void differences(void)
{
    for (int round = 0; round < 500; round++) {
        NSMutableArray *before = [NSMutableArray array], *after = [NSMutableArray array];
        for (NSMutableArray *array in @[ before, after ])
            for (unsigned count = below(16); count--;)
                [array addObject:@(below(2 + round % 9))];
        unsigned common[17][17] = {{0}};
        for (NSUInteger i = 0; i < before.count; i++)
            for (NSUInteger k = 0; k < after.count; k++)
                common[i + 1][k + 1] = [before[i] isEqual:after[k]]
                                           ? common[i][k] + 1
                                           : MAX(common[i][k + 1], common[i + 1][k]);
        NSOrderedCollectionDifference *difference =
            [after differenceFromArray:before
                           withOptions:NSOrderedCollectionDifferenceCalculationInferMoves];
        CHECK_EQUAL(difference.insertions.count, after.count - common[before.count][after.count]);
        CHECK_EQUAL(difference.hasChanges, ![before isEqual:after]);
        CHECK_SAME([before arrayByApplyingDifference:difference], after);
        CHECK_SAME([after arrayByApplyingDifference:difference.inverseDifference], before);
        for (NSOrderedCollectionChange *change in difference.insertions)
            CHECK(change.associatedIndex == NSNotFound ||
                  [before[change.associatedIndex] isEqual:change.object]);
    }
    NSOrderedSet *first = [NSOrderedSet orderedSetWithArray:words(@"a b c d")],
                 *second = [NSOrderedSet orderedSetWithArray:words(@"b c d a")];
    NSOrderedCollectionDifference *move =
        [second differenceFromOrderedSet:first
                             withOptions:NSOrderedCollectionDifferenceCalculationInferMoves];
    CHECK([move.removals[0] associatedIndex] == 3 &&
          [[first orderedSetByApplyingDifference:move] isEqual:second]);
    CHECK(![@[] arrayByApplyingDifference:move]);
    CHECK_RAISES(NSInvalidArgumentException,
                 (void)[[NSOrderedCollectionDifference alloc] initWithChanges:move.removals]);
}

int main(void)
{
    @autoreleasepool {
        lists([NSMutableArray array], false);
        lists([NSMutableOrderedSet orderedSet], true);
        tables();
        index_sets();
        weak_tables();
        differences();
        attributed_strings();
        replaced_methods(@1, @2);
        replaced_methods(@"literal a", @"literal b");
        for (NSString *start in words(@"a a_long_one é"))
            replaced_methods([start stringByAppendingString:@"1"],
                             [start stringByAppendingString:@"2"]);
        sorts(^(unsigned number) {
            return @[ @0, @-0.0, @(INFINITY), @(-1e300), @0.1f, @0.1, @(1L << 53) ][number % 7];
        });
        sorts(^(unsigned number) {
            return @[ @(NAN), @(LONG_MIN), @(ULONG_MAX), @((1L << 53) + 1), @0x1p53,
                      @YES ][number % (2 + number / 80)];
        });
        // Zeros, and more in common than keys are good for.
        sorts(^(unsigned number) {
            NSString *zeros = [NSString stringWithCharacters:(unichar[20]){0} length:number % 20];
            return [[@"" stringByPaddingToLength:number % 97 ? 0 : 300
                                      withString:@"x"
                                 startingAtIndex:0] stringByAppendingString:zeros];
        });
        sorts(^(unsigned number) {
            return number % 2 ? @((int)number - 100) : @(((long)number - 100) * 1000000007);
        });
        sorts(^(unsigned number) {
            return number % 2 ? @(number / 8) : @(number / 8.0);
        });
        sorts(^(unsigned number) {
            return [NSString stringWithFormat:@"%s%u",
                                              (const char *[]){"", "a long beginning ", "a long b",
                                                               "a"}[number % 4],
                                              number / 8];
        });
        sorts(^(unsigned number) {
            return [NSString
                stringWithFormat:@"%@%u",
                                 @[ @"é", @"e\u0301", @"f", @"😀", @"\uffe0", @"" ][number % 6],
                                 number / 8];
        });
    }
    CHECK_EQUAL(alive, 0);
}
