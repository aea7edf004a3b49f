// The parts are kept encoded, as they stand in the string.

#import "url_syntax.h"
#import <Foundation/NSCoder.h>
#import <Foundation/NSException.h>
#import <Foundation/NSValue.h>

static const char IN_QUERY_ITEMS[] = "!$'()*+,;:@/?";

@implementation NSURLQueryItem

- (instancetype)initWithName:(NSString *)name value:(NSString *)value
{
    self = [super init];
    _name = [name ?: @"" copy];
    _value = [value copy];
    return self;
}

- (instancetype)init
{
    return [self initWithName:@"" value:nil];
}

+ (instancetype)queryItemWithName:(NSString *)name value:(NSString *)value
{
    return [[[self alloc] initWithName:name value:value] autorelease];
}

- (void)dealloc
{
    [_name release];
    [_value release];
    [super dealloc];
}

+ (BOOL)supportsSecureCoding
{
    return YES;
}

- (void)encodeWithCoder:(NSCoder *)coder
{
    if (coder.allowsKeyedCoding) {
        [coder encodeObject:_name forKey:@"NS.name"];
        [coder encodeObject:_value forKey:@"NS.value"];
    } else {
        [coder encodeObject:_name];
        [coder encodeObject:_value];
    }
}

- (instancetype)initWithCoder:(NSCoder *)coder
{
    BOOL is_keyed = coder.allowsKeyedCoding;
    NSString *name = is_keyed ? [coder decodeObjectOfClass:NSString.class forKey:@"NS.name"]
                              : [coder decodeObject];
    return
        [self initWithName:name
                     value:is_keyed ? [coder decodeObjectOfClass:NSString.class forKey:@"NS.value"]
                                    : [coder decodeObject]];
}

- (id)copyWithZone:(NSZone *)zone
{
    return [self retain];
}

- (BOOL)isEqual:(id)object
{
    NSURLQueryItem *other = object;
    return [other isKindOfClass:NSURLQueryItem.class] && [_name isEqual:other.name] &&
           (_value == other.value || [_value isEqual:other.value]);
}

- (NSUInteger)hash
{
    return _name.hash ^ _value.hash;
}

- (NSString *)description
{
    return [NSString
        stringWithFormat:@"<NSURLQueryItem %p> {name = %@, value = %@}", self, _name, _value];
}

@end

@implementation NSURLComponents {
    url_parts_t _parts;
}

static void set_part(NSURLComponents *self, url_part_t part, NSString *encoded)
{
    [self->_parts.of[part] autorelease];
    self->_parts.of[part] = [encoded copy];
}

static BOOL set_parts(NSURLComponents *self, NSString *string)
{
    url_ranges_t ranges;
    string = [NSURL URLWithString:string].relativeString;
    if (!string || !url_parse(string, &ranges))
        return NO;
    url_parts_t parts = url_split(string, &ranges);
    for (int part = 0; part < URL_PARTS; part++)
        set_part(self, part, parts.of[part]);
    return !parts.of[URL_PORT].length || self.port;
}

- (instancetype)initWithString:(NSString *)string
{
    self = [self init];
    if (set_parts(self, string))
        return self;
    [self release];
    return nil;
}

- (instancetype)initWithString:(NSString *)string encodingInvalidCharacters:(BOOL)encodes
{
    return [self initWithString:[NSURL URLWithString:string encodingInvalidCharacters:encodes]
                                    .relativeString];
}

- (instancetype)initWithURL:(NSURL *)url resolvingAgainstBaseURL:(BOOL)resolves
{
    return [self initWithString:resolves ? url.absoluteString : url.relativeString];
}

+ (instancetype)componentsWithString:(NSString *)string
{
    return [[[self alloc] initWithString:string] autorelease];
}

+ (instancetype)componentsWithString:(NSString *)string encodingInvalidCharacters:(BOOL)encodes
{
    return [[[self alloc] initWithString:string encodingInvalidCharacters:encodes] autorelease];
}

+ (instancetype)componentsWithURL:(NSURL *)url resolvingAgainstBaseURL:(BOOL)resolves
{
    return [[[self alloc] initWithURL:url resolvingAgainstBaseURL:resolves] autorelease];
}

- (void)dealloc
{
    for (int part = 0; part < URL_PARTS; part++)
        [_parts.of[part] release];
    [super dealloc];
}

- (id)copyWithZone:(NSZone *)zone
{
    NSURLComponents *copy = [self.class new];
    for (int part = 0; part < URL_PARTS; part++)
        set_part(copy, part, _parts.of[part]);
    return copy;
}

- (BOOL)isEqual:(id)other
{
    return [other isKindOfClass:NSURLComponents.class] &&
           [url_join(&_parts) isEqualToString:url_join(&((NSURLComponents *)other)->_parts)];
}

- (NSUInteger)hash
{
    return url_join(&_parts).hash;
}

- (NSString *)description
{
    return
        [NSString stringWithFormat:@"<NSURLComponents %p> {scheme = %@, user = %@, password = %@, "
                                   @"host = %@, port = %@, path = %@, query = %@, fragment = %@}",
                                   self, self.scheme, self.user, self.password, self.host,
                                   self.port, self.path, self.query, self.fragment];
}

