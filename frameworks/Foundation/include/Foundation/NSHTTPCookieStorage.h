// The cookies that servers have set. Any thread may use a storage.

#import <Foundation/NSArray.h>

@class NSDate, NSHTTPCookie, NSSortDescriptor, NSString, NSURL;

NS_ASSUME_NONNULL_BEGIN

typedef NS_ENUM(NSUInteger, NSHTTPCookieAcceptPolicy) {
    NSHTTPCookieAcceptPolicyAlways,
    NSHTTPCookieAcceptPolicyNever,
    NSHTTPCookieAcceptPolicyOnlyFromMainDocumentDomain
};

FOUNDATION_EXPORT NSString *const NSHTTPCookieManagerAcceptPolicyChangedNotification;
FOUNDATION_EXPORT NSString *const NSHTTPCookieManagerCookiesChangedNotification;

@interface NSHTTPCookieStorage : NSObject

// This one keeps the cookies that outlast a session in a file of the program's own.
@property (class, readonly, strong) NSHTTPCookieStorage *sharedHTTPCookieStorage;

@property NSHTTPCookieAcceptPolicy cookieAcceptPolicy;
@property (nullable, readonly, copy) NSArray<NSHTTPCookie *> *cookies;
- (nullable NSArray<NSHTTPCookie *> *)cookiesForURL:(NSURL *)url;
- (NSArray<NSHTTPCookie *> *)sortedCookiesUsingDescriptors:(NSArray<NSSortDescriptor *> *)order;

- (void)setCookie:(NSHTTPCookie *)cookie;
// Leaves out the cookies of domains that the URL's host is not in.
- (void)setCookies:(NSArray<NSHTTPCookie *> *)cookies
             forURL:(nullable NSURL *)url
    mainDocumentURL:(nullable NSURL *)document;
- (void)deleteCookie:(NSHTTPCookie *)cookie;
- (void)removeCookiesSinceDate:(NSDate *)date;

@end

NS_ASSUME_NONNULL_END
