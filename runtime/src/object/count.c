#include "object/count.h"

#include <limits.h>
#include <objc/objc-internal.h>
#include <stdlib.h>

#include "dispatch/send.h"
#include "object/lifetime.h"
#include "sidetable/counts.h"

static bool is_class(uintptr_t isa) { return class_is_meta(isa_class(isa)); }

static bool change_isa(id object, uintptr_t *expected, uintptr_t desired)
{
    return __atomic_compare_exchange_n(isa_of(object), expected, desired, false, __ATOMIC_ACQ_REL,
                                       __ATOMIC_RELAXED);
}

// MARK: The side table

static void move_share_aside(id object)
{
    SPINLOCK_SCOPE(count_lock(object));
    uintptr_t isa = isa_load(object);
    do {
        if (isa_count(isa) < COUNT_HIGH)
            return;
    } while (!change_isa(object, &isa, (isa - COUNT_MARGIN * ISA_COUNT_ONE) | ISA_HAS_SIDE_COUNT));
    side_count_set_locked(object, side_count_locked(object) + COUNT_MARGIN);
}

static bool needs_share_back(uintptr_t isa)
{
    return isa & ISA_HAS_SIDE_COUNT && isa_count(isa) <= COUNT_MARGIN;
}

static COLD void take_share_back(id object)
{
    SPINLOCK_SCOPE(count_lock(object));
    uintptr_t left = side_count_locked(object) - COUNT_MARGIN;
    uintptr_t flag = left ? 0 : ISA_HAS_SIDE_COUNT;
    uintptr_t isa = isa_load(object);
    do {
        if (!needs_share_back(isa))
            return;
    } while (!change_isa(object, &isa, (isa + COUNT_MARGIN * ISA_COUNT_ONE) & ~flag));
    side_count_set_locked(object, left);
}

static bool try_retain_raw(id object)
{
    SPINLOCK_SCOPE(count_lock(object));
    uintptr_t count = side_count_locked(object);
    if (count != SIDE_COUNT_DEALLOCATING)
        side_count_set_locked(object, count + 1);
    return count != SIDE_COUNT_DEALLOCATING;
}

// Below 0 comes SIDE_COUNT_DEALLOCATING.
static COLD bool release_raw_was_last(id object)
{
    SPINLOCK_SCOPE(count_lock(object));
    uintptr_t count = side_count_locked(object);
    if (count != SIDE_COUNT_DEALLOCATING)
        side_count_set_locked(object, count - 1);
    return count == 0;
}

// MARK: What a root class does

NOINLINE bool count_try_retain_slowly(id object)
{
    uintptr_t isa = isa_load(object);
    if (!(isa & ISA_PACKED))
        return is_class(isa) || try_retain_raw(object);
    do {
        if (isa_count(isa) >= COUNT_HIGH) {
            move_share_aside(object);
            isa = isa_load(object);
        }
        if (!isa_count(isa))
            return false;
    } while (!change_isa(object, &isa, isa + ISA_COUNT_ONE));
    return true;
}

bool _objc_rootTryRetain(id obj)
{
    return object_has_isa(obj) ? count_try_retain(obj) : obj != nil;
}

id _objc_rootRetain(id obj)
{
    if (!object_has_isa(obj))
        return obj;
    uintptr_t isa = isa_load(obj);
    if (likely(count_has_room(isa)))
        count_add_one(obj, isa);
    else
        count_try_retain_slowly(obj);
    return obj;
}

// The release orders this owner's writes before dealloc, and the acquire lets dealloc see all.
ALWAYS_INLINE bool drop_was_last(id object, uintptr_t isa)
{
    if (thread_is_alone())
        store_relaxed(isa_of(object), isa - ISA_COUNT_ONE);
    else
        isa = __atomic_fetch_sub(isa_of(object), ISA_COUNT_ONE, __ATOMIC_ACQ_REL);
    return isa_count(isa) == 1;
}

ALWAYS_INLINE bool release_was_last(id object)
{
    uintptr_t isa = isa_load(object);
    if (unlikely(!isa_count(isa)))
        return !(isa & ISA_PACKED) && !is_class(isa) && release_raw_was_last(object);
    if (unlikely(needs_share_back(isa))) {
        take_share_back(object);
        isa = isa_load(object);
    }
    return drop_was_last(object, isa);
}

