// Messages and text. Nothing here depends on the locale.

#import "support/text.h"

#include <fnmatch.h>

@implementation Failure
@end

NSString *format(NSString *pattern, ...)
{
    va_list arguments;
    va_start(arguments, pattern);
    NSString *text = [[NSString alloc] initWithFormat:pattern arguments:arguments];
    va_end(arguments);
    return text;
}

void fail(NSString *pattern, ...)
{
    va_list arguments;
    va_start(arguments, pattern);
    NSString *text = [[NSString alloc] initWithFormat:pattern arguments:arguments];
    va_end(arguments);
    @throw [[Failure alloc] initWithName:@"Failure" reason:text userInfo:nil];
}

NSString *failure_of(void (^work)(void))
{
    @try {
        work();
    } @catch (Failure *failure) {
        return [failure reason];
    }
    return nil;
}

void say(NSString *message)
{
    fflush(stdout);
    fprintf(stderr, "graft: %s\n", [message UTF8String]);
}

NSString *text_from_bytes(const char *bytes, size_t length)
{
    NSString *text = [[NSString alloc] initWithBytes:bytes
                                              length:length
                                            encoding:NSUTF8StringEncoding];
    if (!text)
        fail(@"a name or an argument is not UTF-8");
    return text;
}

NSString *trimmed(NSString *text)
{
    return [text stringByTrimmingCharactersInSet:[NSCharacterSet whitespaceAndNewlineCharacterSet]];
}

NSString *joined(Strings *words, NSString *separator)
{
    return [words componentsJoinedByString:separator];
}

NSString *replaced(NSString *text, NSString *from, NSString *to)
{
    return [text stringByReplacingOccurrencesOfString:from
                                           withString:to
                                              options:NSLiteralSearch
                                                range:NSMakeRange(0, [text length])];
}

bool contains(NSString *text, NSString *part)
{
    return text && [text rangeOfString:part options:NSLiteralSearch].location != NSNotFound;
}

bool is_one_of(NSString *word, NSString *words)
{
    const char *wanted = [word UTF8String];
    size_t length = wanted ? strlen(wanted) : 0;
    for (const char *next = [words UTF8String]; length && *next;) {
        size_t size = strcspn(next, " ");
        if (size == length && memcmp(next, wanted, length) == 0)
            return true;
        next += size + (next[size] == ' ');
    }
    return false;
}

NSString *folded(NSString *name)
{
    const char *bytes = [name UTF8String];
    if (bytes && strlen(bytes) != [name length])
        name = [name precomposedStringWithCanonicalMapping];
    return [name lowercaseString];
}

NSString *identifier_from(NSString *name, char replacement)
{
    NSMutableString *identifier = [NSMutableString string];
    for (NSUInteger i = 0; i < [name length]; i++) {
        unichar c = [name characterAtIndex:i];
        [identifier appendFormat:@"%c", c < 128 && isalnum(c) ? c : replacement];
    }
    return identifier;
}

NSString *counted(NSUInteger count, NSString *noun)
{
    return format(@"%lu %@%s", (unsigned long)count, noun, count == 1 ? "" : "s");
}

bool matches_pattern(NSString *text, NSString *pattern)
{
    const char *subject = [folded(text) UTF8String], *wanted = [folded(pattern) UTF8String];
    return subject && wanted && fnmatch(wanted, subject, 0) == 0;
}

NSString *digest_of(NSString *text)
{
    uint64_t hash = 0xcbf29ce484222325; // FNV-1a, since -hash may change with Foundation.
    for (const char *c = [text UTF8String]; *c; c++)
        hash = (hash ^ (unsigned char)*c) * 0x100000001b3;
    return format(@"%08x", (unsigned)(hash ^ hash >> 32));
}

NSUInteger line_at(NSString *text, NSUInteger offset)
{
    NSUInteger line = 1;
    for (NSUInteger i = 0; i < offset && i < [text length]; i++)
        line += [text characterAtIndex:i] == '\n';
    return line;
}

NSString *as_string(id object) { return [object isKindOfClass:[NSString class]] ? object : nil; }

NSArray *as_array(id object) { return [object isKindOfClass:[NSArray class]] ? object : nil; }

NSDictionary *as_dictionary(id object)
{
    return [object isKindOfClass:[NSDictionary class]] ? object : nil;
}

Strings *sorted_keys(NSDictionary *dictionary)
{
    return [[dictionary allKeys] sortedArrayUsingSelector:@selector(compare:)];
}
