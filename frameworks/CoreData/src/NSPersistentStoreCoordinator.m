// The store is one dictionary of rows, which contexts on any thread reach under a lock.

#import "internal.h"

#import <objc/runtime.h>

NSString *const NSInMemoryStoreType = @"InMemory";

BOOL coredata_fail(NSError **error, NSInteger code, NSString *description, NSDictionary *more)
{
    NSMutableDictionary *info = [more ?: @{} mutableCopy];
    info[NSLocalizedDescriptionKey] = description;
    if (error)
        *error = [NSError errorWithDomain:NSCocoaErrorDomain code:code userInfo:info];
    return NO;
}

@interface NSPersistentStore ()
@property (nullable) NSURL *URL;
@property (nullable) NSDictionary *options;
@end

@implementation NSPersistentStore

- (NSString *)type
{
    return NSInMemoryStoreType;
}

@end

@interface NSPersistentStoreCoordinator ()
@property NSArray<NSPersistentStore *> *persistentStores;
@end

@implementation NSPersistentStoreCoordinator {
    NSMutableDictionary<NSManagedObjectID *, Row *> *_rows;
}

- (instancetype)initWithManagedObjectModel:(NSManagedObjectModel *)model
{
    if (!(self = [super init]))
        return nil;
    _managedObjectModel = model;
    _persistentStores = @[];
    _rows = [NSMutableDictionary dictionary];
    for (NSEntityDescription *entity in model.entities) {
        Class cls = NSClassFromString(entity.managedObjectClassName);
        if (cls && cls != [NSManagedObject class])
            objc_setAssociatedObject(cls, @selector(entity), entity, OBJC_ASSOCIATION_RETAIN);
    }
    return self;
}

- (NSPersistentStore *)addPersistentStoreWithType:(NSString *)type
                                    configuration:(NSString *)configuration
                                              URL:(NSURL *)url
                                          options:(NSDictionary *)options
                                            error:(NSError **)error
{
    if (![type isEqual:NSInMemoryStoreType] || configuration || [self.persistentStores count]) {
        coredata_fail(
            error, NSPersistentStoreInvalidTypeError,
            @"Graft's Core Data has room for one store, in memory, with no configuration.", nil);
        return nil;
    }
    NSPersistentStore *store = [NSPersistentStore new];
    store.URL = url;
    store.options = options;
    self.persistentStores = @[ store ];
    return store;
}

- (Row *)_rowWithID:(NSManagedObjectID *)objectID
{
    @synchronized(_rows) {
        return _rows[objectID];
    }
}

- (NSArray<NSManagedObjectID *> *)_allIDs
{
    @synchronized(_rows) {
        return [_rows allKeys];
    }
}

- (void)_saveRows:(NSDictionary<NSManagedObjectID *, id> *)rows
{
    @synchronized(_rows) {
        for (NSManagedObjectID *objectID in rows)
            _rows[objectID] = rows[objectID] == [NSNull null] ? nil : rows[objectID];
    }
}

@end
