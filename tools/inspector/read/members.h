// Reading the lists that classes, categories and protocols point to. A null list is an empty one.
#pragma once

#include "read/binary.h"

// The structs of src/abi are loaded as they are, so their pointers hold the file's addresses.
#define ADDRESS(pointer) ((uint64_t)(uintptr_t)(pointer))

typedef struct {
    const binary_t *binary;
    map_t *types, *method_types; // by encoding: each is decoded once
} reader_t;

reader_t members_create_reader(const binary_t *binary);

const char *members_read_string(const reader_t *reader, uint64_t address, const char *name);

methods_t members_read_methods(const reader_t *reader, uint64_t address);

// Decodes the methods' types again from the array of a protocol's extended encodings, which name
// classes and blocks. Gives the address of the next list's part of the array.
uint64_t members_extend_types(const reader_t *reader, methods_t *methods, uint64_t array);

ivars_t members_read_ivars(const reader_t *reader, uint64_t address);

properties_t members_read_properties(const reader_t *reader, uint64_t address);

strings_t members_read_protocol_names(const reader_t *reader, uint64_t address);
