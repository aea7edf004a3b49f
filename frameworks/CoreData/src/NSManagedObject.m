// An object's values are a dictionary, in which a relationship to many is an immutable set. Each
// change to a relationship makes the matching change to its inverse, which finds this side done.

#import "internal.h"

#import <objc/runtime.h>

NSString *const NSValidationObjectErrorKey = @"NSValidationErrorObject";
NSString *const NSValidationKeyErrorKey = @"NSValidationErrorKey";

@implementation NSManagedObjectID

- (id)copyWithZone:(NSZone *)zone
{
    return self;
}

@end

static NSRelationshipDescription *as_relationship(NSPropertyDescription *property)
{
    return [property isKindOfClass:[NSRelationshipDescription class]] ? (id)property : nil;
}

static id value_holding(NSArray *objects, NSRelationshipDescription *relationship)
{
    if (!relationship.toMany)
        return [objects lastObject];
    return relationship.ordered ? [NSOrderedSet orderedSetWithArray:objects]
                                : [NSSet setWithArray:objects];
}

static NSArray *objects_in(id value, NSRelationshipDescription *relationship)
{
    NSMutableArray *objects = [NSMutableArray array];
    for (id object in relationship.toMany || !value ? value : @[ value ])
        [objects addObject:object];
    return objects;
}

@implementation NSManagedObject {
    // Nil in a fault.
    NSMutableDictionary<NSString *, id> *_managedValues;
}

+ (NSEntityDescription *)entity
{
    return objc_getAssociatedObject(self, @selector(entity));
}

+ (instancetype)_faultWithID:(NSManagedObjectID *)objectID context:(NSManagedObjectContext *)context
{
    NSManagedObject *object = [[accessors_class_for(objectID.entity) alloc] init];
    object->_objectID = objectID;
    object->_managedObjectContext = context;
    return object;
}

- (NSManagedObject *)initWithEntity:(NSEntityDescription *)entity
     insertIntoManagedObjectContext:(NSManagedObjectContext *)context
{
    if (!entity)
        [NSException
             raise:NSInvalidArgumentException
            format:@"An NSManagedObject of class '%@' must have a valid NSEntityDescription.",
                   [self class]];
    // The entity's class may have more variables than the one that was allocated.
    Class cls = accessors_class_for(entity);
    if (object_getClass(self) == class_getSuperclass(cls))
        object_setClass(self, cls);
    else if (object_getClass(self) != cls)
        return [[cls alloc] initWithEntity:entity insertIntoManagedObjectContext:context];
    if (!(self = [super init]))
        return nil;
    _objectID = [NSManagedObjectID new];
    _objectID.entity = entity;
    _objectID.temporaryID = YES;
    _managedValues = [NSMutableDictionary dictionary];
    for (NSAttributeDescription *attribute in [entity.attributesByName allValues])
        _managedValues[attribute.name] = attribute.defaultValue;
    [context insertObject:self];
    return self;
}

- (instancetype)initWithContext:(NSManagedObjectContext *)context
{
    NSEntityDescription *own = nil;
    for (NSEntityDescription *entity in context.persistentStoreCoordinator.managedObjectModel
             .entities)
        own = NSClassFromString(entity.managedObjectClassName) == [self class] ? entity : own;
    return [self initWithEntity:own ?: [[self class] entity]
        insertIntoManagedObjectContext:context];
}

- (NSEntityDescription *)entity
{
    return _objectID.entity;
}

- (BOOL)hasChanges
{
    return _inserted || _updated || _deleted;
}

- (void)awakeFromInsert
{
}
- (void)awakeFromFetch
{
}
- (void)willSave
{
}
- (void)didSave
{
}
- (void)prepareForDeletion
{
}
- (void)didAccessValueForKey:(NSString *)key
{
}

// Any key fires a fault as a whole.
- (void)willAccessValueForKey:(NSString *)key
{
    if (_managedValues)
        return;
    NSManagedObjectContext *context = _managedObjectContext;
    Row *row = [context.persistentStoreCoordinator _rowWithID:_objectID];
    _managedValues = [row ?: @{} mutableCopy];
    for (NSRelationshipDescription *relationship in [self.entity.relationshipsByName allValues]) {
        NSMutableArray *objects = [NSMutableArray array];
        for (NSManagedObjectID *objectID in row[relationship.name])
            [objects addObject:[context _objectWithID:objectID]];
        _managedValues[relationship.name] = value_holding(objects, relationship);
    }
    [self awakeFromFetch];
}

- (void)_forgetValues
{
    _managedValues = nil;
    _inserted = _updated = _deleted = NO;
}

- (Row *)_row
{
    NSMutableDictionary *row = [NSMutableDictionary dictionary];
    for (NSPropertyDescription *property in self.entity.properties) {
        id value = [self primitiveValueForKey:property.name];
        if (as_relationship(property))
            value = [objects_in(value, as_relationship(property)) valueForKey:@"objectID"];
        else if ([value conformsToProtocol:@protocol(NSCopying)])
            value = [value copy];
        row[property.name] = property.transient ? nil : value;
    }
    return row;
}

