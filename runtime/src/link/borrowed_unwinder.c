// Lets the unwinder of a GCC that was built for glibc work on musl, as Debian's musl-tools needs.
// Only its static form can be used there, so each image has its own copy of it, and of this file.

#include <link.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <unwind.h>

// The start of glibc's struct dl_find_object, on both our processors.
typedef struct {
    unsigned long long flags;
    void *map_start, *map_end, *link_map;
    void *eh_frame;
} found_object_t;

typedef struct {
    uintptr_t address;
    found_object_t *result;
} search_t;

static int search_image(struct dl_phdr_info *image, size_t size, void *context)
{
    (void)size;
    search_t *search = context;
    found_object_t object = {0};
    bool contains_address = false;
    for (int i = 0; i < image->dlpi_phnum; i++) {
        const ElfW(Phdr) *segment = &image->dlpi_phdr[i];
        uintptr_t start = image->dlpi_addr + segment->p_vaddr;
        if (segment->p_type == PT_GNU_EH_FRAME)
            object.eh_frame = (void *)start;
        if (segment->p_type == PT_LOAD && search->address - start < segment->p_memsz) {
            contains_address = true;
            object.map_start = (void *)start;
            object.map_end = (void *)(start + segment->p_memsz);
        }
    }
    if (contains_address)
        *search->result = object;
    return contains_address;
}

// Weak, because a link that names -lobjc twice gets this file twice.
__attribute__((weak)) int find_object(void *, found_object_t *) __asm__("_dl_find_object");

int find_object(void *address, found_object_t *result)
{
    search_t search = {(uintptr_t)address, result};
    return dl_iterate_phdr(search_image, &search) ? 0 : -1;
}

static _Unwind_Reason_Code stop_at_once(struct _Unwind_Context *frame, void *context)
{
    (void)frame, (void)context;
    return _URC_NORMAL_STOP;
}

// A copy fills in its table of register sizes when it first begins to unwind. Until then it aborts
// if a personality routine sets a register, as one does for an exception that another image threw.
// This comes before the stub's constructor, since +load may throw and catch.
__attribute__((constructor(0))) static void prepare_unwinder(void)
{
    _Unwind_Backtrace(stop_at_once, NULL);
}
