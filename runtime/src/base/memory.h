// The runtime's own memory. It all comes from malloc, and goes back with free, so that
// sanitizers and replacement allocators see it. These calls abort with a message when memory
// runs out; a call that reports failure to its caller uses malloc itself.
#ifndef GRAFT_BASE_MEMORY_H
#define GRAFT_BASE_MEMORY_H

#include "base/compiler.h"

__attribute__((malloc, returns_nonnull)) void *memory_allocate(size_t size);

// Zeroed. Aborts if the product overflows.
__attribute__((malloc, returns_nonnull)) void *memory_allocate_zeroed(size_t count, size_t size);

// Zeroed, and in cache lines of its own.
__attribute__((malloc, returns_nonnull)) void *memory_allocate_apart(size_t size);

__attribute__((returns_nonnull)) void *memory_resize(void *memory, size_t count, size_t size);

__attribute__((malloc, returns_nonnull)) void *memory_duplicate(const void *bytes, size_t size);

__attribute__((malloc, returns_nonnull)) char *memory_copy_string(const char *string);

// The first `length` bytes of `text`, terminated.
__attribute__((malloc, returns_nonnull)) char *memory_copy_text(const char *text, size_t length);

// Zeroed, and at an address whose top 16 bits are 0, for what shares a word with other bits: a
// class or a selector. With aarch64's memory tagging malloc has none such, and each is a mapping of
// its own.
__attribute__((malloc, returns_nonnull)) void *memory_allocate_untagged(size_t size);
void memory_free_untagged(void *memory);

static inline bool memory_is_tagged(const void *address) { return (uintptr_t)address >> 48; }

// Side tables keep addresses in this form, so that a leak checker does not take them for
// references. Only NULL gives 0.
static inline uintptr_t memory_disguise(const void *pointer) { return -(uintptr_t)pointer; }
static inline void *memory_reveal(uintptr_t disguised) { return (void *)-disguised; }

#endif
