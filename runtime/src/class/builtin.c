#include "class/builtin.h"

#include "base/lock.h"
#include "cache/cache.h"
#include "class/realize.h"
#include "class/registry.h"
#include "class/tree.h"

static builtin_class_t *builtins;

void class_define_builtin(builtin_class_t *storage, Class cls, Class meta, const char *name,
                          Class superclass, uint32_t instance_size, void *methods)
{
    MUTEX_SCOPE(&runtime_lock);
    uint32_t start = superclass ? class_ro(superclass)->instance_size : sizeof(Class);
    *storage = (builtin_class_t){
        .ro = {.instance_start = start,
               .instance_size = instance_size,
               .name = name,
               .base_methods = methods},
        .meta_ro = {.flags = RO_META,
                    .instance_start = sizeof(class_t),
                    .instance_size = sizeof(class_t),
                    .name = name},
        .cls = cls,
        .next = builtins,
    };
    builtins = storage;
    *cls = (class_t){.isa = meta, .superclass = superclass, .data = (uintptr_t)&storage->ro};
    *meta = (class_t){.isa = superclass ? superclass->isa->isa : meta,
                      .superclass = superclass ? superclass->isa : cls,
                      .data = (uintptr_t)&storage->meta_ro};
    cache_reset(cls);
    cache_reset(meta);
    registry_add_unlisted_locked(cls);
    registry_name_locked(cls);
}

void class_adopt_builtins_locked(Class nsobject)
{
    lock_assert_held(&runtime_lock);
    for (builtin_class_t *builtin = builtins; builtin; builtin = builtin->next) {
        Class cls = builtin->cls;
        if (!class_is_realized(cls)) {
            cls->isa->isa = nsobject->isa->isa;
            if (!cls->superclass) {
                cls->superclass = nsobject;
                cls->isa->superclass = nsobject->isa;
            }
        } else if (!cls->superclass) {
            class_realize_locked(nsobject);
            tree_set_superclass_locked(cls, nsobject);
        }
    }
}

void class_realize_builtins_locked(void)
{
    lock_assert_held(&runtime_lock);
    for (builtin_class_t *builtin = builtins; builtin; builtin = builtin->next)
        class_realize_locked(builtin->cls);
}

bool class_is_builtin(Class cls)
{
    builtin_class_t *builtin = builtins;
    while (builtin && builtin->cls != cls)
        builtin = builtin->next;
    return builtin != NULL;
}
