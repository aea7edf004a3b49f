#include "image/image.h"

#include <errno.h>
#include <limits.h>
#include <objc/runtime.h>
#include <sys/auxv.h>
#include <unistd.h>

#include "base/lock.h"
#include "base/memory.h"

vector_t images;
static vector_t load_functions;

// The same images, highest address first, which is the order in which the kernel places them.
static vector_t by_address;

// The position of the first image that begins at or below the address.
static uint32_t position_of(const void *address)
{
    uint32_t low = 0;
    for (uint32_t high = by_address.count; low < high;) {
        uint32_t middle = (low + high) / 2;
        if ((uintptr_t)((image_t *)by_address.items[middle])->header > (uintptr_t)address)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

void image_register_locked(image_t *image)
{
    lock_assert_held(&runtime_lock);
    vector_append(&images, image);
    uint32_t position = position_of(image->header);
    vector_append(&by_address, image);
    void **place = &by_address.items[position];
    memmove((void *)(place + 1), (void *)place, (by_address.count - 1 - position) * sizeof *place);
    *place = image;
}

void image_announce_locked(const image_t *image)
{
    lock_assert_held(&runtime_lock);
    for (uint32_t i = 0; i < load_functions.count; i++)
        ((objc_func_loadImage)load_functions.items[i])(image->header);
}

image_t *image_containing_locked(const void *address)
{
    static image_t *latest;
    lock_assert_held(&runtime_lock);
    if (latest && image_contains(latest, address))
        return latest;
    uint32_t position = position_of(address);
    if (position == by_address.count || !image_contains(by_address.items[position], address))
        return NULL;
    return latest = by_address.items[position];
}

const char *image_name_locked(image_t *image)
{
    lock_assert_held(&runtime_lock);
    if (!*image->path) {
        char path[PATH_MAX];
        ssize_t length = readlink("/proc/self/exe", path, sizeof path);
        image->path = length > 0 ? memory_copy_text(path, (size_t)length)
                                 : (const char *)getauxval(AT_EXECFN);
    }
    return image->path;
}

// dladdr calls the executable by the name that started it: glibc's argv[0], or musl's AT_EXECFN.
static bool names_executable(const char *name)
{
    const char *file = (const char *)getauxval(AT_EXECFN);
    return strcmp(name, program_invocation_name) == 0 || (file && strcmp(name, file) == 0);
}

image_t *image_named_locked(const char *name)
{
    lock_assert_held(&runtime_lock);
    if (!name)
        return NULL;
    for (uint32_t i = 0; i < images.count; i++)
        if (strcmp(image_name_locked(images.items[i]), name) == 0)
            return images.items[i];
    return names_executable(name) ? image_containing_locked((void *)getauxval(AT_ENTRY)) : NULL;
}

bool image_address_is_writable_locked(const void *address)
{
    lock_assert_held(&runtime_lock);
    const image_t *image = image_containing_locked(address);
    for (size_t i = 0; image && i < image->segment_count; i++) {
        const ElfW(Phdr) *segment = &image->segments[i];
        uintptr_t offset = (uintptr_t)address - image->bias - segment->p_vaddr;
        bool is_read_only = segment->p_type == PT_GNU_RELRO ||
                            (segment->p_type == PT_LOAD && !(segment->p_flags & PF_W));
        if (is_read_only && offset < segment->p_memsz)
            return false;
    }
    return true;
}

const char **objc_copyImageNames(unsigned *count)
{
    vector_t names = {0};
    MUTEX_SCOPE(&runtime_lock);
    for (uint32_t i = 0; i < images.count; i++)
        vector_append(&names, image_name_locked(images.items[i]));
    return vector_finish(&names, count);
}

void objc_addLoadImageFunc(objc_func_loadImage function)
{
    MUTEX_SCOPE(&runtime_lock);
    for (uint32_t i = 0; i < images.count; i++)
        function(((image_t *)images.items[i])->header);
    vector_append(&load_functions, (void *)function);
}
