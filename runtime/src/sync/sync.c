// @synchronized, and the lock of atomic C++ properties.
//
// An address hashes to a room, which has one seat. To lock the address is to take the seat, with
// one compare-and-swap; to unlock it is a plain store. If the seat is taken for another address,
// the lock is an entry in the room's list of guests instead, so that two addresses never wait for
// each other.
//
// An address is never both seated and a guest. One thread takes the seat and then looks for
// guests; another adds a guest and then looks at the seat. All four steps are sequentially
// consistent, so at least one of them sees the other, and backs off.

#include "sync/sync.h"

#include <errno.h>
#include <objc/objc-abi.h>
#include <objc/objc-internal.h>
#include <objc/objc-sync.h>
#include <stdlib.h>

#include "base/lock.h"
#include "base/log.h"
#include "base/memory.h"
#include "sync/doorbell.h"

// Only the owner writes `owner` and `extra_entries`, and it clears them before it leaves.
typedef struct {
    uintptr_t key; // the disguised address; 0 in a free seat
    uintptr_t owner;
    size_t extra_entries;
} hold_t;

typedef struct guest {
    hold_t hold;
    struct guest *next;
} guest_t;

typedef struct {
    _Alignas(CACHE_LINE) hold_t seat;
    guest_t *guests; // changed and walked under guest_lock()
    doorbell_t doorbell;
} room_t;

enum { ROOM_BITS = 8, ROOM_COUNT = 1 << ROOM_BITS };

static room_t rooms[ROOM_COUNT];

ALWAYS_INLINE room_t *room_of(uintptr_t key)
{
    return &rooms[key * HASH_GOLDEN >> (64 - ROOM_BITS)];
}

static spinlock_t *guest_lock(const room_t *room)
{
    return &sync_locks[(room - rooms) % STRIPE_COUNT];
}

// The link that points at the guest for `key`, or the null one at the end.
static guest_t **find_guest_locked(room_t *room, uintptr_t key)
{
    guest_t **link = &room->guests;
    while (*link && (*link)->hold.key != key)
        link = &(*link)->next;
    return link;
}

static bool is_guest(room_t *room, uintptr_t key)
{
    SPINLOCK_SCOPE(guest_lock(room));
    return *find_guest_locked(room, key);
}

NOINLINE static bool try_enter_as_guest(room_t *room, uintptr_t key)
{
    SPINLOCK_SCOPE(guest_lock(room));
    guest_t *guest = *find_guest_locked(room, key);
    if (guest) {
        bool is_ours = guest->hold.owner == thread_self();
        guest->hold.extra_entries += is_ours;
        return is_ours;
    }

    guest = memory_allocate(sizeof *guest);
    *guest = (guest_t){{key, thread_self(), 0}, room->guests};
    __atomic_store_n(&room->guests, guest, __ATOMIC_SEQ_CST);
    if (__atomic_load_n(&room->seat.key, __ATOMIC_SEQ_CST) != key)
        return true;
    store_release(&room->guests, guest->next);
    free(guest);
    return false;
}

NOINLINE static bool exit_as_guest(room_t *room, uintptr_t key)
{
    SPINLOCK_SCOPE(guest_lock(room));
    guest_t **link = find_guest_locked(room, key);
    guest_t *guest = *link;
    if (!guest || guest->hold.owner != thread_self())
        return false;
    if (guest->hold.extra_entries) {
        guest->hold.extra_entries--;
        return true;
    }
    store_release(link, guest->next); // for a thread that takes the seat and finds no guests
    free(guest);
    doorbell_ring(&room->doorbell);
    return true;
}

ALWAYS_INLINE void leave_seat(room_t *room)
{
    store_release(&room->seat.key, 0);
    doorbell_ring(&room->doorbell);
}

ALWAYS_INLINE bool is_seated(const room_t *room, uintptr_t key)
{
    return load_relaxed(&room->seat.owner) == thread_self() && load_relaxed(&room->seat.key) == key;
}

ALWAYS_INLINE bool take_seat(room_t *room, uintptr_t key)
{
    uintptr_t free_seat = 0;
    return __atomic_compare_exchange_n(&room->seat.key, &free_seat, key, false, __ATOMIC_SEQ_CST,
                                       __ATOMIC_RELAXED);
}

ALWAYS_INLINE bool has_guests(const room_t *room)
{
    return __atomic_load_n(&room->guests, __ATOMIC_SEQ_CST);
}

// For a thread that has just taken the seat. Gives it up if the address is a guest already.
ALWAYS_INLINE bool keep_seat(room_t *room, uintptr_t key)
{
    if (unlikely(has_guests(room)) && is_guest(room, key)) {
        leave_seat(room);
        return false;
    }
    store_relaxed(&room->seat.owner, thread_self());
    return true;
}

ALWAYS_INLINE bool try_enter(room_t *room, uintptr_t key)
{
    uintptr_t seated = load_relaxed(&room->seat.key);
    if (likely(!seated) && take_seat(room, key) && keep_seat(room, key))
        return true;
    if (is_seated(room, key)) {
        room->seat.extra_entries++;
        return true;
    }
    // With guests, we may be one, and the seat be held by a thread that is about to back off.
    return (seated != key || has_guests(room)) && try_enter_as_guest(room, key);
}

// Watching a guest must not take the seat, or each look would ring the bell that we wait for.
static bool try_enter_quietly(room_t *room, uintptr_t key)
{
    return !(has_guests(room) && is_guest(room, key)) && try_enter(room, key);
}

COLD static void wait_to_enter(room_t *room, uintptr_t key)
{
    int saved_errno = errno;
    for (doorbell_listener_t listener = {0}; !try_enter_quietly(room, key);)
        doorbell_wait(&room->doorbell, &listener);
    errno = saved_errno;
}

ALWAYS_INLINE void lock_address(const void *address)
{
    uintptr_t key = memory_disguise(address);
    room_t *room = room_of(key);
    if (unlikely(!try_enter(room, key)))
        wait_to_enter(room, key);
}

// False if this thread does not hold the lock.
ALWAYS_INLINE bool unlock_address(const void *address)
{
    uintptr_t key = memory_disguise(address);
    room_t *room = room_of(key);
    if (unlikely(!is_seated(room, key)))
        return exit_as_guest(room, key);
    if (unlikely(room->seat.extra_entries)) {
        room->seat.extra_entries--;
    } else {
        store_relaxed(&room->seat.owner, 0);
        leave_seat(room);
    }
    return true;
}

COLD static void warn_of_nil(void)
{
    log_warning(options.debug_nil_sync, "NIL SYNC DEBUG: @synchronized(nil) locks nothing");
}

int objc_sync_enter(id obj)
{
    if (likely(obj))
        lock_address(obj);
    else
        warn_of_nil();
    return OBJC_SYNC_SUCCESS;
}

BOOL objc_sync_try_enter(id obj)
{
    if (!obj) {
        warn_of_nil();
        return YES;
    }
    uintptr_t key = memory_disguise(obj);
    return try_enter(room_of(key), key);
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

void sync_reset_after_fork(void)
{
    for (room_t *room = rooms; room < rooms + ROOM_COUNT; room++) {
        if (!room->seat.key && !room->guests)
            continue; // and its page stays shared with the parent
        for (guest_t *guest = room->guests, *next; guest; guest = next) {
            next = guest->next;
            free(guest);
        }
        *room = (room_t){0};
    }
}
