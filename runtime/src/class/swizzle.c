#include "class/swizzle.h"

#include <objc/objc-internal.h>

#include "base/lock.h"
#include "class/shortcuts.h"
#include "selector/known.h"

uint64_t objc_method_cache_version = 1;

static void advance_version_locked(void)
{
    store_release(&objc_method_cache_version, objc_method_cache_version + 1);
}

void method_note_changed_lookups(void)
{
    SPINLOCK_SCOPE(&imp_lock);
    advance_version_locked();
}

static IMP set_imp(method_t *method, IMP imp)
{
    SPINLOCK_SCOPE(&imp_lock);
    IMP previous = method->imp;
    store_release(&method->imp, imp);
    advance_version_locked();
    return previous;
}

static COLD void withdraw_shortcuts(const method_t *method)
{
    MUTEX_SCOPE(&runtime_lock);
    shortcuts_note_changed_locked(method);
}

ALWAYS_INLINE void will_change(const method_t *method)
{
    if (unlikely(selector_is_watched(method->name)))
        withdraw_shortcuts(method);
}

IMP method_set_imp_locked(method_t *method, IMP imp)
{
    if (selector_is_watched(method->name))
        shortcuts_note_changed_locked(method);
    return set_imp(method, imp);
}

IMP method_setImplementation(Method m, IMP imp)
{
    if (!m || !imp)
        return NULL;
    will_change(m);
    return set_imp(m, imp);
}

// A stopped thread may hold any lock, and no other runs.
void _method_setImplementationRawUnsafe(Method m, IMP imp)
{
    if (!m || !imp)
        return;
    if (selector_is_watched(m->name) && mutex_try_lock(&runtime_lock)) {
        shortcuts_note_changed_locked(m);
        mutex_unlock(&runtime_lock);
    }
    store_release(&m->imp, imp);
    advance_version_locked();
}

void method_exchangeImplementations(Method m1, Method m2)
{
    if (!m1 || !m2)
        return;
    will_change(m1);
    will_change(m2);
    SPINLOCK_SCOPE(&imp_lock);
    IMP first = m1->imp;
    store_release(&m1->imp, m2->imp);
    store_release(&m2->imp, first);
    advance_version_locked();
}
