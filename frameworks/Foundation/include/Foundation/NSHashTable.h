// A set whose members may be weak, compared by address, or no objects at all.

#import <Foundation/NSEnumerator.h>
#import <Foundation/NSPointerFunctions.h>
#import <Foundation/NSString.h>

@class NSArray<ObjectType>, NSSet<ObjectType>;

NS_ASSUME_NONNULL_BEGIN

typedef NSUInteger NSHashTableOptions;
static const NSPointerFunctionsOptions NSHashTableStrongMemory = NSPointerFunctionsStrongMemory;
static const NSPointerFunctionsOptions NSHashTableWeakMemory = NSPointerFunctionsWeakMemory;
static const NSPointerFunctionsOptions NSHashTableZeroingWeakMemory =
    NSPointerFunctionsZeroingWeakMemory;
static const NSPointerFunctionsOptions NSHashTableCopyIn = NSPointerFunctionsCopyIn;
static const NSPointerFunctionsOptions NSHashTableObjectPointerPersonality =
    NSPointerFunctionsObjectPointerPersonality;

@interface NSHashTable<ObjectType> : NSObject <NSCopying, NSSecureCoding, NSFastEnumeration>

+ (NSHashTable<ObjectType> *)hashTableWithOptions:(NSPointerFunctionsOptions)options;
+ (NSHashTable<ObjectType> *)weakObjectsHashTable;
+ (id)hashTableWithWeakObjects;
- (instancetype)initWithOptions:(NSPointerFunctionsOptions)options capacity:(NSUInteger)capacity;
- (instancetype)initWithPointerFunctions:(NSPointerFunctions *)functions
                                capacity:(NSUInteger)capacity;

@property (readonly, copy) NSPointerFunctions *pointerFunctions;
// Of the living members. Counting weak ones takes linear time.
@property (readonly) NSUInteger count;
@property (readonly, copy) NSArray<ObjectType> *allObjects;
@property (nullable, nonatomic, readonly) ObjectType anyObject;
@property (readonly, copy) NSSet<ObjectType> *setRepresentation;

- (nullable ObjectType)member:(nullable ObjectType)object;
- (BOOL)containsObject:(nullable ObjectType)object;
- (NSEnumerator<ObjectType> *)objectEnumerator;
- (BOOL)intersectsHashTable:(NSHashTable<ObjectType> *)other;
- (BOOL)isEqualToHashTable:(NSHashTable<ObjectType> *)other;
- (BOOL)isSubsetOfHashTable:(NSHashTable<ObjectType> *)other;

- (void)addObject:(nullable ObjectType)object;
- (void)removeObject:(nullable ObjectType)object;
- (void)removeAllObjects;
- (void)intersectHashTable:(NSHashTable<ObjectType> *)other;
- (void)unionHashTable:(NSHashTable<ObjectType> *)other;
- (void)minusHashTable:(NSHashTable<ObjectType> *)other;

@end

// MARK: The same from C

typedef struct {
    void *_Nullable map, *_Nullable node;
    size_t bucket;
} NSHashEnumerator;

typedef struct _NSHashTableCallBacks {
    NSUInteger (*_Nullable hash)(NSHashTable *table, const void *item);
    BOOL (*_Nullable isEqual)(NSHashTable *table, const void *a, const void *b);
    void (*_Nullable retain)(NSHashTable *table, const void *item);
    void (*_Nullable release)(NSHashTable *table, void *item);
    NSString *_Nullable (*_Nullable describe)(NSHashTable *table, const void *item);
} NSHashTableCallBacks;

FOUNDATION_EXPORT const NSHashTableCallBacks NSIntegerHashCallBacks, NSIntHashCallBacks,
    NSNonOwnedPointerHashCallBacks, NSNonRetainedObjectHashCallBacks, NSObjectHashCallBacks,
    NSOwnedObjectIdentityHashCallBacks, NSOwnedPointerHashCallBacks, NSPointerToStructHashCallBacks;

FOUNDATION_EXPORT NSHashTable *NSCreateHashTable(NSHashTableCallBacks callbacks,
                                                 NSUInteger capacity);
FOUNDATION_EXPORT NSHashTable *NSCreateHashTableWithZone(NSHashTableCallBacks callbacks,
                                                         NSUInteger capacity,
                                                         NSZone *_Nullable zone);
FOUNDATION_EXPORT NSHashTable *NSCopyHashTableWithZone(NSHashTable *table, NSZone *_Nullable zone);
FOUNDATION_EXPORT void NSFreeHashTable(NSHashTable *table);
FOUNDATION_EXPORT void NSResetHashTable(NSHashTable *table);
FOUNDATION_EXPORT BOOL NSCompareHashTables(NSHashTable *a, NSHashTable *b);
FOUNDATION_EXPORT NSUInteger NSCountHashTable(NSHashTable *table);
FOUNDATION_EXPORT NSString *NSStringFromHashTable(NSHashTable *table);
FOUNDATION_EXPORT NSArray *NSAllHashTableObjects(NSHashTable *table);

FOUNDATION_EXPORT void *_Nullable NSHashGet(NSHashTable *table, const void *_Nullable item);
FOUNDATION_EXPORT void NSHashInsert(NSHashTable *table, const void *_Nullable item);
FOUNDATION_EXPORT void NSHashInsertKnownAbsent(NSHashTable *table, const void *_Nullable item);
FOUNDATION_EXPORT void *_Nullable NSHashInsertIfAbsent(NSHashTable *table,
                                                       const void *_Nullable item);
FOUNDATION_EXPORT void NSHashRemove(NSHashTable *table, const void *_Nullable item);

FOUNDATION_EXPORT NSHashEnumerator NSEnumerateHashTable(NSHashTable *table);
FOUNDATION_EXPORT void *_Nullable NSNextHashEnumeratorItem(NSHashEnumerator *enumerator);
FOUNDATION_EXPORT void NSEndHashTableEnumeration(NSHashEnumerator *enumerator);

NS_ASSUME_NONNULL_END
