// A URL is its string, where the parts lie in it, and perhaps a base. One that has a base also
// keeps its absolute form, which answers for the parts.

#import "url_syntax.h"
#import <Foundation/NSCoder.h>
#import <Foundation/NSException.h>
#import <Foundation/NSValue.h>
#include <objc/runtime.h>
#include <string.h>

@implementation NSURL {
    NSString *_string;
    NSURL *_base, *_absolute;
    url_ranges_t _ranges;
}

url_parts_t url_own_parts(NSURL *url) { return url_split(url->_string, &url->_ranges); }

static bool has(NSURL *url, url_part_t part)
{
    return url->_ranges.of[part].location != NSNotFound;
}

static NSString *own_part(NSURL *url, url_part_t part)
{
    return has(url, part) ? [url->_string substringWithRange:url->_ranges.of[part]] : nil;
}

static NSString *part_of(NSURL *url, url_part_t part)
{
    return own_part(url->_absolute ?: url, part);
}

// A path that ends in dots names a folder. But a Mac standardizes /a/b/.. as /a, with no slash.
static NSString *without_dots(NSString *path, bool resolves)
{
    BOOL is_folder = [path hasSuffix:@"/."] || (resolves && [path hasSuffix:@"/.."]);
    return url_remove_dots(is_folder ? [path stringByAppendingString:@"/"] : path, resolves);
}

static NSString *resolve(NSURL *url, NSURL *base)
{
    url_parts_t parts = url_own_parts(url), inherited = url_own_parts(base);
    NSString *path = parts.of[URL_PATH], *base_path = inherited.of[URL_PATH];
    parts.of[URL_SCHEME] = inherited.of[URL_SCHEME];
    if (parts.of[URL_HOST])
        return url_join(&parts);
    for (int part = URL_USER; part < URL_PATH; part++)
        parts.of[part] = inherited.of[part];
    if (!path.length) {
        parts.of[URL_PATH] = base_path;
        parts.of[URL_QUERY] = parts.of[URL_QUERY] ?: inherited.of[URL_QUERY];
    } else if (![path hasPrefix:@"/"]) {
        NSRange slash = [base_path rangeOfString:@"/" options:NSBackwardsSearch];
        NSString *folder = slash.length             ? [base_path substringToIndex:NSMaxRange(slash)]
                           : inherited.of[URL_HOST] ? @"/"
                                                    : @"";
        parts.of[URL_PATH] = without_dots([folder stringByAppendingString:path], true);
    }
    return url_join(&parts);
}

// Brackets belong around an address, but are common after it. There they are encoded.
static NSString *with_brackets_encoded(NSString *string, NSUInteger from)
{
    NSString *rest = [[[string substringFromIndex:from] stringByReplacingOccurrencesOfString:@"["
                                                                                  withString:@"%5B"]
        stringByReplacingOccurrencesOfString:@"]"
                                  withString:@"%5D"];
    return [[string substringToIndex:from] stringByAppendingString:rest];
}

- (instancetype)initWithString:(NSString *)string relativeToURL:(NSURL *)base
{
    self = [super init];
    if (!string || !url_parse(string, &_ranges)) {
        [self release];
        return nil;
    }
    if (strpbrk(string.UTF8String + _ranges.of[URL_PATH].location, "[]"))
        url_parse(string = with_brackets_encoded(string, _ranges.of[URL_PATH].location), &_ranges);
    _string = [string copy];
    if (base && !has(self, URL_SCHEME)) {
        _base = [base.absoluteURL retain];
        _absolute = [[NSURL alloc] initWithString:resolve(self, _base)];
    }
    return self;
}

- (instancetype)initWithString:(NSString *)string
{
    return [self initWithString:string relativeToURL:nil];
}

- (instancetype)init
{
    return [self initWithString:@""];
}

- (instancetype)initWithString:(NSString *)string encodingInvalidCharacters:(BOOL)encodes
{
    NSData *data = encodes ? [string dataUsingEncoding:NSUTF8StringEncoding] : nil;
    return data ? [self initWithDataRepresentation:data relativeToURL:nil]
                : [self initWithString:string];
}

- (instancetype)initWithDataRepresentation:(NSData *)data relativeToURL:(NSURL *)base
{
    return [self initWithString:url_repair(data.bytes, data.length) relativeToURL:base];
}

- (instancetype)initWithScheme:(NSString *)scheme host:(NSString *)host path:(NSString *)path
{
    if (path.length && ![path hasPrefix:@"/"]) {
        [self release];
        [NSException raise:NSInvalidArgumentException format:@"The path %@ is not absolute", path];
        return nil;
    }
    return [self
        initWithString:[NSString stringWithFormat:@"%@://%@%@", scheme,
                                                  url_encode(host ?: @"", "!$&'()*+,;=:@[]"),
                                                  url_encode(path ?: @"", "!$&'()*+,;=:@/?")]];
}

- (void)dealloc
{
    [_string release];
    [_base release];
    [_absolute release];
    [super dealloc];
}

+ (instancetype)URLWithString:(NSString *)string
{
    return [[[self alloc] initWithString:string relativeToURL:nil] autorelease];
}

+ (instancetype)URLWithString:(NSString *)string relativeToURL:(NSURL *)base
{
    return [[[self alloc] initWithString:string relativeToURL:base] autorelease];
}

+ (instancetype)URLWithString:(NSString *)string encodingInvalidCharacters:(BOOL)encodes
{
    return [[[self alloc] initWithString:string encodingInvalidCharacters:encodes] autorelease];
}

