// Index sets. The ranges are in order, none is empty, and no two touch.

#import "collections.h"
#import <Foundation/NSCoder.h>
#import <Foundation/NSIndexSet.h>

typedef BOOL (^test_t)(NSUInteger, BOOL *);

static const NSRange ALL_INDEXES = {0, NSNotFound};

@interface NSIndexSet () {
  @package
    NSRange *_ranges; // `_only`, until there are two
    size_t _rangeCount, _capacity;
    NSUInteger _count;
    NSRange _only;
}
@end

// The end of a range that may reach past every index.
static NSUInteger end_of(NSRange range)
{
    return range_fits(range, NSNotFound) ? NSMaxRange(range) : NSNotFound;
}

// The position of the first range that ends after the index.
static size_t first_ending_after(NSIndexSet *set, NSUInteger index)
{
    size_t low = 0, high = set->_rangeCount;
    while (low < high) {
        size_t middle = (low + high) / 2;
        if (NSMaxRange(set->_ranges[middle]) > index)
            high = middle;
        else
            low = middle + 1;
    }
    return low;
}

// The positions of the ranges that have an index in [start, end).
static NSRange overlapping(NSIndexSet *set, NSUInteger start, NSUInteger end)
{
    size_t first = first_ending_after(set, start), last = first_ending_after(set, end);
    last += last < set->_rangeCount && set->_ranges[last].location < end;
    return NSMakeRange(first, start < end ? last - first : 0);
}

static NSRange clipped(NSRange range, NSRange bounds)
{
    NSUInteger start = MAX(range.location, bounds.location);
    return NSMakeRange(start, MIN(NSMaxRange(range), end_of(bounds)) - start);
}

// Puts the given ranges in place of those at the positions.
static void splice(NSIndexSet *set, NSRange positions, const NSRange *ranges, size_t count)
{
    size_t total = set->_rangeCount - positions.length + count;
    if (!set->_ranges)
        set->_ranges = &set->_only;
    if (total > 1 && total > set->_capacity) {
        set->_ranges =
            resize_array_or_raise(set->_capacity ? set->_ranges : NULL, 2 * total, sizeof(NSRange));
        if (!set->_capacity)
            set->_ranges[0] = set->_only;
        set->_capacity = 2 * total;
    }
    NSRange *place = set->_ranges + positions.location;
    for (size_t i = 0; i < positions.length; i++)
        set->_count -= place[i].length;
    memmove(place + count, place + positions.length,
            (set->_rangeCount - NSMaxRange(positions)) * sizeof(NSRange));
    for (size_t i = 0; i < count; i++)
        set->_count += (place[i] = ranges[i]).length;
    set->_rangeCount = total;
}

static void add_range(NSIndexSet *self, SEL _cmd, NSRange range)
{
    if (!range.length)
        return;
    if (!range_fits(range, NSNotFound))
        raise_in_method(NSRangeException, self, _cmd,
                        @"Range {%lu, %lu} exceeds maximum index value of NSNotFound - 1",
                        range.location, range.length);
    NSUInteger start = range.location, end = NSMaxRange(range);
    NSRange touching = overlapping(self, start ? start - 1 : 0, end + 1);
    if (touching.length) {
        start = MIN(start, self->_ranges[touching.location].location);
        end = MAX(end, NSMaxRange(self->_ranges[NSMaxRange(touching) - 1]));
    }
    splice(self, touching, &(NSRange){start, end - start}, 1);
}

static void remove_range(NSIndexSet *set, NSRange range)
{
    NSUInteger start = range.location, end = end_of(range);
    NSRange hit = overlapping(set, start, end), left_over[2];
    if (!hit.length)
        return;
    NSUInteger first = set->_ranges[hit.location].location,
               last = NSMaxRange(set->_ranges[NSMaxRange(hit) - 1]);
    size_t count = 0;
    if (first < start)
        left_over[count++] = NSMakeRange(first, start - first);
    if (last > end)
        left_over[count++] = NSMakeRange(end, last - end);
    splice(set, hit, left_over, count);
}

@implementation NSIndexSet

// MARK: Making

+ (instancetype)indexSet
{
    return [[self new] autorelease];
}

+ (instancetype)indexSetWithIndex:(NSUInteger)index
{
    return [[[self alloc] initWithIndex:index] autorelease];
}

+ (instancetype)indexSetWithIndexesInRange:(NSRange)range
{
    return [[[self alloc] initWithIndexesInRange:range] autorelease];
}

- (instancetype)initWithIndex:(NSUInteger)index
{
    return [self initWithIndexesInRange:NSMakeRange(index, 1)];
}

- (instancetype)initWithIndexesInRange:(NSRange)range
{
    if ((self = [super init]))
        add_range(self, _cmd, range);
    return self;
}

