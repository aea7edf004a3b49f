// A list of cookies, oldest first, in which no two have the same name, domain and path.

#import "session.h"
#include <arpa/inet.h>
#include <sys/stat.h>

NSString *cookie_path_of_url(NSURL *url)
{
    NSString *path =
        [NSURLComponents componentsWithURL:url resolvingAgainstBaseURL:YES].percentEncodedPath;
    return path.length ? path : @"/";
}

// A dot in front takes in the hosts below, except of an address or a top-level domain.
static BOOL is_in_domain(NSString *host, NSString *domain)
{
    host = host.lowercaseString;
    if (![domain hasPrefix:@"."])
        return [host isEqual:domain];
    NSString *rest = [domain substringFromIndex:1];
    return [host isEqual:rest] || ([host hasSuffix:domain] && [rest containsString:@"."] &&
                                   !inet_aton(host.UTF8String, &(struct in_addr){0}));
}

static BOOL is_in_folder(NSString *path, NSString *folder)
{
    return
        [path isEqual:folder] ||
        [path hasPrefix:[folder hasSuffix:@"/"] ? folder : [folder stringByAppendingString:@"/"]];
}

static BOOL has_expired(NSHTTPCookie *cookie)
{
    return cookie.expiresDate && cookie.expiresDate.timeIntervalSinceNow <= 0;
}

static BOOL is_same(NSHTTPCookie *cookie, NSHTTPCookie *other)
{
    return [cookie.name isEqual:other.name] && [cookie.domain isEqual:other.domain] &&
           [cookie.path isEqual:other.path];
}

static NSArray *cookies_that(NSArray *cookies, BOOL(NS_NOESCAPE ^ pass)(NSHTTPCookie *))
{
    NSMutableArray *found = [NSMutableArray array];
    for (NSHTTPCookie *cookie in cookies)
        if (!has_expired(cookie) && pass(cookie))
            [found addObject:cookie];
    return found;
}

static NSArray *lasting(NSArray *cookies)
{
    return cookies_that(cookies, ^BOOL(NSHTTPCookie *cookie) {
        return !cookie.sessionOnly;
    });
}

static NSArray *cookies_in_file(NSString *path)
{
    NSMutableArray *cookies = [NSMutableArray array];
    for (id properties in [NSArray arrayWithContentsOfFile:path]) {
        NSHTTPCookie *cookie = [properties isKindOfClass:NSDictionary.class]
                                   ? [NSHTTPCookie cookieWithProperties:properties]
                                   : nil;
        if (cookie)
            [cookies addObject:cookie];
    }
    return lasting(cookies);
}

// Until a program has a file of its own, it reads the one that Base kept for all of a user's
// programs. Graft's Base 1.28 had that in /Library.
static NSString *file_to_read(NSString *own)
{
    NSString *folder = own.stringByDeletingLastPathComponent.stringByDeletingLastPathComponent;
    for (NSString *path in @[
             own, [folder stringByAppendingPathComponent:@"Cookies.plist"],
             @"/Library/Cookies/Cookies.plist"
         ]) {
        struct stat status;
        if (stat(path.fileSystemRepresentation, &status) == 0 && status.st_uid == geteuid())
            return path;
    }
    return own;
}

@implementation NSHTTPCookieStorage {
    NSArray<NSHTTPCookie *> *_list;
    NSString *_file;
    _Atomic NSHTTPCookieAcceptPolicy _policy;
}

+ (NSHTTPCookieStorage *)sharedHTTPCookieStorage
{
    static NSHTTPCookieStorage *shared;
    static dispatch_once_t once;
    dispatch_once(&once, ^{
        shared = [NSHTTPCookieStorage new];
        NSString *folder = loading_folder(NSLibraryDirectory, @"Cookies");
        shared->_file = [[folder stringByAppendingPathComponent:@"Cookies.plist"] retain];
        shared->_list = [cookies_in_file(file_to_read(shared->_file)) retain];
    });
    return shared;
}

- (void)dealloc
{
    [_list release];
    [_file release];
    [super dealloc];
}

- (NSHTTPCookieAcceptPolicy)cookieAcceptPolicy
{
    return _policy;
}

