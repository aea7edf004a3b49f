// Sort descriptors, and sorting by them.

#import "collections.h"
#import <Foundation/NSCoder.h>
#import <Foundation/NSKeyValueCoding.h>
#import <Foundation/NSSortDescriptor.h>

// It has either a selector or a comparator.
@implementation NSSortDescriptor {
    NSComparator _comparator;
    BOOL _isUnchecked;
}

+ (instancetype)sortDescriptorWithKey:(NSString *)key ascending:(BOOL)ascending
{
    return [[[self alloc] initWithKey:key ascending:ascending] autorelease];
}

+ (instancetype)sortDescriptorWithKey:(NSString *)key
                            ascending:(BOOL)ascending
                             selector:(SEL)selector
{
    return [[[self alloc] initWithKey:key ascending:ascending selector:selector] autorelease];
}

+ (instancetype)sortDescriptorWithKey:(NSString *)key
                            ascending:(BOOL)ascending
                           comparator:(NSComparator)comparator
{
    return [[[self alloc] initWithKey:key ascending:ascending comparator:comparator] autorelease];
}

- (instancetype)initWithKey:(NSString *)key ascending:(BOOL)ascending
{
    return [self initWithKey:key ascending:ascending selector:NULL];
}

- (instancetype)initWithKey:(NSString *)key ascending:(BOOL)ascending selector:(SEL)selector
{
    if ((self = [super init])) {
        _key = [key copy];
        _ascending = ascending;
        _selector = selector ?: @selector(compare:);
    }
    return self;
}

- (instancetype)initWithKey:(NSString *)key
                  ascending:(BOOL)ascending
                 comparator:(NSComparator)comparator
{
    if ((self = [self initWithKey:key ascending:ascending selector:NULL]) && comparator) {
        _comparator = [comparator copy];
        _selector = NULL;
    }
    return self;
}

- (void)dealloc
{
    [_key release];
    [_comparator release];
    [super dealloc];
}

- (id)copyWithZone:(NSZone *)zone
{
    return [self retain];
}

// Nil comes before any value.
static NSComparisonResult compare_values(id first, id second, SEL selector)
{
    if (!first || !second)
        return (first != nil) - (second != nil);
    return ((NSComparisonResult(*)(id, SEL, id))objc_msgSend)(
        first, selector ?: @selector(compare:), second);
}

- (NSComparator)comparator
{
    return _comparator;
}

static id value_to_compare(NSSortDescriptor *self, id object)
{
    if (self->_isUnchecked)
        raise_in_method(NSInternalInconsistencyException, self, @selector(compareObject:toObject:),
                        @"evaluation is not allowed until -allowEvaluation");
    return [self->_key length] ? [object valueForKeyPath:self->_key] : object;
}

static NSComparisonResult order_of_values(NSSortDescriptor *self, id first, id second)
{
    NSComparisonResult order = self->_comparator ? self->_comparator(first, second)
                                                 : compare_values(first, second, self->_selector);
    return self->_ascending ? order : -order;
}

- (NSComparisonResult)compareObject:(id)first toObject:(id)second
{
    return order_of_values(self, value_to_compare(self, first), value_to_compare(self, second));
}

NAME_METHOD(descriptor_compare_method, "-[NSSortDescriptor compareObject:toObject:]");
extern char descriptor_compare_method[] __attribute__((visibility("hidden")));

- (void)allowEvaluation
{
    _isUnchecked = NO;
}

- (id)reversedSortDescriptor
{
    NSSortDescriptor *reversed = _comparator ? [[self class] sortDescriptorWithKey:_key
                                                                         ascending:!_ascending
                                                                        comparator:_comparator]
                                             : [[self class] sortDescriptorWithKey:_key
                                                                         ascending:!_ascending
                                                                          selector:_selector];
    if (reversed)
        reversed->_isUnchecked = _isUnchecked;
    return reversed;
}

- (NSUInteger)hash
{
    return [_key hash] + _ascending;
}

- (BOOL)isEqual:(NSSortDescriptor *)other
{
    return [other isKindOfClass:[NSSortDescriptor class]] && value_equal(_key, other->_key) &&
           _ascending == other->_ascending && _selector == other->_selector &&
           _comparator == other->_comparator;
}

