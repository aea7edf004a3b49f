// What the processor and the C library charge for the parts a runtime is made of.
#include <pthread.h>
#include <stdlib.h>

#include "harness.h"

static long add_one(void *receiver, void *selector, long value) { return value + 1; }

static void indirect_call(long count)
{
    long (*function)(void *, void *, long) = add_one;
    long total = 0;
    OPAQUE(function);
    REPEAT_UNROLLED(count, total = function(NULL, NULL, total));
    CHECK(total == count);
}

// The shape of a send with no lookup, all within one image.
static long (*volatile jump_target)(void *, void *, long) = add_one;

static long jump(void *receiver, void *selector, long value)
{
    return jump_target(receiver, selector, value);
}

static void indirect_call_and_jump(long count)
{
    long (*function)(void *, void *, long) = jump;
    long total = 0;
    OPAQUE(function);
    REPEAT_UNROLLED(count, total = function(NULL, NULL, total));
    CHECK(total == count);
}

static struct {
    long value;
} __attribute__((aligned(128))) counters[2];

static void atomic_add_pair(long count)
{
    long *counter = &counters[thread_index].value;
    for (long i = 0; i < count; i++) {
        __atomic_fetch_add(counter, 1, __ATOMIC_RELAXED);
        CHECK(__atomic_fetch_sub(counter, 1, __ATOMIC_RELEASE) == 1);
    }
}

static void add_by_compare_and_swap(long *counter, long amount)
{
    long old = __atomic_load_n(counter, __ATOMIC_RELAXED);
    while (!__atomic_compare_exchange_n(counter, &old, old + amount, 1, __ATOMIC_ACQ_REL,
                                        __ATOMIC_RELAXED))
        continue;
}

static void compare_and_swap_pair(long count)
{
    for (long i = 0; i < count; i++) {
        add_by_compare_and_swap(&counters[0].value, 1);
        add_by_compare_and_swap(&counters[0].value, -1);
    }
    CHECK(counters[0].value == 0);
}

static void malloc_free(long count)
{
    for (long i = 0; i < count; i++) {
        void *memory = malloc(16);
        OPAQUE(memory);
        CHECK(memory);
        free(memory);
    }
}

static void calloc_free(long count)
{
    for (long i = 0; i < count; i++) {
        void *memory = calloc(1, 16);
        OPAQUE(memory);
        CHECK(memory);
        free(memory);
    }
}

static void mutex_pair(long count)
{
    static pthread_mutex_t mutex = PTHREAD_MUTEX_INITIALIZER;
    for (long i = 0; i < count; i++) {
        CHECK(pthread_mutex_lock(&mutex) == 0);
        CHECK(pthread_mutex_unlock(&mutex) == 0);
    }
}

const Case floor_cases[] = {
    {.name = "floor_indirect_call", .run = indirect_call},
    {.name = "floor_indirect_call_and_jump", .run = indirect_call_and_jump},
    {.name = "floor_atomic_add_pair", .run = atomic_add_pair},
    {.name = "floor_atomic_add_pair_2_threads", .run = atomic_add_pair, .two_threads = 1},
    {.name = "floor_compare_and_swap_pair", .run = compare_and_swap_pair},
    {.name = "floor_malloc_free_16", .run = malloc_free},
    {.name = "floor_calloc_free_16", .run = calloc_free},
    {.name = "floor_mutex_pair", .run = mutex_pair},
    {0},
};
