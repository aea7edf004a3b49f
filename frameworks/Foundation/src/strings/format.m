#import "strings/format.h"

#import <Foundation/NSDictionary.h>
#import <Foundation/NSLocale.h>
#import <Foundation/NSUserDefaults.h>
#include <errno.h>
#include <math.h>
#include <stdio.h>
#include <unicode/unum.h>
#include <unicode/ustring.h>

#import "strings/encoding.h"

// MARK: Conversions

enum {
    FLAG_LEFT = 1 << 0,
    FLAG_PLUS = 1 << 1,
    FLAG_SPACE = 1 << 2,
    FLAG_ALTERNATE = 1 << 3,
    FLAG_ZEROS = 1 << 4,
    FLAG_GROUPS = 1 << 5,
};
static const char flag_letters[] = "-+ #0'";

enum { ABSENT = -1, NEXT_ARGUMENT = 0, MOST_POSITIONS = 4096 };

// A width or a precision: a value, or if `position` is not ABSENT, the argument that gives it.
typedef struct {
    int value, position;
} amount_t;

typedef struct {
    int position; // from 1, or NEXT_ARGUMENT
    unsigned flags;
    amount_t width, precision;
    char size; // 'H' for hh, 'h', 'l' for any 64 bits, 'L', or 0
    unichar letter;
} conversion_t;

static inline unichar peek(text_t format, size_t index)
{
    return index < format.length ? text_at(format, index) : 0;
}

static int parse_number(text_t format, size_t *index)
{
    long long value = 0;
    for (unichar c; (c = peek(format, *index)) >= '0' && c <= '9'; ++*index)
        value = MIN(value * 10 + c - '0', INT_MAX);
    return (int)value;
}

static int parse_position(text_t format, size_t *index)
{
    size_t end = *index;
    int position = parse_number(format, &end);
    if (!position || peek(format, end) != '$')
        return NEXT_ARGUMENT;
    *index = end + 1;
    return position;
}

static amount_t parse_amount(text_t format, size_t *index)
{
    if (peek(format, *index) != '*')
        return (amount_t){parse_number(format, index), ABSENT};
    ++*index;
    return (amount_t){0, parse_position(format, index)};
}

// Parses what follows a %. The letter is 0 if the format ends first.
static inline conversion_t parse_conversion(text_t format, size_t *index)
{
    conversion_t conversion = {.width = {0, ABSENT}, .precision = {ABSENT, ABSENT}};
    unichar c = peek(format, *index);
    if (c < '@') {
        conversion.position = parse_position(format, index);
        for (const char *flag;
             (c = peek(format, *index)) && c <= '0' && (flag = strchr(flag_letters, c)); ++*index)
            conversion.flags |= 1 << (flag - flag_letters);
        conversion.width = parse_amount(format, index);
        if (peek(format, *index) == '.') {
            ++*index;
            conversion.precision = parse_amount(format, index);
        }
    }
    for (;; ++*index) {
        c = peek(format, *index);
        if (c == 'l' || c == 'q' || c == 'z' || c == 't' || c == 'j')
            conversion.size = 'l';
        else if (c == 'h' || c == 'L')
            conversion.size = c == 'h' && conversion.size == 'h' ? 'H' : c;
        else
            break;
    }
    conversion.letter = c;
    *index += *index < format.length;
    return conversion;
}

// MARK: Arguments

typedef enum { TAKES_NOTHING, TAKES_INT, TAKES_WORD, TAKES_DOUBLE, TAKES_LONG_DOUBLE } takes_t;

typedef union {
    long long integer;
    void *pointer;
    long double real;
} argument_t;

// `all` is NULL until a conversion names a position. Then it has every argument, read from `start`.
typedef struct {
    va_list start, rest;
    argument_t *all;
    int taken;
} arguments_t;