- (void)setCookieAcceptPolicy:(NSHTTPCookieAcceptPolicy)policy
{
    _policy = policy;
    [NSNotificationCenter.defaultCenter
        postNotificationName:NSHTTPCookieManagerAcceptPolicyChangedNotification
                      object:self];
}

- (NSArray<NSHTTPCookie *> *)cookies
{
    @synchronized(self) {
        return cookies_that(_list, ^(NSHTTPCookie *cookie) {
            return YES;
        });
    }
}

- (NSArray<NSHTTPCookie *> *)sortedCookiesUsingDescriptors:(NSArray *)order
{
    return [self.cookies sortedArrayUsingDescriptors:order];
}

// Longer paths come first.
- (NSArray<NSHTTPCookie *> *)cookiesForURL:(NSURL *)url
{
    NSString *path = cookie_path_of_url(url);
    BOOL is_secure = [url.scheme.lowercaseString isEqual:@"https"];
    NSNumber *port = url.port ?: @(is_secure ? 443 : 80);
    NSArray *found = cookies_that(self.cookies, ^BOOL(NSHTTPCookie *cookie) {
        return is_in_domain(url.host, cookie.domain) && is_in_folder(path, cookie.path) &&
               (is_secure || !cookie.secure) &&
               (!cookie.portList || [cookie.portList containsObject:port]);
    });
    return [found sortedArrayWithOptions:NSSortStable
                         usingComparator:^(NSHTTPCookie *first, NSHTTPCookie *second) {
                             return [@(second.path.length) compare:@(first.path.length)];
                         }];
}

static void replace(NSHTTPCookieStorage *self, BOOL(NS_NOESCAPE ^ goes)(NSHTTPCookie *),
                    NSHTTPCookie *added)
{
    @synchronized(self) {
        NSArray *before = [self->_list autorelease];
        NSArray *kept = cookies_that(before, ^BOOL(NSHTTPCookie *cookie) {
            return !goes(cookie);
        });
        self->_list =
            [added && !has_expired(added) ? [kept arrayByAddingObject:added] : kept retain];
        if ([self->_list isEqual:before ?: @[]])
            return;
        NSArray *saved = lasting(self->_list);
        if (self->_file && ![saved isEqual:lasting(before)] &&
            loading_make_folder(self->_file.stringByDeletingLastPathComponent))
            [[saved valueForKey:@"properties"] writeToFile:self->_file atomically:YES];
    }
    [NSNotificationCenter.defaultCenter
        postNotificationName:NSHTTPCookieManagerCookiesChangedNotification
                      object:self];
}

- (void)setCookie:(NSHTTPCookie *)cookie
{
    if (self.cookieAcceptPolicy != NSHTTPCookieAcceptPolicyNever)
        replace(
            self,
            ^(NSHTTPCookie *other) {
                return is_same(cookie, other);
            },
            cookie);
}

BOOL cookie_policy_accepts(NSHTTPCookieAcceptPolicy policy, NSHTTPCookie *cookie, NSURL *document)
{
    return policy == NSHTTPCookieAcceptPolicyAlways ||
           (policy == NSHTTPCookieAcceptPolicyOnlyFromMainDocumentDomain &&
            (!document || is_in_domain(document.host, cookie.domain)));
}

- (void)setCookies:(NSArray *)cookies forURL:(NSURL *)url mainDocumentURL:(NSURL *)document
{
    for (NSHTTPCookie *cookie in cookies)
        if ((!url || is_in_domain(url.host, cookie.domain)) &&
            cookie_policy_accepts(self.cookieAcceptPolicy, cookie, document))
            [self setCookie:cookie];
}

- (void)deleteCookie:(NSHTTPCookie *)cookie
{
    replace(
        self,
        ^(NSHTTPCookie *other) {
            return is_same(cookie, other);
        },
        nil);
}

- (void)removeCookiesSinceDate:(NSDate *)date
{
    replace(
        self,
        ^BOOL(NSHTTPCookie *cookie) {
            return cookie._creationTime >= date.timeIntervalSinceReferenceDate;
        },
        nil);
}

@end
