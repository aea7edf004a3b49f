// The shortest difference of two lists, by Myers's method: search from both ends until the paths
// meet, and go on with the two halves. The time is the length times the number of changes.

#import "collections.h"
#import <Foundation/NSMapTable.h>
#import <Foundation/NSOrderedCollectionDifference.h>

typedef BOOL (^test_t)(id, id);
typedef NSOrderedCollectionDifferenceCalculationOptions options_t;

// Of the old list, and of the new.
typedef struct {
    long before, after;
} place_t;

typedef struct {
    const id *before, *after;
    test_t test;
    bool *is_removed, *is_inserted;
    long *reach[2]; // for each direction and diagonal: how far into the old list a path has come
} search_t;

// A place in the middle of a shortest path. Neither part is empty, and their ends differ.
static place_t find_middle(const search_t *search, place_t start, place_t end)
{
    long old_count = end.before - start.before, new_count = end.after - start.after;
    long skew = old_count - new_count;
    for (long changes = 0;; changes++) {
        for (int is_backwards = 0; is_backwards < 2; is_backwards++) {
            long *reach = search->reach[is_backwards], *opposite = search->reach[!is_backwards];
            // Only the diagonals that so many changes can reach within the two lists.
            long first = -changes + 2 * MAX(0, changes - new_count),
                 last = changes - 2 * MAX(0, changes - old_count);
            for (long diagonal = first; diagonal <= last; diagonal += 2) {
                bool inserts = diagonal == -changes ||
                               (diagonal != changes && reach[diagonal - 1] < reach[diagonal + 1]);
                long x = !changes ? 0 : inserts ? reach[diagonal + 1] : reach[diagonal - 1] + 1;
                long y = x - diagonal;
                while (x < old_count && y < new_count &&
                       (is_backwards ? search->test(search->before[end.before - 1 - x],
                                                    search->after[end.after - 1 - y])
                                     : search->test(search->before[start.before + x],
                                                    search->after[start.after + y])))
                    x++, y++;
                reach[diagonal] = x;
                long facing = skew - diagonal, done = changes - !is_backwards;
                if ((skew & 1) != is_backwards && labs(facing) <= done &&
                    x + opposite[facing] >= old_count)
                    return is_backwards ? (place_t){end.before - x, end.after - y}
                                        : (place_t){start.before + x, start.after + y};
            }
        }
    }
}

static void mark_changes(const search_t *search, place_t start, place_t end)
{
    while (start.before < end.before && start.after < end.after &&
           search->test(search->before[start.before], search->after[start.after]))
        start.before++, start.after++;
    while (start.before < end.before && start.after < end.after &&
           search->test(search->before[end.before - 1], search->after[end.after - 1]))
        end.before--, end.after--;
    if (start.before == end.before || start.after == end.after) {
        memset(search->is_removed + start.before, true, end.before - start.before);
        memset(search->is_inserted + start.after, true, end.after - start.after);
        return;
    }
    place_t middle = find_middle(search, start, end);
    mark_changes(search, start, middle);
    mark_changes(search, middle, end);
}

// From each marked object to its index, or to NSNotFound if it is marked more than once.
static NSMapTable *sole_indexes(contents_t list, const bool *is_marked)
{
    NSMapTable *indexes = [NSMapTable strongToStrongObjectsMapTable];
    for (size_t i = 0; i < list.count; i++)
        if (is_marked[i])
            [indexes setObject:@([indexes objectForKey:list.values[i]] ? NSNotFound : i)
                        forKey:list.values[i]];
    return indexes;
}

