// The binary format of property lists:
//
//     "bplist00"   objects...   the offset of each object   a trailer of 32 bytes
//
// An object begins with a marker, whose upper half is its type and lower half a size or a count.
// Containers refer to objects by number. All integers have their big end first.

#import "plist.h"
#import <Foundation/NSNull.h>

enum {
    MARK_NULL = 0x00,
    MARK_FALSE = 0x08,
    MARK_TRUE = 0x09,
    MARK_INTEGER = 0x10,
    MARK_REAL = 0x20,
    MARK_DATE = 0x30,
    MARK_DATA = 0x40,
    MARK_ASCII = 0x50,
    MARK_UTF16 = 0x60,
    MARK_UID = 0x80,
    MARK_ARRAY = 0xA0,
    MARK_DICTIONARY = 0xD0,
    COUNT_FOLLOWS = 0x0F,
    HEADER_SIZE = 8,
    TRAILER_SIZE = 32,
};

// MARK: Reading

typedef struct {
    const uint8_t *start, *offsets; // the objects end where the offsets begin
    unsigned offset_size, reference_size;
    size_t count;
    id *objects;       // those that are read and can be shared
    uint16_t *heights; // of those: how deep they nest
    unsigned deepest;
    // Objects may overlap, and a mutable one is read for each use. This bounds the bytes read.
    size_t allowance;
    NSPropertyListReadOptions options;
    const char *problem;
} reader_t;

static id damaged(reader_t *reader, const char *problem)
{
    reader->problem = problem;
    return nil;
}

// Takes `count` items from `*next` on. NULL if they are not all there.
static const uint8_t *take(reader_t *reader, const uint8_t **next, uint64_t count, size_t size)
{
    const uint8_t *bytes = *next;
    size_t total;
    if (__builtin_mul_overflow(count, size, &total) || total > (size_t)(reader->offsets - bytes))
        return (void *)damaged(reader, "an object is cut short");
    if (__builtin_sub_overflow(reader->allowance, total, &reader->allowance))
        return (void *)damaged(reader, "it unfolds to far more than its own size");
    *next += total;
    return bytes;
}

// Takes the items of an object that has a count.
static const uint8_t *take_counted(reader_t *reader, const uint8_t *next, uint64_t *count,
                                   size_t size)
{
    if ((*count = next[-1] & 0x0F) == COUNT_FOLLOWS) {
        const uint8_t *marker = take(reader, &next, 1, 1);
        if (!marker || (*marker & 0xFC) != MARK_INTEGER)
            return (void *)damaged(reader, "a count is no integer");
        const uint8_t *bytes = take(reader, &next, 1, 1 << (*marker & 3));
        if (!bytes)
            return NULL;
        *count = big_endian(bytes, next - bytes);
    }
    return take(reader, &next, *count, size);
}

static id read_scalar(reader_t *reader, uint8_t marker, const uint8_t *next)
{
    unsigned type = marker & 0xF0;
    size_t size = type == MARK_UID ? (marker & 0x0F) + 1U : 1U << (marker & 0x0F);
    const uint8_t *bytes = take(reader, &next, 1, size);
    if (!bytes || size > 16)
        return damaged(reader, "a number is cut short or too long");
    real_t value = {.bits = big_endian(bytes, size)};
    if (type == MARK_INTEGER)
        return size == 16 && !bytes[0] && value.bits > LLONG_MAX
                   ? number_create_unsigned(value.bits)
                   : number_create_integer((long long)value.bits);
    if (type == MARK_UID && value.bits <= UINT32_MAX)
        return uid_create((uint32_t)value.bits);
    if (type == MARK_REAL && size == 4)
        return
            [[NSNumber alloc] initWithFloat:(real_t){.narrow_bits = (uint32_t)value.bits}.narrow];
    if (type == MARK_UID || size != 8)
        return damaged(reader, "a number has a wrong size");
    if (type == MARK_REAL)
        return number_create_double(value.wide);
    return isnan(value.wide) ? damaged(reader, "a date is no number")
                             : [[NSDate alloc] initWithTimeIntervalSinceReferenceDate:value.wide];
}

