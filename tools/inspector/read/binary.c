#include "read/binary.h"

#include <inttypes.h>
#include <string.h>

#include "support/attempt.h"
#include "support/limits.h"

// Imports are numbered from here, far above any address of a program's.
#define FIRST_IMPORT 0xfffe000000000000

void binary_add_segment(binary_t *binary, uint64_t address, uint64_t memory_size, bytes_t contents)
{
    if (binary->segments.count == SEGMENT_LIMIT)
        refuse("damaged: more than %d segments", SEGMENT_LIMIT);
    APPEND(binary->segments, {address, memory_size, contents, NULL});
}

void binary_add_section(binary_t *binary, const char *name, range_t range)
{
#define SECTION(field) \
    if (strcmp(name, "objc_" #field) == 0) \
    binary->field = range
    SECTION(classlist);
    SECTION(catlist);
    SECTION(catlist2);
    SECTION(protolist);
    SECTION(imageinfo);
#undef SECTION
}

uint64_t binary_add_import(binary_t *binary, const char *symbol, const char *library)
{
    APPEND(binary->imports, {symbol, library});
    return FIRST_IMPORT + binary->imports.count - 1;
}

const char *binary_address_key(uint64_t address) { return arena_format("%" PRIx64, address); }

void binary_add_copied_import(binary_t *binary, const char *symbol, uint64_t address)
{
    if (!binary->copied_imports)
        binary->copied_imports = map_create();
    import_t *import = NEW(import_t);
    import->symbol = symbol;
    map_add(binary->copied_imports, binary_address_key(address), import);
}

const import_t *binary_import_at(const binary_t *binary, uint64_t pointer)
{
    if (pointer - FIRST_IMPORT < binary->imports.count)
        return &binary->imports.items[pointer - FIRST_IMPORT];
    return binary->copied_imports ? map_get(binary->copied_imports, binary_address_key(pointer))
                                  : NULL;
}

static segment_t *segment_at(const binary_t *binary, uint64_t address)
{
    FOR_EACH(segment, binary->segments) {
        if (address >= segment->address && address - segment->address < segment->memory_size)
            return segment;
    }
    return NULL;
}

void binary_fix_up(binary_t *binary, uint64_t address, uint64_t value)
{
    segment_t *segment = segment_at(binary, address);
    if (!segment)
        refuse("damaged: a fix-up at %#" PRIx64 " lies outside every segment", address);
    bytes_spend(sizeof value);
    bytes_t *contents = &segment->contents;
    uint64_t offset = address - segment->address;
    if (offset >= contents->size || contents->size - offset < sizeof value)
        return;
    if (!segment->copy) {
        segment->copy = bytes_copy(*contents, 0, arena_allocate(contents->size, 1), contents->size);
        contents->data = segment->copy;
    }
    memcpy(segment->copy + offset, &value, sizeof value);
}

bytes_t binary_bytes_at(const binary_t *binary, uint64_t address, const char *name)
{
    if (!address)
        refuse("damaged: the pointer to %s is null", name);
    const segment_t *segment = segment_at(binary, address);
    if (!segment || address - segment->address >= segment->contents.size)
        refuse("damaged: the pointer to %s, %#" PRIx64 ", leads outside the file", name, address);
    bytes_t bytes = bytes_from(segment->contents, address - segment->address);
    bytes.name = name;
    return bytes;
}

bool binary_is_zero_filled(const binary_t *binary, uint64_t address)
{
    const segment_t *segment = segment_at(binary, address);
    return segment && address - segment->address >= segment->contents.size;
}
