// The record by which an executable or a shared library shows its Objective-C to the runtime.
//
// The stub puts one in every image, with an ELF note that finds it: the note's name is "Graft",
// its type IMAGE_NOTE_TYPE, and its description a signed 32-bit offset from itself to the record.
//
// Records live on in users' binaries. Fields are only ever appended, and `size` tells which are
// there; `version` changes only if an older runtime could not load the image correctly.
#ifndef GRAFT_ABI_IMAGE_RECORD_H
#define GRAFT_ABI_IMAGE_RECORD_H

#include "abi/cxx_runtime.h"

#define IMAGE_NOTE_NAME "Graft"
#define IMAGE_NOTE_TYPE 1
#define IMAGE_RECORD_VERSION 1

// X(section, type of its items), in the record's order. The section's name is objc_ and this one.
#define IMAGE_SECTIONS(X) \
    X(classlist, Class) \
    X(nlclslist, Class) \
    X(catlist, category_t *) \
    X(catlist2, category_t *) \
    X(nlcatlist, category_t *) \
    X(protolist, protocol_t *) \
    X(protorefs, protocol_t *) \
    X(selrefs, SEL) \
    X(classrefs, Class) \
    X(superrefs, Class) \
    X(imageinfo, image_info_t)

#ifndef __ASSEMBLER__

#  include "abi/metadata.h"

// The stub adds one zero item to every section, so each has bounds, and one that is empty shows
// that the linker dropped it. Readers skip zero items, wherever they lie.
typedef struct image_record_t {
    uint32_t version;
    uint32_t size;
    const struct image_record_t *self; // wrong until the image is relocated
#  define SECTION_BOUNDS(name, type) \
      struct { \
          __typeof__(type) *start, *stop; \
      } name;
    IMAGE_SECTIONS(SECTION_BOUNDS)
#  undef SECTION_BOUNDS
    cxx_runtime_t cxx;
    cxx_extras_t cxx_extras; // older records end before this
} image_record_t;

#  define IMAGE_RECORD_HAS(record, field) \
      ((record)->size >= offsetof(image_record_t, field) + sizeof(record)->field)

static inline cxx_extras_t image_record_cxx_extras(const image_record_t *record)
{
    return IMAGE_RECORD_HAS(record, cxx_extras) ? record->cxx_extras : (cxx_extras_t){0};
}

#endif

#endif
