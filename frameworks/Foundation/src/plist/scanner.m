// What the readers of XML and OpenStep property lists share.

#import "plist.h"
#include <errno.h>
#include <locale.h>
#include <time.h>

scanner_t scanner_make(NSData *utf8, NSPropertyListReadOptions options)
{
    const char *start = [utf8 length] ? [utf8 bytes] : "";
    return (scanner_t){start, start, start + [utf8 length], .options = options};
}

id scanner_fail(scanner_t *scanner, NSString *format, ...)
{
    if (scanner->problem)
        return nil;
    va_list arguments;
    va_start(arguments, format);
    SCOPED NSString *reason = [[NSString alloc] initWithFormat:format arguments:arguments];
    va_end(arguments);
    scanner->problem = [NSString
        stringWithFormat:@"%@ on line %zu", reason, serial_line(scanner->start, scanner->next)];
    return nil;
}

id scanner_finish(scanner_t *scanner, id result, NSError **error)
{
    output_free(&scanner->text);
    [result autorelease];
    return scanner->problem
               ? serial_fail(error, NSPropertyListReadCorruptError, @"%@", scanner->problem)
               : result;
}

static bool is_space(int byte) { return byte == ' ' || (byte >= '\t' && byte <= '\r'); }

void scanner_skip_spaces(scanner_t *scanner)
{
    while (is_space(scanner_peek(scanner)))
        scanner->next++;
}

bool scanner_skip_past(scanner_t *scanner, const char *text)
{
    const char *found = memmem(scanner->next, scanner->end - scanner->next, text, strlen(text));
    if (!found)
        scanner_fail(scanner, @"No '%s' closes what begins", text);
    scanner->next = found ? found + strlen(text) : scanner->end;
    return found;
}

unsigned scanner_digits(scanner_t *scanner, unsigned base, unsigned most, uint32_t *value)
{
    unsigned count = 0;
    for (*value = 0; count < most; count++, scanner->next++) {
        unsigned byte = scanner_peek(scanner), letter = (byte | 32) - 'a';
        unsigned digit = byte - '0' < 10 ? byte - '0' : letter < 6 ? letter + 10 : base;
        if (digit >= base)
            break;
        *value = *value * base + digit;
    }
    return count;
}

void scanner_add_character(scanner_t *scanner, uint32_t character)
{
    output_t *text = &scanner->text;
    const uint8_t *last = output_size(text) >= 3 ? (uint8_t *)text->next - 3 : NULL;
    if (character >> 10 == 0xDC00 >> 10 && last && last[0] == 0xED && last[1] >> 4 == 0xA) {
        character =
            0x10000 + ((last[1] & 0xF) << 16 | (last[2] & 0x3F) << 10 | (character & 0x3FF));
        text->next -= 3;
    }
    unsigned more = (character > 0x7F) + (character > 0x7FF) + (character > 0xFFFF);
    output_byte(text, (char)((more ? 0xFF80 >> more : 0) | character >> 6 * more));
    while (more--)
        output_byte(text, (char)(0x80 | (character >> 6 * more & 0x3F)));
}

// The text without the spaces around it, ending in a zero. It is good until more is added.
static const char *take_word(scanner_t *scanner, const char **end)
{
    output_t *text = &scanner->text;
    while (output_size(text) && is_space(text->next[-1]))
        text->next--;
    *(char *)(*end = output_reserve(text, 1)) = '\0';
    text->next = text->start;
    return text->start + strspn(text->start, " \t\n\r");
}

NSString *scanner_string(scanner_t *scanner)
{
    size_t size = output_size(&scanner->text);
    scanner->text.next = scanner->text.start;
    return string_create_utf8(size ? scanner->text.start : "", size)
               ?: scanner_fail(scanner, @"A string is not UTF-8, or has half of a surrogate pair,");
}

NSNumber *scanner_integer(scanner_t *scanner)
{
    const char *end, *word = take_word(scanner, &end),
                     *digits = word + (*word == '-' || *word == '+');
    int base = digits[0] == '0' && (digits[1] | 32) == 'x' ? 16 : 10;
    char *stop;
    errno = 0;
    unsigned long long bits =
        *word == '-' ? (unsigned long long)strtoll(word, &stop, base) : strtoull(word, &stop, base);
    if (errno || stop == word || stop != end)
        return scanner_fail(scanner, errno == ERANGE ? @"An integer needs more than 64 bits"
                                                     : @"Malformed integer");
    return *word == '-' || bits <= LLONG_MAX ? number_create_integer((long long)bits)
                                             : number_create_unsigned(bits);
}

NSNumber *scanner_real(scanner_t *scanner)
{
    const char *end, *word = take_word(scanner, &end);
    char *stop;
    locale_t plain = newlocale(LC_ALL_MASK, "C", NULL);
    double real = strtod_l(word, &stop, plain);
    freelocale(plain);
    return stop != word && stop == end ? number_create_double(real)
                                       : scanner_fail(scanner, @"Malformed real");
}

// 2001-02-03T04:05:06Z, or GNUstep's 2001-02-03 04:05:06 +0100.
NSDate *scanner_date(scanner_t *scanner)
{
    const char *end, *word = take_word(scanner, &end);
    struct tm time = {0};
    const char *rest = strptime(word, "%Y-%m-%d", &time);
    if (rest && (*rest == 'T' || *rest == ' '))
        rest = strptime(rest + 1, "%H:%M:%S %z", &time);
    else if (rest && *rest == 'Z')
        rest++;
    if (rest != end)
        return scanner_fail(scanner, @"Malformed date");
    long offset = time.tm_gmtoff;
    return [[NSDate alloc] initWithTimeIntervalSince1970:(double)(timegm(&time) - offset)];
}

NSData *scanner_base64(scanner_t *scanner)
{
    output_t *text = &scanner->text;
    size_t size = 0;
    for (const char *byte = text->start; byte < text->next; byte++)
        if (!is_space(*byte))
            text->start[size++] = *byte;
    text->next = text->start;
    NSData *data = size
                       ? [[NSData alloc] initWithBase64EncodedData:[NSData dataWithBytes:text->start
                                                                                  length:size]
                                                           options:0]
                       : [NSData new];
    return data ?: scanner_fail(scanner, @"Malformed Base64");
}
