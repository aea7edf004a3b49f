// Tells the debugger commands where the runtime's data lies, and how it is laid out.
//
// Most may not call us, and a packaged library has no debug information. So they look up one
// exported symbol and read all else from here, by name. A change of layout then needs no change of
// theirs; a change of meaning needs a new FORMAT.

#include <Block.h>
#include <objc/message.h>
#include <objc/runtime.h>

#include "blocks/layout.h"
#include "cache/cache.h"
#include "class/category.h"
#include "class/isa.h"
#include "class/registry.h"
#include "dispatch/send.h"
#include "sidetable/associations.h"
#include "sidetable/counts.h"
#include "sidetable/referrers.h"

enum { FORMAT = 1 };

// The name is no pointer, so that the numbers need no relocation. An empty name ends a table.
typedef struct {
    char name[48];
    uintptr_t value;
} entry_t;

#define NUMBER(name) {#name, name}
#define SIZE(type) {#type, sizeof(type)}
// The offset in the low half, and the size in the high.
#define FIELD(type, field) \
    {#type "." #field, offsetof(type, field) | sizeof(((type *)0)->field) << 32}
#define ITEMS(type, field) {#type "." #field, offsetof(type, field)}
#define ADDRESS(name) {#name, (uintptr_t)&(name)}

// clang-format off
static const entry_t numbers[] = {
    NUMBER(FORMAT),

    SIZE(vector_t), FIELD(vector_t, items), FIELD(vector_t, count),
    SIZE(table_t), FIELD(table_t, entries), FIELD(table_t, capacity),
    FIELD(name_table_t, live), FIELD(name_entries_t, mask), ITEMS(name_entries_t, entries),
    SIZE(name_entry_t), FIELD(name_entry_t, name), FIELD(name_entry_t, value),

    FIELD(image_t, record), FIELD(image_t, path), FIELD(image_t, header), FIELD(image_t, end),
    ITEMS(image_record_t, classlist), ITEMS(image_record_t, catlist),
    ITEMS(image_record_t, catlist2),

    SIZE(class_t), FIELD(class_t, isa), FIELD(class_t, superclass), FIELD(class_t, buckets),
    FIELD(class_t, mask), FIELD(class_t, data), NUMBER(CLASS_DATA_MASK),
    SIZE(class_ro_t), FIELD(class_ro_t, flags), FIELD(class_ro_t, instance_start),
    FIELD(class_ro_t, instance_size), FIELD(class_ro_t, name), FIELD(class_ro_t, base_methods),
    FIELD(class_ro_t, ivars), NUMBER(RO_META),
    SIZE(class_rw_t), FIELD(class_rw_t, flags), FIELD(class_rw_t, state), FIELD(class_rw_t, ro),
    FIELD(class_rw_t, ext), FIELD(class_rw_t, instance_class), FIELD(class_rw_t, first_subclass),
    FIELD(class_rw_t, next_sibling), NUMBER(RW_REALIZED), NUMBER(INITIALIZING), NUMBER(INITIALIZED),
    SIZE(class_rw_ext_t), ITEMS(class_rw_ext_t, method_lists),
    FIELD(category_t, name), FIELD(category_t, instance_methods), FIELD(category_t, class_methods),
    FIELD(method_list_t, count), ITEMS(method_list_t, methods),
    SIZE(method_t), FIELD(method_t, name), FIELD(method_t, types), FIELD(method_t, imp),
    FIELD(ivar_list_t, count), ITEMS(ivar_list_t, ivars),
    SIZE(ivar_t), FIELD(ivar_t, offset), FIELD(ivar_t, name), FIELD(ivar_t, type),
    FIELD(ivar_t, alignment), FIELD(ivar_t, size),
    NUMBER(CACHE_EMPTY_NAME), NUMBER(CACHE_SPARE_BUCKETS),
    SIZE(cache_trailer_t), FIELD(cache_trailer_t, outgrown),

    NUMBER(ISA_CLASS_MASK), NUMBER(ISA_PACKED), NUMBER(ISA_HAS_ASSOCIATIONS),
    NUMBER(ISA_WEAKLY_REFERENCED), NUMBER(ISA_HAS_SIDE_COUNT), NUMBER(ISA_COUNT_SHIFT),
    FIELD(block_t, state), NUMBER(BLOCK_REFCOUNT_MASK),

    NUMBER(_OBJC_TAG_MASK), NUMBER(_OBJC_TAG_SLOT_MASK), NUMBER(_OBJC_TAG_INDEX_SHIFT),
    NUMBER(_OBJC_TAG_EXT_INDEX_SHIFT), NUMBER(_OBJC_TAG_PAYLOAD_LSHIFT),
    NUMBER(_OBJC_TAG_PAYLOAD_RSHIFT), NUMBER(_OBJC_TAG_EXT_PAYLOAD_LSHIFT),
    NUMBER(_OBJC_TAG_EXT_PAYLOAD_RSHIFT),
#ifdef __aarch64__
    NUMBER(_OBJC_TAG_NO_OBFUSCATION_MASK),
#endif

    NUMBER(STRIPE_COUNT), NUMBER(SIDE_COUNT_DEALLOCATING),
    SIZE(referrer_stripe_t), ITEMS(referrer_stripe_t, objects),
    SIZE(association_stripe_t), FIELD(association_stripe_t, owners),
    FIELD(association_table_t, mask), ITEMS(association_table_t, slots),
    SIZE(association_slot_t), FIELD(association_slot_t, key), FIELD(association_slot_t, value),
    FIELD(association_slot_t, policy), NUMBER(POLICY_OWNS),
    {"", 0},
};

EXPORTED __attribute__((used, retain)) const entry_t _graft_debuggerMap[] = {
    ADDRESS(numbers), ADDRESS(images), ADDRESS(class_names), ADDRESS(unlisted_classes),
    ADDRESS(waiting_categories), ADDRESS(side_counts), ADDRESS(referrer_stripes),
    ADDRESS(association_stripes), ADDRESS(_NSConcreteMallocBlock), ADDRESS(tagged_extended_slot),
    ADDRESS(objc_debug_taggedpointer_obfuscator), ADDRESS(objc_debug_tag60_permutations),
    ADDRESS(objc_debug_taggedpointer_classes), ADDRESS(objc_debug_taggedpointer_ext_classes),

    // What `po` calls.
    ADDRESS(_graft_msgSend), ADDRESS(sel_registerName), ADDRESS(class_getInstanceMethod),
    ADDRESS(method_getTypeEncoding), ADDRESS(class_getProperty), ADDRESS(property_getAttributes),
#ifdef __x86_64__
    ADDRESS(objc_msgSend_stret),
#endif
    {"", 0},
};
// clang-format on
