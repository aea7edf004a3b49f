// Reading 64-bit Mach-O files, thin or fat.
#pragma once

#include "read/binary.h"

typedef struct {
    bytes_t bytes;
    const char *arch; // as the fat header or the slice's own names it
    bool is_64_bit;
} slice_t;

typedef LIST(slice_t) slices_t;

// Tells by the first four bytes, for any width or byte order.
bool macho_recognizes(bytes_t file);

// A thin file is its own one slice.
slices_t macho_find_slices(bytes_t file);

binary_t macho_load(const slice_t *slice);
