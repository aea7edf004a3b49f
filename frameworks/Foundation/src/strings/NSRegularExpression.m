// Regular expressions on ICU's. One of those holds the state of a search, so each search takes a
// clone of the compiled pattern, and leaves it for the next.

#import <Foundation/FoundationErrors.h>
#import <Foundation/NSArray.h>
#import <Foundation/NSCoder.h>
#import <Foundation/NSDictionary.h>
#import <Foundation/NSError.h>
#include <unicode/uregex.h>

#import "strings/regular_expressions.h"
#import "strings/scanning.h"

typedef struct {
    URegularExpression *icu, **spare;
    GSRegexBlock block;
    BOOL stop;
} search_t;

static void end_search(search_t *search)
{
    uregex_close(__atomic_exchange_n(search->spare, search->icu, __ATOMIC_ACQ_REL));
}

static UBool report_progress(const void *context, int64_t index)
{
    search_t *search = (search_t *)context;
    search->block(nil, NSMatchingProgress, &search->stop);
    return !search->stop;
}

static UBool report_steps(const void *context, int32_t steps)
{
    return report_progress(context, steps);
}

static NSMatchingFlags flags_of(const search_t *search)
{
    UErrorCode status = U_ZERO_ERROR;
    return (uregex_hitEnd(search->icu, &status) ? NSMatchingHitEnd : 0) |
           (uregex_requireEnd(search->icu, &status) ? NSMatchingRequiredEnd : 0);
}

static uint32_t icu_flags(NSRegularExpressionOptions options)
{
    static const uint32_t by_bit[] = {
        UREGEX_CASE_INSENSITIVE, UREGEX_COMMENTS,   UREGEX_LITERAL, UREGEX_DOTALL,
        UREGEX_MULTILINE,        UREGEX_UNIX_LINES, UREGEX_UWORD};
    uint32_t flags = 0;
    for (size_t bit = 0; bit < sizeof by_bit / sizeof *by_bit; bit++)
        flags |= options >> bit & 1 ? by_bit[bit] : 0;
    return flags;
}

static NSString *escaped(NSString *string, const char *special)
{
    TEXT_OF(text, string);
    BUFFER(result);
    for (size_t i = 0; i < text.length; i++) {
        unichar c = text_at(text, i);
        if (c && c < 0x80 && strchr(special, c))
            buffer_append_character(&result, '\\');
        buffer_append_character(&result, c);
    }
    return buffer_string(&result);
}

@implementation NSRegularExpression {
    URegularExpression *_compiled, *_spare;
}

+ (NSRegularExpression *)regularExpressionWithPattern:(NSString *)pattern
                                              options:(NSRegularExpressionOptions)options
                                                error:(NSError **)error
{
    return [[[self alloc] initWithPattern:pattern options:options error:error] autorelease];
}

- (instancetype)initWithPattern:(NSString *)pattern
                        options:(NSRegularExpressionOptions)options
                          error:(NSError **)error
{
    REQUIRE_ARGUMENT(pattern);
    if (!(self = [super init]))
        return nil;
    _pattern = [pattern copy];
    _options = options;
    TEXT_OF(text, _pattern);
    BUFFER(widened);
    UErrorCode status = U_ZERO_ERROR;
    _compiled =
        uregex_open(text_widen(text, &widened), text.length, icu_flags(options), NULL, &status);
    if (U_SUCCESS(status))
        return self;
    if (error) {
        NSString *description = [NSString stringWithFormat:@"The value “%@” is invalid.", _pattern];
        *error = [NSError errorWithDomain:NSCocoaErrorDomain
                                     code:NSFormattingError
                                 userInfo:@{
                                     @"NSInvalidValue" : _pattern,
                                     NSLocalizedDescriptionKey : description,
                                     NSLocalizedFailureReasonErrorKey : @(u_errorName(status)),
                                 }];
    }
    [self release];
    return nil;
}

- (void)dealloc
{
    uregex_close(_spare);
    uregex_close(_compiled);
    [_pattern release];
    [super dealloc];
}

+ (NSString *)escapedPatternForString:(NSString *)string
{
    return escaped(string, "*?+[(){}^$|\\./");
}

+ (NSString *)escapedTemplateForString:(NSString *)string
{
    return escaped(string, "$\\");
}

- (NSUInteger)numberOfCaptureGroups
{
    return uregex_groupCount(_compiled, &(UErrorCode){U_ZERO_ERROR});
}

NSUInteger expression_group_named(NSRegularExpression *expression, NSString *name)
{
    UErrorCode status = U_ZERO_ERROR;
    int32_t group = expression && name ? uregex_groupNumberFromCName(expression->_compiled,
                                                                     [name UTF8String], -1, &status)
                                       : 0;
    return U_SUCCESS(status) && group ? (NSUInteger)group : NSNotFound;
}

