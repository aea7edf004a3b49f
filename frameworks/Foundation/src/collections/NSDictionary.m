// The abstract dictionaries: everything, in terms of the primitives.

#import "collections.h"
#import <Foundation/NSKeyValueCoding.h>
#import <Foundation/NSKeyedArchiver.h>

typedef void (^visit_t)(id, id, BOOL *);
typedef BOOL (^test_t)(id, id, BOOL *);

@implementation NSDictionary

// MARK: Making

+ (id)allocWithZone:(NSZone *)zone
{
    if (self == KNOWN_CLASS(NSMutableDictionary))
        return [GraftMutableDictionary allocWithZone:zone];
    return self == KNOWN_CLASS(NSDictionary) ? dictionary_placeholder()
                                             : class_createInstance(self, 0);
}

+ (instancetype)dictionary
{
    return [self dictionaryWithObjects:NULL forKeys:NULL count:0];
}

+ (instancetype)dictionaryWithDictionary:(NSDictionary *)other
{
    return [[[self alloc] initWithDictionary:other] autorelease];
}

+ (instancetype)dictionaryWithObject:(id)object forKey:(id)key
{
    return [self dictionaryWithObjects:&object forKeys:&key count:1];
}

+ (instancetype)dictionaryWithObjects:(NSArray *)objects forKeys:(NSArray *)keys
{
    return [[[self alloc] initWithObjects:objects forKeys:keys] autorelease];
}

+ (instancetype)dictionaryWithObjects:(const id[])objects
                              forKeys:(const id<NSCopying>[])keys
                                count:(NSUInteger)count
{
    if (self == KNOWN_CLASS(NSDictionary))
        return objc_autorelease(
            dictionary_create_copying(self, _cmd, (const id *)keys, objects, count));
    return [[[self alloc] initWithObjects:objects forKeys:keys count:count] autorelease];
}

static id init_with_pairs(NSDictionary *self, SEL _cmd, NSArray *arguments)
{
    contents_t list = array_contents(arguments);
    size_t count = list.count / 2;
    REQUIRE(list.count % 2 == 0, @"second object of each pair must be non-nil");
    SCRATCH(objects, list.count);
    for (size_t i = 0; i < count; i++) {
        objects[i] = list.values[2 * i];
        objects[count + i] = list.values[2 * i + 1];
    }
    return [self initWithObjects:objects forKeys:objects + count count:count];
}

+ (instancetype)dictionaryWithObjectsAndKeys:(id)first, ...
{
    return [init_with_pairs([self alloc], _cmd, ARGUMENTS_FROM(first)) autorelease];
}

+ (id)sharedKeySetForKeys:(NSArray *)keys
{
    REQUIRE([keys isKindOfClass:[NSArray class]], @"keys must be an array");
    return [NSSet setWithArray:collection_copies_if(YES, keys)];
}

- (instancetype)init
{
    return [super init];
}

// A subclass may have its own, and call this from there. One that has only -init can be empty.
- (instancetype)initWithObjects:(const id[])objects
                        forKeys:(const id<NSCopying>[])keys
                          count:(NSUInteger)count
{
    if (object_overrides(self, _cmd, KNOWN_CLASS(NSDictionary)))
        return [super init];
    if (count)
        raise_only_for_subclasses(self, _cmd);
    return [self init];
}

- (instancetype)initWithDictionary:(NSDictionary *)other
{
    return [self initWithDictionary:other copyItems:NO];
}

- (instancetype)initWithDictionary:(NSDictionary *)other copyItems:(BOOL)copies
{
    REQUIRE_KIND(other, NSDictionary);
    contents_t contents = dictionary_contents(other);
    if (copies)
        contents.values =
            array_contents(collection_copies_if(YES, array_with(contents.values, contents.count)))
                .values;
    return [self initWithObjects:contents.values forKeys:contents.keys count:contents.count];
}