static NSOrderedCollectionDifference *difference(NSArray *before, NSArray *after, options_t options,
                                                 NS_NOESCAPE test_t test)
{
    // By the type of change.
    contents_t lists[] = {array_contents(after), array_contents(before)};
    size_t total = lists[0].count + lists[1].count;
    bool *marks[] = {pooled_memory(lists[0].count), pooled_memory(lists[1].count)};
    long *reach = pooled_memory(2 * (2 * total + 3) * sizeof *reach);
    search_t search = {
        lists[1].values, lists[0].values, test,
        marks[1],        marks[0],        {reach + total + 1, reach + 3 * total + 4}};
    mark_changes(&search, (place_t){0, 0}, (place_t){lists[1].count, lists[0].count});

    NSMapTable *indexes[2] = {nil, nil};
    for (int type = 0; type < 2 && options & NSOrderedCollectionDifferenceCalculationInferMoves;
         type++)
        indexes[type] = sole_indexes(lists[type], marks[type]);
    NSMutableArray *changes = [NSMutableArray array];
    for (int type = 0; type < 2; type++) {
        bool omits = options & (type == NSCollectionChangeInsert
                                    ? NSOrderedCollectionDifferenceCalculationOmitInsertedObjects
                                    : NSOrderedCollectionDifferenceCalculationOmitRemovedObjects);
        for (size_t i = 0; i < lists[type].count; i++) {
            if (!marks[type][i])
                continue;
            id object = lists[type].values[i];
            NSNumber *other = [[indexes[type] objectForKey:object] isEqual:@(i)]
                                  ? [indexes[!type] objectForKey:object]
                                  : nil;
            [changes
                addObject:[NSOrderedCollectionChange
                              changeWithObject:omits ? nil : object
                                          type:type
                                         index:i
                               associatedIndex:other ? [other unsignedIntegerValue] : NSNotFound]];
        }
    }
    return [[[NSOrderedCollectionDifference alloc] initWithChanges:changes] autorelease];
}

@implementation NSArray (Differences)

- (NSOrderedCollectionDifference *)differenceFromArray:(NSArray *)other
{
    return [self differenceFromArray:other withOptions:0];
}

- (NSOrderedCollectionDifference *)differenceFromArray:(NSArray *)other
                                           withOptions:(options_t)options
{
    REQUIRE_KIND(other, NSArray);
    return difference(other, self, options, ^BOOL(id first, id second) {
        return value_equal(first, second);
    });
}

- (NSOrderedCollectionDifference *)differenceFromArray:(NSArray *)other
                                           withOptions:(options_t)options
                                  usingEquivalenceTest:(NS_NOESCAPE test_t)test
{
    REQUIRE_KIND(other, NSArray);
    REQUIRE(test && !(options & NSOrderedCollectionDifferenceCalculationInferMoves),
            @"there must be a test, and with one no moves can be inferred");
    return difference(other, self, options, test);
}

- (NSArray *)arrayByApplyingDifference:(NSOrderedCollectionDifference *)difference
{
    NSMutableArray *result = [NSMutableArray arrayWithArray:self];
    for (NSOrderedCollectionChange *change in difference) {
        bool inserts = change.changeType == NSCollectionChangeInsert;
        id object = change.object
                        ?: change.associatedIndex < [self count] ? self[change.associatedIndex]
                                                                 : nil;
        if (change.index >= [result count] + inserts || (inserts && !object))
            return nil;
        if (inserts)
            [result insertObject:object atIndex:change.index];
        else
            [result removeObjectAtIndex:change.index];
    }
    return [[result copy] autorelease];
}

@end

@implementation NSMutableArray (Differences)

- (void)applyDifference:(NSOrderedCollectionDifference *)difference
{
    NSArray *result = [self arrayByApplyingDifference:difference];
    REQUIRE(result, @"the difference does not fit this array");
    [self setArray:result];
}

@end

@implementation NSOrderedSet (Differences)

- (NSOrderedCollectionDifference *)differenceFromOrderedSet:(NSOrderedSet *)other
{
    return [[self array] differenceFromArray:[other array]];
}

- (NSOrderedCollectionDifference *)differenceFromOrderedSet:(NSOrderedSet *)other
                                                withOptions:(options_t)options
{
    return [[self array] differenceFromArray:[other array] withOptions:options];
}

- (NSOrderedCollectionDifference *)differenceFromOrderedSet:(NSOrderedSet *)other
                                                withOptions:(options_t)options
                                       usingEquivalenceTest:(NS_NOESCAPE test_t)test
{
    return [[self array] differenceFromArray:[other array]
                                 withOptions:options
                        usingEquivalenceTest:test];
}

- (NSOrderedSet *)orderedSetByApplyingDifference:(NSOrderedCollectionDifference *)difference
{
    NSArray *objects = [[self array] arrayByApplyingDifference:difference];
    NSOrderedSet *result = [NSOrderedSet orderedSetWithArray:objects];
    return objects && [result count] == [objects count] ? result : nil;
}

@end

@implementation NSMutableOrderedSet (Differences)

- (void)applyDifference:(NSOrderedCollectionDifference *)difference
{
    NSOrderedSet *result = [self orderedSetByApplyingDifference:difference];
    REQUIRE(result, @"the difference does not fit this ordered set");
    [self removeAllObjects];
    [self unionOrderedSet:result];
}

@end
