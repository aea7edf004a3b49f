// Distinct objects. A subclass implements the methods under "Primitives", and inherits the rest.

#import <Foundation/NSEnumerator.h>
#import <Foundation/NSObject.h>

@class NSArray<ObjectType>, NSDictionary, NSString;

NS_ASSUME_NONNULL_BEGIN

// GNUstep's names for the blocks below.
typedef void (^GSSetEnumeratorBlock)(id, BOOL *);
typedef BOOL (^GSSetFilterBlock)(id, BOOL *);

@interface NSSet<__covariant ObjectType>
    : NSObject <NSCopying, NSMutableCopying, NSSecureCoding, NSFastEnumeration>

// Primitives
@property (readonly) NSUInteger count;
- (nullable ObjectType)member:(ObjectType)object;
- (NSEnumerator<ObjectType> *)objectEnumerator;
- (instancetype)initWithObjects:(const ObjectType _Nonnull[_Nullable])objects
                          count:(NSUInteger)count;

// Making
+ (instancetype)set;
+ (instancetype)setWithArray:(NSArray<ObjectType> *)array;
+ (instancetype)setWithObject:(ObjectType)object;
+ (instancetype)setWithObjects:(nullable ObjectType)first, ... NS_REQUIRES_NIL_TERMINATION;
+ (instancetype)setWithObjects:(const ObjectType _Nonnull[_Nullable])objects
                         count:(NSUInteger)count;
+ (instancetype)setWithSet:(NSSet<ObjectType> *)set;
- (instancetype)init;
- (instancetype)initWithArray:(NSArray<ObjectType> *)array;
- (instancetype)initWithObjects:(nullable ObjectType)first, ... NS_REQUIRES_NIL_TERMINATION;
- (instancetype)initWithSet:(NSSet<ObjectType> *)set;
- (instancetype)initWithSet:(NSSet<ObjectType> *)set copyItems:(BOOL)copies;
- (nullable instancetype)initWithCoder:(NSCoder *)coder;
- (NSSet<ObjectType> *)setByAddingObject:(ObjectType)object;
- (NSSet<ObjectType> *)setByAddingObjectsFromArray:(NSArray<ObjectType> *)other;
- (NSSet<ObjectType> *)setByAddingObjectsFromSet:(NSSet<ObjectType> *)other;

// Reading
- (nullable ObjectType)anyObject;
- (BOOL)containsObject:(ObjectType)object;
- (BOOL)intersectsSet:(NSSet<ObjectType> *)other;
- (BOOL)isEqualToSet:(NSSet<ObjectType> *)other;
- (BOOL)isSubsetOfSet:(NSSet<ObjectType> *)other;
- (id)valueForKey:(NSString *)key;
- (void)setValue:(nullable id)value forKey:(NSString *)key;

// Visiting
- (void)enumerateObjectsUsingBlock:(void(NS_NOESCAPE ^)(ObjectType obj, BOOL *stop))block;
- (void)enumerateObjectsWithOptions:(NSEnumerationOptions)options
                         usingBlock:(void(NS_NOESCAPE ^)(ObjectType obj, BOOL *stop))block;
- (NSSet<ObjectType> *)objectsPassingTest:(BOOL(NS_NOESCAPE ^)(ObjectType obj, BOOL *stop))test;
- (NSSet<ObjectType> *)objectsWithOptions:(NSEnumerationOptions)options
                              passingTest:(BOOL(NS_NOESCAPE ^)(ObjectType obj, BOOL *stop))test;
- (void)makeObjectsPerformSelector:(SEL)selector;
- (void)makeObjectsPerformSelector:(SEL)selector withObject:(nullable id)argument;
- (void)makeObjectsPerform:(SEL)selector;
- (void)makeObjectsPerform:(SEL)selector withObject:(nullable id)argument;

// As text
@property (readonly, copy) NSString *description;
- (NSString *)descriptionWithLocale:(nullable id)locale;
- (NSString *)descriptionWithLocale:(nullable id)locale indent:(NSUInteger)level;
@end

// As on a Mac, the runtime does not list these as properties, and bridges count on that.
@interface NSSet <ObjectType>(NSExtendedSet)
@property (readonly, copy) NSArray<ObjectType> *allObjects;
@end

@interface NSMutableSet<ObjectType> : NSSet <ObjectType>

// Primitives
- (instancetype)initWithCapacity:(NSUInteger)capacity;
- (void)addObject:(ObjectType)object;
- (void)removeObject:(ObjectType)object;

+ (instancetype)setWithCapacity:(NSUInteger)capacity;
- (void)addObjectsFromArray:(NSArray<ObjectType> *)array;
- (void)intersectSet:(NSSet<ObjectType> *)other;
- (void)minusSet:(NSSet<ObjectType> *)other;
- (void)unionSet:(NSSet<ObjectType> *)other;
- (void)setSet:(NSSet<ObjectType> *)other;
- (void)removeAllObjects;
@end

// A set in which an object stays until it is removed as often as it was added.
@interface NSCountedSet<ObjectType> : NSMutableSet <ObjectType>
- (NSUInteger)countForObject:(ObjectType)object;
@end

// GNUstep's way to keep one of each of many equal objects.
@interface NSCountedSet <ObjectType>(GNU_Uniquing)
// Drops the objects whose count is `level` or less.
- (void)purge:(NSInteger)level;
// Adds the object, and gives the equal member in exchange for it.
- (ObjectType)unique:(ObjectType)NS_CONSUMED object NS_RETURNS_RETAINED;
@end

// The same on one set for the whole process, once GSUniquing turns it on.
FOUNDATION_EXPORT void GSUniquing(BOOL isOn);
FOUNDATION_EXPORT id GSUnique(id NS_CONSUMED object) NS_RETURNS_RETAINED;
FOUNDATION_EXPORT void GSUPurge(NSUInteger level);
FOUNDATION_EXPORT id GSUSet(id object, NSUInteger count);

NS_ASSUME_NONNULL_END
