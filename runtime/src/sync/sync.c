// @synchronized, and the lock of atomic C++ properties.
//
// An address hashes to a bucket, which has room for one lock: its slot. Taking the slot is one
// compare-and-swap, and leaving it a plain store. An address that finds the slot taken, or must
// wait, gets a record in a table instead, which works as a mutex does. While a bucket has records,
// nobody new keeps its slot.
//
// A lock is never held in both places. One thread takes the slot and then looks for records;
// another counts a record and then looks at the slot. All four steps are sequentially consistent,
// so at least one of them sees the other.
//
// Leaving the slot has no fence between its store and its look for records. The waiter makes up for
// that, with a fence that reaches the other thread.

#include "sync/sync.h"

#include <objc/objc-abi.h>
#include <objc/objc-internal.h>
#include <objc/objc-sync.h>
#include <stdlib.h>

#include "base/futex.h"
#include "base/lock.h"
#include "base/memory.h"
#include "base/table.h"
#include "base/wait.h"

// Only the owner writes these, and it clears them before it leaves.
typedef struct {
    uintptr_t owner;
    size_t extra_entries;
} hold_t;

// It lasts while the address has an owner here, or a waiter.
typedef struct {
    hold_t hold;
    uint32_t waiters;
    uint32_t wake_count; // waiters sleep on it
    bool is_waking;      // one of them has been woken, and has yet to look
    bool is_fenced;      // whoever leaves the slot is sure to see this record
} record_t;

typedef struct {
    _Alignas(CACHE_LINE) uintptr_t slot_key; // the disguised address; 0 in a free slot
    hold_t slot;
    size_t record_count;
} bucket_t;

enum { BUCKET_BITS = 8, BUCKET_COUNT = 1 << BUCKET_BITS };

static bucket_t buckets[BUCKET_COUNT];

// From a key to its record. A stripe of sync_locks guards each, with its buckets' counts.
static table_t record_tables[STRIPE_COUNT];

ALWAYS_INLINE bucket_t *bucket_of(uintptr_t key)
{
    return &buckets[key * HASH_GOLDEN >> (64 - BUCKET_BITS)];
}

static size_t stripe_of(uintptr_t key) { return stripe_index((void *)key); }
static spinlock_t *record_lock(uintptr_t key) { return &sync_locks[stripe_of(key)]; }

// MARK: Records

static record_t *find_record_locked(uintptr_t key)
{
    lock_assert_held(record_lock(key));
    return table_get(&record_tables[stripe_of(key)], (void *)key);
}

static record_t *find_or_add_record_locked(uintptr_t key)
{
    lock_assert_held(record_lock(key));
    table_entry_t *entry = table_insert(&record_tables[stripe_of(key)], key);
    if (!entry->value) {
        entry->value = (uintptr_t)memory_duplicate(&(record_t){0}, sizeof(record_t));
        __atomic_fetch_add(&bucket_of(key)->record_count, 1, __ATOMIC_SEQ_CST);
    }
    return (record_t *)entry->value;
}

static void drop_record_if_unused_locked(uintptr_t key, record_t *record)
{
    lock_assert_held(record_lock(key));
    if (record->hold.owner || record->waiters)
        return;
    table_t *table = &record_tables[stripe_of(key)];
    table_remove(table, table_find(table, key));
    if (!table->count)
        table_destroy(table);
    free(record);
    // Pairs with has_records: the next to take the slot sees what this record's owners wrote.
    store_release(&bucket_of(key)->record_count, bucket_of(key)->record_count - 1);
}

// For an address that has just become free. Unlocks first, so that the waiter finds the way clear.
static void unlock_and_wake_one(uintptr_t key, record_t *record)
{
    bool wakes = record && record->waiters && !record->is_waking;
    if (wakes) {
        record->is_waking = true;
        store_relaxed(&record->wake_count, record->wake_count + 1);
    } else if (record) {
        drop_record_if_unused_locked(key, record);
    }
    spinlock_unlock(record_lock(key));
    if (wakes)
        futex_wake(&record->wake_count, 1);
}

