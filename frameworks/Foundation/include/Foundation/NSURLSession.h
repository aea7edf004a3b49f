// Loading URLs in the background: HTTP and HTTPS on libcurl, and whatever an NSURLProtocol loads.

#import <Foundation/NSArray.h>
#import <Foundation/NSHTTPCookieStorage.h>
#import <Foundation/NSProgress.h>
#import <Foundation/NSURLRequest.h>

@class NSCachedURLResponse, NSDateInterval, NSError, NSHTTPURLResponse, NSOperationQueue,
    NSURLAuthenticationChallenge, NSURLCache, NSURLCredential, NSURLCredentialStorage,
    NSURLResponse;
@protocol NSURLSessionDelegate
, NSURLSessionTaskDelegate;

NS_ASSUME_NONNULL_BEGIN

typedef NS_ENUM(NSInteger, NSURLSessionTaskState) {
    NSURLSessionTaskStateRunning,
    NSURLSessionTaskStateSuspended,
    NSURLSessionTaskStateCanceling,
    NSURLSessionTaskStateCompleted
};

typedef NS_ENUM(NSInteger, NSURLSessionAuthChallengeDisposition) {
    NSURLSessionAuthChallengeUseCredential,
    NSURLSessionAuthChallengePerformDefaultHandling,
    NSURLSessionAuthChallengeCancelAuthenticationChallenge,
    NSURLSessionAuthChallengeRejectProtectionSpace
};

typedef NS_ENUM(NSInteger, NSURLSessionResponseDisposition) {
    NSURLSessionResponseCancel,
    NSURLSessionResponseAllow
};

// On a Mac these two come from the Security framework.
typedef NS_ENUM(int, SSLProtocol) {
    kSSLProtocolUnknown = 0,
    kTLSProtocol1 = 4,
    kTLSProtocol11 = 7,
    kTLSProtocol12 = 8,
    kTLSProtocol13 = 10
};

typedef NS_ENUM(uint16_t, tls_protocol_version_t) {
    tls_protocol_version_TLSv10 = 0x0301,
    tls_protocol_version_TLSv11,
    tls_protocol_version_TLSv12,
    tls_protocol_version_TLSv13
};

FOUNDATION_EXPORT const int64_t NSURLSessionTransferSizeUnknown;
FOUNDATION_EXPORT const float NSURLSessionTaskPriorityDefault, NSURLSessionTaskPriorityLow,
    NSURLSessionTaskPriorityHigh;
FOUNDATION_EXPORT NSString *const NSURLSessionDownloadTaskResumeData;

@interface NSURLSessionConfiguration : NSObject <NSCopying>

@property (class, readonly, strong) NSURLSessionConfiguration *defaultSessionConfiguration;
// It has cookies, credentials and a cache of its own, in memory.
@property (class, readonly, strong) NSURLSessionConfiguration *ephemeralSessionConfiguration;

@property NSURLRequestCachePolicy requestCachePolicy;
@property NSTimeInterval timeoutIntervalForRequest, timeoutIntervalForResource;
@property BOOL HTTPShouldSetCookies;
@property NSHTTPCookieAcceptPolicy HTTPCookieAcceptPolicy;
@property NSInteger HTTPMaximumConnectionsPerHost;
@property (nullable, copy) NSDictionary *HTTPAdditionalHeaders;
@property (nullable, retain) NSHTTPCookieStorage *HTTPCookieStorage;
@property (nullable, retain) NSURLCredentialStorage *URLCredentialStorage;
@property (nullable, retain) NSURLCache *URLCache;
@property (nullable, copy) NSArray<Class> *protocolClasses;
@property SSLProtocol TLSMinimumSupportedProtocol, TLSMaximumSupportedProtocol;
@property tls_protocol_version_t TLSMinimumSupportedProtocolVersion,
    TLSMaximumSupportedProtocolVersion;

// Hints.
@property NSURLRequestNetworkServiceType networkServiceType;
@property BOOL allowsCellularAccess, HTTPShouldUsePipelining;

@end

@interface NSURLSessionTask : NSObject <NSCopying, NSProgressReporting>

