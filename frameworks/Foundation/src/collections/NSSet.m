// The abstract sets: everything, in terms of the primitives.

#import "collections.h"
#import <Foundation/NSCoder.h>
#import <Foundation/NSKeyValueCoding.h>

typedef void (^visit_t)(id, BOOL *);
typedef BOOL (^test_t)(id, BOOL *);

@implementation NSSet

// MARK: Making

+ (id)allocWithZone:(NSZone *)zone
{
    if (self == KNOWN_CLASS(NSMutableSet))
        return [GraftMutableSet allocWithZone:zone];
    return self == KNOWN_CLASS(NSSet) ? set_placeholder() : class_createInstance(self, 0);
}

+ (instancetype)set
{
    return [self setWithObjects:NULL count:0];
}

+ (instancetype)setWithArray:(NSArray *)array
{
    return [[[self alloc] initWithArray:array] autorelease];
}

+ (instancetype)setWithObject:(id)object
{
    return [self setWithObjects:&object count:1];
}

+ (instancetype)setWithObjects:(id)first, ...
{
    return [self setWithArray:ARGUMENTS_FROM(first)];
}

+ (instancetype)setWithObjects:(const id[])objects count:(NSUInteger)count
{
    return [[[self alloc] initWithObjects:objects count:count] autorelease];
}

+ (instancetype)setWithSet:(NSSet *)set
{
    return [[[self alloc] initWithSet:set] autorelease];
}

- (instancetype)init
{
    return [super init];
}

// A subclass may have its own, and call this from there. One that has only -init can be empty.
- (instancetype)initWithObjects:(const id[])objects count:(NSUInteger)count
{
    if (object_overrides(self, _cmd, KNOWN_CLASS(NSSet)))
        return [super init];
    if (count)
        raise_only_for_subclasses(self, _cmd);
    return [self init];
}

- (instancetype)initWithArray:(NSArray *)array
{
    REQUIRE_KIND(array, NSArray);
    contents_t contents = array_contents(array);
    return [self initWithObjects:contents.values count:contents.count];
}

- (instancetype)initWithObjects:(id)first, ...
{
    return [self initWithArray:ARGUMENTS_FROM(first)];
}

- (instancetype)initWithSet:(NSSet *)set
{
    return [self initWithSet:set copyItems:NO];
}

- (instancetype)initWithSet:(NSSet *)set copyItems:(BOOL)copies
{
    REQUIRE_KIND(set, NSSet);
    return [self initWithArray:collection_copies_if(copies, [set allObjects])];
}

- (id)copyWithZone:(NSZone *)zone
{
    return [[NSSet alloc] initWithSet:self];
}

- (id)mutableCopyWithZone:(NSZone *)zone
{
    return [[NSMutableSet alloc] initWithSet:self];
}

- (NSSet *)setByAddingObject:(id)object
{
    return [NSSet setWithArray:[[self allObjects] arrayByAddingObject:object]];
}

- (NSSet *)setByAddingObjectsFromArray:(NSArray *)other
{
    return [NSSet setWithArray:[[self allObjects] arrayByAddingObjectsFromArray:other]];
}

- (NSSet *)setByAddingObjectsFromSet:(NSSet *)other
{
    REQUIRE_KIND(other, NSSet);
    return [self setByAddingObjectsFromArray:[other allObjects]];
}

// MARK: Reading

- (NSUInteger)count
{
    raise_only_for_subclasses(self, _cmd);
}

- (id)member:(id)object
{
    raise_only_for_subclasses(self, _cmd);
}

- (NSArray *)allObjects
{
    return [[self objectEnumerator] allObjects];
}

- (id)anyObject
{
    return [[self objectEnumerator] nextObject];
}

- (BOOL)containsObject:(id)object
{
    return object && [self member:object];
}

- (BOOL)intersectsSet:(NSSet *)other
{
    REQUIRE_KIND(other, NSSet);
    bool is_smaller = [self count] < [other count];
    for (id object in is_smaller ? self : other)
        if ([is_smaller ? other : self member:object])
            return YES;
    return NO;
}

- (BOOL)isSubsetOfSet:(NSSet *)other
{
    REQUIRE_KIND(other, NSSet);
    for (id object in self)
        if (![other member:object])
            return NO;
    return YES;
}

- (NSUInteger)hash
{
    return [self count];
}

- (BOOL)isEqual:(id)other
{
    return other == self || ([other isKindOfClass:[NSSet class]] && [self isEqualToSet:other]);
}

- (BOOL)isEqualToSet:(NSSet *)other
{
    if (other == self)
        return YES;
    if (![other isKindOfClass:[NSSet class]] || [self count] != [other count])
        return NO;
    // A counted set has more to compare.
    return [other isKindOfClass:[NSCountedSet class]] ? [other isEqualToSet:self]
                                                      : [self isSubsetOfSet:other];
}

- (id)valueForKey:(NSString *)key
{
    if ([key hasPrefix:@"@"])
        return [super valueForKey:[key substringFromIndex:1]];
    NSMutableArray *values = [NSMutableArray array];
    for (id object in self) {
        id value = [object valueForKey:key];
        if (value)
            [values addObject:value];
    }
    return [NSSet setWithArray:values];
}