- (id)primitiveValueForKey:(NSString *)key
{
    [self willAccessValueForKey:key];
    NSRelationshipDescription *relationship =
        _managedValues[key] ? nil : self.entity.relationshipsByName[key];
    return relationship ? value_holding(@[], relationship) : _managedValues[key];
}

- (void)setPrimitiveValue:(id)value forKey:(NSString *)key
{
    [self willAccessValueForKey:key];
    _managedValues[key] = value;
    _updated = _managedObjectContext && !_inserted;
}

- (void)_change:(NSPropertyDescription *)property to:(id)value
{
    [self willChangeValueForKey:property.name];
    [self setPrimitiveValue:value forKey:property.name];
    [self didChangeValueForKey:property.name];
}

- (NSArray<NSManagedObject *> *)_objectsIn:(NSRelationshipDescription *)relationship
{
    return objects_in([self primitiveValueForKey:relationship.name], relationship);
}

- (void)_relate:(NSArray *)objects by:(NSRelationshipDescription *)relationship
{
    NSArray *before = [self _objectsIn:relationship];
    NSSet *old = [NSSet setWithArray:before], *new = [ NSSet setWithArray : objects ];
    [self _change:relationship to:value_holding(objects, relationship)];
    NSRelationshipDescription *inverse = relationship.inverseRelationship;
    for (NSManagedObject *other in inverse ? before : nil)
        if (![new containsObject:other])
            [other _remove:self from:inverse];
    for (NSManagedObject *other in inverse ? objects : nil)
        if (![old containsObject:other])
            [other _add:self to:inverse];
}

- (void)_add:(NSManagedObject *)other to:(NSRelationshipDescription *)relationship
{
    NSArray *objects = [self _objectsIn:relationship];
    if (![objects containsObject:other])
        [self _relate:[relationship.toMany ? objects : @[] arrayByAddingObject:other]
                   by:relationship];
}

- (void)_remove:(NSManagedObject *)other from:(NSRelationshipDescription *)relationship
{
    NSMutableArray *objects = [[self _objectsIn:relationship] mutableCopy];
    if (![objects containsObject:other])
        return;
    [objects removeObject:other];
    [self _relate:objects by:relationship];
}

- (void)_setValue:(id)value forProperty:(NSPropertyDescription *)property
{
    NSRelationshipDescription *relationship = as_relationship(property);
    if (relationship)
        return [self _relate:objects_in(value, relationship) by:relationship];
    NSString *kind = ((NSAttributeDescription *)property).attributeValueClassName;
    if (value && kind && ![value isKindOfClass:NSClassFromString(kind)])
        [NSException
             raise:NSInvalidArgumentException
            format:
                @"Unacceptable type of value for attribute: property = \"%@\"; desired type = %@; "
                @"given type = %@; value = %@.",
                property.name, kind, [value class], value];
    [self _change:property to:value];
}

- (BOOL)_fail:(NSError **)error
         code:(NSInteger)code
           on:(NSPropertyDescription *)property
      because:(NSString *)reason
{
    return coredata_fail(
        error, code, [NSString stringWithFormat:@"%@ %@", property.name, reason],
        @{NSValidationObjectErrorKey : self, NSValidationKeyErrorKey : property.name});
}

- (BOOL)_validateProperties:(NSError **)error
{
    for (NSPropertyDescription *property in self.entity.properties) {
        NSRelationshipDescription *relationship = as_relationship(property);
        id value = [self primitiveValueForKey:property.name];
        NSUInteger count = relationship ? [objects_in(value, relationship) count] : value != nil;
        if (count == 0 && !property.optional)
            return [self _fail:error
                          code:NSValidationMissingMandatoryPropertyError
                            on:property
                       because:@"is a required value."];
        if (relationship.maxCount && count > relationship.maxCount)
            return [self _fail:error
                          code:NSValidationRelationshipExceedsMaximumCountError
                            on:property
                       because:@"has too many items."];
        if (![self validateValue:&value forKey:property.name error:error])
            return NO;
    }
    return YES;
}

- (BOOL)validateForInsert:(NSError **)error
{
    return [self _validateProperties:error];
}

- (BOOL)validateForUpdate:(NSError **)error
{
    return [self _validateProperties:error];
}

- (BOOL)validateForDelete:(NSError **)error
{
    for (NSRelationshipDescription *relationship in [self.entity.relationshipsByName allValues])
        for (NSManagedObject *other in [self _objectsIn:relationship])
            if (relationship.deleteRule == NSDenyDeleteRule && !other.deleted)
                return [self _fail:error
                              code:NSValidationRelationshipDeniedDeleteError
                                on:relationship
                           because:@"is not empty."];
    return YES;
}

@end
