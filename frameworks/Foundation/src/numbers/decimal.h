// Decimals to and from text and binary numbers.
#ifndef GRAFT_NUMBERS_DECIMAL_H
#define GRAFT_NUMBERS_DECIMAL_H

#import <Foundation/NSDecimal.h>

#import "strings/text.h"

#pragma GCC visibility push(hidden)

#define DECIMAL_NAN ((NSDecimal){._isNegative = 1})

// Works as those of scanning.h do. A number that is too large or too small is NaN.
bool decimal_scan(text_t text, size_t *index, unichar point, NSDecimal *result);

// A real becomes the shortest decimal that reads back as it.
NSDecimal decimal_from_number(number_t number);

// The low 64 bits of the part before the point. True if they are the whole of the number.
bool decimal_to_integer(const NSDecimal *number, number_t *integer);

#pragma GCC visibility pop

#endif
