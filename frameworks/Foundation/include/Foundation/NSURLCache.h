// Responses that are kept for later requests, in memory and on disk. Any thread may use a cache.

#import <Foundation/NSObject.h>

@class NSData, NSDate, NSDictionary, NSString, NSURL, NSURLRequest, NSURLResponse,
    NSURLSessionDataTask;

NS_ASSUME_NONNULL_BEGIN

typedef NS_ENUM(NSUInteger, NSURLCacheStoragePolicy) {
    NSURLCacheStorageAllowed,
    NSURLCacheStorageAllowedInMemoryOnly,
    NSURLCacheStorageNotAllowed
};

@interface NSCachedURLResponse : NSObject <NSSecureCoding, NSCopying>
- (instancetype)initWithResponse:(NSURLResponse *)response data:(NSData *)data;
- (instancetype)initWithResponse:(NSURLResponse *)response
                            data:(NSData *)data
                        userInfo:(nullable NSDictionary *)userInfo
                   storagePolicy:(NSURLCacheStoragePolicy)policy;
@property (readonly, copy) NSURLResponse *response;
@property (readonly, copy) NSData *data;
@property (nullable, readonly, copy) NSDictionary *userInfo;
@property (readonly) NSURLCacheStoragePolicy storagePolicy;
@end

@interface NSURLCache : NSObject

@property (class, strong) NSURLCache *sharedURLCache;

// A relative path, or none, is within the program's folder of caches.
- (instancetype)initWithMemoryCapacity:(NSUInteger)memoryCapacity
                          diskCapacity:(NSUInteger)diskCapacity
                              diskPath:(nullable NSString *)path;
- (instancetype)initWithMemoryCapacity:(NSUInteger)memoryCapacity
                          diskCapacity:(NSUInteger)diskCapacity
                          directoryURL:(nullable NSURL *)directory;

// In bytes. To make room, the responses that were used longest ago go first.
@property NSUInteger memoryCapacity, diskCapacity;
@property (readonly) NSUInteger currentMemoryUsage, currentDiskUsage;

- (nullable NSCachedURLResponse *)cachedResponseForRequest:(NSURLRequest *)request;
- (void)storeCachedResponse:(NSCachedURLResponse *)response forRequest:(NSURLRequest *)request;
- (void)removeCachedResponseForRequest:(NSURLRequest *)request;
- (void)removeCachedResponsesSinceDate:(NSDate *)date;
- (void)removeAllCachedResponses;

- (void)getCachedResponseForDataTask:(NSURLSessionDataTask *)task
                   completionHandler:(void (^)(NSCachedURLResponse *_Nullable))handler;
- (void)storeCachedResponse:(NSCachedURLResponse *)response
                forDataTask:(NSURLSessionDataTask *)task;
- (void)removeCachedResponseForDataTask:(NSURLSessionDataTask *)task;

@end

NS_ASSUME_NONNULL_END
