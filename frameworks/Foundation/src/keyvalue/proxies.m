// Collections that stand for a to-many property. They hold nothing, and ask the object each time.
//
// A change goes to the object's own mutators if it has them. Otherwise a changed copy goes to its
// setter, or else the collection in its ivar is changed in place.

#import <Foundation/NSArray.h>
#import <Foundation/NSEnumerator.h>
#import <Foundation/NSException.h>
#import <Foundation/NSIndexSet.h>
#import <Foundation/NSOrderedSet.h>
#import <Foundation/NSSet.h>
#import <objc/message.h>

#import "keyvalue/keys.h"

#define SEND(result, ...) ((result(*)(id, SEL, ##__VA_ARGS__))objc_msgSend)

typedef struct {
    id object;
    const kv_key_t *key;
    bool is_for_one; // The change came as a message about one member, and goes on as one.
} property_t;

static property_t for_one(property_t property)
{
    property.is_for_one = true;
    return property;
}

static SEL method_of(property_t property, const char *pattern)
{
    return kv_method(object_getClass(property.object), property.key, pattern);
}

static id current_value(property_t property)
{
    return [property.object valueForKey:property.key->name];
}

static NSIndexSet *one_index(NSUInteger index) { return [NSIndexSet indexSetWithIndex:index]; }

static NSIndexSet *index_range(NSUInteger start, NSUInteger count)
{
    return [NSIndexSet indexSetWithIndexesInRange:NSMakeRange(start, count)];
}

// MARK: Reading through several methods

static NSUInteger count_of(property_t property)
{
    return SEND(NSUInteger)(property.object, method_of(property, KV_COUNT));
}

static id object_at(property_t property, NSUInteger index)
{
    SEL one = method_of(property, KV_OBJECT_AT);
    if (one)
        return SEND(id, NSUInteger)(property.object, one, index);
    SEL many = method_of(property, KV_OBJECTS_AT);
    return [SEND(id, id)(property.object, many, one_index(index)) objectAtIndex:0];
}

// MARK: Changing without mutators

// The notifying subclass's method would report a change of its own, on top of the proxy's report.
static void send_quietly(property_t property, SEL selector, id value, bool is_observed)
{
    Class cls = object_getClass(property.object);
    if (is_observed && kv_accessor(cls, property.key, KV_OBSERVE)->notifying_class == cls)
        cls = class_getSuperclass(cls);
    ((void (*)(id, SEL, id))class_getMethodImplementation(cls, selector))(property.object, selector,
                                                                          value);
}

static void change_collection(property_t property, Class kind, bool is_observed, void (^change)(id))
{
    id object = property.object;
    const kv_accessor_t *setter = kv_accessor(object_getClass(object), property.key, KV_SET);
    bool is_in_ivar = setter->route == KV_IVAR && *setter->type == _C_ID;
    id old = is_in_ivar ? object_getIvar(object, setter->ivar) : current_value(property);
    bool is_in_place = is_in_ivar && old;
    id collection = is_in_place ? old : [(old ? [old mutableCopy] : [kind new]) autorelease];
    change(collection);
    if (setter->route == KV_METHOD)
        send_quietly(property, setter->selector, collection, is_observed);
    else if (!is_in_ivar)
        [object setValue:collection forKey:property.key->name];
    else if (!is_in_place)
        object_setIvarWithStrongDefault(object, setter->ivar, collection);
}

// MARK: Ordered changes

static void insert_by_mutator(property_t property, NSIndexSet *indexes, NSArray *objects)
{
    SEL one = method_of(property, KV_INSERT_ONE), many = method_of(property, KV_INSERT_MANY);
    if (many && !(one && property.is_for_one)) {
        SEND(void, id, id)(property.object, many, objects, indexes);
        return;
    }
    NSUInteger index = [indexes firstIndex];
    for (id object in objects) {
        SEND(void, id, NSUInteger)(property.object, one, object, index);
        index = [indexes indexGreaterThanIndex:index];
    }
}

