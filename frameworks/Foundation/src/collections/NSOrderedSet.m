// The abstract immutable ordered set. Most of it is the work of its two views, an array and a set.

#import "GraftOrderedSet.h"
#import "collections.h"
#import <Foundation/NSCoder.h>
#import <Foundation/NSKeyValueCoding.h>
#import <Foundation/NSPredicate.h>
#import <Foundation/NSSortDescriptor.h>

typedef void (^visit_t)(id, NSUInteger, BOOL *);
typedef BOOL (^test_t)(id, NSUInteger, BOOL *);

@interface GraftOrderedSetArray : NSArray {
  @package
    NSOrderedSet *_source;
}
@end

@implementation GraftOrderedSetArray

+ (id)allocWithZone:(NSZone *)zone
{
    return array_placeholder();
}

- (void)dealloc
{
    [_source release];
    [super dealloc];
}

- (NSUInteger)count
{
    return [_source count];
}

- (id)objectAtIndex:(NSUInteger)index
{
    return [_source objectAtIndex:index];
}

@end

@interface GraftOrderedSetSet : NSSet {
  @package
    NSOrderedSet *_source;
}
@end

@implementation GraftOrderedSetSet

+ (id)allocWithZone:(NSZone *)zone
{
    return set_placeholder();
}

- (void)dealloc
{
    [_source release];
    [super dealloc];
}

- (NSUInteger)count
{
    return [_source count];
}

- (id)member:(id)object
{
    NSUInteger index = [_source indexOfObject:object];
    return index == NSNotFound ? nil : [_source objectAtIndex:index];
}

- (NSEnumerator *)objectEnumerator
{
    return [_source objectEnumerator];
}

@end

@implementation NSOrderedSet

// MARK: Making

+ (id)allocWithZone:(NSZone *)zone
{
    if (self == [NSMutableOrderedSet class])
        return [GraftMutableOrderedSet allocWithZone:zone];
    return class_createInstance(self == [NSOrderedSet class] ? [GraftOrderedSet class] : self, 0);
}

+ (instancetype)orderedSet
{
    return [self orderedSetWithObjects:NULL count:0];
}

+ (instancetype)orderedSetWithArray:(NSArray *)array
{
    return [[[self alloc] initWithArray:array] autorelease];
}

+ (instancetype)orderedSetWithArray:(NSArray *)array range:(NSRange)range copyItems:(BOOL)copies
{
    return [[[self alloc] initWithArray:array range:range copyItems:copies] autorelease];
}

+ (instancetype)orderedSetWithObject:(id)object
{
    return [self orderedSetWithObjects:&object count:1];
}

+ (instancetype)orderedSetWithObjects:(id)first, ...
{
    return [self orderedSetWithArray:ARGUMENTS_FROM(first)];
}

+ (instancetype)orderedSetWithObjects:(const id[])objects count:(NSUInteger)count
{
    return [[[self alloc] initWithObjects:objects count:count] autorelease];
}

+ (instancetype)orderedSetWithOrderedSet:(NSOrderedSet *)set
{
    return [[[self alloc] initWithOrderedSet:set] autorelease];
}

+ (instancetype)orderedSetWithOrderedSet:(NSOrderedSet *)set
                                   range:(NSRange)range
                               copyItems:(BOOL)copies
{
    return [[[self alloc] initWithOrderedSet:set range:range copyItems:copies] autorelease];
}

+ (instancetype)orderedSetWithSet:(NSSet *)set
{
    return [[[self alloc] initWithSet:set] autorelease];
}

+ (instancetype)orderedSetWithSet:(NSSet *)set copyItems:(BOOL)copies
{
    return [[[self alloc] initWithSet:set copyItems:copies] autorelease];
}

- (instancetype)init
{
    return [super init];
}

// A subclass may have its own, and call this from there. One that has only -init can be empty.
- (instancetype)initWithObjects:(const id[])objects count:(NSUInteger)count
{
    if (object_overrides(self, _cmd, [NSOrderedSet class]))
        return [super init];
    if (count)
        raise_only_for_subclasses(self, _cmd);
    return [self init];
}

- (instancetype)initWithArray:(NSArray *)array
{
    return [self initWithArray:array copyItems:NO];
}

- (instancetype)initWithArray:(NSArray *)array copyItems:(BOOL)copies
{
    REQUIRE_KIND(array, NSArray);
    contents_t contents = array_contents(collection_copies_if(copies, array));
    return [self initWithObjects:contents.values count:contents.count];
}

