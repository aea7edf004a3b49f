#include "state.h"

#include <errno.h>
#include <ftw.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

struct allocation {
    struct allocation *next;
    max_align_t bytes[];
};

_Thread_local graft_driver_t *driver_current;

static void *allocate_or_die(size_t size)
{
    void *memory = calloc(1, size);
    if (!memory) {
        perror("graft");
        exit(EXIT_FAILURE);
    }
    return memory;
}

void *driver_allocate(size_t size)
{
    struct allocation *allocation = allocate_or_die(sizeof *allocation + size);
    allocation->next = driver_current->allocations;
    driver_current->allocations = allocation;
    return allocation->bytes;
}

void *driver_grow(void *items, size_t count, size_t *capacity, size_t item_size)
{
    if (items && count + 2 <= *capacity)
        return items;
    *capacity = 2 * count + 8;
    void *larger = driver_allocate(*capacity * item_size);
    return items ? memcpy(larger, items, count * item_size) : larger;
}

__attribute__((format(printf, 1, 0))) static char *format_list(const char *format, va_list values)
{
    va_list copy;
    va_copy(copy, values);
    size_t size = (size_t)vsnprintf(NULL, 0, format, copy) + 1;
    va_end(copy);
    char *text = driver_allocate(size);
    (void)vsnprintf(text, size, format, values);
    return text;
}

char *driver_format(const char *format, ...)
{
    va_list values;
    va_start(values, format);
    char *text = format_list(format, values);
    va_end(values);
    return text;
}

void driver_refuse(const char *format, ...)
{
    va_list values;
    va_start(values, format);
    driver_current->error = format_list(format, values);
    va_end(values);
    longjmp(driver_current->on_refusal, 1);
}

const char *driver_path(const char *path)
{
    const char *prefix = driver_current->prefix;
    return driver_format("%s/%s", strcmp(prefix, "/") == 0 ? "" : prefix, path);
}

const char *driver_scratch_path(const char *name)
{
    graft_driver_t *driver = driver_current;
    if (!driver->scratch) {
        const char *parent = getenv("TMPDIR");
        parent = parent && *parent ? parent : "/tmp";
        driver->scratch = mkdtemp(driver_format("%s/graft-cc.XXXXXX", parent));
        if (!driver->scratch)
            driver_refuse("cannot make a folder in %s: %s", parent, strerror(errno));
    }
    return driver_format("%s/%zu-%.200s", driver->scratch, ++driver->scratch_count, name);
}

const char *driver_write_scratch(const char *name, const void *bytes, size_t size)
{
    const char *path = driver_scratch_path(name);
    FILE *file = fopen(path, "we");
    bool is_written = file && fwrite(bytes, 1, size, file) == size;
    if (!file || fclose(file) != 0 || !is_written)
        driver_refuse("cannot write %s: %s", path, strerror(errno));
    return path;
}

graft_driver_t *graft_driver_open(const char *prefix)
{
    driver_current = allocate_or_die(sizeof *driver_current);
    driver_current->prefix = driver_format("%s", prefix);
    return driver_current;
}

static int remove_entry(const char *path, const struct stat *status, int type, struct FTW *walk)
{
    (void)status, (void)type, (void)walk;
    return remove(path);
}

void graft_driver_close(graft_driver_t *driver)
{
    if (driver->scratch)
        nftw(driver->scratch, remove_entry, 1, FTW_DEPTH | FTW_PHYS);
    for (struct allocation *next, *each = driver->allocations; each; each = next) {
        next = each->next;
        free(each);
    }
    free(driver);
    driver_current = NULL;
}

const char *graft_driver_error(const graft_driver_t *driver) { return driver->error; }

bool graft_driver_has_temporary_files(const graft_driver_t *driver) { return driver->scratch; }
