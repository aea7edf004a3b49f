// The OpenStep format of property lists, in which Xcode keeps its projects. A file of entries with
// no braces around them, such as a strings file, is a dictionary. GNUstep adds <*I5> for an
// integer,
// <*R...>, <*BY> and <*D...> for reals, booleans and dates, and <[...]> for Base64.

#import "plist.h"

static void skip_filler(scanner_t *scanner)
{
    for (;;) {
        scanner_skip_spaces(scanner);
        if (scanner_take(scanner, "/*")) {
            scanner_skip_past(scanner, "*/");
        } else if (scanner_take(scanner, "//")) {
            while (scanner->next < scanner->end && *scanner->next != '\n' && *scanner->next != '\r')
                scanner->next++;
        } else {
            return;
        }
    }
}

static bool take_sign(scanner_t *scanner, const char *sign)
{
    skip_filler(scanner);
    return scanner_take(scanner, sign);
}

// GNUstep leaves more signs unquoted than a Mac does.
static bool is_unquoted(int byte)
{
    return byte > ' ' && byte < 127 && !strchr("\"'(),;<=>[\\]{}", byte);
}

static void read_escape(scanner_t *scanner)
{
    static const char letters[] = "abfnrtv", meanings[] = "\a\b\f\n\r\t\v";
    uint32_t value;
    if (scanner_digits(scanner, 8, 3, &value)) {
        char byte = (char)value;
        SCOPED NSString *character = value < 128 ? nil
                                                 : [[NSString alloc]
                                                       initWithBytes:&byte
                                                              length:1
                                                            encoding:NSNEXTSTEPStringEncoding];
        scanner_add_character(scanner, [character length] ? [character characterAtIndex:0] : value);
    } else if (scanner_take(scanner, "U") || scanner_take(scanner, "u")) {
        if (scanner_digits(scanner, 16, 4, &value))
            scanner_add_character(scanner, value);
        else
            output_byte(&scanner->text, scanner->next[-1]);
    } else if (scanner->next < scanner->end) {
        char byte = *scanner->next++;
        const char *letter = byte ? strchr(letters, byte) : NULL;
        output_byte(&scanner->text, letter ? meanings[letter - letters] : byte);
    }
}

static NSString *read_string(scanner_t *scanner)
{
    const char *start = scanner->next;
    int quote = scanner_peek(scanner);
    if (quote != '"' && quote != '\'') {
        while (is_unquoted(scanner_peek(scanner)) && !scanner_sees(scanner, "/*"))
            scanner->next++;
        if (scanner->next > start)
            return string_create_utf8(start, scanner->next - start);
        return quote < 0 ? scanner_fail(scanner, @"Unexpected end of file")
                         : scanner_fail(scanner,
                                        quote > ' ' && quote < 127 ? @"Unexpected character '%c'"
                                                                   : @"Unexpected byte 0x%02x",
                                        quote);
    }
    for (scanner->next++; scanner->next < scanner->end;) {
        char byte = *scanner->next++;
        if (byte == quote)
            return scanner_string(scanner);
        if (byte == '\\')
            read_escape(scanner);
        else
            output_byte(&scanner->text, byte);
    }
    scanner->next = start;
    return scanner_fail(scanner, @"Unterminated quoted string starting");
}

static NSData *read_data(scanner_t *scanner)
{
    for (uint32_t byte; !take_sign(scanner, ">"); output_byte(&scanner->text, (char)byte))
        if (scanner_digits(scanner, 16, 2, &byte) != 2)
            return scanner_fail(scanner, @"Malformed data byte group");
    return [output_take_data(&scanner->text) retain];
}

static bool read_text_before(scanner_t *scanner, const char *end)
{
    const char *start = scanner->next;
    if (!scanner_skip_past(scanner, end))
        return false;
    size_t size = scanner->next - strlen(end) - start;
    bool is_quoted = size >= 2 && start[0] == '"' && start[size - 1] == '"';
    output_bytes(&scanner->text, start + is_quoted, size - 2 * is_quoted);
    return scanner->is_gnustep = true;
}