- (instancetype)initWithArray:(NSArray *)array range:(NSRange)range copyItems:(BOOL)copies
{
    REQUIRE_ELEMENTS(range, [array count]);
    return [self initWithArray:[array subarrayWithRange:range] copyItems:copies];
}

- (instancetype)initWithObject:(id)object
{
    return [self initWithObjects:&object count:1];
}

- (instancetype)initWithObjects:(id)first, ...
{
    return [self initWithArray:ARGUMENTS_FROM(first)];
}

- (instancetype)initWithOrderedSet:(NSOrderedSet *)set
{
    return [self initWithArray:[set array]];
}

- (instancetype)initWithOrderedSet:(NSOrderedSet *)set copyItems:(BOOL)copies
{
    return [self initWithArray:[set array] copyItems:copies];
}

- (instancetype)initWithOrderedSet:(NSOrderedSet *)set range:(NSRange)range copyItems:(BOOL)copies
{
    return [self initWithArray:[set array] range:range copyItems:copies];
}

- (instancetype)initWithSet:(NSSet *)set
{
    return [self initWithArray:[set allObjects]];
}

- (instancetype)initWithSet:(NSSet *)set copyItems:(BOOL)copies
{
    return [self initWithArray:[set allObjects] copyItems:copies];
}

- (id)copyWithZone:(NSZone *)zone
{
    return [[NSOrderedSet alloc] initWithOrderedSet:self];
}

