// ASCII in ASCII is libc's memmem. Any other text is folded one segment at a time as the search
// reaches it, so that a search costs no more than the distance to its match.

#import "strings/search.h"

#import "strings/folding.h"

static const NSRange no_match = {NSNotFound, 0};

typedef struct {
    text_t target; // folded
    NSStringCompareOptions options;
    const UNormalizer2 *decomposer;
    buffer_t *segment;
} search_t;

// Where a match that begins at `start` ends, or 0 if none does.
static size_t match_at(const search_t *search, text_t text, size_t start)
{
    text_t rest = search->target;
    NSStringCompareOptions options = search->options;
    bool is_literal = options & NSLiteralSearch && !(options & NSDiacriticInsensitiveSearch);
    if (is_literal && !(options & FOLDING_OPTIONS))
        return text_common_length(text_from(text, start), rest) == rest.length ? start + rest.length
                                                                               : 0;

    while (rest.length) {
        if (start == text.length)
            return 0;
        size_t end = start;
        if (is_literal)
            text_next(text, &end);
        else
            end = segment_end(text, start);
        unichar unit = text_at(text, start);
        bool folds_simply = unit < 0x80 ? !(options & FOLD_AS_TURKISH)
                                        : !(options & FOLDING_OPTIONS) && unit >= 0x300 &&
                                              unorm2_isInert(search->decomposer, unit);
        size_t length = 1;
        if (end == start + 1 && folds_simply) {
            if ((options & NSCaseInsensitiveSearch ? ascii_lower(unit) : unit) != text_at(rest, 0))
                return 0;
        } else {
            search->segment->length = 0;
            fold(search->segment, text_slice(text, start, end), options);
            length = search->segment->length;
            if (text_common_length(buffer_text(search->segment), rest) < length)
                return 0;
        }
        rest = text_from(rest, length);
        start = end;
    }
    return start;
}

static bool may_begin_match(const search_t *search, text_t text, size_t index)
{
    if (!index || text_at(text, index) < 0x300 || search->options & NSLiteralSearch)
        return true;
    return !U16_IS_TRAIL(text_at(text, index)) && !extends_segment(text_next(text, &index));
}

static NSRange find_backwards(const search_t *search, text_t text)
{
    enum { LONGEST_SEGMENT = 32 }; // Unicode's limit for text that is safe to stream
    bool is_anchored = search->options & NSAnchoredSearch;
    size_t reach = is_anchored ? search->target.length * LONGEST_SEGMENT : SIZE_MAX;
    for (size_t start = text.length; start-- && reach--;) {
        size_t end = may_begin_match(search, text, start) ? match_at(search, text, start) : 0;
        if (is_anchored ? end == text.length : end)
            return (NSRange){start, end - start};
    }
    return no_match;
}

static inline NSRange find_ascii(text_t text, text_t target, size_t start)
{
    enum { NEARBY = 24 }; // a separator is usually close, and then not worth a call
    const char *bytes = text.units, *wanted = target.units, *found;
    if (target.length == 1) {
        for (size_t end = start + NEARBY; start < end && start + 8 <= text.length; start += 8) {
            uint64_t difference = load_word(bytes + start) ^ (HIGH_BITS >> 7) * *wanted;
            uint64_t zeros = ~(difference + ~HIGH_BITS) & HIGH_BITS;
            if (zeros)
                return (NSRange){start + __builtin_ctzll(zeros) / 8, 1};
        }
        found = memchr(bytes + start, *wanted, text.length - start);
    } else {
        found = memmem(bytes + start, text.length - start, wanted, target.length);
    }
    return found ? (NSRange){found - bytes, target.length} : no_match;
}

static bool is_plain(const search_t *search, text_t text)
{
    return !text.is_wide && !search->target.is_wide &&
           !(search->options & (NSCaseInsensitiveSearch | NSAnchoredSearch));
}

static NSRange find_forwards(const search_t *search, text_t text, size_t start)
{
    if (is_plain(search, text))
        return find_ascii(text, search->target, start);
    size_t limit = search->options & NSAnchoredSearch ? MIN(text.length, 1) : text.length;
    bool ignores_case = search->options & NSCaseInsensitiveSearch;
    unichar first = text_at(search->target, 0);
    for (; start < limit; start++) {
        // Whatever marks follow an ASCII character, its folded form begins with it.
        unichar unit = text_at(text, start);
        if (unit < 0x80 && (ignores_case ? ascii_lower(unit) : unit) != first &&
            !(search->options & FOLD_AS_TURKISH))
            continue;
        size_t end = may_begin_match(search, text, start) ? match_at(search, text, start) : 0;
        if (end)
            return (NSRange){start, end - start};
    }
    return no_match;
}

// Declares `search`, and the buffers that it points into.
#define PREPARE_SEARCH(string, options) \
    TEXT_OF(unfolded, string); \
    BUFFER(folded); \
    BUFFER(segment); \
    search_t search = prepare(text, unfolded, options, &folded, &segment)

static search_t prepare(text_t text, text_t target, NSStringCompareOptions options,
                        buffer_t *folded, buffer_t *segment)
{
    if (target.is_wide || options & FOLDING_OPTIONS) {
        fold(folded, target, options);
        target = buffer_text(folded);
    }
    UErrorCode status = U_ZERO_ERROR;
    return (search_t){target, options, text.is_wide ? unorm2_getNFDInstance(&status) : NULL,
                      segment};
}

NSRange search_first(text_t text, NSString *target, NSStringCompareOptions options)
{
    PREPARE_SEARCH(target, options);
    if (!search.target.length)
        return no_match;
    return options & NSBackwardsSearch ? find_backwards(&search, text)
                                       : find_forwards(&search, text, 0);
}

void search_all(text_t text, NSString *target, NSStringCompareOptions options, matches_t *matches)
{
    PREPARE_SEARCH(target, options);
    if (!search.target.length)
        return;
    NSRange match = {0, 0};
    if (!(options & NSBackwardsSearch)) {
        if (is_plain(&search, text))
            while ((match = find_ascii(text, search.target, NSMaxRange(match))).length)
                matches_add(matches, match);
        else
            while ((match = find_forwards(&search, text, NSMaxRange(match))).length)
                matches_add(matches, match);
        return;
    }
    while ((match = find_backwards(&search, text)).length) {
        matches_add(matches, match);
        text.length = options & NSAnchoredSearch ? 0 : match.location;
    }
    for (size_t i = 0; i < matches->count / 2; i++) {
        match = matches->ranges[i];
        matches->ranges[i] = matches->ranges[matches->count - 1 - i];
        matches->ranges[matches->count - 1 - i] = match;
    }
}

void search_append_replaced(buffer_t *result, text_t text, const matches_t *matches,
                            NSString *replacement)
{
    TEXT_OF(substitute, replacement);
    size_t start = 0;
    buffer_reserve(result, result->length + text.length, false);
    for (size_t i = 0; i < matches->count; i++) {
        buffer_append(result, text_slice(text, start, matches->ranges[i].location));
        buffer_append(result, substitute);
        start = NSMaxRange(matches->ranges[i]);
    }
    buffer_append(result, text_from(text, start));
}

NSRegularExpression *search_expression(NSString *pattern, NSStringCompareOptions options)
{
    NSRegularExpressionOptions flags =
        options & NSCaseInsensitiveSearch ? NSRegularExpressionCaseInsensitive : 0;
    return [NSRegularExpression regularExpressionWithPattern:pattern options:flags error:NULL];
}
