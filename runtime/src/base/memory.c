#include "base/memory.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>

#include "base/log.h"

static void *allocated_or_die(void *memory, size_t size)
{
    if (unlikely(!memory))
        log_fatal("out of memory: cannot allocate %zu bytes", size);
    return memory;
}

void *memory_allocate(size_t size) { return allocated_or_die(malloc(size ? size : 1), size); }

// Too much for malloc, if it overflows.
static size_t product(size_t count, size_t size)
{
    size_t total;
    return __builtin_mul_overflow(count, size, &total) ? SIZE_MAX : total;
}

// Only a hint: one call costs less than a fault for each page.
static void populate(void *memory, size_t size)
{
    enum { POPULATE_WRITE = 23, BOUNDARY = 64 * 1024 }; // a multiple of every page size
    size_t skipped = align_up((uintptr_t)memory, BOUNDARY) - (uintptr_t)memory;
    if (size < skipped + BOUNDARY)
        return;
    int saved_errno = errno; // ARC's calls come between a program's failed call and its look at it
    madvise((char *)memory + skipped, size - skipped, POPULATE_WRITE);
    errno = saved_errno;
}

void *memory_allocate_zeroed(size_t count, size_t size)
{
    // glibc's calloc skips the per-thread cache, and a page that it leaves untouched costs a
    // hash table two faults: one for the probe, and one for the store.
    void *memory = memory_allocate(product(count, size));
    populate(memory, count * size);
    keep_apart(memory);
    return memset(memory, 0, count * size);
}

void *memory_allocate_apart(size_t size)
{
    size = align_up(size, CACHE_LINE);
    void *memory = allocated_or_die(aligned_alloc(CACHE_LINE, size), size);
    populate(memory, size);
    return memset(memory, 0, size);
}

#ifdef __aarch64__
// Such a mapping begins with its size.
enum { MAPPING_HEADER = 16 };

// One pointer in 16 or more may have the tag 0 by chance.
static bool heap_is_tagged(void)
{
    enum { UNKNOWN, UNTAGGED, TAGGED, TRIES = 16 };
    static int verdict;
    if (load_relaxed(&verdict) == UNKNOWN) {
        bool is_tagged = false;
        for (int i = 0; i < TRIES; i++) {
            void *sample = memory_allocate(1);
            keep_apart(sample);
            is_tagged |= memory_is_tagged(sample);
            free(sample);
        }
        store_relaxed(&verdict, is_tagged ? TAGGED : UNTAGGED);
    }
    return load_relaxed(&verdict) == TAGGED;
}

void *memory_allocate_untagged(size_t size)
{
    if (likely(!heap_is_tagged()))
        return memory_allocate_zeroed(1, size);
    size += MAPPING_HEADER;
    size_t *mapping = mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    *(size_t *)allocated_or_die(mapping == MAP_FAILED ? NULL : mapping, size) = size;
    return (char *)mapping + MAPPING_HEADER;
}

void memory_free_untagged(void *memory)
{
    if (likely(!heap_is_tagged())) {
        free(memory);
        return;
    }
    size_t *mapping = (size_t *)((char *)memory - MAPPING_HEADER);
    munmap(mapping, *mapping);
}
#else
void *memory_allocate_untagged(size_t size) { return memory_allocate_zeroed(1, size); }
void memory_free_untagged(void *memory) { free(memory); }
#endif

void *memory_resize(void *memory, size_t count, size_t size)
{
    size_t total = product(count, size);
    return allocated_or_die(realloc(memory, total ? total : 1), total);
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
