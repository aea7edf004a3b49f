// Reference counts.
//
// A packed isa holds its object's count, and one atomic addition changes it. A thread looks before
// it adds, and keeps the field far from both ends: near the top it moves a share to the side
// table, and near the bottom it takes one back. So the additions of threads that looked at the same
// moment, up to COUNT_MARGIN of them, can neither overflow the field nor empty it too early.
//
// Until the process has a second thread, the additions are plain stores.
#ifndef GRAFT_OBJECT_COUNT_H
#define GRAFT_OBJECT_COUNT_H

#include "base/thread.h"
#include "class/isa.h"
#include "class/shortcuts.h"

enum { COUNT_MARGIN = 1 << 13, COUNT_HIGH = 3 * COUNT_MARGIN };

// Whether retaining is just the addition: the isa is packed, and neither 0 nor nearly full.
ALWAYS_INLINE bool count_has_room(uintptr_t isa) { return isa_count(isa) - 1 < COUNT_HIGH - 1; }

// `isa` is what the caller has just read.
ALWAYS_INLINE void count_add_one(id object, uintptr_t isa)
{
    if (thread_is_alone())
        store_relaxed(isa_of(object), isa + ISA_COUNT_ONE);
    else
        __atomic_fetch_add(isa_of(object), ISA_COUNT_ONE, __ATOMIC_RELAXED);
}

id count_retain_slowly(id object);

// Retains, if that needs no message. For an object that has an isa.
ALWAYS_INLINE bool count_retain_quickly(id object)
{
    uintptr_t isa = isa_load(object);
    if (unlikely(!class_has_shortcut(isa_class(isa), SHORTCUT_COUNTS) || !count_has_room(isa)))
        return false;
    count_add_one(object, isa);
    return true;
}

// objc_retain, without the call.
ALWAYS_INLINE id count_retain(id object)
{
    return !object_has_isa(object) || likely(count_retain_quickly(object))
               ? object
               : count_retain_slowly(object);
}

// Drops `count` references at once, if that needs no message and leaves one.
ALWAYS_INLINE bool count_release_many_quickly(id object, uintptr_t count)
{
    uintptr_t isa = isa_load(object);
    return class_has_shortcut(isa_class(isa), SHORTCUT_COUNTS) && !(isa & ISA_HAS_SIDE_COUNT) &&
           isa_count(isa) > count &&
           thread_change_word(isa_of(object), &isa, isa - count * ISA_COUNT_ONE, __ATOMIC_RELEASE);
}

// For an object that has an isa.
bool count_try_retain_slowly(id object);

ALWAYS_INLINE bool count_try_retain(id object)
{
    uintptr_t isa = isa_load(object);
    return likely(
               count_has_room(isa) &&
               thread_change_word(isa_of(object), &isa, isa + ISA_COUNT_ONE, __ATOMIC_RELAXED)) ||
           count_try_retain_slowly(object);
}

#endif
