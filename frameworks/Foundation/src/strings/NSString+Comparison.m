// The order of strings. Without a locale it is that of their UTF-16 units, once both are folded.
// With one it is ICU's collation.

#import <Foundation/NSLocale.h>
#include <unicode/uchar.h>
#include <unicode/ucol.h>

#import "strings/folding.h"

static NSComparisonResult compare_units(text_t a, text_t b)
{
    size_t same = text_common_length(a, b);
    if (same == a.length || same == b.length)
        return ORDER(a.length, b.length);
    return ORDER(text_at(a, same), text_at(b, same));
}

static NSComparisonResult compare_ascii_without_case(text_t a, text_t b)
{
    for (size_t i = 0; i < a.length && i < b.length; i++) {
        unichar first = ascii_lower(text_at(a, i)), second = ascii_lower(text_at(b, i));
        if (first != second)
            return ORDER(first, second);
    }
    return ORDER(a.length, b.length);
}

static int digit_at(text_t text, size_t index)
{
    return index < text.length && u_isdigit(text_at(text, index))
               ? u_charDigitValue(text_at(text, index))
               : -1;
}

// Passes the digits at `*index`, and returns them without leading zeros.
static text_t take_number(text_t text, size_t *index)
{
    while (digit_at(text, *index) == 0)
        ++*index;
    size_t start = *index;
    while (digit_at(text, *index) >= 0)
        ++*index;
    return text_slice(text, start, *index);
}

static NSComparisonResult compare_with_numbers(text_t a, text_t b)
{
    size_t i = 0, k = 0;
    while (i < a.length && k < b.length) {
        if (digit_at(a, i) < 0 || digit_at(b, k) < 0) {
            unichar first = text_at(a, i++), second = text_at(b, k++);
            if (first != second)
                return ORDER(first, second);
            continue;
        }
        text_t first = take_number(a, &i), second = take_number(b, &k);
        NSComparisonResult order = ORDER(first.length, second.length);
        for (size_t place = 0; !order && place < first.length; place++)
            order = ORDER(digit_at(first, place), digit_at(second, place));
        if (order)
            return order;
    }
    return ORDER(a.length - i, b.length - k);
}

// MARK: Collation

// Collators are slow to open and safe to share, so each that a program has used stays in this list.
typedef struct collator {
    struct collator *next;
    UCollator *icu;
    NSStringCompareOptions options;
    char locale[];
} collator_t;

static collator_t *collators;

static UCollator *collator_for(const char *locale, NSStringCompareOptions options)
{
    options &= NSCaseInsensitiveSearch | NSDiacriticInsensitiveSearch | NSNumericSearch;
    collator_t *first = __atomic_load_n(&collators, __ATOMIC_ACQUIRE);
    for (const collator_t *known = first; known; known = known->next)
        if (known->options == options && !strcmp(known->locale, locale))
            return known->icu;

    UErrorCode status = U_ZERO_ERROR;
    UCollator *icu = ucol_open(locale, &status);
    if (U_FAILURE(status))
        return NULL;
    bool minds_case = !(options & NSCaseInsensitiveSearch);
    if (options & NSDiacriticInsensitiveSearch) {
        ucol_setStrength(icu, UCOL_PRIMARY);
        ucol_setAttribute(icu, UCOL_CASE_LEVEL, minds_case ? UCOL_ON : UCOL_OFF, &status);
    } else {
        ucol_setStrength(icu, minds_case ? UCOL_TERTIARY : UCOL_SECONDARY);
    }
    ucol_setAttribute(icu, UCOL_NORMALIZATION_MODE, UCOL_ON, &status);
    if (options & NSNumericSearch)
        ucol_setAttribute(icu, UCOL_NUMERIC_COLLATION, UCOL_ON, &status);

    size_t size = strlen(locale) + 1;
    collator_t *added = resize_or_raise(NULL, sizeof *added + size);
    *added = (collator_t){first, icu, options};
    memcpy(added->locale, locale, size);
    while (!__atomic_compare_exchange_n(&collators, &added->next, added, true, __ATOMIC_RELEASE,
                                        __ATOMIC_RELAXED)) {
    }
    return icu;
}

static NSComparisonResult collate(const UCollator *collator, text_t a, text_t b)
{
    BUFFER(first);
    BUFFER(second);
    return (NSComparisonResult)ucol_strcoll(collator, text_widen(a, &first), a.length,
                                            text_widen(b, &second), b.length);
}

// MARK: Comparing

static NSComparisonResult compare_folded(text_t a, text_t b, NSStringCompareOptions options,
                                         id locale)
{
    const UCollator *collator = locale ? collator_for(icu_locale_name(locale), options) : NULL;
    NSStringCompareOptions folding =
        collator ? NSLiteralSearch | (options & NSWidthInsensitiveSearch) : options;
    BUFFER(first);
    BUFFER(second);
    fold(&first, a, folding);
    fold(&second, b, folding);
    a = buffer_text(&first);
    b = buffer_text(&second);
    if (collator)
        return collate(collator, a, b);
    return options & NSNumericSearch ? compare_with_numbers(a, b) : compare_units(a, b);
}

// Nothing decomposes into it or from it, and no mark moves past it. Neither does one past the end.
static bool is_stable_at(text_t text, size_t index)
{
    if (index == text.length || text_at(text, index) < 0xc0)
        return true;
    unichar unit = text_at(text, index);
    return !U16_IS_SURROGATE(unit) &&
           unorm2_isInert(unorm2_getNFDInstance(&(UErrorCode){U_ZERO_ERROR}), unit);
}

