// The part of a C++ runtime that Objective-C exceptions need in order to be C++ exceptions.
//
// Graft links no C++ library, and dlsym would miss one that came with an RTLD_LOCAL plug-in or
// was linked statically. So each image's stub refers to these symbols weakly, and hands over
// what it got. The list is baked into users' binaries: its order never changes.

#ifndef GRAFT_ABI_CXX_RUNTIME_H
#define GRAFT_ABI_CXX_RUNTIME_H

// The last three are std::terminate, std::set_terminate and typeid(std::type_info).
#define CXX_RUNTIME_SYMBOLS(X) \
    X(__cxa_allocate_exception) \
    X(__cxa_throw) \
    X(__cxa_rethrow) \
    X(__cxa_begin_catch) \
    X(__cxa_end_catch) \
    X(__cxa_current_exception_type) \
    X(__gxx_personality_v0) \
    X(_ZSt9terminatev) \
    X(_ZSt13set_terminatePFvvE) \
    X(_ZTISt9type_info)

// Later records have these too, and a runtime may lack them. The first two are the constructor and
// the destructor of libstdc++'s std::ios_base::Init.
#define CXX_EXTRA_SYMBOLS(X) \
    X(_ZNSt8ios_base4InitC1Ev) \
    X(_ZNSt8ios_base4InitD1Ev) \
    X(__cxa_init_primary_exception) \
    X(__cxa_get_globals)

#ifndef __ASSEMBLER__

#  include <stddef.h>
#  include <unwind.h>

typedef void (*cxx_terminate_handler_t)(void);

// One pointer for each symbol above, in that order. NULL where the image found no such symbol.
typedef struct cxx_runtime {
    void *(*allocate_exception)(size_t size);
    void (*throw_exception)(void *thrown, const void *type, void (*destroy)(void *thrown));
    void (*rethrow)(void);
    void *(*begin_catch)(struct _Unwind_Exception *exception);
    void (*end_catch)(void);
    const void *(*current_exception_type)(void);
    _Unwind_Personality_Fn personality;
    void (*terminate)(void);
    cxx_terminate_handler_t (*set_terminate)(cxx_terminate_handler_t handler);
    const void *type_info_type;
} cxx_runtime_t;

// A thread's state, as the Itanium ABI lays it out.
typedef struct {
    void *caught;
    unsigned uncaught_count;
} cxx_globals_t;

typedef struct {
    void (*construct_ios_init)(void *object);
    void (*destruct_ios_init)(void *object);
    void *(*init_exception)(void *thrown, const void *type, void (*destroy)(void *thrown));
    cxx_globals_t *(*get_globals)(void);
} cxx_extras_t;

#endif
#endif
