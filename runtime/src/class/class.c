#include "class/class.h"

#include <objc/runtime.h>

#include "base/lock.h"
#include "base/memory.h"
#include "class/realize.h"

static int default_version(Class cls) { return class_is_meta(cls) ? 7 : 0; }

Class class_climb(class_climb_t *climb, Class cls)
{
    if (unlikely(cls == climb->landmark))
        log_fatal("superclass cycle: class %s inherits from itself", class_name(cls));
    if (!(climb->steps & (climb->steps + 1)))
        climb->landmark = cls;
    climb->steps++;
    return class_superclass(cls);
}

class_rw_ext_t *class_ext_locked(Class cls)
{
    lock_assert_held(&runtime_lock);
    class_rw_t *rw = class_rw(cls);
    if (!rw->ext) {
        rw->ext = memory_allocate(sizeof *rw->ext);
        *rw->ext = (class_rw_ext_t){.version = default_version(cls)};
    }
    return rw->ext;
}

BOOL class_isMetaClass(Class cls) { return cls && class_is_meta(cls); }

Class class_getSuperclass(Class cls) { return cls ? class_superclass(cls) : Nil; }

int class_getVersion(Class cls)
{
    if (!cls)
        return 0;
    MUTEX_SCOPE(&runtime_lock);
    return class_is_realized(cls) && class_rw(cls)->ext ? class_rw(cls)->ext->version
                                                        : default_version(cls);
}

void class_setVersion(Class cls, int version)
{
    if (!cls)
        return;
    MUTEX_SCOPE(&runtime_lock);
    class_realize_locked(cls);
    class_ext_locked(cls)->version = version;
}

size_t class_getInstanceSize(Class cls)
{
    if (!cls)
        return 0;
    class_realize(cls);
    return class_instance_size(cls);
}
