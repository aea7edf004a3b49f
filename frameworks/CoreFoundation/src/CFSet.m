// Sets. One with the callbacks for objects is Foundation's own, and any other is an __NSCFSet.
#import "table.h"

#import <Foundation/Foundation.h>

__attribute__((visibility("hidden")))
@interface __NSCFSet : NSMutableSet {
  @public
    table_t _table;
}
@end

const CFSetCallBacks kCFTypeSetCallBacks = {FOR_OBJECTS, CFHash};
const CFSetCallBacks kCFCopyStringSetCallBacks = {FOR_STRINGS, CFHash};

@implementation NSSet (GraftCoreFoundation)
- (table_t *)_cfTable
{
    return NULL;
}
@end

// NULL for a set of Foundation's.
static table_t *table_of(CFSetRef set) { return [(NSSet *)set _cfTable]; }

static void *create(callbacks_t callbacks, const void **values, CFIndex count, bool is_mutable)
{
    if (callbacks_are_for_objects(&callbacks) && callbacks.hash == CFHash)
        return [(is_mutable ? [NSMutableSet alloc] : [NSSet alloc]) initWithObjects:(id *)values
                                                                              count:count];
    __NSCFSet *set = class_createInstance([__NSCFSet class], 0);
    table_init(&set->_table, callbacks, (callbacks_t){0});
    for (CFIndex i = 0; i < count; i++)
        table_put(&set->_table, values[i], NULL, TABLE_ADD);
    set->_table.is_mutable = is_mutable;
    return set;
}

static void *create_copy(CFSetRef set, bool is_mutable)
{
    if (!table_of(set))
        return CREATED(is_mutable ? [(id)set mutableCopy] : [(id)set copy]);
    __NSCFSet *copy = class_createInstance([__NSCFSet class], 0);
    table_init_copy(&copy->_table, table_of(set), is_mutable);
    return copy;
}

@implementation __NSCFSet
- (void)dealloc
{
    table_destroy(&_table);
    [super dealloc];
}

// Foundation makes more of a receiver's class, and means an ordinary set.
+ (id)allocWithZone:(NSZone *)zone
{
    return (id)[NSMutableSet allocWithZone:zone];
}

- (table_t *)_cfTable
{
    return &_table;
}
- (NSUInteger)count
{
    return _table.count;
}
- (id)member:(id)object
{
    return object ? (id)CFSetGetValue((void *)self, object) : nil;
}
- (NSEnumerator *)objectEnumerator
{
    return table_enumerator(self, &_table, false);
}

- (NSUInteger)countByEnumeratingWithState:(NSFastEnumerationState *)state
                                  objects:(id[])buffer
                                    count:(NSUInteger)room
{
    return table_enumerate_keys(&_table, state, buffer, room);
}

- (void)addObject:(id)object
{
    table_put(&_table, collection_check_object(object), NULL, TABLE_ADD);
}
- (void)removeObject:(id)object
{
    table_remove(&_table, collection_check_object(object));
}
- (void)removeAllObjects
{
    table_remove_all(&_table);
}

- (BOOL)isEqualToSet:(NSSet *)other
{
    // A set of Foundation's would send messages to our values.
    bool comparable = table_of((void *)other) || _table.keys.equal == CFEqual ||
                      _table.keys.retain == callbacks_retain_object;
    if (!other || other.count != self.count || !comparable)
        return NO;
    FOR_EACH_ENTRY(entry, &_table)
    if (!CFSetContainsValue((void *)other, entry->key))
        return NO;
    return YES;
}

- (BOOL)isEqual:(id)other
{
    return [other isKindOfClass:[NSSet class]] && [self isEqualToSet:other];
}
- (id)copyWithZone:(NSZone *)zone
{
    return _table.is_mutable ? create_copy((void *)self, false) : [self retain];
}
- (id)mutableCopyWithZone:(NSZone *)zone
{
    return create_copy((void *)self, true);
}
- (Class)classForCoder
{
    if (_table.is_mutable)
        return [NSMutableSet class];
    return [NSSet class];
}
- (NSString *)description
{
    return table_describe_keys(&_table);
}
- (NSString *)descriptionWithLocale:(id)locale
{
    return self.description;
}
@end

CFTypeID CFSetGetTypeID(void) { return TYPE_ID(NSSet); }

CFSetRef CFSetCreate(CFAllocatorRef allocator, const void **values, CFIndex count,
                     const CFSetCallBacks *callbacks)
{
    return create(HASHING_CALLBACKS(allocator, callbacks), values, count, false);
}

CFMutableSetRef CFSetCreateMutable(CFAllocatorRef allocator, CFIndex capacity,
                                   const CFSetCallBacks *callbacks)
{
    return create(HASHING_CALLBACKS(allocator, callbacks), NULL, 0, true);
}

CFSetRef CFSetCreateCopy(CFAllocatorRef allocator, CFSetRef set) { return create_copy(set, false); }
CFMutableSetRef CFSetCreateMutableCopy(CFAllocatorRef allocator, CFIndex capacity, CFSetRef set)
{
    return create_copy(set, true);
}

CFIndex CFSetGetCount(CFSetRef set) { return [(NSSet *)set count]; }

Boolean CFSetGetValueIfPresent(CFSetRef set, const void *value, const void **member)
{
    const table_t *table = table_of(set);
    const entry_t *entry = table ? table_find(table, value) : NULL;
    id object = table ? nil : [(NSSet *)set member:(id)value];
    if (member && (entry || object))
        *member = entry ? entry->key : object;
    return entry || object;
}

const void *CFSetGetValue(CFSetRef set, const void *value)
{
    const void *member = NULL;
    CFSetGetValueIfPresent(set, value, &member);
    return member;
}

Boolean CFSetContainsValue(CFSetRef set, const void *value)
{
    return CFSetGetValueIfPresent(set, value, NULL);
}
CFIndex CFSetGetCountOfValue(CFSetRef set, const void *value)
{
    return CFSetContainsValue(set, value);
}

// Fast enumeration hands over any pointer untouched.
void CFSetApplyFunction(CFSetRef set, CFSetApplierFunction function, void *context)
{
    for (id value in (NSSet *)set)
        function(value, context);
}

void CFSetGetValues(CFSetRef set, const void **values)
{
    for (id value in (NSSet *)set)
        *values++ = value;
}

static void put(CFMutableSetRef set, const void *value, table_put_t mode)
{
    table_t *table = table_of(set);
    if (table) {
        table_put(table, value, NULL, mode);
        return;
    }
    const void *member = CFSetGetValue(set, value);
    if (member == value || !(mode & (member ? TABLE_REPLACE : TABLE_ADD)))
        return;
    if (member)
        [(NSMutableSet *)set removeObject:(id)value];
    [(NSMutableSet *)set addObject:(id)value];
}

void CFSetAddValue(CFMutableSetRef set, const void *value) { put(set, value, TABLE_ADD); }
void CFSetReplaceValue(CFMutableSetRef set, const void *value) { put(set, value, TABLE_REPLACE); }
void CFSetSetValue(CFMutableSetRef set, const void *value) { put(set, value, TABLE_SET); }

void CFSetRemoveValue(CFMutableSetRef set, const void *value)
{
    table_t *table = table_of(set);
    if (table)
        table_remove(table, value);
    else
        [(NSMutableSet *)set removeObject:(id)value];
}

void CFSetRemoveAllValues(CFMutableSetRef set) { [(NSMutableSet *)set removeAllObjects]; }
