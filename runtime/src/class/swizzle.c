#include "class/swizzle.h"

#include <objc/objc-internal.h>

#include "base/lock.h"
#include "class/shortcuts.h"
#include "class/tree.h"
#include "selector/known.h"

uint64_t objc_method_cache_version = 1;

static void advance_version_locked(void)
{
    lock_assert_held(&imp_lock);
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

// Unless `may_be_null`, it refuses a method with no IMP, which must not reach a cache.
ALWAYS_INLINE bool exchange_imps(method_t *one, method_t *other, bool may_be_null)
{
    SPINLOCK_SCOPE(&imp_lock);
    IMP first = one->imp;
    IMP second = other->imp;
    if (!may_be_null && unlikely(!first || !second))
        return false;
    store_release(&one->imp, second);
    store_release(&other->imp, first);
    advance_version_locked();
    return true;
}

// Whether storing an IMP is all that it takes to change the method.
ALWAYS_INLINE bool is_ordinary(const method_t *method)
{
    return likely(!selector_is_watched(method->name));
}

// No cache is filled again until the change is made, and the lock released.
static void will_change_locked(const method_t *method, IMP imp)
{
    lock_assert_held(&runtime_lock);
    if (selector_is_watched(method->name))
        shortcuts_note_changed_locked(method);
    if (!imp)
        tree_forget_locked(Nil, method->name);
}

IMP method_set_imp_locked(method_t *method, IMP imp)
{
    lock_assert_held(&runtime_lock);
    will_change_locked(method, imp);
    return set_imp(method, imp);
}

static COLD IMP set_imp_slowly(method_t *method, IMP imp)
{
    MUTEX_SCOPE(&runtime_lock);
    return method_set_imp_locked(method, imp);
}

IMP method_setImplementation(Method m, IMP imp)
{
    if (!m || !imp)
        return NULL;
    return is_ordinary(m) ? set_imp(m, imp) : set_imp_slowly(m, imp);
}

// A stopped thread may hold any lock, and no other runs.
void _method_setImplementationRawUnsafe(Method m, IMP imp)
{
    if (!m || !imp)
        return;
    if (!is_ordinary(m) && mutex_try_lock(&runtime_lock)) {
        will_change_locked(m, imp);
        mutex_unlock(&runtime_lock);
    }
    store_release(&m->imp, imp);
    store_release(&objc_method_cache_version, objc_method_cache_version + 1);
}

static COLD void exchange_imps_slowly(method_t *one, method_t *other)
{
    MUTEX_SCOPE(&runtime_lock);
    will_change_locked(one, load_relaxed(&other->imp));
    will_change_locked(other, load_relaxed(&one->imp));
    exchange_imps(one, other, true);
}

void method_exchangeImplementations(Method m1, Method m2)
{
    if (unlikely(!m1 || !m2))
        return;
    if (unlikely(!is_ordinary(m1) || !is_ordinary(m2) || !exchange_imps(m1, m2, false)))
        exchange_imps_slowly(m1, m2);
}
