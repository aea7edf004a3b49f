// Writing property lists as text: XML in a Mac's layout, and OpenStep's format with or without
// GNUstep's additions. Keys are in order, so that equal lists give equal files.

#import "plist.h"
#include <time.h>

typedef struct {
    output_t output;
    NSPropertyListFormat format;
    bool is_exact;
    NSError **error;
} writer_t;

static bool is_xml(const writer_t *writer)
{
    return writer->format == NSPropertyListXMLFormat_v1_0;
}

static bool refuse(writer_t *writer, NSString *what)
{
    return serial_fail(writer->error, NSPropertyListWriteStreamError,
                       @"Property list invalid for format: %lu (it has %@)", writer->format, what);
}

static void write_line(writer_t *writer, unsigned depth)
{
    output_byte(&writer->output, '\n');
    output_repeat(&writer->output, is_xml(writer) ? '\t' : ' ', is_xml(writer) ? depth : 4 * depth);
}

static inline void write_tag(output_t *output, const char *before, const char *name,
                             const char *after)
{
    output_text(output, before);
    output_text(output, name);
    output_text(output, after);
}

static bool write_xml_string(writer_t *writer, NSString *string, const char *tag)
{
    utf8_t utf8;
    if (!string_get_utf8(string, &utf8))
        return refuse(writer, @"half of a surrogate pair");
    output_t *output = &writer->output;
    write_tag(output, "<", tag, ">");
    for (size_t i = 0; i < utf8.size; i++) {
        char byte = utf8.bytes[i];
        // Another reader would turn a bare CR into LF.
        const char *entity = byte == '<'    ? "&lt;"
                             : byte == '>'  ? "&gt;"
                             : byte == '&'  ? "&amp;"
                             : byte == '\r' ? "&#13;"
                                            : NULL;
        if (entity)
            output_text(output, entity);
        else
            output_byte(output, byte);
    }
    write_tag(output, "</", tag, ">");
    return true;
}

static bool write_string(writer_t *writer, NSString *string, const char *tag)
{
    if (is_xml(writer))
        return write_xml_string(writer, string, tag);
    utf8_t utf8;
    if (!string_get_utf8(describe_string(string), &utf8))
        return false;
    output_bytes(&writer->output, utf8.bytes, utf8.size);
    return true;
}

// Opens a value that only XML and GNUstep have a type for. In OpenStep's format it is a string.
static void open_typed(writer_t *writer, const char *tag, char letter)
{
    if (is_xml(writer))
        write_tag(&writer->output, "<", tag, ">");
    else if (writer->format == NSPropertyListGNUstepFormat)
        output_format(&writer->output, "<*%c", letter);
    else
        output_byte(&writer->output, '"');
}

static void close_typed(writer_t *writer, const char *tag)
{
    if (is_xml(writer))
        write_tag(&writer->output, "</", tag, ">");
    else
        output_byte(&writer->output, writer->format == NSPropertyListGNUstepFormat ? '>' : '"');
}

static bool write_number(writer_t *writer, number_t number)
{
    output_t *output = &writer->output;
    if (number.kind == NUMBER_BOOLEAN) {
        static const char *const words[][2] = {
            {"<false/>", "<true/>"}, {"<*BN>", "<*BY>"}, {"NO", "YES"}};
        output_text(
            output,
            words[is_xml(writer)                                  ? 0
                  : writer->format == NSPropertyListGNUstepFormat ? 1
                                                                  : 2][number.integer != 0]);
        return true;
    }
    bool is_real = number.kind == NUMBER_FLOAT || number.kind == NUMBER_DOUBLE;
    open_typed(writer, is_real ? "real" : "integer", is_real ? 'R' : 'I');
    if (is_real && !isfinite(number.real))
        output_text(output, isnan(number.real) ? "nan"
                            : number.real > 0  ? "+infinity"
                                               : "-infinity");
    else
        output_number(output, number);
    close_typed(writer, is_real ? "real" : "integer");
    return true;
}

static bool write_date(writer_t *writer, NSDate *date)
{
    double seconds = floor([date timeIntervalSince1970]);
    struct tm time;
    if (!(fabs(seconds) < 1e12) || !gmtime_r(&(time_t){(time_t)seconds}, &time) ||
        time.tm_year < -1900 || time.tm_year > 9999 - 1900)
        return refuse(writer, @"a date outside the years 0 to 9999");
    open_typed(writer, "date", 'D');
    output_format(&writer->output, "%04d-%02d-%02d%c%02d:%02d:%02d%s", time.tm_year + 1900,
                  time.tm_mon + 1, time.tm_mday, is_xml(writer) ? 'T' : ' ', time.tm_hour,
                  time.tm_min, time.tm_sec, is_xml(writer) ? "Z" : " +0000");
    close_typed(writer, "date");
    return true;
}