+ (NSURL *)URLWithDataRepresentation:(NSData *)data relativeToURL:(NSURL *)base
{
    return [[[self alloc] initWithDataRepresentation:data relativeToURL:base] autorelease];
}

+ (NSURL *)absoluteURLWithDataRepresentation:(NSData *)data relativeToURL:(NSURL *)base
{
    return [self URLWithDataRepresentation:data relativeToURL:base].absoluteURL;
}

+ (BOOL)supportsSecureCoding
{
    return YES;
}

- (void)encodeWithCoder:(NSCoder *)coder
{
    if (coder.allowsKeyedCoding) {
        [coder encodeObject:_base forKey:@"NS.base"];
        [coder encodeObject:_string forKey:@"NS.relative"];
    } else {
        [coder encodeObject:_string];
        [coder encodeObject:_base];
    }
}

- (instancetype)initWithCoder:(NSCoder *)coder
{
    BOOL is_keyed = coder.allowsKeyedCoding;
    id string = is_keyed ? [coder decodeObjectOfClass:NSString.class forKey:@"NS.relative"]
                         : [coder decodeObject];
    id base =
        is_keyed ? [coder decodeObjectOfClass:NSURL.class forKey:@"NS.base"] : [coder decodeObject];
    // GNUstep's URLs could have characters that ours may not.
    NSData *data = [[string isKindOfClass:NSString.class] ? string : @""
        dataUsingEncoding:NSUTF8StringEncoding];
    return [self
        initWithDataRepresentation:data
                     relativeToURL:base != self && [base isKindOfClass:NSURL.class] ? base : nil];
}

- (id)copyWithZone:(NSZone *)zone
{
    return [self retain];
}

- (BOOL)isEqual:(id)object
{
    NSURL *other = object;
    return self == other ||
           ([other isKindOfClass:NSURL.class] && [_string isEqualToString:other.relativeString] &&
            (_base == other.baseURL || [_base isEqual:other.baseURL]));
}

- (NSUInteger)hash
{
    return _string.hash;
}

- (NSString *)description
{
    return _base ? [NSString stringWithFormat:@"%@ -- %@", _string, _base] : _string;
}

- (NSString *)relativeString
{
    return _string;
}

- (NSString *)absoluteString
{
    return (_absolute ?: self)->_string;
}

- (NSData *)dataRepresentation
{
    return [_string dataUsingEncoding:NSUTF8StringEncoding];
}

- (NSURL *)baseURL
{
    return _base;
}

- (NSURL *)absoluteURL
{
    return _absolute ?: self;
}

- (NSURL *)standardizedURL
{
    url_parts_t parts = url_own_parts(self.absoluteURL);
    parts.of[URL_PATH] = without_dots(parts.of[URL_PATH], false);
    if (parts.of[URL_SCHEME] && [parts.of[URL_PATH] hasPrefix:@"/"])
        parts.of[URL_HOST] = parts.of[URL_HOST] ?: @"";
    return [NSURL URLWithString:url_join(&parts)];
}

- (NSString *)scheme
{
    return part_of(self, URL_SCHEME);
}

- (NSString *)resourceSpecifier
{
    NSString *rest =
        [_string substringFromIndex:has(self, URL_SCHEME) ? _ranges.of[URL_SCHEME].length + 1 : 0];
    return [rest hasPrefix:@"///"] ? [rest substringFromIndex:2] : rest;
}

- (NSString *)host
{
    NSString *host = part_of(self, URL_HOST);
    if ([host hasPrefix:@"["] && [host hasSuffix:@"]"])
        host = [host substringWithRange:NSMakeRange(1, host.length - 2)];
    return host.length ? url_decode(host) : nil;
}

- (NSNumber *)port
{
    const char *digits = part_of(self, URL_PORT).UTF8String;
    size_t length = digits ? strlen(digits) : 0;
    return length && length < 10 && strspn(digits, "0123456789") == length
               ? @(strtol(digits, NULL, 10))
               : nil;
}

- (NSString *)user
{
    return url_decode(part_of(self, URL_USER));
}

- (NSString *)password
{
    return part_of(self, URL_PASSWORD);
}

// A URL such as mailto:ada@example.org has no path.
static NSString *encoded_path(NSURL *url)
{
    NSString *path = own_part(url, URL_PATH);
    if (has(url, URL_HOST) || [path hasPrefix:@"/"])
        return path;
    return has(url, URL_SCHEME) && !url.fileURL ? nil : path;
}

static NSString *plain_path(NSString *path)
{
    NSUInteger length = path.length;
    while (length > 1 && [path characterAtIndex:length - 1] == '/')
        length--;
    return url_decode([path substringToIndex:length]);
}

- (NSString *)path
{
    return self.absoluteString.length ? plain_path(encoded_path(self.absoluteURL)) : nil;
}

- (NSString *)relativePath
{
    return plain_path(encoded_path(self));
}

- (NSString *)parameterString
{
    return nil;
}

- (NSString *)query
{
    return part_of(self, URL_QUERY);
}

- (NSString *)fragment
{
    return part_of(self, URL_FRAGMENT);
}

- (BOOL)isFileURL
{
    return strncasecmp(self.absoluteString.UTF8String, "file:", 5) == 0;
}

- (BOOL)hasDirectoryPath
{
    return [part_of(self, URL_PATH) hasSuffix:@"/"];
}

@end

@implementation NSURL (GNUstepBase)

- (NSString *)fullPath
{
    return url_decode(self.pathWithEscapes);
}

- (NSString *)pathWithEscapes
{
    return encoded_path(self.absoluteURL);
}

@end