static void remove_by_mutator(property_t property, NSIndexSet *indexes)
{
    SEL one = method_of(property, KV_REMOVE_AT), many = method_of(property, KV_REMOVE_MANY_AT);
    if (many && !(one && property.is_for_one))
        SEND(void, id)(property.object, many, indexes);
    else
        for (NSUInteger i = [indexes lastIndex]; i != NSNotFound;
             i = [indexes indexLessThanIndex:i])
            SEND(void, NSUInteger)(property.object, one, i);
}

static void replace_by_mutator(property_t property, NSIndexSet *indexes, NSArray *objects)
{
    SEL one = method_of(property, KV_REPLACE_ONE), many = method_of(property, KV_REPLACE_MANY);
    if (many && !(one && property.is_for_one)) {
        SEND(void, id, id)(property.object, many, indexes, objects);
    } else if (one) {
        NSUInteger index = [indexes firstIndex];
        for (id object in objects) {
            SEND(void, NSUInteger, id)(property.object, one, index, object);
            index = [indexes indexGreaterThanIndex:index];
        }
    } else {
        remove_by_mutator(property, indexes);
        insert_by_mutator(property, indexes, objects);
    }
}

static void change_ordered(property_t property, Class kind, NSKeyValueChange change,
                           NSIndexSet *indexes, NSArray *objects)
{
    if (change != NSKeyValueChangeRemoval && [objects count] != [indexes count])
        [NSException raise:NSInvalidArgumentException
                    format:@"%lu objects do not fit %lu indexes", [objects count], [indexes count]];
    if (![indexes count])
        return;
    if ((method_of(property, KV_INSERT_ONE) || method_of(property, KV_INSERT_MANY)) &&
        (method_of(property, KV_REMOVE_AT) || method_of(property, KV_REMOVE_MANY_AT))) {
        if (change == NSKeyValueChangeInsertion)
            insert_by_mutator(property, indexes, objects);
        else if (change == NSKeyValueChangeRemoval)
            remove_by_mutator(property, indexes);
        else
            replace_by_mutator(property, indexes, objects);
        return;
    }
    bool is_observed = kv_needs_notifying(property.object, property.key);
    if (is_observed)
        [property.object willChange:change valuesAtIndexes:indexes forKey:property.key->name];
    change_collection(property, kind, is_observed, ^(NSMutableArray *collection) {
        if (change == NSKeyValueChangeInsertion)
            [collection insertObjects:objects atIndexes:indexes];
        else if (change == NSKeyValueChangeRemoval)
            [collection removeObjectsAtIndexes:indexes];
        else
            [collection replaceObjectsAtIndexes:indexes withObjects:objects];
    });
    if (is_observed)
        [property.object didChange:change valuesAtIndexes:indexes forKey:property.key->name];
}

static void change_one(property_t property, Class kind, NSKeyValueChange change, NSUInteger index,
                       NSArray *objects)
{
    change_ordered(for_one(property), kind, change, one_index(index), objects);
}

// MARK: Unordered changes

static void send_members(property_t property, const char *singular, const char *plural,
                         NSSet *members, bool is_observed)
{
    SEL one = method_of(property, singular), many = method_of(property, plural);
    if (many && !(one && property.is_for_one))
        send_quietly(property, many, members, is_observed);
    else
        for (id member in [members allObjects])
            send_quietly(property, one, member, is_observed);
}

static void change_by_set_mutators(property_t property, NSKeyValueSetMutationKind change,
                                   NSSet *members, bool is_observed)
{
    bool is_whole = change == NSKeyValueSetSetMutation;
    if (is_whole || change == NSKeyValueIntersectSetMutation) {
        SEL direct = method_of(property, is_whole ? KV_SETTER : KV_INTERSECT);
        if (direct) {
            send_quietly(property, direct, members, is_observed);
            return;
        }
        NSMutableSet *leaving = [NSMutableSet setWithSet:current_value(property) ?: [NSSet set]];
        [leaving minusSet:members];
        send_members(property, KV_REMOVE_ONE, KV_REMOVE_MANY, leaving, is_observed);
    }
    if (change == NSKeyValueMinusSetMutation)
        send_members(property, KV_REMOVE_ONE, KV_REMOVE_MANY, members, is_observed);
    else if (change != NSKeyValueIntersectSetMutation)
        send_members(property, KV_ADD_ONE, KV_ADD_MANY, members, is_observed);
}

