// A scratch pad of managed objects, whose changes reach the store when it saves.

#import <CoreData/NSManagedObject.h>

@class NSPersistentStoreCoordinator;

NS_ASSUME_NONNULL_BEGIN

@interface NSFetchRequest<__covariant ResultType> : NSObject
+ (instancetype)fetchRequestWithEntityName:(NSString *)entityName;
- (instancetype)initWithEntityName:(NSString *)entityName;
@property (nonatomic, strong, nullable) NSEntityDescription *entity;
@property (nonatomic, readonly, nullable) NSString *entityName;
@property (nonatomic, strong, nullable) NSPredicate *predicate;
@property (nonatomic, copy, nullable) NSArray<NSSortDescriptor *> *sortDescriptors;
@property (nonatomic) NSUInteger fetchLimit, fetchOffset;
@end

typedef NS_ENUM(NSUInteger, NSManagedObjectContextConcurrencyType) {
    NSConfinementConcurrencyType,
    NSPrivateQueueConcurrencyType,
    NSMainQueueConcurrencyType,
};

@interface NSManagedObjectContext : NSObject
- (instancetype)initWithConcurrencyType:(NSManagedObjectContextConcurrencyType)type;
@property (readonly) NSManagedObjectContextConcurrencyType concurrencyType;
@property (strong, nullable) NSPersistentStoreCoordinator *persistentStoreCoordinator;
- (void)performBlock:(void (^)(void))block;
- (void)performBlockAndWait:(void (^)(void))block;

@property (nonatomic, readonly) BOOL hasChanges;
@property (nonatomic, readonly) NSSet<__kindof NSManagedObject *> *insertedObjects, *updatedObjects,
    *deletedObjects;
- (void)insertObject:(NSManagedObject *)object;
- (void)deleteObject:(NSManagedObject *)object;
- (nullable __kindof NSManagedObject *)existingObjectWithID:(NSManagedObjectID *)objectID
                                                      error:(NSError **)error;
- (nullable NSArray *)executeFetchRequest:(NSFetchRequest *)request error:(NSError **)error;
- (NSUInteger)countForFetchRequest:(NSFetchRequest *)request error:(NSError **)error;

// Where two contexts have changed one object, the last to save it wins.
- (BOOL)save:(NSError **)error;
- (void)rollback;
- (void)reset;
@end

NS_ASSUME_NONNULL_END
