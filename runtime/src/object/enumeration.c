// What a for-in loop calls when its collection changes under it.
#include <objc/runtime.h>

#include "base/log.h"
#include "class/isa.h"

static void (*mutation_handler)(id);

void objc_setEnumerationMutationHandler(void (*handler)(id))
{
    store_release(&mutation_handler, handler);
}

void objc_enumerationMutation(id obj)
{
    void (*handler)(id) = load_acquire(&mutation_handler);
    if (!handler)
        log_fatal(
            "mutation detected during 'for(... in ...)' enumeration of object %p, of class %s",
            (void *)obj, class_name(object_class(obj)));
    handler(obj);
}
