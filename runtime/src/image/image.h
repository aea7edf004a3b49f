// The executables and shared libraries whose Objective-C has been read. They never unload.
// All of this is guarded by runtime_lock.
#ifndef GRAFT_IMAGE_IMAGE_H
#define GRAFT_IMAGE_IMAGE_H

#include <link.h>

#include "abi/image_record.h"
#include "base/vector.h"

typedef struct {
    const image_record_t *record;
    const char *path;   // empty for the executable, until image_name asks
    const void *header; // the ELF header, and the lowest address
    uintptr_t end;
    uintptr_t bias; // what the loader added to the addresses in the file
    const ElfW(Phdr) * segments;
    size_t segment_count;
    bool is_permanent;         // dlclose cannot unload it
    bool has_class_properties; // its categories have that field
    bool has_started;          // its constructor has run
} image_t;

// Of image_t, dependencies first.
extern INTERNAL vector_t images;

// Runs the statement that follows with `item` pointing at each item of a section that is not zero.
#define FOR_EACH_ITEM(item, image, section) \
    for (__auto_type item = (image)->record->section.start; item < (image)->record->section.stop; \
         item++) \
        if (*item)

// Adds the image to the list. Nothing else learns of it until image_announce_locked.
void image_register_locked(image_t *image);

// Calls the functions from objc_addLoadImageFunc.
void image_announce_locked(const image_t *image);

// NULL for an address outside every image.
image_t *image_containing_locked(const void *address);

const char *image_name_locked(image_t *image);

// Takes the name from image_name_locked or from dladdr. NULL if no image has it.
image_t *image_named_locked(const char *name);

// True also for an address outside every image.
bool image_address_is_writable_locked(const void *address);

static inline bool image_contains(const image_t *image, const void *address)
{
    return (uintptr_t)address >= (uintptr_t)image->header && (uintptr_t)address < image->end;
}

#endif
