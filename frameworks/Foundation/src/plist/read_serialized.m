// GNUstep's own binary property lists, which NSSerializer writes. A byte says whether strings are
// numbered, for later ones to refer to. Then comes the object: a byte for its type, and eight bytes
// of a real, or four of a count and so many items. Numbers have their big end first.

#import "plist.h"

enum {
    EARLIER_STRING,
    ASCII,
    UTF16,
    ARRAY,
    MUTABLE_ARRAY,
    DICTIONARY,
    MUTABLE_DICTIONARY,
    DATA,
    DATE,
    REAL
};

static const char *take(scanner_t *scanner, size_t size)
{
    if (size > (size_t)(scanner->end - scanner->next))
        return NULL;
    return (scanner->next += size) - size;
}

static id read_value(scanner_t *scanner, NSMutableArray *strings, unsigned depth);

static id read_container(scanner_t *scanner, bool has_keys, size_t count, NSMutableArray *strings,
                         unsigned depth)
{
    SCOPED id container = has_keys ? (id)[NSMutableDictionary new] : [NSMutableArray new];
    while (count--) {
        SCOPED id key = has_keys ? read_value(scanner, strings, depth + 1) : nil;
        SCOPED id value = key || !has_keys ? read_value(scanner, strings, depth + 1) : nil;
        if (!value)
            return nil;
        if (has_keys)
            [container setObject:value forKey:key];
        else
            [container addObject:value];
    }
    return scanner_container(scanner, container);
}

static NSString *read_string(scanner_t *scanner, bool is_wide, size_t count)
{
    const char *bytes = take(scanner, count << is_wide);
    if (!bytes || !is_wide)
        return bytes && count ? string_create_utf8(bytes, count - 1) : nil;
    SCRATCH(units, count / 4 + 1);
    return string_create_utf16(memcpy(units, bytes, 2 * count), count);
}

static id read_value(scanner_t *scanner, NSMutableArray *strings, unsigned depth)
{
    int type = scanner_peek(scanner);
    size_t size = type >= DATE ? 8 : 4;
    const char *bytes = take(scanner, 1 + size);
    if (!bytes || type > REAL || depth > SERIAL_MAX_DEPTH)
        return nil;
    real_t head = {.bits = big_endian((const uint8_t *)bytes + 1, size)};
    switch (type) {
    case EARLIER_STRING:
        return head.bits < [strings count]
                   ? plist_leaf([strings[head.bits] retain], scanner -> options)
                   : nil;
    case ASCII:
    case UTF16: {
        NSString *string = read_string(scanner, type == UTF16, head.bits);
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
        return read_container(scanner, type >= DICTIONARY, head.bits, strings, depth);
    }
}

bool plist_is_serialized(NSData *data)
{
    const uint8_t *bytes = [data bytes];
    // UTF-16 text may begin with a zero and a tab.
    return [data length] > 2 && bytes[0] <= 1 && bytes[1] >= ASCII && bytes[1] <= REAL &&
           (bytes[1] != '\t' || [data length] == 10);
}

id plist_read_serialized(NSData *data, NSPropertyListReadOptions options, NSError **error)
{
    scanner_t scanner = scanner_make(data, options);
    NSMutableArray *strings = *scanner.next++ ? [NSMutableArray array] : nil;
    return [read_value(&scanner, strings, 0) autorelease]
               ?: serial_fail(error, NSPropertyListReadCorruptError,
                              @"The serialized property list is damaged before byte %td.",
                              scanner.next - scanner.start);
}
