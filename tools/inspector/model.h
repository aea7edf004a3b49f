// What the readers find in a file, and the commands show. It is the same for ELF and Mach-O.
// Strings are the file's own, and may hold any bytes.
#pragma once

#include "types/tree.h"

// Methods with one encoding share one of these.
typedef struct {
    signature_t decoded;
    const char *result;  // as C
    strings_t arguments; // as C
    const char *summary; // both: "void (id, int)"
} method_type_t;

typedef struct {
    const char *name;
    const char *encoding;
    const method_type_t *type; // from a protocol's extended encoding, where there is one
    uint64_t address;          // 0 in a protocol
} method_info_t;

typedef struct {
    const char *name;
    const char *encoding;
    const type_t *type;
    uint32_t offset, size, alignment;
} ivar_info_t;

typedef struct {
    const char *name;
    const char *attributes;
    const type_t *type;
    const char *getter;
    const char *setter;    // NULL if read-only
    const char *ivar;      // NULL unless synthesized
    const char *ownership; // "copy", "strong", "weak" or "assign"
    bool is_nonatomic, is_dynamic, has_custom_getter, has_custom_setter;
} property_info_t;

typedef LIST(method_info_t) methods_t;
typedef LIST(ivar_info_t) ivars_t;
typedef LIST(property_info_t) properties_t;

// Instances answer the members of one side, and the class object those of the other.
typedef enum { INSTANCE_SIDE, CLASS_SIDE, SIDES } side_t;

static inline char side_sign(side_t side) { return side == CLASS_SIDE ? '+' : '-'; }

// What classes, categories and protocols all have.
typedef struct {
    strings_t protocols;
    properties_t properties[SIDES];
    methods_t methods[SIDES];
} members_t;

typedef struct {
    const char *name;    // NULL for no class, or one that Swift sets up at run time
    const char *library; // where Mach-O says that an external class is
    bool is_external;    // defined in another image
    bool is_metaclass;
} class_ref_t;

typedef struct {
    const char *name;
    const char *swift_name; // "Module.Name" for a mangled name, or NULL
    uint64_t address;
    class_ref_t superclass;
    bool is_root, is_arc, is_swift;
    uint32_t instance_start, instance_size;
    ivars_t ivars;
    members_t members;
    struct {
        uint64_t address;
        class_ref_t superclass, isa;
    } metaclass;
} class_info_t;

typedef struct {
    const char *name;
    class_ref_t cls;
    members_t members;
} category_info_t;

typedef struct {
    const char *name;
    const char *swift_name;
    members_t members; // its methods are the required ones
    methods_t optional_methods[SIDES];
} protocol_info_t;

// How an image is linked, which decides the order of loading.
typedef struct {
    bool is_program;
    const char *library_name; // its soname or install name, or NULL
    strings_t needed;         // in the order of the link line
} linkage_t;

// An ELF file, or one slice of a Mach-O file. Its lists keep the file's order.
typedef struct {
    const char *path;
    const char *format; // "ELF" or "Mach-O"
    const char *arch;
    linkage_t linkage;
    LIST(class_info_t) classes;
    LIST(category_info_t) categories;
    LIST(protocol_info_t) protocols;
} image_t;

typedef LIST(image_t) images_t;
