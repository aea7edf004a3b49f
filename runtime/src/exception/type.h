// The types that handlers name, and which objects they catch.
//
// Clang writes a record for each class in a @catch, shaped like a C++ type_info, so that one table
// can mix both languages' types. Our personality routine matches records itself. A C++ runtime
// does so by calling through the record's vtable, where libstdc++ and libc++abi both have their
// matching function in the same slot.
#ifndef GRAFT_EXCEPTION_TYPE_H
#define GRAFT_EXCEPTION_TYPE_H

#include <objc/objc.h>

#include "base/compiler.h"

typedef struct exception_type exception_type_t;

// The virtual functions of a type_info, under libstdc++'s names.
typedef struct {
    bool (*destructors[2])(void);
    bool (*is_pointer)(void);
    bool (*is_function)(void);
    bool (*do_catch)(const exception_type_t *type, const exception_type_t *thrown, void **caught);
    bool (*do_upcast)(void);
} exception_virtuals_t;

typedef struct {
    ptrdiff_t offset_to_top;
    const void *type_info;
    exception_virtuals_t virtuals;
} exception_vtable_t;

struct exception_type {
    const exception_virtuals_t *virtuals;
    const char *name;
    Class cls; // a C++ type ends before this
};

// The type of an object that is thrown as a C++ exception. Each exception has its own, so that
// whoever is shown the type can find the object.
typedef struct {
    exception_type_t type;
    id object;
} thrown_type_t;

// Fills the vtable for thrown types. C++ runtimes apply typeid and dynamic_cast to these, and so
// need one of their own type_infos there.
void exception_vtable_initialize(exception_vtable_t *vtable, const void *type_info);

// False for a C++ type.
bool exception_type_is_ours(const exception_type_t *type);

// Whether a handler for `type`, which may be C++'s, catches `object`. Can run the user's matcher.
bool exception_type_catches(const exception_type_t *type, id object);

#endif
