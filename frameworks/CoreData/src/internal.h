// What Core Data's classes know of each other.

#import <CoreData/CoreData.h>

#pragma GCC visibility push(hidden)

// An object as the store holds it: its values by name, with identifiers for related objects.
typedef NSDictionary<NSString *, id> Row;

// Sets the error if there is room for one, and returns NO.
BOOL coredata_fail(NSError **error, NSInteger code, NSString *description, NSDictionary *more);

// The subclass of the entity's class that has accessors for its properties.
Class accessors_class_for(NSEntityDescription *entity);

#pragma GCC visibility pop

@interface NSPropertyDescription ()
@property (nonatomic, weak) NSEntityDescription *entity;
@end

@interface NSEntityDescription ()
@property (nonatomic, weak) NSManagedObjectModel *managedObjectModel;
@property (nonatomic, weak) NSEntityDescription *superentity;
@end

@interface NSManagedObjectID ()
@property (nonatomic) NSEntityDescription *entity;
@property (getter=isTemporaryID) BOOL temporaryID;
@end

@interface NSManagedObject ()
@property (nonatomic, weak) NSManagedObjectContext *managedObjectContext;
@property (nonatomic, getter=isInserted) BOOL inserted;
@property (nonatomic, getter=isUpdated) BOOL updated;
@property (nonatomic, getter=isDeleted) BOOL deleted;
// An object whose values are read from the store when the first is asked for.
+ (instancetype)_faultWithID:(NSManagedObjectID *)objectID
                     context:(NSManagedObjectContext *)context;
- (void)_forgetValues;
- (Row *)_row;
- (void)_setValue:(id)value forProperty:(NSPropertyDescription *)property;
- (NSArray<NSManagedObject *> *)_objectsIn:(NSRelationshipDescription *)relationship;
- (void)_add:(NSManagedObject *)other to:(NSRelationshipDescription *)relationship;
- (void)_remove:(NSManagedObject *)other from:(NSRelationshipDescription *)relationship;
@end

@interface NSManagedObjectContext ()
- (NSManagedObject *)_objectWithID:(NSManagedObjectID *)objectID;
@end

@interface NSPersistentStoreCoordinator ()
- (Row *)_rowWithID:(NSManagedObjectID *)objectID;
- (NSArray<NSManagedObjectID *> *)_allIDs;
// NSNull in the place of a row removes it.
- (void)_saveRows:(NSDictionary<NSManagedObjectID *, id> *)rows;
@end
