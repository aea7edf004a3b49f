// The formats of os_log. Each conversion is taken apart, and printf does those that it knows.
#include "log_line.h"

#import <objc/NSObject.h>
#import <objc/runtime.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <wchar.h>

@protocol GraftLoggedText
- (const char *)UTF8String;
@end

// %{annotations}flags width.precision length letter
typedef struct {
    const char *annotations; // The opening brace, or NULL.
    char flags[8];
    int width, precision; // The precision is negative if there is none.
    int shorts;           // How many times h stands in the length.
    bool is_long, is_long_double;
    char letter;
} conversion_t;

typedef union {
    long long integer;
    long double real;
    void *pointer;
} value_t;

static int read_number(const char **format, va_list *arguments)
{
    if (**format == '*') {
        ++*format;
        return va_arg(*arguments, int);
    }
    return **format >= '0' && **format <= '9' ? (int)strtol(*format, (char **)format, 10) : 0;
}

// Starts after the percent sign, and returns the address of the letter.
static const char *read_conversion(const char *format, va_list *arguments, conversion_t *result)
{
    *result = (conversion_t){.precision = -1};
    if (*format == '{' && strchr(format, '}')) {
        result->annotations = format;
        format = strchr(format, '}') + 1;
    }
    size_t flags = strspn(format, "-+ #0'");
    snprintf(result->flags, sizeof result->flags, "%.*s", (int)flags, format);
    format += flags;
    result->width = read_number(&format, arguments);
    if (*format == '.') {
        format++;
        result->precision = read_number(&format, arguments);
    }
    for (; *format && strchr("hlqjztL", *format); format++) {
        result->shorts += *format == 'h';
        result->is_long_double |= *format == 'L';
        result->is_long |= *format != 'h';
    }
    result->letter = *format;
    return format;
}

static bool is_annotated(const conversion_t *conversion, const char *word)
{
    for (const char *at = conversion->annotations; at && *at != '}';) {
        at += strspn(at, "{, ");
        size_t length = strcspn(at, ", }");
        if (length == strlen(word) && strncmp(at, word, length) == 0)
            return true;
        at += length;
    }
    return false;
}

static value_t read_value(const conversion_t *conversion, va_list *arguments)
{
    if (strchr("aAeEfFgG", conversion->letter))
        return (value_t){.real = conversion->is_long_double ? va_arg(*arguments, long double)
                                                            : va_arg(*arguments, double)};
    if (strchr("sSpP@", conversion->letter))
        return (value_t){.pointer = va_arg(*arguments, void *)};
    if (conversion->is_long && conversion->letter != 'c')
        return (value_t){va_arg(*arguments, long long)};
    int bits = conversion->shorts == 0 ? 32 : conversion->shorts == 1 ? 16 : 8;
    unsigned long long top = (unsigned long long)va_arg(*arguments, int) << (64 - bits);
    return (value_t){strchr("di", conversion->letter) ? (long long)top >> (64 - bits)
                                                      : (long long)(top >> (64 - bits))};
}

// Prints one argument with the conversion's flags, width and precision.
#define PRINT(output, conversion, length, letter, value) \
    do { \
        char plain[24]; \
        snprintf(plain, sizeof plain, "%%%s*.*%s%c", (conversion)->flags, length, letter); \
        fprintf(output, plain, (conversion)->width, (conversion)->precision, value); \
    } while (0)

static void print_text(FILE *output, const conversion_t *conversion, const char *text)
{
    PRINT(output, conversion, "", 's', text ? text : "(null)");
}

static void print_object(FILE *output, const conversion_t *conversion, id object)
{
    @autoreleasepool {
        // Without Foundation there are no strings, and so no descriptions.
        id<GraftLoggedText> description = (id)[object description];
        if (description || !object)
            print_text(output, conversion, [description UTF8String]);
        else
            fprintf(output, "<%s: %p>", object_getClassName(object), (void *)object);
    }
}

static void print_bytes(FILE *output, const conversion_t *conversion, const uint8_t *bytes)
{
    bool is_uuid = is_annotated(conversion, "uuid_t");
    for (int i = 0; bytes && i < conversion->precision; i++) {
        bool starts_group = is_uuid ? i >= 4 && i <= 10 && i % 2 == 0 : i > 0;
        fprintf(output, "%s%02X", !starts_group ? "" : is_uuid ? "-" : " ", bytes[i]);
    }
}

static void print_integer(FILE *output, const conversion_t *conversion, long long value)
{
    if (is_annotated(conversion, "bool"))
        print_text(output, conversion, value ? "true" : "false");
    else if (is_annotated(conversion, "BOOL"))
        print_text(output, conversion, value ? "YES" : "NO");
    else if (is_annotated(conversion, "errno") || is_annotated(conversion, "darwin.errno"))
        fprintf(output, "[%lld: %s]", value, strerror((int)value));
    else
        PRINT(output, conversion, "ll", conversion->letter, value);
}

static void print_value(FILE *output, const conversion_t *conversion, value_t value)
{
    char letter = conversion->letter;
    if (is_annotated(conversion, "private") || is_annotated(conversion, "sensitive"))
        fputs("<private>", output);
    else if (letter == '@')
        print_object(output, conversion, value.pointer);
    else if (letter == 'P')
        print_bytes(output, conversion, value.pointer);
    else if (letter == 'p' && !value.pointer)
        print_text(output, conversion, "0x0");
    else if (strchr("sSp", letter))
        PRINT(output, conversion, conversion->is_long ? "l" : "", letter, value.pointer);
    else if (strchr("cC", letter))
        PRINT(output, conversion, conversion->is_long ? "l" : "", letter, (int)value.integer);
    else if (strchr("diouxX", letter))
        print_integer(output, conversion, value.integer);
    else
        PRINT(output, conversion, "L", letter, value.real);
}

void log_format(FILE *output, const char *format, va_list arguments, int error)
{
    va_list rest;
    va_copy(rest, arguments);
    for (; *format; format++) {
        if (*format != '%') {
            putc(*format, output);
            continue;
        }
        const char *start = format;
        conversion_t conversion;
        format = read_conversion(format + 1, &rest, &conversion);
        if (conversion.letter == '%') {
            putc('%', output);
        } else if (conversion.letter == 'm') {
            print_text(output, &conversion, strerror(error));
        } else if (conversion.letter && strchr("diouxXcCaAeEfFgGsSpP@", conversion.letter)) {
            print_value(output, &conversion, read_value(&conversion, &rest));
        } else {
            // The types of the remaining arguments are unknown from here on.
            fputs(start, output);
            break;
        }
    }
    va_end(rest);
}
