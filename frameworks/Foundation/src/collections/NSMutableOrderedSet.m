// The abstract mutable ordered set. An object that is a member already is never put in again, so a
// change that would do that leaves it where it is.

#import "collections.h"
#import <Foundation/NSOrderedSet.h>
#import <Foundation/NSPredicate.h>
#import <Foundation/NSSortDescriptor.h>

@implementation NSMutableOrderedSet

+ (instancetype)orderedSetWithCapacity:(NSUInteger)capacity
{
    return [[[self alloc] initWithCapacity:capacity] autorelease];
}

// A subclass may have its own, and call this from there, or have only -init.
- (instancetype)initWithCapacity:(NSUInteger)capacity
{
    return object_overrides(self, _cmd, [NSMutableOrderedSet class]) ? [super init] : [self init];
}

- (instancetype)initWithObjects:(const id[])objects count:(NSUInteger)count
{
    self = [self initWithCapacity:count];
    [self addObjects:objects count:count];
    return self;
}

- (Class)classForCoder
{
    return [NSMutableOrderedSet class];
}

// MARK: Adding

- (void)insertObject:(id)object atIndex:(NSUInteger)index
{
    raise_only_for_subclasses(self, _cmd);
}

- (void)addObject:(id)object
{
    [self insertObject:object atIndex:[self count]];
}

- (void)addObjects:(const id[])objects count:(NSUInteger)count
{
    collection_require_objects(self, _cmd, objects, count);
    for (NSUInteger i = 0; i < count; i++)
        [self addObject:objects[i]];
}

- (void)addObjectsFromArray:(NSArray *)array
{
    REQUIRE_KIND(array, NSArray);
    for (id object in array)
        [self addObject:object];
}

- (void)insertObjects:(NSArray *)objects atIndexes:(NSIndexSet *)indexes
{
    REQUIRE([objects count] == [indexes count],
            @"count of array (%lu) differs from count of index set (%lu)", [objects count],
            [indexes count]);
    collection_require_indexes(self, _cmd, indexes, [self count] + [objects count]);
    NSEnumerator *added = [objects objectEnumerator];
    [indexes enumerateIndexesUsingBlock:^(NSUInteger i, BOOL *stop) {
        [self insertObject:[added nextObject] atIndex:MIN(i, [self count])];
    }];
}

- (void)unionOrderedSet:(NSOrderedSet *)other
{
    [self addObjectsFromArray:[other array]];
}

- (void)unionSet:(NSSet *)other
{
    [self addObjectsFromArray:[other allObjects]];
}

// MARK: Replacing and moving

- (void)replaceObjectAtIndex:(NSUInteger)index withObject:(id)object
{
    raise_only_for_subclasses(self, _cmd);
}

- (void)setObject:(id)object atIndex:(NSUInteger)index
{
    if (index == [self count])
        [self addObject:object];
    else
        [self replaceObjectAtIndex:index withObject:object];
}

- (void)setObject:(id)object atIndexedSubscript:(NSUInteger)index
{
    [self setObject:object atIndex:index];
}

- (void)replaceObjectsAtIndexes:(NSIndexSet *)indexes withObjects:(NSArray *)objects
{
    REQUIRE([objects count] == [indexes count],
            @"count of array (%lu) differs from count of index set (%lu)", [objects count],
            [indexes count]);
    SCOPED NSArray *added = [objects copy];
    [self removeObjectsAtIndexes:indexes];
    [self insertObjects:added atIndexes:indexes];
}

static void replace_range(NSMutableOrderedSet *self, NSRange range, NSArray *objects)
{
    [self removeObjectsInRange:range];
    NSUInteger after = [self count] - range.location;
    for (id object in objects)
        [self insertObject:object atIndex:[self count] - after];
}

- (void)replaceObjectsInRange:(NSRange)range withObjects:(const id[])objects count:(NSUInteger)count
{
    replace_range(self, range, [NSArray arrayWithObjects:objects count:count]);
}

