// The insertions and removals that lead from one array or ordered set to another.

#import <Foundation/NSArray.h>
#import <Foundation/NSOrderedSet.h>

NS_ASSUME_NONNULL_BEGIN

typedef NS_ENUM(NSInteger, NSCollectionChangeType) {
    NSCollectionChangeInsert,
    NSCollectionChangeRemove,
};

typedef NS_OPTIONS(NSUInteger, NSOrderedCollectionDifferenceCalculationOptions) {
    NSOrderedCollectionDifferenceCalculationOmitInsertedObjects = 1 << 0,
    NSOrderedCollectionDifferenceCalculationOmitRemovedObjects = 1 << 1,
    // Pairs the removal and the insertion of an object that has just one of each.
    NSOrderedCollectionDifferenceCalculationInferMoves = 1 << 2,
};

// A removal's index is in the old collection, and an insertion's in the new.
@interface NSOrderedCollectionChange<ObjectType> : NSObject
+ (NSOrderedCollectionChange<ObjectType> *)changeWithObject:(nullable ObjectType)object
                                                       type:(NSCollectionChangeType)type
                                                      index:(NSUInteger)index;
+ (NSOrderedCollectionChange<ObjectType> *)changeWithObject:(nullable ObjectType)object
                                                       type:(NSCollectionChangeType)type
                                                      index:(NSUInteger)index
                                            associatedIndex:(NSUInteger)associatedIndex;
- (instancetype)initWithObject:(nullable ObjectType)object
                          type:(NSCollectionChangeType)type
                         index:(NSUInteger)index;
- (instancetype)initWithObject:(nullable ObjectType)object
                          type:(NSCollectionChangeType)type
                         index:(NSUInteger)index
               associatedIndex:(NSUInteger)associatedIndex;

@property (nullable, readonly, strong) ObjectType object;
@property (readonly) NSCollectionChangeType changeType;
@property (readonly) NSUInteger index;
// That of the other half of a move, or NSNotFound.
@property (readonly) NSUInteger associatedIndex;
@end

// A loop sees the changes in the order in which they apply: removals from the last to the first,
// and then insertions from the first to the last.
@interface NSOrderedCollectionDifference<ObjectType> : NSObject <NSFastEnumeration>
// These raise if two changes of one type have one index, or half of a move is missing.
- (instancetype)initWithChanges:(NSArray<NSOrderedCollectionChange<ObjectType> *> *)changes;
- (instancetype)initWithInsertIndexes:(NSIndexSet *)inserts
                      insertedObjects:(nullable NSArray<ObjectType> *)insertedObjects
                        removeIndexes:(NSIndexSet *)removes
                       removedObjects:(nullable NSArray<ObjectType> *)removedObjects;
- (instancetype)initWithInsertIndexes:(NSIndexSet *)inserts
                      insertedObjects:(nullable NSArray<ObjectType> *)insertedObjects
                        removeIndexes:(NSIndexSet *)removes
                       removedObjects:(nullable NSArray<ObjectType> *)removedObjects
                    additionalChanges:(NSArray<NSOrderedCollectionChange<ObjectType> *> *)changes;

// Each in the order of its indexes.
@property (readonly, strong) NSArray<NSOrderedCollectionChange<ObjectType> *> *insertions;
@property (readonly, strong) NSArray<NSOrderedCollectionChange<ObjectType> *> *removals;
@property (readonly) BOOL hasChanges;
- (instancetype)inverseDifference;
- (NSOrderedCollectionDifference<id> *)differenceByTransformingChangesWithBlock:
    (NSOrderedCollectionChange<id> *(NS_NOESCAPE ^)(NSOrderedCollectionChange<ObjectType> *change))
        block;
@end

// A difference is as short as can be. One that does not fit gives nil, or raises in
// -applyDifference:.
@interface NSArray <ObjectType>(Differences)
- (NSOrderedCollectionDifference<ObjectType> *)differenceFromArray:(NSArray<ObjectType> *)other;
- (NSOrderedCollectionDifference<ObjectType> *)
    differenceFromArray:(NSArray<ObjectType> *)other
            withOptions:(NSOrderedCollectionDifferenceCalculationOptions)options;
- (NSOrderedCollectionDifference<ObjectType> *)
     differenceFromArray:(NSArray<ObjectType> *)other
             withOptions:(NSOrderedCollectionDifferenceCalculationOptions)options
    usingEquivalenceTest:(BOOL(NS_NOESCAPE ^)(ObjectType first, ObjectType second))test;
- (nullable NSArray<ObjectType> *)arrayByApplyingDifference:
    (NSOrderedCollectionDifference<ObjectType> *)difference;
@end

@interface NSMutableArray <ObjectType>(Differences)
- (void)applyDifference:(NSOrderedCollectionDifference<ObjectType> *)difference;
@end

@interface NSOrderedSet <ObjectType>(Differences)
- (NSOrderedCollectionDifference<ObjectType> *)differenceFromOrderedSet:
    (NSOrderedSet<ObjectType> *)other;
- (NSOrderedCollectionDifference<ObjectType> *)
    differenceFromOrderedSet:(NSOrderedSet<ObjectType> *)other
                 withOptions:(NSOrderedCollectionDifferenceCalculationOptions)options;
- (NSOrderedCollectionDifference<ObjectType> *)
    differenceFromOrderedSet:(NSOrderedSet<ObjectType> *)other
                 withOptions:(NSOrderedCollectionDifferenceCalculationOptions)options
        usingEquivalenceTest:(BOOL(NS_NOESCAPE ^)(ObjectType first, ObjectType second))test;
- (nullable NSOrderedSet<ObjectType> *)orderedSetByApplyingDifference:
    (NSOrderedCollectionDifference<ObjectType> *)difference;
@end

@interface NSMutableOrderedSet <ObjectType>(Differences)
- (void)applyDifference:(NSOrderedCollectionDifference<ObjectType> *)difference;
@end

NS_ASSUME_NONNULL_END
