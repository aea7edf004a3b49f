// Values are copied out, never read in place, since a damaged file aligns nothing.
#include "read/bytes.h"

#include <string.h>

#include "support/attempt.h"
#include "support/limits.h"

static uint64_t allowance;

bytes_t bytes_of_file(const void *data, size_t size)
{
    allowance = READ_ALLOWANCE + READ_ALLOWANCE_PER_BYTE * (uint64_t)size;
    return (bytes_t){data, size, "the file"};
}

void bytes_spend(uint64_t size)
{
    if (size > allowance)
        refuse("damaged: its tables describe more than %d times its own size",
               READ_ALLOWANCE_PER_BYTE);
    allowance -= size;
}

static bool holds(bytes_t bytes, uint64_t offset, uint64_t size)
{
    return offset <= bytes.size && size <= bytes.size - offset;
}

static _Noreturn void refuse_short(bytes_t bytes)
{
    refuse("damaged: unexpected end of %s", bytes.name);
}

bytes_t bytes_slice(bytes_t whole, uint64_t offset, uint64_t size, const char *name)
{
    if (!holds(whole, offset, size))
        refuse("damaged or truncated: %s ends before the end of %s", whole.name, name);
    return (bytes_t){whole.data + offset, size, name};
}

bytes_t bytes_from(bytes_t whole, uint64_t offset)
{
    if (offset > whole.size)
        refuse_short(whole);
    return (bytes_t){whole.data + offset, whole.size - offset, whole.name};
}

bool bytes_begin_with(bytes_t bytes, const char *magic)
{
    return bytes.size >= strlen(magic) && memcmp(bytes.data, magic, strlen(magic)) == 0;
}

void *bytes_copy(bytes_t bytes, uint64_t offset, void *destination, size_t size)
{
    if (!holds(bytes, offset, size))
        refuse_short(bytes);
    bytes_spend(size);
    return memcpy(destination, bytes.data + offset, size);
}

const char *bytes_string(bytes_t bytes, uint64_t offset)
{
    const uint8_t *end =
        offset < bytes.size ? memchr(bytes.data + offset, '\0', bytes.size - offset) : NULL;
    if (!end)
        refuse("damaged: a string runs past the end of %s", bytes.name);
    bytes_spend((uint64_t)(end - bytes.data) - offset + 1);
    return (const char *)bytes.data + offset;
}

uint8_t bytes_take_byte(bytes_t *stream)
{
    uint8_t byte = READ(uint8_t, *stream, 0);
    *stream = bytes_from(*stream, 1);
    return byte;
}

// LEB128: seven bits a byte, lowest first, while the top bit is set.
static uint64_t take_leb(bytes_t *stream, bool is_signed)
{
    uint64_t value = 0;
    for (unsigned shift = 0; shift < 64; shift += 7) {
        uint8_t byte = bytes_take_byte(stream);
        value |= (uint64_t)(byte & 0x7f) << shift;
        if (byte & 0x80)
            continue;
        bool is_negative = is_signed && (byte & 0x40) && shift + 7 < 64;
        return is_negative ? value | UINT64_MAX << (shift + 7) : value;
    }
    refuse("damaged: a number in %s is wider than 64 bits", stream->name);
}

uint64_t bytes_take_uleb(bytes_t *stream) { return take_leb(stream, false); }

int64_t bytes_take_sleb(bytes_t *stream) { return (int64_t)take_leb(stream, true); }

const char *bytes_take_string(bytes_t *stream)
{
    const char *string = bytes_string(*stream, 0);
    *stream = bytes_from(*stream, strlen(string) + 1);
    return string;
}
