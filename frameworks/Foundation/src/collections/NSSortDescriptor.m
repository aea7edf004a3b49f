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

- (NSComparisonResult)compareObject:(id)first toObject:(id)second
{
    if (_isUnchecked)
        raise_in_method(NSInternalInconsistencyException, self, _cmd,
                        @"evaluation is not allowed until -allowEvaluation");
    if ([_key length]) {
        first = [first valueForKeyPath:_key];
        second = [second valueForKeyPath:_key];
    }
    NSComparisonResult order =
        _comparator ? _comparator(first, second) : compare_values(first, second, _selector);
    return _ascending ? order : -order;
}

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

- (NSArray *)sortedArrayUsingDescriptors:(NSArray *)descriptors
{
    return [self sortedArrayUsingComparator:^NSComparisonResult(id first, id second) {
        for (NSSortDescriptor *descriptor in descriptors) {
            NSComparisonResult order = [descriptor compareObject:first toObject:second];
            if (order != NSOrderedSame)
                return order;
        }
        return NSOrderedSame;
    }];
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
