// What the readers and writers of JSON and property lists share.

#import "serial.h"
#import "strings/format.h"
#import <Foundation/NSDate.h>
#import <Foundation/NSNull.h>
#import <Foundation/NSStream.h>
#include <math.h>
#include <yyjson.h>

kind_t serial_kind_by_asking(id object)
{
    Class classes[] = {[NSString class], [NSNumber class], [NSArray class], [NSDictionary class],
                       [NSNull class],   [NSData class],   [NSDate class]};
    for (kind_t kind = KIND_STRING; kind <= KIND_DATE; kind++)
        if ([object isKindOfClass:classes[kind - KIND_STRING]])
            return kind;
    return KIND_OTHER;
}

contents_t serial_sorted_contents(NSDictionary *dictionary, NSStringCompareOptions options)
{
    NSArray *keys = [dictionary allKeys];
    for (id key in keys)
        if (serial_kind(key) != KIND_STRING)
            return dictionary_contents(dictionary);
    keys = [keys sortedArrayUsingComparator:^NSComparisonResult(NSString *first, NSString *second) {
        return [first compare:second options:options]
                   ?: [first compare:second options:NSLiteralSearch];
    }];
    contents_t contents = array_contents([dictionary objectsForKeys:keys
                                                     notFoundMarker:dictionary]);
    contents.keys = array_contents(keys).values;
    return contents;
}

id serial_fail(NSError **error, NSInteger code, NSString *format, ...)
{
    if (!error)
        return nil;
    va_list arguments;
    va_start(arguments, format);
    SCOPED NSString *reason = [[NSString alloc] initWithFormat:format arguments:arguments];
    va_end(arguments);
    *error = [NSError errorWithDomain:NSCocoaErrorDomain
                                 code:code
                             userInfo:@{@"NSDebugDescription" : reason}];
    return nil;
}

NSData *serial_utf8(NSData *text)
{
    // An x stands for any byte but zero.
    static const struct {
        const char *start;
        unsigned length, mark;
        NSStringEncoding encoding;
    } forms[] = {
        {"\xEF\xBB\xBF", 3, 3, NSUTF8StringEncoding},
        {"\xFF\xFE\0\0", 4, 4, NSUTF32LittleEndianStringEncoding},
        {"\0\0\xFE\xFF", 4, 4, NSUTF32BigEndianStringEncoding},
        {"\xFF\xFE", 2, 2, NSUTF16LittleEndianStringEncoding},
        {"\xFE\xFF", 2, 2, NSUTF16BigEndianStringEncoding},
        {"x\0\0\0", 4, 0, NSUTF32LittleEndianStringEncoding},
        {"\0\0\0x", 4, 0, NSUTF32BigEndianStringEncoding},
        {"x\0", 2, 0, NSUTF16LittleEndianStringEncoding},
        {"\0x", 2, 0, NSUTF16BigEndianStringEncoding},
    };
    const char *bytes = [text bytes];
    size_t size = [text length];
    for (size_t i = 0; i < sizeof forms / sizeof *forms; i++) {
        size_t same = 0;
        while (
            same < MIN(forms[i].length, size) &&
            (forms[i].start[same] == 'x' ? bytes[same] != 0 : bytes[same] == forms[i].start[same]))
            same++;
        if (same < forms[i].length)
            continue;
        NSData *rest = [text subdataWithRange:NSMakeRange(forms[i].mark, size - forms[i].mark)];
        if (forms[i].encoding == NSUTF8StringEncoding)
            return rest;
        SCOPED NSString *string = [[NSString alloc] initWithData:rest encoding:forms[i].encoding];
        return [string dataUsingEncoding:NSUTF8StringEncoding];
    }
    return text;
}

size_t serial_line(const char *text, const char *place)
{
    size_t line = 1;
    for (const char *byte = text; byte < place; byte++)
        line += *byte == '\r' || (*byte == '\n' && (byte == text || byte[-1] != '\r'));
    return line;
}