static bool write_data(writer_t *writer, NSData *data, unsigned depth)
{
    output_t *output = &writer->output;
    if (is_xml(writer)) {
        NSData *base64 = [data base64EncodedDataWithOptions:0];
        // Lines end at column 76, with a tab for eight.
        size_t size = [base64 length], width = 76 - 8 * MIN(depth, 8U);
        output_text(output, "<data>");
        for (size_t start = 0; start < size; start += width) {
            write_line(writer, depth);
            output_bytes(output, (const char *)[base64 bytes] + start, MIN(width, size - start));
        }
        write_line(writer, depth);
        output_text(output, "</data>");
        return true;
    }
    const uint8_t *bytes = [data bytes];
    output_byte(output, '<');
    for (size_t i = 0, size = [data length]; i < size; i++) {
        output_repeat(output, ' ', i && i % 4 == 0);
        output_bytes(output,
                     (char[]){"0123456789abcdef"[bytes[i] >> 4], "0123456789abcdef"[bytes[i] & 15]},
                     2);
    }
    output_byte(output, '>');
    return true;
}

static bool write_value(writer_t *writer, id object, unsigned depth);

static bool write_container(writer_t *writer, contents_t contents, bool has_keys, unsigned depth)
{
    if (depth == SERIAL_MAX_DEPTH)
        return refuse(writer, @"too many nested arrays or dictionaries");
    output_t *output = &writer->output;
    const char *tag = has_keys ? "dict" : "array";
    if (is_xml(writer))
        write_tag(output, "<", tag, contents.count ? ">" : "/>");
    else
        output_byte(output, has_keys ? '{' : '(');
    for (size_t i = 0; i < contents.count; i++) {
        write_line(writer, depth + 1);
        if (has_keys && serial_kind(contents.keys[i]) != KIND_STRING)
            return refuse(writer, @"a key that is not a string");
        if (has_keys && !write_string(writer, contents.keys[i], "key"))
            return false;
        if (has_keys && is_xml(writer))
            write_line(writer, depth + 1);
        else if (has_keys)
            output_text(output, " = ");
        if (!write_value(writer, contents.values[i], depth + 1))
            return false;
        if (!is_xml(writer))
            output_text(output, has_keys ? ";" : i + 1 < contents.count ? "," : "");
    }
    if (contents.count)
        write_line(writer, depth);
    if (!is_xml(writer))
        output_byte(output, has_keys ? '}' : ')');
    else if (contents.count)
        write_tag(output, "</", tag, ">");
    return true;
}

static bool write_value(writer_t *writer, id object, unsigned depth)
{
    if (heap_class(object) == KNOWN_CLASS(GraftUID))
        object = [object asDictionary];
    kind_t kind = serial_kind(object);
    if ((kind == KIND_NUMBER || kind == KIND_DATE) && writer->is_exact &&
        writer->format == NSPropertyListOpenStepFormat)
        kind = KIND_OTHER;
    switch (kind) {
    case KIND_STRING:
        return write_string(writer, object, "string");
    case KIND_NUMBER:
        return write_number(writer, number_get(object));
    case KIND_DATE:
        return write_date(writer, object);
    case KIND_DATA:
        return write_data(writer, object, depth);
    case KIND_ARRAY:
        return write_container(writer, array_contents(object), false, depth);
    case KIND_DICTIONARY:
        return write_container(writer, serial_sorted_contents(object, NSLiteralSearch), true,
                               depth);
    default:
        return refuse(writer, [NSString stringWithFormat:@"an object of class %@", [object class]]);
    }
}

static void writer_free(writer_t *writer) { output_free(&writer->output); }

NSData *plist_write_text(id list, NSPropertyListFormat format, bool is_exact, NSError **error)
{
    __attribute__((cleanup(writer_free))) writer_t writer = {{0}, format, is_exact, error};
    if (is_xml(&writer))
        output_text(&writer.output, "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
                                    "<!DOCTYPE plist PUBLIC \"-//Apple//DTD PLIST 1.0//EN\" "
                                    "\"http://www.apple.com/DTDs/PropertyList-1.0.dtd\">\n"
                                    "<plist version=\"1.0\">\n");
    if (!write_value(&writer, list, 0))
        return nil;
    if (is_xml(&writer))
        output_text(&writer.output, "\n</plist>\n");
    return output_take_data(&writer.output);
}
