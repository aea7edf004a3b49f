// A stable merge sort. Comparisons are what it pays for, so it saves them: short runs are sorted by
// binary insertion, and halves that are in order already are not merged. A comparison that
// contradicts itself gives some order of the same objects.

#import "collections.h"

enum { SHORT_RUN = 8 };

typedef NSInteger compare_t(id first, id second, const void *context);

static inline __attribute__((always_inline)) void sort_run(id *objects, size_t count,
                                                           compare_t *compare, const void *context)
{
    for (size_t i = 1; i < count; i++) {
        id object = objects[i];
        size_t low = 0, high = i;
        while (low < high) {
            size_t middle = (low + high) / 2;
            bool is_before = compare(objects[middle], object, context) > 0;
            high = is_before ? middle : high;
            low = is_before ? low : middle + 1;
        }
        for (size_t j = i; j > low; j--)
            objects[j] = objects[j - 1];
        objects[low] = object;
    }
}

// Which side comes next cannot be predicted, so the loop chooses without a branch.
static inline __attribute__((always_inline)) void merge(id *target, const id *left,
                                                        const id *middle, const id *end,
                                                        compare_t *compare, const void *context)
{
    const id *right = middle;
    if (right < end && compare(middle[-1], *right, context) > 0) {
        while (left < middle && right < end) {
            id first = *left, second = *right;
            bool takes_right = compare(first, second, context) > 0;
            *target++ = takes_right ? second : first;
            right += takes_right;
            left += !takes_right;
        }
    }
    memcpy(target, left, (middle - left) * sizeof(id));
    memcpy(target + (middle - left), right, (end - right) * sizeof(id));
}

static inline __attribute__((always_inline)) void sort(id *objects, size_t count,
                                                       compare_t *compare, const void *context)
{
    for (size_t start = 0; start < count; start += SHORT_RUN)
        sort_run(objects + start, MIN(count - start, (size_t)SHORT_RUN), compare, context);
    SCRATCH(spare, count);
    id *source = objects, *target = spare;
    for (size_t width = SHORT_RUN; width < count; width *= 2) {
        for (size_t start = 0; start < count; start += 2 * width)
            merge(target + start, source + start, source + MIN(start + width, count),
                  source + MIN(start + 2 * width, count), compare, context);
        id *merged = target;
        target = source;
        source = merged;
    }
    if (source != objects)
        memcpy(objects, source, count * sizeof(id));
}

static NSInteger compare_by_selector(id first, id second, const void *selector)
{
    return ((NSInteger(*)(id, SEL, id))objc_msgSend)(first, (SEL)selector, second);
}

static NSInteger compare_by_block(id first, id second, const void *block)
{
    return ((NSComparator)block)(first, second);
}

void sort_with_selector(id *objects, size_t count, SEL comparator)
{
    if (comparator != @selector(compare:) || !sort_by_keys(objects, count))
        sort(objects, count, compare_by_selector, comparator);
}

void sort_with_block(id *objects, size_t count, NS_NOESCAPE NSComparator comparator)
{
    sort(objects, count, compare_by_block, comparator);
}

// Base's NSDebug.m sorts with this, and always by a function.
__attribute__((visibility("hidden"))) void
GSSortUnstable(id *objects, NSRange range, compare_t *function, NSUInteger kind, void *context)
{
    sort_with_block(objects + range.location, range.length,
                    ^NSComparisonResult(id first, id second) {
                        return function(first, second, context);
                    });
}
