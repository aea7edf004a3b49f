// Random changes to each collection leave it as they leave a plain C array.
// FLAGS: -fobjc-arc -framework Foundation
// LEVELS: -O2

#import "parts/expect.h"
#import "random.h"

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
        [array sortUsingComparator:^(NSString *first, NSString *second) {
            return [first compare:second];
        }];
        for (unsigned i = 0; i < count; i++)
            CHECK(by_selector[i] == expected[i] && array[i] == expected[i]);
    }
}

int main(void)
{
    @autoreleasepool {
        lists([NSMutableArray array], false);
        lists([NSMutableOrderedSet orderedSet], true);
        tables();
        index_sets();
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
            return
                [NSString stringWithFormat:@"%@%u", @[ @"é", @"e\u0301", @"f", @"😀" ][number % 4],
                                           number / 8];
        });
    }
    CHECK_EQUAL(alive, 0);
}
