// Hash tables as objects. table_functions.m has their C functions.

#import "pointers.h"
#import <Foundation/NSCoder.h>

@implementation NSHashTable

+ (instancetype)allocWithZone:(NSZone *)zone
{
    NSHashTable *table = class_createInstance(self, 0);
    table->_entries.table.columns = 1;
    return table;
}

+ (NSHashTable *)hashTableWithOptions:(NSPointerFunctionsOptions)options
{
    return [[[self alloc] initWithOptions:options capacity:0] autorelease];
}

+ (NSHashTable *)weakObjectsHashTable
{
    return [self hashTableWithOptions:NSHashTableWeakMemory];
}

+ (id)hashTableWithWeakObjects
{
    return [self weakObjectsHashTable];
}

- (instancetype)init
{
    return [self initWithOptions:0 capacity:0];
}

- (instancetype)initWithOptions:(NSPointerFunctionsOptions)options capacity:(NSUInteger)capacity
{
    _entries.keys = holder_with_options(self, _cmd, options);
    table_expect(&_entries.table, capacity);
    return self;
}

- (instancetype)initWithPointerFunctions:(NSPointerFunctions *)functions
                                capacity:(NSUInteger)capacity
{
    _entries.keys = holder_with_functions(functions);
    table_expect(&_entries.table, capacity);
    return self;
}

- (void)dealloc
{
    pointer_table_empty(&_entries);
    [super dealloc];
}

- (id)copyWithZone:(NSZone *)zone
{
    NSHashTable *copy = [NSHashTable alloc];
    pointer_table_copy(&copy->_entries, copy, &_entries);
    return copy;
}

- (id)mutableCopyWithZone:(NSZone *)zone
{
    return [self copyWithZone:zone];
}

- (NSPointerFunctions *)pointerFunctions
{
    return holder_functions(&_entries.keys);
}

// MARK: Reading

- (NSUInteger)count
{
    return pointer_table_count(&_entries);
}

- (id)member:(id)object
{
    void *member;
    return object && pointer_table_get(&_entries, object, &member, NULL) ? member : nil;
}

- (BOOL)containsObject:(id)object
{
    return object && pointer_table_get(&_entries, object, NULL, NULL);
}

- (id)anyObject
{
    void *member;
    return pointer_table_next(&_entries, &(size_t){0}, &member, NULL) ? member : nil;
}

- (NSArray *)allObjects
{
    return pointer_table_objects(&_entries, false);
}

- (NSSet *)setRepresentation
{
    return [NSSet setWithArray:[self allObjects]];
}

- (NSEnumerator *)objectEnumerator
{
    return pointer_table_enumerator(self, &_entries, false);
}

- (NSUInteger)countByEnumeratingWithState:(NSFastEnumerationState *)state
                                  objects:(id[])buffer
                                    count:(NSUInteger)length
{
    return pointer_table_enumerate(&_entries, state, buffer, length);
}

- (NSString *)description
{
    return pointer_table_describe(&_entries, @"NSHashTable");
}

// MARK: Comparing

- (BOOL)intersectsHashTable:(NSHashTable *)other
{
    for (id member in self)
        if ([other containsObject:member])
            return YES;
    return NO;
}

- (BOOL)isSubsetOfHashTable:(NSHashTable *)other
{
    for (id member in self)
        if (![other containsObject:member])
            return NO;
    return YES;
}

- (BOOL)isEqualToHashTable:(NSHashTable *)other
{
    return other && [self count] == [other count] && [self isSubsetOfHashTable:other];
}

- (BOOL)isEqual:(id)other
{
    return other == self ||
           ([other isKindOfClass:[NSHashTable class]] && [self isEqualToHashTable:other]);
}

- (NSUInteger)hash
{
    return [self count];
}

// MARK: Changing

- (void)addObject:(id)object
{
    if (!object)
        return;
    // As with NSHashInsert, it takes the place of an equal one.
    void *member;
    if (pointer_table_get(&_entries, object, &member, NULL) && member != object)
        pointer_table_remove(&_entries, object);
    pointer_table_set(&_entries, object, NULL);
}

- (void)removeObject:(id)object
{
    if (object)
        pointer_table_remove(&_entries, object);
}

- (void)removeAllObjects
{
    pointer_table_empty(&_entries);
}

- (void)unionHashTable:(NSHashTable *)other
{
    for (id member in other)
        [self addObject:member];
}

static void keep_members(NSHashTable *self, NSHashTable *other, bool are_in_other)
{
    void *member;
    for (size_t steps = 0; pointer_table_next(&self->_entries, &steps, &member, NULL);)
        if ([other containsObject:member] != are_in_other)
            [self removeObject:member];
}

- (void)intersectHashTable:(NSHashTable *)other
{
    keep_members(self, other, true);
}

- (void)minusHashTable:(NSHashTable *)other
{
    keep_members(self, other, false);
}

// MARK: Coding

+ (BOOL)supportsSecureCoding
{
    return YES;
}

- (void)encodeWithCoder:(NSCoder *)coder
{
    holder_encode(&_entries.keys, self, _cmd, coder, @"NS.options");
    collection_encode(coder, [self allObjects]);
}

- (instancetype)initWithCoder:(NSCoder *)coder
{
    NSArray *objects =
        holder_decode(&_entries.keys, coder, @"NS.options") ? collection_decode(coder) : nil;
    if (!objects)
        return collection_fail_decoding(self, coder, @"a hash table is damaged");
    for (id object in objects)
        [self addObject:object];
    return self;
}

@end
