// The abstract immutable array: everything, in terms of -count and -objectAtIndex:.

#import "collections.h"
#import <Foundation/NSCoder.h>
#import <Foundation/NSIndexSet.h>
#import <Foundation/NSKeyValueCoding.h>
#import <Foundation/NSNull.h>
#import <Foundation/NSPathUtilities.h>

typedef void (^visit_t)(id, NSUInteger, BOOL *);
typedef BOOL (^test_t)(id, NSUInteger, BOOL *);

static NSIndexSet *all_indexes(NSArray *array)
{
    return [NSIndexSet indexSetWithIndexesInRange:NSMakeRange(0, [array count])];
}

@implementation NSArray

// MARK: Making

+ (id)allocWithZone:(NSZone *)zone
{
    if (self == KNOWN_CLASS(NSMutableArray))
        return class_createInstance(KNOWN_CLASS(GraftMutableArray), 0);
    return self == KNOWN_CLASS(NSArray) ? array_placeholder() : class_createInstance(self, 0);
}

+ (instancetype)array
{
    return [[[self alloc] initWithObjects:NULL count:0] autorelease];
}

+ (instancetype)arrayWithArray:(NSArray *)array
{
    return [[[self alloc] initWithArray:array] autorelease];
}

+ (instancetype)arrayWithObject:(id)object
{
    return [self arrayWithObjects:&object count:1];
}

+ (instancetype)arrayWithObjects:(id)first, ...
{
    return [self arrayWithArray:ARGUMENTS_FROM(first)];
}

+ (instancetype)arrayWithObjects:(const id[])objects count:(NSUInteger)count
{
    if (self != KNOWN_CLASS(NSArray))
        return [[[self alloc] initWithObjects:objects count:count] autorelease];
    collection_require_objects(self, _cmd, objects, count);
    return array_with(objects, count);
}

- (instancetype)init
{
    return [super init];
}