// MARK: Matching

- (void)enumerateMatchesInString:(NSString *)string
                         options:(NSMatchingOptions)options
                           range:(NSRange)range
                      usingBlock:(NS_NOESCAPE GSRegexBlock)block
{
    REQUIRE_ARGUMENT(string && block);
    TEXT_OF(text, [[string copy] autorelease]); // the block may change the original
    REQUIRE_RANGE(range, text.length);

    UErrorCode status = U_ZERO_ERROR;
    __attribute__((cleanup(end_search))) search_t search = {
        __atomic_exchange_n(&_spare, NULL, __ATOMIC_ACQ_REL), &_spare, block, NO};
    if (!search.icu)
        search.icu = uregex_clone(_compiled, &status);
    // ICU is quickest on UTF-16, but widening a long text for a short range would cost far more.
    BUFFER(widened);
    if (text.is_wide || text.length <= 1024) {
        uregex_setText(search.icu, text_widen(text, &widened), text.length, &status);
    } else {
        UText bytes = UTEXT_INITIALIZER;
        uregex_setUText(search.icu, utext_openUTF8(&bytes, text.units, text.length, &status),
                        &status);
        utext_close(&bytes);
    }
    uregex_useTransparentBounds(search.icu, options & NSMatchingWithTransparentBounds ? 1 : 0,
                                &status);
    uregex_useAnchoringBounds(search.icu, !(options & NSMatchingWithoutAnchoringBounds), &status);
    uregex_setFindProgressCallback(
        search.icu, options & NSMatchingReportProgress ? report_progress : NULL, &search, &status);
    uregex_setMatchCallback(search.icu, options & NSMatchingReportProgress ? report_steps : NULL,
                            &search, &status);
    uregex_setRegion(search.icu, range.location, NSMaxRange(range), &status);

    NSUInteger count = uregex_groupCount(search.icu, &status) + 1;
    bool is_anchored = options & NSMatchingAnchored;
    bool is_found = is_anchored ? uregex_lookingAt(search.icu, -1, &status)
                                : uregex_findNext(search.icu, &status);
    while (is_found && U_SUCCESS(status)) {
        NSRange *groups;
        NSTextCheckingResult *match = match_make(self, count, &groups);
        for (NSUInteger i = 0; i < count; i++) {
            int32_t start = uregex_start(search.icu, i, &status);
            groups[i] = start < 0 ? (NSRange){NSNotFound, 0}
                                  : (NSRange){start, uregex_end(search.icu, i, &status) - start};
        }
        block(match, flags_of(&search), &search.stop);
        is_found = !search.stop && uregex_findNext(search.icu, &status);
        if (is_found && is_anchored) // each match must begin where the last one ended
            is_found = (NSUInteger)uregex_start(search.icu, 0, &status) == NSMaxRange(groups[0]);
    }
    if (!search.stop && options & NSMatchingReportCompletion)
        block(nil,
              NSMatchingCompleted | flags_of(&search) |
                  (U_FAILURE(status) ? NSMatchingInternalError : 0),
              &search.stop);
}

static NSMatchingOptions without_reports(NSMatchingOptions options)
{
    return options & ~(NSMatchingReportProgress | NSMatchingReportCompletion);
}

- (NSArray *)matchesInString:(NSString *)string
                     options:(NSMatchingOptions)options
                       range:(NSRange)range
{
    NSMutableArray *matches = [NSMutableArray array];
    [self
        enumerateMatchesInString:string
                         options:without_reports(options)
                           range:range
                      usingBlock:^(NSTextCheckingResult *match, NSMatchingFlags flags, BOOL *stop) {
                          [matches addObject:match];
                      }];
    return matches;
}

- (NSUInteger)numberOfMatchesInString:(NSString *)string
                              options:(NSMatchingOptions)options
                                range:(NSRange)range
{
    return [[self matchesInString:string options:options range:range] count];
}

- (NSTextCheckingResult *)firstMatchInString:(NSString *)string
                                     options:(NSMatchingOptions)options
                                       range:(NSRange)range
{
    __block NSTextCheckingResult *first = nil;
    [self
        enumerateMatchesInString:string
                         options:without_reports(options)
                           range:range
                      usingBlock:^(NSTextCheckingResult *match, NSMatchingFlags flags, BOOL *stop) {
                          first = [match retain];
                          *stop = YES;
                      }];
    return [first autorelease];
}

