// Finding one text in another.
#ifndef GRAFT_STRINGS_SEARCH_H
#define GRAFT_STRINGS_SEARCH_H

#import <Foundation/NSRegularExpression.h>

#import "strings/text.h"

#pragma GCC visibility push(hidden)

// The first match, or with NSBackwardsSearch the last. {NSNotFound, 0} if there is none.
NSRange search_first(text_t text, NSString *target, NSStringCompareOptions options);

typedef struct {
    NSRange *ranges;
    size_t count, capacity;
} matches_t;

static inline void matches_free(matches_t *matches) { free(matches->ranges); }
#define SCOPED_MATCHES(name) __attribute__((cleanup(matches_free))) matches_t name = {0}

static inline void matches_add(matches_t *matches, NSRange range)
{
    if (matches->count == matches->capacity) {
        matches->capacity = 4 * matches->capacity + 16;
        matches->ranges = resize_or_raise(matches->ranges, matches->capacity * sizeof range);
    }
    matches->ranges[matches->count++] = range;
}

// Every match that overlaps no earlier one, in ascending order. With NSAnchoredSearch, one at most.
void search_all(text_t text, NSString *target, NSStringCompareOptions options, matches_t *matches);

void search_append_replaced(buffer_t *result, text_t text, const matches_t *matches,
                            NSString *replacement);

// What NSRegularExpressionSearch uses. Nil for a bad pattern.
NSRegularExpression *search_expression(NSString *pattern, NSStringCompareOptions options);

static inline NSMatchingOptions search_matching(NSStringCompareOptions options)
{
    return options & NSAnchoredSearch ? NSMatchingAnchored : 0;
}

#pragma GCC visibility pop

#endif
