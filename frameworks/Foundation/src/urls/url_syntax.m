// A URL's string is ASCII, so its UTF-8 has the same offsets as its characters.

#import "url_syntax.h"
#import "pooled_memory.h"
#include <string.h>

static const NSRange ABSENT = {NSNotFound, 0};
static const char ANYWHERE[] = "!$&'()*+,;=:@/?#[]";

const char *url_allowed(url_part_t part)
{
    static const char *const allowed[] = {[URL_SCHEME] = "+",
                                          [URL_USER] = "!$&'()*+,;=",
                                          [URL_PASSWORD] = "!$&'()*+,;=",
                                          [URL_HOST] = "!$&'()*+,;=",
                                          [URL_PORT] = "",
                                          [URL_PATH] = "!$&'()*+,;=:@/",
                                          [URL_QUERY] = "!$&'()*+,;=:@/?",
                                          [URL_FRAGMENT] = "!$&'()*+,;=:@/?"};
    return allowed[part];
}

static bool is_letter(unsigned char c) { return (unsigned)((c | 32) - 'a') < 26; }

static bool is_digit(unsigned char c) { return (unsigned)(c - '0') < 10; }

static int hex_value(unsigned char c)
{
    return is_digit(c) ? c - '0' : (unsigned)((c | 32) - 'a') < 6 ? (c | 32) - 'a' + 10 : -1;
}

static bool is_escape(const char *at, const char *end)
{
    return end - at >= 3 && *at == '%' && hex_value(at[1]) >= 0 && hex_value(at[2]) >= 0;
}

static bool is_allowed(char c, const char *allowed)
{
    return is_letter(c) || is_digit(c) || (c && (strchr("-._~", c) || strchr(allowed, c)));
}

static bool are_encoded(const char *at, size_t length, const char *allowed)
{
    for (const char *end = at + length; at < end; at++)
        if (!is_allowed(*at, allowed) && !is_escape(at, end))
            return false;
    return true;
}

bool url_is_encoded(NSString *string, const char *allowed)
{
    const char *bytes = string.UTF8String;
    return bytes && are_encoded(bytes, string.length, allowed);
}

static NSRange between(size_t start, size_t end) { return NSMakeRange(start, end - start); }

static bool parse_authority(const char *text, size_t at, size_t end, url_ranges_t *ranges)
{
    const char *mark = memrchr(text + at, '@', end - at);
    if (mark) {
        const char *colon = memchr(text + at, ':', mark - text - at);
        ranges->of[URL_USER] = between(at, (colon ?: mark) - text);
        if (colon)
            ranges->of[URL_PASSWORD] = between(colon + 1 - text, mark - text);
        at = mark + 1 - text;
    }
    const char *from = text[at] == '[' ? memchr(text + at, ']', end - at) : text + at;
    if (!from)
        return false;
    const char *colon = memchr(from, ':', text + end - from);
    ranges->of[URL_HOST] = between(at, colon ? (size_t)(colon - text) : end);
    if (colon)
        ranges->of[URL_PORT] = between(colon + 1 - text, end);
    return true;
}

bool url_parse(NSString *string, url_ranges_t *ranges)
{
    const char *text = string.UTF8String;
    if (!text || !are_encoded(text, string.length, ANYWHERE))
        return false;
    for (int part = 0; part < URL_PARTS; part++)
        ranges->of[part] = ABSENT;
    size_t at = 0, end = 0;
    while (is_letter(text[end]) ||
           (end && text[end] && (is_digit(text[end]) || strchr("+-._", text[end]))))
        end++;
    if (end && text[end] == ':') {
        ranges->of[URL_SCHEME] = between(0, end);
        at = end + 1;
    }
    if (text[at] == '/' && text[at + 1] == '/') {
        end = at + 2 + strcspn(text + at + 2, "/?#");
        if (!parse_authority(text, at + 2, end, ranges))
            return false;
        at = end;
    }
    ranges->of[URL_PATH] = NSMakeRange(at, strcspn(text + at, "?#"));
    at = NSMaxRange(ranges->of[URL_PATH]);
    if (text[at] == '?') {
        ranges->of[URL_QUERY] = NSMakeRange(at + 1, strcspn(text + at + 1, "#"));
        at = NSMaxRange(ranges->of[URL_QUERY]);
    }
    if (text[at] == '#')
        ranges->of[URL_FRAGMENT] = between(at + 1, string.length);
    return !text[at] || !strchr(text + at + 1, '#');
}