- (instancetype)initWithIndexSet:(NSIndexSet *)other
{
    REQUIRE_KIND(other, NSIndexSet);
    if ((self = [super init]) && other)
        splice(self, NSMakeRange(0, 0), other->_ranges, other->_rangeCount);
    return self;
}

- (void)dealloc
{
    if (_capacity)
        free(_ranges);
    [super dealloc];
}

- (id)copyWithZone:(NSZone *)zone
{
    return [self isMemberOfClass:[NSIndexSet class]] ? [self retain]
                                                     : [[NSIndexSet alloc] initWithIndexSet:self];
}

- (id)mutableCopyWithZone:(NSZone *)zone
{
    return [[NSMutableIndexSet alloc] initWithIndexSet:self];
}

// MARK: Asking

- (NSUInteger)count
{
    return _count;
}

- (NSUInteger)countOfIndexesInRange:(NSRange)range
{
    NSRange hit = overlapping(self, range.location, end_of(range));
    NSUInteger count = 0;
    for (size_t i = hit.location; i < NSMaxRange(hit); i++)
        count += clipped(_ranges[i], range).length;
    return count;
}

- (BOOL)containsIndex:(NSUInteger)index
{
    return [self containsIndexesInRange:NSMakeRange(index, 1)];
}

- (BOOL)containsIndexes:(NSIndexSet *)other
{
    REQUIRE_KIND(other, NSIndexSet);
    for (size_t i = 0; other && i < other->_rangeCount; i++)
        if (![self containsIndexesInRange:other->_ranges[i]])
            return NO;
    return YES;
}

- (BOOL)containsIndexesInRange:(NSRange)range
{
    size_t i = first_ending_after(self, range.location);
    return range.length && i < _rangeCount && _ranges[i].location <= range.location &&
           range_fits(range, NSMaxRange(_ranges[i]));
}

- (BOOL)intersectsIndexesInRange:(NSRange)range
{
    return overlapping(self, range.location, end_of(range)).length != 0;
}

- (NSUInteger)hash
{
    return _count + [self firstIndex];
}

- (BOOL)isEqual:(id)other
{
    return [self isEqualToIndexSet:other];
}

- (BOOL)isEqualToIndexSet:(NSIndexSet *)other
{
    return [other isKindOfClass:[NSIndexSet class]] && _rangeCount == other->_rangeCount &&
           (!_rangeCount || memcmp(_ranges, other->_ranges, _rangeCount * sizeof(NSRange)) == 0);
}

// Afterwards the range is what lies behind the last index given.
- (NSUInteger)getIndexes:(NSUInteger *)buffer
                maxCount:(NSUInteger)capacity
            inIndexRange:(NSRangePointer)range
{
    if (!capacity)
        return 0;
    __block NSUInteger count = 0;
    [self enumerateIndexesInRange:range ? *range : ALL_INDEXES
                          options:0
                       usingBlock:^(NSUInteger index, BOOL *stop) {
                           buffer[count++] = index;
                           *stop = count == capacity;
                       }];
    if (range && count)
        *range = NSMakeRange(buffer[count - 1] + 1, end_of(*range) - buffer[count - 1] - 1);
    return count;
}

- (NSUInteger)firstIndex
{
    return _rangeCount ? _ranges[0].location : NSNotFound;
}

- (NSUInteger)lastIndex
{
    return _rangeCount ? NSMaxRange(_ranges[_rangeCount - 1]) - 1 : NSNotFound;
}

- (NSUInteger)indexGreaterThanIndex:(NSUInteger)index
{
    return index < NSNotFound ? [self indexGreaterThanOrEqualToIndex:index + 1] : NSNotFound;
}

- (NSUInteger)indexGreaterThanOrEqualToIndex:(NSUInteger)index
{
    size_t i = first_ending_after(self, index);
    return i < _rangeCount ? MAX(index, _ranges[i].location) : NSNotFound;
}

- (NSUInteger)indexLessThanIndex:(NSUInteger)index
{
    return index ? [self indexLessThanOrEqualToIndex:index - 1] : NSNotFound;
}

- (NSUInteger)indexLessThanOrEqualToIndex:(NSUInteger)index
{
    size_t i = first_ending_after(self, index);
    if (i < _rangeCount && _ranges[i].location <= index)
        return index;
    return i ? NSMaxRange(_ranges[i - 1]) - 1 : NSNotFound;
}

// MARK: Visiting

- (NSUInteger)indexPassingTest:(NS_NOESCAPE test_t)test
{
    return [self indexInRange:ALL_INDEXES options:0 passingTest:test];
}

- (NSUInteger)indexWithOptions:(NSEnumerationOptions)options passingTest:(NS_NOESCAPE test_t)test
{
    return [self indexInRange:ALL_INDEXES options:options passingTest:test];
}