static id read_typed(scanner_t *scanner)
{
    scanner->is_gnustep = true;
    if (scanner_take(scanner, "BY>"))
        return number_boolean(true);
    if (scanner_take(scanner, "BN>"))
        return number_boolean(false);
    if (scanner_take(scanner, "I"))
        return read_text_before(scanner, ">") ? scanner_integer(scanner) : nil;
    if (scanner_take(scanner, "R"))
        return read_text_before(scanner, ">") ? scanner_real(scanner) : nil;
    if (scanner_take(scanner, "D"))
        return read_text_before(scanner, ">") ? scanner_date(scanner) : nil;
    return scanner_fail(scanner, @"Unknown type after '<*'");
}

static id read_value(scanner_t *scanner, unsigned depth);

static id read_array(scanner_t *scanner, unsigned depth)
{
    SCOPED NSMutableArray *array = [NSMutableArray new];
    while (!take_sign(scanner, ")")) {
        SCOPED id value = read_value(scanner, depth + 1);
        if (!value)
            return nil;
        [array addObject:value];
        if (!take_sign(scanner, ",") && !scanner_sees(scanner, ")"))
            return scanner_fail(scanner, @"Expected ',' or ')' in array");
    }
    return scanner_container(scanner, array);
}

static id read_entries(scanner_t *scanner, bool has_braces, unsigned depth)
{
    SCOPED NSMutableDictionary *dictionary = [NSMutableDictionary new];
    while (skip_filler(scanner),
           has_braces ? !scanner_take(scanner, "}") : scanner->next < scanner->end) {
        SCOPED id key = scanner_take(scanner, "<*") ? read_typed(scanner) : read_string(scanner);
        if (!key)
            return nil;
        // A key alone is its own value.
        bool has_value = take_sign(scanner, "=");
        SCOPED id value = has_value ? read_value(scanner, depth + 1) : [key retain];
        const char *after = scanner->next;
        if (!value)
            return nil;
        // GNUstep lets the last entry go without its semicolon, and its own files do.
        if (!take_sign(scanner, ";") && !(has_value && scanner_sees(scanner, "}"))) {
            scanner->next = after;
            return scanner_fail(scanner,
                                has_value ? @"Missing ';'" : @"Expected ';' or '=' after key");
        }
        [dictionary setObject:value forKey:key];
    }
    return scanner_container(scanner, dictionary);
}

static id read_value(scanner_t *scanner, unsigned depth)
{
    skip_filler(scanner);
    if (depth == SERIAL_MAX_DEPTH && (scanner_sees(scanner, "{") || scanner_sees(scanner, "(")))
        return scanner_fail(scanner, @"Too many nested arrays or dictionaries");
    if (scanner_take(scanner, "{"))
        return read_entries(scanner, true, depth);
    if (scanner_take(scanner, "("))
        return read_array(scanner, depth);
    if (scanner_take(scanner, "<*"))
        return read_typed(scanner);
    if (scanner_take(scanner, "<["))
        return read_text_before(scanner, "]>")
                   ? plist_leaf(scanner_base64(scanner), scanner->options)
                   : nil;
    return plist_leaf(scanner_take(scanner, "<") ? (id)read_data(scanner) : read_string(scanner),
                      scanner->options);
}

id plist_read_openstep(NSData *utf8, NSPropertyListReadOptions options,
                       NSPropertyListFormat *format, NSError **error)
{
    scanner_t scanner = scanner_make(utf8, options);
    skip_filler(&scanner);
    id list = scanner.next < scanner.end ? read_value(&scanner, 0) : nil;
    skip_filler(&scanner);
    bool is_key = [list isKindOfClass:[NSString class]] &&
                  (scanner_sees(&scanner, "=") || scanner_sees(&scanner, ";"));
    if (!scanner.problem && (!list || is_key)) {
        [list release];
        scanner.next = scanner.start;
        list = read_entries(&scanner, false, 0);
    }
    // Hand-written files of GNUstep's end in one.
    take_sign(&scanner, ";");
    skip_filler(&scanner);
    if (scanner.next < scanner.end)
        scanner_fail(&scanner, @"Junk after the property list");
    *format = scanner.is_gnustep ? NSPropertyListGNUstepFormat : NSPropertyListOpenStepFormat;
    return scanner_finish(&scanner, list, error);
}
