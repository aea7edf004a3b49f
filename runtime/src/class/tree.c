#include "class/tree.h"

#include <objc/objc-gdb.h>
#include <objc/runtime.h>

#include "base/lock.h"
#include "cache/cache.h"
#include "class/realize.h"
#include "class/registry.h"
#include "class/shortcuts.h"
#include "class/swizzle.h"

Class first_root_class;
uintptr_t objc_debug_realized_class_generation_count;

static Class *first_sibling(Class cls)
{
    return cls->superclass ? &class_rw(cls->superclass)->first_subclass : &first_root_class;
}

void tree_insert_locked(Class cls)
{
    lock_assert_held(&runtime_lock);
    Class *first = first_sibling(cls);
    class_rw(cls)->previous_sibling = Nil;
    class_rw(cls)->next_sibling = *first;
    if (*first)
        class_rw(*first)->previous_sibling = cls;
    *first = cls;
    objc_debug_realized_class_generation_count++;
}

void tree_remove_locked(Class cls)
{
    lock_assert_held(&runtime_lock);
    Class previous = class_rw(cls)->previous_sibling;
    Class next = class_rw(cls)->next_sibling;
    *(previous ? &class_rw(previous)->next_sibling : first_sibling(cls)) = next;
    if (next)
        class_rw(next)->previous_sibling = previous;
    objc_debug_realized_class_generation_count++;
}

void tree_flush_caches_locked(Class top)
{
    lock_assert_held(&runtime_lock);
    FOR_EACH_IN_TREE(cls, top)
        cache_flush_locked(cls);
    method_note_changed_lookups();
}

void tree_forget_locked(Class top, SEL sel)
{
    lock_assert_held(&runtime_lock);
    FOR_EACH_IN_TREE(cls, top)
        cache_forget_locked(cls, sel);
    method_note_changed_lookups();
}

static void move_locked(Class cls, Class superclass)
{
    lock_assert_held(&runtime_lock);
    if (class_inherits_from(superclass, cls))
        log_fatal("making %s the superclass of %s would form a cycle", class_name(superclass),
                  class_name(cls));
    tree_remove_locked(cls);
    store_release(&cls->superclass, superclass);
    tree_insert_locked(cls);
    shortcuts_spread_locked(cls);
    tree_flush_caches_locked(cls);
}

void tree_set_superclass_locked(Class cls, Class superclass)
{
    lock_assert_held(&runtime_lock);
    // A metaclass moves alone, and a duplicate has no metaclass of its own.
    Class meta = cls->isa;
    if (!class_is_meta(cls) && class_rw(meta)->instance_class == cls) {
        move_locked(meta, superclass ? superclass->isa : cls);
        Class root_meta = superclass ? superclass->isa->isa : meta;
        FOR_EACH_IN_TREE(moved, meta)
            if (moved->isa != root_meta)
                store_release(&moved->isa, root_meta);
    }
    move_locked(cls, superclass);
}

Class class_setSuperclass(Class cls, Class newSuper)
{
    if (!cls)
        return Nil;
    MUTEX_SCOPE(&runtime_lock);
    registry_check_locked(cls);
    if (newSuper)
        class_realize_locked(newSuper);
    Class old = cls->superclass;
    if (old && newSuper && !class_is_realized(cls) && !class_is_meta(cls)) {
        // Its layout stays open, and realization will slide its ivars past the new superclass's.
        store_release(&cls->superclass, newSuper);
        store_release(&cls->isa->superclass, newSuper->isa);
        store_release(&cls->isa->isa, newSuper->isa->isa);
        return old;
    }
    class_realize_locked(cls);
    tree_set_superclass_locked(cls, newSuper);
    return old;
}

void _objc_flush_caches(Class cls)
{
    MUTEX_SCOPE(&runtime_lock);
    if (cls && !class_is_realized(cls))
        return;
    tree_flush_caches_locked(cls);
    if (cls && !class_is_meta(cls))
        tree_flush_caches_locked(cls->isa);
}
