// For tests that look at classes without disturbing them, or that make their own metadata.

#ifndef GRAFT_TESTS_CLASSES_H
#define GRAFT_TESTS_CLASSES_H

#import "check.h"
#import <dlfcn.h>
#import <objc/NSObject.h>
#import <objc/objc-internal.h>

// clang-format off
#define EMPTY_CLASS(name, superclass) \
    @interface name : superclass @end \
    @implementation name @end
// clang-format on

// A compiled class by its symbol. Unlike [Name class], this neither realizes nor initializes it.
#define COMPILED(name) \
    ({ \
        extern struct objc_class OBJC_CLASS_$_##name; \
        (Class)(void *) & OBJC_CLASS_$_##name; \
    })

// Sends a message without arguments, which need not be declared.
#define SEND(type, receiver, name) \
    ((type(*)(id, SEL))objc_msgSend)(receiver, sel_registerName(#name))

// Which of several methods with one selector answers: each returns a word of its own.
#define CHECK_ANSWER(receiver, name, expected) \
    CHECK_STRING(SEND(const char *, receiver, name), expected)

// Checks a string that the caller must free.
#define CHECK_COPY(call, expected) \
    do { \
        char *check_copy = (call); \
        check_string(__FILE__, __LINE__, #call, check_copy, expected); \
        free(check_copy); \
    } while (0)

// Checks the names in a list from a copy function, in order. `call` stores its length in `count`.
#define CHECK_LIST(call, name_of, expected) \
    do { \
        unsigned count = 99; \
        __auto_type check_list = (call); \
        CHECK(count ? check_list[count] == NULL : check_list == NULL); \
        for (unsigned check_index = 0; check_index < count; check_index++) \
            note("%s", name_of(check_list[check_index])); \
        free(check_list); \
        CHECK_NOTES(expected); \
    } while (0)

static inline const char *method_name(Method method) { return sel_getName(method_getName(method)); }

static inline Class metaclass_of(Class cls) { return object_getClass(cls); }

// The position of `item` in a list that ends with NULL, or -1.
static inline int position_in(const void *list, const void *item)
{
    const void *const *items = (const void *const *)list;
    for (int i = 0; items && items[i]; i++)
        if (items[i] == item)
            return i;
    return -1;
}

static inline bool is_realized(Class cls)
{
    Class *realized = objc_copyRealizedClassList(NULL);
    bool found = position_in(realized, cls) >= 0;
    free(realized);
    return found;
}

static inline Class make_class(Class superclass, const char *name)
{
    Class cls = objc_allocateClassPair(superclass, name, 0);
    CHECK(cls);
    objc_registerClassPair(cls);
    return cls;
}

static inline void *open_plugin(const char *path)
{
    void *handle = dlopen(path, RTLD_NOW);
    if (!handle)
        check_fail(__FILE__, __LINE__, "%s", dlerror());
    return handle;
}

#endif
