// A table that remembers answers for good. Reading takes no lock and writes nothing.
//
// An entry begins with its hash, and is never removed. A table that is outgrown is kept, since a
// reader may still be in it; together those are smaller than the current one.
#ifndef GRAFT_SUPPORT_MEMO_H
#define GRAFT_SUPPORT_MEMO_H

#include <os/lock.h>
#include <stdbool.h>
#include <stdint.h>
#include <string.h>

#pragma GCC visibility push(hidden)

typedef struct {
    size_t hash;
} memo_entry_t;

typedef struct memo_slots {
    struct memo_slots *outgrown;
    size_t mask;
    memo_entry_t *entries[]; // At most half are in use, so every probe ends.
} memo_slots_t;

// All zeros is an empty table.
typedef struct {
    memo_slots_t *slots;
    size_t count;
    os_unfair_lock lock;
} memo_t;

typedef bool memo_match_t(const void *entry, const void *question);

// NULL if there is no answer yet.
__attribute__((always_inline)) static inline void *
memo_find(const memo_t *memo, size_t hash, memo_match_t *matches, const void *question)
{
    // Both loads pair with the stores of memo_add.
    memo_slots_t *slots = __atomic_load_n(&memo->slots, __ATOMIC_ACQUIRE);
    for (size_t i = hash; slots; i++) {
        memo_entry_t *entry = __atomic_load_n(&slots->entries[i & slots->mask], __ATOMIC_ACQUIRE);
        if (!entry || (entry->hash == hash && matches(entry, question)))
            return entry;
    }
    return NULL;
}

// Returns `entry`, or else the one that another thread has added meanwhile.
void *memo_add(memo_t *memo, memo_entry_t *entry, memo_match_t *matches, const void *question);

static inline size_t memo_hash_word(uintptr_t word)
{
    unsigned __int128 product = (unsigned __int128)word * 0x9e3779b97f4a7c15;
    return (size_t)(product >> 64) ^ (size_t)product;
}

static inline size_t memo_hash_bytes(const char *bytes, size_t size)
{
    size_t hash = size;
    uint64_t word = 0;
    if (size < sizeof word) {
        while (size--)
            word = word << 8 | (unsigned char)bytes[size];
        return memo_hash_word(word);
    }
    for (size_t i = 0; i + sizeof word < size; i += sizeof word) {
        memcpy(&word, bytes + i, sizeof word);
        hash = memo_hash_word(hash ^ word);
    }
    memcpy(&word, bytes + size - sizeof word, sizeof word);
    return memo_hash_word(hash ^ word);
}

// Zeroed memory. It raises NSMallocException if there is none.
void *allocate_or_raise(size_t size);

#pragma GCC visibility pop

#endif