static bool slot_has(uintptr_t key)
{
    return __atomic_load_n(&bucket_of(key)->slot_key, __ATOMIC_SEQ_CST) == key;
}

static void sleep_locked(uintptr_t key, record_t *record, wait_t *wait)
{
    enum { UNFENCED_MICROSECONDS = 1000 };
    lock_assert_held(record_lock(key));
    uint32_t seen = record->wake_count;
    bool needs_fence = !record->hold.owner && !record->is_fenced;
    record->waiters++;
    spinlock_unlock(record_lock(key));

    // After the fence the caller looks again. Only where the kernel has none must it keep looking.
    bool has_fenced = needs_fence && futex_fence_other_threads();
    if (!needs_fence)
        wait_for_change(wait, &record->wake_count, seen);
    else if (!has_fenced)
        futex_wait(&record->wake_count, seen, UNFENCED_MICROSECONDS);

    spinlock_lock(record_lock(key));
    record->waiters--;
    record->is_waking = false;
    record->is_fenced |= has_fenced;
}

static bool enter_record(uintptr_t key, bool may_wait)
{
    SPINLOCK_SCOPE(record_lock(key));
    record_t *record = find_or_add_record_locked(key);
    if (record->hold.owner == thread_self()) {
        record->hold.extra_entries++;
        return true;
    }
    for (wait_t wait = {.what = "@synchronized"}; record->hold.owner || slot_has(key);) {
        if (!may_wait) {
            drop_record_if_unused_locked(key, record);
            return false;
        }
        sleep_locked(key, record, &wait);
    }
    record->hold.owner = thread_self();
    return true;
}

static NOINLINE bool exit_record(uintptr_t key)
{
    spinlock_lock(record_lock(key));
    record_t *record = find_record_locked(key);
    bool is_ours = record && record->hold.owner == thread_self();
    if (is_ours && !record->hold.extra_entries) {
        record->hold.owner = 0;
        unlock_and_wake_one(key, record);
        return true;
    }
    if (is_ours)
        record->hold.extra_entries--;
    spinlock_unlock(record_lock(key));
    return is_ours;
}

// MARK: Slots

ALWAYS_INLINE bool has_records(const bucket_t *bucket)
{
    return __atomic_load_n(&bucket->record_count, __ATOMIC_SEQ_CST);
}

static COLD void wake_after_leaving_slot(uintptr_t key)
{
    spinlock_lock(record_lock(key));
    unlock_and_wake_one(key, find_record_locked(key));
}

ALWAYS_INLINE void leave_slot(bucket_t *bucket, uintptr_t key)
{
    store_release(&bucket->slot_key, 0);
    atomic_signal_fence(memory_order_seq_cst);
    if (unlikely(load_relaxed(&bucket->record_count)))
        wake_after_leaving_slot(key);
}

ALWAYS_INLINE bool owns_slot(const bucket_t *bucket, uintptr_t key)
{
    return load_relaxed(&bucket->slot.owner) == thread_self() &&
           load_relaxed(&bucket->slot_key) == key;
}

// The caller goes on to keep_slot or to leave_slot.
ALWAYS_INLINE bool claim_slot(bucket_t *bucket, uintptr_t key)
{
    uintptr_t seen = load_relaxed(&bucket->slot_key);
    return likely(!(seen | load_relaxed(&bucket->record_count))) &&
           likely(thread_change_word(&bucket->slot_key, &seen, key, __ATOMIC_SEQ_CST));
}

ALWAYS_INLINE bool keep_slot(bucket_t *bucket)
{
    if (unlikely(has_records(bucket)))
        return false;
    store_relaxed(&bucket->slot.owner, thread_self());
    return true;
}

// MARK: Either