// On one thread, since the answer is the first that passes.
- (NSUInteger)indexInRange:(NSRange)range
                   options:(NSEnumerationOptions)options
               passingTest:(NS_NOESCAPE test_t)test
{
    REQUIRE(test, @"predicate cannot be nil");
    __block NSUInteger found = NSNotFound;
    [self enumerateIndexesInRange:range
                          options:options & NSEnumerationReverse
                       usingBlock:^(NSUInteger index, BOOL *stop) {
                           if (test(index, stop)) {
                               found = index;
                               *stop = YES;
                           }
                       }];
    return found;
}

- (NSIndexSet *)indexesPassingTest:(NS_NOESCAPE test_t)test
{
    return [self indexesInRange:ALL_INDEXES options:0 passingTest:test];
}

- (NSIndexSet *)indexesWithOptions:(NSEnumerationOptions)options
                       passingTest:(NS_NOESCAPE test_t)test
{
    return [self indexesInRange:ALL_INDEXES options:options passingTest:test];
}

- (NSIndexSet *)indexesInRange:(NSRange)range
                       options:(NSEnumerationOptions)options
                   passingTest:(NS_NOESCAPE test_t)test
{
    REQUIRE(test, @"predicate cannot be nil");
    // Going backwards, the indexes are gathered in a mirror, so that each is added at the end.
    bool is_mirrored = options == NSEnumerationReverse;
    NSIndexSet *passed = [NSIndexSet indexSet];
    [self enumerateIndexesInRange:range
                          options:options
                       usingBlock:^(NSUInteger index, BOOL *stop) {
                           if (test(index, stop))
                               @synchronized(options & NSEnumerationConcurrent ? passed : nil) {
                                   add_range(passed, _cmd,
                                             NSMakeRange(
                                                 is_mirrored ? NSNotFound - 1 - index : index, 1));
                               }
                       }];
    if (!is_mirrored)
        return passed;
    NSIndexSet *upright = [NSIndexSet indexSet];
    for (size_t i = passed->_rangeCount; i--;)
        add_range(
            upright, _cmd,
            NSMakeRange(NSNotFound - NSMaxRange(passed->_ranges[i]), passed->_ranges[i].length));
    return upright;
}

- (void)enumerateIndexesUsingBlock:(NS_NOESCAPE GSIndexSetEnumerationBlock)block
{
    [self enumerateIndexesInRange:ALL_INDEXES options:0 usingBlock:block];
}

- (void)enumerateIndexesWithOptions:(NSEnumerationOptions)options
                         usingBlock:(NS_NOESCAPE GSIndexSetEnumerationBlock)block
{
    [self enumerateIndexesInRange:ALL_INDEXES options:options usingBlock:block];
}

- (void)enumerateIndexesInRange:(NSRange)range
                        options:(NSEnumerationOptions)options
                     usingBlock:(NS_NOESCAPE GSIndexSetEnumerationBlock)block
{
    REQUIRE(block, @"block cannot be nil");
    [self enumerateRangesInRange:range
                         options:options
                      usingBlock:^(NSRange run, BOOL *stop_runs) {
                          collection_visit(run.length, options, ^(size_t i, BOOL *stop) {
                              block(run.location + i, stop);
                              if (*stop)
                                  __atomic_store_n(stop_runs, YES, __ATOMIC_RELAXED);
                          });
                      }];
}

- (void)enumerateRangesUsingBlock:(NS_NOESCAPE GSIndexSetRangeEnumerationBlock)block
{
    [self enumerateRangesInRange:ALL_INDEXES options:0 usingBlock:block];
}

- (void)enumerateRangesWithOptions:(NSEnumerationOptions)options
                        usingBlock:(NS_NOESCAPE GSIndexSetRangeEnumerationBlock)block
{
    [self enumerateRangesInRange:ALL_INDEXES options:options usingBlock:block];
}

// Each step searches for what is left, so the block may change the set.
- (void)enumerateRangesInRange:(NSRange)range
                       options:(NSEnumerationOptions)options
                    usingBlock:(NS_NOESCAPE GSIndexSetRangeEnumerationBlock)block
{
    REQUIRE(block, @"block cannot be nil");
    NSUInteger start = range.location, end = end_of(range);
    NSRange hit = overlapping(self, start, end);
    if (options & NSEnumerationConcurrent)
        return collection_visit(hit.length, options, ^(size_t i, BOOL *stop) {
            block(clipped(_ranges[hit.location + i], range), stop);
        });
    bool is_reverse = options & NSEnumerationReverse;
    for (BOOL stop = NO; !stop && hit.length; hit = overlapping(self, start, end)) {
        NSRange run = clipped(_ranges[is_reverse ? NSMaxRange(hit) - 1 : hit.location],
                              NSMakeRange(start, end - start));
        if (is_reverse)
            end = run.location;
        else
            start = NSMaxRange(run);
        block(run, &stop);
    }
}

