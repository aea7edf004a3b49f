// The XML format of property lists. It needs so little of XML that the reader is its own parser,
// which defines no entities and opens no other file.

#import "plist.h"

typedef struct {
    const char *name;
    int length;
    bool is_empty; // <name/>
} tag_t;

static bool tag_is(tag_t tag, const char *name)
{
    return (size_t)tag.length == strlen(name) && memcmp(tag.name, name, tag.length) == 0;
}

static NSString *tag_name(tag_t tag)
{
    return [string_create_utf8(tag.name, tag.length) autorelease];
}

static void skip_doctype(scanner_t *scanner)
{
    while (scanner->next < scanner->end && !scanner_take(scanner, ">"))
        if (*scanner->next++ == '[')
            scanner_skip_past(scanner, "]");
}

// Spaces, comments and declarations.
static void skip_filler(scanner_t *scanner)
{
    for (;;) {
        scanner_skip_spaces(scanner);
        if (scanner_take(scanner, "<!--"))
            scanner_skip_past(scanner, "-->");
        else if (scanner_take(scanner, "<?"))
            scanner_skip_past(scanner, "?>");
        else if (scanner_take(scanner, "<!DOCTYPE"))
            skip_doctype(scanner);
        else
            return;
    }
}

static tag_t read_name(scanner_t *scanner)
{
    tag_t tag = {.name = scanner->next};
    for (int byte;
         tag.length < 64 && (byte = scanner_peek(scanner)) > ' ' && byte != '>' && byte != '/';
         scanner->next++)
        tag.length++;
    return tag;
}

static bool open_tag(scanner_t *scanner, tag_t *tag)
{
    skip_filler(scanner);
    if (scanner_sees(scanner, "</") || !scanner_take(scanner, "<"))
        return scanner_fail(scanner, scanner->next == scanner->end ? @"Unexpected end of file"
                                                                   : @"Expected an element");
    *tag = read_name(scanner);
    if (!scanner_skip_past(scanner, ">"))
        return false;
    tag->is_empty = scanner->next[-2] == '/';
    return true;
}

static bool close_tag(scanner_t *scanner, tag_t tag)
{
    if (tag.is_empty)
        return true;
    skip_filler(scanner);
    if (scanner_take(scanner, "</")) {
        tag_t closing = read_name(scanner);
        scanner_skip_spaces(scanner);
        if (closing.length == tag.length && memcmp(closing.name, tag.name, tag.length) == 0 &&
            scanner_take(scanner, ">"))
            return true;
    }
    return scanner_fail(scanner, @"Expected </%@>", tag_name(tag));
}

static bool has_more(scanner_t *scanner, tag_t tag)
{
    return !tag.is_empty && (skip_filler(scanner), !scanner_sees(scanner, "</"));
}

static bool read_entity(scanner_t *scanner)
{
    static const char *const names[] = {"lt;", "gt;", "amp;", "quot;", "apos;"};
    for (size_t i = 0; i < sizeof names / sizeof *names; i++)
        if (scanner_take(scanner, names[i]))
            return output_byte(&scanner->text, "<>&\"'"[i]), true;
    uint32_t character;
    unsigned base = scanner_take(scanner, "#x") ? 16 : scanner_take(scanner, "#") ? 10 : 0;
    if (!scanner_digits(scanner, base, 8, &character) || character > 0x10FFFF ||
        !scanner_take(scanner, ";"))
        return scanner_fail(scanner, @"Unknown ampersand-escape sequence");
    scanner_add_character(scanner, character);
    return true;
}

// GNUstep writes what XML cannot hold, and characters beyond 16 bits, as \U0001.
static void read_backslash(scanner_t *scanner)
{
    const char *after = scanner->next;
    uint32_t unit;
    if (scanner_take(scanner, "U") && scanner_digits(scanner, 16, 4, &unit) == 4 &&
        (unit < ' ' || unit >> 11 == 0xD800 >> 11 || unit > 0xFFFD))
        return scanner_add_character(scanner, unit);
    scanner->next = after;
    output_byte(&scanner->text, '\\');
}

