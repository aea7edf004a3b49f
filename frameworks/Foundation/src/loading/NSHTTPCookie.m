// A cookie is its properties, checked and brought to one form. Set-Cookie is read as RFC 6265 says.

#import "GraftHeaderFields.h"
#import "session.h"

const NSHTTPCookiePropertyKey NSHTTPCookieSameSitePolicy = @"SameSite";
const NSHTTPCookieStringPolicy NSHTTPCookieSameSiteLax = @"lax";
const NSHTTPCookieStringPolicy NSHTTPCookieSameSiteStrict = @"strict";

static NSString *const http_only = @"HttpOnly", *const created = @"Created";

static id of_class(id value, Class cls) { return [value isKindOfClass:cls] ? value : nil; }

static NSURL *as_url(id value)
{
    return of_class(value, NSString.class) ? [NSURL URLWithString:value]
                                           : of_class(value, NSURL.class);
}

// Nil for what would end a field, or start another cookie in it.
static NSString *as_text(id value)
{
    NSCharacterSet *ends = [NSCharacterSet characterSetWithCharactersInString:@";\r\n"];
    NSString *text = of_class(value, NSString.class);
    return text && ![text rangeOfCharacterFromSet:ends].length ? [[text copy] autorelease] : nil;
}

// Any string but "FALSE" says yes, as the mere presence of an attribute does.
static NSString *as_flag(id value)
{
    BOOL is_set = of_class(value, NSString.class)
                      ? [value caseInsensitiveCompare:@"FALSE"] != NSOrderedSame
                      : [of_class(value, NSNumber.class) boolValue];
    return is_set ? @"TRUE" : nil;
}

static NSDate *expiry(NSDictionary *given)
{
    id date = given[NSHTTPCookieExpires];
    NSScanner *age =
        [NSScanner scannerWithString:[given[NSHTTPCookieMaximumAge] description] ?: @""];
    long long seconds;
    if ([age scanLongLong:&seconds] && age.atEnd)
        return [NSDate dateWithTimeIntervalSinceNow:fmin((double)seconds, 1e10)];
    return of_class(date, NSString.class) ? header_date(date) : of_class(date, NSDate.class);
}

// A Mac's header does not say so either, but programs archive cookies.
@interface NSHTTPCookie () <NSSecureCoding>
@end

@implementation NSHTTPCookie

+ (NSHTTPCookie *)cookieWithProperties:(NSDictionary *)properties
{
    return [[[self alloc] initWithProperties:properties] autorelease];
}

- (instancetype)initWithProperties:(NSDictionary *)given
{
    self = [super init];
    NSMutableDictionary *kept = [NSMutableDictionary dictionary];
    for (NSString *key in @[ NSHTTPCookieName, NSHTTPCookieValue, NSHTTPCookiePath ])
        kept[key] = as_text(given[key]);
    kept[NSHTTPCookieDomain] =
        as_text(given[NSHTTPCookieDomain] ?: as_url(given[NSHTTPCookieOriginURL]).host)
            .lowercaseString;
    if (kept.count < 4 || ![kept[NSHTTPCookieName] length] || ![kept[NSHTTPCookieDomain] length]) {
        [self release];
        return nil;
    }
    NSString *site = as_text(given[NSHTTPCookieSameSitePolicy]).lowercaseString;
    kept[NSHTTPCookieSameSitePolicy] =
        [site isEqual:NSHTTPCookieSameSiteLax] || [site isEqual:NSHTTPCookieSameSiteStrict] ? site
                                                                                            : nil;
    kept[NSHTTPCookieExpires] = expiry(given);
    kept[NSHTTPCookieDiscard] =
        kept[NSHTTPCookieExpires] ? as_flag(given[NSHTTPCookieDiscard]) : @"TRUE";
    kept[NSHTTPCookieSecure] = as_flag(given[NSHTTPCookieSecure]);
    kept[http_only] = as_flag(given[http_only] ?: given[@"HTTPOnly"]); // GNUstep's spelling.
    kept[NSHTTPCookieVersion] = [[given[NSHTTPCookieVersion] description] intValue] ? @"1" : nil;
    kept[NSHTTPCookieComment] =
        [[of_class(given[NSHTTPCookieComment], NSString.class) copy] autorelease];
    kept[NSHTTPCookieCommentURL] = as_url(given[NSHTTPCookieCommentURL]).absoluteString;
    kept[NSHTTPCookiePort] = as_text(given[NSHTTPCookiePort]);
    kept[created] =
        of_class(given[created], NSNumber.class) ?: @(NSDate.timeIntervalSinceReferenceDate);
    _properties = [kept copy];
    return self;
}

- (void)dealloc
{
    [_properties release];
    [super dealloc];
}

#define GETTER(type, name, value) \
    -(type)name { return value; }
GETTER(NSString *, name, _properties[NSHTTPCookieName])
GETTER(NSString *, value, _properties[NSHTTPCookieValue])
GETTER(NSString *, domain, _properties[NSHTTPCookieDomain])
GETTER(NSString *, path, _properties[NSHTTPCookiePath])
GETTER(NSString *, comment, _properties[NSHTTPCookieComment])
GETTER(NSString *, sameSitePolicy, _properties[NSHTTPCookieSameSitePolicy])
GETTER(NSDate *, expiresDate, _properties[NSHTTPCookieExpires])
GETTER(NSURL *, commentURL, as_url(_properties[NSHTTPCookieCommentURL]))
GETTER(NSUInteger, version, [_properties[NSHTTPCookieVersion] integerValue])
GETTER(BOOL, isSessionOnly, _properties[NSHTTPCookieDiscard] != nil)
GETTER(BOOL, isSecure, _properties[NSHTTPCookieSecure] != nil)
GETTER(BOOL, isHTTPOnly, _properties[http_only] != nil)
GETTER(NSTimeInterval, _creationTime, [_properties[created] doubleValue])

