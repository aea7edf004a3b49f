// Arrays. One with the callbacks for objects is Foundation's own, and any other is an __NSCFArray.
//
// A function changes either kind through replace(), and reads it with -count and -objectAtIndex:,
// which pass any pointer on untouched.
#import "callbacks.h"

#import <Foundation/Foundation.h>

__attribute__((visibility("hidden")))
@interface __NSCFArray : NSMutableArray {
  @public
    callbacks_t _callbacks;
    // The values start `_first` slots into the block, so that taking from the front moves nothing.
    const void **_block;
    CFIndex _first, _count, _slots;
    unsigned long _mutations;
    bool _isMutable;
}
@end

const CFArrayCallBacks kCFTypeArrayCallBacks = {FOR_OBJECTS};

@implementation NSArray (GraftCoreFoundation)
- (__NSCFArray *)_cfCustomArray
{
    return nil;
}
@end

// nil for an array of Foundation's.
static __NSCFArray *as_custom(CFArrayRef array) { return [(NSArray *)array _cfCustomArray]; }

static const callbacks_t *callbacks_of(CFArrayRef array)
{
    return as_custom(array) ? &as_custom(array)->_callbacks : &callbacks_for_objects;
}

// Makes the range `count` slots long, and returns its address.
static const void **resize_range(__NSCFArray *array, CFRange range, CFIndex count)
{
    CFIndex growth = count - range.length, tail = array->_count - range.location - range.length;
    if (range.location == 0 && growth <= array->_first && array->_block) {
        array->_first -= growth;
    } else {
        if (array->_first + array->_count + growth > array->_slots || !array->_block) {
            CFIndex slots = MAX(array->_slots, 2 * (array->_count + growth));
            array->_block = bridge_reallocate(array->_block, slots, sizeof(void *));
            memmove(array->_block, array->_block + array->_first, array->_count * sizeof(void *));
            array->_slots = slots;
            array->_first = 0;
        }
        const void **start = array->_block + array->_first + range.location;
        memmove(start + count, start + range.length, tail * sizeof(void *));
    }
    array->_count += growth;
    array->_mutations++;
    return array->_block + array->_first + range.location;
}

// Callbacks may do anything, so the new values are retained before the change and the old released
// after.
static void replace_custom(__NSCFArray *array, CFRange range, const void **values, CFIndex count)
{
    collection_check_mutable(array->_isMutable);
    enum { FEW = 16 };
    const void *few[FEW];
    const void **added = count + range.length <= FEW
                             ? few
                             : bridge_reallocate(NULL, count + range.length, sizeof *added);
    const void **removed = added + count;
    for (CFIndex i = 0; i < count; i++)
        added[i] = callbacks_retain(&array->_callbacks, values[i]);
    for (CFIndex i = 0; i < range.length; i++)
        removed[i] = array->_block[array->_first + range.location + i];
    memcpy(resize_range(array, range, count), added, count * sizeof *added);
    for (CFIndex i = 0; i < range.length; i++)
        callbacks_release(&array->_callbacks, removed[i]);
    if (added != few)
        free(added);
}

static void replace(const char *function, CFMutableArrayRef array, CFRange range,
                    const void **values, CFIndex count)
{
    NSMutableArray *plain = (id)array;
    // For one value, an array of Foundation's gets one message, and checks the index itself.
    if (as_custom(array) || count > 1 || range.length > 1 || count + range.length < 1)
        bridge_check_range(function, range, plain.count);
    if (as_custom(array)) {
        replace_custom((id)array, range, values, count);
    } else if (count == 1 && range.length == 0) {
        [plain insertObject:(id)*values atIndex:range.location];
    } else if (count == 1 && range.length == 1) {
        [plain replaceObjectAtIndex:range.location withObject:(id)*values];
    } else if (count == 0 && range.length == 1) {
        [plain removeObjectAtIndex:range.location];
    } else {
        @autoreleasepool {
            [plain replaceObjectsInRange:NS_RANGE(range)
                    withObjectsFromArray:[NSArray arrayWithObjects:(id *)values count:count]];
        }
    }
}

// The values in a range, which the caller frees.
static const void **copy_values(CFArrayRef array, CFRange range)
{
    bridge_check_range(__func__, range, CFArrayGetCount(array));
    const void **values = bridge_reallocate(NULL, range.length, sizeof *values);
    CFArrayGetValues(array, range, values);
    return values;
}

static Class array_class(bool is_mutable)
{
    if (is_mutable)
        return [NSMutableArray class];
    return [NSArray class];
}

static void *create(callbacks_t callbacks, const void **values, CFIndex count, bool is_mutable)
{
    if (callbacks_are_for_objects(&callbacks))
        return [[array_class(is_mutable) alloc] initWithObjects:(id *)values count:count];
    __NSCFArray *array = class_createInstance([__NSCFArray class], 0);
    array->_callbacks = callbacks_adopt(callbacks);
    array->_isMutable = true;
    replace_custom(array, CFRangeMake(0, 0), values, count);
    array->_isMutable = is_mutable;
    return array;
}

