// A dictionary whose keys and values may be weak, compared by address, or no objects at all.

#import <Foundation/NSArray.h>
#import <Foundation/NSPointerFunctions.h>
#import <Foundation/NSString.h>

@class NSDictionary<KeyType, ObjectType>;

NS_ASSUME_NONNULL_BEGIN

typedef NSUInteger NSMapTableOptions;
static const NSPointerFunctionsOptions NSMapTableStrongMemory = NSPointerFunctionsStrongMemory;
static const NSPointerFunctionsOptions NSMapTableWeakMemory = NSPointerFunctionsWeakMemory;
static const NSPointerFunctionsOptions NSMapTableZeroingWeakMemory =
    NSPointerFunctionsZeroingWeakMemory;
static const NSPointerFunctionsOptions NSMapTableCopyIn = NSPointerFunctionsCopyIn;
static const NSPointerFunctionsOptions NSMapTableObjectPointerPersonality =
    NSPointerFunctionsObjectPointerPersonality;

// An entry is gone once its weak key or value has died. Its other half is released later.
@interface NSMapTable<KeyType, ObjectType> : NSObject <NSCopying, NSSecureCoding, NSFastEnumeration>

+ (NSMapTable<KeyType, ObjectType> *)mapTableWithKeyOptions:(NSPointerFunctionsOptions)keyOptions
                                               valueOptions:(NSPointerFunctionsOptions)valueOptions;
+ (NSMapTable<KeyType, ObjectType> *)strongToStrongObjectsMapTable;
+ (NSMapTable<KeyType, ObjectType> *)strongToWeakObjectsMapTable;
+ (NSMapTable<KeyType, ObjectType> *)weakToStrongObjectsMapTable;
+ (NSMapTable<KeyType, ObjectType> *)weakToWeakObjectsMapTable;
+ (id)mapTableWithStrongToStrongObjects;
+ (id)mapTableWithStrongToWeakObjects;
+ (id)mapTableWithWeakToStrongObjects;
+ (id)mapTableWithWeakToWeakObjects;
- (instancetype)initWithKeyOptions:(NSPointerFunctionsOptions)keyOptions
                      valueOptions:(NSPointerFunctionsOptions)valueOptions
                          capacity:(NSUInteger)capacity;
- (instancetype)initWithKeyPointerFunctions:(NSPointerFunctions *)keyFunctions
                      valuePointerFunctions:(NSPointerFunctions *)valueFunctions
                                   capacity:(NSUInteger)capacity;

@property (readonly, copy) NSPointerFunctions *keyPointerFunctions;
@property (readonly, copy) NSPointerFunctions *valuePointerFunctions;
// Of the living entries. Counting weak ones takes linear time.
@property (readonly) NSUInteger count;

- (nullable ObjectType)objectForKey:(nullable KeyType)key;
- (NSEnumerator<KeyType> *)keyEnumerator;
- (nullable NSEnumerator<ObjectType> *)objectEnumerator;
- (NSDictionary<KeyType, ObjectType> *)dictionaryRepresentation;

// Does nothing if either is nil.
- (void)setObject:(nullable ObjectType)object forKey:(nullable KeyType)key;
- (void)removeObjectForKey:(nullable KeyType)key;
- (void)removeAllObjects;

@end

// MARK: The same from C

typedef struct {
    void *_Nullable map, *_Nullable node;
    size_t bucket;
} NSMapEnumerator;

typedef struct _NSMapTableKeyCallBacks {
    NSUInteger (*_Nullable hash)(NSMapTable *table, const void *key);
    BOOL (*_Nullable isEqual)(NSMapTable *table, const void *a, const void *b);
    void (*_Nullable retain)(NSMapTable *table, const void *key);
    void (*_Nullable release)(NSMapTable *table, void *key);
    NSString *_Nullable (*_Nullable describe)(NSMapTable *table, const void *key);
    const void *_Nullable notAKeyMarker;
} NSMapTableKeyCallBacks;

