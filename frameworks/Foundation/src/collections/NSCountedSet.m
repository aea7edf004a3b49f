// A set that counts: the value beside each member in its table is how often it was added.

#import "collections.h"
#import <Foundation/NSKeyedArchiver.h>
#import <dispatch/dispatch.h>

@implementation NSCountedSet {
    table_t _table;
    unsigned long _mutations;
}

+ (id)allocWithZone:(NSZone *)zone
{
    NSCountedSet *set = class_createInstance(self, 0);
    set->_table.columns = 2;
    return set;
}

- (instancetype)initWithCapacity:(NSUInteger)capacity
{
    if ((self = [super initWithCapacity:capacity]))
        table_expect(&_table, capacity);
    return self;
}

static NSUInteger *count_at(NSCountedSet *self, long position)
{
    return (NSUInteger *)table_values(&self->_table) + position;
}

static void add(NSCountedSet *self, id object, NSUInteger times)
{
    uint32_t hash = object_hash(object);
    long position = table_find_object(&self->_table, object, hash);
    if (position == TABLE_ABSENT)
        table_add(&self->_table, object_retain(object), hash, (void *)times);
    else
        *count_at(self, position) += times;
    self->_mutations++;
}

static void take(NSCountedSet *self, id object, NSUInteger times)
{
    long position = table_look_up(&self->_table, object);
    if (position == TABLE_ABSENT)
        return;
    self->_mutations++;
    if (*count_at(self, position) > times) {
        *count_at(self, position) -= times;
        return;
    }
    id member = self->_table.keys[position];
    table_remove(&self->_table, position);
    object_release(member);
}

// A plain set has each of its members once.
static NSUInteger count_in(NSSet *set, id object)
{
    return [set isKindOfClass:[NSCountedSet class]] ? [(NSCountedSet *)set countForObject:object]
                                                    : [set containsObject:object];
}

- (instancetype)initWithSet:(NSSet *)set copyItems:(BOOL)copies
{
    REQUIRE_KIND(set, NSSet);
    if ((self = [self initWithCapacity:[set count]]))
        for (id object in set)
            add(self, copies ? [value_copy(object) autorelease] : object, count_in(set, object));
    return self;
}

- (void)dealloc
{
    table_empty(&_table, 1);
    [super dealloc];
}

- (id)copyWithZone:(NSZone *)zone
{
    return [[NSCountedSet alloc] initWithSet:self];
}

- (id)mutableCopyWithZone:(NSZone *)zone
{
    return [[NSCountedSet alloc] initWithSet:self];
}

- (NSUInteger)count
{
    return _table.count;
}

- (NSUInteger)countForObject:(id)object
{
    long position = table_look_up(&_table, object);
    return position == TABLE_ABSENT ? 0 : *count_at(self, position);
}

- (id)member:(id)object
{
    long position = table_look_up(&_table, object);
    return position == TABLE_ABSENT ? nil : _table.keys[position];
}

- (NSEnumerator *)objectEnumerator
{
    return table_key_enumerator(self, &_table, &_mutations);
}

- (NSUInteger)countByEnumeratingWithState:(NSFastEnumerationState *)state
                                  objects:(id[])buffer
                                    count:(NSUInteger)length
{
    return collection_enumerate_at_once(state, _table.keys, _table.count, &_mutations);
}

- (BOOL)isEqualToSet:(NSSet *)other
{
    if (![other isKindOfClass:[NSSet class]] || [self count] != [other count])
        return NO;
    for (id object in self)
        if ([self countForObject:object] != count_in(other, object))
            return NO;
    return YES;
}

- (void)addObject:(id)object
{
    REQUIRE(object, @"object cannot be nil");
    add(self, object, 1);
}

- (void)removeObject:(id)object
{
    REQUIRE(object, @"object cannot be nil");
    take(self, object, 1);
}

- (void)removeAllObjects
{
    _mutations++;
    table_empty(&_table, 1);
}

- (void)unionSet:(NSSet *)other
{
    REQUIRE_KIND(other, NSSet);
    for (id object in [other allObjects])
        add(self, object, count_in(other, object));
}

