// Unicode's rules, from ICU: what must be taken from two texts before they can be compared.
#ifndef GRAFT_STRINGS_FOLDING_H
#define GRAFT_STRINGS_FOLDING_H

#include <unicode/unorm2.h>

#import "strings/text.h"

#pragma GCC visibility push(hidden)

enum {
    FOLDING_OPTIONS =
        NSCaseInsensitiveSearch | NSDiacriticInsensitiveSearch | NSWidthInsensitiveSearch,
    FOLD_AS_TURKISH = 1 << 30, // beside those: I and i are different letters
};

// FOLD_AS_TURKISH, or 0.
NSStringCompareOptions folding_of_locale(NSLocale *locale);

// Appends the text without what the options ignore, and decomposed unless they say NSLiteralSearch.
void fold(buffer_t *folded, text_t text, NSStringCompareOptions options);

// A segment is a character and the marks that follow it. Matches begin and end between segments.
bool extends_segment(UChar32 character);

static inline size_t segment_end(text_t text, size_t start)
{
    text_next(text, &start);
    for (size_t next = start; next < text.length && text_at(text, next) >= 0x300 &&
                              extends_segment(text_next(text, &next));)
        start = next;
    return start;
}

static inline unichar ascii_lower(unichar c) { return c >= 'A' && c <= 'Z' ? c + 'a' - 'A' : c; }
static inline unichar ascii_upper(unichar c) { return c >= 'a' && c <= 'z' ? c + 'A' - 'a' : c; }

// One of ICU's calls that turn text into text, and return the length that the result needs.
typedef int32_t (^icu_mapping_t)(const UChar *from, int32_t length, UChar *to, int32_t room,
                                 UErrorCode *status);

// Appends the mapped text. False if ICU fails.
bool append_mapped(buffer_t *buffer, text_t text, NS_NOESCAPE icu_mapping_t mapping);

void append_normalized(buffer_t *buffer, text_t text,
                       const UNormalizer2 *(*normalizer)(UErrorCode *));

// ICU's name for an NSLocale. For nil it is that of no language, and for a dictionary the user's.
const char *icu_locale_name(id locale);

#pragma GCC visibility pop

#endif