bool _objc_rootReleaseWasZero(id obj) { return object_has_isa(obj) && release_was_last(obj); }

static NOINLINE void begin_dealloc(id object)
{
    Class cls = isa_class(isa_load(object));
    const uint32_t initiates = RW_REALIZED | RW_INITIATES_DEALLOC;
    if (class_has_shortcut(cls, SHORTCUT_DEALLOC))
        object_free(object);
    else if (unlikely((class_flags(cls) & initiates) == initiates))
        send_void(object, KNOWN_SEL(initiateDealloc));
    else
        send_void(object, KNOWN_SEL(dealloc));
}

void _objc_rootRelease(id obj)
{
    if (object_has_isa(obj) && release_was_last(obj))
        begin_dealloc(obj);
}

// 0 while the object deallocates.
uintptr_t _objc_rootRetainCount(id obj)
{
    if (!object_has_isa(obj))
        return obj ? ULONG_MAX : 0;
    uintptr_t isa = isa_load(obj);
    if ((isa & (ISA_PACKED | ISA_HAS_SIDE_COUNT)) == ISA_PACKED)
        return isa_count(isa);
    if (is_class(isa))
        return ULONG_MAX;
    SPINLOCK_SCOPE(count_lock(obj));
    return side_count_locked(obj) + (isa & ISA_PACKED ? isa_count(isa_load(obj)) : 1);
}

bool _objc_rootIsDeallocating(id obj)
{
    if (!object_has_isa(obj))
        return false;
    uintptr_t isa = isa_load(obj);
    return isa & ISA_PACKED ? !isa_count(isa) : !_objc_rootRetainCount(obj);
}

// MARK: ARC's entry points

NOINLINE id count_retain_slowly(id object)
{
    if (class_has_shortcut(isa_class(isa_load(object)), SHORTCUT_COUNTS))
        return _objc_rootRetain(object);
    return send_object(object, KNOWN_SEL(retain));
}

id objc_retain(id obj) { return count_retain(obj); }

// Whether the count is in the isa alone, and above one. With the side count's flag rotated to the
// sign, one comparison tells.
ALWAYS_INLINE bool is_plainly_shared(uintptr_t isa)
{
    _Static_assert(ISA_HAS_SIDE_COUNT << 1 == ISA_COUNT_ONE, "the flag lies just below the count");
    return (int16_t)__builtin_rotateright16((uint16_t)(isa >> (ISA_COUNT_SHIFT - 1)), 1) > 1;
}

void objc_release(id obj)
{
    if (!object_has_isa(obj))
        return;
    // If we are the last owner, this sees what the earlier ones wrote.
    uintptr_t isa = load_acquire(isa_of(obj));
    Class cls = isa_class(isa);
    uint16_t shortcuts = load_acquire(&cls->shortcuts);
    if (unlikely(!(shortcuts & SHORTCUT_COUNTS))) {
        send_void(obj, KNOWN_SEL(release));
    } else if (likely(is_plainly_shared(isa))) {
        if (unlikely(drop_was_last(obj, isa)))
            begin_dealloc(obj);
    } else if (likely(isa == isa_packed(cls) && shortcuts & SHORTCUT_DEALLOC)) {
        // With no side data and no code to run at its death, nobody else can know of this object.
        free(obj);
    } else if (unlikely(!isa_count(isa) || isa & ISA_HAS_SIDE_COUNT)) {
        _objc_rootRelease(obj);
    } else if (likely(drop_was_last(obj, isa))) {
        begin_dealloc(obj);
    }
}

void objc_storeStrong(id *location, id obj)
{
    id previous = *location;
    if (obj == previous)
        return;
    objc_retain(obj);
    *location = obj;
    objc_release(previous);
}

bool objc_isUniquelyReferenced(id obj)
{
    if (!object_has_isa(obj))
        return false;
    if (class_has_shortcut(object_class(obj), SHORTCUT_COUNTS))
        return _objc_rootRetainCount(obj) == 1;
    return AS_METHOD(unsigned long, _graft_msgSend)(obj, KNOWN_SEL(retainCount)) == 1;
}
