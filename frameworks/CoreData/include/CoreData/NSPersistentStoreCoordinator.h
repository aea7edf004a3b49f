// What contexts save into, and fetch from.

#import <CoreData/NSManagedObjectModel.h>

NS_ASSUME_NONNULL_BEGIN

// The only type of store that there is.
FOUNDATION_EXPORT NSString *const NSInMemoryStoreType;

@interface NSPersistentStore : NSObject
@property (readonly) NSString *type;
@property (readonly, nullable) NSURL *URL;
@property (readonly, nullable) NSDictionary *options;
@end

@interface NSPersistentStoreCoordinator : NSObject
- (instancetype)initWithManagedObjectModel:(NSManagedObjectModel *)model;
@property (readonly) NSManagedObjectModel *managedObjectModel;
@property (readonly) NSArray<NSPersistentStore *> *persistentStores;
// Fails for another type, for a second store, and for a configuration.
- (nullable NSPersistentStore *)addPersistentStoreWithType:(NSString *)type
                                             configuration:(nullable NSString *)configuration
                                                       URL:(nullable NSURL *)url
                                                   options:(nullable NSDictionary *)options
                                                     error:(NSError **)error;
@end

NS_ASSUME_NONNULL_END
