// Formats: printf's, with %@ for an object, %C and %S for UTF-16, and arguments by position.
#ifndef GRAFT_STRINGS_FORMAT_H
#define GRAFT_STRINGS_FORMAT_H

#include <locale.h>

#import "strings/text.h"

#pragma GCC visibility push(hidden)

// `locale` is nil, an NSLocale, or a dictionary that may have an NSDecimalSeparator.
void format_append(buffer_t *buffer, NSString *string, id locale, va_list list);

// The caller owns the result.
NSString *format_create(NSString *format, id locale, va_list arguments);

// Writes the digits just before `end`, and returns where they begin.
char *format_digits(char *end, unsigned long long value);

// What such a locale has in place of ".".
NSString *format_decimal_separator(id locale);

// For libc's conversions of numbers, which must not follow the program's setlocale.
locale_t format_c_locale(void);

#pragma GCC visibility pop

#endif
