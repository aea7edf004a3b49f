#include "exception/table.h"

#include <string.h>

// DWARF's pointer encodings: a format in the low bits, and above them what it is relative to.
enum {
    FORMAT_POINTER = 0x00,
    FORMAT_ULEB128 = 0x01,
    FORMAT_UDATA2 = 0x02,
    FORMAT_UDATA4 = 0x03,
    FORMAT_UDATA8 = 0x04,
    FORMAT_SLEB128 = 0x09,
    FORMAT_SDATA2 = 0x0a,
    FORMAT_SDATA4 = 0x0b,
    FORMAT_SDATA8 = 0x0c,
    FORMAT_SIGNED = 0x08,
    FORMAT_MASK = 0x0f,
    ENCODING_PC_RELATIVE = 0x10,
    ENCODING_INDIRECT = 0x80,
    ENCODING_OMITTED = 0xff,
};

// After a failure every read gives 0, so that callers need to check only once.
typedef struct {
    uintptr_t position;
    uintptr_t limit;
    bool failed;
} reader_t;

ALWAYS_INLINE uint64_t fail(reader_t *reader)
{
    reader->failed = true;
    reader->limit = 0;
    return 0;
}

ALWAYS_INLINE bool has_room(const reader_t *reader, uint64_t size)
{
    return reader->position <= reader->limit && size <= reader->limit - reader->position;
}

ALWAYS_INLINE uint8_t read_byte(reader_t *reader)
{
    return reader->position < reader->limit ? *(const uint8_t *)reader->position++ : fail(reader);
}

static uint64_t extend_sign(uint64_t value, unsigned bits)
{
    return bits < 64 && value >> (bits - 1) ? value | UINT64_MAX << bits : value;
}

ALWAYS_INLINE uint64_t read_leb128(reader_t *reader, bool is_signed)
{
    uint64_t value = 0;
    for (unsigned shift = 0; shift < 64; shift += 7) {
        uint8_t byte = read_byte(reader);
        value |= (uint64_t)(byte & 0x7f) << shift;
        if (!(byte & 0x80))
            return is_signed ? extend_sign(value, shift + 7) : value;
    }
    return fail(reader);
}

// 0 for a format that has no fixed size, or is unknown.
static size_t size_of_format(unsigned format)
{
    static const uint8_t sizes[FORMAT_MASK + 1] = {
        [FORMAT_POINTER] = 8, [FORMAT_UDATA2] = 2, [FORMAT_SDATA2] = 2, [FORMAT_UDATA4] = 4,
        [FORMAT_SDATA4] = 4,  [FORMAT_UDATA8] = 8, [FORMAT_SDATA8] = 8,
    };
    return format <= FORMAT_MASK ? sizes[format] : 0;
}

static uint64_t load_little_endian(const void *bytes, size_t size)
{
    uint64_t value = 0;
    if (likely(size == 4)) // as a constant, this is one load
        memcpy(&value, bytes, 4);
    else
        memcpy(&value, bytes, size);
    return value;
}

ALWAYS_INLINE uint64_t read_number(reader_t *reader, unsigned format)
{
    if (format == FORMAT_ULEB128 || format == FORMAT_SLEB128)
        return read_leb128(reader, format == FORMAT_SLEB128);
    size_t size = size_of_format(format);
    if (!size || !has_room(reader, size))
        return fail(reader);
    uint64_t value = load_little_endian((const void *)reader->position, size);
    reader->position += size;
    return format & FORMAT_SIGNED ? extend_sign(value, size * 8) : value;
}

// Compilers for our processors use no other base than the pointer's own address.
ALWAYS_INLINE uintptr_t read_pointer(reader_t *reader, unsigned encoding)
{
    uintptr_t base = encoding & ENCODING_PC_RELATIVE ? reader->position : 0;
    uint64_t value = read_number(reader, encoding & ~ENCODING_PC_RELATIVE);
    return value ? base + value : 0;
}

// Reads a length, and gives the address that lies that far past it.
ALWAYS_INLINE uintptr_t read_extent(reader_t *reader)
{
    uint64_t length = read_leb128(reader, false);
    return has_room(reader, length) ? reader->position + length : fail(reader);
}

table_result_t exception_table_find_site(exception_table_t *table, uintptr_t address)
{
    reader_t reader = {table->start, table->limit, false};
    uint8_t pads_encoding = read_byte(&reader);
    uintptr_t pads =
        pads_encoding == ENCODING_OMITTED ? table->function : read_pointer(&reader, pads_encoding);
    table->type_encoding = read_byte(&reader);
    table->types_end = table->type_encoding == ENCODING_OMITTED ? 0 : read_extent(&reader);
    uint8_t site_format = read_byte(&reader);
    uintptr_t clauses = read_extent(&reader);

    uint64_t offset = address - table->function;
    for (reader.limit = clauses; reader.position < reader.limit;) {
        uint64_t start = read_number(&reader, site_format);
        uint64_t length = read_number(&reader, site_format);
        uint64_t pad = read_number(&reader, site_format);
        uint64_t first_clause = read_leb128(&reader, false); // counted from 1
        if (reader.failed || offset < start)                 // the sites are sorted
            break;
        if (offset - start < length) {
            if (first_clause > table->limit - clauses)
                return TABLE_DAMAGED;
            table->landing_pad = pad ? pads + pad : 0;
            table->next_clause = pad && first_clause ? clauses + first_clause - 1 : 0;
            return TABLE_FOUND;
        }
    }
    return reader.failed ? TABLE_DAMAGED : TABLE_ABSENT;
}

static table_result_t read_type(const exception_table_t *table, exception_clause_t *clause)
{
    size_t size = size_of_format(table->type_encoding & FORMAT_MASK);
    uint64_t distance;
    if (!size || __builtin_mul_overflow(clause->selector, size, &distance) ||
        distance > table->types_end - table->start)
        return TABLE_DAMAGED;
    reader_t reader = {table->types_end - distance, table->types_end, false};
    clause->type = read_pointer(&reader, table->type_encoding & ~ENCODING_INDIRECT);
    clause->type_indirect = clause->type && table->type_encoding & ENCODING_INDIRECT;
    return reader.failed ? TABLE_DAMAGED : TABLE_FOUND;
}

table_result_t exception_table_next_clause(exception_table_t *table, exception_clause_t *clause)
{
    if (!table->next_clause)
        return TABLE_ABSENT;
    reader_t reader = {table->next_clause, table->limit, false};
    *clause = (exception_clause_t){.selector = (int64_t)read_leb128(&reader, true)};
    uintptr_t link = reader.position;
    uint64_t step = read_leb128(&reader, true);

    // Compilers link a clause only to an earlier one. Holding them to it makes every chain end.
    uintptr_t next = link + step;
    if (reader.failed || (step && (next < table->start || next >= table->next_clause)))
        return TABLE_DAMAGED;
    table->next_clause = step ? next : 0;
    return clause->selector > 0 ? read_type(table, clause) : TABLE_FOUND;
}
