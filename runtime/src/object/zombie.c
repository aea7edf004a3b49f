#include "object/zombie.h"

#include <objc/runtime.h>
#include <stdio.h>

#include "class/isa.h"
#include "selector/known.h"

// From the selector that is spelt as a zombie class's name, to that class. None is registered.
static table_t zombie_classes;

static void do_nothing(void) {}

static Class find_class(SEL name)
{
    MUTEX_SCOPE(&runtime_lock);
    return table_get(&zombie_classes, name);
}

// If two threads make one at once, both classes work.
static Class make_class(SEL name)
{
    Class cls = objc_allocateClassPair(Nil, sel_getName(name), 0);
    if (!cls)
        log_fatal("cannot make a zombie: the program has a class named %s", sel_getName(name));
    class_addMethod(cls->isa, KNOWN_SEL(initialize), do_nothing, "v@:");
    MUTEX_SCOPE(&runtime_lock);
    class_change_flags_locked(cls, RW_IS_ZOMBIE, 0);
    table_insert(&zombie_classes, (uintptr_t)name)->value = (uintptr_t)cls;
    return cls;
}

void _graft_makeZombie(id object)
{
    char text[1024];
    (void)snprintf(text, sizeof text, ZOMBIE_PREFIX "%s", object_getClassName(object));
    SEL name = sel_registerName(text);
    objc_destructInstance(object);
    store_release(isa_of(object), (uintptr_t)(find_class(name) ?: make_class(name)));
}
