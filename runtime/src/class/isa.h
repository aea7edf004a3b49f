// The first word of an object.
//
// A raw isa is the address of the class. Classes, blocks and constant objects have one. A packed
// isa, which every instance that we allocate has, adds the reference count and three flags:
//
//     63 ... 49    48            47 ... 3    2           1               0
//     count        side count    class       weak refs   associations    packed
//
// The count is at the top, so that an atomic addition cannot carry into anything. It is 0 while
// the object deallocates.
#ifndef GRAFT_CLASS_ISA_H
#define GRAFT_CLASS_ISA_H

#include "class/class.h"
#include "class/tagged.h"

#define ISA_PACKED ((uintptr_t)1)
#define ISA_HAS_ASSOCIATIONS ((uintptr_t)2)
#define ISA_WEAKLY_REFERENCED ((uintptr_t)4)
#define ISA_HAS_SIDE_COUNT ((uintptr_t)1 << 48)
#define ISA_COUNT_SHIFT 49
#define ISA_COUNT_ONE ((uintptr_t)1 << ISA_COUNT_SHIFT)

ALWAYS_INLINE uintptr_t *isa_of(id object) { return (uintptr_t *)object; }

// Reads of the class depend on this load, which orders them after object_setClass on every
// processor. ThreadSanitizer does not follow dependencies.
#ifdef GRAFT_TSAN
ALWAYS_INLINE uintptr_t isa_load(id object) { return load_acquire(isa_of(object)); }
#else
ALWAYS_INLINE uintptr_t isa_load(id object) { return load_relaxed(isa_of(object)); }
#endif

ALWAYS_INLINE Class isa_class(uintptr_t isa) { return (Class)(isa & ISA_CLASS_MASK); }
ALWAYS_INLINE uintptr_t isa_count(uintptr_t isa) { return isa >> ISA_COUNT_SHIFT; }

ALWAYS_INLINE uintptr_t isa_packed(Class cls)
{
    return (uintptr_t)cls | ISA_PACKED | ISA_COUNT_ONE;
}

ALWAYS_INLINE bool isa_is_deallocating(uintptr_t isa)
{
    return (isa & ISA_PACKED) && isa_count(isa) == 0;
}

// False for nil and for a tagged pointer.
ALWAYS_INLINE bool object_has_isa(id object)
{
    return likely(object) && likely(!_objc_isTaggedPointer(object));
}

// Nil for nil, and for a tagged pointer whose tag has no class.
ALWAYS_INLINE Class object_class(id object)
{
    if (likely(object_has_isa(object)))
        return isa_class(isa_load(object));
    return object ? tagged_class(object) : Nil;
}

#endif
