// A session's settings, and what they do to a request: its fields, its cookies and its cache.

#import "GraftHeaderFields.h"
#import "session.h"
#include <objc/runtime.h>

// Base has one storage alone, which it keeps in a file.
@interface GraftMemoryCookieStorage : NSHTTPCookieStorage
@property NSHTTPCookieAcceptPolicy cookieAcceptPolicy;
@property (copy) NSArray *cookies;
@end

static NSArray *cookies_for_url(NSArray *cookies, NSURL *url)
{
    NSMutableArray *found = [NSMutableArray array];
    NSString *host = url.host.lowercaseString, *path = [url.path stringByAppendingString:@"/"];
    for (NSHTTPCookie *cookie in cookies) {
        NSString *domain = cookie.domain.lowercaseString, *folder = cookie.path ?: @"/";
        BOOL is_for_host = [domain hasPrefix:@"."]
                               ? [[@"." stringByAppendingString:host ?: @""] hasSuffix:domain]
                               : [host isEqual:domain];
        if (is_for_host &&
            [path hasPrefix:[folder hasSuffix:@"/"] ? folder
                                                    : [folder stringByAppendingString:@"/"]] &&
            (!cookie.isSecure || [url.scheme isEqual:@"https"]) &&
            cookie.expiresDate.timeIntervalSinceNow >= 0)
            [found addObject:cookie];
    }
    return found;
}

@implementation GraftMemoryCookieStorage
@synthesize cookieAcceptPolicy = _policy, cookies = _list;

// Base's would free what this class never made.
#pragma clang diagnostic ignored "-Wobjc-missing-super-calls"
- (void)dealloc
{
    [_list release];
    object_dispose(self);
}

- (NSArray *)cookiesForURL:(NSURL *)url
{
    return cookies_for_url(self.cookies, url);
}

- (void)deleteCookie:(NSHTTPCookie *)cookie
{
    @synchronized(self) {
        NSMutableArray *kept = [NSMutableArray array];
        for (NSHTTPCookie *other in self.cookies)
            if (![other.name isEqual:cookie.name] || ![other.domain isEqual:cookie.domain] ||
                ![other.path isEqual:cookie.path])
                [kept addObject:other];
        self.cookies = kept;
    }
}

- (void)setCookie:(NSHTTPCookie *)cookie
{
    @synchronized(self) {
        [self deleteCookie:cookie];
        if (self.cookieAcceptPolicy != NSHTTPCookieAcceptPolicyNever)
            self.cookies = [self.cookies arrayByAddingObject:cookie];
    }
}

- (void)setCookies:(NSArray *)cookies forURL:(NSURL *)url mainDocumentURL:(NSURL *)document
{
    if (self.cookieAcceptPolicy != NSHTTPCookieAcceptPolicyOnlyFromMainDocumentDomain ||
        !document || [url.host isEqual:document.host])
        for (NSHTTPCookie *cookie in cookies)
            [self setCookie:cookie];
}

@end

NSMutableURLRequest *loading_prepare(NSURLSessionConfiguration *settings, NSURLRequest *original)
{
    NSMutableURLRequest *request = [[original mutableCopy] autorelease];
    for (NSString *name in settings.HTTPAdditionalHeaders)
        if (![request valueForHTTPHeaderField:name])
            [request setValue:[settings.HTTPAdditionalHeaders[name] description]
                forHTTPHeaderField:name];
    if (request.timeoutInterval == 60)
        request.timeoutInterval = settings.timeoutIntervalForRequest;
    request.cachePolicy = request.cachePolicy ?: settings.requestCachePolicy;
    NSHTTPCookieStorage *storage = settings.HTTPCookieStorage;
    if (!settings.HTTPShouldSetCookies || !request.HTTPShouldHandleCookies || !request.URL.host ||
        [request valueForHTTPHeaderField:@"Cookie"])
        return request;
    NSMutableArray *pairs = [NSMutableArray array];
    @synchronized(storage) {
        for (NSHTTPCookie *cookie in cookies_for_url(storage.cookies, request.URL))
            [pairs addObject:[NSString stringWithFormat:@"%@=%@", cookie.name, cookie.value]];
    }
    if (pairs.count)
        [request setValue:[pairs componentsJoinedByString:@"; "] forHTTPHeaderField:@"Cookie"];
    return request;
}

static NSString *field_of(NSURLResponse *response, NSString *name)
{
    return [response isKindOfClass:NSHTTPURLResponse.class]
               ? [(NSHTTPURLResponse *)response valueForHTTPHeaderField:name]
               : nil;
}

