// An index path: an immutable list of integers.

#import "collections.h"
#import <Foundation/NSCoder.h>
#import <Foundation/NSIndexPath.h>

@implementation NSIndexPath {
    NSUInteger _length;
    NSUInteger *_indexes; // `_short`, where they fit
    NSUInteger _short[3];
}

+ (instancetype)indexPathWithIndex:(NSUInteger)index
{
    return [self indexPathWithIndexes:&index length:1];
}

+ (instancetype)indexPathWithIndexes:(const NSUInteger[])indexes length:(NSUInteger)length
{
    return [[[self alloc] initWithIndexes:indexes length:length] autorelease];
}

+ (instancetype)indexPathForItem:(NSInteger)item inSection:(NSInteger)section
{
    return [self indexPathWithIndexes:(NSUInteger[]){section, item} length:2];
}

+ (instancetype)indexPathForRow:(NSInteger)row inSection:(NSInteger)section
{
    return [self indexPathForItem:row inSection:section];
}

- (instancetype)initWithIndex:(NSUInteger)index
{
    return [self initWithIndexes:&index length:1];
}

- (instancetype)initWithIndexes:(const NSUInteger[])indexes length:(NSUInteger)length
{
    REQUIRE(indexes || !length, @"pointer to indexes is NULL but length is %lu", length);
    if ((self = [super init]) && length) {
        _indexes = length <= sizeof _short / sizeof *_short
                       ? _short
                       : resize_array_or_raise(NULL, length, sizeof *indexes);
        memcpy(_indexes, indexes, length * sizeof *indexes);
        _length = length;
    }
    return self;
}

- (void)dealloc
{
    if (_indexes != _short)
        free(_indexes);
    [super dealloc];
}

- (id)copyWithZone:(NSZone *)zone
{
    return [self retain];
}

- (NSIndexPath *)indexPathByAddingIndex:(NSUInteger)index
{
    NSMutableData *indexes = [NSMutableData dataWithBytes:_indexes length:_length * sizeof index];
    [indexes appendBytes:&index length:sizeof index];
    return [[self class] indexPathWithIndexes:[indexes bytes] length:_length + 1];
}

- (NSIndexPath *)indexPathByRemovingLastIndex
{
    return [[self class] indexPathWithIndexes:_indexes length:_length ? _length - 1 : 0];
}

- (NSUInteger)length
{
    return _length;
}

- (NSUInteger)indexAtPosition:(NSUInteger)position
{
    return position < _length ? _indexes[position] : NSNotFound;
}

- (NSInteger)section
{
    return [self indexAtPosition:0];
}

- (NSInteger)item
{
    return [self indexAtPosition:1];
}

- (NSInteger)row
{
    return [self indexAtPosition:1];
}

- (void)getIndexes:(NSUInteger *)indexes
{
    [self getIndexes:indexes range:NSMakeRange(0, _length)];
}

- (void)getIndexes:(NSUInteger *)indexes range:(NSRange)positions
{
    REQUIRE_ELEMENTS(positions, _length);
    for (NSUInteger i = 0; i < positions.length; i++)
        indexes[i] = _indexes[positions.location + i];
}

- (NSComparisonResult)compare:(NSIndexPath *)other
{
    REQUIRE([other isKindOfClass:[NSIndexPath class]], @"argument is not an NSIndexPath");
    for (NSUInteger i = 0; i < MIN(_length, other->_length); i++)
        if (_indexes[i] != other->_indexes[i])
            return _indexes[i] < other->_indexes[i] ? NSOrderedAscending : NSOrderedDescending;
    return (_length > other->_length) - (_length < other->_length);
}

- (BOOL)isEqual:(id)other
{
    return [other isKindOfClass:[NSIndexPath class]] && [self compare:other] == NSOrderedSame;
}

- (NSUInteger)hash
{
    NSUInteger hash = _length;
    for (NSUInteger i = 0; i < _length; i++)
        hash = hash * 1000003 + _indexes[i];
    return hash;
}

- (NSString *)description
{
    NSMutableString *path = [NSMutableString string];
    for (NSUInteger i = 0; i < _length; i++)
        [path appendFormat:i ? @" - %lu" : @"%lu", _indexes[i]];
    return [NSString
        stringWithFormat:@"<%@: %p> {length = %lu, path = %@}", [self class], self, _length, path];
}

+ (BOOL)supportsSecureCoding
{
    return YES;
}

- (void)encodeWithCoder:(NSCoder *)coder
{
    collection_encode_integer(coder, @"NSIndexPathLength", _length);
    if (!_length)
        return;
    if (![coder allowsKeyedCoding])
        [coder encodeArrayOfObjCType:@encode(NSUInteger) count:_length at:_indexes];
    else if (_length == 1)
        [coder encodeInteger:_indexes[0] forKey:@"NSIndexPathValue"];
    else
        [coder encodeObject:indexes_packed(_indexes, _length) forKey:@"NSIndexPathData"];
}

// Base 1.28 gave each index eight bytes, of which the first four hold it, big end first. NULL for
// other data.
static const NSUInteger *indexes_of_base(NSData *data, NSUInteger length)
{
    if (![data isKindOfClass:[NSData class]] || [data length] % 8 || [data length] / 8 != length)
        return NULL;
    NSUInteger *indexes = [[[data mutableCopy] autorelease] mutableBytes];
    for (NSUInteger i = 0; i < length; i++)
        indexes[i] = __builtin_bswap32((uint32_t)indexes[i]);
    return indexes;
}

- (instancetype)initWithCoder:(NSCoder *)coder
{
    NSUInteger length = collection_decode_integer(coder, @"NSIndexPathLength");
    if (!length)
        return [self initWithIndexes:NULL length:0];
    if (![coder allowsKeyedCoding]) {
        [coder graft_expectItems:length];
        SCRATCH(indexes, length);
        [coder decodeArrayOfObjCType:@encode(NSUInteger) count:length at:indexes];
        return [self initWithIndexes:(NSUInteger *)indexes length:length];
    }
    if (length == 1)
        return [self initWithIndex:[coder decodeIntegerForKey:@"NSIndexPathValue"]];
    NSData *data = [coder decodeObjectOfClass:[NSData class] forKey:@"NSIndexPathData"];
    const NSUInteger *indexes = indexes_unpacked(data, length) ?: indexes_of_base(data, length);
    return indexes ? [self initWithIndexes:indexes length:length]
                   : collection_fail_decoding(self, coder, @"an index path is damaged");
}

@end
