// A context keeps every object that it has seen, one for each identifier, and each object knows
// whether it has changed. A fetch looks at all of them, and at every row of the store.

#import "internal.h"

#import <dispatch/dispatch.h>

@implementation NSFetchRequest

+ (instancetype)fetchRequestWithEntityName:(NSString *)entityName
{
    return [[self alloc] initWithEntityName:entityName];
}

- (instancetype)initWithEntityName:(NSString *)entityName
{
    if ((self = [super init]))
        _entityName = [entityName copy];
    return self;
}

- (void)setEntity:(NSEntityDescription *)entity
{
    _entity = entity;
    _entityName = entity.name;
}

@end

@implementation NSManagedObjectContext {
    dispatch_queue_t _queue;
    NSMutableDictionary<NSManagedObjectID *, NSManagedObject *> *_objects;
}

- (instancetype)init
{
    return [self initWithConcurrencyType:NSConfinementConcurrencyType];
}

- (instancetype)initWithConcurrencyType:(NSManagedObjectContextConcurrencyType)type
{
    if (!(self = [super init]))
        return nil;
    _concurrencyType = type;
    _objects = [NSMutableDictionary dictionary];
    if (type == NSMainQueueConcurrencyType) {
        _queue = dispatch_get_main_queue();
    } else if (type == NSPrivateQueueConcurrencyType) {
        _queue = dispatch_queue_create("NSManagedObjectContext", DISPATCH_QUEUE_SERIAL);
        dispatch_queue_set_specific(_queue, &_queue, &_queue, NULL);
    }
    return self;
}

// Related objects keep each other alive, until they forget their values.
- (void)dealloc
{
    [self reset];
}

- (dispatch_queue_t)_queueOrRaise
{
    if (!_queue)
        [NSException raise:NSInvalidArgumentException
                    format:@"Can only use -performBlock: on an NSManagedObjectContext that was "
                           @"created with a queue."];
    return _queue;
}

- (void)performBlock:(void (^)(void))block
{
    dispatch_async([self _queueOrRaise], ^{
        @autoreleasepool {
            block();
        }
    });
}

- (void)performBlockAndWait:(void (^)(void))block
{
    bool is_there = _concurrencyType == NSMainQueueConcurrencyType
                        ? [NSThread isMainThread]
                        : dispatch_get_specific(&_queue) != NULL;
    is_there ? block() : dispatch_sync([self _queueOrRaise], block);
}

- (NSSet *)_objectsThat:(NSString *)key
{
    NSMutableSet *found = [NSMutableSet set];
    for (NSManagedObject *object in [_objects allValues])
        if ([[object valueForKey:key] boolValue])
            [found addObject:object];
    return found;
}

- (NSSet *)insertedObjects
{
    return [self _objectsThat:@"isInserted"];
}

- (NSSet *)updatedObjects
{
    return [self _objectsThat:@"isUpdated"];
}

- (NSSet *)deletedObjects
{
    return [self _objectsThat:@"isDeleted"];
}

- (BOOL)hasChanges
{
    return [[self _objectsThat:@"hasChanges"] count] > 0;
}

- (void)insertObject:(NSManagedObject *)object
{
    object.deleted = NO;
    if (_objects[object.objectID])
        return;
    _objects[object.objectID] = object;
    object.managedObjectContext = self;
    object.inserted = YES;
    [object awakeFromInsert];
}

- (void)deleteObject:(NSManagedObject *)object
{
    if (object.deleted)
        return;
    [object prepareForDeletion];
    object.deleted = YES;
    for (NSRelationshipDescription *relationship in [object.entity.relationshipsByName allValues]) {
        for (NSManagedObject *other in [object _objectsIn:relationship]) {
            if (relationship.deleteRule == NSCascadeDeleteRule)
                [self deleteObject:other];
            else if (relationship.deleteRule == NSNullifyDeleteRule)
                [object _remove:other from:relationship];
        }
    }
}

