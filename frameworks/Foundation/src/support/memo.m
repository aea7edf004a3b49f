#import "support/memo.h"

#import <Foundation/NSException.h>
#import <stdlib.h>

enum { FIRST_CAPACITY = 32 };

void *allocate_or_raise(size_t size)
{
    void *memory = calloc(1, size ? size : 1);
    if (!memory)
        [NSException raise:NSMallocException format:@"No memory for %zu bytes", size];
    return memory;
}

static void place(memo_slots_t *slots, memo_entry_t *entry)
{
    size_t i = entry->hash;
    while (slots->entries[i & slots->mask])
        i++;
    __atomic_store_n(&slots->entries[i & slots->mask], entry, __ATOMIC_RELEASE);
}

static void grow(memo_t *memo)
{
    memo_slots_t *old = memo->slots;
    size_t capacity = old ? 2 * (old->mask + 1) : FIRST_CAPACITY;
    memo_slots_t *slots = allocate_or_raise(sizeof *slots + capacity * sizeof(memo_entry_t *));
    slots->outgrown = old;
    slots->mask = capacity - 1;
    for (size_t i = 0; old && i <= old->mask; i++)
        if (old->entries[i])
            place(slots, old->entries[i]);
    __atomic_store_n(&memo->slots, slots, __ATOMIC_RELEASE);
}

void *memo_add(memo_t *memo, memo_entry_t *entry, memo_match_t *matches, const void *question)
{
    os_unfair_lock_lock(&memo->lock);
    @try {
        void *earlier = memo_find(memo, entry->hash, matches, question);
        if (earlier)
            return earlier;
        if (!memo->slots || 2 * memo->count > memo->slots->mask)
            grow(memo);
        place(memo->slots, entry);
        memo->count++;
        return entry;
    } @finally {
        os_unfair_lock_unlock(&memo->lock);
    }
}