static void *create_copy(CFArrayRef array, bool is_mutable)
{
    __NSCFArray *custom = as_custom(array);
    if (!custom)
        return CREATED(is_mutable ? [(id)array mutableCopy] : [(id)array copy]);
    return create(custom->_callbacks, custom->_block + custom->_first, custom->_count, is_mutable);
}

@implementation __NSCFArray
- (void)dealloc
{
    for (CFIndex i = 0; i < _count; i++)
        callbacks_release(&_callbacks, _block[_first + i]);
    callbacks_abandon(&_callbacks);
    free(_block);
    [super dealloc];
}

// Foundation makes more of a receiver's class, and means an ordinary array.
+ (id)allocWithZone:(NSZone *)zone
{
    return (id)[NSMutableArray allocWithZone:zone];
}

- (__NSCFArray *)_cfCustomArray
{
    return self;
}
- (NSUInteger)count
{
    return _count;
}

- (id)objectAtIndex:(NSUInteger)index
{
    if (index >= (NSUInteger)_count)
        bridge_check_range(sel_getName(_cmd), CFRangeMake(index, 1), _count);
    return (id)_block[_first + index];
}

- (void)insertObject:(id)object atIndex:(NSUInteger)index
{
    CFArrayInsertValueAtIndex((void *)self, index, collection_check_object(object));
}
- (void)addObject:(id)object
{
    [self insertObject:object atIndex:_count];
}
- (void)removeObjectAtIndex:(NSUInteger)index
{
    CFArrayRemoveValueAtIndex((void *)self, index);
}
- (void)removeLastObject
{
    [self removeObjectAtIndex:_count - 1];
}
- (void)removeAllObjects
{
    CFArrayRemoveAllValues((void *)self);
}

- (void)replaceObjectAtIndex:(NSUInteger)index withObject:(id)object
{
    const void *value = collection_check_object(object);
    replace(sel_getName(_cmd), (void *)self, CFRangeMake(index, 1), &value, 1);
}

- (void)exchangeObjectAtIndex:(NSUInteger)index withObjectAtIndex:(NSUInteger)other
{
    CFArrayExchangeValuesAtIndices((void *)self, index, other);
}

- (NSUInteger)countByEnumeratingWithState:(NSFastEnumerationState *)state
                                  objects:(id[])buffer
                                    count:(NSUInteger)room
{
    state->mutationsPtr = &_mutations;
    state->itemsPtr = (id *)_block + _first;
    return state->state++ ? 0 : _count;
}

- (BOOL)isEqualToArray:(NSArray *)other
{
    if (!other || other.count != (NSUInteger)_count ||
        callbacks_of((CFArrayRef)other)->equal != _callbacks.equal)
        return other && other.count == (NSUInteger)_count &&
               _callbacks.retain == callbacks_retain_object && [super isEqualToArray:other];
    for (CFIndex i = 0; i < _count; i++)
        if (!callbacks_equal(&_callbacks, _block[_first + i], [other objectAtIndex:i]))
            return NO;
    return YES;
}

- (BOOL)isEqual:(id)other
{
    return [other isKindOfClass:[NSArray class]] && [self isEqualToArray:other];
}
- (id)copyWithZone:(NSZone *)zone
{
    return _isMutable ? create_copy((void *)self, false) : [self retain];
}
- (id)mutableCopyWithZone:(NSZone *)zone
{
    return create_copy((void *)self, true);
}
- (Class)classForCoder
{
    return array_class(_isMutable);
}
- (NSString *)description
{
    return callbacks_describe_all(&_callbacks, _block + _first, _count, "()");
}
- (NSString *)descriptionWithLocale:(id)locale
{
    return self.description;
}
- (NSString *)descriptionWithLocale:(id)locale indent:(NSUInteger)level
{
    return self.description;
}
@end

CFTypeID CFArrayGetTypeID(void) { return TYPE_ID(NSArray); }

CFArrayRef CFArrayCreate(CFAllocatorRef allocator, const void **values, CFIndex count,
                         const CFArrayCallBacks *callbacks)
{
    return create(CALLBACKS(allocator, callbacks), values, count, false);
}

CFMutableArrayRef CFArrayCreateMutable(CFAllocatorRef allocator, CFIndex capacity,
                                       const CFArrayCallBacks *callbacks)
{
    return create(CALLBACKS(allocator, callbacks), NULL, 0, true);
}

CFArrayRef CFArrayCreateCopy(CFAllocatorRef allocator, CFArrayRef array)
{
    return create_copy(array, false);
}
CFMutableArrayRef CFArrayCreateMutableCopy(CFAllocatorRef allocator, CFIndex capacity,
                                           CFArrayRef array)
{
    return create_copy(array, true);
}

CFIndex CFArrayGetCount(CFArrayRef array) { return [(NSArray *)array count]; }
const void *CFArrayGetValueAtIndex(CFArrayRef array, CFIndex index)
{
    return [(NSArray *)array objectAtIndex:index];
}

