// The abstract mutable string, whose changes all go through one primitive, and the concrete one.

#import "strings/concrete.h"
#import "strings/format.h"
#import "strings/search.h"

@implementation NSMutableString

+ (instancetype)allocWithZone:(NSZone *)zone
{
    return _objc_rootAllocWithZone(
        self == KNOWN_CLASS(NSMutableString) ? KNOWN_CLASS(GSMutableString) : self, zone);
}

+ (NSMutableString *)stringWithCapacity:(NSUInteger)capacity
{
    return autoreleased([[self alloc] initWithCapacity:capacity]);
}

// The capacity is a hint, which a subclass may take.
- (instancetype)initWithCapacity:(NSUInteger)capacity
{
    return [self init];
}

- (Class)classForCoder
{
    return [NSMutableString class];
}

- (void)replaceCharactersInRange:(NSRange)range withString:(NSString *)string
{
    raise_only_for_subclasses(self, _cmd);
}

- (void)insertString:(NSString *)string atIndex:(NSUInteger)index
{
    [self replaceCharactersInRange:(NSRange){index, 0} withString:string];
}

- (void)deleteCharactersInRange:(NSRange)range
{
    [self replaceCharactersInRange:range withString:@""];
}

- (void)appendString:(NSString *)string
{
    [self replaceCharactersInRange:(NSRange){[self length], 0} withString:string];
}

- (void)appendFormat:(NSString *)format, ...
{
    REQUIRE_ARGUMENT(format);
    BUFFER(addition); // apart from self, which may be an argument
    va_list arguments;
    va_start(arguments, format);
    format_append(&addition, format, nil, arguments);
    va_end(arguments);
    if (untagged_class(self) == KNOWN_CLASS(GSMutableString))
        buffer_append(&((mutable_string_t *)self)->buffer, buffer_text(&addition));
    else
        [self appendString:buffer_string(&addition)];
}

- (void)setString:(NSString *)string
{
    [self replaceCharactersInRange:(NSRange){0, [self length]} withString:string];
}

- (NSUInteger)replaceOccurrencesOfString:(NSString *)target
                              withString:(NSString *)replacement
                                 options:(NSStringCompareOptions)options
                                   range:(NSRange)range
{
    REQUIRE_ARGUMENT(target && replacement);
    TEXT_IN_RANGE(text, range);
    if (options & NSRegularExpressionSearch)
        return [search_expression(target, options) replaceMatchesInString:self
                                                                  options:search_matching(options)
                                                                    range:range
                                                             withTemplate:replacement];
    SCOPED_MATCHES(matches);
    search_all(text, target, options, &matches);
    if (untagged_class(self) == KNOWN_CLASS(GSMutableString)) {
        BUFFER(result);
        search_append_replaced(&result, text, &matches, replacement);
        buffer_replace(&((mutable_string_t *)self)->buffer, range, buffer_text(&result));
        return matches.count;
    }
    // What lies between the matches must stay as it is: it may carry attributes.
    for (size_t i = matches.count; i--;) {
        NSRange match = {range.location + matches.ranges[i].location, matches.ranges[i].length};
        [self replaceCharactersInRange:match withString:replacement];
    }
    return matches.count;
}

- (BOOL)applyTransform:(NSStringTransform)transform
               reverse:(BOOL)reverse
                 range:(NSRange)range
          updatedRange:(NSRangePointer)updatedRange
{
    NSString *result = [[self substringWithRange:range] stringByApplyingTransform:transform
                                                                          reverse:reverse];
    if (!result)
        return NO;
    [self replaceCharactersInRange:range withString:result];
    if (updatedRange)
        *updatedRange = (NSRange){range.location, [result length]};
    return YES;
}

@end

// The same layout as mutable_string_t.
@interface GSMutableString : NSMutableString {
    buffer_t _buffer;
}
@end

@implementation GSMutableString

PRIMITIVES_OF_TEXT(buffer_text(&_buffer))

- (instancetype)initWithCapacity:(NSUInteger)capacity
{
    enum { LARGEST_HINT = 1 << 20 };
    if (capacity)
        buffer_reserve(&_buffer, MIN(capacity, LARGEST_HINT), false);
    return self;
}

- (void)dealloc
{
    buffer_free(&_buffer);
    [super dealloc];
}

- (NSUInteger)length
{
    return _buffer.length;
}

- (void)replaceCharactersInRange:(NSRange)range withString:(NSString *)string
{
    TEXT_OF(text, string);
    REQUIRE_RANGE(range, _buffer.length);
    buffer_replace(&_buffer, range, text);
}

- (void)appendString:(NSString *)string
{
    buffer_append_string(&_buffer, string);
}

@end