typedef struct _NSMapTableValueCallBacks {
    void (*_Nullable retain)(NSMapTable *table, const void *value);
    void (*_Nullable release)(NSMapTable *table, void *value);
    NSString *_Nullable (*_Nullable describe)(NSMapTable *table, const void *value);
} NSMapTableValueCallBacks;

#define NSNotAnIntMapKey ((const void *)0x80000000)
#define NSNotAnIntegerMapKey ((const void *)NSIntegerMin)
#define NSNotAPointerMapKey ((const void *)~0UL)

FOUNDATION_EXPORT const NSMapTableKeyCallBacks NSIntegerMapKeyCallBacks, NSIntMapKeyCallBacks,
    NSNonOwnedPointerMapKeyCallBacks, NSNonOwnedPointerOrNullMapKeyCallBacks,
    NSNonRetainedObjectMapKeyCallBacks, NSObjectMapKeyCallBacks, NSOwnedPointerMapKeyCallBacks;
FOUNDATION_EXPORT const NSMapTableValueCallBacks NSIntegerMapValueCallBacks, NSIntMapValueCallBacks,
    NSNonOwnedPointerMapValueCallBacks, NSNonRetainedObjectMapValueCallBacks,
    NSObjectMapValueCallBacks, NSOwnedPointerMapValueCallBacks;

FOUNDATION_EXPORT NSMapTable *
NSCreateMapTable(NSMapTableKeyCallBacks keys, NSMapTableValueCallBacks values, NSUInteger capacity);
FOUNDATION_EXPORT NSMapTable *NSCreateMapTableWithZone(NSMapTableKeyCallBacks keys,
                                                       NSMapTableValueCallBacks values,
                                                       NSUInteger capacity, NSZone *_Nullable zone);
FOUNDATION_EXPORT NSMapTable *NSCopyMapTableWithZone(NSMapTable *table, NSZone *_Nullable zone);
FOUNDATION_EXPORT void NSFreeMapTable(NSMapTable *table);
FOUNDATION_EXPORT void NSResetMapTable(NSMapTable *table);
FOUNDATION_EXPORT BOOL NSCompareMapTables(NSMapTable *a, NSMapTable *b);
FOUNDATION_EXPORT NSUInteger NSCountMapTable(NSMapTable *table);
FOUNDATION_EXPORT NSString *NSStringFromMapTable(NSMapTable *table);
FOUNDATION_EXPORT NSArray *NSAllMapTableKeys(NSMapTable *table);
FOUNDATION_EXPORT NSArray *NSAllMapTableValues(NSMapTable *table);

FOUNDATION_EXPORT BOOL NSMapMember(NSMapTable *table, const void *_Nullable key,
                                   void *_Nullable *_Nullable originalKey,
                                   void *_Nullable *_Nullable value);
FOUNDATION_EXPORT void *_Nullable NSMapGet(NSMapTable *table, const void *_Nullable key);
FOUNDATION_EXPORT void NSMapInsert(NSMapTable *table, const void *_Nullable key,
                                   const void *_Nullable value);
FOUNDATION_EXPORT void NSMapInsertKnownAbsent(NSMapTable *table, const void *_Nullable key,
                                              const void *_Nullable value);
FOUNDATION_EXPORT void *_Nullable NSMapInsertIfAbsent(NSMapTable *table, const void *_Nullable key,
                                                      const void *_Nullable value);
FOUNDATION_EXPORT void NSMapRemove(NSMapTable *table, const void *_Nullable key);

FOUNDATION_EXPORT NSMapEnumerator NSEnumerateMapTable(NSMapTable *table);
FOUNDATION_EXPORT BOOL NSNextMapEnumeratorPair(NSMapEnumerator *enumerator,
                                               void *_Nullable *_Nullable key,
                                               void *_Nullable *_Nullable value);
FOUNDATION_EXPORT void NSEndMapTableEnumeration(NSMapEnumerator *enumerator);

NS_ASSUME_NONNULL_END
