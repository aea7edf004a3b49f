// What to load, and how.

#import <Foundation/NSDate.h>
#import <Foundation/NSDictionary.h>
#import <Foundation/NSString.h>

@class NSData, NSInputStream, NSURL;
@protocol GSLogDelegate;

NS_ASSUME_NONNULL_BEGIN

typedef NS_ENUM(NSUInteger, NSURLRequestCachePolicy) {
    NSURLRequestUseProtocolCachePolicy,
    NSURLRequestReloadIgnoringLocalCacheData,
    NSURLRequestReturnCacheDataElseLoad,
    NSURLRequestReturnCacheDataDontLoad,
    NSURLRequestReloadIgnoringLocalAndRemoteCacheData,
    NSURLRequestReloadRevalidatingCacheData,
    NSURLRequestReloadIgnoringCacheData = NSURLRequestReloadIgnoringLocalCacheData
};

// A hint, as are the settings for cellular networks, pipelining and HTTP/3. Loading needs none.
typedef NS_ENUM(NSUInteger, NSURLRequestNetworkServiceType) {
    NSURLNetworkServiceTypeDefault,
    NSURLNetworkServiceTypeVoIP,
    NSURLNetworkServiceTypeVideo,
    NSURLNetworkServiceTypeBackground,
    NSURLNetworkServiceTypeVoice,
    NSURLNetworkServiceTypeResponsiveData = 6,
    NSURLNetworkServiceTypeCallSignaling = 11
};

@interface NSURLRequest : NSObject <NSSecureCoding, NSCopying, NSMutableCopying>

+ (instancetype)requestWithURL:(NSURL *)url;
+ (instancetype)requestWithURL:(NSURL *)url
                   cachePolicy:(NSURLRequestCachePolicy)policy
               timeoutInterval:(NSTimeInterval)timeout;
- (instancetype)initWithURL:(NSURL *)url;
- (instancetype)initWithURL:(NSURL *)url
                cachePolicy:(NSURLRequestCachePolicy)policy
            timeoutInterval:(NSTimeInterval)timeout;

@property (nullable, readonly, copy) NSURL *URL, *mainDocumentURL;
@property (readonly) NSURLRequestCachePolicy cachePolicy;
@property (readonly) NSTimeInterval timeoutInterval;
@property (readonly) NSURLRequestNetworkServiceType networkServiceType;
@property (readonly) BOOL allowsCellularAccess, HTTPShouldHandleCookies, HTTPShouldUsePipelining,
    assumesHTTP3Capable;
@property (nullable, readonly, copy) NSString *HTTPMethod;
@property (nullable, readonly, copy) NSData *HTTPBody;
@property (nullable, readonly, retain) NSInputStream *HTTPBodyStream;
@property (nullable, readonly, copy) NSDictionary<NSString *, NSString *> *allHTTPHeaderFields;
- (nullable NSString *)valueForHTTPHeaderField:(NSString *)field;

@end

@interface NSMutableURLRequest : NSURLRequest

@property (nullable, copy) NSURL *URL, *mainDocumentURL;
@property NSURLRequestCachePolicy cachePolicy;
@property NSTimeInterval timeoutInterval;
@property NSURLRequestNetworkServiceType networkServiceType;
@property BOOL allowsCellularAccess, HTTPShouldHandleCookies, HTTPShouldUsePipelining,
    assumesHTTP3Capable;
@property (null_resettable, copy) NSString *HTTPMethod;
// Setting one of these two clears the other.
@property (nullable, copy) NSData *HTTPBody;
@property (nullable, retain) NSInputStream *HTTPBodyStream;
// Setting it replaces the fields of those names, and keeps the others.
@property (nullable, copy) NSDictionary<NSString *, NSString *> *allHTTPHeaderFields;
- (void)setValue:(nullable NSString *)value forHTTPHeaderField:(NSString *)field;
- (void)addValue:(NSString *)value forHTTPHeaderField:(NSString *)field;

// GNUstep's: they make NSURLConnection log its traffic, and give the settings from before.
- (int)setDebug:(int)level;
- (nullable id<GSLogDelegate>)setDebugLogDelegate:(nullable id<GSLogDelegate>)delegate;

@end

NS_ASSUME_NONNULL_END
