// Seeded random changes leave each collection equal to a plain model of it, and every retain has
// its release. The values are small integers, 0 among them, and then objects.
// FLAGS: -framework CoreFoundation -fsanitize=address
// LEVELS: -O1

#include <CoreFoundation/CoreFoundation.h>

#include "check.h"
#include "random.h"

enum { KINDS = 40, STEPS = 4000, LONGEST = 200 };

static uint64_t seed = 13;
static bool with_objects;
static const void *values[KINDS];
static int references[KINDS];

static int any(CFIndex limit) { return random_below(&seed, limit); }

static int kind_of(const void *value)
{
    return with_objects ? CFStringGetIntValue(value) : (int)(long)value;
}

static const void *retain(CFAllocatorRef allocator, const void *value)
{
    references[kind_of(value)]++;
    return value;
}

static void release(CFAllocatorRef allocator, const void *value)
{
    CHECK(references[kind_of(value)]-- > 0);
}
static CFHashCode poor_hash(const void *value) { return kind_of(value) / 5; }

static CFComparisonResult compare(const void *left, const void *right, void *sign)
{
    return (kind_of(left) - kind_of(right)) * (long)sign;
}

static void append_kind(const void *value, void *end) { *(*(int **)end)++ = kind_of(value); }
static int compare_kinds(const void *left, const void *right)
{
    return *(const int *)left - *(const int *)right;
}

static void check_array(void)
{
    CFArrayCallBacks callbacks = {.retain = retain, .release = release};
    CFMutableArrayRef array =
        CFArrayCreateMutable(NULL, 0, with_objects ? &kCFTypeArrayCallBacks : &callbacks);
    int model[2 * LONGEST + 8], count = 0;
    for (int step = 0; step < STEPS; step++) {
        int kind = any(KINDS), at = any(3) ? any(count + 1) : 0, length = any(count - at + 1);
        int removed = 0, added = 0, adding[LONGEST + 4] = {kind, kind, kind};
        const void *value = values[kind];
        CFRange range = CFRangeMake(at, length);
        switch (count > LONGEST ? 0 : any(9)) {
        case 0:
            CFArrayReplaceValues(array, CFRangeMake(at, removed = length),
                                 (const void *[]){value, value, value}, added = any(4));
            break;
        case 1:
            CFArrayAppendValue(array, value);
            at = count, added = 1;
            break;
        case 2:
            CFArraySetValueAtIndex(array, at, value);
            removed = at < count, added = 1;
            break;
        case 3:
            CFArrayAppendArray(array, array, range);
            memcpy(adding, model + at, length * sizeof(int));
            at = count, added = length;
            break;
        case 4:
            CFArraySortValues(array, range, compare, (void *)1);
            qsort(model + at, length, sizeof(int), compare_kinds);
            int first = at;
            while (first < at + length && model[first] < kind)
                first++;
            CHECK_EQUAL(CFArrayBSearchValues(array, range, value, compare, (void *)1), first);
            break;
        case 5:
            if (length) {
                CFArrayExchangeValuesAtIndices(array, 0, at);
                adding[0] = model[0], model[0] = model[at], removed = added = 1;
            }
            break;
        case 6:
            CFArrayInsertValueAtIndex(array, at, value);
            added = 1;
            break;
        default:
            if ((removed = at < count))
                CFArrayRemoveValueAtIndex(array, at);
        }
        memmove(model + at + added, model + at + removed, (count - at - removed) * sizeof(int));
        memcpy(model + at, adding, added * sizeof(int));
        count += added - removed;

        CHECK_EQUAL(CFArrayGetCount(array), count);
        int first = -1, last = -1, occurrences = 0;
        for (int i = 0; i < count; i++) {
            CHECK(CFArrayGetValueAtIndex(array, i) == values[model[i]]);
            if (model[i] == kind)
                first = occurrences++ ? first : i, last = i;
        }
        range = CFRangeMake(0, count);
        CHECK_EQUAL(CFArrayGetFirstIndexOfValue(array, range, value), first);
        CHECK_EQUAL(CFArrayGetLastIndexOfValue(array, range, value), last);
        CHECK_EQUAL(CFArrayGetCountOfValue(array, range, value), occurrences);
        CHECK_EQUAL(CFArrayContainsValue(array, range, value), occurrences > 0);
    }
    CFArrayRef copy = CFArrayCreateCopy(NULL, array);
    CHECK(count > 0 && CFEqual(copy, array));
    CFArrayRemoveAllValues(array);
    int applied[2 * LONGEST + 8], *end = applied;
    CFArrayApplyFunction(copy, CFRangeMake(0, count), append_kind, &end);
    CHECK(!CFEqual(copy, array) && memcmp(applied, model, count * sizeof(int)) == 0);
    CFRelease(copy);
    CFRelease(array);
}

