// A model owns its entities, and an entity its properties. Every other reference is weak.

#import "internal.h"

@implementation NSPropertyDescription

- (instancetype)init
{
    if ((self = [super init]))
        _optional = YES;
    return self;
}

@end

@implementation NSAttributeDescription

- (NSString *)attributeValueClassName
{
    switch (_attributeType) {
    case NSUndefinedAttributeType:
    case NSTransformableAttributeType:
        return nil;
    case NSDecimalAttributeType:
        return @"NSDecimalNumber";
    case NSStringAttributeType:
        return @"NSString";
    case NSDateAttributeType:
        return @"NSDate";
    case NSBinaryDataAttributeType:
        return @"NSData";
    case NSUUIDAttributeType:
        return @"NSUUID";
    case NSURIAttributeType:
        return @"NSURL";
    default:
        return @"NSNumber";
    }
}

@end

@implementation NSRelationshipDescription

- (instancetype)init
{
    if ((self = [super init]))
        _deleteRule = NSNullifyDeleteRule;
    return self;
}

- (BOOL)isToMany
{
    return _maxCount != 1;
}

@end

@implementation NSEntityDescription {
    NSArray *_ownProperties;
}

+ (NSEntityDescription *)entityForName:(NSString *)entityName
                inManagedObjectContext:(NSManagedObjectContext *)context
{
    NSManagedObjectModel *model = context.persistentStoreCoordinator.managedObjectModel;
    if (!model)
        [NSException
             raise:NSInvalidArgumentException
            format:@"+entityForName: needs a context with a coordinator, to find '%@'", entityName];
    return model.entitiesByName[entityName];
}

+ (NSManagedObject *)insertNewObjectForEntityForName:(NSString *)entityName
                              inManagedObjectContext:(NSManagedObjectContext *)context
{
    NSEntityDescription *entity = [self entityForName:entityName inManagedObjectContext:context];
    if (!entity)
        [NSException raise:NSInternalInconsistencyException
                    format:@"+entityForName: could not locate an entity named '%@' in this model.",
                           entityName];
    return [[accessors_class_for(entity) alloc] initWithEntity:entity
                                insertIntoManagedObjectContext:context];
}

- (instancetype)init
{
    if (!(self = [super init]))
        return nil;
    _ownProperties = _subentities = @[];
    _managedObjectClassName = @"NSManagedObject";
    return self;
}

- (void)setSubentities:(NSArray<NSEntityDescription *> *)subentities
{
    _subentities = [subentities copy];
    for (NSEntityDescription *entity in subentities)
        entity.superentity = self;
}

- (void)setProperties:(NSArray *)properties
{
    _ownProperties = [properties copy];
    for (NSPropertyDescription *property in properties)
        property.entity = self;
}

- (NSArray *)properties
{
    return [_superentity.properties ?: @[] arrayByAddingObjectsFromArray:_ownProperties];
}

- (NSDictionary *)_propertiesOfClass:(Class)kind
{
    NSMutableDictionary *properties = [NSMutableDictionary dictionary];
    for (NSPropertyDescription *property in self.properties)
        if ([property isKindOfClass:kind])
            properties[property.name] = property;
    return properties;
}

- (NSDictionary *)propertiesByName
{
    return [self _propertiesOfClass:[NSPropertyDescription class]];
}

- (NSDictionary *)attributesByName
{
    return [self _propertiesOfClass:[NSAttributeDescription class]];
}

- (NSDictionary *)relationshipsByName
{
    return [self _propertiesOfClass:[NSRelationshipDescription class]];
}

- (BOOL)isKindOfEntity:(NSEntityDescription *)entity
{
    return self == entity || [_superentity isKindOfEntity:entity];
}

@end
