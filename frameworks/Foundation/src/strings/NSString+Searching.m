// Finding strings and characters, and splitting, trimming and replacing by what is found.

#import <Foundation/NSArray.h>
#import <Foundation/NSLocale.h>

#import "strings/character_sets.h"
#import "strings/folding.h"
#import "strings/search.h"

static NSRange whole(NSString *string) { return (NSRange){0, [string length]}; }

static NSArray *parts_between(text_t text, const matches_t *separators)
{
    size_t count = separators->count + 1, start = 0;
    id few[32], *parts = count <= 32 ? few : resize_or_raise(NULL, count * sizeof(id));
    for (size_t i = 0; i < count; i++) {
        NSRange separator = i + 1 < count ? separators->ranges[i] : (NSRange){text.length, 0};
        parts[i] = string_create(text_slice(text, start, separator.location));
        start = NSMaxRange(separator);
    }
    NSArray *array = [NSArray arrayWithObjects:parts count:count];
    for (size_t i = 0; i < count; i++)
        objc_release(parts[i]);
    if (parts != few)
        free(parts);
    return array;
}

@implementation NSString (Searching)

- (BOOL)containsString:(NSString *)string
{
    return [self rangeOfString:string].location != NSNotFound;
}

- (BOOL)localizedCaseInsensitiveContainsString:(NSString *)string
{
    return [self rangeOfString:string
                       options:NSCaseInsensitiveSearch
                         range:whole(self)
                        locale:[NSLocale currentLocale]]
               .location != NSNotFound;
}

- (BOOL)localizedStandardContainsString:(NSString *)string
{
    return [self localizedStandardRangeOfString:string].location != NSNotFound;
}

- (NSRange)localizedStandardRangeOfString:(NSString *)string
{
    return [self rangeOfString:string
                       options:NSCaseInsensitiveSearch | NSDiacriticInsensitiveSearch
                         range:whole(self)
                        locale:[NSLocale currentLocale]];
}

- (NSRange)rangeOfString:(NSString *)string
{
    return [self rangeOfString:string options:0 range:whole(self) locale:nil];
}

- (NSRange)rangeOfString:(NSString *)string options:(NSStringCompareOptions)options
{
    return [self rangeOfString:string options:options range:whole(self) locale:nil];
}

- (NSRange)rangeOfString:(NSString *)string
                 options:(NSStringCompareOptions)options
                   range:(NSRange)range
{
    return [self rangeOfString:string options:options range:range locale:nil];
}

- (NSRange)rangeOfString:(NSString *)string
                 options:(NSStringCompareOptions)options
                   range:(NSRange)range
                  locale:(NSLocale *)locale
{
    REQUIRE_ARGUMENT(string);
    TEXT_IN_RANGE(text, range);
    if (options & NSRegularExpressionSearch) {
        NSRegularExpression *expression = search_expression(string, options);
        return expression ? [expression rangeOfFirstMatchInString:self
                                                          options:search_matching(options)
                                                            range:range]
                          : (NSRange){NSNotFound, 0};
    }
    NSRange match =
        search_first(text, string, locale ? options | folding_of_locale(locale) : options);
    match.location += match.length ? range.location : 0;
    return match;
}

// GNUstep's.
- (NSUInteger)indexOfString:(NSString *)string
{
    return [self rangeOfString:string].location;
}

- (NSUInteger)indexOfString:(NSString *)string fromIndex:(NSUInteger)index
{
    return [self rangeOfString:string options:0 range:(NSRange){index, [self length] - index}]
        .location;
}

- (NSRange)rangeOfCharacterFromSet:(NSCharacterSet *)set
{
    return [self rangeOfCharacterFromSet:set options:0 range:whole(self)];
}

- (NSRange)rangeOfCharacterFromSet:(NSCharacterSet *)set options:(NSStringCompareOptions)options
{
    return [self rangeOfCharacterFromSet:set options:options range:whole(self)];
}

- (NSRange)rangeOfCharacterFromSet:(NSCharacterSet *)set
                           options:(NSStringCompareOptions)options
                             range:(NSRange)range
{
    REQUIRE_ARGUMENT(set);
    TEXT_IN_RANGE(text, range);
    bool is_backwards = options & NSBackwardsSearch;
    for (size_t i = is_backwards ? text.length : 0; i != (is_backwards ? 0 : text.length);) {
        size_t before = i;
        UChar32 character = is_backwards ? text_previous(text, &i) : text_next(text, &i);
        if (set_contains(set, character))
            return (NSRange){range.location + MIN(i, before), U16_LENGTH(character)};
        if (options & NSAnchoredSearch)
            break;
    }
    return (NSRange){NSNotFound, 0};
}

- (NSArray *)componentsSeparatedByString:(NSString *)separator
{
    REQUIRE_ARGUMENT(separator);
    TEXT_OF(text, self);
    SCOPED_MATCHES(matches);
    search_all(text, separator, 0, &matches);
    return parts_between(text, &matches);
}

- (NSArray *)componentsSeparatedByCharactersInSet:(NSCharacterSet *)separators
{
    REQUIRE_ARGUMENT(separators);
    TEXT_OF(text, self);
    SCOPED_MATCHES(matches);
    for (size_t start = 0, end = 0; start < text.length; start = end)
        if (set_contains(separators, text_next(text, &end)))
            matches_add(&matches, (NSRange){start, end - start});
    return parts_between(text, &matches);
}

- (NSString *)stringByTrimmingCharactersInSet:(NSCharacterSet *)set
{
    REQUIRE_ARGUMENT(set);
    TEXT_OF(text, self);
    text = text_from(text, set_span(set, text, 0, true));
    for (size_t end = text.length; end && set_contains(set, text_previous(text, &end));)
        text.length = end;
    return string_with_text(text);
}

- (NSString *)stringByReplacingOccurrencesOfString:(NSString *)target
                                        withString:(NSString *)replacement
{
    return [self stringByReplacingOccurrencesOfString:target
                                           withString:replacement
                                              options:0
                                                range:whole(self)];
}

- (NSString *)stringByReplacingOccurrencesOfString:(NSString *)target
                                        withString:(NSString *)replacement
                                           options:(NSStringCompareOptions)options
                                             range:(NSRange)range
{
    REQUIRE_ARGUMENT(target && replacement);
    TEXT_OF(text, self);
    REQUIRE_RANGE(range, text.length);
    NSRegularExpression *expression =
        options & NSRegularExpressionSearch ? search_expression(target, options) : nil;
    if (expression)
        return [expression stringByReplacingMatchesInString:self
                                                    options:search_matching(options)
                                                      range:range
                                               withTemplate:replacement];
    SCOPED_MATCHES(matches);
    text_t searched = text_slice(text, range.location, NSMaxRange(range));
    if (!(options & NSRegularExpressionSearch))
        search_all(searched, target, options, &matches);
    if (!matches.count)
        return [[self copy] autorelease];
    BUFFER(result);
    buffer_append(&result, text_slice(text, 0, range.location));
    search_append_replaced(&result, searched, &matches, replacement);
    buffer_append(&result, text_from(text, NSMaxRange(range)));
    return buffer_string(&result);
}

@end
