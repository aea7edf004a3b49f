// Reading GNUstep's own binary property lists.

#import "serialized.h"

typedef struct {
    scanner_t scanner;
    NSMutableArray *strings; // nil unless they are numbered
    size_t allowance;        // for the characters of mutable copies of those
    bool keeps_mutability, is_uniquing;
} reader_t;

static const char *take(scanner_t *scanner, size_t size)
{
    if (size > (size_t)(scanner->end - scanner->next))
        return NULL;
    return (scanner->next += size) - size;
}

static id read_value(reader_t *reader, unsigned depth);

static id read_container(reader_t *reader, int type, size_t count, unsigned depth)
{
    bool has_keys = type >= DICTIONARY;
    SCOPED id container = has_keys ? (id)[NSMutableDictionary new] : [NSMutableArray new];
    while (count--) {
        SCOPED id key =
            has_keys ? read_value(reader, SERIAL_MAX_DEPTH) : nil; // so that it is no container
        SCOPED id value = key || !has_keys ? read_value(reader, depth + 1) : nil;
        if (!value)
            return nil;
        if (has_keys)
            [container setObject:value forKey:key];
        else
            [container addObject:value];
    }
    bool is_mutable =
        reader->keeps_mutability && (type == MUTABLE_ARRAY || type == MUTABLE_DICTIONARY);
    return is_mutable ? [container retain] : scanner_container(&reader->scanner, container);
}

static NSString *read_string(scanner_t *scanner, bool is_wide, size_t count)
{
    const char *bytes = take(scanner, count << is_wide);
    if (!bytes || !is_wide)
        return bytes && count ? string_create_utf8(bytes, count - 1) : nil;
    SCRATCH(units, count / 4 + 1);
    return string_create_utf16(memcpy(units, bytes, 2 * count), count);
}

static id read_value(reader_t *reader, unsigned depth)
{
    scanner_t *scanner = &reader->scanner;
    NSMutableArray *strings = reader->strings;
    int type = scanner_peek(scanner);
    size_t size = type >= DATE ? 8 : 4;
    const char *bytes = take(scanner, 1 + size);
    if (!bytes || type > REAL)
        return nil;
    real_t head = {.bits = big_endian((const uint8_t *)bytes + 1, size)};
    switch (type) {
    case EARLIER_STRING:
        if (head.bits >= [strings count] ||
            (scanner->options == NSPropertyListMutableContainersAndLeaves &&
             __builtin_sub_overflow(reader->allowance, [(NSString *)strings[head.bits] length],
                                    &reader -> allowance)))
            return nil;
        return plist_leaf([strings[head.bits] retain], scanner -> options);
    case ASCII:
    case UTF16: {
        NSString *string = read_string(scanner, type == UTF16, head.bits);
        if (string && reader->is_uniquing)
            string = GSUnique(string);
        if (string)
            [strings addObject:string];
        return plist_leaf(string, scanner->options);
    }
    case DATA:
        bytes = take(scanner, head.bits);
        return bytes ? plist_leaf([[NSData alloc] initWithBytes:bytes length:head.bits],
                                  scanner->options)
                     : nil;
    case DATE:
        return isnan(head.wide) ? nil
                                : [[NSDate alloc] initWithTimeIntervalSinceReferenceDate:head.wide];
    case REAL:
        return number_create_double(head.wide);
    default:
        return depth < SERIAL_MAX_DEPTH ? read_container(reader, type, head.bits, depth) : nil;
    }
}

bool plist_is_serialized(NSData *data)
{
    const uint8_t *bytes = [data bytes];
    // UTF-16 text may begin with a zero and a tab.
    return [data length] > 2 && bytes[0] <= 1 && bytes[1] >= ASCII && bytes[1] <= REAL &&
           (bytes[1] != '\t' || [data length] == 10);
}

id serialized_read(NSData *data, size_t *cursor, NSPropertyListReadOptions options,
                   bool keeps_mutability, bool is_uniquing)
{
    reader_t reader = {scanner_make(data, options), nil, plist_allowance([data length]),
                       keeps_mutability, is_uniquing};
    const char *is_numbered = take(&reader.scanner, *cursor) ? take(&reader.scanner, 1) : NULL;
    if (!is_numbered || (uint8_t)*is_numbered > 1)
        return nil;
    reader.strings = *is_numbered ? [NSMutableArray array] : nil;
    id list = [read_value(&reader, 0) autorelease];
    *cursor = reader.scanner.next - reader.scanner.start;
    return list;
}

id plist_read_serialized(NSData *data, NSPropertyListReadOptions options, NSError **error)
{
    size_t cursor = 0;
    return serialized_read(data, &cursor, options, false, false)
               ?: serial_fail(error, NSPropertyListReadCorruptError,
                              @"The serialized property list is damaged before byte %zu.", cursor);
}
