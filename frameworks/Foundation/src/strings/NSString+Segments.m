// The pieces that a reader sees in a string: composed characters, words, sentences, lines and
// paragraphs. The first three are ICU's boundaries.

#import <Foundation/NSLocale.h>
#include <unicode/ubrk.h>

#import "strings/folding.h"
#import "strings/search.h"

// MARK: Lines and paragraphs

static bool is_terminator(unichar c, bool of_lines)
{
    return c == '\n' || c == '\r' || c == 0x2029 || (of_lines && (c == 0x85 || c == 0x2028));
}

// These ask for one character at a time, because a subclass may be long and they read little of it.
static bool splits_crlf(NSString *string, NSUInteger index)
{
    return index && index < [string length] && [string characterAtIndex:index] == '\n' &&
           [string characterAtIndex:index - 1] == '\r';
}

static void get_bounds(NSString *self, SEL _cmd, NSRange range, bool of_lines, NSUInteger *start,
                       NSUInteger *end, NSUInteger *contents_end)
{
    NSUInteger length = [self length];
    REQUIRE_RANGE(range, length);
    if (start) {
        *start = range.location - splits_crlf(self, range.location);
        while (*start && !is_terminator([self characterAtIndex:*start - 1], of_lines))
            --*start;
    }
    if (!end && !contents_end)
        return;
    NSUInteger index = NSMaxRange(range) - (range.length > 0);
    index -= splits_crlf(self, index);
    while (index < length && !is_terminator([self characterAtIndex:index], of_lines))
        index++;
    if (contents_end)
        *contents_end = index;
    if (end)
        *end = index < length ? index + 1 + splits_crlf(self, index + 1) : length;
}

// MARK: ICU's boundaries

// Calls `found` with each piece, and whether it has letters or digits.
static void find_pieces(text_t text, UBreakIteratorType type, const char *locale,
                        NS_NOESCAPE void (^found)(NSRange piece, bool is_word))
{
    BUFFER(widened);
    UErrorCode status = U_ZERO_ERROR;
    UBreakIterator *boundaries =
        ubrk_open(type, locale, text_widen(text, &widened), text.length, &status);
    if (U_FAILURE(status))
        [NSException raise:NSGenericException
                    format:@"ICU cannot find boundaries: %s", u_errorName(status)];
    for (int32_t start = 0, end; (end = ubrk_next(boundaries)) != UBRK_DONE; start = end)
        found((NSRange){start, end - start},
              ubrk_getRuleStatus(boundaries) >= UBRK_WORD_NONE_LIMIT);
    ubrk_close(boundaries);
}

// True where no rule of Unicode's joins the two: Latin to Arabic's start, kana, and ideographs. As
// on a Mac, that takes CR and LF for two characters.
static bool are_surely_apart(unichar before, unichar after)
{
    unichar pair[] = {before, after};
    for (int i = 0; i < 2; i++) {
        unichar c = pair[i];
        if (!(c < 0x300 || (c >= 0x370 && c < 0x483) || (c >= 0x3041 && c < 0x3097) ||
              (c >= 0x30a0 && c < 0x3100) || (c >= 0x4e00 && c < 0xa000)))
            return false;
    }
    return true;
}

// Adds the composed characters of the text, as ranges that begin at `offset`.
static void find_composed(text_t text, size_t offset, matches_t *pieces)
{
    for (size_t start = 0, end; start < text.length; start = end) {
        for (end = start + 1; end < text.length; end++)
            if (are_surely_apart(text_at(text, end - 1), text_at(text, end)))
                break;
        if (end == start + 1) {
            matches_add(pieces, (NSRange){offset + start, 1});
            continue;
        }
        find_pieces(
            text_slice(text, start, end), UBRK_CHARACTER, "", ^(NSRange piece, bool is_word) {
                matches_add(pieces, (NSRange){offset + start + piece.location, piece.length});
            });
    }
}

// MARK: Enumeration

// Adds two ranges for each piece of the text: the piece, and what encloses it.
static void find_substrings(text_t text, NSStringEnumerationOptions options, matches_t *found)
{
    NSStringEnumerationOptions unit = options & 0xff;
    const char *locale =
        icu_locale_name(options & NSStringEnumerationLocalized ? [NSLocale currentLocale] : nil);
    SCOPED_MATCHES(pieces);
    matches_t *into = &pieces;
    if (unit == NSStringEnumerationByComposedCharacterSequences) {
        find_composed(text, 0, &pieces);
    } else if (unit == NSStringEnumerationByWords || unit == NSStringEnumerationBySentences) {
        bool wants_words = unit == NSStringEnumerationByWords;
        find_pieces(text, wants_words ? UBRK_WORD : UBRK_SENTENCE, locale,
                    ^(NSRange piece, bool is_word) {
                        if (is_word || !wants_words)
                            matches_add(into, piece);
                    });
    } else {
        for (size_t start = 0, end = 0; start < text.length; start = ++end) {
            while (end < text.length &&
                   !is_terminator(text_at(text, end), unit == NSStringEnumerationByLines))
                end++;
            matches_add(&pieces, (NSRange){start, end - start});
            end += end + 1 < text.length && text_at(text, end) == '\r' &&
                   text_at(text, end + 1) == '\n';
        }
    }
    for (size_t i = 0; i < pieces.count; i++) {
        size_t start = i ? pieces.ranges[i].location : 0;
        size_t end = i + 1 < pieces.count ? pieces.ranges[i + 1].location : text.length;
        matches_add(found, pieces.ranges[i]);
        matches_add(found, (NSRange){start, end - start});
    }
}

