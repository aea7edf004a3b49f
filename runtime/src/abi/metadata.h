// What clang emits for Apple's 64-bit ABI. Layouts only; no behaviour.
#ifndef GRAFT_ABI_METADATA_H
#define GRAFT_ABI_METADATA_H

#include <objc/objc.h>
#include <stddef.h>
#include <stdint.h>

#include "abi/layout.h"

// Until its list is prepared, `name` is a plain string and not the unique selector.
typedef struct objc_method {
    SEL name;
    const char *types;
    IMP imp;
} method_t;

typedef struct objc_ivar {
    int32_t *offset; // NULL for an anonymous bit-field; only these 32 bits count
    const char *name;
    const char *type;
    uint32_t alignment; // log2, or IVAR_WORD_ALIGNED
    uint32_t size;
} ivar_t;

#define IVAR_WORD_ALIGNED UINT32_MAX

typedef struct objc_property {
    const char *name;
    const char *attributes;
} property_t;

// Bits of a method list's entry_size that are not part of the size.
#define METHOD_LIST_FLAGS 0xffff0003U
#define METHOD_LIST_PREPARED 0x3U        // set by the runtime
#define METHOD_LIST_RELATIVE 0x80000000U // Mach-O only: three 32-bit offsets to a method

typedef struct {
    uint32_t entry_size;
    uint32_t count;
    method_t methods[];
} method_list_t;

typedef struct {
    uint32_t entry_size;
    uint32_t count;
    ivar_t ivars[];
} ivar_list_t;

typedef struct {
    uint32_t entry_size;
    uint32_t count;
    property_t properties[];
} property_list_t;

typedef struct {
    uintptr_t count;
    struct protocol_t *protocols[];
} protocol_list_t;

typedef struct protocol_t {
    Class isa; // clang leaves it NULL
    const char *name;
    protocol_list_t *protocols;
    // Required instance, required class, optional instance, optional class.
    method_list_t *methods[4];
    property_list_t *instance_properties;
    uint32_t size; // of this struct: the fields after `flags` may be missing
    uint32_t flags;
    const char **extended_types; // one for each method, in the order above
    const char *demangled_name;
    property_list_t *class_properties;
} protocol_t;

enum {
    RO_META = 1 << 0,
    RO_ROOT = 1 << 1,
    RO_HAS_CXX_STRUCTORS = 1 << 2,
    RO_HIDDEN = 1 << 4,
    RO_EXCEPTION = 1 << 5,
    RO_IS_ARC = 1 << 7,
    RO_HAS_CXX_DTOR_ONLY = 1 << 8,
    RO_HAS_WEAK_WITHOUT_ARC = 1 << 9,
    RO_FORBIDS_ASSOCIATED_OBJECTS = 1 << 10,
};

typedef struct class_ro_t {
    uint32_t flags;
    uint32_t instance_start;
    uint32_t instance_size;
    uint32_t reserved;
    const uint8_t *ivar_layout;
    const char *name;
    method_list_t *base_methods;
    protocol_list_t *base_protocols;
    ivar_list_t *ivars;
    const uint8_t *weak_ivar_layout;
    property_list_t *base_properties;
} class_ro_t;

// Swift keeps flags in the low bits of a class's `data`.
#define CLASS_DATA_MASK (~(uintptr_t)7)
#define CLASS_DATA_IS_SWIFT 3U

typedef struct objc_class {
    Class isa;
    Class superclass;
    method_t **buckets; // clang writes &_objc_empty_cache
    // Clang writes one zero word for the next three.
    uint32_t mask;
    uint16_t shortcuts;
    uint16_t allocation_size;
    uintptr_t data; // the class_ro_t; once realized, the class_rw_t
} class_t;

typedef struct objc_category {
    const char *name;
    Class cls; // Nil if it was weak-linked and is absent
    method_list_t *instance_methods;
    method_list_t *class_methods;
    protocol_list_t *protocols;
    property_list_t *instance_properties;
    property_list_t *class_properties; // only with IMAGE_HAS_CATEGORY_CLASS_PROPERTIES
} category_t;

typedef struct {
    uint32_t version;
    uint32_t flags;
} image_info_t;

enum { IMAGE_HAS_CATEGORY_CLASS_PROPERTIES = 1 << 6 };

_Static_assert(offsetof(class_t, superclass) == CLASS_SUPERCLASS, "see layout.h");
_Static_assert(offsetof(class_t, buckets) == CLASS_BUCKETS, "see layout.h");
_Static_assert(offsetof(class_t, mask) == CLASS_MASK, "see layout.h");
_Static_assert(offsetof(method_t, name) == METHOD_NAME, "see layout.h");
_Static_assert(offsetof(method_t, imp) == METHOD_IMP, "see layout.h");

#endif
