// Instance variables: where they lie, and how they hold their objects.
#ifndef GRAFT_CLASS_IVARS_H
#define GRAFT_CLASS_IVARS_H

#include "class/class.h"

static inline size_t ivar_offset(const ivar_t *ivar) { return (uint32_t)*ivar->offset; }

// Whether one of the class's own ivars needs more alignment than malloc gives.
bool ivars_are_over_aligned(const class_ro_t *ro);

// What the ivars of a realized class and of its superclasses need.
size_t ivars_instance_alignment(Class cls);

// Moves the ivars of a class that is being realized out of the way of a superclass that has grown.
// Returns the class_ro_t to use from now on: the compiled one, or a changed copy.
class_ro_t *ivars_slide_locked(Class cls);

// Frees what class_addIvar and the layout setters allocated.
void ivars_destroy(class_ro_t *ro);

// Walks the words that a strong or weak layout string marks.
typedef struct {
    const uint8_t *layout;
    size_t offset;
    unsigned run;
} ivar_layout_walk_t;

// Only a class that the compiler gave a .cxx_destruct to match holds its objects as its layouts
// say.
static inline ivar_layout_walk_t ivar_layout_walk(const class_ro_t *ro, const uint8_t *layout)
{
    bool is_binding = ro->flags & (RO_IS_ARC | RO_HAS_WEAK_WITHOUT_ARC);
    return (ivar_layout_walk_t){is_binding ? layout : NULL,
                                align_up(ro->instance_start, sizeof(id)), 0};
}

// Gives the next marked word's offset in the object. False at the end.
bool ivar_layout_next(ivar_layout_walk_t *walk, size_t *offset);

#endif