- (void)setValue:(id)value forKey:(NSString *)key
{
    [[self allObjects] setValue:value forKey:key];
}

// MARK: Visiting

- (NSEnumerator *)objectEnumerator
{
    raise_only_for_subclasses(self, _cmd);
}

- (NSUInteger)countByEnumeratingWithState:(NSFastEnumerationState *)state
                                  objects:(id[])buffer
                                    count:(NSUInteger)length
{
    return collection_enumerate_with(self, @selector(objectEnumerator), state, buffer, length);
}

- (void)enumerateObjectsUsingBlock:(NS_NOESCAPE visit_t)block
{
    [self enumerateObjectsWithOptions:0 usingBlock:block];
}

- (void)enumerateObjectsWithOptions:(NSEnumerationOptions)options
                         usingBlock:(NS_NOESCAPE visit_t)block
{
    REQUIRE(block, @"block cannot be nil");
    [[self allObjects] enumerateObjectsWithOptions:options
                                        usingBlock:^(id object, NSUInteger i, BOOL *stop) {
                                            block(object, stop);
                                        }];
}

- (NSSet *)objectsPassingTest:(NS_NOESCAPE test_t)test
{
    return [self objectsWithOptions:0 passingTest:test];
}

- (NSSet *)objectsWithOptions:(NSEnumerationOptions)options passingTest:(NS_NOESCAPE test_t)test
{
    REQUIRE(test, @"predicate cannot be nil");
    NSArray *objects = [self allObjects];
    NSIndexSet *passed =
        [objects indexesOfObjectsWithOptions:options
                                 passingTest:^(id object, NSUInteger i, BOOL *stop) {
                                     return test(object, stop);
                                 }];
    return [NSSet setWithArray:[objects objectsAtIndexes:passed]];
}

- (void)makeObjectsPerformSelector:(SEL)selector
{
    [[self allObjects] makeObjectsPerformSelector:selector];
}

- (void)makeObjectsPerformSelector:(SEL)selector withObject:(id)argument
{
    [[self allObjects] makeObjectsPerformSelector:selector withObject:argument];
}

- (void)makeObjectsPerform:(SEL)selector
{
    [self makeObjectsPerformSelector:selector];
}

- (void)makeObjectsPerform:(SEL)selector withObject:(id)argument
{
    [self makeObjectsPerformSelector:selector withObject:argument];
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
    return describe_set(self, locale, level);
}

// MARK: Coding

+ (BOOL)supportsSecureCoding
{
    return YES;
}

- (Class)classForCoder
{
    return [NSSet class];
}

- (void)encodeWithCoder:(NSCoder *)coder
{
    collection_encode(coder, [self allObjects]);
}

- (instancetype)initWithCoder:(NSCoder *)coder
{
    NSArray *objects = collection_decode(coder);
    return objects ? [self initWithArray:objects]
                   : collection_fail_decoding(self, coder, @"a set is damaged");
}

@end

@implementation NSMutableSet

+ (instancetype)setWithCapacity:(NSUInteger)capacity
{
    return [[[self alloc] initWithCapacity:capacity] autorelease];
}

// A subclass may have its own, and call this from there, or have only -init.
- (instancetype)initWithCapacity:(NSUInteger)capacity
{
    return object_overrides(self, _cmd, KNOWN_CLASS(NSMutableSet)) ? [super init] : [self init];
}

- (instancetype)initWithObjects:(const id[])objects count:(NSUInteger)count
{
    collection_require_objects(self, _cmd, objects, count);
    self = [self initWithCapacity:count];
    for (NSUInteger i = 0; i < count; i++)
        [self addObject:objects[i]];
    return self;
}

- (Class)classForCoder
{
    return [NSMutableSet class];
}

- (void)addObject:(id)object
{
    raise_only_for_subclasses(self, _cmd);
}

- (void)removeObject:(id)object
{
    raise_only_for_subclasses(self, _cmd);
}

- (void)addObjectsFromArray:(NSArray *)array
{
    REQUIRE_KIND(array, NSArray);
    for (id object in array)
        [self addObject:object];
}

- (void)unionSet:(NSSet *)other
{
    REQUIRE_KIND(other, NSSet);
    [self addObjectsFromArray:[other allObjects]];
}

- (void)minusSet:(NSSet *)other
{
    REQUIRE_KIND(other, NSSet);
    for (id object in [other allObjects])
        [self removeObject:object];
}

- (void)intersectSet:(NSSet *)other
{
    REQUIRE_KIND(other, NSSet);
    for (id object in [self allObjects])
        if (![other member:object])
            [self removeObject:object];
}

- (void)setSet:(NSSet *)other
{
    REQUIRE_KIND(other, NSSet);
    if (other == self)
        return;
    SCOPED NSSet *source = [other retain];
    [self removeAllObjects];
    [self unionSet:source];
}

- (void)removeAllObjects
{
    [self minusSet:self];
}

@end