void loading_keep_cookies(NSURLSessionConfiguration *settings, NSURLRequest *request,
                          NSURLResponse *response)
{
    NSString *field = field_of(response, @"Set-Cookie"),
             *host = [@"." stringByAppendingString:request.URL.host.lowercaseString ?: @""];
    NSHTTPCookieAcceptPolicy policy = settings.HTTPCookieAcceptPolicy;
    BOOL is_foreign =
        request.mainDocumentURL && ![request.mainDocumentURL.host isEqual:request.URL.host];
    if (!field || !request.HTTPShouldHandleCookies || policy == NSHTTPCookieAcceptPolicyNever ||
        (policy == NSHTTPCookieAcceptPolicyOnlyFromMainDocumentDomain && is_foreign))
        return;
    @synchronized(settings.HTTPCookieStorage) {
        for (NSHTTPCookie *cookie in
             [NSHTTPCookie cookiesWithResponseHeaderFields:@{@"Set-Cookie" : field}
                                                    forURL:request.URL]) {
            NSString *domain = cookie.domain.lowercaseString;
            if ([host hasSuffix:[domain hasPrefix:@"."]
                                    ? domain
                                    : [@"." stringByAppendingString:domain ?: @""]])
                [settings.HTTPCookieStorage setCookie:cookie];
        }
    }
}

NSCachedURLResponse *loading_cached(NSURLSessionConfiguration *settings, NSURLRequest *request)
{
    NSURLRequestCachePolicy policy = request.cachePolicy;
    if (![request.HTTPMethod isEqual:@"GET"] ||
        policy == NSURLRequestReloadIgnoringLocalCacheData ||
        policy >= NSURLRequestReloadIgnoringLocalAndRemoteCacheData)
        return nil;
    NSCachedURLResponse *cached;
    @synchronized(settings.URLCache) {
        cached =
            [[[settings.URLCache cachedResponseForRequest:[NSURLRequest requestWithURL:request.URL]]
                retain] autorelease];
    }
    if (!cached || policy != NSURLRequestUseProtocolCachePolicy)
        return cached;
    NSString *control = field_of(cached.response, @"Cache-Control");
    NSDate *stored = cached.userInfo[@"stored"];
    return stored && ![control containsString:@"no-cache"] &&
                   -stored.timeIntervalSinceNow < header_parameter(control, @"max-age").doubleValue
               ? cached
               : nil;
}

NSUInteger loading_cache_room(NSURLSessionConfiguration *settings, NSURLRequest *request,
                              NSURLResponse *response)
{
    BOOL is_plain = [request.HTTPMethod isEqual:@"GET"] &&
                    [response isKindOfClass:NSHTTPURLResponse.class] &&
                    [(id)response statusCode] == 200;
    BOOL is_personal = field_of(response, @"Vary") ||
                       [request valueForHTTPHeaderField:@"Authorization"] ||
                       [field_of(response, @"Cache-Control") containsString:@"no-store"];
    return is_plain && !is_personal ? settings.URLCache.memoryCapacity / 20 : 0;
}

@implementation NSURLSessionConfiguration

- (instancetype)init
{
    self = [super init];
    _timeoutIntervalForRequest = 60;
    _timeoutIntervalForResource = 7 * 86400;
    _HTTPShouldSetCookies = _allowsCellularAccess = YES;
    _HTTPCookieAcceptPolicy = NSHTTPCookieAcceptPolicyOnlyFromMainDocumentDomain;
    _HTTPMaximumConnectionsPerHost = 6;
    _protocolClasses = [@[ GraftHTTPProtocol.class ] retain];
    return self;
}

- (void)dealloc
{
    [_HTTPAdditionalHeaders release];
    [_HTTPCookieStorage release];
    [_URLCredentialStorage release];
    [_URLCache release];
    [_protocolClasses release];
    [super dealloc];
}

+ (NSURLSessionConfiguration *)defaultSessionConfiguration
{
    NSURLSessionConfiguration *configuration = [[self new] autorelease];
    configuration.HTTPCookieStorage = NSHTTPCookieStorage.sharedHTTPCookieStorage;
    configuration.URLCredentialStorage = NSURLCredentialStorage.sharedCredentialStorage;
    configuration.URLCache = NSURLCache.sharedURLCache;
    return configuration;
}

+ (NSURLSessionConfiguration *)ephemeralSessionConfiguration
{
    NSURLSessionConfiguration *configuration = [[self new] autorelease];
    GraftMemoryCookieStorage *cookies =
        [class_createInstance(GraftMemoryCookieStorage.class, 0) autorelease];
    cookies.cookies = @[];
    configuration.HTTPCookieStorage = cookies;
    configuration.URLCache = [[[NSURLCache alloc] initWithMemoryCapacity:512000
                                                            diskCapacity:0
                                                                diskPath:nil] autorelease];
    return configuration;
}

- (id)copyWithZone:(NSZone *)zone
{
    NSURLSessionConfiguration *copy = [NSURLSessionConfiguration new];
    unsigned count;
    objc_property_t *properties = class_copyPropertyList(NSURLSessionConfiguration.class, &count);
    for (unsigned i = 0; i < count; i++) {
        NSString *key = @(property_getName(properties[i]));
        [copy setValue:[self valueForKey:key] forKey:key];
    }
    free(properties);
    return copy;
}

@end