@property (readonly) NSUInteger taskIdentifier;
@property (nullable, readonly, copy) NSURLRequest *originalRequest, *currentRequest;
@property (nullable, readonly, copy) NSURLResponse *response;
@property (nullable, readonly, copy) NSError *error;
@property (readonly) NSURLSessionTaskState state;
@property (readonly, strong) NSProgress *progress;
@property (readonly) int64_t countOfBytesSent, countOfBytesReceived, countOfBytesExpectedToSend,
    countOfBytesExpectedToReceive;
@property (nullable, copy) NSString *taskDescription;
@property float priority;
// It gets the messages that it has methods for, in place of the session's delegate.
@property (nullable, retain) id<NSURLSessionTaskDelegate> delegate;

- (void)resume;
- (void)suspend;
- (void)cancel;

@end

@interface NSURLSessionDataTask : NSURLSessionTask
@end

@interface NSURLSessionUploadTask : NSURLSessionDataTask
@end

@interface NSURLSessionDownloadTask : NSURLSessionTask
- (void)cancelByProducingResumeData:(void (^)(NSData *_Nullable resumeData))handler;
@end

@interface NSURLSessionTaskMetrics : NSObject
@property (readonly, copy) NSDateInterval *taskInterval;
@property (readonly) NSUInteger redirectCount;
@end

typedef void (^GraftURLSessionDataHandler)(NSData *_Nullable data,
                                           NSURLResponse *_Nullable response,
                                           NSError *_Nullable error);
typedef void (^GraftURLSessionDownloadHandler)(NSURL *_Nullable location,
                                               NSURLResponse *_Nullable response,
                                               NSError *_Nullable error);

@interface NSURLSession : NSObject

// Only this one uses the protocols that were registered with NSURLProtocol.
@property (class, readonly, strong) NSURLSession *sharedSession;
+ (NSURLSession *)sessionWithConfiguration:(NSURLSessionConfiguration *)configuration;
+ (NSURLSession *)sessionWithConfiguration:(NSURLSessionConfiguration *)configuration
                                  delegate:(nullable id<NSURLSessionDelegate>)delegate
                             delegateQueue:(nullable NSOperationQueue *)queue;

@property (readonly, copy) NSURLSessionConfiguration *configuration;
@property (nullable, readonly, retain) id<NSURLSessionDelegate> delegate;
@property (readonly, retain) NSOperationQueue *delegateQueue;
@property (nullable, copy) NSString *sessionDescription;

- (void)finishTasksAndInvalidate;
- (void)invalidateAndCancel;
// Empties the storages of cookies and credentials, and the cache.
- (void)resetWithCompletionHandler:(void (^)(void))handler;
- (void)getAllTasksWithCompletionHandler:
    (void (^)(NSArray<__kindof NSURLSessionTask *> *tasks))handler;
- (void)getTasksWithCompletionHandler:
    (void (^)(NSArray<NSURLSessionDataTask *> *data, NSArray<NSURLSessionUploadTask *> *uploads,
              NSArray<NSURLSessionDownloadTask *> *downloads))handler;

- (NSURLSessionDataTask *)dataTaskWithURL:(NSURL *)url;
- (NSURLSessionDataTask *)dataTaskWithURL:(NSURL *)url
                        completionHandler:(nullable GraftURLSessionDataHandler)handler;
- (NSURLSessionDataTask *)dataTaskWithRequest:(NSURLRequest *)request;
- (NSURLSessionDataTask *)dataTaskWithRequest:(NSURLRequest *)request
                            completionHandler:(nullable GraftURLSessionDataHandler)handler;
- (NSURLSessionUploadTask *)uploadTaskWithRequest:(NSURLRequest *)request fromData:(NSData *)data;
- (NSURLSessionUploadTask *)uploadTaskWithRequest:(NSURLRequest *)request
                                         fromData:(nullable NSData *)data
                                completionHandler:(nullable GraftURLSessionDataHandler)handler;
- (NSURLSessionUploadTask *)uploadTaskWithRequest:(NSURLRequest *)request fromFile:(NSURL *)file;
- (NSURLSessionUploadTask *)uploadTaskWithRequest:(NSURLRequest *)request
                                         fromFile:(NSURL *)file
                                completionHandler:(nullable GraftURLSessionDataHandler)handler;
- (NSURLSessionUploadTask *)uploadTaskWithStreamedRequest:(NSURLRequest *)request;
- (NSURLSessionDownloadTask *)downloadTaskWithURL:(NSURL *)url;
- (NSURLSessionDownloadTask *)downloadTaskWithURL:(NSURL *)url
                                completionHandler:(nullable GraftURLSessionDownloadHandler)handler;
