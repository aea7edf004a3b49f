// The inspector's memory. Everything lives until the command ends and is released together, so a
// reader may give up at any depth without leaking.
#pragma once

#include <stddef.h>

// Zeroed. Refuses the input when memory runs out, or would pass the limit.
__attribute__((returns_nonnull)) void *arena_allocate(size_t count, size_t size);

#define NEW(type) ((type *)arena_allocate(1, sizeof(type)))

// The first `length` bytes of `text`, terminated.
char *arena_copy_text(const char *text, size_t length);

__attribute__((format(printf, 1, 2))) char *arena_format(const char *format, ...);

// Has `release(resource)` called when the arena is released, for what a library allocated.
void arena_defer(void (*release)(void *), void *resource);

void arena_release(void);

// An array that grows. All zeros is an empty one.
#define LIST(type) \
    struct { \
        type *items; \
        size_t count, capacity; \
    }

// Makes room for `extra` more items.
#define RESERVE(list, extra) \
    ((list).items = \
         arena_grow((list).items, (list).count, &(list).capacity, extra, sizeof *(list).items))

#define APPEND(list, ...) \
    do { \
        __typeof__(*(list).items) appended = __VA_ARGS__; \
        RESERVE(list, 1); \
        (list).items[(list).count++] = appended; \
    } while (0)

// Runs the statement with `item` pointing at each item in turn.
#define FOR_EACH(item, list) \
    for (__typeof__(*(list).items) *item = (list).items; \
         (list).count && item != (list).items + (list).count; item++)

typedef LIST(const char *) strings_t;

char *arena_join(const strings_t *strings, const char *separator);

__attribute__((returns_nonnull)) void *arena_grow(void *items, size_t count, size_t *capacity,
                                                  size_t extra, size_t item_size);
