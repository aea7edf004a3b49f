// Numbers read from text, for strings, scanners and decimals. Each function reads at `*index`, and
// passes what it read. Where there is no number it returns false, and changes nothing.
#ifndef GRAFT_STRINGS_SCANNING_H
#define GRAFT_STRINGS_SCANNING_H

#import "strings/text.h"

#pragma GCC visibility push(hidden)

// The value of the digit at `index`, in any script; -1 if there is none of that radix.
int scan_digit(text_t text, size_t index, int radix);

// Passes a + or a -, if there is one. True for a -.
bool scan_sign(text_t text, size_t *index);

// These stop at the type's limits, but pass every digit. Radix 16 takes an 0x.
bool scan_natural(text_t text, size_t *index, int radix, unsigned long long *value);
bool scan_integer(text_t text, size_t *index, long long *value);

// Appends the number in C's spelling, for strtod and its kin.
bool scan_real_spelling(text_t text, size_t *index, int radix, unichar point, buffer_t *spelling);

// Radix 16 requires an 0x.
bool scan_real(text_t text, size_t *index, int radix, unichar point, double *value);

#pragma GCC visibility pop

static inline int clamp_to_int(long long value) { return (int)MAX(INT_MIN, MIN(value, INT_MAX)); }

#endif