static void check_tables(void)
{
#define HASHED(type, standard) \
    (with_objects ? &(standard) : &(type){0, retain, release, NULL, NULL, poor_hash})
    CFMutableDictionaryRef dictionary = CFDictionaryCreateMutable(
        NULL, 0, HASHED(CFDictionaryKeyCallBacks, kCFTypeDictionaryKeyCallBacks),
        &(CFDictionaryValueCallBacks){.retain = retain, .release = release});
    CFMutableSetRef set = CFSetCreateMutable(NULL, 0, HASHED(CFSetCallBacks, kCFTypeSetCallBacks));
    CFMutableBagRef bag = CFBagCreateMutable(NULL, 0, HASHED(CFBagCallBacks, kCFTypeBagCallBacks));
    int mapped[KINDS] = {0}, counted[KINDS] = {0}; // One more than the value's kind, or 0.
    for (int step = 0; step < STEPS; step++) {
        int kind = any(KINDS), other = any(KINDS), change = step % 1000 == 500 ? -1 : any(5);
        const void *key = values[kind], *value = values[other];
        if (change < 0) {
            CFDictionaryRemoveAllValues(dictionary), CFSetRemoveAllValues(set),
                CFBagRemoveAllValues(bag);
            memset(mapped, 0, sizeof mapped), memset(counted, 0, sizeof counted);
        } else if (change == 0) {
            CFDictionaryAddValue(dictionary, key, value), CFSetAddValue(set, key),
                CFBagAddValue(bag, key);
            mapped[kind] = mapped[kind] ?: other + 1, counted[kind]++;
        } else if (change == 1) {
            CFDictionarySetValue(dictionary, key, value), CFSetSetValue(set, key),
                CFBagSetValue(bag, key);
            mapped[kind] = other + 1, counted[kind] = counted[kind] ?: 1;
        } else if (change == 2) {
            CFDictionaryReplaceValue(dictionary, key, value), CFSetReplaceValue(set, key),
                CFBagReplaceValue(bag, key);
            mapped[kind] = mapped[kind] ? other + 1 : 0;
        } else {
            CFDictionaryRemoveValue(dictionary, key), CFSetRemoveValue(set, key),
                CFBagRemoveValue(bag, key);
            mapped[kind] = 0, counted[kind] -= counted[kind] > 0;
        }

        int count = 0, total = 0, with_value = 0;
        for (int i = 0; i < KINDS; i++) {
            const void *found = NULL;
            CHECK_EQUAL(CFDictionaryGetValueIfPresent(dictionary, values[i], &found),
                        mapped[i] > 0);
            CHECK(found == (mapped[i] ? values[mapped[i] - 1] : NULL));
            CHECK_EQUAL(CFSetContainsValue(set, values[i]), mapped[i] > 0);
            CHECK_EQUAL(CFBagGetCountOfValue(bag, values[i]), counted[i]);
            count += mapped[i] > 0, total += counted[i], with_value += mapped[i] == other + 1;
        }
        CHECK(CFDictionaryGetCount(dictionary) == count && CFSetGetCount(set) == count &&
              CFBagGetCount(bag) == total);
        CHECK_EQUAL(CFDictionaryGetCountOfValue(dictionary, value), with_value);
    }

    const void *keys[STEPS], *found[KINDS];
    CFDictionaryGetKeysAndValues(dictionary, keys, found);
    for (CFIndex i = 0; i < CFDictionaryGetCount(dictionary); i++)
        CHECK_EQUAL(mapped[kind_of(keys[i])], kind_of(found[i]) + 1);
    CFSetGetValues(set, keys);
    for (CFIndex i = 0; i < CFSetGetCount(set); i++)
        CHECK(mapped[kind_of(keys[i])]), mapped[kind_of(keys[i])] = 0;
    CFBagGetValues(bag, keys);
    for (CFIndex i = 0; i < CFBagGetCount(bag); i++)
        CHECK(counted[kind_of(keys[i])]-- > 0);

    CFTypeRef originals[] = {dictionary, set, bag};
    CFTypeRef copies[] = {CFDictionaryCreateCopy(NULL, dictionary),
                          CFSetCreateMutableCopy(NULL, 0, set), CFBagCreateCopy(NULL, bag)};
    for (int i = 0; i < 3; i++) {
        CHECK(CFEqual(originals[i], copies[i]) && !CFEqual(originals[i], copies[(i + 1) % 3]));
        CFRelease(CFCopyDescription(originals[i]));
    }
    for (int i = 0; i < 3; i++)
        CFRelease(originals[i]), CFRelease(copies[i]);
}

static void check_heap(void)
{
    CFBinaryHeapRef heap =
        CFBinaryHeapCreate(NULL, 0, &(CFBinaryHeapCallBacks){0, retain, release, NULL, compare},
                           &(CFBinaryHeapCompareContext){.info = (void *)1});
    int model[STEPS], applied[STEPS], *end = applied, count = 0;
    for (int step = 0; step < STEPS / 4; step++) {
        if (any(5) < 3) {
            CFBinaryHeapAddValue(heap, values[model[count++] = any(KINDS)]);
        } else {
            CFBinaryHeapRemoveMinimumValue(heap);
            if (count)
                model[0] = model[--count];
        }
        qsort(model, count, sizeof(int), compare_kinds);
        const void *least;
        CHECK(CFBinaryHeapGetCount(heap) == count &&
              CFBinaryHeapGetMinimumIfPresent(heap, &least) == (count > 0));
        CHECK(!count || (least == values[model[0]] &&
                         CFBinaryHeapContainsValue(heap, values[model[count - 1]])));
    }
    CFBinaryHeapRef copy = CFBinaryHeapCreateCopy(NULL, 0, heap);
    CFBinaryHeapApplyFunction(copy, append_kind, &end);
    CHECK(CFEqual(heap, copy) && end == applied + count &&
          memcmp(applied, model, count * sizeof(int)) == 0);
    CFRelease(copy);
    CFRelease(heap);
}

int main(void)
{
    for (int round = 0; round < 2; round++, with_objects = true) {
        for (long i = 0; i < KINDS; i++)
            values[i] =
                with_objects
                    ? CFStringCreateWithFormat(NULL, NULL, CFSTR("%ld, which is on the heap"), i)
                    : (const void *)i;
        check_array();
        check_tables();
        check_heap();
        for (int i = 0; i < KINDS; i++)
            CHECK(references[i] == 0 && (!with_objects || CFGetRetainCount(values[i]) == 1));
    }
}
