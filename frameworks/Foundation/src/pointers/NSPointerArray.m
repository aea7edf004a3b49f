// A list of pointers, of which any may be NULL.

#import "pointers.h"
#import <Foundation/NSCoder.h>
#import <Foundation/NSPointerArray.h>

@implementation NSPointerArray {
    vector_t _handles;
    holder_t _holder;
    unsigned long _mutations;
}

+ (NSPointerArray *)pointerArrayWithOptions:(NSPointerFunctionsOptions)options
{
    return [[[self alloc] initWithOptions:options] autorelease];
}

+ (NSPointerArray *)pointerArrayWithPointerFunctions:(NSPointerFunctions *)functions
{
    return [[[self alloc] initWithPointerFunctions:functions] autorelease];
}

+ (NSPointerArray *)strongObjectsPointerArray
{
    return [self pointerArrayWithOptions:NSPointerFunctionsStrongMemory];
}

+ (NSPointerArray *)weakObjectsPointerArray
{
    return [self pointerArrayWithOptions:NSPointerFunctionsWeakMemory];
}

+ (id)pointerArrayWithStrongObjects
{
    return [self strongObjectsPointerArray];
}

+ (id)pointerArrayWithWeakObjects
{
    return [self weakObjectsPointerArray];
}

- (instancetype)init
{
    return [self initWithOptions:0];
}

- (instancetype)initWithOptions:(NSPointerFunctionsOptions)options
{
    _holder = holder_with_options(self, _cmd, options);
    return self;
}

- (instancetype)initWithPointerFunctions:(NSPointerFunctions *)functions
{
    _holder = holder_with_functions(functions);
    return self;
}

static void remove_at(NSPointerArray *self, size_t index)
{
    void *handle = self->_handles.items[index];
    vector_close(&self->_handles, index, 1);
    self->_mutations++;
    holder_drop(&self->_holder, handle);
}

static void *item_at(NSPointerArray *self, size_t index)
{
    return holder_item(&self->_holder, self->_handles.items[index]);
}

- (void)dealloc
{
    while (_handles.count)
        remove_at(self, _handles.count - 1);
    free(_handles.start);
    [super dealloc];
}

- (id)copyWithZone:(NSZone *)zone
{
    NSPointerArray *copy = [NSPointerArray alloc];
    copy->_holder = _holder;
    for (size_t i = 0; i < _handles.count; i++)
        [copy addPointer:item_at(self, i)];
    return copy;
}

- (NSPointerFunctions *)pointerFunctions
{
    return holder_functions(&_holder);
}

// MARK: Reading

- (NSUInteger)count
{
    return _handles.count;
}

- (void *)pointerAtIndex:(NSUInteger)index
{
    REQUIRE_ELEMENT(index, _handles.count);
    return item_at(self, index);
}

- (NSArray *)allObjects
{
    SCRATCH(objects, _handles.count);
    size_t count = 0;
    for (size_t i = 0; i < _handles.count; i++)
        if ((objects[count] = item_at(self, i)))
            count++;
    return array_with(objects, count);
}

// As on a Mac, the loop also sees each NULL.
- (NSUInteger)countByEnumeratingWithState:(NSFastEnumerationState *)state
                                  objects:(id[])buffer
                                    count:(NSUInteger)length
{
    NSUInteger count = 0;
    while (count < length && state->state < _handles.count)
        buffer[count++] = item_at(self, state->state++);
    state->itemsPtr = buffer;
    state->mutationsPtr = &_mutations;
    return count;
}

- (NSUInteger)hash
{
    return _handles.count;
}

- (BOOL)isEqual:(NSPointerArray *)other
{
    if (![other isKindOfClass:[NSPointerArray class]] || [other count] != _handles.count)
        return NO;
    for (size_t i = 0; other != self && i < _handles.count; i++)
        if (!holder_items_equal(&_holder, item_at(self, i), [other pointerAtIndex:i]))
            return NO;
    return YES;
}

// MARK: Changing

- (void)addPointer:(void *)pointer
{
    [self insertPointer:pointer atIndex:_handles.count];
}

- (void)insertPointer:(void *)pointer atIndex:(NSUInteger)index
{
    if (index > _handles.count)
        collection_raise_index(self, _cmd, index, _handles.count);
    void *handle = holder_take(&_holder, pointer);
    *vector_open(&_handles, index, 1) = handle;
    _mutations++;
}

- (void)removePointerAtIndex:(NSUInteger)index
{
    REQUIRE_ELEMENT(index, _handles.count);
    remove_at(self, index);
}

- (void)replacePointerAtIndex:(NSUInteger)index withPointer:(void *)pointer
{
    REQUIRE_ELEMENT(index, _handles.count);
    void *previous = _handles.items[index];
    if (previous == pointer)
        return;
    _handles.items[index] = holder_take(&_holder, pointer);
    _mutations++;
    holder_drop(&_holder, previous);
}

- (void)setCount:(NSUInteger)count
{
    while (_handles.count > count)
        remove_at(self, _handles.count - 1);
    size_t more = count - _handles.count;
    if (more)
        memset(vector_open(&_handles, _handles.count, more), 0, more * sizeof(void *));
    _mutations++;
}

- (void)compact
{
    size_t count = 0;
    @autoreleasepool {
        for (size_t i = 0; i < _handles.count; i++) {
            if (item_at(self, i))
                _handles.items[count++] = _handles.items[i];
            else
                holder_drop(&_holder, _handles.items[i]);
        }
        _handles.count = count;
        _mutations++;
    }
}

// MARK: Coding

+ (BOOL)supportsSecureCoding
{
    return YES;
}

// The objects, and then for each place whether it has one.
- (void)encodeWithCoder:(NSCoder *)coder
{
    holder_encode(&_holder, self, _cmd, coder, @"NS.options");
    NSArray *objects = [self allObjects];
    NSMutableData *places = [NSMutableData dataWithLength:_handles.count];
    for (size_t i = 0; i < _handles.count; i++)
        ((uint8_t *)[places mutableBytes])[i] = item_at(self, i) != NULL;
    collection_encode(coder, [objects arrayByAddingObject:[NSData dataWithData:places]]);
}

- (instancetype)initWithCoder:(NSCoder *)coder
{
    NSArray *objects =
        holder_decode(&_holder, coder, @"NS.options") ? collection_decode(coder) : nil;
    NSData *places = [objects lastObject];
    if (![places isKindOfClass:[NSData class]])
        return collection_fail_decoding(self, coder, @"a pointer array is damaged");
    const uint8_t *is_filled = [places bytes];
    for (size_t i = 0, next = 0; i < [places length]; i++)
        [self addPointer:is_filled[i] && next + 1 < [objects count] ? objects[next++] : nil];
    return self;
}

@end
