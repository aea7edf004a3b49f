// A class at run time.
//
// Its `data` starts as the class_ro_t that the compiler wrote. Realization, at first use, puts a
// class_rw_t in front of that. A class_rw_ext_t is added only when a category or a call changes
// the class. Everything here changes under runtime_lock, unless it says otherwise.
#ifndef GRAFT_CLASS_CLASS_H
#define GRAFT_CLASS_CLASS_H

#include "abi/metadata.h"
#include "base/compiler.h"
#include "base/lock.h"
#include "base/table.h"
#include "base/vector.h"

// Each vector holds the lists that were added to those of class_ro_t, oldest first.
typedef struct class_rw_ext_t {
    vector_t method_lists;
    vector_t property_lists;
    vector_t protocol_lists;
    table_t method_index; // selector to winning method; empty while the lists are few
    int version;
} class_rw_ext_t;

enum {
    RW_META = RO_META,
    RW_LOAD_SCHEDULED = 1 << 1,
    RW_CONSTRUCTING = 1 << 2, // allocated and not yet registered
    RW_CONSTRUCTED = 1 << 3,  // built at run time, and registered
    RW_IS_DUPLICATED = 1 << 4,
    RW_DISPOSED = 1 << 5,  // it has lost its name, and is kept for those that still need it
    RW_IS_ZOMBIE = 1 << 6, // see object/zombie.h
    // Subclasses inherit these.
    RW_HAS_CXX_CONSTRUCTOR = 1 << 8,
    RW_HAS_CXX_DESTRUCTOR = 1 << 9,
    RW_FORBIDS_ASSOCIATIONS = RO_FORBIDS_ASSOCIATED_OBJECTS,
    RW_INITIATES_DEALLOC = 1 << 11,
    RW_OVER_ALIGNED = 1 << 12, // an ivar needs more than malloc's alignment
    RW_INHERITED = 0x1f00,
};

// A zombie class has this in front of the name of the class that it stands for.
#define ZOMBIE_PREFIX "_NSZombie_"

// No class_ro_t has this flag, so the first word of `data` tells which of the two it is.
#define RW_REALIZED (1U << 31)

typedef enum __attribute__((packed)) { UNINITIALIZED, INITIALIZING, INITIALIZED } class_state_t;

typedef struct class_rw_t {
    uint32_t flags;
    uint16_t overridden; // the shortcuts that this class can never have
    class_state_t state; // on the metaclass; changes under initialize_lock
    class_ro_t *ro;
    class_rw_ext_t *ext;
    Class instance_class; // the class itself, or the one whose metaclass this is
    // Realized classes only, newest first. A root's metaclass is a child of the root.
    Class first_subclass;
    Class next_sibling;
    Class previous_sibling;
    // The class's own .cxx_construct and .cxx_destruct, or NULL.
    method_t *cxx_construct;
    method_t *cxx_destruct;
} class_rw_t;

// These need no lock. The acquire pairs with the release in class_publish_rw.

ALWAYS_INLINE void *class_data(Class cls)
{
    return (void *)(load_acquire(&cls->data) & CLASS_DATA_MASK);
}

// Only for a realized class.
ALWAYS_INLINE class_rw_t *class_rw(Class cls) { return class_data(cls); }

// RW_ flags if the class is realized, and RO_ flags if not.
ALWAYS_INLINE uint32_t class_flags(Class cls) { return load_relaxed((uint32_t *)class_data(cls)); }

ALWAYS_INLINE bool class_is_realized(Class cls) { return class_flags(cls) & RW_REALIZED; }
ALWAYS_INLINE bool class_is_meta(Class cls) { return class_flags(cls) & RW_META; }

ALWAYS_INLINE class_ro_t *class_ro(Class cls)
{
    void *data = class_data(cls);
    return load_relaxed((uint32_t *)data) & RW_REALIZED ? ((class_rw_t *)data)->ro : data;
}

// The cast is for NSObject.m, where Class is the compiler's own type.
ALWAYS_INLINE Class class_superclass(Class cls)
{
    return (Class)load_acquire((class_t **)&cls->superclass);
}

// The metaclass, or the class itself if it is one.
ALWAYS_INLINE Class class_meta(Class cls) { return class_is_meta(cls) ? cls : cls->isa; }

ALWAYS_INLINE bool class_is_initialized(Class cls)
{
    return class_is_realized(cls) && load_acquire(&class_rw(class_meta(cls))->state) == INITIALIZED;
}

// For a realized class. Extra bytes begin here.
static inline size_t class_instance_size(Class cls)
{
    return align_up(load_relaxed(&class_ro(cls)->instance_size), sizeof(void *));
}

enum { MIN_ALLOCATION_SIZE = 16 };

static inline size_t class_allocation_size(Class cls)
{
    size_t size = class_instance_size(cls);
    return size < MIN_ALLOCATION_SIZE ? MIN_ALLOCATION_SIZE : size;
}

// For messages. It calls no hook, so a class that is named lazily may have no name yet.
static inline const char *class_name(Class cls)
{
    const char *name = cls ? load_acquire(&class_ro(cls)->name) : "nil";
    return name ? name : "(unnamed)";
}

// What stands before the bracket in a method's name.
static inline char class_sign(Class cls) { return class_is_meta(cls) ? '+' : '-'; }

static inline void class_publish_rw(Class cls, class_rw_t *rw)
{
    store_release(&cls->data, (uintptr_t)rw | (cls->data & ~CLASS_DATA_MASK));
}

static inline void class_change_flags_locked(Class cls, uint32_t set, uint32_t clear)
{
    lock_assert_held(&runtime_lock);
    class_rw_t *rw = class_rw(cls);
    store_relaxed(&rw->flags, (rw->flags & ~clear) | set);
}

static inline bool class_inherits_from(Class cls, Class ancestor)
{
    while (cls && cls != ancestor)
        cls = class_superclass(cls);
    return cls != Nil;
}

// A walk up from a class that need not be realized. Nothing has checked such a chain, so it may be
// a cycle, which is fatal.
typedef struct {
    Class landmark; // moves up to the walk's place at each power of two
    size_t steps;
} class_climb_t;

// The superclass. The walk starts zeroed.
Class class_climb(class_climb_t *climb, Class cls);

// Allocates it at first need.
class_rw_ext_t *class_ext_locked(Class cls);

// A class's lists of one kind in search order: the added ones, newest first, then its own.
typedef struct {
    const vector_t *added;
    uint32_t remaining;
    void *base;
} class_lists_t;

static inline class_lists_t class_lists(const vector_t *added, void *base)
{
    return (class_lists_t){added, added ? added->count : 0, base};
}

// `kind` is method, property or protocol, and `base` its field of class_ro_t. For a realized class.
#define CLASS_LISTS(cls, kind, base) \
    class_lists(class_rw(cls)->ext ? &class_rw(cls)->ext->kind##_lists : NULL, class_ro(cls)->base)

// NULL at the end.
static inline void *class_lists_next(class_lists_t *lists)
{
    if (lists->remaining)
        return lists->added->items[--lists->remaining];
    void *base = lists->base;
    lists->base = NULL;
    return base;
}

#endif
