#include "exception/cxx_runtime.h"

#include <dlfcn.h>
#include <link.h>
#include <stdlib.h>

#include "base/lock.h"
#include "base/memory.h"
#include "base/pin.h"

#define SYMBOL_NAME(symbol) #symbol,
static const char *const symbol_names[] = {CXX_RUNTIME_SYMBOLS(SYMBOL_NAME)};

typedef union {
    cxx_runtime_t calls;
    const void *addresses[COUNT_OF(symbol_names)];
} symbols_t;

_Static_assert(sizeof(symbols_t) == sizeof(cxx_runtime_t), "one field for each symbol");

cxx_library_t *cxx_libraries;

// NULL if a symbol is missing: AddressSanitizer, for one, defines a few of them in a C program.
static cxx_library_t *add_library(const symbols_t *symbols, cxx_extras_t extras)
{
    for (size_t i = 0; i < COUNT_OF(symbols->addresses); i++)
        if (!symbols->addresses[i])
            return NULL;

    cxx_library_t *added = NULL;
    for (cxx_library_t **link = &cxx_libraries;;) {
        cxx_library_t *library = load_acquire(link);
        if (library && library->calls.begin_catch == symbols->calls.begin_catch) {
            free(added);
            return library;
        }
        if (library) {
            link = &library->next;
        } else if (!added) {
            added = memory_allocate_zeroed(1, sizeof *added);
            added->calls = symbols->calls;
            added->extras = extras;
            exception_vtable_initialize(&added->thrown_vtable, added->calls.type_info_type);
        } else if (__atomic_compare_exchange_n(link, &library, added, false, __ATOMIC_RELEASE,
                                               __ATOMIC_RELAXED)) {
            return added;
        }
    }
}

void exception_note_cxx_runtime(const cxx_runtime_t *runtime, cxx_extras_t extras)
{
    add_library(&(symbols_t){.calls = *runtime}, extras);
}

// Adds the runtime in a library that is already loaded. Its calls must outlive any dlclose.
static cxx_library_t *add_loaded_library(const char *name)
{
    void *handle = pin_library(name);
    if (!handle)
        return NULL;
    symbols_t symbols;
    for (size_t i = 0; i < COUNT_OF(symbol_names); i++)
        symbols.addresses[i] = dlsym(handle, symbol_names[i]);
    return add_library(&symbols, (cxx_extras_t){0});
}

const cxx_library_t *cxx_search_for_library(void)
{
    static const char *const names[] = {"libstdc++.so.6", "libc++abi.so.1"};
    for (size_t i = 0; i < COUNT_OF(names) && !cxx_first_library(); i++)
        add_loaded_library(names[i]);
    return cxx_first_library();
}

typedef struct {
    uintptr_t address;
    uintptr_t start, size;
    const char *image_name;
} segment_t;

static int find_segment(struct dl_phdr_info *image, size_t info_size, void *context)
{
    (void)info_size;
    segment_t *segment = context;
    for (size_t i = 0; i < image->dlpi_phnum; i++) {
        const ElfW(Phdr) *header = &image->dlpi_phdr[i];
        uintptr_t start = image->dlpi_addr + header->p_vaddr;
        if (header->p_type == PT_LOAD && segment->address - start < header->p_memsz) {
            *segment = (segment_t){segment->address, start, header->p_memsz, image->dlpi_name};
            return 1;
        }
    }
    return 0;
}

static bool lies_in(const cxx_library_t *library, const segment_t *segment)
{
    return (uintptr_t)library->calls.begin_catch - segment->start < segment->size;
}

static bool locate(segment_t *segment)
{
    MUTEX_SCOPE(&scan_lock);
    return dl_iterate_phdr(find_segment, segment);
}

bool cxx_library_has(const cxx_library_t *library, const void *function)
{
    segment_t segment = {.address = (uintptr_t)function};
    return locate(&segment) && lies_in(library, &segment);
}

// An exception's cleanup function lies in the same code as the rest of the runtime that threw it.
static cxx_library_t *find_library_around(const void *cleanup)
{
    segment_t segment = {.address = (uintptr_t)cleanup};
    if (!locate(&segment))
        return NULL;
    cxx_library_t *library = cxx_first_library();
    while (library && !lies_in(library, &segment))
        library = load_acquire(&library->next);
    if (library)
        return library;
    library = add_loaded_library(segment.image_name);
    return library && lies_in(library, &segment) ? library : NULL;
}

const cxx_library_t *cxx_owner_of(const struct _Unwind_Exception *exception)
{
    const uint32_t cxx_language = 0x432b2b; // "C++", between the vendor and a last byte
    if ((uint32_t)exception->exception_class >> 8 != cxx_language)
        return NULL;

    const void *cleanup = (const void *)exception->exception_cleanup;
    cxx_library_t *library = cxx_first_library();
    while (library && load_relaxed(&library->known_cleanup) != cleanup)
        library = load_acquire(&library->next);
    if (library)
        return library;
    // The ABI knows an exception by its class alone, so one copy of a runtime can catch another's.
    library = find_library_around(cleanup);
    if (!library)
        library = cxx_first_library();
    if (library)
        store_relaxed(&library->known_cleanup, cleanup);
    return library;
}