- (id)mutableCopyWithZone:(NSZone *)zone
{
    return [[NSMutableOrderedSet alloc] initWithOrderedSet:self];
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

- (NSUInteger)indexOfObject:(id)object
{
    raise_only_for_subclasses(self, _cmd);
}

- (NSArray *)array
{
    GraftOrderedSetArray *view = class_createInstance([GraftOrderedSetArray class], 0);
    view->_source = [self retain];
    return [view autorelease];
}

- (NSSet *)set
{
    GraftOrderedSetSet *view = class_createInstance([GraftOrderedSetSet class], 0);
    view->_source = [self retain];
    return [view autorelease];
}

- (id)firstObject
{
    return [self count] ? [self objectAtIndex:0] : nil;
}

- (id)lastObject
{
    return [self count] ? [self objectAtIndex:[self count] - 1] : nil;
}

- (NSOrderedSet *)reversedOrderedSet
{
    return [NSOrderedSet orderedSetWithArray:[[self reverseObjectEnumerator] allObjects]];
}

- (id)objectAtIndexedSubscript:(NSUInteger)index
{
    return [self objectAtIndex:index];
}

- (NSArray *)objectsAtIndexes:(NSIndexSet *)indexes
{
    return [[self array] objectsAtIndexes:indexes];
}

- (void)getObjects:(id[])objects range:(NSRange)range
{
    [[self array] getObjects:objects range:range];
}

- (BOOL)containsObject:(id)object
{
    return [self indexOfObject:object] != NSNotFound;
}

- (NSUInteger)hash
{
    return [self count];
}

- (BOOL)isEqual:(id)other
{
    return [self isEqualToOrderedSet:other];
}

- (BOOL)isEqualToOrderedSet:(NSOrderedSet *)other
{
    return other == self || ([other isKindOfClass:[NSOrderedSet class]] &&
                             [[self array] isEqualToArray:[other array]]);
}

- (BOOL)intersectsOrderedSet:(NSOrderedSet *)other
{
    return [self intersectsSet:[other set]];
}

- (BOOL)intersectsSet:(NSSet *)set
{
    return [[self set] intersectsSet:set];
}

- (BOOL)isSubsetOfOrderedSet:(NSOrderedSet *)other
{
    return [self isSubsetOfSet:[other set]];
}

- (BOOL)isSubsetOfSet:(NSSet *)set
{
    return [[self set] isSubsetOfSet:set];
}

- (id)valueForKey:(NSString *)key
{
    if ([key hasPrefix:@"@"])
        return [super valueForKey:[key substringFromIndex:1]];
    NSMutableOrderedSet *values = [NSMutableOrderedSet orderedSet];
    for (id object in self) {
        id value = [object valueForKey:key];
        if (value)
            [values addObject:value];
    }
    return values;
}

- (void)setValue:(id)value forKey:(NSString *)key
{
    [[self array] setValue:value forKey:key];
}

// MARK: Searching

- (NSUInteger)indexOfObject:(id)object
              inSortedRange:(NSRange)range
                    options:(NSBinarySearchingOptions)options
            usingComparator:(NS_NOESCAPE NSComparator)comparator
{
    return [[self array] indexOfObject:object
                         inSortedRange:range
                               options:options
                       usingComparator:comparator];
}

- (NSUInteger)indexOfObjectPassingTest:(NS_NOESCAPE test_t)test
{
    return [[self array] indexOfObjectPassingTest:test];
}

- (NSUInteger)indexOfObjectWithOptions:(NSEnumerationOptions)options
                           passingTest:(NS_NOESCAPE test_t)test
{
    return [[self array] indexOfObjectWithOptions:options passingTest:test];
}

- (NSUInteger)indexOfObjectAtIndexes:(NSIndexSet *)indexes
                             options:(NSEnumerationOptions)options
                         passingTest:(NS_NOESCAPE test_t)test
{
    return [[self array] indexOfObjectAtIndexes:indexes options:options passingTest:test];
}

- (NSIndexSet *)indexesOfObjectsPassingTest:(NS_NOESCAPE test_t)test
{
    return [[self array] indexesOfObjectsPassingTest:test];
}

- (NSIndexSet *)indexesOfObjectsWithOptions:(NSEnumerationOptions)options
                                passingTest:(NS_NOESCAPE test_t)test
{
    return [[self array] indexesOfObjectsWithOptions:options passingTest:test];
}

- (NSIndexSet *)indexesOfObjectsAtIndexes:(NSIndexSet *)indexes
                                  options:(NSEnumerationOptions)options
                              passingTest:(NS_NOESCAPE test_t)test
{
    return [[self array] indexesOfObjectsAtIndexes:indexes options:options passingTest:test];
}

- (NSOrderedSet *)filteredOrderedSetUsingPredicate:(NSPredicate *)predicate
{
    return [NSOrderedSet orderedSetWithArray:[[self array] filteredArrayUsingPredicate:predicate]];
}

// MARK: Visiting

- (NSUInteger)countByEnumeratingWithState:(NSFastEnumerationState *)state
                                  objects:(id[])buffer
                                    count:(NSUInteger)length
{
    return [[self array] countByEnumeratingWithState:state objects:buffer count:length];
}

- (NSEnumerator *)objectEnumerator
{
    return [[self array] objectEnumerator];
}

- (NSEnumerator *)reverseObjectEnumerator
{
    return [[self array] reverseObjectEnumerator];
}

- (void)enumerateObjectsUsingBlock:(NS_NOESCAPE visit_t)block
{
    [[self array] enumerateObjectsUsingBlock:block];
}

- (void)enumerateObjectsWithOptions:(NSEnumerationOptions)options
                         usingBlock:(NS_NOESCAPE visit_t)block
{
    [[self array] enumerateObjectsWithOptions:options usingBlock:block];
}

- (void)enumerateObjectsAtIndexes:(NSIndexSet *)indexes
                          options:(NSEnumerationOptions)options
                       usingBlock:(NS_NOESCAPE visit_t)block
{
    [[self array] enumerateObjectsAtIndexes:indexes options:options usingBlock:block];
}

// MARK: Sorting

- (NSArray *)sortedArrayUsingComparator:(NS_NOESCAPE NSComparator)comparator
{
    return [[self array] sortedArrayUsingComparator:comparator];
}

- (NSArray *)sortedArrayWithOptions:(NSSortOptions)options
                    usingComparator:(NS_NOESCAPE NSComparator)comparator
{
    return [[self array] sortedArrayWithOptions:options usingComparator:comparator];
}

- (NSArray *)sortedArrayUsingDescriptors:(NSArray *)descriptors
{
    return [[self array] sortedArrayUsingDescriptors:descriptors];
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
    return [NSOrderedSet class];
}

- (void)encodeWithCoder:(NSCoder *)coder
{
    if ([coder allowsKeyedCoding])
        collection_encode_numbered(coder, @"NS.object.", [self array]);
    else
        collection_encode(coder, [self array]);
}

- (instancetype)initWithCoder:(NSCoder *)coder
{
    NSArray *objects = collection_decode(coder);
    return objects ? [self initWithArray:objects]
                   : collection_fail_decoding(self, coder, @"an ordered set is damaged");
}

@end
