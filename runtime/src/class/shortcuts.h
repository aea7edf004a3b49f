// Which messages the runtime may skip, because it knows what the method would do.
//
// A class_rw_t records which groups of methods the class overrides or inherits overridden. That
// only ever grows. Once the class is initialized, the other groups are published in the class_t,
// beside the cache, where the entry points read them without a lock.
//
// The bits of a class speak of its instances, and those of a metaclass of the class.
#ifndef GRAFT_CLASS_SHORTCUTS_H
#define GRAFT_CLASS_SHORTCUTS_H

#include "class/class.h"
#include "class/isa.h"

enum {
    SHORTCUT_COUNTS = 1 << 0,  // retain, release, autorelease and their kin
    SHORTCUT_ALLOC = 1 << 1,   // alloc and allocWithZone:; on a metaclass only
    SHORTCUT_CORE = 1 << 2,    // new, self, class, isKindOfClass: and respondsToSelector:
    SHORTCUT_DEALLOC = 1 << 3, // no code of the class's runs when an instance dies
    SHORTCUT_ALL = 0xf,
};

// The acquire pairs with shortcuts_publish_locked: whoever skips a message sees what +initialize
// did.
ALWAYS_INLINE bool class_has_shortcut(Class cls, uint16_t shortcut)
{
    return load_acquire(&cls->shortcuts) & shortcut;
}

// The object's class, or Nil if the object must get the messages of SHORTCUT_CORE. A tagged pointer
// gets them, which spares the callers a frame.
ALWAYS_INLINE Class class_with_standard_core(id object)
{
    if (unlikely(!object_has_isa(object)))
        return Nil;
    Class cls = isa_class(isa_load(object));
    return likely(class_has_shortcut(cls, SHORTCUT_CORE)) ? cls : Nil;
}

// For a realized class, whether or not it is initialized.
ALWAYS_INLINE bool class_overrides(Class cls, uint16_t shortcut)
{
    return load_relaxed(&class_rw(cls)->overridden) & shortcut;
}

// Fills in both sides of a class that is being realized, from its superclass and compiled methods.
void shortcuts_begin_locked(class_rw_t *rw, class_rw_t *meta_rw, Class superclass);

// Takes note of methods that a category or a call has added to the class.
void shortcuts_note_added_locked(Class cls, method_list_t *list);

// Takes note that a method with a watched name is about to get another IMP.
void shortcuts_note_changed_locked(const method_t *method);

// Passes what the class overrides, and its inherited flags, to all its descendants.
void shortcuts_spread_locked(Class top);

// Brings the class_t up to date, if the class is initialized.
void shortcuts_publish_locked(Class cls);

// Whether the root of this realized class leaves the counting of references to the runtime.
bool shortcuts_root_is_standard(Class cls);

#endif