void CFArrayGetValues(CFArrayRef array, CFRange range, const void **values)
{
    bridge_check_range(__func__, range, CFArrayGetCount(array));
    for (CFIndex i = 0; i < range.length; i++)
        values[i] = CFArrayGetValueAtIndex(array, range.location + i);
}

void CFArrayApplyFunction(CFArrayRef array, CFRange range, CFArrayApplierFunction function,
                          void *context)
{
    bridge_check_range(__func__, range, CFArrayGetCount(array));
    for (CFIndex i = 0; i < range.length; i++)
        function(CFArrayGetValueAtIndex(array, range.location + i), context);
}

static CFIndex find(CFArrayRef array, CFRange range, const void *value, bool backwards)
{
    bridge_check_range(__func__, range, CFArrayGetCount(array));
    const callbacks_t *callbacks = callbacks_of(array);
    for (CFIndex i = 0; i < range.length; i++) {
        CFIndex index = range.location + (backwards ? range.length - 1 - i : i);
        if (callbacks_equal(callbacks, value, CFArrayGetValueAtIndex(array, index)))
            return index;
    }
    return kCFNotFound;
}

CFIndex CFArrayGetFirstIndexOfValue(CFArrayRef array, CFRange range, const void *value)
{
    return find(array, range, value, false);
}
CFIndex CFArrayGetLastIndexOfValue(CFArrayRef array, CFRange range, const void *value)
{
    return find(array, range, value, true);
}
Boolean CFArrayContainsValue(CFArrayRef array, CFRange range, const void *value)
{
    return find(array, range, value, false) != kCFNotFound;
}

CFIndex CFArrayGetCountOfValue(CFArrayRef array, CFRange range, const void *value)
{
    CFIndex count = 0;
    for (CFIndex last; (last = find(array, range, value, true)) != kCFNotFound; count++)
        range.length = last - range.location;
    return count;
}

CFIndex CFArrayBSearchValues(CFArrayRef array, CFRange range, const void *value,
                             CFComparatorFunction compare, void *context)
{
    bridge_check_range(__func__, range, CFArrayGetCount(array));
    CFIndex low = range.location, high = low + range.length;
    while (low < high) {
        CFIndex middle = low + (high - low) / 2;
        if (compare(CFArrayGetValueAtIndex(array, middle), value, context) < 0)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

void CFArrayAppendValue(CFMutableArrayRef array, const void *value)
{
    if (as_custom(array))
        replace(__func__, array, CFRangeMake(CFArrayGetCount(array), 0), &value, 1);
    else
        [(NSMutableArray *)array addObject:(id)value];
}
void CFArrayInsertValueAtIndex(CFMutableArrayRef array, CFIndex index, const void *value)
{
    replace(__func__, array, CFRangeMake(index, 0), &value, 1);
}
void CFArrayRemoveValueAtIndex(CFMutableArrayRef array, CFIndex index)
{
    replace(__func__, array, CFRangeMake(index, 1), NULL, 0);
}
void CFArrayRemoveAllValues(CFMutableArrayRef array)
{
    replace(__func__, array, CFRangeMake(0, CFArrayGetCount(array)), NULL, 0);
}
void CFArrayReplaceValues(CFMutableArrayRef array, CFRange range, const void **values,
                          CFIndex count)
{
    replace(__func__, array, range, values, count);
}

void CFArraySetValueAtIndex(CFMutableArrayRef array, CFIndex index, const void *value)
{
    replace(__func__, array, CFRangeMake(index, index != CFArrayGetCount(array)), &value, 1);
}

void CFArrayAppendArray(CFMutableArrayRef array, CFArrayRef other, CFRange range)
{
    const void **values = copy_values(other, range);
    replace(__func__, array, CFRangeMake(CFArrayGetCount(array), 0), values, range.length);
    free(values);
}

void CFArrayExchangeValuesAtIndices(CFMutableArrayRef array, CFIndex index, CFIndex other)
{
    const void *first = CFArrayGetValueAtIndex(array, index),
               *second = CFArrayGetValueAtIndex(array, other);
    __NSCFArray *custom = as_custom(array);
    if (!custom) {
        [(NSMutableArray *)array exchangeObjectAtIndex:index withObjectAtIndex:other];
        return;
    }
    collection_check_mutable(custom->_isMutable);
    custom->_block[custom->_first + index] = second;
    custom->_block[custom->_first + other] = first;
    custom->_mutations++;
}

void CFArraySortValues(CFMutableArrayRef array, CFRange range, CFComparatorFunction compare,
                       void *context)
{
    __NSCFArray *custom = as_custom(array);
    collection_check_mutable(!custom || custom->_isMutable);
    const void **values = copy_values(array, range);
    qsort_b(values, range.length, sizeof *values, ^(const void *left, const void *right) {
        CFComparisonResult order = compare(*(const void **)left, *(const void **)right, context);
        return (order > 0) - (order < 0);
    });
    if (custom)
        memcpy(resize_range(custom, range, range.length), values, range.length * sizeof *values);
    else
        replace(__func__, array, range, values, range.length);
    free(values);
}
