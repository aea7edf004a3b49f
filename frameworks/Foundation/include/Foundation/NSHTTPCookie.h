// A cookie of HTTP, and the header fields that carry it.

#import <Foundation/NSArray.h>
#import <Foundation/NSDictionary.h>
#import <Foundation/NSString.h>

@class NSDate, NSNumber, NSURL;

NS_ASSUME_NONNULL_BEGIN

typedef NSString *NSHTTPCookiePropertyKey, *NSHTTPCookieStringPolicy;

FOUNDATION_EXPORT const NSHTTPCookiePropertyKey NSHTTPCookieName, NSHTTPCookieValue,
    NSHTTPCookieOriginURL, NSHTTPCookieVersion, NSHTTPCookieDomain, NSHTTPCookiePath,
    NSHTTPCookieSecure, NSHTTPCookieExpires, NSHTTPCookieComment, NSHTTPCookieCommentURL,
    NSHTTPCookieDiscard, NSHTTPCookieMaximumAge, NSHTTPCookiePort, NSHTTPCookieSameSitePolicy;
FOUNDATION_EXPORT const NSHTTPCookieStringPolicy NSHTTPCookieSameSiteLax,
    NSHTTPCookieSameSiteStrict;

@interface NSHTTPCookie : NSObject

// Nil without a name, a value, a path, and a domain or an origin.
+ (nullable NSHTTPCookie *)cookieWithProperties:
    (NSDictionary<NSHTTPCookiePropertyKey, id> *)properties;
- (nullable instancetype)initWithProperties:(NSDictionary<NSHTTPCookiePropertyKey, id> *)properties;

+ (NSArray<NSHTTPCookie *> *)cookiesWithResponseHeaderFields:
                                 (NSDictionary<NSString *, NSString *> *)fields
                                                      forURL:(NSURL *)url;
+ (NSDictionary<NSString *, NSString *> *)requestHeaderFieldsWithCookies:
    (NSArray<NSHTTPCookie *> *)cookies;

@property (nullable, readonly, copy) NSDictionary<NSHTTPCookiePropertyKey, id> *properties;
// A domain that starts with a dot stands for the hosts below it too.
@property (readonly, copy) NSString *name, *value, *domain, *path;
@property (nullable, readonly, copy) NSDate *expiresDate;
@property (readonly, getter=isSessionOnly) BOOL sessionOnly;
@property (readonly, getter=isSecure) BOOL secure;
@property (readonly, getter=isHTTPOnly) BOOL HTTPOnly;
@property (readonly) NSUInteger version;
@property (nullable, readonly, copy) NSString *comment;
@property (nullable, readonly, copy) NSURL *commentURL;
@property (nullable, readonly, copy) NSArray<NSNumber *> *portList;
@property (nullable, readonly, copy) NSHTTPCookieStringPolicy sameSitePolicy;

@end

NS_ASSUME_NONNULL_END
