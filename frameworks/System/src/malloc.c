// Sizes of heap blocks. The C library cannot tell a block from another address, so the addresses
// that Mac code is known to ask about are told apart first.
#include <dlfcn.h>
#include <malloc.h>
#include <malloc/malloc.h>
#include <objc/objc-tagged.h>
#include <pthread.h>
#include <stdlib.h>

static bool is_on_stack(const void *address)
{
    static _Thread_local uintptr_t top;
    if (!top)
        top = (uintptr_t)pthread_get_stackaddr_np(pthread_self());
    return address >= __builtin_frame_address(0) && (uintptr_t)address < top;
}

size_t malloc_size(const void *block)
{
    Dl_info image;
    if (!block || _objc_isTaggedPointer(block) || is_on_stack(block) || dladdr(block, &image))
        return 0;
    return malloc_usable_size((void *)block);
}

size_t malloc_good_size(size_t size)
{
    void *block = malloc(size ? size : 1);
    size_t usable = block ? malloc_usable_size(block) : size;
    free(block);
    return usable;
}
