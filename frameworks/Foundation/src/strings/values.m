// Hashing, equality and order. A string's hash is that of its UTF-8, whichever way it is kept.

#import "strings/text.h"

uintptr_t tag_register(objc_tag_index_t index, Class cls)
{
    if (!_objc_taggedPointersEnabled())
        return 0;
    _objc_registerTaggedPointerClass(index, cls);
    return (uintptr_t)_objc_makeTaggedPointer(index, 0);
}

// No UTF-8 has the byte 0xff, so no text can cancel this constant and multiply the state by zero.
static inline uint64_t mix(uint64_t state, uint64_t first, uint64_t second)
{
    __uint128_t product = (__uint128_t)(first ^ 0xff51afd7ed558ccd) * (second ^ state);
    return (uint64_t)product ^ (uint64_t)(product >> 64);
}

static inline uint32_t hash_bytes(const char *bytes, size_t size)
{
    if (size <= TAGGED_STRING_MAX)
        return string_hash_word(load_short_word(bytes, size), size);
    uint64_t state = 0xc4ceb9fe1a85ec53 + size;
    size_t i = 0;
    for (; i + 16 < size; i += 16)
        state = mix(state, load_word(bytes + i), load_word(bytes + i + 8));
    state =
        mix(state, load_word(bytes + (i + 8 < size ? i : size - 8)), load_word(bytes + size - 8));
    uint32_t hash = state ^ state >> 32;
    return hash ? hash : 1;
}

NSUInteger hash_of_bytes(const char *bytes, size_t size) { return hash_bytes(bytes, size); }

static __attribute__((noinline)) uint32_t hash_by_converting(NSString *string)
{
    @autoreleasepool {
        utf8_t utf8;
        string_convert_to_utf8(string, &utf8);
        return hash_bytes(utf8.bytes, utf8.size);
    }
}

// NULL for a string that has no room to keep its hash.
static inline uint32_t *kept_hash(NSString *string)
{
    Class cls = heap_class(string);
    if (cls == KNOWN_CLASS(GSString))
        return &((ascii_string_t *)string)->hash;
    return cls == KNOWN_CLASS(GraftUnicodeString) ? &((unicode_string_t *)string)->hash : NULL;
}

NSUInteger string_hash(NSString *string)
{
    uint32_t *kept = kept_hash(string), hash = kept ? __atomic_load_n(kept, __ATOMIC_RELAXED) : 0;
    if (hash)
        return hash;
    utf8_t utf8;
    hash = string_peek_utf8(string, &utf8) ? hash_bytes(utf8.bytes, utf8.size)
                                           : hash_by_converting(string);
    if (kept)
        __atomic_store_n(kept, hash, __ATOMIC_RELAXED);
    return hash;
}

static __attribute__((noinline)) bool equal_by_units(NSString *a, NSString *b)
{
    if ([a length] != [b length])
        return false;
    @autoreleasepool {
        TEXT_OF(first, a);
        TEXT_OF(second, b);
        return text_equal(first, second);
    }
}

bool string_equal(NSString *a, NSString *b)
{
    utf8_t first, second;
    if (string_peek_utf8(a, &first) && string_peek_utf8(b, &second))
        return first.size == second.size && bytes_equal(first.bytes, second.bytes, first.size);
    return equal_by_units(a, b);
}

bool string_convert_to_utf8(NSString *string, utf8_t *utf8)
{
    TEXT_OF(text, string);
    char *bytes = pooled_memory(text.length * (text.is_wide ? 3 : 1) + 1);
    bool is_valid = true;
    utf8->bytes = bytes;
    if (text.is_wide)
        utf8->size = utf8_encode(text.units, text.length, bytes, &is_valid);
    else
        memcpy(bytes, text.units, utf8->size = text.length);
    return is_valid;
}

NSUInteger value_hash_slowly(id object)
{
    if (object && !_objc_isTaggedPointer(object) &&
        untagged_class(object) == KNOWN_CLASS(NSConstantString))
        return hash_bytes(((literal_t *)object)->bytes, ((literal_t *)object)->size);
    if (string_is_ours(object))
        return string_hash(object);
    return number_is_ours(object) ? number_hash(number_get(object)) : [object hash];
}

bool value_equal_slowly(id a, id b)
{
    utf8_t first, second;
    if (a && b && string_peek_utf8(a, &first) && string_peek_utf8(b, &second))
        return first.size == second.size && bytes_equal(first.bytes, second.bytes, first.size);
    if (number_is_ours(a) && number_is_ours(b))
        return number_compare(number_get(a), number_get(b)) == NSOrderedSame;
    return [a isEqual:b];
}

NSComparisonResult value_compare(id a, id b)
{
    if (has_tag(a, number_tag) && has_tag(b, number_tag)) {
        number_t first = number_untag(a), second = number_untag(b);
        if (first.kind == NUMBER_INTEGER && second.kind == NUMBER_INTEGER)
            return (first.integer > second.integer) - (first.integer < second.integer);
        return number_compare(first, second);
    }
    return string_is_ours(a) && string_is_ours(b) ? string_compare(a, b)
                                                  : [(NSString *)a compare:b];
}