- (void)exchangeObjectAtIndex:(NSUInteger)index withObjectAtIndex:(NSUInteger)other
{
    NSUInteger low = MIN(index, other), high = MAX(index, other);
    SCOPED id second = [[self objectAtIndex:high] retain];
    SCOPED id first = [[self objectAtIndex:low] retain];
    if (low == high)
        return;
    [self removeObjectAtIndex:high];
    [self replaceObjectAtIndex:low withObject:second];
    [self insertObject:first atIndex:high];
}

// The index counts the objects that stay.
- (void)moveObjectsAtIndexes:(NSIndexSet *)indexes toIndex:(NSUInteger)index
{
    NSArray *moved = [self objectsAtIndexes:indexes];
    REQUIRE_ELEMENT(index, [self count] - [moved count] + 1);
    [self removeObjectsAtIndexes:indexes];
    replace_range(self, NSMakeRange(index, 0), moved);
}

// MARK: Removing

- (void)removeObjectAtIndex:(NSUInteger)index
{
    raise_only_for_subclasses(self, _cmd);
}

- (void)removeAllObjects
{
    [self removeObjectsInRange:NSMakeRange(0, [self count])];
}

- (void)removeObject:(id)object
{
    NSUInteger index = [self indexOfObject:object];
    if (index != NSNotFound)
        [self removeObjectAtIndex:index];
}

- (void)removeObjectsAtIndexes:(NSIndexSet *)indexes
{
    collection_require_indexes(self, _cmd, indexes, [self count]);
    [indexes enumerateIndexesWithOptions:NSEnumerationReverse
                              usingBlock:^(NSUInteger i, BOOL *stop) {
                                  [self removeObjectAtIndex:i];
                              }];
}

- (void)removeObjectsInArray:(NSArray *)array
{
    NSMutableIndexSet *indexes = [NSMutableIndexSet indexSet];
    for (id object in array) {
        NSUInteger index = [self indexOfObject:object];
        if (index != NSNotFound)
            [indexes addIndex:index];
    }
    [self removeObjectsAtIndexes:indexes];
}

- (void)removeObjectsInRange:(NSRange)range
{
    REQUIRE_ELEMENTS(range, [self count]);
    [self removeObjectsAtIndexes:[NSIndexSet indexSetWithIndexesInRange:range]];
}

static void keep_only(NSMutableOrderedSet *self, BOOL(NS_NOESCAPE ^ stays)(id))
{
    [self removeObjectsAtIndexes:[self indexesOfObjectsPassingTest:^BOOL(id object, NSUInteger i,
                                                                         BOOL *stop) {
              return !stays(object);
          }]];
}

- (void)intersectOrderedSet:(NSOrderedSet *)other
{
    [self intersectSet:[other set]];
}

- (void)intersectSet:(NSSet *)other
{
    keep_only(self, ^(id object) {
        return [other containsObject:object];
    });
}

- (void)minusOrderedSet:(NSOrderedSet *)other
{
    [self removeObjectsInArray:[other array]];
}

- (void)minusSet:(NSSet *)other
{
    [self removeObjectsInArray:[other allObjects]];
}

- (void)filterUsingPredicate:(NSPredicate *)predicate
{
    REQUIRE(predicate, @"predicate cannot be nil");
    keep_only(self, ^(id object) {
        return [predicate evaluateWithObject:object];
    });
}

// MARK: Sorting

- (void)sortUsingComparator:(NS_NOESCAPE NSComparator)comparator
{
    [self sortWithOptions:0 usingComparator:comparator];
}

- (void)sortWithOptions:(NSSortOptions)options usingComparator:(NS_NOESCAPE NSComparator)comparator
{
    [self sortRange:NSMakeRange(0, [self count]) options:options usingComparator:comparator];
}

- (void)sortRange:(NSRange)range
            options:(NSSortOptions)options
    usingComparator:(NS_NOESCAPE NSComparator)comparator
{
    replace_range(self, range,
                  [[[self array] subarrayWithRange:range] sortedArrayWithOptions:options
                                                                 usingComparator:comparator]);
}

- (void)sortUsingDescriptors:(NSArray *)descriptors
{
    replace_range(self, NSMakeRange(0, [self count]),
                  [self sortedArrayUsingDescriptors:descriptors]);
}

@end