- (NSArray<NSNumber *> *)portList
{
    NSMutableArray *ports = [NSMutableArray array];
    NSCharacterSet *between = NSCharacterSet.decimalDigitCharacterSet.invertedSet;
    for (NSString *port in
         [_properties[NSHTTPCookiePort] componentsSeparatedByCharactersInSet:between])
        if (port.length)
            [ports addObject:@(port.integerValue)];
    return ports.count ? ports : nil;
}

- (BOOL)isEqual:(NSHTTPCookie *)other
{
    if (![other isKindOfClass:NSHTTPCookie.class])
        return NO;
    NSMutableDictionary *theirs = [[other.properties mutableCopy] autorelease];
    theirs[created] = _properties[created];
    return [theirs isEqual:_properties];
}

- (NSUInteger)hash
{
    return self.name.hash ^ self.domain.hash;
}

- (NSString *)description
{
    return [NSString stringWithFormat:@"<NSHTTPCookie name:%@ value:%@ domain:%@ path:%@ "
                                      @"expiresDate:%@ isSecure:%s>",
                                      self.name, self.value, self.domain, self.path,
                                      self.expiresDate, self.secure ? "TRUE" : "FALSE"];
}

+ (BOOL)supportsSecureCoding
{
    return YES;
}

- (void)encodeWithCoder:(NSCoder *)coder
{
    [coder encodeObject:_properties forKey:@"properties"];
}

- (instancetype)initWithCoder:(NSCoder *)coder
{
    NSSet *classes = [NSSet
        setWithObjects:NSDictionary.class, NSString.class, NSNumber.class, NSDate.class, nil];
    id properties = [coder decodeObjectOfClasses:classes forKey:@"properties"];
    return [self initWithProperties:of_class(properties, NSDictionary.class) ?: @{}];
}

+ (NSDictionary *)requestHeaderFieldsWithCookies:(NSArray<NSHTTPCookie *> *)cookies
{
    NSMutableArray *pairs = [NSMutableArray array];
    for (NSHTTPCookie *cookie in cookies)
        [pairs addObject:[NSString stringWithFormat:@"%@=%@", cookie.name, cookie.value]];
    return pairs.count ? @{@"Cookie" : [pairs componentsJoinedByString:@"; "]} : @{};
}

static NSString *trimmed(NSString *text)
{
    return [text stringByTrimmingCharactersInSet:NSCharacterSet.whitespaceCharacterSet];
}

// The folder of the URL's path, with no slash at its end.
static NSString *default_path(NSURL *url)
{
    NSString *path = cookie_path_of_url(url);
    NSUInteger slash = [path rangeOfString:@"/" options:NSBackwardsSearch].location;
    return slash && slash != NSNotFound ? [path substringToIndex:slash] : @"/";
}

static NSDictionary *properties_in(NSString *line, NSURL *url)
{
    NSDictionary *keys = @{
        @"domain" : NSHTTPCookieDomain,
        @"path" : NSHTTPCookiePath,
        @"expires" : NSHTTPCookieExpires,
        @"max-age" : NSHTTPCookieMaximumAge,
        @"secure" : NSHTTPCookieSecure,
        @"httponly" : http_only,
        @"samesite" : NSHTTPCookieSameSitePolicy,
        @"version" : NSHTTPCookieVersion,
        @"comment" : NSHTTPCookieComment,
        @"commenturl" : NSHTTPCookieCommentURL,
        @"discard" : NSHTTPCookieDiscard,
        @"port" : NSHTTPCookiePort
    };
    NSMutableDictionary *found = [NSMutableDictionary dictionary];
    for (NSString *part in [line componentsSeparatedByString:@";"]) {
        NSUInteger sign = [part rangeOfString:@"="].location;
        NSString *name = trimmed([part substringToIndex:MIN(sign, part.length)]);
        NSString *value = sign == NSNotFound ? nil : trimmed([part substringFromIndex:sign + 1]);
        if (!found.count) {
            found[NSHTTPCookieName] = name;
            found[NSHTTPCookieValue] = value;
        } else if (keys[name.lowercaseString]) {
            found[keys[name.lowercaseString]] = value ?: @"";
        }
    }
    NSString *domain = found[NSHTTPCookieDomain];
    if (!domain.length)
        found[NSHTTPCookieDomain] = url.host;
    else if (![domain hasPrefix:@"."])
        found[NSHTTPCookieDomain] = [@"." stringByAppendingString:domain];
    if (![found[NSHTTPCookiePath] hasPrefix:@"/"])
        found[NSHTTPCookiePath] = default_path(url);
    return found;
}

+ (NSArray *)cookiesWithResponseHeaderFields:(NSDictionary *)fields forURL:(NSURL *)url
{
    NSString *field = [GraftHeaderFields fieldsWithDictionary:fields][@"Set-Cookie"];
    // Several fields arrive joined by commas. A date has a comma too, but no name= after it.
    NSString *lines = [field stringByReplacingOccurrencesOfString:@",(?=\\s*+[^\\s;,=]++\\s*+=)"
                                                       withString:@"\n"
                                                          options:NSRegularExpressionSearch
                                                            range:NSMakeRange(0, field.length)];
    NSMutableArray *cookies = [NSMutableArray array];
    for (NSString *line in [lines componentsSeparatedByString:@"\n"]) {
        NSHTTPCookie *cookie = [self cookieWithProperties:properties_in(line, url)];
        if (cookie)
            [cookies addObject:cookie];
    }
    return cookies;
}

@end
