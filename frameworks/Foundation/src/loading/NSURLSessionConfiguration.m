// A session's settings, and what they do to a request: its fields, its cookies and its cache.

#import "GraftHeaderFields.h"
#import "session.h"
#include <objc/runtime.h>

NSString *loading_folder(NSSearchPathDirectory directory, NSString *name)
{
    // Asked for with its tilde, the folder is not made before it is needed.
    NSString *top = [NSSearchPathForDirectoriesInDomains(directory, NSUserDomainMask, NO)
                         .firstObject stringByExpandingTildeInPath];
    NSString *program =
        NSBundle.mainBundle.bundleIdentifier ?: NSProcessInfo.processInfo.processName;
    return [[top stringByAppendingPathComponent:name] stringByAppendingPathComponent:program];
}

BOOL loading_make_folder(NSString *path)
{
    return [NSFileManager.defaultManager createDirectoryAtPath:path
                                   withIntermediateDirectories:YES
                                                    attributes:@{
                                                        NSFilePosixPermissions : @0700
                                                    }
                                                         error:NULL];
}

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
    if (settings.HTTPShouldSetCookies && request.HTTPShouldHandleCookies && request.URL.host &&
        ![request valueForHTTPHeaderField:@"Cookie"])
        request.allHTTPHeaderFields = [NSHTTPCookie
            requestHeaderFieldsWithCookies:[settings.HTTPCookieStorage cookiesForURL:request.URL]
                                               ?: @[]];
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
    NSString *field = field_of(response, @"Set-Cookie");
    if (!field || !request.HTTPShouldHandleCookies)
        return;
    for (NSHTTPCookie *cookie in
         [NSHTTPCookie cookiesWithResponseHeaderFields:@{@"Set-Cookie" : field} forURL:request.URL])
        if (cookie_policy_accepts(settings.HTTPCookieAcceptPolicy, cookie, request.mainDocumentURL))
            [settings.HTTPCookieStorage setCookies:@[ cookie ]
                                            forURL:request.URL
                                   mainDocumentURL:request.mainDocumentURL];
}

static BOOL is_fresh(NSCachedURLResponse *cached)
{
    NSString *control = field_of(cached.response, @"Cache-Control");
    NSString *lifetime = header_parameter(control, @"max-age");
    NSTimeInterval age = NSDate.timeIntervalSinceReferenceDate - cached._creationTime +
                         field_of(cached.response, @"Age").doubleValue;
    if ([control containsString:@"no-cache"])
        return NO;
    return lifetime ? age < lifetime.doubleValue
                    : header_date(field_of(cached.response, @"Expires")).timeIntervalSinceNow > 0;
}

NSCachedURLResponse *loading_cached(NSURLSessionConfiguration *settings, NSURLRequest *request)
{
    NSURLRequestCachePolicy policy = request.cachePolicy;
    if (![request.HTTPMethod isEqual:@"GET"] || [request valueForHTTPHeaderField:@"Range"] ||
        policy == NSURLRequestReloadIgnoringLocalCacheData ||
        policy >= NSURLRequestReloadIgnoringLocalAndRemoteCacheData)
        return nil;
    NSCachedURLResponse *cached = [settings.URLCache cachedResponseForRequest:request];
    return policy != NSURLRequestUseProtocolCachePolicy || is_fresh(cached) ? cached : nil;
}

BOOL loading_is_worth_disk(NSURLResponse *response)
{
    for (NSString *name in @[ @"Cache-Control", @"Expires", @"ETag", @"Last-Modified" ])
        if (field_of(response, name))
            return YES;
    return NO;
}

NSUInteger loading_cache_room(NSURLSessionConfiguration *settings, NSURLRequest *request,
                              NSURLResponse *response)
{
    BOOL is_plain = [request.HTTPMethod isEqual:@"GET"] &&
                    [response isKindOfClass:NSHTTPURLResponse.class] &&
                    [(id)response statusCode] == 200;
    // libcurl asks for the same encodings each time, and undoes them.
    NSString *varies = field_of(response, @"Vary").lowercaseString;
    BOOL is_personal = (varies && ![varies isEqual:@"accept-encoding"]) ||
                       [request valueForHTTPHeaderField:@"Authorization"] ||
                       [field_of(response, @"Cache-Control") containsString:@"no-store"];
    NSUInteger disk = loading_is_worth_disk(response) ? settings.URLCache.diskCapacity : 0;
    return is_plain && !is_personal ? MAX(settings.URLCache.memoryCapacity, disk) / 20 : 0;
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
    _TLSMinimumSupportedProtocol = kTLSProtocol1;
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
    configuration.HTTPCookieStorage = [[NSHTTPCookieStorage new] autorelease];
    configuration.URLCredentialStorage = [[NSURLCredentialStorage new] autorelease];
    configuration.URLCache = [[[NSURLCache alloc] initWithMemoryCapacity:512000
                                                            diskCapacity:0
                                                                diskPath:nil] autorelease];
    return configuration;
}

// The two pairs of properties number the same versions differently.
static const struct {
    SSLProtocol protocol;
    tls_protocol_version_t version;
} versions[] = {{kTLSProtocol1, tls_protocol_version_TLSv10},
                {kTLSProtocol11, tls_protocol_version_TLSv11},
                {kTLSProtocol12, tls_protocol_version_TLSv12},
                {kTLSProtocol13, tls_protocol_version_TLSv13}};

static tls_protocol_version_t version_of(SSLProtocol protocol, tls_protocol_version_t otherwise)
{
    for (size_t i = 0; i < sizeof versions / sizeof *versions; i++)
        if (versions[i].protocol == protocol)
            return versions[i].version;
    return otherwise;
}

static SSLProtocol protocol_of(tls_protocol_version_t version)
{
    for (size_t i = 0; i < sizeof versions / sizeof *versions; i++)
        if (versions[i].version == version)
            return versions[i].protocol;
    return kSSLProtocolUnknown;
}

- (tls_protocol_version_t)TLSMinimumSupportedProtocolVersion
{
    return version_of(self.TLSMinimumSupportedProtocol, tls_protocol_version_TLSv10);
}

- (tls_protocol_version_t)TLSMaximumSupportedProtocolVersion
{
    return version_of(self.TLSMaximumSupportedProtocol, tls_protocol_version_TLSv13);
}

- (void)setTLSMinimumSupportedProtocolVersion:(tls_protocol_version_t)version
{
    self.TLSMinimumSupportedProtocol = protocol_of(version);
}

- (void)setTLSMaximumSupportedProtocolVersion:(tls_protocol_version_t)version
{
    self.TLSMaximumSupportedProtocol = protocol_of(version);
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
    copy.TLSMinimumSupportedProtocol = self.TLSMinimumSupportedProtocol;
    copy.TLSMaximumSupportedProtocol = self.TLSMaximumSupportedProtocol;
    return copy;
}

@end
