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

bool value_equal_slowly(id a, id b)
{
    value_kind_t kind = value_kind(a);
    if (kind == VALUE_NUMBER && number_is_ours(b))
        return number_compare(number_get(a), number_get(b)) == NSOrderedSame;
    utf8_t first, second;
    if (kind != VALUE_OTHER && b && string_peek_utf8(a, &first) && string_peek_utf8(b, &second))
        return first.size == second.size && bytes_equal(first.bytes, second.bytes, first.size);
    return [a isEqual:b];
}

// MARK: Replaced methods

uint64_t value_plain_versions[VALUE_KINDS];

// Each is given its value by NAME_METHOD.
#pragma GCC visibility push(hidden)
extern char string_hash_method[], string_equal_method[], string_compare_method[],
    number_hash_method[], number_equal_method[], number_compare_method[], tagged_copy_method[],
    ascii_copy_method[], literal_copy_method[], unicode_copy_method[], number_copy_method[];
#pragma GCC visibility pop

DECLARE_KNOWN_CLASS(NSTaggedPointerString);

bool value_check_methods(value_kind_t kind)
{
    static const struct {
        Class cls;
        const void *copy;
    } kinds[VALUE_KINDS] = {
        [VALUE_TAGGED_STRING] = {KNOWN_CLASS(NSTaggedPointerString), tagged_copy_method},
        [VALUE_ASCII] = {KNOWN_CLASS(GSString), ascii_copy_method},
        [VALUE_LITERAL] = {KNOWN_CLASS(NSConstantString), literal_copy_method},
        [VALUE_UNICODE] = {KNOWN_CLASS(GraftUnicodeString), unicode_copy_method},
        [VALUE_NUMBER] = {KNOWN_CLASS(__NSCFNumber), number_copy_method},
    };
    static uint64_t replaced_versions[VALUE_KINDS];
    // Read first: a change during the look-ups then leaves it out of date, as it should.
    uint64_t version = __atomic_load_n(&objc_method_cache_version, __ATOMIC_ACQUIRE);
    if (__atomic_load_n(&replaced_versions[kind], __ATOMIC_RELAXED) == version)
        return false;
    bool is_number = kind == VALUE_NUMBER, is_plain = true;
    SEL selectors[] = {
        @selector(hash),
        @selector(isEqual:),
        @selector(compare:),
        @selector(copyWithZone:)
    };
    const void *ours[] = {is_number ? number_hash_method : string_hash_method,
                          is_number ? number_equal_method : string_equal_method,
                          is_number ? number_compare_method : string_compare_method,
                          kinds[kind].copy};
    for (size_t i = 0; i < sizeof ours / sizeof *ours; i++)
        is_plain &= (void *)class_getMethodImplementation(kinds[kind].cls, selectors[i]) == ours[i];
    __atomic_store_n(is_plain ? &value_plain_versions[kind] : &replaced_versions[kind], version,
                     __ATOMIC_RELAXED);
    return is_plain;
}
