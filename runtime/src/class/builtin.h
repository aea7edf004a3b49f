// Classes that the runtime itself defines in C: Protocol and the block classes.
//
// Their structs are filled at start-up and not by the compiler, since an executable without PIE,
// or another blocks runtime, may own the storage that their symbols name.
#ifndef GRAFT_CLASS_BUILTIN_H
#define GRAFT_CLASS_BUILTIN_H

#include "abi/metadata.h"
#include "base/compiler.h"

// Zeroed static storage for the rest of one class.
typedef struct builtin_class_t {
    class_ro_t ro;
    class_ro_t meta_ro;
    Class cls;
    struct builtin_class_t *next;
} builtin_class_t;

// A writable list of `count` methods, each written as BUILTIN_METHOD(...).
#define BUILTIN_METHOD_LIST(name, count, ...) \
    static struct { \
        uint32_t entry_size, method_count; \
        method_t methods[count]; \
    } name = {sizeof(method_t), count, {__VA_ARGS__}}
#define BUILTIN_METHOD(name, types, function) {(SEL)(name), types, (IMP)(void (*)(void))(function)}

// Defines an unrealized class in `cls` and `meta`. Only the loader's start-up may call this.
// `superclass` is an earlier builtin class, or Nil for NSObject; such a class is a root until an
// NSObject loads. `methods` is the address of a BUILTIN_METHOD_LIST, or NULL.
void class_define_builtin(builtin_class_t *storage, Class cls, Class meta, const char *name,
                          Class superclass, uint32_t instance_size, void *methods);

// Gives the builtin classes that are still roots this superclass.
void class_adopt_builtins_locked(Class nsobject);

void class_realize_builtins_locked(void);
bool class_is_builtin(Class cls);

#endif
