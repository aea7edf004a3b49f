#include "strings/utf8.h"

#include <unicode/utf16.h>
#include <unicode/utf8.h>

// The index of the next byte that is not ASCII, or `size`.
static inline size_t skip_ascii(const char *bytes, size_t index, size_t size)
{
    for (; index + 8 <= size; index += 8) {
        uint64_t high = load_word(bytes + index) & HIGH_BITS;
        if (high)
            return index + __builtin_ctzll(high) / 8;
    }
    uint64_t high = load_short_word(bytes + index, size - index) & HIGH_BITS;
    return high ? index + __builtin_ctzll(high) / 8 : size;
}

size_t utf8_measure(const char *bytes, size_t size)
{
    size_t length = size;
    for (size_t i = 0; (i = skip_ascii(bytes, i, size)) < size;) {
        do {
            size_t start = i;
            UChar32 character;
            U8_NEXT(bytes, i, size, character); // NOLINT(bugprone-inc-dec-in-conditions): ICU's
            if (character < 0)
                return SIZE_MAX;
            length -= i - start - U16_LENGTH(character);
        } while (i < size && !U8_IS_SINGLE(bytes[i]));
    }
    return length;
}

// How many of the word's bytes have their high bit.
static inline size_t count_high_bits(uint64_t word)
{
    return ((word & HIGH_BITS) >> 7) * (HIGH_BITS >> 7) >> 56;
}

// A byte 10xxxxxx goes on with a character, and 11110xxx begins one of two units.
size_t utf8_count_units(const char *bytes, size_t size)
{
    size_t length = size;
    for (size_t i = 0; i < size; i += 8) {
        uint64_t word = i + 8 <= size ? load_word(bytes + i) : load_short_word(bytes + i, size - i);
        length += count_high_bits(word & word << 1 & word << 2 & word << 3) -
                  count_high_bits(word & ~(word << 1));
    }
    return length;
}

void utf8_decode(const char *bytes, size_t size, uint16_t *units)
{
    for (size_t i = 0, length = 0; i < size;) {
        UChar32 character;
        U8_NEXT_UNSAFE((const uint8_t *)bytes, i, character);
        U16_APPEND_UNSAFE(units, length, character);
    }
}

size_t utf8_encode(const uint16_t *units, size_t length, char *bytes, bool *is_valid)
{
    size_t size = 0;
    for (size_t i = 0; i < length;) {
        if (units[i] < 0x80) {
            bytes[size++] = (char)units[i++];
            continue;
        }
        UChar32 character;
        U16_NEXT(units, i, length, character);
        if (U_IS_SURROGATE(character))
            *is_valid = false;
        U8_APPEND_UNSAFE(bytes, size, character);
    }
    return size;
}

bool units_are_ascii(const uint16_t *units, size_t length)
{
    uint16_t all = 0;
    for (size_t i = 0; i < length; i++)
        all |= units[i];
    return all < 0x80;
}