- (NSRange)rangeOfFirstMatchInString:(NSString *)string
                             options:(NSMatchingOptions)options
                               range:(NSRange)range
{
    NSTextCheckingResult *first = [self firstMatchInString:string options:options range:range];
    return first ? [first range] : (NSRange){NSNotFound, 0};
}

// MARK: Replacing

- (NSString *)replacementStringForResult:(NSTextCheckingResult *)result
                                inString:(NSString *)string
                                  offset:(NSInteger)offset
                                template:(NSString *)replacement
{
    REQUIRE_ARGUMENT(result && string && replacement);
    TEXT_OF(template, replacement);
    BUFFER(filled);
    NSUInteger count = [result numberOfRanges];
    for (size_t i = 0; i < template.length;) {
        unichar c = text_at(template, i++);
        if (c == '$' && scan_digit(template, i, 10) >= 0) {
            // A group's number has as many digits as the last group's.
            NSUInteger group = 0, last = count - 1;
            do
                group = 10 * group + scan_digit(template, i++, 10);
            while ((last /= 10) && scan_digit(template, i, 10) >= 0);
            NSRange range = group < count ? [result rangeAtIndex:group] : (NSRange){0, 0};
            if (range.length)
                buffer_append_string(
                    &filled,
                    [string substringWithRange:(NSRange){range.location + offset, range.length}]);
        } else if (c != '\\' || i < template.length) {
            buffer_append_character(&filled, c == '\\' ? text_at(template, i++) : c);
        }
    }
    return buffer_string(&filled);
}

- (NSString *)stringByReplacingMatchesInString:(NSString *)string
                                       options:(NSMatchingOptions)options
                                         range:(NSRange)range
                                  withTemplate:(NSString *)replacement
{
    TEXT_OF(text, string);
    BUFFER(result);
    size_t start = 0;
    for (NSTextCheckingResult *match in [self matchesInString:string options:options range:range]) {
        buffer_append(&result, text_slice(text, start, [match range].location));
        buffer_append_string(&result, [self replacementStringForResult:match
                                                              inString:string
                                                                offset:0
                                                              template:replacement]);
        start = NSMaxRange([match range]);
    }
    buffer_append(&result, text_from(text, start));
    return buffer_string(&result);
}

- (NSUInteger)replaceMatchesInString:(NSMutableString *)string
                             options:(NSMatchingOptions)options
                               range:(NSRange)range
                        withTemplate:(NSString *)replacement
{
    NSString *original = [[string copy] autorelease];
    NSArray *matches = [self matchesInString:original options:options range:range];
    for (NSTextCheckingResult *match in [matches reverseObjectEnumerator])
        [string replaceCharactersInRange:[match range]
                              withString:[self replacementStringForResult:match
                                                                 inString:original
                                                                   offset:0
                                                                 template:replacement]];
    return [matches count];
}

// MARK: Identity and archives

- (id)copyWithZone:(NSZone *)zone
{
    return [self retain];
}

- (BOOL)isEqual:(id)object
{
    NSRegularExpression *other = object;
    return [other isKindOfClass:[NSRegularExpression class]] && [other options] == [self options] &&
           [[other pattern] isEqual:[self pattern]];
}

- (NSUInteger)hash
{
    return [[self pattern] hash] ^ [self options];
}

- (NSString *)description
{
    return [NSString
        stringWithFormat:@"%@ %@ 0x%lx", [super description], [self pattern], (long)[self options]];
}

+ (BOOL)supportsSecureCoding
{
    return YES;
}

- (void)encodeWithCoder:(NSCoder *)coder
{
    if ([coder allowsKeyedCoding]) {
        [coder encodeObject:_pattern forKey:@"NSPattern"];
        [coder encodeInt64:_options forKey:@"NSOptions"];
    } else {
        [coder encodeValueOfObjCType:@encode(NSUInteger) at:&_options];
        [coder encodeObject:_pattern];
    }
}

- (instancetype)initWithCoder:(NSCoder *)coder
{
    NSRegularExpressionOptions options = 0;
    NSString *pattern;
    if ([coder allowsKeyedCoding]) {
        bool is_from_base = [coder containsValueForKey:@"pattern"];
        options = [coder decodeInt64ForKey:is_from_base ? @"options" : @"NSOptions"];
        pattern = [coder decodeObjectOfClass:[NSString class]
                                      forKey:is_from_base ? @"pattern" : @"NSPattern"];
    } else {
        [coder decodeValueOfObjCType:@encode(NSUInteger) at:&options];
        pattern = [coder decodeObject];
    }
    if ([pattern isKindOfClass:[NSString class]])
        return [self initWithPattern:pattern options:options error:NULL];
    [self release];
    return nil;
}

@end
