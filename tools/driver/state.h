// What one open driver owns: memory and a scratch folder, both given back when it
// closes. So no other part frees anything, and any of them can give up with driver_refuse.
#pragma once

#include <setjmp.h>

#include "driver.h"

typedef struct {
    graft_framework_t **items;
    size_t count, capacity;
} frameworks_t;

struct graft_driver {
    const char *prefix, *error, *scratch;
    size_t scratch_count;
    struct allocation *allocations;
    jmp_buf on_refusal;

    // The installed frameworks come first. The others are read only if someone asks for one.
    frameworks_t frameworks;
    size_t installed_count;
    bool has_read_installed, has_read_known;

    int clang_version; // 0 until it is needed
};

// The driver whose public function is running on this thread.
extern _Thread_local graft_driver_t *driver_current;

// Makes that function fail, with this message.
_Noreturn void driver_refuse(const char *format, ...) __attribute__((format(printf, 1, 2)));

// Zeroed.
void *driver_allocate(size_t size) __attribute__((returns_nonnull));

char *driver_format(const char *format, ...) __attribute__((format(printf, 1, 2), returns_nonnull));

// The absolute form of a path that is relative to the prefix.
const char *driver_path(const char *path);

// A new path in the scratch folder, whose last part ends with `name`.
const char *driver_scratch_path(const char *name);

// Writes the bytes to such a path, and returns it.
const char *driver_write_scratch(const char *name, const void *bytes, size_t size);

// Returns `items`, moved if need be so that there is room for two more.
void *driver_grow(void *items, size_t count, size_t *capacity, size_t item_size)
    __attribute__((returns_nonnull));

// For any struct with items, count and capacity. A zeroed item always follows the last.
#define APPEND(list, ...) \
    ((list).items = \
         driver_grow((list).items, (list).count, &(list).capacity, sizeof *(list).items), \
     (list).items[(list).count++] = (__VA_ARGS__))

#define FOR_EACH(item, list) \
    for (__auto_type item = (list).items; item && item < (list).items + (list).count; item++)