static inline takes_t what_it_takes(const conversion_t *conversion)
{
    switch (conversion->letter) {
        // clang-format off
    case 'd': case 'i': case 'u': case 'o': case 'x': case 'X': case 'D': case 'U': case 'O':
        return conversion->size == 'l' || conversion->size == 'L' ? TAKES_WORD : TAKES_INT;
    case 'c': case 'C':
        return TAKES_INT;
    case '@': case 's': case 'S': case 'p': case 'n':
        return TAKES_WORD;
    case 'f': case 'F': case 'e': case 'E': case 'g': case 'G': case 'a': case 'A':
        return conversion->size == 'L' ? TAKES_LONG_DOUBLE : TAKES_DOUBLE;
    // clang-format on
    default:
        return TAKES_NOTHING;
    }
}

static inline void read_argument(va_list *list, takes_t takes, argument_t *argument)
{
    if (takes == TAKES_INT)
        argument->integer = va_arg(*list, int);
    else if (takes == TAKES_DOUBLE || takes == TAKES_LONG_DOUBLE)
        argument->real = takes == TAKES_DOUBLE ? va_arg(*list, double) : va_arg(*list, long double);
    else
        argument->pointer = va_arg(*list, void *);
}

// A va_list can only be read in order, so this goes over the whole format to learn each type.
static void read_all_arguments(arguments_t *arguments, text_t format)
{
    uint8_t types[MOST_POSITIONS + 1] = {0};
    int count = 0, next = 0;
    for (size_t i = 0; i < format.length;) {
        if (text_at(format, i++) != '%')
            continue;
        conversion_t conversion = parse_conversion(format, &i);
        takes_t takes = what_it_takes(&conversion);
        int positions[] = {conversion.width.position, conversion.precision.position,
                           takes ? conversion.position : ABSENT};
        for (int k = 0; k < 3; k++) {
            int position = positions[k] == NEXT_ARGUMENT ? ++next : positions[k];
            if (position > MOST_POSITIONS)
                [NSException raise:NSInvalidArgumentException
                            format:@"A format may name %d arguments at most", MOST_POSITIONS];
            if (position != ABSENT)
                types[position] = k == 2 ? takes : TAKES_INT;
            count = MAX(count, position);
        }
    }
    arguments->all = pooled_memory((count + 1) * sizeof(argument_t));
    for (int position = 1; position <= count; position++)
        read_argument(&arguments->start, types[position], &arguments->all[position]);
}

static inline void take(arguments_t *arguments, text_t format, int position, takes_t takes,
                        argument_t *argument)
{
    arguments->taken += position == NEXT_ARGUMENT;
    if (position == NEXT_ARGUMENT && !arguments->all) {
        read_argument(&arguments->rest, takes, argument);
        return;
    }
    if (!arguments->all)
        read_all_arguments(arguments, format);
    *argument = arguments->all[position == NEXT_ARGUMENT ? arguments->taken : position];
}

static void take_amounts(arguments_t *arguments, text_t format, conversion_t *conversion)
{
    argument_t amount;
    if (conversion->width.position != ABSENT) {
        take(arguments, format, conversion->width.position, TAKES_INT, &amount);
        conversion->flags |= amount.integer < 0 ? FLAG_LEFT : 0;
        conversion->width.value = MIN(llabs(amount.integer), INT_MAX);
    }
    if (conversion->precision.position != ABSENT) {
        take(arguments, format, conversion->precision.position, TAKES_INT, &amount);
        conversion->precision.value = MAX(amount.integer, ABSENT);
    }
}

// MARK: Numbers

locale_t format_c_locale(void)
{
    return newlocale(LC_ALL_MASK, "C", NULL); // glibc has this one ready, and allocates nothing
}

char *format_digits(char *end, unsigned long long value)
{
#define TEN_PAIRS(d) #d "0" #d "1" #d "2" #d "3" #d "4" #d "5" #d "6" #d "7" #d "8" #d "9"
    // clang-format off
    static const char pairs[] = TEN_PAIRS(0) TEN_PAIRS(1) TEN_PAIRS(2) TEN_PAIRS(3) TEN_PAIRS(4)
                                TEN_PAIRS(5) TEN_PAIRS(6) TEN_PAIRS(7) TEN_PAIRS(8) TEN_PAIRS(9);
    // clang-format on
    for (; value >= 100; value /= 100)
        memcpy(end -= 2, pairs + value % 100 * 2, 2);
    if (value >= 10)
        return memcpy(end - 2, pairs + value * 2, 2);
    *--end = (char)('0' + value);
    return end;
}

