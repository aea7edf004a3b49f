// The concrete arrays. An immutable one is a single allocation, and a mutable one has a vector.
// An object is released only once the array is whole without it, since its -dealloc may look.

#import "collections.h"
#import <Foundation/NSIndexSet.h>

// The object behind @[], for which clang sends no message and reads this variable.
@interface GraftEmptyArray : GraftArray
@end
STATIC_OBJECT(empty_array, GraftEmptyArray, 1);
id __NSArray0__ = (id)empty_array;

@interface GraftArrayPlaceholder : NSArray
@end
DECLARE_KNOWN_CLASS(GraftArrayPlaceholder);
STATIC_OBJECT(placeholder, GraftArrayPlaceholder, 0);

id array_placeholder(void) { return (id)placeholder; }

static GraftArray *array_allocate(size_t count)
{
    if (!count)
        return (id)empty_array;
    GraftArray *array = class_createInstance(KNOWN_CLASS(GraftArray), count * sizeof(id));
    array->_count = count;
    return array;
}

NSArray *array_create(const id *objects, size_t count)
{
    GraftArray *array = array_allocate(count);
    for (size_t i = 0; i < count; i++)
        array->_objects[i] = objects[i];
    return array;
}

static NSArray *array_create_retaining(const id *objects, size_t count)
{
    GraftArray *array = array_allocate(count);
    objects_retain(array->_objects, objects, count);
    return array;
}

NSArray *array_with(const id *objects, size_t count)
{
    return objc_autorelease(array_create_retaining(objects, count));
}

NSMutableArray *array_create_mutable(const id *objects, size_t count)
{
    GraftMutableArray *array = class_createInstance(KNOWN_CLASS(GraftMutableArray), 0);
    if (count)
        memcpy(vector_open(&array->_vector, 0, count), objects, count * sizeof(id));
    return array;
}

contents_t array_contents(NSArray *array)
{
    Class cls = heap_class(array);
    if (cls == KNOWN_CLASS(GraftArray) || cls == KNOWN_CLASS(GraftEmptyArray))
        return (contents_t){NULL, ((GraftArray *)array)->_objects, ((GraftArray *)array)->_count};
    if (cls == KNOWN_CLASS(GraftMutableArray)) {
        const vector_t *vector = &((GraftMutableArray *)array)->_vector;
        return (contents_t){NULL, (id *)vector->items, vector->count};
    }
    NSUInteger count = [array count];
    if (!count)
        return (contents_t){0};
    id *objects = pooled_memory(count * sizeof(id));
    [array getObjects:objects range:NSMakeRange(0, count)];
    return (contents_t){NULL, objects, count};
}

static void copy_range(id *target, const void *objects, NSRange range)
{
    if (range.length)
        memcpy(target, (const id *)objects + range.location, range.length * sizeof(id));
}

@implementation GraftArrayPlaceholder

IMMORTAL_METHODS

- (id)init
{
    return (id)empty_array;
}

- (id)initWithObjects:(const id[])objects count:(NSUInteger)count
{
    collection_require_objects(self, _cmd, objects, count);
    return (id)array_create_retaining(objects, count);
}

@end

@implementation GraftArray

+ (id)allocWithZone:(NSZone *)zone
{
    return array_placeholder();
}

- (void)dealloc
{
    objects_release(_objects, _count);
    [super dealloc];
}

- (id)copyWithZone:(NSZone *)zone
{
    return [self retain];
}

- (NSUInteger)count
{
    return _count;
}

- (id)objectAtIndex:(NSUInteger)index
{
    REQUIRE_ELEMENT(index, _count);
    return _objects[index];
}

- (id)objectAtIndexedSubscript:(NSUInteger)index
{
    REQUIRE_ELEMENT(index, _count);
    return _objects[index];
}

- (void)getObjects:(id[])objects range:(NSRange)range
{
    REQUIRE_ELEMENTS(range, _count);
    copy_range(objects, _objects, range);
}

- (NSUInteger)countByEnumeratingWithState:(NSFastEnumerationState *)state
                                  objects:(id[])buffer
                                    count:(NSUInteger)length
{
    return collection_enumerate_at_once(state, _objects, _count, &collection_no_mutations);
}

- (void)enumerateObjectsWithOptions:(NSEnumerationOptions)options
                         usingBlock:(void(NS_NOESCAPE ^)(id, NSUInteger, BOOL *))block
{
    if (options || !block)
        return [super enumerateObjectsWithOptions:options usingBlock:block];
    // The block may drop the last other reference to the array.
    SCOPED GraftArray *array = [self retain];
    BOOL stop = NO;
    size_t count = _count;
#pragma clang loop unroll_count(4)
    for (size_t i = 0; i < count && !stop; i++)
        block(array->_objects[i], i, &stop);
}