static id read_leaf(reader_t *reader, unsigned type, const uint8_t *next)
{
    uint64_t count;
    const uint8_t *bytes = take_counted(reader, next, &count, type == MARK_UTF16 ? 2 : 1);
    if (!bytes)
        return nil;
    if (type == MARK_DATA)
        return [[NSData alloc] initWithBytes:bytes length:count];
    if (type == MARK_ASCII)
        return string_create_utf8((const char *)bytes, count)
                   ?: damaged(reader, "a string is not ASCII");
    SCRATCH(memory, count / 4 + 1);
    unichar *units = (unichar *)memory;
    for (size_t i = 0; i < count; i++)
        units[i] = (unichar)big_endian(bytes + 2 * i, 2);
    return string_create_utf16(units, count) ?: damaged(reader, "a string is not UTF-16");
}

static id read_object(reader_t *reader, uint64_t number, unsigned depth, bool is_key);

static id read_container(reader_t *reader, bool has_keys, const uint8_t *next, unsigned depth)
{
    uint64_t count;
    unsigned size = reader->reference_size;
    const uint8_t *references = take_counted(reader, next, &count, size << has_keys);
    if (!references)
        return nil;
    size_t total = count << has_keys;
    SCRATCH(objects, total);
    for (size_t i = 0; i < total; i++) {
        objects[i] = read_object(reader, big_endian(references + i * size, size), depth + 1,
                                 has_keys && i < count);
        if (!objects[i]) {
            objects_release(objects, i);
            return nil;
        }
    }
    if (has_keys)
        return reader->options ? dictionary_create_mutable(objects, objects + count, count)
                               : dictionary_create(objects, objects + count, count);
    return reader->options ? array_create_mutable(objects, count) : array_create(objects, count);
}

static id read_object(reader_t *reader, uint64_t number, unsigned depth, bool is_key)
{
    if (number >= reader->count)
        return damaged(reader, "a reference is out of range");
    uint64_t offset =
        big_endian(reader->offsets + number * reader->offset_size, reader->offset_size);
    if (offset < HEADER_SIZE || offset >= (size_t)(reader->offsets - reader->start))
        return damaged(reader, "an offset is out of range");
    const uint8_t *next = reader->start + offset + 1, marker = next[-1], type = marker & 0xF0;
    bool is_container = type == MARK_ARRAY || type == MARK_DICTIONARY;
    bool is_leaf = type == MARK_DATA || type == MARK_ASCII || type == MARK_UTF16;
    id *known = &reader->objects[number];
    if (is_container) {
        unsigned reach = depth + (*known ? reader->heights[number] : 1),
                 outer = MAX(reader->deepest, reach);
        if (is_key || reach > SERIAL_MAX_DEPTH)
            return damaged(reader, is_key ? "a key is a container"
                                          : "it nests too deeply, or holds itself");
        reader->deepest = reach;
        id container =
            *known ? [*known retain] : read_container(reader, type == MARK_DICTIONARY, next, depth);
        reader->heights[number] = (uint16_t)(reader->deepest - depth);
        reader->deepest = MAX(outer, reader->deepest);
        if (!*known && !reader->options)
            *known = [container retain];
        return container;
    }
    if (marker == MARK_NULL)
        return [NSNull null];
    if (marker == MARK_FALSE || marker == MARK_TRUE)
        return number_boolean(marker == MARK_TRUE);
    if (!is_leaf && type != MARK_INTEGER && type != MARK_REAL && type != MARK_DATE &&
        type != MARK_UID)
        return damaged(reader, "an object has an unknown type");
    if (is_leaf && !is_key && reader->options == NSPropertyListMutableContainersAndLeaves)
        return plist_leaf(read_leaf(reader, type, next), reader->options);
    if (!*known)
        *known = is_leaf ? read_leaf(reader, type, next) : read_scalar(reader, marker, next);
    return object_retain(*known);
}

