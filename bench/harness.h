// How a case is declared, and the tools that keep its work from being optimised away.
#ifndef BENCH_HARNESS_H
#define BENCH_HARNESS_H

#include "root.h"

// With Apple's ABI clang always calls objc_msgSend through the GOT. With the
// others it honours -fno-plt only for functions the source itself has named.
#if defined(BENCH_GNUSTEP)
#  include <objc/message.h>
__attribute__((used)) static void *const bypass_plt[] = {objc_msgSend, objc_msg_lookup_super};
#elif defined(BENCH_OBJFW)
__attribute__((used)) static void *const bypass_plt[] = {objc_msg_lookup, objc_msg_lookup_super};
#elif defined(BENCH_GCC)
#  include <objc/message.h>
__attribute__((used)) static void *const bypass_plt[] = {objc_msg_lookup, objc_msg_lookup_super};
#endif

typedef struct {
    const char *name;
    // Prepares state, untimed. Every case runs in a process of its own, so
    // nothing has to be torn down. Optional.
    void (*setup)(void);
    // Performs `count` operations.
    void (*run)(long count);
    // Checks, untimed, whatever `run` could not check as it went. Optional.
    void (*verify)(void);
    // For operations that use something up: `run` is called once per process,
    // with this count. Otherwise it is called often, with powers of two that
    // are at least `min_count`.
    long only_count;
    long min_count;
    // Two threads call `run` at once. The result is the time one of them takes
    // per operation, so perfect scaling equals the single-threaded result.
    int two_threads;
    // The process never starts a second thread, as most tools do not.
    int never_threaded;
} Case;

// Each table ends with an entry that has no name.
extern const Case floor_cases[], dispatch_cases[], memory_cases[], arc_cases[], reflection_cases[];
extern const Case scale_cases[];

// Which of the two threads this is: 0 or 1.
extern __thread int thread_index;

__attribute__((noreturn)) void check_failed(const char *file, int line, const char *condition);

#define CHECK(condition) \
    (__builtin_expect(!!(condition), 1) ? (void)0 : check_failed(__FILE__, __LINE__, #condition))

// Makes the compiler forget what it knows of a variable, at no cost in instructions.
#define OPAQUE(variable) __asm__ volatile("" : "+r"(variable))

// Unrolled, so that the loop's own cost does not hide a difference of one cycle.
#define REPEAT_UNROLLED(count, statement) \
    for (long done = 0; done < (count); done += 8) { \
        statement; \
        statement; \
        statement; \
        statement; \
        statement; \
        statement; \
        statement; \
        statement; \
    }

enum { OPERATIONS_PER_POOL = 1000 };

// Runs the statements with `i` from 0 to count - 1, draining a pool now and then.
#define REPEAT_IN_POOLS(count, ...) \
    for (long i = 0; i < (count);) { \
        long end = i + OPERATIONS_PER_POOL < (count) ? i + OPERATIONS_PER_POOL : (count); \
        void *pool = objc_autoreleasePoolPush(); \
        for (; i < end; i++) { \
            __VA_ARGS__; \
        } \
        objc_autoreleasePoolPop(pool); \
    }

#endif
