// The two ends of an object's life: allocation and construction, destruction and freeing.
#ifndef GRAFT_OBJECT_LIFETIME_H
#define GRAFT_OBJECT_LIFETIME_H

#include "base/options.h"
#include "class/isa.h"

// The isa of a new instance of a realized class.
static inline uintptr_t isa_for_new_object(Class cls)
{
    return options.disable_nonpointer_isa || class_is_meta(cls) ? (uintptr_t)cls : isa_packed(cls);
}

// A zeroed instance of a realized class, not yet constructed. nil if memory runs out.
id object_allocate(Class cls, size_t extra_bytes);

// Destructs and frees an object that has an isa.
void object_free(id object);

#endif
