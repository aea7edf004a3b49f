#import "strings/scanning.h"

#include <unicode/uchar.h>

#import "strings/folding.h"
#import "strings/format.h"

static unichar lower_at(text_t text, size_t index)
{
    return index < text.length ? ascii_lower(text_at(text, index)) : 0;
}

int scan_digit(text_t text, size_t index, int radix)
{
    unichar c = lower_at(text, index);
    int digit = -1;
    if (c >= '0' && c <= '9')
        digit = c - '0';
    else if (c >= 'a' && c <= 'z')
        digit = c - 'a' + 10;
    else if (c >= 0x80 && u_isdigit(c))
        digit = u_charDigitValue(c);
    return digit < radix ? digit : -1;
}

bool scan_sign(text_t text, size_t *index)
{
    unichar c = lower_at(text, *index);
    *index += c == '+' || c == '-';
    return c == '-';
}

static bool has_hex_prefix(text_t text, size_t index)
{
    return lower_at(text, index) == '0' && lower_at(text, index + 1) == 'x';
}

bool scan_natural(text_t text, size_t *index, int radix, unsigned long long *value)
{
    if (scan_digit(text, *index, radix) < 0)
        return false;
    if (radix == 16 && has_hex_prefix(text, *index) && scan_digit(text, *index + 2, radix) >= 0)
        *index += 2;
    *value = 0;
    for (int digit; (digit = scan_digit(text, *index, radix)) >= 0; ++*index)
        if (__builtin_mul_overflow(*value, radix, value) ||
            __builtin_add_overflow(*value, digit, value))
            *value = ULLONG_MAX;
    return true;
}

bool scan_integer(text_t text, size_t *index, long long *value)
{
    size_t end = *index;
    bool is_negative = scan_sign(text, &end);
    // As on a Mac, the digits may stand apart from their sign.
    while (end > *index && (lower_at(text, end) == ' ' || lower_at(text, end) == '\t'))
        end++;
    unsigned long long magnitude;
    if (!scan_natural(text, &end, 10, &magnitude))
        return false;
    if (magnitude > LLONG_MAX)
        *value = is_negative ? LLONG_MIN : LLONG_MAX;
    else
        *value = is_negative ? -(long long)magnitude : (long long)magnitude;
    *index = end;
    return true;
}

static size_t copy_digits(text_t text, size_t *index, int radix, buffer_t *spelling)
{
    size_t start = *index;
    for (int digit; (digit = scan_digit(text, *index, radix)) >= 0; ++*index)
        buffer_append_ascii(spelling, &"0123456789abcdef"[digit], 1);
    return *index - start;
}

bool scan_real_spelling(text_t text, size_t *index, int radix, unichar point, buffer_t *spelling)
{
    size_t end = *index;
    if (scan_sign(text, &end))
        buffer_append_ascii(spelling, "-", 1);
    if (radix == 16) {
        if (!has_hex_prefix(text, end))
            return false;
        buffer_append_ascii(spelling, "0x", 2);
        end += 2;
    }
    size_t digits = copy_digits(text, &end, radix, spelling);
    if (lower_at(text, end) == point) {
        end++;
        buffer_append_ascii(spelling, ".", 1);
        digits += copy_digits(text, &end, radix, spelling);
    }
    if (!digits)
        return false;
    const char *marker = radix == 16 ? "p-" : "e-";
    size_t exponent = end + 1;
    bool is_negative = scan_sign(text, &exponent);
    if (lower_at(text, end) == *marker && scan_digit(text, exponent, 10) >= 0) {
        buffer_append_ascii(spelling, marker, 1 + is_negative);
        copy_digits(text, &exponent, 10, spelling);
        end = exponent;
    }
    buffer_append_ascii(spelling, "", 1);
    *index = end;
    return true;
}

bool scan_real(text_t text, size_t *index, int radix, unichar point, double *value)
{
    BUFFER(spelling);
    if (!scan_real_spelling(text, index, radix, point, &spelling))
        return false;
    *value = strtod_l(spelling.units, NULL, format_c_locale());
    return true;
}