// Observers hear of one change, however many messages make it.
static void change_set(property_t property, NSKeyValueSetMutationKind change, NSSet *members)
{
    NSString *name = property.key->name;
    bool is_observed = kv_needs_notifying(property.object, property.key);
    if (is_observed)
        [property.object willChangeValueForKey:name withSetMutation:change usingObjects:members];
    if ((method_of(property, KV_ADD_ONE) || method_of(property, KV_ADD_MANY)) &&
        (method_of(property, KV_REMOVE_ONE) || method_of(property, KV_REMOVE_MANY)))
        change_by_set_mutators(property, change, members, is_observed);
    else
        change_collection(property, [NSMutableSet class], is_observed, ^(NSMutableSet *set) {
            if (change == NSKeyValueUnionSetMutation)
                [set unionSet:members];
            else if (change == NSKeyValueMinusSetMutation)
                [set minusSet:members];
            else if (change == NSKeyValueIntersectSetMutation)
                [set intersectSet:members];
            else
                [set setSet:members];
        });
    if (is_observed)
        [property.object didChangeValueForKey:name withSetMutation:change usingObjects:members];
}

// MARK: The classes

// clang-format off
#define PROXY_CLASS(Name, Superclass) \
    @interface Name : Superclass { property_t property; } @end \
    @implementation Name \
    + (id)proxyFor:(id)object key:(const kv_key_t *)key \
    { \
        Name *proxy = [class_createInstance(self, 0) autorelease]; \
        proxy->property = (property_t){[object retain], key, false}; \
        return proxy; \
    } \
    - (Class)classForCoder { return [Superclass class]; } \
    - (void)dealloc { [property.object release]; [super dealloc]; }

#define ORDERED_MUTATORS(Kind) \
    - (NSUInteger)count { return [current_value(property) count]; } \
    - (id)objectAtIndex:(NSUInteger)i { return [current_value(property) ?: @[] objectAtIndex:i]; } \
    - (void)insertObjects:(NSArray *)objects atIndexes:(NSIndexSet *)indexes \
    { change_ordered(property, [Kind class], NSKeyValueChangeInsertion, indexes, objects); } \
    - (void)removeObjectsAtIndexes:(NSIndexSet *)indexes \
    { change_ordered(property, [Kind class], NSKeyValueChangeRemoval, indexes, nil); } \
    - (void)replaceObjectsAtIndexes:(NSIndexSet *)indexes withObjects:(NSArray *)objects \
    { change_ordered(property, [Kind class], NSKeyValueChangeReplacement, indexes, objects); } \
    - (void)removeObjectAtIndex:(NSUInteger)i \
    { change_one(property, [Kind class], NSKeyValueChangeRemoval, i, nil); } \
    - (void)replaceObjectAtIndex:(NSUInteger)i withObject:(id)object \
    { change_one(property, [Kind class], NSKeyValueChangeReplacement, i, @[ object ]); } \
    - (void)addObject:(id)object { [self insertObject:object atIndex:[self count]]; } \
    - (void)removeAllObjects { [self removeObjectsAtIndexes:index_range(0, [self count])]; }

PROXY_CLASS(GraftKeyValueArray, NSArray)
- (NSUInteger)count { return count_of(property); }
- (id)objectAtIndex:(NSUInteger)index { return object_at(property, index); }
@end

PROXY_CLASS(GraftKeyValueOrderedSet, NSOrderedSet)
- (NSUInteger)count { return count_of(property); }
- (id)objectAtIndex:(NSUInteger)index { return object_at(property, index); }
- (NSUInteger)indexOfObject:(id)object
{
    return SEND(NSUInteger, id)(property.object, method_of(property, KV_INDEX_OF), object);
}
@end

PROXY_CLASS(GraftKeyValueSet, NSSet)
- (NSUInteger)count { return count_of(property); }
- (id)member:(id)object
{
    return SEND(id, id)(property.object, method_of(property, KV_MEMBER), object);
}
- (NSEnumerator *)objectEnumerator
{
    return SEND(id)(property.object, method_of(property, KV_ENUMERATOR));
}
@end

