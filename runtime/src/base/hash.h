// Hashes for addresses and for names. Every bit of a result is usable.
#ifndef GRAFT_BASE_HASH_H
#define GRAFT_BASE_HASH_H

#include <string.h>

#include "base/compiler.h"

#define HASH_GOLDEN 0x9e3779b97f4a7c15U

ALWAYS_INLINE uint64_t hash_mix(uint64_t left, uint64_t right)
{
    __uint128_t product = (__uint128_t)left * right;
    return (uint64_t)product ^ (uint64_t)(product >> 64);
}

ALWAYS_INLINE uint64_t hash_word(uint64_t word) { return hash_mix(word, HASH_GOLDEN); }

ALWAYS_INLINE uint64_t hash_load_word(const char *bytes)
{
    uint64_t word;
    memcpy(&word, bytes, sizeof word);
    return word;
}

// Reads whole words, the last ones overlapping, and no byte outside the text.
ALWAYS_INLINE uint64_t hash_text(const char *text, size_t length)
{
    const uint64_t salt = 0xd6e8feb86659fd93U;
    uint64_t hash = HASH_GOLDEN;
    uint64_t left = 0;
    uint64_t right = 0;
    if (length > 16) {
        size_t i = 0;
        do
            hash = hash_mix(hash_load_word(text + i) ^ hash, hash_load_word(text + i + 8) ^ salt);
        while (unlikely((i += 16) < length - 16));
        left = hash_load_word(text + length - 16);
        right = hash_load_word(text + length - 8);
    } else if (likely(length >= 8)) {
        left = hash_load_word(text);
        right = hash_load_word(text + length - 8);
    } else {
        for (size_t i = 0; i < length; i++)
            left = left << 8 | (unsigned char)text[i];
    }
    return hash_mix(left ^ hash, right ^ (salt + (length << 32)));
}

#endif
