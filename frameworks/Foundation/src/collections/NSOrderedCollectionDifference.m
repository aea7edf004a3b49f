// Changes, and sets of them. differences.m works them out and applies them.

#import "collections.h"
#import <Foundation/NSIndexSet.h>
#import <Foundation/NSOrderedCollectionDifference.h>

@implementation NSOrderedCollectionChange

+ (NSOrderedCollectionChange *)changeWithObject:(id)object
                                           type:(NSCollectionChangeType)type
                                          index:(NSUInteger)index
{
    return [self changeWithObject:object type:type index:index associatedIndex:NSNotFound];
}

+ (NSOrderedCollectionChange *)changeWithObject:(id)object
                                           type:(NSCollectionChangeType)type
                                          index:(NSUInteger)index
                                associatedIndex:(NSUInteger)associatedIndex
{
    return [[[self alloc] initWithObject:object
                                    type:type
                                   index:index
                         associatedIndex:associatedIndex] autorelease];
}

- (instancetype)initWithObject:(id)object type:(NSCollectionChangeType)type index:(NSUInteger)index
{
    return [self initWithObject:object type:type index:index associatedIndex:NSNotFound];
}

- (instancetype)initWithObject:(id)object
                          type:(NSCollectionChangeType)type
                         index:(NSUInteger)index
               associatedIndex:(NSUInteger)associatedIndex
{
    REQUIRE(type == NSCollectionChangeInsert || type == NSCollectionChangeRemove,
            @"%ld is no type of change", type);
    if ((self = [super init])) {
        _object = [object retain];
        _changeType = type;
        _index = index;
        _associatedIndex = associatedIndex;
    }
    return self;
}

- (void)dealloc
{
    [_object release];
    [super dealloc];
}

- (NSUInteger)hash
{
    return 2 * _index + _changeType;
}

- (BOOL)isEqual:(NSOrderedCollectionChange *)other
{
    return [other isKindOfClass:[NSOrderedCollectionChange class]] &&
           _changeType == other->_changeType && _index == other->_index &&
           _associatedIndex == other->_associatedIndex && value_equal(_object, other->_object);
}

@end

@implementation NSOrderedCollectionDifference {
    NSArray *_inOrder;
}

static NSArray *sorted_by_index(NSDictionary *changes)
{
    NSArray *indexes = [[changes allKeys] sortedArrayUsingSelector:@selector(compare:)];
    return [[changes objectsForKeys:indexes notFoundMarker:changes] copy];
}

- (instancetype)init
{
    return [self initWithChanges:@[]];
}

- (instancetype)initWithChanges:(NSArray *)changes
{
    NSMutableDictionary *by_type[] = {[NSMutableDictionary dictionary],
                                      [NSMutableDictionary dictionary]};
    for (NSOrderedCollectionChange *change in changes)
        by_type[change.changeType][@(change.index)] = change;
    REQUIRE([by_type[0] count] + [by_type[1] count] == [changes count],
            @"two changes of one type have the same index");
    for (NSOrderedCollectionChange *change in changes) {
        NSOrderedCollectionChange *half = by_type[!change.changeType][@(change.associatedIndex)];
        REQUIRE(change.associatedIndex == NSNotFound ||
                    (half && half.associatedIndex == change.index),
                @"the move at index %lu lacks its other half", change.index);
    }
    if ((self = [super init])) {
        _insertions = sorted_by_index(by_type[NSCollectionChangeInsert]);
        _removals = sorted_by_index(by_type[NSCollectionChangeRemove]);
        _inOrder = [[[[_removals reverseObjectEnumerator] allObjects]
            arrayByAddingObjectsFromArray:_insertions] retain];
    }
    return self;
}

- (instancetype)initWithInsertIndexes:(NSIndexSet *)inserts
                      insertedObjects:(NSArray *)insertedObjects
                        removeIndexes:(NSIndexSet *)removes
                       removedObjects:(NSArray *)removedObjects
{
    return [self initWithInsertIndexes:inserts
                       insertedObjects:insertedObjects
                         removeIndexes:removes
                        removedObjects:removedObjects
                     additionalChanges:@[]];
}

- (instancetype)initWithInsertIndexes:(NSIndexSet *)inserts
                      insertedObjects:(NSArray *)insertedObjects
                        removeIndexes:(NSIndexSet *)removes
                       removedObjects:(NSArray *)removedObjects
                    additionalChanges:(NSArray *)additional
{
    NSMutableArray *changes = [NSMutableArray arrayWithArray:additional];
    void (^add)(NSIndexSet *, NSArray *, NSCollectionChangeType) =
        ^(NSIndexSet *indexes, NSArray *objects, NSCollectionChangeType type) {
            REQUIRE(!objects || [objects count] == [indexes count],
                    @"count of objects differs from count of indexes");
            NSEnumerator *each = [objects objectEnumerator];
            [indexes enumerateIndexesUsingBlock:^(NSUInteger index, BOOL *stop) {
                [changes addObject:[NSOrderedCollectionChange changeWithObject:[each nextObject]
                                                                          type:type
                                                                         index:index]];
            }];
        };
    add(inserts, insertedObjects, NSCollectionChangeInsert);
    add(removes, removedObjects, NSCollectionChangeRemove);
    return [self initWithChanges:changes];
}

- (void)dealloc
{
    objects_release((id[]){_insertions, _removals, _inOrder}, 3);
    [super dealloc];
}

- (BOOL)hasChanges
{
    return [_inOrder count] > 0;
}

- (NSUInteger)countByEnumeratingWithState:(NSFastEnumerationState *)state
                                  objects:(id[])buffer
                                    count:(NSUInteger)length
{
    return [_inOrder countByEnumeratingWithState:state objects:buffer count:length];
}

- (NSOrderedCollectionDifference *)differenceByTransformingChangesWithBlock:
    (NSOrderedCollectionChange<id> *(NS_NOESCAPE ^)(NSOrderedCollectionChange<id> *))block
{
    REQUIRE_ARGUMENT(block);
    NSMutableArray *changes = [NSMutableArray array];
    for (NSOrderedCollectionChange *change in _inOrder)
        [changes addObject:block(change)];
    return [[[[self class] alloc] initWithChanges:changes] autorelease];
}

- (instancetype)inverseDifference
{
    return [self differenceByTransformingChangesWithBlock:^(NSOrderedCollectionChange *change) {
        return [NSOrderedCollectionChange changeWithObject:change.object
                                                      type:!change.changeType
                                                     index:change.index
                                           associatedIndex:change.associatedIndex];
    }];
}

- (NSUInteger)hash
{
    return [_inOrder count];
}

- (BOOL)isEqual:(NSOrderedCollectionDifference *)other
{
    return [other isKindOfClass:[NSOrderedCollectionDifference class]] &&
           [_inOrder isEqual:other->_inOrder];
}

@end
