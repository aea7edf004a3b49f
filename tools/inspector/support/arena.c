// Each allocation is a block of its own from calloc, which keeps its edges visible to sanitizers.
// The blocks are chained, newest first.
#include "support/arena.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/param.h>

#include "support/attempt.h"
#include "support/limits.h"

typedef struct block_t {
    struct block_t *older;
    void (*release)(void *); // if set, the block holds a pointer to pass to it
    void *contents[];
} block_t;

static block_t *newest;
static size_t bytes_in_use;

void *arena_allocate(size_t count, size_t size)
{
    size_t total;
    if (__builtin_mul_overflow(count, size, &total) || total > MEMORY_LIMIT ||
        bytes_in_use + total > MEMORY_LIMIT)
        refuse("too large: it needs more than %llu GiB of memory", MEMORY_LIMIT >> 30);
    block_t *block = calloc(1, sizeof *block + total);
    if (!block)
        refuse("out of memory");
    bytes_in_use += sizeof *block + total;
    block->older = newest;
    newest = block;
    return block->contents;
}

char *arena_copy_text(const char *text, size_t length)
{
    return memcpy(arena_allocate(length + 1, 1), text, length);
}

char *arena_format(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    size_t length = (size_t)vsnprintf(NULL, 0, format, arguments);
    va_end(arguments);
    char *text = arena_allocate(MIN(length, MEMORY_LIMIT) + 1, 1); // -1 if past INT_MAX
    va_start(arguments, format);
    (void)vsnprintf(text, length + 1, format, arguments);
    va_end(arguments);
    return text;
}

char *arena_join(const strings_t *strings, const char *separator)
{
    size_t size = 1;
    FOR_EACH(string, *strings)
        size += strlen(*string) + strlen(separator);
    char *joined = arena_allocate(size, 1);
    char *end = joined;
    FOR_EACH(string, *strings)
        end = stpcpy(stpcpy(end, string == strings->items ? "" : separator), *string);
    return joined;
}

void *arena_grow(void *items, size_t count, size_t *capacity, size_t extra, size_t item_size)
{
    if (items && extra <= *capacity - count)
        return items;
    *capacity = count + MAX(count, extra);
    void *grown = arena_allocate(*capacity, item_size);
    return items ? memcpy(grown, items, count * item_size) : grown;
}

void arena_defer(void (*release)(void *), void *resource)
{
    *NEW(void *) = resource;
    newest->release = release;
}

void arena_release(void)
{
    while (newest) {
        block_t *block = newest;
        newest = block->older;
        if (block->release)
            block->release(block->contents[0]);
        free(block);
    }
    bytes_in_use = 0;
}