url_parts_t url_split(NSString *string, const url_ranges_t *ranges)
{
    url_parts_t parts = {0};
    for (int part = 0; part < URL_PARTS; part++)
        if (ranges->of[part].location != NSNotFound)
            parts.of[part] = [string substringWithRange:ranges->of[part]];
    return parts;
}

NSString *url_join(const url_parts_t *parts)
{
    static NSString *const before[] = {
        [URL_PASSWORD] = @":", [URL_PORT] = @":", [URL_QUERY] = @"?", [URL_FRAGMENT] = @"#"};
    NSString *const *of = parts->of;
    NSMutableString *string = [NSMutableString string];
    for (int part = 0; part < URL_PARTS; part++) {
        if (part == URL_USER && of[URL_SCHEME])
            [string appendString:@":"];
        if (part == URL_USER && (of[URL_USER] || of[URL_PASSWORD] || of[URL_HOST] || of[URL_PORT]))
            [string appendString:@"//"];
        if (part == URL_HOST && (of[URL_USER] || of[URL_PASSWORD]))
            [string appendString:@"@"];
        if (of[part] && before[part])
            [string appendString:before[part]];
        [string appendString:of[part] ?: @""];
    }
    return string;
}

static NSString *encode(const char *bytes, size_t length, const char *allowed, bool repairs)
{
    char *encoded = pooled_memory(3 * length + 1), *out = encoded;
    bool in_fragment = false;
    for (const char *at = bytes, *end = bytes + length; at < end; at++) {
        if ((is_allowed(*at, allowed) && !(in_fragment && *at == '#')) ||
            (repairs && is_escape(at, end))) {
            *out++ = *at;
        } else {
            *out++ = '%';
            *out++ = "0123456789ABCDEF"[(unsigned char)*at >> 4];
            *out++ = "0123456789ABCDEF"[*at & 15];
        }
        in_fragment |= *at == '#';
    }
    return @(encoded);
}

NSString *url_encode_bytes(const char *bytes, size_t length, const char *allowed)
{
    return encode(bytes, length, allowed, false);
}

NSString *url_encode(NSString *string, const char *allowed)
{
    NSData *data = [string dataUsingEncoding:NSUTF8StringEncoding];
    return data ? encode(data.bytes, data.length, allowed, false) : nil;
}

NSString *url_repair(const char *bytes, size_t length)
{
    return encode(bytes, length, ANYWHERE, true);
}

NSData *url_decode_bytes(NSString *string)
{
    const char *at = string.UTF8String, *end = at + string.length;
    char *bytes = calloc(string.length + 1, 1), *out = bytes;
    for (; bytes && at < end; at += is_escape(at, end) ? 3 : 1)
        *out++ = is_escape(at, end) ? (char)(hex_value(at[1]) << 4 | hex_value(at[2])) : *at;
    return [NSData dataWithBytesNoCopy:bytes length:out - bytes freeWhenDone:YES];
}

NSString *url_decode(NSString *string)
{
    if (!string || !strchr(string.UTF8String, '%'))
        return string;
    return [[[NSString alloc] initWithData:url_decode_bytes(string)
                                  encoding:NSUTF8StringEncoding] autorelease];
}

NSString *url_remove_dots(NSString *path, bool keeps_climbers)
{
    if (![path containsString:@"."])
        return path;
    NSArray<NSString *> *segments = [path componentsSeparatedByString:@"/"];
    NSMutableArray<NSString *> *kept = [NSMutableArray array];
    NSUInteger root = [path hasPrefix:@"/"] ? 1 : 0;
    for (NSString *segment in segments) {
        if (![segment isEqualToString:@".."]) {
            if (![segment isEqualToString:@"."])
                [kept addObject:segment];
        } else if (kept.count > root && ![kept.lastObject isEqualToString:@".."]) {
            [kept removeLastObject];
        } else if (keeps_climbers) {
            [kept addObject:segment];
        }
    }
    return [kept componentsJoinedByString:@"/"];
}