@end

@implementation GraftEmptyArray
IMMORTAL_METHODS
@end

@implementation GraftMutableArray

- (instancetype)init
{
    return self;
}

// A capacity is only a guess, and may be a wild one.
- (instancetype)initWithCapacity:(NSUInteger)capacity
{
    vector_reserve(&_vector, MIN(capacity, 1UL << 16));
    return self;
}

- (instancetype)initWithObjects:(const id[])objects count:(NSUInteger)count
{
    collection_require_objects(self, _cmd, objects, count);
    if (count)
        objects_retain((id *)vector_open(&_vector, 0, count), objects, count);
    return self;
}

- (void)dealloc
{
    vector_t vector = _vector;
    _vector = (vector_t){0};
    objects_release((id *)vector.items, vector.count);
    free(vector.start);
    [super dealloc];
}

- (NSUInteger)count
{
    return _vector.count;
}

- (id)objectAtIndex:(NSUInteger)index
{
    REQUIRE_ELEMENT(index, _vector.count);
    return _vector.items[index];
}

- (id)objectAtIndexedSubscript:(NSUInteger)index
{
    REQUIRE_ELEMENT(index, _vector.count);
    return _vector.items[index];
}

- (void)getObjects:(id[])objects range:(NSRange)range
{
    REQUIRE_ELEMENTS(range, _vector.count);
    copy_range(objects, _vector.items, range);
}

- (NSUInteger)countByEnumeratingWithState:(NSFastEnumerationState *)state
                                  objects:(id[])buffer
                                    count:(NSUInteger)length
{
    return collection_enumerate_at_once(state, _vector.items, _vector.count, &_mutations);
}

- (void)addObject:(id)object
{
    REQUIRE(object, @"object cannot be nil");
    vector_append(&_vector, object_retain(object));
    _mutations++;
}

- (void)insertObject:(id)object atIndex:(NSUInteger)index
{
    REQUIRE(object, @"object cannot be nil");
    if (index > _vector.count)
        collection_raise_index(self, _cmd, index, _vector.count);
    object = object_retain(object);
    *vector_open(&_vector, index, 1) = object;
    _mutations++;
}

- (void)replaceObjectAtIndex:(NSUInteger)index withObject:(id)object
{
    REQUIRE(object, @"object cannot be nil");
    REQUIRE_ELEMENT(index, _vector.count);
    id previous = _vector.items[index];
    _vector.items[index] = object_retain(object);
    _mutations++;
    object_release(previous);
}

- (void)removeObjectAtIndex:(NSUInteger)index
{
    REQUIRE_ELEMENT(index, _vector.count);
    id previous = _vector.items[index];
    vector_close(&_vector, index, 1);
    _mutations++;
    object_release(previous);
}

static void replace_range(GraftMutableArray *self, SEL _cmd, NSRange range, contents_t added)
{
    vector_t *vector = &self->_vector;
    REQUIRE_ELEMENTS(range, vector->count);
    SCRATCH(previous, range.length);
    copy_range(previous, vector->items, range);
    if (added.count > range.length)
        vector_open(vector, range.location, added.count - range.length);
    else if (added.count < range.length)
        vector_close(vector, range.location, range.length - added.count);
    if (added.count)
        objects_retain((id *)vector->items + range.location, added.values, added.count);
    self->_mutations++;
    objects_release(previous, range.length);
}

- (void)replaceObjectsInRange:(NSRange)range withObjectsFromArray:(NSArray *)other
{
    REQUIRE_KIND(other, NSArray);
    replace_range(self, _cmd, range,
                  array_contents(other == self ? [NSArray arrayWithArray:self] : other));
}

- (void)addObjectsFromArray:(NSArray *)other
{
    [self replaceObjectsInRange:NSMakeRange(_vector.count, 0) withObjectsFromArray:other];
}

- (void)removeObjectsInRange:(NSRange)range
{
    replace_range(self, _cmd, range, (contents_t){0});
}

// In one pass, however many there are.
- (void)removeObjectsAtIndexes:(NSIndexSet *)indexes
{
    collection_require_indexes(self, _cmd, indexes, _vector.count);
    NSUInteger count = [indexes count];
    if (!count)
        return;
    SCRATCH(previous, count);
    void **items = _vector.items;
    __block size_t removed = 0, end = [indexes firstIndex];
    [indexes enumerateRangesUsingBlock:^(NSRange range, BOOL *stop) {
        memmove(items + end - removed, items + end, (range.location - end) * sizeof(id));
        copy_range(previous + removed, items, range);
        removed += range.length;
        end = NSMaxRange(range);
    }];
    vector_close(&_vector, end - count, count);
    _mutations++;
    objects_release(previous, count);
}

@end