id plist_read_binary(NSData *data, NSPropertyListReadOptions options, NSError **error)
{
    const uint8_t *start = [data bytes];
    size_t size = [data length];
    reader_t reader = {.start = start,
                       .options = options,
                       .allowance = plist_allowance(size),
                       .problem = "its end is missing"};
    id list = nil;
    if (size > HEADER_SIZE + TRAILER_SIZE) {
        const uint8_t *trailer = start + size - TRAILER_SIZE;
        uint64_t offsets = big_endian(trailer + 24, 8), room = size - TRAILER_SIZE;
        reader.offset_size = trailer[6];
        reader.reference_size = trailer[7];
        reader.count = big_endian(trailer + 8, 8);
        if (reader.offset_size - 1 < 8 && reader.reference_size - 1 < 8 && offsets <= room &&
            reader.count <= (room - offsets) / reader.offset_size) {
            reader.offsets = start + offsets;
            reader.objects =
                resize_array_or_raise(NULL, reader.count, sizeof(id) + sizeof(uint16_t));
            reader.heights =
                (uint16_t *)((id *)memset(reader.objects, 0, reader.count * sizeof(id)) +
                             reader.count);
            list = read_object(&reader, big_endian(trailer + 16, 8), 0, false);
            objects_release(reader.objects, reader.count);
            free(reader.objects);
        }
    }
    return [list autorelease]
               ?: serial_fail(error, NSPropertyListReadCorruptError,
                              @"The binary property list is damaged: %s.", reader.problem);
}

// MARK: Writing

// A reference's size depends on how many objects there are, so they are listed first and written
// afterwards. Each is listed after its parts, and only once.
typedef struct {
    table_t objects;     // by number, each with its kind
    output_t references; // uint32_t: those of each container, in the order of the list
    output_t output;
    NSError **error;
} writer_t;

enum { KIND_UID = KIND_DATE + 1 };

static long refuse(writer_t *writer, NSString *what)
{
    serial_fail(writer->error, NSPropertyListWriteStreamError,
                @"Property list invalid for format: 200 (it has %@)", what);
    return TABLE_ABSENT;
}

static contents_t contents_of(id container, size_t kind)
{
    return kind == KIND_ARRAY ? array_contents(container) : dictionary_contents(container);
}

// Gives the object's number, or TABLE_ABSENT if it cannot be written.
static long list_object(writer_t *writer, id object, unsigned depth, bool is_key)
{
    size_t kind = heap_class(object) == KNOWN_CLASS(GraftUID) ? KIND_UID : serial_kind(object);
    if (is_key && kind != KIND_STRING)
        return refuse(writer, @"a key that is not a string");
    if (kind == KIND_OTHER || kind == KIND_NULL)
        return refuse(writer, [NSString stringWithFormat:@"an object of class %@", [object class]]);
    uint32_t hash = kind == KIND_STRING ? object_hash(object) : table_mix((uintptr_t)object);
    long number = kind == KIND_STRING ? table_find_object(&writer->objects, object, hash)
                                      : table_find(&writer->objects, object, hash, NULL, NULL);
    if (number != TABLE_ABSENT)
        return number;
    if (kind == KIND_ARRAY || kind == KIND_DICTIONARY) {
        if (depth == SERIAL_MAX_DEPTH)
            return refuse(writer, @"too many nested arrays or dictionaries");
        contents_t contents = contents_of(object, kind);
        size_t keys = contents.keys ? contents.count : 0, total = keys + contents.count;
        SCRATCH(memory, total / 2 + 1);
        uint32_t *references = (uint32_t *)memory;
        references[0] = (uint32_t)contents.count;
        for (size_t i = 0; i < total; i++) {
            if ((number =
                     list_object(writer, i < keys ? contents.keys[i] : contents.values[i - keys],
                                 depth + 1, i < keys)) == TABLE_ABSENT)
                return TABLE_ABSENT;
            references[1 + i] = (uint32_t)number;
        }
        output_bytes(&writer->references, references, (1 + total) * sizeof *references);
    }
    table_add(&writer->objects, object, hash, (void *)kind);
    return writer->objects.count - 1;
}

static inline void write_big_endian(output_t *output, uint64_t value, unsigned size)
{
    value = __builtin_bswap64(value << (64 - 8 * size));
    memcpy(output_reserve(output, 8), &value, 8);
    output->next += size;
}

// The logarithm of the number of bytes that the value needs.
static unsigned size_code(uint64_t value)
{
    return (value > UINT8_MAX) + (value > UINT16_MAX) + (value > UINT32_MAX);
}

static void write_scalar(output_t *output, unsigned type, uint64_t bits, unsigned code)
{
    output_byte(output, (char)(type | (type == MARK_UID ? (1U << code) - 1 : code)));
    write_big_endian(output, bits, 1 << code);
}