// Reads the element's content into the scanner's text, and its end.
static bool read_text(scanner_t *scanner, tag_t tag)
{
    while (!tag.is_empty && !scanner->problem) {
        const char *run = scanner->next;
        for (int byte; (byte = scanner_peek(scanner)) >= 0 && byte != '<' && byte != '&' &&
                       !(byte == '\\' && scanner->is_gnustep);)
            scanner->next++;
        output_bytes(&scanner->text, run, scanner->next - run);
        if (scanner_take(scanner, "&")) {
            read_entity(scanner);
        } else if (scanner_take(scanner, "\\")) {
            read_backslash(scanner);
        } else if (scanner_take(scanner, "<![CDATA[")) {
            run = scanner->next;
            if (scanner_skip_past(scanner, "]]>"))
                output_bytes(&scanner->text, run, scanner->next - 3 - run);
        } else if (scanner_take(scanner, "<!--")) {
            scanner_skip_past(scanner, "-->");
        } else {
            break;
        }
    }
    return !scanner->problem && close_tag(scanner, tag);
}

static id read_element(scanner_t *scanner, tag_t tag, unsigned depth);

static id read_value(scanner_t *scanner, unsigned depth)
{
    tag_t tag = {0};
    return open_tag(scanner, &tag) ? read_element(scanner, tag, depth) : nil;
}

static id read_array(scanner_t *scanner, tag_t tag, unsigned depth)
{
    SCOPED NSMutableArray *array = [NSMutableArray new];
    while (has_more(scanner, tag)) {
        SCOPED id value = read_value(scanner, depth + 1);
        if (!value)
            return nil;
        [array addObject:value];
    }
    return close_tag(scanner, tag) ? scanner_container(scanner, array) : nil;
}

static id read_dictionary(scanner_t *scanner, tag_t tag, unsigned depth)
{
    SCOPED NSMutableDictionary *dictionary = [NSMutableDictionary new];
    while (has_more(scanner, tag)) {
        tag_t key_tag = {0};
        if (!open_tag(scanner, &key_tag) || !tag_is(key_tag, "key"))
            return scanner_fail(scanner, @"Found non-key inside <dict>");
        SCOPED NSString *key = read_text(scanner, key_tag) ? scanner_string(scanner) : nil;
        if (!key || !has_more(scanner, tag))
            return scanner_fail(scanner, @"Value missing for key inside <dict>");
        SCOPED id value = read_value(scanner, depth + 1);
        if (!value)
            return nil;
        [dictionary setObject:value forKey:key];
    }
    if (!close_tag(scanner, tag))
        return nil;
    long reference = uid_number(dictionary);
    return reference < 0 ? scanner_container(scanner, dictionary) : uid_create(reference);
}

static id read_element(scanner_t *scanner, tag_t tag, unsigned depth)
{
    bool is_array = tag_is(tag, "array");
    if (is_array || tag_is(tag, "dict")) {
        if (depth == SERIAL_MAX_DEPTH)
            return scanner_fail(scanner, @"Too many nested arrays or dictionaries");
        return is_array ? read_array(scanner, tag, depth) : read_dictionary(scanner, tag, depth);
    }
    if (tag_is(tag, "true") || tag_is(tag, "false"))
        return close_tag(scanner, tag) ? number_boolean(tag_is(tag, "true")) : nil;
    if (tag_is(tag, "string") || tag_is(tag, "key"))
        return read_text(scanner, tag) ? plist_leaf(scanner_string(scanner), scanner->options)
                                       : nil;
    if (tag_is(tag, "data"))
        return read_text(scanner, tag) ? plist_leaf(scanner_base64(scanner), scanner->options)
                                       : nil;
    if (tag_is(tag, "integer"))
        return read_text(scanner, tag) ? scanner_integer(scanner) : nil;
    if (tag_is(tag, "real"))
        return read_text(scanner, tag) ? scanner_real(scanner) : nil;
    if (tag_is(tag, "date"))
        return read_text(scanner, tag) ? scanner_date(scanner) : nil;
    return scanner_fail(scanner, @"Encountered unknown tag %@", tag_name(tag));
}

id plist_read_xml(NSData *utf8, NSPropertyListReadOptions options, NSError **error)
{
    scanner_t scanner = scanner_make(utf8, options);
    tag_t tag = {0};
    if (!open_tag(&scanner, &tag))
        return scanner_finish(&scanner, nil, error);
    if (!tag_is(tag, "plist"))
        return scanner_finish(&scanner, read_element(&scanner, tag, 0), error);
    // Nothing else sets GNUstep's files apart: a Mac's, ours and an editor's end in a newline.
    scanner.is_gnustep =
        scanner.end - scanner.next > 9 && memcmp(scanner.end - 9, "\n</plist>", 9) == 0;
    id list = has_more(&scanner, tag) ? read_value(&scanner, 0)
                                      : scanner_fail(&scanner, @"Encountered empty plist tag");
    close_tag(&scanner, tag);
    return scanner_finish(&scanner, list, error);
}