- (NSURLSessionDownloadTask *)downloadTaskWithRequest:(NSURLRequest *)request;
- (NSURLSessionDownloadTask *)downloadTaskWithRequest:(NSURLRequest *)request
                                    completionHandler:
                                        (nullable GraftURLSessionDownloadHandler)handler;
- (NSURLSessionDownloadTask *)downloadTaskWithResumeData:(NSData *)data;
- (NSURLSessionDownloadTask *)downloadTaskWithResumeData:(NSData *)data
                                       completionHandler:
                                           (nullable GraftURLSessionDownloadHandler)handler;

@end

typedef void (^GraftURLSessionChallengeHandler)(NSURLSessionAuthChallengeDisposition disposition,
                                                NSURLCredential *_Nullable credential);

@protocol NSURLSessionDelegate <NSObject>
@optional
- (void)URLSession:(NSURLSession *)session didBecomeInvalidWithError:(nullable NSError *)error;
// Never sent: it is for challenges of TLS, which need the Security framework.
- (void)URLSession:(NSURLSession *)session
    didReceiveChallenge:(NSURLAuthenticationChallenge *)challenge
      completionHandler:(GraftURLSessionChallengeHandler)handler;
@end

@protocol NSURLSessionTaskDelegate <NSURLSessionDelegate>
@optional
- (void)URLSession:(NSURLSession *)session didCreateTask:(NSURLSessionTask *)task;
- (void)URLSession:(NSURLSession *)session
                          task:(NSURLSessionTask *)task
    willPerformHTTPRedirection:(NSHTTPURLResponse *)response
                    newRequest:(NSURLRequest *)request
             completionHandler:(void (^)(NSURLRequest *_Nullable))handler;
- (void)URLSession:(NSURLSession *)session
                   task:(NSURLSessionTask *)task
    didReceiveChallenge:(NSURLAuthenticationChallenge *)challenge
      completionHandler:(GraftURLSessionChallengeHandler)handler;
- (void)URLSession:(NSURLSession *)session
                 task:(NSURLSessionTask *)task
    needNewBodyStream:(void (^)(NSInputStream *_Nullable))handler;
- (void)URLSession:(NSURLSession *)session
                        task:(NSURLSessionTask *)task
             didSendBodyData:(int64_t)count
              totalBytesSent:(int64_t)total
    totalBytesExpectedToSend:(int64_t)expected;
- (void)URLSession:(NSURLSession *)session
                          task:(NSURLSessionTask *)task
    didFinishCollectingMetrics:(NSURLSessionTaskMetrics *)metrics;
- (void)URLSession:(NSURLSession *)session
                    task:(NSURLSessionTask *)task
    didCompleteWithError:(nullable NSError *)error;
@end

@protocol NSURLSessionDataDelegate <NSURLSessionTaskDelegate>
@optional
- (void)URLSession:(NSURLSession *)session
              dataTask:(NSURLSessionDataTask *)task
    didReceiveResponse:(NSURLResponse *)response
     completionHandler:(void (^)(NSURLSessionResponseDisposition))handler;
- (void)URLSession:(NSURLSession *)session
          dataTask:(NSURLSessionDataTask *)task
    didReceiveData:(NSData *)data;
- (void)URLSession:(NSURLSession *)session
             dataTask:(NSURLSessionDataTask *)task
    willCacheResponse:(NSCachedURLResponse *)response
    completionHandler:(void (^)(NSCachedURLResponse *_Nullable))handler;
@end

@protocol NSURLSessionDownloadDelegate <NSURLSessionTaskDelegate>
- (void)URLSession:(NSURLSession *)session
                 downloadTask:(NSURLSessionDownloadTask *)task
    didFinishDownloadingToURL:(NSURL *)location;
@optional
- (void)URLSession:(NSURLSession *)session
                 downloadTask:(NSURLSessionDownloadTask *)task
                 didWriteData:(int64_t)count
            totalBytesWritten:(int64_t)total
    totalBytesExpectedToWrite:(int64_t)expected;
- (void)URLSession:(NSURLSession *)session
          downloadTask:(NSURLSessionDownloadTask *)task
     didResumeAtOffset:(int64_t)offset
    expectedTotalBytes:(int64_t)expected;
@end

NS_ASSUME_NONNULL_END