NSString *format_decimal_separator(id locale)
{
    bool is_locale = [locale isKindOfClass:[NSLocale class]];
    NSString *separator =
        [locale objectForKey:is_locale ? NSLocaleDecimalSeparator : NSDecimalSeparator];
    return [separator length] ? separator : @".";
}

// Appends what printf gives for the conversion, with `size` for its size.
static void append_from_libc(buffer_t *buffer, const conversion_t *conversion, const char *size,
                             ...)
{
    char format[16] = "%", *end = format + 1;
    for (int flag = 0; 1 << flag < FLAG_GROUPS; flag++)
        if (conversion->flags & 1 << flag)
            *end++ = flag_letters[flag];
    *stpcpy(stpcpy(end, "*.*"), size) = (char)conversion->letter;

    BUFFER(digits);
    for (bool fits = false; !fits;) {
        va_list arguments;
        va_start(arguments, size);
        locale_t outer = uselocale(format_c_locale());
        int length = vsnprintf(digits.units, digits.capacity, format, arguments);
        uselocale(outer);
        va_end(arguments);
        if ((fits = (size_t)length < digits.capacity))
            buffer_append_ascii(buffer, digits.units, length);
        else
            buffer_reserve(&digits, length, false);
    }
}

// The simplest conversions are much quicker without libc.
static bool has_simple_flags(const conversion_t *conversion)
{
    return !(conversion->flags & ~(FLAG_LEFT | FLAG_ZEROS));
}

// Spaces are the caller's to add, but zeros go after the sign.
static void append_digits(buffer_t *buffer, const conversion_t *conversion, bool is_negative,
                          const char *start, const char *end)
{
    if (is_negative)
        buffer_append_ascii(buffer, "-", 1);
    if (conversion->flags == FLAG_ZEROS)
        for (long missing = conversion->width.value - (end - start) - is_negative; missing > 0;
             missing--)
            buffer_append_ascii(buffer, "0", 1);
    buffer_append_ascii(buffer, start, end - start);
}

// %f, exactly: the value is a fraction over a power of two, and 128 bits hold its product with the
// power of ten. False where they do not.
static bool append_fixed(buffer_t *buffer, const conversion_t *conversion, double value)
{
    int places = conversion->precision.value == ABSENT ? 6 : conversion->precision.value;
    if (places > 18 || !(fabs(value) < 0x1p52) || (value != 0 && fabs(value) < 0x1p-60))
        return false;
    int exponent;
    unsigned __int128 numerator = (uint64_t)(frexp(fabs(value), &exponent) * 0x1p53);
    int shift = 53 - exponent;
    uint64_t scale = 1;
    for (int i = 0; i < places; i++)
        scale *= 10;
    unsigned __int128 half = (unsigned __int128)1 << (shift - 1), mask = 2 * half - 1;
    unsigned __int128 scaled = (numerator & mask) * scale;
    uint64_t whole = numerator >> shift, fraction = scaled >> shift;
    bool is_odd = (places ? fraction : whole) % 2;
    if ((scaled & mask) + is_odd > half && ++fraction == scale) {
        fraction = 0;
        whole++;
    }
    char digits[48], *end = digits + sizeof digits, *start = end;
    if (places)
        *(start = format_digits(end, scale + fraction)) = '.'; // over the leading 1
    append_digits(buffer, conversion, signbit(value), format_digits(start, whole), end);
    return true;
}

static void append_real(buffer_t *buffer, const conversion_t *conversion, long double value)
{
    if (conversion->letter == 'f' && conversion->size != 'L' && has_simple_flags(conversion) &&
        append_fixed(buffer, conversion, (double)value))
        return;
    int width = conversion->width.value, precision = conversion->precision.value;
    if (isnan(value))
        value = NAN; // a Mac never prints its sign
    if (conversion->size == 'L')
        append_from_libc(buffer, conversion, "L", width, precision, value);
    else
        append_from_libc(buffer, conversion, "", width, precision, (double)value);
}