static void fail_with_stream(NSStream *stream, NSError **error, NSInteger code)
{
    if (error && !(*error = [stream streamError]))
        serial_fail(error, code, @"The stream is not open, or takes no more.");
}

NSData *serial_read_stream(NSInputStream *stream, NSError **error)
{
    enum { CHUNK = 65536 };
    __attribute__((cleanup(output_free))) output_t output = {0};
    NSInteger count;
    while ((count = [stream read:(uint8_t *)output_reserve(&output, CHUNK) maxLength:CHUNK]) > 0)
        output.next += count;
    if (count == 0)
        return output_take_data(&output);
    fail_with_stream(stream, error, NSPropertyListReadStreamError);
    return nil;
}

NSInteger serial_write_stream(NSOutputStream *stream, NSData *data, NSError **error)
{
    NSInteger size = [data length];
    for (NSInteger done = 0, count; done < size; done += count) {
        count = [stream write:(const uint8_t *)[data bytes] + done maxLength:size - done];
        if (count <= 0) {
            fail_with_stream(stream, error, NSPropertyListWriteStreamError);
            return 0;
        }
    }
    return size;
}

void output_grow(output_t *output, size_t more)
{
    size_t size = output_size(output), capacity = 2 * size + more + 256;
    output->start = resize_or_raise(output->start, capacity);
    output->next = output->start + size;
    output->end = output->start + capacity;
}

void output_format(output_t *output, const char *format, ...)
{
    char text[80];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    output_text(output, text);
}

static void output_integer(output_t *output, unsigned long long magnitude, bool is_negative)
{
    // A copy of fixed size is quicker than one of the true size.
    enum { LONGEST = 24 };
    char digits[2 * LONGEST], *first = format_digits(digits + LONGEST, magnitude);
    if (is_negative)
        *--first = '-';
    memcpy(output_reserve(output, LONGEST), first, LONGEST);
    output->next += digits + LONGEST - first;
}

// yyjson formats a real only as a document, in memory that it asks for: the output's own.
static void *lend_output(void *output, size_t size) { return output_reserve(output, size); }

static void output_real(output_t *output, double real)
{
    if (fabs(real) < 1e17 && real == (double)(long long)real)
        return output_integer(output, (unsigned long long)fabs(real), signbit(real));
    yyjson_mut_val value = {0};
    yyjson_mut_set_real(&value, real);
    size_t size = 0;
    char *text = yyjson_mut_val_write_opts(
        &value, 0, &(yyjson_alc){.malloc = lend_output, .ctx = output}, &size, NULL);
    output->next += size;
    if (fabs(real) < 1e17)
        return;
    // As %.17g has it, with an exponent and its sign: zeros in place of the last digits would be
    // read as another integer.
    char *first = text + (real < 0), *end = memchr(text, 'e', size);
    int exponent = 0;
    if (end) {
        for (const char *digit = end + 1; digit < output->next; digit++)
            exponent = 10 * exponent + *digit - '0';
    } else {
        end = output->next - strlen(".0");
        exponent = (int)(end - first) - 1;
        memmove(first + 2, first + 1, exponent);
        first[1] = '.';
        for (end++; end[-1] == '0';)
            end--;
        end -= end[-1] == '.';
    }
    output->next = end;
    output_format(output, "e+%d", exponent);
}

void output_number(output_t *output, number_t number)
{
    if (number.kind == NUMBER_FLOAT || number.kind == NUMBER_DOUBLE)
        return output_real(output, number.real);
    bool is_negative = number.kind == NUMBER_INTEGER && number.integer < 0;
    output_integer(output, is_negative ? -number.natural : number.natural, is_negative);
}

NSData *output_take_data(output_t *output)
{
    size_t size = output_size(output);
    void *bytes = resize_or_raise(output->start, size);
    *output = (output_t){0};
    return [NSData dataWithBytesNoCopy:bytes length:size freeWhenDone:YES];
}