- (NSManagedObject *)_objectWithID:(NSManagedObjectID *)objectID
{
    return _objects[objectID]
               ?: (_objects[objectID] = [NSManagedObject _faultWithID:objectID context:self]);
}

- (NSManagedObject *)existingObjectWithID:(NSManagedObjectID *)objectID error:(NSError **)error
{
    if (_objects[objectID].inserted || [_persistentStoreCoordinator _rowWithID:objectID])
        return [self _objectWithID:objectID];
    coredata_fail(error, NSManagedObjectReferentialIntegrityError,
                  @"Attempt to access an object not found in store.", nil);
    return nil;
}

// A store in memory cannot fail to be read, so there is never an error.
- (NSArray *)executeFetchRequest:(NSFetchRequest *)request error:(NSError **)error
{
    NSEntityDescription *entity =
        request.entity
            ?: [NSEntityDescription entityForName:request.entityName ?: @""
                           inManagedObjectContext:self];
    if (!entity)
        [NSException raise:NSInvalidArgumentException
                    format:@"executeFetchRequest:error: A fetch request must have an entity."];
    NSMutableSet<NSManagedObject *> *all = [self.insertedObjects mutableCopy];
    for (NSManagedObjectID *objectID in [_persistentStoreCoordinator _allIDs])
        if ([objectID.entity isKindOfEntity:entity])
            [all addObject:[self _objectWithID:objectID]];
    NSMutableArray *found = [NSMutableArray array];
    for (NSManagedObject *object in all)
        if (!object.deleted && [object.entity isKindOfEntity:entity] &&
            (!request.predicate || [request.predicate evaluateWithObject:object]))
            [found addObject:object];
    [found sortUsingDescriptors:request.sortDescriptors ?: @[]];
    NSUInteger start = MIN(request.fetchOffset, [found count]), rest = [found count] - start;
    return [found subarrayWithRange:NSMakeRange(start, MIN(request.fetchLimit ?: rest, rest))];
}

- (NSUInteger)countForFetchRequest:(NSFetchRequest *)request error:(NSError **)error
{
    return [[self executeFetchRequest:request error:error] count];
}

- (void)_forget:(NSManagedObject *)object
{
    [_objects removeObjectForKey:object.objectID];
    object.managedObjectContext = nil;
    [object _forgetValues];
}

- (BOOL)save:(NSError **)error
{
    [[self _objectsThat:@"hasChanges"] makeObjectsPerformSelector:@selector(willSave)];
    NSSet<NSManagedObject *> *changed = [self _objectsThat:@"hasChanges"];
    // Such a context has nowhere to save to, and a Mac reports no error for it.
    if ([changed count] && !_persistentStoreCoordinator)
        return NO;
    if ([changed count] && ![_persistentStoreCoordinator.persistentStores count])
        [NSException raise:NSInternalInconsistencyException
                    format:@"This NSPersistentStoreCoordinator has no persistent stores. It cannot "
                           @"perform a save operation."];
    NSMutableDictionary *rows = [NSMutableDictionary dictionary];
    for (NSManagedObject *object in changed) {
        if (!(object.deleted    ? [object validateForDelete:error]
              : object.inserted ? [object validateForInsert:error]
                                : [object validateForUpdate:error]))
            return NO;
        rows[object.objectID] = object.deleted ? [NSNull null] : [object _row];
    }
    [_persistentStoreCoordinator _saveRows:rows];
    for (NSManagedObject *object in changed) {
        object.inserted = object.updated = object.objectID.temporaryID = NO;
        [object didSave];
        if (object.deleted)
            [self _forget:object];
    }
    return YES;
}

- (void)rollback
{
    for (NSManagedObject *object in [self _objectsThat:@"hasChanges"])
        object.inserted ? [self _forget:object] : [object _forgetValues];
}

- (void)reset
{
    for (NSManagedObject *object in [_objects allValues])
        [self _forget:object];
}

@end