- (void)minusSet:(NSSet *)other
{
    REQUIRE_KIND(other, NSSet);
    for (id object in [other allObjects])
        take(self, object, count_in(other, object));
}

- (void)intersectSet:(NSSet *)other
{
    REQUIRE_KIND(other, NSSet);
    for (id object in [self allObjects]) {
        NSUInteger here = [self countForObject:object], there = count_in(other, object);
        if (here > there)
            take(self, object, here - there);
    }
}

- (NSString *)description
{
    NSMutableArray *entries = [NSMutableArray array];
    for (id object in self)
        [entries addObject:[NSString
                               stringWithFormat:@"%@ [%lu]", object, [self countForObject:object]]];
    return [NSString stringWithFormat:@"<%@: %p> (%@)", [self class], self,
                                      [entries componentsJoinedByString:@", "]];
}

- (Class)classForCoder
{
    return [self class];
}

- (void)encodeWithCoder:(NSCoder *)coder
{
    bool is_keyed = [coder allowsKeyedCoding];
    unsigned members = _table.count, number = 0;
    if (is_keyed)
        [coder encodeInteger:members forKey:@"NS.count"];
    else
        [coder encodeValueOfObjCType:@encode(unsigned) at:&members];
    for (id object in self) {
        unsigned times = (unsigned)[self countForObject:object];
        if (is_keyed) {
            [coder encodeObject:object forKey:[NSString stringWithFormat:@"NS.object%u", number]];
            [coder encodeInteger:times forKey:[NSString stringWithFormat:@"NS.count%u", number++]];
        } else {
            [coder encodeObject:object];
            [coder encodeValueOfObjCType:@encode(unsigned) at:&times];
        }
    }
}

// Base 1.28 wrote the sequential form into keyed archives too.
- (instancetype)initWithCoder:(NSCoder *)coder
{
    bool is_keyed = [coder allowsKeyedCoding] && [coder containsValueForKey:@"NS.count"];
    unsigned members = 0;
    if (is_keyed)
        members = [coder decodeIntForKey:@"NS.count"];
    else
        [coder decodeValueOfObjCType:@encode(unsigned) at:&members];
    self = [self initWithCapacity:0];
    for (unsigned number = 0; self && number < members; number++) {
        id object =
            is_keyed ? [coder decodeObjectForKey:[NSString stringWithFormat:@"NS.object%u", number]]
                     : [coder decodeObject];
        unsigned times = 0;
        if (is_keyed)
            times = [coder decodeIntForKey:[NSString stringWithFormat:@"NS.count%u", number]];
        else
            [coder decodeValueOfObjCType:@encode(unsigned) at:&times];
        if (!object || !times)
            return collection_fail_decoding(self, coder, @"a counted set is damaged");
        add(self, object, times);
    }
    return self;
}

@end

@implementation NSCountedSet (GNU_Uniquing)

- (void)purge:(NSInteger)level
{
    for (id object in [self allObjects])
        if ((NSInteger)[self countForObject:object] <= level)
            take(self, object, NSUIntegerMax);
}

- (id)unique:(id)NS_CONSUMED object
{
    [self addObject:object];
    id member = [[self member:object] retain];
    [object release];
    return member;
}

@end

static bool is_uniquing;

static NSCountedSet *unique_objects(void)
{
    static NSCountedSet *set;
    static dispatch_once_t once;
    dispatch_once(&once, ^{
        set = [NSCountedSet new];
    });
    return set;
}

void GSUniquing(BOOL isOn) { __atomic_store_n(&is_uniquing, isOn, __ATOMIC_RELAXED); }

id GSUnique(id NS_CONSUMED object)
{
    if (!__atomic_load_n(&is_uniquing, __ATOMIC_RELAXED))
        return object;
    @synchronized(unique_objects()) {
        return [unique_objects() unique:object];
    }
}

void GSUPurge(NSUInteger level)
{
    @synchronized(unique_objects()) {
        [unique_objects() purge:level];
    }
}

id GSUSet(id object, NSUInteger count)
{
    NSCountedSet *set = unique_objects();
    @synchronized(set) {
        id member = [[[set member:object] ?: object retain] autorelease];
        take(set, member, NSUIntegerMax);
        if (count)
            add(set, member, count);
        return member;
    }
}
