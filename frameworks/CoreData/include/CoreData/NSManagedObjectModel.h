// A model: its entities, and their attributes and relationships.

#import <CoreData/CoreDataDefines.h>

@class NSEntityDescription, NSManagedObject, NSManagedObjectContext, NSManagedObjectModel;

NS_ASSUME_NONNULL_BEGIN

typedef NS_ENUM(NSUInteger, NSDeleteRule) {
    NSNoActionDeleteRule,
    NSNullifyDeleteRule,
    NSCascadeDeleteRule,
    NSDenyDeleteRule,
};

@interface NSPropertyDescription : NSObject
@property (nonatomic, copy) NSString *name;
@property (nonatomic, readonly, weak) NSEntityDescription *entity;
@property (nonatomic, getter=isOptional) BOOL optional;
@property (nonatomic, getter=isTransient) BOOL transient;
@property (nonatomic, strong, nullable) NSDictionary *userInfo;
@end

@interface NSAttributeDescription : NSPropertyDescription
@property (nonatomic) NSAttributeType attributeType;
@property (nonatomic, readonly, nullable) NSString *attributeValueClassName;
@property (nonatomic, strong, nullable) id defaultValue;
@end

@interface NSRelationshipDescription : NSPropertyDescription
@property (nonatomic, weak, nullable) NSEntityDescription *destinationEntity;
@property (nonatomic, weak, nullable) NSRelationshipDescription *inverseRelationship;
// 1 for a relationship to one object. 0 means any number.
@property (nonatomic) NSUInteger maxCount;
@property (nonatomic) NSDeleteRule deleteRule;
@property (nonatomic, readonly, getter=isToMany) BOOL toMany;
@property (nonatomic, getter=isOrdered) BOOL ordered;
@end

@interface NSEntityDescription : NSObject
+ (nullable NSEntityDescription *)entityForName:(NSString *)entityName
                         inManagedObjectContext:(NSManagedObjectContext *)context;
+ (__kindof NSManagedObject *)insertNewObjectForEntityForName:(NSString *)entityName
                                       inManagedObjectContext:(NSManagedObjectContext *)context;
@property (nonatomic, copy, nullable) NSString *name;
@property (nonatomic, copy) NSString *managedObjectClassName;
@property (nonatomic, readonly, weak) NSManagedObjectModel *managedObjectModel;
@property (nonatomic, copy) NSArray<NSEntityDescription *> *subentities;
@property (nonatomic, readonly, weak, nullable) NSEntityDescription *superentity;
// With those of its superentity.
@property (nonatomic, copy) NSArray<__kindof NSPropertyDescription *> *properties;
@property (nonatomic, readonly)
    NSDictionary<NSString *, __kindof NSPropertyDescription *> *propertiesByName;
@property (nonatomic, readonly)
    NSDictionary<NSString *, NSAttributeDescription *> *attributesByName;
@property (nonatomic, readonly)
    NSDictionary<NSString *, NSRelationshipDescription *> *relationshipsByName;
@property (nonatomic, strong, nullable) NSDictionary *userInfo;
- (BOOL)isKindOfEntity:(NSEntityDescription *)entity;
@end

@interface NSManagedObjectModel : NSObject
// Reads the .momd and .mom resources that `graft build` makes. Nil stands for the main bundle.
+ (nullable NSManagedObjectModel *)mergedModelFromBundles:(nullable NSArray<NSBundle *> *)bundles;
- (nullable instancetype)initWithContentsOfURL:(NSURL *)url;
@property (nonatomic, copy) NSArray<NSEntityDescription *> *entities;
@property (nonatomic, readonly) NSDictionary<NSString *, NSEntityDescription *> *entitiesByName;
@end

NS_ASSUME_NONNULL_END