// Nil if the path would be taken for the end of the host, or for the start of one.
- (NSString *)string
{
    url_parts_t parts = _parts;
    NSString *path = parts.of[URL_PATH];
    BOOL has_authority =
        parts.of[URL_USER] || parts.of[URL_PASSWORD] || parts.of[URL_HOST] || parts.of[URL_PORT];
    if (has_authority ? path.length && ![path hasPrefix:@"/"] : [path hasPrefix:@"//"])
        return nil;
    // A colon before the first slash would be taken for the end of a scheme.
    NSUInteger slash = MIN([path rangeOfString:@"/"].location, path.length);
    if (!parts.of[URL_SCHEME])
        parts.of[URL_PATH] = [path stringByReplacingOccurrencesOfString:@":"
                                                             withString:@"%3A"
                                                                options:NSLiteralSearch
                                                                  range:NSMakeRange(0, slash)];
    return url_join(&parts);
}

- (void)setString:(NSString *)string
{
    set_parts(self, string ?: @"");
}

- (NSURL *)URL
{
    return [self URLRelativeToURL:nil];
}

- (void)setURL:(NSURL *)url
{
    [self setString:url.absoluteString];
}

- (NSURL *)URLRelativeToURL:(NSURL *)base
{
    return [NSURL URLWithString:self.string relativeToURL:base];
}

- (NSString *)scheme
{
    return _parts.of[URL_SCHEME];
}

- (void)setScheme:(NSString *)scheme
{
    if (scheme &&
        ![[NSURL URLWithString:[scheme stringByAppendingString:@":"]].scheme isEqual:scheme])
        [NSException raise:NSInvalidArgumentException
                    format:@"Invalid characters in the scheme %@", scheme];
    set_part(self, URL_SCHEME, scheme);
}

- (NSNumber *)port
{
    NSString *digits = _parts.of[URL_PORT];
    return digits ? [NSURL URLWithString:[@"//:" stringByAppendingString:digits]].port : nil;
}

- (void)setPort:(NSNumber *)port
{
    if (port.longLongValue < 0)
        [NSException raise:NSInvalidArgumentException format:@"A port cannot be negative"];
    set_part(self, URL_PORT, port ? @(port.longLongValue).stringValue : nil);
}

static const char *allowed_in(url_part_t part, NSString *text)
{
    BOOL is_address = part == URL_HOST && [text hasPrefix:@"["] && [text hasSuffix:@"]"];
    return is_address ? "!$&'()*+,;=:[]" : url_allowed(part);
}

static NSString *checked(NSString *encoded, const char *allowed)
{
    if (encoded && !url_is_encoded(encoded, allowed))
        [NSException raise:NSInvalidArgumentException
                    format:@"Invalid characters in the encoded part %@", encoded];
    return encoded;
}

static NSRange range_of(NSURLComponents *self, url_part_t part)
{
    url_ranges_t ranges;
    NSString *string = self.string;
    return string && url_parse(string, &ranges) ? ranges.of[part] : NSMakeRange(NSNotFound, 0);
}

#define RANGE(Name, part) \
    -(NSRange)rangeOf##Name { return range_of(self, part); }
#define PART(name, Name, part) \
    RANGE(Name, part) \
    -(NSString *)percentEncoded##Name { return _parts.of[part] ?: part == URL_PATH ? @"" : nil; } \
    -(NSString *)name { return url_decode(self.percentEncoded##Name); } \
    -(void)set##Name : (NSString *)text \
    { \
        set_part(self, part, url_encode(text, allowed_in(part, text))); \
    } \
    -(void)setPercentEncoded##Name : (NSString *)text \
    { \
        set_part(self, part, checked(text, allowed_in(part, text))); \
    }

RANGE(Scheme, URL_SCHEME)
RANGE(Port, URL_PORT)
PART(user, User, URL_USER)
PART(password, Password, URL_PASSWORD)
PART(host, Host, URL_HOST)
PART(path, Path, URL_PATH)
PART(query, Query, URL_QUERY)
PART(fragment, Fragment, URL_FRAGMENT)

static NSArray<NSURLQueryItem *> *items_of(NSString *query, BOOL decodes)
{
    if (!query.length)
        return query ? @[] : nil;
    NSMutableArray *items = [NSMutableArray array];
    for (NSString *pair in [query componentsSeparatedByString:@"&"]) {
        NSRange equals = [pair rangeOfString:@"="];
        NSString *name = equals.length ? [pair substringToIndex:equals.location] : pair;
        NSString *value = equals.length ? [pair substringFromIndex:NSMaxRange(equals)] : nil;
        [items addObject:[NSURLQueryItem queryItemWithName:decodes ? url_decode(name) : name
                                                     value:decodes ? url_decode(value) : value]];
    }
    return items;
}

static NSString *query_of(NSArray<NSURLQueryItem *> *items, BOOL encodes)
{
    NSMutableArray *pairs = [NSMutableArray array];
    for (NSURLQueryItem *item in items) {
        NSString *name =
            encodes ? url_encode(item.name, IN_QUERY_ITEMS) : checked(item.name, IN_QUERY_ITEMS);
        NSString *value = encodes ? url_encode(item.value, IN_QUERY_ITEMS)
                                  : checked(item.value, url_allowed(URL_QUERY));
        [pairs addObject:value ? [NSString stringWithFormat:@"%@=%@", name, value] : name ?: @""];
    }
    return items ? [pairs componentsJoinedByString:@"&"] : nil;
}

- (NSArray<NSURLQueryItem *> *)queryItems
{
    return items_of(_parts.of[URL_QUERY], YES);
}

- (void)setQueryItems:(NSArray<NSURLQueryItem *> *)items
{
    set_part(self, URL_QUERY, query_of(items, YES));
}

- (NSArray<NSURLQueryItem *> *)percentEncodedQueryItems
{
    return items_of(_parts.of[URL_QUERY], NO);
}

- (void)setPercentEncodedQueryItems:(NSArray<NSURLQueryItem *> *)items
{
    set_part(self, URL_QUERY, query_of(items, NO));
}

@end