static void write_count(output_t *output, unsigned type, size_t count)
{
    output_byte(output, (char)(type | MIN(count, (size_t)COUNT_FOLLOWS)));
    if (count >= COUNT_FOLLOWS)
        write_scalar(output, MARK_INTEGER, count, size_code(count));
}

static void write_number(output_t *output, number_t number)
{
    switch (number.kind) {
    case NUMBER_BOOLEAN:
        return output_byte(output, number.integer ? MARK_TRUE : MARK_FALSE);
    case NUMBER_INTEGER:
        return write_scalar(output, MARK_INTEGER, number.natural, size_code(number.natural));
    case NUMBER_UNSIGNED:
        output_byte(output, MARK_INTEGER | 4);
        output_repeat(output, 0, 8);
        return write_big_endian(output, number.natural, 8);
    case NUMBER_FLOAT:
        return write_scalar(output, MARK_REAL, (real_t){.narrow = (float)number.real}.narrow_bits,
                            2);
    case NUMBER_DOUBLE:
        return write_scalar(output, MARK_REAL, number.natural, 3);
    }
}

static void write_string(output_t *output, NSString *string)
{
    NSUInteger length = [string length];
    utf8_t utf8;
    if (string_get_utf8(string, &utf8) && utf8.size == length) {
        write_count(output, MARK_ASCII, length);
        return output_bytes(output, utf8.bytes, length);
    }
    SCRATCH(memory, length / 4 + 1);
    unichar *units = (unichar *)memory;
    [string getCharacters:units range:NSMakeRange(0, length)];
    write_count(output, MARK_UTF16, length);
    for (NSUInteger i = 0; i < length; i++)
        write_big_endian(output, units[i], 2);
}

static void write_object(output_t *output, id object, size_t kind, const uint32_t **references,
                         unsigned reference_size)
{
    if (kind == KIND_STRING) {
        write_string(output, object);
    } else if (kind == KIND_NUMBER) {
        write_number(output, number_get(object));
    } else if (kind == KIND_UID) {
        write_scalar(output, MARK_UID, uid_number(object), size_code(uid_number(object)));
    } else if (kind == KIND_DATE) {
        write_scalar(output, MARK_DATE,
                     (real_t){.wide = [object timeIntervalSinceReferenceDate]}.bits, 3);
    } else if (kind == KIND_DATA) {
        write_count(output, MARK_DATA, [object length]);
        output_bytes(output, [object bytes], [object length]);
    } else {
        size_t count = *(*references)++;
        write_count(output, kind == KIND_ARRAY ? MARK_ARRAY : MARK_DICTIONARY, count);
        for (size_t i = count << (kind == KIND_DICTIONARY); i > 0; i--)
            write_big_endian(output, *(*references)++, reference_size);
    }
}

static void writer_free(writer_t *writer)
{
    table_empty(&writer->objects, 0);
    output_free(&writer->references);
    output_free(&writer->output);
}

NSData *plist_write_binary(id list, NSError **error)
{
    __attribute__((cleanup(writer_free))) writer_t writer = {.objects.columns = 2, .error = error};
    long top = list_object(&writer, list, 0, false);
    if (top == TABLE_ABSENT)
        return nil;
    output_t *output = &writer.output;
    size_t count = writer.objects.count;
    unsigned reference_size = 1 << size_code(count);
    const uint32_t *references = (uint32_t *)writer.references.start ?: &(uint32_t){0};
    // Each object's offset takes the place of its kind.
    size_t *offsets = (size_t *)table_values(&writer.objects);
    output_text(output, "bplist00");
    for (size_t i = 0; i < count; i++) {
        size_t kind = offsets[i];
        offsets[i] = output_size(output);
        write_object(output, writer.objects.keys[i], kind, &references, reference_size);
    }
    size_t objects_end = output_size(output);
    unsigned offset_size = 1 << size_code(objects_end);
    for (size_t i = 0; i < count; i++)
        write_big_endian(output, offsets[i], offset_size);
    uint64_t trailer[] = {offset_size << 8 | reference_size, count, top, objects_end};
    for (size_t i = 0; i < 4; i++)
        write_big_endian(output, trailer[i], 8);
    return output_take_data(output);
}