static bool enter_slowly(bucket_t *bucket, uintptr_t key, bool may_wait)
{
    enum { SPINS = 64 };
    fork_notice_child();
    if (owns_slot(bucket, key)) {
        bucket->slot.extra_entries++;
        return true;
    }
    // Most locks are held for less time than a fence takes.
    for (int i = 0; i < (may_wait ? SPINS : 1) && !has_records(bucket); i++) {
        uintptr_t taken_for = load_relaxed(&bucket->slot_key);
        if (taken_for && taken_for != key)
            break;
        if (claim_slot(bucket, key)) {
            if (keep_slot(bucket))
                return true;
            leave_slot(bucket, key);
        }
        pause_briefly();
    }
    return enter_record(key, may_wait);
}

static NOINLINE int lock_slowly(bucket_t *bucket, uintptr_t key, bool has_claimed_slot)
{
    if (has_claimed_slot)
        leave_slot(bucket, key);
    return enter_slowly(bucket, key, true) ? OBJC_SYNC_SUCCESS : OBJC_SYNC_NOT_OWNING_THREAD_ERROR;
}

// It has objc_sync_enter's result, so that the slow path is a tail call.
ALWAYS_INLINE int lock_address(const void *address)
{
    uintptr_t key = memory_disguise(address);
    bucket_t *bucket = bucket_of(key);
    if (unlikely(!claim_slot(bucket, key)))
        return lock_slowly(bucket, key, false);
    return likely(keep_slot(bucket)) ? OBJC_SYNC_SUCCESS : lock_slowly(bucket, key, true);
}

// False if this thread does not hold the lock.
ALWAYS_INLINE bool unlock_address(const void *address)
{
    uintptr_t key = memory_disguise(address);
    bucket_t *bucket = bucket_of(key);
    if (unlikely(!owns_slot(bucket, key)))
        return exit_record(key);
    if (unlikely(bucket->slot.extra_entries)) {
        bucket->slot.extra_entries--;
    } else {
        store_relaxed(&bucket->slot.owner, 0);
        leave_slot(bucket, key);
    }
    return true;
}

COLD static int warn_of_nil(void)
{
    log_warning(options.debug_nil_sync, "NIL SYNC DEBUG: @synchronized(nil) locks nothing");
    return OBJC_SYNC_SUCCESS;
}

int objc_sync_enter(id obj) { return likely(obj) ? lock_address(obj) : warn_of_nil(); }

BOOL objc_sync_try_enter(id obj)
{
    if (!obj) {
        warn_of_nil();
        return YES;
    }
    uintptr_t key = memory_disguise(obj);
    return enter_slowly(bucket_of(key), key, false);
}

int objc_sync_exit(id obj)
{
    if (likely(!obj || unlock_address(obj)))
        return OBJC_SYNC_SUCCESS;
    log_warning(options.debug_sync_errors,
                "objc_sync_exit(%p) was called by a thread that does not hold the lock",
                (void *)obj);
    return OBJC_SYNC_NOT_OWNING_THREAD_ERROR;
}

static void unlock_at_exit(const void *const *address) { unlock_address(*address); }

// The helper is the user's copy constructor or assignment. It may throw, or use other atomic
// properties, so no lock that unrelated addresses share would do.
void objc_copyCppObjectAtomic(void *dest, const void *src,
                              void (*copyHelper)(void *dest, const void *source))
{
    bool dest_first = (uintptr_t)dest < (uintptr_t)src;
    __attribute__((cleanup(unlock_at_exit))) const void *first = dest_first ? dest : src;
    lock_address(first);
    __attribute__((cleanup(unlock_at_exit))) const void *second = dest_first ? src : dest;
    lock_address(second);
    copyHelper(dest, src);
}

// The records are left behind, since the allocator may not have had its own turn yet. What is
// not written stays shared with the parent.
void sync_reset_after_fork(void)
{
    for (bucket_t *bucket = buckets; bucket < buckets + BUCKET_COUNT; bucket++)
        if (bucket->slot_key || bucket->record_count)
            *bucket = (bucket_t){0};
    for (table_t *table = record_tables; table < record_tables + STRIPE_COUNT; table++)
        if (table->count)
            *table = (table_t){0};
}
