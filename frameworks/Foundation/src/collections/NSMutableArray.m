// The abstract mutable array: every change, in terms of inserting and removing one object.

#import "collections.h"
#import <Foundation/NSIndexSet.h>

@implementation NSMutableArray

+ (instancetype)arrayWithCapacity:(NSUInteger)capacity
{
    return [[[self alloc] initWithCapacity:capacity] autorelease];
}

// A subclass may have its own, and call this from there, or have only -init.
- (instancetype)initWithCapacity:(NSUInteger)capacity
{
    return object_overrides(self, _cmd, KNOWN_CLASS(NSMutableArray)) ? [super init] : [self init];
}

- (instancetype)initWithObjects:(const id[])objects count:(NSUInteger)count
{
    collection_require_objects(self, _cmd, objects, count);
    self = [self initWithCapacity:count];
    for (NSUInteger i = 0; i < count; i++)
        [self addObject:objects[i]];
    return self;
}

- (Class)classForCoder
{
    return [NSMutableArray class];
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

- (void)addObjectsFromArray:(NSArray *)other
{
    REQUIRE_KIND(other, NSArray);
    for (NSUInteger i = 0, count = [other count]; i < count; i++)
        [self addObject:[other objectAtIndex:i]];
}

static void require_one_for_each(id self, SEL _cmd, NSArray *objects, NSIndexSet *indexes)
{
    REQUIRE([objects count] == [indexes count],
            @"count of array (%lu) differs from count of index set (%lu)", [objects count],
            [indexes count]);
}

- (void)insertObjects:(NSArray *)objects atIndexes:(NSIndexSet *)indexes
{
    require_one_for_each(self, _cmd, objects, indexes);
    collection_require_indexes(self, _cmd, indexes, [self count] + [objects count]);
    SCOPED NSArray *added = [objects copy];
    __block NSUInteger next = 0;
    [indexes enumerateRangesUsingBlock:^(NSRange range, BOOL *stop) {
        [self replaceObjectsInRange:NSMakeRange(range.location, 0)
               withObjectsFromArray:added
                              range:NSMakeRange(next, range.length)];
        next += range.length;
    }];
}

// MARK: Replacing

- (void)setArray:(NSArray *)other
{
    [self replaceObjectsInRange:NSMakeRange(0, [self count]) withObjectsFromArray:other];
}

- (void)setObject:(id)object atIndexedSubscript:(NSUInteger)index
{
    if (index == [self count])
        [self addObject:object];
    else
        [self replaceObjectAtIndex:index withObject:object];
}

- (void)exchangeObjectAtIndex:(NSUInteger)index withObjectAtIndex:(NSUInteger)other
{
    SCOPED id first = [[self objectAtIndex:index] retain];
    [self replaceObjectAtIndex:index withObject:[self objectAtIndex:other]];
    [self replaceObjectAtIndex:other withObject:first];
}

- (void)replaceObjectAtIndex:(NSUInteger)index withObject:(id)object
{
    REQUIRE_ELEMENT(index, [self count]);
    [self insertObject:object atIndex:index];
    [self removeObjectAtIndex:index + 1];
}

- (void)replaceObjectsAtIndexes:(NSIndexSet *)indexes withObjects:(NSArray *)objects
{
    require_one_for_each(self, _cmd, objects, indexes);
    collection_require_indexes(self, _cmd, indexes, [self count]);
    SCOPED NSArray *added = [objects copy];
    __block NSUInteger next = 0;
    [indexes enumerateIndexesUsingBlock:^(NSUInteger i, BOOL *stop) {
        [self replaceObjectAtIndex:i withObject:[added objectAtIndex:next++]];
    }];
}

- (void)replaceObjectsInRange:(NSRange)range withObjectsFromArray:(NSArray *)other
{
    REQUIRE_KIND(other, NSArray);
    REQUIRE_ELEMENTS(range, [self count]);
    SCOPED NSArray *added = [other copy];
    [self removeObjectsInRange:range];
    for (id object in added)
        [self insertObject:object atIndex:range.location++];
}

- (void)replaceObjectsInRange:(NSRange)range
         withObjectsFromArray:(NSArray *)other
                        range:(NSRange)otherRange
{
    [self replaceObjectsInRange:range withObjectsFromArray:[other subarrayWithRange:otherRange]];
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

- (void)removeLastObject
{
    NSUInteger count = [self count];
    if (count)
        [self removeObjectAtIndex:count - 1];
}

// Decides first and removes afterwards, since the array may hold the only reference to what the
// objects are compared with.
static void remove_matching(NSMutableArray *self, SEL _cmd, NSRange range,
                            bool(NS_NOESCAPE ^ matches)(id))
{
    REQUIRE_ELEMENTS(range, [self count]);
    SCOPED NSMutableIndexSet *indexes = [NSMutableIndexSet new];
    for (NSUInteger i = range.location; i < NSMaxRange(range); i++)
        if (matches([self objectAtIndex:i]))
            [indexes addIndex:i];
    if ([indexes count])
        [self removeObjectsAtIndexes:indexes];
}

- (void)removeObject:(id)object
{
    [self removeObject:object inRange:NSMakeRange(0, [self count])];
}

- (void)removeObject:(id)object inRange:(NSRange)range
{
    remove_matching(self, _cmd, range, ^bool(id element) {
        return object && value_equal(object, element);
    });
}

- (void)removeObjectIdenticalTo:(id)object
{
    [self removeObjectIdenticalTo:object inRange:NSMakeRange(0, [self count])];
}

- (void)removeObjectIdenticalTo:(id)object inRange:(NSRange)range
{
    remove_matching(self, _cmd, range, ^bool(id element) {
        return element == object;
    });
}

- (void)removeObjectsInArray:(NSArray *)other
{
    REQUIRE_KIND(other, NSArray);
    // A short list is searched as it is, which also serves objects that have -isEqual: and no
    // -hash.
    SCOPED id unwanted =
        [other count] > 32 ? (id)[[NSSet alloc] initWithArray:other] : [other retain];
    remove_matching(self, _cmd, NSMakeRange(0, [self count]), ^bool(id element) {
        return [unwanted containsObject:element];
    });
}

- (void)removeObjectsAtIndexes:(NSIndexSet *)indexes
{
    collection_require_indexes(self, _cmd, indexes, [self count]);
    [indexes enumerateIndexesWithOptions:NSEnumerationReverse
                              usingBlock:^(NSUInteger i, BOOL *stop) {
                                  [self removeObjectAtIndex:i];
                              }];
}

- (void)removeObjectsFromIndices:(NSUInteger *)indexes numIndices:(NSUInteger)count
{
    NSMutableIndexSet *set = [NSMutableIndexSet indexSet];
    for (NSUInteger i = 0; i < count; i++)
        [set addIndex:indexes[i]];
    [self removeObjectsAtIndexes:set];
}

- (void)removeObjectsInRange:(NSRange)range
{
    REQUIRE_ELEMENTS(range, [self count]);
    while (range.length--)
        [self removeObjectAtIndex:range.location + range.length];
}

// MARK: Sorting

// Sorting a copy leaves the array whole if a comparison raises.
- (void)sortUsingSelector:(SEL)comparator
{
    [self setArray:[self sortedArrayUsingSelector:comparator]];
}

- (void)sortUsingComparator:(NS_NOESCAPE NSComparator)comparator
{
    [self sortWithOptions:0 usingComparator:comparator];
}

- (void)sortWithOptions:(NSSortOptions)options usingComparator:(NS_NOESCAPE NSComparator)comparator
{
    [self setArray:[self sortedArrayWithOptions:options usingComparator:comparator]];
}

- (void)sortUsingFunction:(NSInteger (*)(id, id, void *))comparator context:(void *)context
{
    [self setArray:[self sortedArrayUsingFunction:comparator context:context]];
}

@end
