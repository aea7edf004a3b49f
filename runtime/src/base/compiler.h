// Short names for the compiler's extensions.
#ifndef GRAFT_BASE_COMPILER_H
#define GRAFT_BASE_COMPILER_H

#include <stdatomic.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// Where Apple's headers promise a pointer, its runtime still takes and returns nil, and so must we.
#pragma clang diagnostic ignored "-Wnonnull"

#define likely(condition) __builtin_expect(!!(condition), 1)
#define unlikely(condition) __builtin_expect(!!(condition), 0)

#define ALWAYS_INLINE static inline __attribute__((always_inline))
#define NOINLINE __attribute__((noinline))
#define COLD __attribute__((cold, noinline))

// For a symbol that no public header declares, yet another of our images needs.
#define EXPORTED __attribute__((visibility("default")))
// For a public function of which the stub has a copy. In a static link, that copy wins.
#define WEAK_ALIAS(target) __attribute__((weak, alias(#target)))
// On a variable's declaration, this saves every use a load from the GOT.
#define INTERNAL __attribute__((visibility("hidden")))

#define THREAD_LOCAL _Thread_local

enum { CACHE_LINE = 64 };

#define COUNT_OF(array) (sizeof(array) / sizeof *(array))

// Atomic access to words whose type is not ours to choose: the isa, ivars, what clang emitted.
#define load_relaxed(pointer) __atomic_load_n(pointer, __ATOMIC_RELAXED)
#define load_acquire(pointer) __atomic_load_n(pointer, __ATOMIC_ACQUIRE)
#define store_relaxed(pointer, value) __atomic_store_n(pointer, value, __ATOMIC_RELAXED)
#define store_release(pointer, value) __atomic_store_n(pointer, value, __ATOMIC_RELEASE)

// Between malloc and memset, this keeps the compiler from fusing them into calloc.
#define keep_apart(memory) __asm__ volatile("" : : "r"(memory) : "memory")

// Sanitizers take the stack of each free from the frame pointers. A function that releases objects
// for its caller keeps that chain whole with this.
#define keep_frame_pointer() __asm__ volatile("" : : "r"(__builtin_frame_address(0)))

// Keeps a pointer in one register, where the compiler would keep its base and its index in two.
#define keep_whole(pointer) __asm__("" : "+r"(pointer))

// `alignment` is a power of two.
static inline size_t align_up(size_t size, size_t alignment)
{
    return (size + alignment - 1) & ~(alignment - 1);
}

#endif