- (NSString *)description
{
    NSMutableString *text = [NSMutableString stringWithFormat:@"<%@: %p>", [self class], self];
    if (!_count)
        return [text stringByAppendingString:@"(no indexes)"];
    [text appendFormat:@"[number of indexes: %lu (in %zu ranges), indexes: (", _count, _rangeCount];
    for (size_t i = 0; i < _rangeCount; i++) {
        [text appendFormat:i ? @" %lu" : @"%lu", _ranges[i].location];
        if (_ranges[i].length > 1)
            [text appendFormat:@"-%lu", NSMaxRange(_ranges[i]) - 1];
    }
    return [text stringByAppendingString:@")]"];
}

// MARK: Coding

+ (BOOL)supportsSecureCoding
{
    return YES;
}

// One range is two integers. More are packed into data.
- (void)encodeWithCoder:(NSCoder *)coder
{
    collection_encode_integer(coder, @"NSRangeCount", _rangeCount);
    if (_rangeCount == 1) {
        collection_encode_integer(coder, @"NSLocation", _ranges[0].location);
        collection_encode_integer(coder, @"NSLength", _ranges[0].length);
    } else if (_rangeCount) {
        NSData *data = indexes_packed((NSUInteger *)_ranges, 2 * _rangeCount);
        if ([coder allowsKeyedCoding])
            [coder encodeObject:data forKey:@"NSRangeData"];
        else
            [coder encodeObject:data];
    }
}

- (instancetype)initWithCoder:(NSCoder *)coder
{
    NSUInteger count = collection_decode_integer(coder, @"NSRangeCount");
    NSRange only = {0, 0};
    const NSRange *ranges = &only;
    if (count == 1) {
        only.location = collection_decode_integer(coder, @"NSLocation");
        only.length = collection_decode_integer(coder, @"NSLength");
    } else if (count) {
        id data = [coder allowsKeyedCoding]
                      ? [coder decodeObjectOfClass:[NSData class] forKey:@"NSRangeData"]
                      : [coder decodeObject];
        ranges = count < NSNotFound ? (const NSRange *)indexes_unpacked(data, 2 * count) : NULL;
    }
    self = [super init];
    for (NSUInteger i = 0; self && i < count; i++) {
        if (!ranges || !range_fits(ranges[i], NSNotFound) ||
            (i && ranges[i].location < ranges[i - 1].location))
            return collection_fail_decoding(self, coder, @"an index set is damaged");
        add_range(self, _cmd, ranges[i]);
    }
    return self;
}

@end

@implementation NSMutableIndexSet

- (void)addIndex:(NSUInteger)index
{
    add_range(self, _cmd, NSMakeRange(index, 1));
}

- (void)addIndexes:(NSIndexSet *)other
{
    [other enumerateRangesUsingBlock:^(NSRange range, BOOL *stop) {
        add_range(self, _cmd, range);
    }];
}

- (void)addIndexesInRange:(NSRange)range
{
    add_range(self, _cmd, range);
}

- (void)removeAllIndexes
{
    remove_range(self, ALL_INDEXES);
}

- (void)removeIndex:(NSUInteger)index
{
    remove_range(self, NSMakeRange(index, 1));
}

- (void)removeIndexes:(NSIndexSet *)other
{
    [other enumerateRangesWithOptions:NSEnumerationReverse
                           usingBlock:^(NSRange range, BOOL *stop) {
                               remove_range(self, range);
                           }];
}

- (void)removeIndexesInRange:(NSRange)range
{
    remove_range(self, range);
}

- (void)shiftIndexesStartingAtIndex:(NSUInteger)index by:(NSInteger)delta
{
    NSUInteger last = [self lastIndex], back = delta < 0 ? -(NSUInteger)delta : 0;
    if (delta > 0 && _count && last >= index && (NSUInteger)delta >= NSNotFound - last)
        raise_in_method(NSRangeException, self, _cmd,
                        @"shift would push an index past NSNotFound - 1");
    SCOPED NSIndexSet *before = [[NSIndexSet alloc] initWithIndexSet:self];
    remove_range(self, NSMakeRange(index - MIN(index, back), NSNotFound));
    // What would fall below zero is lost.
    [before
        enumerateRangesInRange:NSMakeRange(MAX(index, back), NSNotFound)
                       options:0
                    usingBlock:^(NSRange range, BOOL *stop) {
                        add_range(self, _cmd, NSMakeRange(range.location + delta, range.length));
                    }];
}

@end