// A subclass may have its own, and call this from there. One that has only -init can be empty.
- (instancetype)initWithObjects:(const id[])objects count:(NSUInteger)count
{
    if (object_overrides(self, _cmd, KNOWN_CLASS(NSArray)))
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

- (instancetype)initWithArray:(NSArray *)array copyItems:(BOOL)copies
{
    return [self initWithArray:collection_copies_if(copies, array)];
}

- (instancetype)initWithObjects:(id)first, ...
{
    return [self initWithArray:ARGUMENTS_FROM(first)];
}

- (id)copyWithZone:(NSZone *)zone
{
    return [[NSArray alloc] initWithArray:self];
}

- (id)mutableCopyWithZone:(NSZone *)zone
{
    return [[NSMutableArray alloc] initWithArray:self];
}

static NSArray *array_with_more(NSArray *array, const id *more, size_t more_count)
{
    NSUInteger count = [array count];
    SCRATCH(objects, count + more_count);
    [array getObjects:objects range:NSMakeRange(0, count)];
    for (size_t i = 0; i < more_count; i++)
        objects[count + i] = more[i];
    return array_with(objects, count + more_count);
}

- (NSArray *)arrayByAddingObject:(id)object
{
    REQUIRE(object, @"object cannot be nil");
    return array_with_more(self, &object, 1);
}

- (NSArray *)arrayByAddingObjectsFromArray:(NSArray *)other
{
    REQUIRE_KIND(other, NSArray);
    contents_t more = array_contents(other);
    return array_with_more(self, more.values, more.count);
}

- (NSArray *)subarrayWithRange:(NSRange)range
{
    REQUIRE_ELEMENTS(range, [self count]);
    SCRATCH(objects, range.length);
    [self getObjects:objects range:range];
    return array_with(objects, range.length);
}

// MARK: Reading

- (NSUInteger)count
{
    raise_only_for_subclasses(self, _cmd);
}

- (id)objectAtIndex:(NSUInteger)index
{
    raise_only_for_subclasses(self, _cmd);
}

- (id)objectAtIndexedSubscript:(NSUInteger)index
{
    return [self objectAtIndex:index];
}

- (id)firstObject
{
    return [self count] ? [self objectAtIndex:0] : nil;
}

- (id)lastObject
{
    NSUInteger count = [self count];
    return count ? [self objectAtIndex:count - 1] : nil;
}

- (NSArray *)objectsAtIndexes:(NSIndexSet *)indexes
{
    collection_require_indexes(self, _cmd, indexes, [self count]);
    SCRATCH(objects, [indexes count]);
    __block size_t count = 0;
    [indexes enumerateRangesUsingBlock:^(NSRange range, BOOL *stop) {
        [self getObjects:objects + count range:range];
        count += range.length;
    }];
    return array_with(objects, count);
}

- (void)getObjects:(id[])objects
{
    [self getObjects:objects range:NSMakeRange(0, [self count])];
}

- (void)getObjects:(id[])objects range:(NSRange)range
{
    REQUIRE_ELEMENTS(range, [self count]);
    for (NSUInteger i = 0; i < range.length; i++)
        objects[i] = [self objectAtIndex:range.location + i];
}

- (NSUInteger)hash
{
    return [self count];
}

- (BOOL)isEqual:(id)other
{
    return other == self || ([other isKindOfClass:[NSArray class]] && [self isEqualToArray:other]);
}

- (BOOL)isEqualToArray:(NSArray *)other
{
    if (other == self)
        return YES;
    NSUInteger count = [self count];
    if (![other isKindOfClass:[NSArray class]] || count != [other count])
        return NO;
    for (NSUInteger i = 0; i < count; i++)
        if (!value_equal([self objectAtIndex:i], [other objectAtIndex:i]))
            return NO;
    return YES;
}

- (id)valueForKey:(NSString *)key
{
    if ([key hasPrefix:@"@"])
        return [super valueForKey:[key substringFromIndex:1]];
    SCOPED NSMutableArray *values = [[NSMutableArray alloc] initWithCapacity:[self count]];
    for (id object in self)
        [values addObject:[object valueForKey:key] ?: [NSNull null]];
    return [NSArray arrayWithArray:values];
}

- (void)setValue:(id)value forKey:(NSString *)key
{
    for (id object in self)
        [object setValue:value forKey:key];
}

// MARK: Searching

- (BOOL)containsObject:(id)object
{
    return [self indexOfObject:object] != NSNotFound;
}

- (id)firstObjectCommonWithArray:(NSArray *)other
{
    for (id object in self)
        if ([other containsObject:object])
            return object;
    return nil;
}

- (NSUInteger)indexOfObject:(id)object
{
    return [self indexOfObject:object inRange:NSMakeRange(0, [self count])];
}

- (NSUInteger)indexOfObject:(id)object inRange:(NSRange)range
{
    REQUIRE_ELEMENTS(range, [self count]);
    for (NSUInteger i = range.location; object && i < NSMaxRange(range); i++)
        if (value_equal(object, [self objectAtIndex:i]))
            return i;
    return NSNotFound;
}

- (NSUInteger)indexOfObjectIdenticalTo:(id)object
{
    return [self indexOfObjectIdenticalTo:object inRange:NSMakeRange(0, [self count])];
}

- (NSUInteger)indexOfObjectIdenticalTo:(id)object inRange:(NSRange)range
{
    REQUIRE_ELEMENTS(range, [self count]);
    for (NSUInteger i = range.location; i < NSMaxRange(range); i++)
        if ([self objectAtIndex:i] == object)
            return i;
    return NSNotFound;
}

- (NSUInteger)indexOfObject:(id)object
              inSortedRange:(NSRange)range
                    options:(NSBinarySearchingOptions)options
            usingComparator:(NS_NOESCAPE NSComparator)comparator
{
    bool wants_last = options & NSBinarySearchingLastEqual;
    REQUIRE_ELEMENTS(range, [self count]);
    REQUIRE(object && comparator, @"object and comparator cannot be nil");
    REQUIRE(!(wants_last && options & NSBinarySearchingFirstEqual),
            @"both NSBinarySearchingFirstEqual and NSBinarySearchingLastEqual options cannot be "
            @"specified");
    NSUInteger low = range.location, high = NSMaxRange(range), found = NSNotFound;
    while (low < high) {
        NSUInteger middle = low + (high - low) / 2;
        NSComparisonResult order = comparator([self objectAtIndex:middle], object);
        if (order == NSOrderedSame)
            found = middle;
        if (order < 0 || (order == NSOrderedSame && wants_last))
            low = middle + 1;
        else
            high = middle;
    }
    return options & NSBinarySearchingInsertionIndex ? low : found;
}

- (NSUInteger)indexOfObjectPassingTest:(NS_NOESCAPE test_t)test
{
    return [self indexOfObjectWithOptions:0 passingTest:test];
}

- (NSUInteger)indexOfObjectWithOptions:(NSEnumerationOptions)options
                           passingTest:(NS_NOESCAPE test_t)test
{
    return [self indexOfObjectAtIndexes:all_indexes(self) options:options passingTest:test];
}

- (NSUInteger)indexOfObjectAtIndexes:(NSIndexSet *)indexes
                             options:(NSEnumerationOptions)options
                         passingTest:(NS_NOESCAPE test_t)test
{
    REQUIRE(test, @"predicate cannot be nil");
    collection_require_indexes(self, _cmd, indexes, [self count]);
    return [indexes indexWithOptions:options
                         passingTest:^(NSUInteger i, BOOL *stop) {
                             return test([self objectAtIndex:i], i, stop);
                         }];
}

- (NSIndexSet *)indexesOfObjectsPassingTest:(NS_NOESCAPE test_t)test
{
    return [self indexesOfObjectsWithOptions:0 passingTest:test];
}

- (NSIndexSet *)indexesOfObjectsWithOptions:(NSEnumerationOptions)options
                                passingTest:(NS_NOESCAPE test_t)test
{
    return [self indexesOfObjectsAtIndexes:all_indexes(self) options:options passingTest:test];
}

- (NSIndexSet *)indexesOfObjectsAtIndexes:(NSIndexSet *)indexes
                                  options:(NSEnumerationOptions)options
                              passingTest:(NS_NOESCAPE test_t)test
{
    REQUIRE(test, @"predicate cannot be nil");
    collection_require_indexes(self, _cmd, indexes, [self count]);
    return [indexes indexesWithOptions:options
                           passingTest:^(NSUInteger i, BOOL *stop) {
                               return test([self objectAtIndex:i], i, stop);
                           }];
}

- (NSArray *)pathsMatchingExtensions:(NSArray *)extensions
{
    return [self objectsAtIndexes:[self indexesOfObjectsPassingTest:^BOOL(id path, NSUInteger i,
                                                                          BOOL *stop) {
                     return [path isKindOfClass:[NSString class]] &&
                            [extensions containsObject:[path pathExtension]];
                 }]];
}

// MARK: Visiting

- (NSUInteger)countByEnumeratingWithState:(NSFastEnumerationState *)state
                                  objects:(id[])buffer
                                    count:(NSUInteger)length
{
    NSUInteger count = [self count];
    length = state->state < count ? MIN(length, count - state->state) : 0;
    for (NSUInteger i = 0; i < length; i++)
        buffer[i] = [self objectAtIndex:state->state++];
    state->itemsPtr = buffer;
    state->mutationsPtr = &collection_no_mutations;
    return length;
}

// The counter that a for-in loop over the array would watch.
static const unsigned long *mutations_of(NSArray *array)
{
    if (heap_class(array) == KNOWN_CLASS(GraftMutableArray))
        return &((GraftMutableArray *)array)->_mutations;
    return &collection_no_mutations;
}

- (NSEnumerator *)objectEnumerator
{
    return collection_enumerator(self, [self count], mutations_of(self), ^(size_t i) {
        return [self objectAtIndex:i];
    });
}

// Programs remove objects as they go backwards, and a Mac lets them.
- (NSEnumerator *)reverseObjectEnumerator
{
    NSUInteger count = [self count];
    return collection_enumerator(self, count, &collection_no_mutations, ^(size_t i) {
        return [self objectAtIndex:count - 1 - i];
    });
}

- (void)enumerateObjectsUsingBlock:(NS_NOESCAPE visit_t)block
{
    [self enumerateObjectsWithOptions:0 usingBlock:block];
}

// The block may shorten the array.
- (void)enumerateObjectsWithOptions:(NSEnumerationOptions)options
                         usingBlock:(NS_NOESCAPE visit_t)block
{
    REQUIRE(block, @"block cannot be nil");
    collection_visit([self count], options, ^(size_t i, BOOL *stop) {
        if (i < [self count])
            block([self objectAtIndex:i], i, stop);
    });
}

- (void)enumerateObjectsAtIndexes:(NSIndexSet *)indexes
                          options:(NSEnumerationOptions)options
                       usingBlock:(NS_NOESCAPE visit_t)block
{
    REQUIRE(block, @"block cannot be nil");
    collection_require_indexes(self, _cmd, indexes, [self count]);
    [indexes enumerateIndexesWithOptions:options
                              usingBlock:^(NSUInteger i, BOOL *stop) {
                                  block([self objectAtIndex:i], i, stop);
                              }];
}

- (void)makeObjectsPerformSelector:(SEL)selector
{
    [self makeObjectsPerformSelector:selector withObject:nil];
}

- (void)makeObjectsPerformSelector:(SEL)selector withObject:(id)argument
{
    REQUIRE(selector, @"selector cannot be NULL");
    // The objects may take themselves out of the array.
    SCOPED NSArray *objects = [self copy];
    for (id object in objects)
        ((void (*)(id, SEL, id))objc_msgSend)(object, selector, argument);
}

- (void)makeObjectsPerform:(SEL)selector
{
    [self makeObjectsPerformSelector:selector];
}

- (void)makeObjectsPerform:(SEL)selector withObject:(id)argument
{
    [self makeObjectsPerformSelector:selector withObject:argument];
}

// MARK: Sorting

- (NSArray *)sortedArrayUsingSelector:(SEL)comparator
{
    REQUIRE(comparator, @"selector cannot be NULL");
    NSUInteger count = [self count];
    SCRATCH(objects, count);
    [self getObjects:objects range:NSMakeRange(0, count)];
    sort_with_selector(objects, count, comparator);
    return array_with(objects, count);
}

- (NSArray *)sortedArrayUsingComparator:(NS_NOESCAPE NSComparator)comparator
{
    return [self sortedArrayWithOptions:0 usingComparator:comparator];
}

// Both options only allow something, and a stable sort on one thread meets them.
- (NSArray *)sortedArrayWithOptions:(NSSortOptions)options
                    usingComparator:(NS_NOESCAPE NSComparator)comparator
{
    REQUIRE(comparator, @"comparator cannot be nil");
    NSUInteger count = [self count];
    SCRATCH(objects, count);
    [self getObjects:objects range:NSMakeRange(0, count)];
    sort_with_block(objects, count, comparator);
    return array_with(objects, count);
}

- (NSArray *)sortedArrayUsingFunction:(NSInteger (*)(id, id, void *))comparator
                              context:(void *)context
{
    REQUIRE(comparator, @"function cannot be NULL");
    return [self sortedArrayUsingComparator:^NSComparisonResult(id first, id second) {
        return comparator(first, second, context);
    }];
}

// The sort finds by itself what is in order already, so a hint has nothing to tell it.
- (NSData *)sortedArrayHint
{
    return [NSData data];
}

- (NSArray *)sortedArrayUsingFunction:(NSInteger (*)(id, id, void *))comparator
                              context:(void *)context
                                 hint:(NSData *)hint
{
    return [self sortedArrayUsingFunction:comparator context:context];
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
    return describe_array(self, locale, level);
}

- (NSString *)componentsJoinedByString:(NSString *)separator
{
    SCOPED NSMutableString *text = [NSMutableString new];
    bool is_first = true;
    for (id object in self) {
        if (!is_first && separator)
            [text appendString:separator];
        [text appendString:[object description] ?: @"(null)"];
        is_first = false;
    }
    return [[text copy] autorelease];
}

// MARK: Coding

+ (BOOL)supportsSecureCoding
{
    return YES;
}

- (Class)classForCoder
{
    return [NSArray class];
}

// A sequential archive holds the objects as one C array.
- (void)encodeWithCoder:(NSCoder *)coder
{
    if ([coder allowsKeyedCoding])
        return collection_encode(coder, self);
    contents_t contents = array_contents(self);
    unsigned count = (unsigned)contents.count;
    [coder encodeValueOfObjCType:@encode(unsigned) at:&count];
    if (count)
        [coder encodeArrayOfObjCType:@encode(id) count:count at:contents.values];
}

- (instancetype)initWithCoder:(NSCoder *)coder
{
    if ([coder allowsKeyedCoding]) {
        NSArray *objects = collection_decode(coder);
        return objects ? [self initWithArray:objects]
                       : collection_fail_decoding(self, coder, @"an array is damaged");
    }
    unsigned count = 0;
    [coder decodeValueOfObjCType:@encode(unsigned) at:&count];
    [coder graft_expectItems:count];
    SCRATCH(objects, count);
    if (count)
        [coder decodeArrayOfObjCType:@encode(id) count:count at:objects];
    self = [self initWithObjects:objects count:count];
    objects_release(objects, count);
    return self;
}

@end