PROXY_CLASS(GraftKeyValueMutableArray, NSMutableArray)
ORDERED_MUTATORS(NSMutableArray)
- (void)insertObject:(id)object atIndex:(NSUInteger)index
{
    change_one(property, [NSMutableArray class], NSKeyValueChangeInsertion, index, @[ object ]);
}
- (void)addObjectsFromArray:(NSArray *)objects
{
    [self insertObjects:objects atIndexes:index_range([self count], [objects count])];
}
- (void)removeLastObject
{
    if ([self count])
        [self removeObjectAtIndex:[self count] - 1];
}
@end

PROXY_CLASS(GraftKeyValueMutableOrderedSet, NSMutableOrderedSet)
ORDERED_MUTATORS(NSMutableOrderedSet)
- (NSUInteger)indexOfObject:(id)object
{
    return [current_value(property) ?: @[] indexOfObject:object];
}
- (void)insertObject:(id)object atIndex:(NSUInteger)index
{
    if ([self indexOfObject:object] == NSNotFound)
        change_one(property, [NSMutableOrderedSet class], NSKeyValueChangeInsertion, index,
                   @[ object ]);
}
@end

PROXY_CLASS(GraftKeyValueMutableSet, NSMutableSet)
- (NSUInteger)count { return [current_value(property) count]; }
- (id)member:(id)object { return [current_value(property) member:object]; }
- (NSEnumerator *)objectEnumerator { return [current_value(property) ?: @[] objectEnumerator]; }
- (void)unionSet:(NSSet *)set { change_set(property, NSKeyValueUnionSetMutation, set); }
- (void)minusSet:(NSSet *)set { change_set(property, NSKeyValueMinusSetMutation, set); }
- (void)intersectSet:(NSSet *)set { change_set(property, NSKeyValueIntersectSetMutation, set); }
- (void)setSet:(NSSet *)set { change_set(property, NSKeyValueSetSetMutation, set); }
- (void)addObject:(id)object
{
    change_set(for_one(property), NSKeyValueUnionSetMutation, [NSSet setWithObject:object]);
}
- (void)addObjectsFromArray:(NSArray *)objects { [self unionSet:[NSSet setWithArray:objects]]; }
- (void)removeObject:(id)object
{
    change_set(for_one(property), NSKeyValueMinusSetMutation, [NSSet setWithObject:object]);
}
- (void)removeAllObjects { [self intersectSet:[NSSet set]]; }
@end

id kv_collection_proxy(id object, const kv_key_t *key, kv_route_t route)
// clang-format on
{
    if (route == KV_ARRAY)
        return [GraftKeyValueArray proxyFor:object key:key];
    return route == KV_ORDERED_SET ? [GraftKeyValueOrderedSet proxyFor:object key:key]
                                   : [GraftKeyValueSet proxyFor:object key:key];
}

static id proxy_at_path(id object, NSString *path, SEL for_path, SEL for_key)
{
    NSString *rest, *key = kv_split_path(path, &rest);
    return rest ? [[object valueForKey:key] performSelector:for_path withObject:rest]
                : [object performSelector:for_key withObject:key];
}

@implementation NSObject (NSKeyValueCodingCollections)

- (NSMutableArray *)mutableArrayValueForKey:(NSString *)key
{
    return [GraftKeyValueMutableArray proxyFor:self key:kv_key(key)];
}

- (NSMutableOrderedSet *)mutableOrderedSetValueForKey:(NSString *)key
{
    return [GraftKeyValueMutableOrderedSet proxyFor:self key:kv_key(key)];
}

- (NSMutableSet *)mutableSetValueForKey:(NSString *)key
{
    return [GraftKeyValueMutableSet proxyFor:self key:kv_key(key)];
}

- (NSMutableArray *)mutableArrayValueForKeyPath:(NSString *)path
{
    return proxy_at_path(self, path, _cmd, @selector(mutableArrayValueForKey:));
}

- (NSMutableOrderedSet *)mutableOrderedSetValueForKeyPath:(NSString *)path
{
    return proxy_at_path(self, path, _cmd, @selector(mutableOrderedSetValueForKey:));
}

- (NSMutableSet *)mutableSetValueForKeyPath:(NSString *)path
{
    return proxy_at_path(self, path, _cmd, @selector(mutableSetValueForKey:));
}

@end
