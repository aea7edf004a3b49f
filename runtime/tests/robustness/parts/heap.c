#include "heap.h"

#include <errno.h>
#include <malloc.h>
#include <stdlib.h>

void *__libc_malloc(size_t size);
void *__libc_calloc(size_t count, size_t size);
void *__libc_realloc(void *memory, size_t size);
void *__libc_memalign(size_t alignment, size_t size);
void __libc_free(void *memory);

static _Atomic long in_use, countdown = -1;
static _Atomic bool failed;

long heap_bytes_in_use(void) { return in_use; }

void heap_fail_after(long count) { countdown = count; }

bool heap_has_failed(void) { return failed; }

static bool refuses(void)
{
    if (countdown-- != 0)
        return false;
    errno = ENOMEM;
    failed = true;
    return true;
}

static void *metered(void *memory)
{
    in_use += malloc_usable_size(memory);
    return memory;
}

void *malloc(size_t size) { return refuses() ? NULL : metered(__libc_malloc(size)); }

void *calloc(size_t nmemb, size_t size)
{
    return refuses() ? NULL : metered(__libc_calloc(nmemb, size));
}

void *aligned_alloc(size_t alignment, size_t size)
{
    return refuses() ? NULL : metered(__libc_memalign(alignment, size));
}

int posix_memalign(void **memptr, size_t alignment, size_t size)
{
    return (*memptr = aligned_alloc(alignment, size)) ? 0 : ENOMEM;
}

void *realloc(void *ptr, size_t size)
{
    if (refuses())
        return NULL;
    in_use -= malloc_usable_size(ptr);
    return metered(__libc_realloc(ptr, size));
}

void free(void *ptr)
{
    in_use -= malloc_usable_size(ptr);
    __libc_free(ptr);
}