- (instancetype)initWithObjects:(NSArray *)objects forKeys:(NSArray *)keys
{
    REQUIRE([objects count] == [keys count],
            @"count of objects (%lu) differs from count of keys (%lu)", [objects count],
            [keys count]);
    return [self initWithObjects:array_contents(objects).values
                         forKeys:array_contents(keys).values
                           count:[keys count]];
}

- (instancetype)initWithObjectsAndKeys:(id)first, ...
{
    return init_with_pairs(self, _cmd, ARGUMENTS_FROM(first));
}

- (id)copyWithZone:(NSZone *)zone
{
    return [[NSDictionary alloc] initWithDictionary:self];
}

- (id)mutableCopyWithZone:(NSZone *)zone
{
    return [[NSMutableDictionary alloc] initWithDictionary:self];
}

// MARK: Reading

- (NSUInteger)count
{
    raise_only_for_subclasses(self, _cmd);
}

- (id)objectForKey:(id)key
{
    raise_only_for_subclasses(self, _cmd);
}

- (id)objectForKeyedSubscript:(id)key
{
    return [self objectForKey:key];
}

- (id)valueForKey:(NSString *)key
{
    if ([key isKindOfClass:[NSString class]] && [key length] && [key characterAtIndex:0] == '@')
        return [super valueForKey:[key substringFromIndex:1]];
    return [self objectForKey:key];
}

- (NSArray *)allKeys
{
    contents_t contents = dictionary_contents(self);
    return array_with(contents.keys, contents.count);
}

- (NSArray *)allValues
{
    contents_t contents = dictionary_contents(self);
    return array_with(contents.values, contents.count);
}

- (NSArray *)objectsForKeys:(NSArray *)keys notFoundMarker:(id)marker
{
    REQUIRE(marker, @"marker cannot be nil");
    NSMutableArray *objects = [NSMutableArray arrayWithCapacity:[keys count]];
    for (id key in keys)
        [objects addObject:[self objectForKey:key] ?: marker];
    return objects;
}

- (void)getObjects:(id[])objects andKeys:(id[])keys
{
    [self getObjects:objects andKeys:keys count:[self count]];
}

- (void)getObjects:(id[])objects andKeys:(id[])keys count:(NSUInteger)count
{
    NSEnumerator *enumerator = [self keyEnumerator];
    id key;
    for (NSUInteger i = 0; i < count && (key = [enumerator nextObject]); i++) {
        if (keys)
            keys[i] = key;
        if (objects)
            objects[i] = [self objectForKey:key];
    }
}

- (NSUInteger)hash
{
    return [self count];
}

- (BOOL)isEqual:(id)other
{
    return other == self ||
           ([other isKindOfClass:[NSDictionary class]] && [self isEqualToDictionary:other]);
}

- (BOOL)isEqualToDictionary:(NSDictionary *)other
{
    if (other == self)
        return YES;
    if (![other isKindOfClass:[NSDictionary class]] || [self count] != [other count])
        return NO;
    contents_t contents = dictionary_contents(self);
    for (size_t i = 0; i < contents.count; i++) {
        id value = [other objectForKey:contents.keys[i]];
        if (!value || !value_equal(contents.values[i], value))
            return NO;
    }
    return YES;
}

// MARK: Searching and sorting

- (NSArray *)allKeysForObject:(id)object
{
    NSMutableArray *keys = [NSMutableArray array];
    [self enumerateKeysAndObjectsUsingBlock:^(id key, id value, BOOL *stop) {
        if (object && value_equal(object, value))
            [keys addObject:key];
    }];
    return keys;
}

- (NSSet *)keysOfEntriesPassingTest:(NS_NOESCAPE test_t)test
{
    return [self keysOfEntriesWithOptions:0 passingTest:test];
}

- (NSSet *)keysOfEntriesWithOptions:(NSEnumerationOptions)options
                        passingTest:(NS_NOESCAPE test_t)test
{
    REQUIRE(test, @"predicate cannot be nil");
    NSArray *keys = [self allKeys];
    NSIndexSet *passed = [keys indexesOfObjectsWithOptions:options
                                               passingTest:^(id key, NSUInteger i, BOOL *stop) {
                                                   return test(key, [self objectForKey:key], stop);
                                               }];
    return [NSSet setWithArray:[keys objectsAtIndexes:passed]];
}

