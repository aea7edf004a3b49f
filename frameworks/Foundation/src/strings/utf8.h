// Bytes: checking, converting and hashing UTF-8, a word or a vector at a time.
#ifndef GRAFT_STRINGS_UTF8_H
#define GRAFT_STRINGS_UTF8_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#pragma GCC visibility push(hidden)

#define HIGH_BITS 0x8080808080808080

static inline uint64_t load_word(const char *bytes)
{
    uint64_t word;
    memcpy(&word, bytes, sizeof word);
    return word;
}

// Fewer than eight bytes, padded with zeros. It reads none beyond them.
static inline uint64_t load_short_word(const char *bytes, size_t size)
{
    if (size >= 4) {
        uint32_t low, high;
        memcpy(&low, bytes, 4);
        memcpy(&high, bytes + size - 4, 4);
        return low | (uint64_t)high << 8 * (size - 4);
    }
    const uint8_t *each = (const uint8_t *)bytes;
    return size ? each[0] | each[size / 2] << 8 * (size / 2) | each[size - 1] << 8 * (size - 1) : 0;
}

static inline bool bytes_are_ascii(const char *bytes, size_t size)
{
    if (size < 8)
        return !(load_short_word(bytes, size) & HIGH_BITS);
    uint64_t all = load_word(bytes + size - 8);
#pragma clang loop vectorize(disable) unroll(disable)
    for (size_t i = 0; i + 8 < size; i += 8)
        all |= load_word(bytes + i);
    return !(all & HIGH_BITS);
}

// Short strings are not worth a call.
static inline bool bytes_equal(const char *a, const char *b, size_t size)
{
    if (size < 8)
        return load_short_word(a, size) == load_short_word(b, size);
    if (load_word(a + size - 8) != load_word(b + size - 8))
        return false;
    return size <= 16 ? load_word(a) == load_word(b) : !memcmp(a, b, size - 8);
}

// How many UTF-16 units the bytes spell, or SIZE_MAX if they are not UTF-8.
size_t utf8_measure(const char *bytes, size_t size);

// The same, for bytes that are known to be UTF-8.
size_t utf8_count_units(const char *bytes, size_t size);

// Converts bytes that utf8_measure accepted.
void utf8_decode(const char *bytes, size_t size, uint16_t *units);

// Writes at most three bytes for each unit, and returns how many. Half of a surrogate pair is
// written as if it were a character, and clears `*is_valid`.
size_t utf8_encode(const uint16_t *units, size_t length, char *bytes, bool *is_valid);

bool units_are_ascii(const uint16_t *units, size_t length);

#pragma GCC visibility pop

#endif