static inline void append_integer(buffer_t *buffer, conversion_t *conversion, long long value)
{
    if (conversion->letter == 'D' || conversion->letter == 'U' || conversion->letter == 'O')
        conversion->letter += 'a' - 'A';
    bool is_signed = conversion->letter == 'd' || conversion->letter == 'i';
    int unused = !conversion->size         ? 32
                 : conversion->size == 'h' ? 48
                 : conversion->size == 'H' ? 56
                                           : 0;
    unsigned long long high = (unsigned long long)value << unused;
    value = is_signed ? (long long)high >> unused : (long long)(high >> unused);

    if (!has_simple_flags(conversion) || conversion->precision.value != ABSENT ||
        conversion->letter == 'o') {
        append_from_libc(buffer, conversion, "ll", conversion->width.value,
                         conversion->precision.value, value);
        return;
    }
    bool is_negative = is_signed && value < 0;
    unsigned long long magnitude = is_negative ? -(unsigned long long)value : value;
    char digits[24] = {0}, *end = digits + sizeof digits, *start = end;
    if (is_signed || conversion->letter == 'u')
        start = format_digits(end, magnitude);
    else
        do
            *--start = (conversion->letter == 'x' ? "0123456789abcdef"
                                                  : "0123456789ABCDEF")[magnitude % 16];
        while (magnitude /= 16);
    append_digits(buffer, conversion, is_negative, start, end);
}

// Rewrites the number that ends the buffer, from `start`, as the locale has it.
static void localize_number(buffer_t *buffer, size_t start, const conversion_t *conversion,
                            id locale)
{
    NSRange range = {start, buffer->length - start};
    NSString *plain = string_with_text(text_from(buffer_text(buffer), start));
    const char *digits = [plain UTF8String];
    digits += strspn(digits, " ");
    size_t length = strspn(digits, "-0123456789.");
    bool has_groups = length && !digits[length + strspn(digits + length, " ")] &&
                      !(conversion->flags & FLAG_ZEROS) && [locale isKindOfClass:[NSLocale class]];
    if (!has_groups) {
        TEXT_OF(text,
                [plain stringByReplacingOccurrencesOfString:@"."
                                                 withString:format_decimal_separator(locale)]);
        buffer_replace(buffer, range, text);
        return;
    }
    UErrorCode status = U_ZERO_ERROR;
    UNumberFormat *formatter =
        unum_open(UNUM_DECIMAL, NULL, 0, [[locale localeIdentifier] UTF8String], NULL, &status);
    if (U_FAILURE(status))
        return;
    size_t whole = MIN(strcspn(digits, "."), length);
    unum_setAttribute(formatter, UNUM_FRACTION_DIGITS, whole < length ? length - whole - 1 : 0);
    unum_setAttribute(formatter, UNUM_MIN_INTEGER_DIGITS, whole - (*digits == '-'));
    size_t room = 2 * length + 8;
    unichar *units = pooled_memory(room * sizeof *units);
    size_t count = unum_formatDecimal(formatter, digits, length, units, room, NULL, &status);
    unum_close(formatter);
    if (U_SUCCESS(status))
        buffer_replace(buffer, range, (text_t){units, count, true});
}

// MARK: Text

static void append_description(buffer_t *buffer, id object, id locale)
{
    if (!string_is_ours(object))
        object =
            class_respondsToSelector(object_getClass(object), @selector(descriptionWithLocale:))
                ? [object descriptionWithLocale:locale]
                : [object description];
    buffer_append_string(buffer, object ? object : @"(null)");
}

// With a precision, the bytes need not end in a zero. A character that it would cut is left out.
static void append_c_string(buffer_t *buffer, const char *bytes, int precision)
{
    size_t size = precision == ABSENT ? strlen(bytes) : strnlen(bytes, precision);
    if (bytes_are_ascii(bytes, size)) {
        buffer_append_ascii(buffer, bytes, size);
        return;
    }
    if (size == (size_t)precision) {
        const uint8_t *each = (const uint8_t *)bytes;
        U8_TRUNCATE_IF_INCOMPLETE(each, 0, size);
    }
    buffer_append_string(buffer, [string_create_from_c(bytes, size) autorelease]);
}