- (NSArray *)keysSortedByValueUsingSelector:(SEL)comparator
{
    return [self keysSortedByValueUsingComparator:^(id first, id second) {
        return ((NSComparisonResult(*)(id, SEL, id))objc_msgSend)(first, comparator, second);
    }];
}

- (NSArray *)keysSortedByValueUsingComparator:(NS_NOESCAPE NSComparator)comparator
{
    return [self keysSortedByValueWithOptions:0 usingComparator:comparator];
}

- (NSArray *)keysSortedByValueWithOptions:(NSSortOptions)options
                          usingComparator:(NS_NOESCAPE NSComparator)comparator
{
    REQUIRE(comparator, @"comparator cannot be nil");
    return [[self allKeys]
        sortedArrayWithOptions:options
               usingComparator:^(id first, id second) {
                   return comparator([self objectForKey:first], [self objectForKey:second]);
               }];
}

// MARK: Visiting

- (NSEnumerator *)keyEnumerator
{
    raise_only_for_subclasses(self, _cmd);
}

- (NSEnumerator *)objectEnumerator
{
    return [[self allValues] objectEnumerator];
}

- (NSUInteger)countByEnumeratingWithState:(NSFastEnumerationState *)state
                                  objects:(id[])buffer
                                    count:(NSUInteger)length
{
    return collection_enumerate_with(self, @selector(keyEnumerator), state, buffer, length);
}

- (void)enumerateKeysAndObjectsUsingBlock:(NS_NOESCAPE visit_t)block
{
    [self enumerateKeysAndObjectsWithOptions:0 usingBlock:block];
}

- (void)enumerateKeysAndObjectsWithOptions:(NSEnumerationOptions)options
                                usingBlock:(NS_NOESCAPE visit_t)block
{
    REQUIRE(block, @"block cannot be nil");
    [[self allKeys] enumerateObjectsWithOptions:options
                                     usingBlock:^(id key, NSUInteger i, BOOL *stop) {
                                         id value = [self objectForKey:key];
                                         if (value)
                                             block(key, value, stop);
                                     }];
}

// MARK: As text

- (NSString *)description
{
    return [self descriptionWithLocale:nil];
}

- (NSString *)descriptionWithLocale:(id)locale
{
    return [self descriptionWithLocale:locale indent:0];
}

- (NSString *)descriptionWithLocale:(id)locale indent:(NSUInteger)level
{
    return describe_dictionary(self, locale, level);
}

- (NSString *)descriptionInStringsFileFormat
{
    return describe_as_strings_file(self);
}

// MARK: Coding

+ (BOOL)supportsSecureCoding
{
    return YES;
}

- (Class)classForCoder
{
    return [NSDictionary class];
}

- (void)encodeWithCoder:(NSCoder *)coder
{
    contents_t contents = dictionary_contents(self);
    NSArray *keys = array_with(contents.keys, contents.count),
            *values = array_with(contents.values, contents.count);
    if ([coder isKindOfClass:[NSKeyedArchiver class]]) {
        [(NSKeyedArchiver *)coder _encodeArrayOfObjects:keys forKey:@"NS.keys"];
        collection_encode(coder, values);
    } else if ([coder allowsKeyedCoding]) {
        collection_encode_numbered(coder, @"NS.key.", keys);
        collection_encode(coder, values);
    } else {
        unsigned count = (unsigned)contents.count;
        [coder encodeValueOfObjCType:@encode(unsigned) at:&count];
        for (unsigned i = 0; i < count; i++) {
            [coder encodeObject:keys[i]];
            [coder encodeObject:values[i]];
        }
    }
}

