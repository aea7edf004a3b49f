#include "class/realize.h"

#include "base/lock.h"
#include "base/memory.h"
#include "class/category.h"
#include "class/ivars.h"
#include "class/methods.h"
#include "class/registry.h"
#include "class/shortcuts.h"
#include "class/tree.h"
#include "selector/known.h"

static void begin_side(Class side, class_rw_t *rw, Class cls)
{
    rw->ro = class_ro(side);
    rw->flags = RW_REALIZED | (rw->ro->flags & (RO_META | RO_FORBIDS_ASSOCIATED_OBJECTS));
    rw->instance_class = cls;
    method_list_prepare(rw->ro->base_methods);
}

void class_realize_into_locked(Class cls, rw_pair_t *pair)
{
    lock_assert_held(&runtime_lock);
    Class meta = cls->isa;
    log_if(print_class_setup, "CLASS: realizing class '%s' %p", class_name(cls), (void *)cls);
    begin_side(cls, &pair->instance, cls);
    begin_side(meta, &pair->meta, cls);
    // An ancestor may have moved to another root.
    if (cls->superclass && unlikely(meta->isa != cls->superclass->isa->isa))
        store_release(&meta->isa, cls->superclass->isa->isa);
    if (cls->superclass)
        pair->instance.ro = ivars_slide_locked(cls);
    if (unlikely(ivars_are_over_aligned(pair->instance.ro)))
        pair->instance.flags |= RW_OVER_ALIGNED;
    shortcuts_begin_locked(&pair->instance, &pair->meta, cls->superclass);

    // Other threads may now make instances. Anything else they do waits for our lock.
    class_publish_rw(meta, &pair->meta);
    class_publish_rw(cls, &pair->instance);
    tree_insert_locked(cls);
    tree_insert_locked(meta);
}

static void initialize_nothing(void) {}

static void realize_compiled_locked(Class cls)
{
    lock_assert_held(&runtime_lock);
    class_realize_into_locked(cls, memory_allocate_zeroed(1, sizeof(rw_pair_t)));
    if (!cls->superclass && !class_find_own_method_locked(cls->isa, KNOWN_SEL(initialize)))
        class_add_method_locked(cls->isa, KNOWN_SEL(initialize), initialize_nothing, "v16@0:8");
    categories_attach_waiting_locked(cls);
}

void class_realize_locked(Class cls)
{
    lock_assert_held(&runtime_lock);
    registry_check_locked(cls);
    if (likely(class_is_realized(cls)))
        return;

    // No recursion, since a hierarchy can be deeper than a stack.
    SCOPED_VECTOR(subclasses);
    cls = registry_instance_class_locked(cls);
    for (class_climb_t climb = {0}; cls->superclass && !class_is_realized(cls->superclass);
         cls = class_climb(&climb, cls)) {
        vector_append(&subclasses, cls);
        registry_check_locked(cls->superclass);
    }
    realize_compiled_locked(cls);
    while (subclasses.count)
        realize_compiled_locked(subclasses.items[--subclasses.count]);
}

void class_realize_slowly(Class cls)
{
    MUTEX_SCOPE(&runtime_lock);
    class_realize_locked(cls);
}
