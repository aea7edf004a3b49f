// Binary heaps. No value is less than its parent, which for the index i is at (i - 1) / 2.
#import "callbacks.h"

#import <Foundation/Foundation.h>

__attribute__((visibility("hidden")))
@interface __CFBinaryHeap : NSObject {
  @public
    callbacks_t _callbacks;
    CFComparatorFunction _compare;
    CFBinaryHeapCompareContext _context;
    const void **_values;
    CFIndex _count, _slots;
}
@end

static __CFBinaryHeap *object_of(CFBinaryHeapRef heap) { return (id)heap; }

static int order(__CFBinaryHeap *heap, const void *left, const void *right)
{
    CFIndex result = heap->_compare ? heap->_compare(left, right, heap->_context.info)
                                    : (left > right) - (left < right);
    return (result > 0) - (result < 0);
}

// Which the caller frees.
static const void **copy_sorted(CFBinaryHeapRef heap)
{
    const void **values = bridge_reallocate(NULL, CFBinaryHeapGetCount(heap), sizeof *values);
    CFBinaryHeapGetValues(heap, values);
    return values;
}

@implementation __CFBinaryHeap
- (void)dealloc
{
    CFBinaryHeapRemoveAllValues((void *)self);
    if (_context.release)
        _context.release(_context.info);
    callbacks_abandon(&_callbacks);
    [super dealloc];
}

- (BOOL)isEqual:(id)other
{
    if (![other isKindOfClass:[__CFBinaryHeap class]] ||
        object_of((void *)other)->_count != _count ||
        object_of((void *)other)->_compare != _compare)
        return NO;
    const void **ours = copy_sorted((void *)self), **theirs = copy_sorted((void *)other);
    CFIndex same = 0;
    while (same < _count && order(self, ours[same], theirs[same]) == 0)
        same++;
    free(ours);
    free(theirs);
    return same == _count;
}

- (NSUInteger)hash
{
    return _count;
}
- (NSString *)description
{
    return callbacks_describe_all(&_callbacks, _values, _count, "()");
}
@end

static CFComparisonResult compare_strings(const void *left, const void *right, void *info)
{
    return CFStringCompare(left, right, 0);
}

const CFBinaryHeapCallBacks kCFStringBinaryHeapCallBacks = {
    0, callbacks_retain_object, callbacks_release_object, CFCopyDescription, compare_strings};

CFTypeID CFBinaryHeapGetTypeID(void) { return TYPE_ID(__CFBinaryHeap); }

CFBinaryHeapRef CFBinaryHeapCreate(CFAllocatorRef allocator, CFIndex capacity,
                                   const CFBinaryHeapCallBacks *callbacks,
                                   const CFBinaryHeapCompareContext *context)
{
    __CFBinaryHeap *heap = [__CFBinaryHeap new];
    if (callbacks) {
        heap->_callbacks =
            callbacks_adopt((callbacks_t){allocator, callbacks->retain, callbacks->release,
                                          callbacks->copyDescription, NULL, NULL});
        heap->_compare = callbacks->compare;
    }
    if (context)
        heap->_context = *context;
    if (context && context->retain)
        heap->_context.info = (void *)context->retain(context->info);
    return (void *)heap;
}

CFBinaryHeapRef CFBinaryHeapCreateCopy(CFAllocatorRef allocator, CFIndex capacity,
                                       CFBinaryHeapRef heap)
{
    __CFBinaryHeap *original = object_of(heap);
    const callbacks_t *given = &original->_callbacks;
    CFBinaryHeapCallBacks callbacks = {0, given->retain, given->release, given->describe,
                                       original->_compare};
    CFBinaryHeapRef copy = CFBinaryHeapCreate(allocator, capacity, &callbacks, &original->_context);
    for (CFIndex i = 0; i < original->_count; i++)
        CFBinaryHeapAddValue(copy, original->_values[i]);
    return copy;
}

CFIndex CFBinaryHeapGetCount(CFBinaryHeapRef heap) { return object_of(heap)->_count; }

CFIndex CFBinaryHeapGetCountOfValue(CFBinaryHeapRef heap, const void *value)
{
    CFIndex count = 0;
    for (CFIndex i = 0; i < CFBinaryHeapGetCount(heap); i++)
        count += order(object_of(heap), value, object_of(heap)->_values[i]) == 0;
    return count;
}

Boolean CFBinaryHeapContainsValue(CFBinaryHeapRef heap, const void *value)
{
    return CFBinaryHeapGetCountOfValue(heap, value) > 0;
}

const void *CFBinaryHeapGetMinimum(CFBinaryHeapRef heap)
{
    return CFBinaryHeapGetCount(heap) ? object_of(heap)->_values[0] : NULL;
}

Boolean CFBinaryHeapGetMinimumIfPresent(CFBinaryHeapRef heap, const void **value)
{
    if (value && CFBinaryHeapGetCount(heap))
        *value = CFBinaryHeapGetMinimum(heap);
    return CFBinaryHeapGetCount(heap) > 0;
}

void CFBinaryHeapGetValues(CFBinaryHeapRef heap, const void **values)
{
    __CFBinaryHeap *object = object_of(heap);
    for (CFIndex i = 0; i < object->_count; i++)
        values[i] = object->_values[i];
    qsort_b(values, object->_count, sizeof *values, ^(const void *left, const void *right) {
        return order(object, *(const void **)left, *(const void **)right);
    });
}

void CFBinaryHeapApplyFunction(CFBinaryHeapRef heap, CFBinaryHeapApplierFunction function,
                               void *context)
{
    const void **values = copy_sorted(heap);
    for (CFIndex i = 0, count = CFBinaryHeapGetCount(heap); i < count; i++)
        function(values[i], context);
    free(values);
}

void CFBinaryHeapAddValue(CFBinaryHeapRef heap, const void *value)
{
    __CFBinaryHeap *object = object_of(heap);
    if (object->_count == object->_slots) {
        object->_values = bridge_reallocate(object->_values, 2 * object->_slots + 8, sizeof value);
        object->_slots = 2 * object->_slots + 8;
    }
    value = callbacks_retain(&object->_callbacks, value);
    const void **values = object->_values;
    CFIndex gap = object->_count++;
    for (; gap > 0 && order(object, values[(gap - 1) / 2], value) > 0; gap = (gap - 1) / 2)
        values[gap] = values[(gap - 1) / 2];
    values[gap] = value;
}

void CFBinaryHeapRemoveMinimumValue(CFBinaryHeapRef heap)
{
    __CFBinaryHeap *object = object_of(heap);
    if (object->_count == 0)
        return;
    const void **values = object->_values, *least = values[0], *last = values[--object->_count];
    CFIndex gap = 0;
    for (CFIndex child; (child = 2 * gap + 1) < object->_count; gap = child) {
        child += child + 1 < object->_count && order(object, values[child], values[child + 1]) > 0;
        if (order(object, values[child], last) > 0)
            break;
        values[gap] = values[child];
    }
    values[gap] = last;
    callbacks_release(&object->_callbacks, least);
}

void CFBinaryHeapRemoveAllValues(CFBinaryHeapRef heap)
{
    __CFBinaryHeap *object = object_of(heap);
    const void **values = object->_values;
    CFIndex count = object->_count;
    object->_values = NULL;
    object->_count = object->_slots = 0;
    for (CFIndex i = 0; i < count; i++)
        callbacks_release(&object->_callbacks, values[i]);
    free(values);
}