- (NSString *)description
{
    NSString *how = _comparator ? [NSString stringWithFormat:@"BLOCK(%p)", _comparator]
                                : NSStringFromSelector(_selector);
    return [NSString stringWithFormat:@"(%@, %s, NO, %@)", _key ?: @"",
                                      _ascending ? "ascending" : "descending", how];
}

+ (BOOL)supportsSecureCoding
{
    return YES;
}

- (void)encodeWithCoder:(NSCoder *)coder
{
    REQUIRE(!_comparator, @"a sort descriptor with a comparator cannot be encoded");
    if ([coder allowsKeyedCoding]) {
        [coder encodeObject:_key forKey:@"NSKey"];
        [coder encodeBool:_ascending forKey:@"NSAscending"];
        [coder encodeObject:NSStringFromSelector(_selector) forKey:@"NSSelector"];
    } else {
        [coder encodeObject:_key];
        [coder encodeValueOfObjCType:@encode(BOOL) at:&_ascending];
        [coder encodeValueOfObjCType:@encode(SEL) at:&_selector];
    }
}

- (instancetype)initWithCoder:(NSCoder *)coder
{
    if (![coder allowsKeyedCoding]) {
        self = [self initWithKey:[coder decodeObject] ascending:NO];
        [coder decodeValueOfObjCType:@encode(BOOL) at:&_ascending];
        [coder decodeValueOfObjCType:@encode(SEL) at:&_selector];
        return self;
    }
    NSString *key = [coder decodeObjectOfClass:[NSString class] forKey:@"NSKey"];
    NSString *name = [coder decodeObjectOfClass:[NSString class] forKey:@"NSSelector"];
    if (![key ?: @"" isKindOfClass:[NSString class]] ||
        ![name ?: @"" isKindOfClass:[NSString class]])
        return collection_fail_decoding(self, coder, @"a sort descriptor is damaged");
    if ((self = [self initWithKey:key
                        ascending:[coder decodeBoolForKey:@"NSAscending"]
                         selector:NSSelectorFromString(name)]))
        _isUnchecked = [coder requiresSecureCoding];
    return self;
}

@end

@implementation NSArray (NSSortDescriptorSorting)

// The first descriptor decides most comparisons, so its values are fetched once, unless it has a
// comparison of its own. What is sorted is the addresses of pairs of an object and that value.
- (NSArray *)sortedArrayUsingDescriptors:(NSArray *)descriptors
{
    contents_t contents = array_contents([[self copy] autorelease]),
               rules = array_contents(descriptors);
    SEL method = @selector(compareObject:toObject:);
    bool is_fetched = rules.count && contents.count > 1 &&
                      (void *)object_getMethodImplementation(rules.values[0], method) ==
                          descriptor_compare_method;
    SCRATCH(pairs, 2 * contents.count);
    SCRATCH(sorted, contents.count);
    for (size_t i = 0; i < contents.count; i++) {
        pairs[2 * i] = contents.values[i];
        pairs[2 * i + 1] =
            is_fetched
                ? objc_retainAutorelease(value_to_compare(rules.values[0], contents.values[i]))
                : nil;
        sorted[i] = (id)(void *)(pairs + 2 * i);
    }
    sort_with_block(sorted, contents.count, ^NSComparisonResult(id a, id b) {
        const id *first = (void *)a, *second = (void *)b;
        NSComparisonResult order =
            is_fetched ? order_of_values(rules.values[0], first[1], second[1]) : NSOrderedSame;
        for (size_t i = is_fetched; !order && i < rules.count; i++)
            order = [rules.values[i] compareObject:first[0] toObject:second[0]];
        return order;
    });
    for (size_t i = 0; i < contents.count; i++)
        sorted[i] = *(id *)(void *)sorted[i];
    return array_with(sorted, contents.count);
}

@end

@implementation NSMutableArray (NSSortDescriptorSorting)

- (void)sortUsingDescriptors:(NSArray *)descriptors
{
    [self setArray:[self sortedArrayUsingDescriptors:descriptors]];
}

@end

@implementation NSSet (NSSortDescriptorSorting)

- (NSArray *)sortedArrayUsingDescriptors:(NSArray *)descriptors
{
    return [[self allObjects] sortedArrayUsingDescriptors:descriptors];
}

@end
