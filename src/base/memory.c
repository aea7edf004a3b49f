#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

#include "base/log.h"

static void *allocated_or_die(void *memory, size_t count, size_t size)
{
    if (unlikely(!memory))
        log_fatal("out of memory: cannot allocate %zu times %zu bytes", count, size);
    return memory;
}

void *memory_allocate(size_t size) { return allocated_or_die(malloc(size ? size : 1), 1, size); }

void *memory_allocate_zeroed(size_t count, size_t size)
{
    // glibc's calloc skips the per-thread cache, but need not touch the pages of a large block.
    enum { SMALL = 1024 };
    if (count > SMALL || size > SMALL || count * size > SMALL)
        return allocated_or_die(calloc(count ? count : 1, size ? size : 1), count, size);
    void *memory = memory_allocate(count * size);
    keep_apart(memory);
    return memset(memory, 0, count * size);
}

void *memory_resize(void *memory, size_t count, size_t size)
{
    size_t total;
    bool overflows = __builtin_mul_overflow(count, size, &total);
    return allocated_or_die(overflows ? NULL : realloc(memory, total ? total : 1), count, size);
}

void *memory_duplicate(const void *bytes, size_t size)
{
    return memcpy(memory_allocate(size), bytes, size);
}

char *memory_copy_string(const char *string) { return memory_copy_text(string, strlen(string)); }

char *memory_copy_text(const char *text, size_t length)
{
    char *copy = memcpy(memory_allocate(length + 1), text, length);
    copy[length] = '\0';
    return copy;
}
