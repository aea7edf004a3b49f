// What a debugger reads or calls in a stopped program. A stopped thread may hold any lock, so
// nothing here takes one, and nothing trusts an address before finding it in our own tables.
#include <objc/objc-gdb.h>

#include "class/isa.h"
#include "class/registry.h"
#include "image/image.h"

struct _NXMapTable *gdb_objc_realized_classes = (struct _NXMapTable *)&class_names;

const uintptr_t objc_debug_class_rw_data_mask = CLASS_DATA_MASK;
const uintptr_t objc_debug_isa_class_mask = ISA_CLASS_MASK;
const uintptr_t objc_debug_isa_magic_mask = ISA_PACKED;
const uintptr_t objc_debug_isa_magic_value = ISA_PACKED;

Class gdb_class_getClass(Class cls)
{
    if (!cls || table_find(&unlisted_classes, (uintptr_t)cls) || registry_search_unlisted(cls))
        return cls;
    for (uint32_t i = 0; i < images.count; i++)
        FOR_EACH_ITEM(listed, (image_t *)images.items[i], classlist)
            if (*listed == cls || (*listed)->isa == cls)
                return cls;
    return Nil;
}

Class gdb_object_getClass(id obj) { return gdb_class_getClass(object_class(obj)); }

const char *objc_debug_class_getNameRaw(Class cls) { return cls ? class_ro(cls)->name : NULL; }
