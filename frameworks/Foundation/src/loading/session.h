// What sessions, their tasks and the loader of HTTP know of each other.

#import <Foundation/Foundation.h>

@interface NSURLProtocol (GraftFromBase)
+ (Class)_classToHandleRequest:(NSURLRequest *)request;
@end

// Its client is a task.
__attribute__((visibility("hidden")))
@interface GraftHTTPProtocol : NSURLProtocol
@property (retain) NSURLCredential *credential;
@property (retain) dispatch_semaphore_t connections; // One is taken for the length of the load.
@end

@interface NSURLSession ()
- (NSURLSessionConfiguration *)_settings;
- (dispatch_semaphore_t)_connectionsToHost:(NSString *)host;
- (void)_taskDidComplete:(NSURLSessionTask *)task;
@end

@interface NSURLSessionTask () <NSURLProtocolClient>
- (instancetype)initWithSession:(NSURLSession *)session
                        request:(NSURLRequest *)request
                     identifier:(NSUInteger)identifier
                        handler:(id)handler;
// Of an upload: data, the URL of a file, or NSNull if the delegate has a stream.
@property (retain) id body;
// Of a download: where it goes, and how much is there already.
@property (retain) NSURL *file;
@property int64_t resumeOffset;
- (void)URLProtocol:(NSURLProtocol *)protocol didSendBytes:(int64_t)count of:(int64_t)expected;
@end

#pragma GCC visibility push(hidden)

NSError *loading_error(NSInteger code, NSURL *url, NSString *reason);

// The request as it is sent: with the session's fields, cookies and timeout.
NSMutableURLRequest *loading_prepare(NSURLSessionConfiguration *settings, NSURLRequest *request);
void loading_keep_cookies(NSURLSessionConfiguration *settings, NSURLRequest *request,
                          NSURLResponse *response);

// A stored response that the request's policy lets stand for a load, or nil.
NSCachedURLResponse *loading_cached(NSURLSessionConfiguration *settings, NSURLRequest *request);

// How large a body may be for the response to be stored. Zero if it is not to be.
NSUInteger loading_cache_room(NSURLSessionConfiguration *settings, NSURLRequest *request,
                              NSURLResponse *response);

#pragma GCC visibility pop