// With no options. Only what lies around the first difference may need decomposing.
static NSComparisonResult compare_canonically(text_t a, text_t b)
{
    size_t same = text_common_length(a, b);
    if (is_stable_at(a, same) && is_stable_at(b, same))
        return compare_units(text_from(a, same), text_from(b, same));
    same -= same > 0;
    while (same && !is_stable_at(a, same))
        same--;
    return compare_folded(text_from(a, same), text_from(b, same), 0, nil);
}

static NSComparisonResult compare(text_t a, text_t b, NSStringCompareOptions options, id locale)
{
    NSComparisonResult order;
    if (!locale && !options && (a.is_wide || b.is_wide))
        return compare_canonically(a, b);
    if (locale || a.is_wide || b.is_wide || options & NSNumericSearch)
        order = compare_folded(a, b, options, locale);
    else if (options & NSCaseInsensitiveSearch)
        order = compare_ascii_without_case(a, b);
    else
        return compare_units(a, b);
    if (order || !(options & NSForcedOrderingSearch))
        return order;
    order = locale ? compare_folded(a, b, options & NSNumericSearch, locale) : NSOrderedSame;
    return order ? order : compare_units(a, b);
}

// Up to eight bytes from `index` on, as a number that sorts as they do.
static inline uint64_t sortable_word(text_t text, size_t index)
{
    const char *bytes = (const char *)text.units + index;
    size_t left = text.length - index;
    return __builtin_bswap64(left >= 8 ? load_word(bytes) : load_short_word(bytes, left));
}

NSComparisonResult string_compare(NSString *a, NSString *b)
{
    TEXT_OF(first, a);
    TEXT_OF(second, b);
    if (first.is_wide || second.is_wide)
        return compare_canonically(first, second);
    for (size_t i = 0; i < first.length && i < second.length; i += 8) {
        uint64_t left = sortable_word(first, i), right = sortable_word(second, i);
        if (left != right)
            return ORDER(left, right);
    }
    return ORDER(first.length, second.length);
}

static bool has_at_one_end(NSString *self, SEL _cmd, NSString *part, bool is_suffix)
{
    REQUIRE_ARGUMENT(part);
    TEXT_OF(wanted, part);
    NSUInteger length = [self length];
    if (!wanted.length || wanted.length > length)
        return false;
    TEXT_IN_RANGE(end, ((NSRange){is_suffix ? length - wanted.length : 0, wanted.length}));
    return text_equal(end, wanted);
}

@implementation NSString (Comparison)

- (NSComparisonResult)compare:(NSString *)string
{
    return string_is_ours(self) ? string_compare(self, string) : [self compare:string options:0];
}

- (NSComparisonResult)compare:(NSString *)string options:(NSStringCompareOptions)options
{
    return [self compare:string options:options range:(NSRange){0, [self length]}];
}

- (NSComparisonResult)compare:(NSString *)string
                      options:(NSStringCompareOptions)options
                        range:(NSRange)range
{
    return [self compare:string options:options range:range locale:nil];
}

- (NSComparisonResult)compare:(NSString *)string
                      options:(NSStringCompareOptions)options
                        range:(NSRange)range
                       locale:(id)locale
{
    TEXT_IN_RANGE(first, range);
    TEXT_OF(second, string);
    return compare(first, second, options, locale);
}

- (NSComparisonResult)caseInsensitiveCompare:(NSString *)string
{
    return [self compare:string options:NSCaseInsensitiveSearch];
}

static NSComparisonResult compare_for_user(NSString *a, NSString *b, NSStringCompareOptions options)
{
    return [a compare:b
              options:options
                range:(NSRange){0, [a length]}
               locale:[NSLocale currentLocale]];
}

- (NSComparisonResult)localizedCompare:(NSString *)string
{
    return compare_for_user(self, string, 0);
}

- (NSComparisonResult)localizedCaseInsensitiveCompare:(NSString *)string
{
    return compare_for_user(self, string, NSCaseInsensitiveSearch);
}

- (NSComparisonResult)localizedStandardCompare:(NSString *)string
{
    return compare_for_user(self, string,
                            NSCaseInsensitiveSearch | NSNumericSearch | NSWidthInsensitiveSearch |
                                NSForcedOrderingSearch);
}

- (BOOL)hasPrefix:(NSString *)prefix
{
    utf8_t all, part;
    if (prefix && string_peek_utf8(self, &all) && string_peek_utf8(prefix, &part))
        return part.size && part.size <= all.size && bytes_equal(all.bytes, part.bytes, part.size);
    return has_at_one_end(self, _cmd, prefix, false);
}

- (BOOL)hasSuffix:(NSString *)suffix
{
    utf8_t all, part;
    if (suffix && string_peek_utf8(self, &all) && string_peek_utf8(suffix, &part))
        return part.size && part.size <= all.size &&
               bytes_equal(all.bytes + all.size - part.size, part.bytes, part.size);
    return has_at_one_end(self, _cmd, suffix, true);
}

- (NSString *)commonPrefixWithString:(NSString *)string options:(NSStringCompareOptions)options
{
    TEXT_OF(mine, self);
    TEXT_OF(other, string);
    BUFFER(theirs);
    BUFFER(segment);
    fold(&theirs, other, options);
    text_t rest = buffer_text(&theirs);
    size_t end = 0;
    while (end < mine.length) {
        size_t next = end;
        if (options & NSLiteralSearch)
            text_next(mine, &next);
        else
            next = segment_end(mine, end);
        segment.length = 0;
        fold(&segment, text_slice(mine, end, next), options);
        if (text_common_length(buffer_text(&segment), rest) < segment.length ||
            (!(options & NSLiteralSearch) &&
             segment_end(rest, segment.length - 1) > segment.length))
            break;
        rest = text_from(rest, segment.length);
        end = next;
    }
    return string_with_text(text_slice(mine, 0, end));
}

@end

NAME_METHOD(string_compare_method, "-[NSString(Comparison) compare:]");
