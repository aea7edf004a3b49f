// An object whose properties are those of its entity, and whose changes its context tracks.

#import <CoreData/NSManagedObjectModel.h>

NS_ASSUME_NONNULL_BEGIN

@interface NSManagedObjectID : NSObject <NSCopying>
@property (nonatomic, readonly) NSEntityDescription *entity;
// Until the object is saved. The same identifier then becomes permanent.
@property (readonly, getter=isTemporaryID) BOOL temporaryID;
@end

@interface NSManagedObject : NSObject
// The entity of this class, in the model that a coordinator last began to use with it.
+ (NSEntityDescription *)entity;
- (__kindof NSManagedObject *)initWithEntity:(NSEntityDescription *)entity
              insertIntoManagedObjectContext:(nullable NSManagedObjectContext *)context;
- (instancetype)initWithContext:(NSManagedObjectContext *)context;

@property (nonatomic, readonly) NSEntityDescription *entity;
@property (nonatomic, readonly) NSManagedObjectID *objectID;
@property (nonatomic, readonly, weak, nullable) NSManagedObjectContext *managedObjectContext;
@property (nonatomic, readonly, getter=isInserted) BOOL inserted;
@property (nonatomic, readonly, getter=isUpdated) BOOL updated;
@property (nonatomic, readonly, getter=isDeleted) BOOL deleted;
@property (nonatomic, readonly) BOOL hasChanges;

// For subclasses.
- (void)awakeFromInsert;
- (void)awakeFromFetch;
- (void)willSave;
- (void)didSave;
- (void)prepareForDeletion;

// These neither notify observers nor keep up inverse relationships.
- (nullable id)primitiveValueForKey:(NSString *)key;
- (void)setPrimitiveValue:(nullable id)value forKey:(NSString *)key;
- (void)willAccessValueForKey:(nullable NSString *)key;
- (void)didAccessValueForKey:(nullable NSString *)key;

- (BOOL)validateForInsert:(NSError **)error;
- (BOOL)validateForUpdate:(NSError **)error;
- (BOOL)validateForDelete:(NSError **)error;
@end

// Codes in NSCocoaErrorDomain, and keys of such an error's userInfo.
enum : NSInteger {
    NSValidationMissingMandatoryPropertyError = 1570,
    NSValidationRelationshipExceedsMaximumCountError = 1590,
    NSValidationRelationshipDeniedDeleteError = 1600,
    NSManagedObjectReferentialIntegrityError = 133000,
    NSPersistentStoreInvalidTypeError = 134000,
};
FOUNDATION_EXPORT NSString *const NSValidationObjectErrorKey;
FOUNDATION_EXPORT NSString *const NSValidationKeyErrorKey;

NS_ASSUME_NONNULL_END