@implementation NSString (Segments)

- (NSRange)rangeOfComposedCharacterSequenceAtIndex:(NSUInteger)index
{
    // No composed character is as long as this, so ICU need not see more on either side.
    enum { REACH = 128 };
    NSUInteger length = [self length], start = index, end = index + 1;
    REQUIRE_INDEX(index, length);
    // Flags pair up from the start of their run, however long it is.
    while (start &&
           !are_surely_apart([self characterAtIndex:start - 1], [self characterAtIndex:start]) &&
           (index - start < REACH || U16_IS_SURROGATE([self characterAtIndex:start - 1])))
        start--;
    while (end < length && end - index < REACH &&
           !are_surely_apart([self characterAtIndex:end - 1], [self characterAtIndex:end]))
        end++;
    __block NSRange found = {start, end - start};
    if (found.length == 1)
        return found;
    TEXT_IN_RANGE(nearby, found);
    find_pieces(nearby, UBRK_CHARACTER, "", ^(NSRange piece, bool is_word) {
        if (start + piece.location <= index)
            found = (NSRange){start + piece.location, piece.length};
    });
    return found;
}

- (NSRange)rangeOfComposedCharacterSequencesForRange:(NSRange)range
{
    REQUIRE_RANGE(range, [self length]);
    if (range.location == [self length])
        return range;
    NSRange first = [self rangeOfComposedCharacterSequenceAtIndex:range.location];
    if (NSMaxRange(range) <= NSMaxRange(first))
        return first;
    return NSUnionRange(first,
                        [self rangeOfComposedCharacterSequenceAtIndex:NSMaxRange(range) - 1]);
}

- (NSRange)lineRangeForRange:(NSRange)range
{
    NSUInteger start, end;
    [self getLineStart:&start end:&end contentsEnd:NULL forRange:range];
    return (NSRange){start, end - start};
}

- (NSRange)paragraphRangeForRange:(NSRange)range
{
    NSUInteger start, end;
    [self getParagraphStart:&start end:&end contentsEnd:NULL forRange:range];
    return (NSRange){start, end - start};
}

- (void)getLineStart:(NSUInteger *)start
                 end:(NSUInteger *)end
         contentsEnd:(NSUInteger *)contentsEnd
            forRange:(NSRange)range
{
    get_bounds(self, _cmd, range, true, start, end, contentsEnd);
}

- (void)getParagraphStart:(NSUInteger *)start
                      end:(NSUInteger *)end
              contentsEnd:(NSUInteger *)contentsEnd
                 forRange:(NSRange)range
{
    get_bounds(self, _cmd, range, false, start, end, contentsEnd);
}

- (void)enumerateLinesUsingBlock:(void (^)(NSString *, BOOL *))block
{
    [self enumerateSubstringsInRange:(NSRange){0, [self length]}
                             options:NSStringEnumerationByLines
                          usingBlock:^(NSString *line, NSRange range, NSRange around, BOOL *stop) {
                              block(line, stop);
                          }];
}

- (void)enumerateSubstringsInRange:(NSRange)range
                           options:(NSStringEnumerationOptions)options
                        usingBlock:(void (^)(NSString *, NSRange, NSRange, BOOL *))block
{
    TEXT_IN_RANGE(text, range);
    SCOPED_MATCHES(found);
    find_substrings(text, options, &found);
    bool is_reversed = options & NSStringEnumerationReverse;
    NSUInteger length = [self length];
    BOOL stop = NO;
    for (size_t i = 0; i < found.count && !stop; i += 2) {
        const NSRange *pair = &found.ranges[is_reversed ? found.count - 2 - i : i];
        // The block may change what encloses its piece, which moves all that follows.
        NSUInteger offset = range.location + (is_reversed ? 0 : [self length] - length);
        NSRange piece = {offset + pair[0].location, pair[0].length};
        block(
            options & NSStringEnumerationSubstringNotRequired ? nil
                                                              : [self substringWithRange : piece],
            piece, (NSRange) { offset + pair[1].location, pair[1].length }, &stop);
    }
}

@end
