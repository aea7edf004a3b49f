// An image as a loader would leave it, but never run: segments at their linked addresses, with
// every pointer fixed up in a private copy. The ELF and Mach-O readers each make one, and the
// metadata is then read from it through the structs of src/abi, whichever the format was.
//
// A pointer to another image's symbol has no address. It holds the number of an import instead.
#pragma once

#include "model.h"
#include "read/bytes.h"
#include "support/map.h"

typedef struct {
    uint64_t address;
    uint64_t memory_size; // past `contents`, the segment is zeros
    bytes_t contents;
    uint8_t *copy; // made by the first fix-up, and then what `contents` shows
} segment_t;

typedef struct {
    const char *symbol;  // without Mach-O's leading underscore
    const char *library; // NULL where the file does not say
} import_t;

typedef struct {
    uint64_t address, size;
} range_t;

typedef struct {
    const char *format, *arch;
    linkage_t linkage;
    LIST(segment_t) segments;
    LIST(import_t) imports;
    map_t *copied_imports; // by address, or NULL
    range_t classlist, catlist, catlist2, protolist, imageinfo;
} binary_t;

void binary_add_segment(binary_t *binary, uint64_t address, uint64_t memory_size, bytes_t contents);

// Notes where a section is, if it is one of those above. `name` is as in ELF: "objc_classlist".
void binary_add_section(binary_t *binary, const char *name, range_t range);

// The value for a pointer to `symbol`.
uint64_t binary_add_import(binary_t *binary, const char *symbol, const char *library);

// Says that the loader copies `symbol` to `address`, as it does for a program without PIE.
void binary_add_copied_import(binary_t *binary, const char *symbol, uint64_t address);

// Stores a pointer. One that falls among a segment's zeros is dropped: no metadata lies there.
void binary_fix_up(binary_t *binary, uint64_t address, uint64_t value);

// NULL if `pointer` is an ordinary address.
const import_t *binary_import_at(const binary_t *binary, uint64_t pointer);

// From `address` to the end of its segment's contents.
bytes_t binary_bytes_at(const binary_t *binary, uint64_t address, const char *name);

#define LOAD(type, binary, address, name) READ(type, binary_bytes_at(binary, address, name), 0)

bool binary_is_zero_filled(const binary_t *binary, uint64_t address);

// A key under which a map_t can hold an address.
const char *binary_address_key(uint64_t address);