- (instancetype)initWithCoder:(NSCoder *)coder
{
    id keys, values;
    if (![coder allowsKeyedCoding]) {
        unsigned count = 0;
        [coder decodeValueOfObjCType:@encode(unsigned) at:&count];
        keys = [NSMutableArray array];
        values = [NSMutableArray array];
        while (count--) {
            [keys addObject:[coder decodeObject]];
            [values addObject:[coder decodeObject]];
        }
    } else if ([coder containsValueForKey:@"dict.sortedKeys"]) { // Interface Builder's
        keys = [coder decodeObjectForKey:@"dict.sortedKeys"];
        values = [coder decodeObjectForKey:@"dict.values"];
    } else {
        bool has_list = [coder isKindOfClass:[NSKeyedUnarchiver class]] &&
                        [coder containsValueForKey:@"NS.keys"];
        keys = has_list ? [(NSKeyedUnarchiver *)coder _decodeArrayOfObjectsForKey:@"NS.keys"]
                        : collection_decode_numbered(coder, @"NS.key.");
        values = collection_decode(coder);
    }
    if (![keys isKindOfClass:[NSArray class]] || ![values isKindOfClass:[NSArray class]] ||
        [keys count] != [values count])
        return collection_fail_decoding(self, coder,
                                        @"a dictionary's keys and values do not match");
    return [self initWithObjects:values forKeys:keys];
}

@end

@implementation NSMutableDictionary

+ (instancetype)dictionaryWithCapacity:(NSUInteger)capacity
{
    return [[[self alloc] initWithCapacity:capacity] autorelease];
}

+ (NSMutableDictionary *)dictionaryWithSharedKeySet:(id)keys
{
    REQUIRE([keys isKindOfClass:[NSSet class]], @"keyset must come from +sharedKeySetForKeys:");
    return [NSMutableDictionary dictionaryWithCapacity:[keys count]];
}

// A subclass may have its own, and call this from there, or have only -init.
- (instancetype)initWithCapacity:(NSUInteger)capacity
{
    return object_overrides(self, _cmd, KNOWN_CLASS(NSMutableDictionary)) ? [super init]
                                                                          : [self init];
}

- (instancetype)initWithObjects:(const id[])objects
                        forKeys:(const id<NSCopying>[])keys
                          count:(NSUInteger)count
{
    collection_require_objects(self, _cmd, objects, count);
    collection_require_objects(self, _cmd, (const id *)keys, count);
    self = [self initWithCapacity:count];
    for (NSUInteger i = 0; i < count; i++)
        [self setObject:objects[i] forKey:keys[i]];
    return self;
}

- (Class)classForCoder
{
    return [NSMutableDictionary class];
}

- (void)setObject:(id)object forKey:(id)key
{
    raise_only_for_subclasses(self, _cmd);
}

- (void)removeObjectForKey:(id)key
{
    raise_only_for_subclasses(self, _cmd);
}

- (void)setObject:(id)object forKeyedSubscript:(id)key
{
    if (object)
        [self setObject:object forKey:key];
    else
        [self removeObjectForKey:key];
}

- (void)setValue:(id)value forKey:(NSString *)key
{
    [self setObject:value forKeyedSubscript:key];
}

- (void)takeValue:(id)value forKey:(NSString *)key
{
    [self setValue:value forKey:key];
}

- (void)takeStoredValue:(id)value forKey:(NSString *)key
{
    [self setValue:value forKey:key];
}

- (void)addEntriesFromDictionary:(NSDictionary *)other
{
    REQUIRE_KIND(other, NSDictionary);
    // A value that is replaced may be what keeps the other alive.
    SCOPED NSDictionary *source = [other retain];
    [source enumerateKeysAndObjectsUsingBlock:^(id key, id value, BOOL *stop) {
        [self setObject:value forKey:key];
    }];
}

- (void)setDictionary:(NSDictionary *)other
{
    REQUIRE_KIND(other, NSDictionary);
    if (other == self)
        return;
    SCOPED NSDictionary *source = [other retain];
    [self removeAllObjects];
    [self addEntriesFromDictionary:source];
}

- (void)removeAllObjects
{
    [self removeObjectsForKeys:[self allKeys]];
}

- (void)removeObjectsForKeys:(NSArray *)keys
{
    for (id key in keys)
        [self removeObjectForKey:key];
}

@end
