// Sorting numbers and strings without comparing objects: each gets a key of 64 bits that is
// in the same order, and the keys are sorted. Strings whose keys tie get new ones from further on.

#import "collections.h"
#import "strings/folding.h"
#include <unicode/utf8.h>

enum { FEW = 24, KEY_CHARACTERS = 7, DEEPEST = 32 };

typedef struct {
    uint64_t key;
    size_t index; // of its object
} item_t;

// Bytes that are in the order of a string.
typedef struct {
    text_t bytes;
    uint64_t word; // for those of a tagged string
} spelling_t;

static void sort_few(item_t *items, size_t count)
{
    for (size_t i = 1; i < count; i++) {
        item_t item = items[i];
        size_t place = i;
        for (; place && items[place - 1].key > item.key; place--)
            items[place] = items[place - 1];
        items[place] = item;
    }
}

// Stable. It deals the items into piles by the highest bits in which their keys differ, and goes on
// with each pile. So it recurses at most once for every five bits.
static void sort_items(item_t *items, item_t *spare, size_t count)
{
    if (count <= FEW)
        return sort_few(items, count);
    uint64_t least = UINT64_MAX, most = 0;
    for (size_t i = 0; i < count; i++) {
        least = MIN(least, items[i].key);
        most = MAX(most, items[i].key);
    }
    if (least == most)
        return;
    int bits = MIN(64 - __builtin_clzl(count), 9);
    int shift = MAX(64 - __builtin_clzll(most - least) - bits, 0);
    size_t piles = ((most - least) >> shift) + 1;
    uint32_t ends[512];
    memset(ends, 0, piles * sizeof *ends);
    for (size_t i = 0; i < count; i++)
        ends[(items[i].key - least) >> shift]++;
    for (uint32_t pile = 0, start = 0; pile < piles; pile++) {
        uint32_t size = ends[pile];
        ends[pile] = start;
        start += size;
    }
    for (size_t i = 0; i < count; i++)
        spare[ends[(items[i].key - least) >> shift]++] = items[i];
    memcpy(items, spare, count * sizeof *items);
    for (size_t pile = 0, start = 0; pile < piles; start = ends[pile++])
        if (ends[pile] - start > 1)
            sort_items(items + start, spare, ends[pile] - start);
}

// The bytes from `offset` on, and in the low byte how many are left, up to one too many.
static uint64_t string_key(text_t text, size_t offset)
{
    size_t left = MIN(text.length - offset, KEY_CHARACTERS + 1UL);
    return __builtin_bswap64(load_short_word((const char *)text.units + offset,
                                             MIN(left, (size_t)KEY_CHARACTERS))) |
           left;
}

// False if they have so much in common that comparing them is better.
static bool sort_strings(const spelling_t *spellings, item_t *items, item_t *spare, size_t count,
                         size_t offset)
{
    if (offset == DEEPEST * KEY_CHARACTERS)
        return false;
    for (size_t i = 0; i < count; i++)
        items[i].key = string_key(spellings[items[i].index].bytes, offset);
    sort_items(items, spare, count);
    for (size_t start = 0, end; start < count; start = end) {
        for (end = start + 1; end < count && items[end].key == items[start].key;)
            end++;
        if (end - start > 1 && (uint8_t)items[start].key > KEY_CHARACTERS &&
            !sort_strings(spellings, items + start, spare, end - start, offset + KEY_CHARACTERS))
            return false;
    }
    return true;
}

// The decomposed text, with each unit by itself as UTF-8, which keeps the order of units.
static text_t spell_wide(text_t text)
{
    BUFFER(decomposed);
    fold(&decomposed, text, 0);
    text = buffer_text(&decomposed);
    uint8_t *bytes = pooled_memory(3 * text.length);
    size_t size = 0;
    for (size_t i = 0; i < text.length; i++) {
        unichar unit = text_at(text, i);
        U8_APPEND_UNSAFE(bytes, size, unit);
    }
    return (text_t){bytes, size, false};
}

static bool sort_as_strings(const id *objects, item_t *items, item_t *spare, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        value_kind_t kind = value_kind(objects[i]);
        if (kind == VALUE_OTHER || kind == VALUE_NUMBER)
            return false;
    }
    SCRATCH(memory, count * sizeof(spelling_t) / sizeof(id));
    spelling_t *spellings = (spelling_t *)memory;
    @autoreleasepool {
        for (size_t i = 0; i < count; i++) {
            text_t text = text_of(objects[i], &spellings[i].word);
            spellings[i].bytes = text.is_wide ? spell_wide(text) : text;
        }
        return sort_strings(spellings, items, spare, count, 0);
    }
}

// Integers and reals can be mixed as long as a double holds each of them exactly.
static bool key_numbers(const id *objects, item_t *items, size_t count, bool as_reals)
{
    const uint64_t sign = 1ULL << 63;
    for (size_t i = 0; i < count; i++) {
        if (value_kind(objects[i]) != VALUE_NUMBER)
            return false;
        number_t number = number_get(objects[i]);
        if (!as_reals) {
            if (number.kind != NUMBER_INTEGER)
                return key_numbers(objects, items, count, true);
            items[i].key = number.natural ^ sign;
            continue;
        }
        if (number.kind == NUMBER_INTEGER && number.natural + (1ULL << 53) <= 1ULL << 54)
            number.real = (double)number.integer;
        else if (number.kind < NUMBER_FLOAT || number.real != number.real)
            return false;
        number.real += 0.0; // The two zeros are equal.
        items[i].key = number.natural & sign ? ~number.natural : number.natural | sign;
    }
    return true;
}

bool sort_by_keys(id *objects, size_t count)
{
    if (count < 2 || count > UINT32_MAX || value_kind(objects[0]) == VALUE_OTHER)
        return false;
    SCRATCH(memory, 4 * count);
    item_t *items = (item_t *)memory, *spare = items + count;
    for (size_t i = 0; i < count; i++)
        items[i].index = i;
    if (key_numbers(objects, items, count, false))
        sort_items(items, spare, count);
    else if (!sort_as_strings(objects, items, spare, count))
        return false;
    const id *unsorted = memcpy(spare, objects, count * sizeof(id));
    for (size_t i = 0; i < count; i++)
        objects[i] = unsorted[items[i].index];
    return true;
}
