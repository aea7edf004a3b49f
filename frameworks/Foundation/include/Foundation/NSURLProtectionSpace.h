// The part of a server or a proxy that one credential opens.

#import <Foundation/NSArray.h>

@class NSData, NSString;

NS_ASSUME_NONNULL_BEGIN

FOUNDATION_EXPORT NSString *const NSURLProtectionSpaceHTTP;
FOUNDATION_EXPORT NSString *const NSURLProtectionSpaceHTTPS;
FOUNDATION_EXPORT NSString *const NSURLProtectionSpaceFTP;

FOUNDATION_EXPORT NSString *const NSURLProtectionSpaceHTTPProxy;
FOUNDATION_EXPORT NSString *const NSURLProtectionSpaceHTTPSProxy;
FOUNDATION_EXPORT NSString *const NSURLProtectionSpaceFTPProxy;
FOUNDATION_EXPORT NSString *const NSURLProtectionSpaceSOCKSProxy;

FOUNDATION_EXPORT NSString *const NSURLAuthenticationMethodDefault;
FOUNDATION_EXPORT NSString *const NSURLAuthenticationMethodHTTPBasic;
FOUNDATION_EXPORT NSString *const NSURLAuthenticationMethodHTTPDigest;
FOUNDATION_EXPORT NSString *const NSURLAuthenticationMethodHTMLForm;
FOUNDATION_EXPORT NSString *const NSURLAuthenticationMethodNTLM;
FOUNDATION_EXPORT NSString *const NSURLAuthenticationMethodNegotiate;
FOUNDATION_EXPORT NSString *const NSURLAuthenticationMethodClientCertificate;
FOUNDATION_EXPORT NSString *const NSURLAuthenticationMethodServerTrust;

@interface NSURLProtectionSpace : NSObject <NSSecureCoding, NSCopying>

- (instancetype)initWithHost:(NSString *)host
                        port:(NSInteger)port
                    protocol:(nullable NSString *)protocol
                       realm:(nullable NSString *)realm
        authenticationMethod:(nullable NSString *)method;
- (instancetype)initWithProxyHost:(NSString *)host
                             port:(NSInteger)port
                             type:(nullable NSString *)type
                            realm:(nullable NSString *)realm
             authenticationMethod:(nullable NSString *)method;

@property (readonly, copy) NSString *host, *authenticationMethod;
@property (readonly) NSInteger port;
@property (nullable, readonly, copy) NSString *protocol, *proxyType, *realm;
@property (readonly) BOOL isProxy, receivesCredentialSecurely;
// Nil, as for every challenge but one for a client's certificate, which no load makes.
@property (nullable, readonly, copy) NSArray<NSData *> *distinguishedNames;

@end

NS_ASSUME_NONNULL_END