static void append_text(buffer_t *buffer, const conversion_t *conversion, void *pointer, id locale)
{
    size_t start = buffer->length, most = conversion->precision.value; // ABSENT is the largest
    if (conversion->letter == '@' || !pointer) {
        append_description(buffer, pointer, locale);
        if (buffer->length - start > most)
            buffer->length = start + most;
    } else if (conversion->letter == 's' && conversion->size != 'l') {
        append_c_string(buffer, pointer, conversion->precision.value);
    } else {
        size_t length = 0;
        while (length < most && ((const unichar *)pointer)[length])
            length++;
        buffer_append(buffer, (text_t){pointer, length, true});
    }
}

static void pad(buffer_t *buffer, size_t start, const conversion_t *conversion)
{
    size_t length = buffer->length - start, width = conversion->width.value;
    if (length >= width)
        return;
    bool is_left = conversion->flags & FLAG_LEFT;
    char filler = !is_left && conversion->flags & FLAG_ZEROS ? '0' : ' ';
    text_t padding = {memset(pooled_memory(width - length), filler, width - length), width - length,
                      false};
    buffer_replace(buffer, (NSRange){is_left ? buffer->length : start, 0}, padding);
}

static inline void append_argument(buffer_t *buffer, conversion_t *conversion, takes_t takes,
                                   const argument_t *argument, id locale)
{
    size_t start = buffer->length;
    switch (conversion->letter) {
    case '@':
    case 's':
    case 'S':
        append_text(buffer, conversion, argument->pointer, locale);
        break;
    case 'c':
    case 'C': {
        bool is_byte = conversion->letter == 'c' && conversion->size != 'l';
        buffer_append_character(buffer, argument->integer & (is_byte ? 0xff : 0xffff));
        break;
    }
    case 'p':
        buffer_append_ascii(buffer, "0x", 2);
        append_from_libc(buffer, &(conversion_t){.letter = 'x'}, "ll", 0,
                         conversion->flags & FLAG_ZEROS ? conversion->width.value - 2 : ABSENT,
                         argument->integer);
        break;
    case 'n': // as on a Mac, a format never writes to memory
        return;
    default:
        if (takes >= TAKES_DOUBLE)
            append_real(buffer, conversion, argument->real);
        else
            append_integer(buffer, conversion, argument->integer);
        if (locale && strchr("diufFeEgG", conversion->letter))
            localize_number(buffer, start, conversion, locale);
    }
    if (conversion->width.value)
        pad(buffer, start, conversion);
}

void format_append(buffer_t *buffer, NSString *string, id locale, va_list list)
{
    TEXT_OF(format, string);
    arguments_t arguments = {.all = NULL};
    va_copy(arguments.start, list);
    va_copy(arguments.rest, list);
    for (size_t i = 0; i < format.length;) {
        size_t start = i;
        while (i < format.length && text_at(format, i) != '%')
            i++;
        if (i > start)
            buffer_append(buffer, text_slice(format, start, i));
        if (i++ == format.length)
            break;

        conversion_t conversion = parse_conversion(format, &i);
        if (conversion.width.position != ABSENT || conversion.precision.position != ABSENT)
            take_amounts(&arguments, format, &conversion);
        takes_t takes = what_it_takes(&conversion);
        if (takes) {
            argument_t argument;
            take(&arguments, format, conversion.position, takes, &argument);
            append_argument(buffer, &conversion, takes, &argument, locale);
        } else if (conversion.letter == 'm') { // glibc's, which GNUstep's sources use
            append_c_string(buffer, strerror(errno), ABSENT);
        } else if (conversion.letter) {
            buffer_append_character(buffer, conversion.letter);
        }
    }
    va_end(arguments.start);
    va_end(arguments.rest);
}

NSString *format_create(NSString *format, id locale, va_list arguments)
{
    BUFFER(result);
    format_append(&result, format, locale, arguments);
    return string_create(buffer_text(&result));
}
