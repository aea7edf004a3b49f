// What sessions, their tasks and the loader of HTTP know of each other.

#import <Foundation/Foundation.h>

@interface NSURLProtocol (GraftFromBase)
+ (Class)_classToHandleRequest:(NSURLRequest *)request;
@end

// Its client is a task.
__attribute__((visibility("hidden")))
@interface GraftHTTPProtocol : NSURLProtocol
@property (retain) NSURLCredential *credential;
@property (retain) NSURLSessionConfiguration *settings;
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

@interface NSHTTPCookie ()
- (NSTimeInterval)_creationTime;
@end

@interface NSCachedURLResponse ()
- (NSTimeInterval)_creationTime;
@end

#pragma GCC visibility push(hidden)

// The program's own folder, within the folder `name` of one of the user's. It may not exist yet.
NSString *loading_folder(NSSearchPathDirectory directory, NSString *name);
// Makes a folder that only the user can read.
BOOL loading_make_folder(NSString *path);

// The path as it is sent: with its escapes, and with any slash at its end.
NSString *cookie_path_of_url(NSURL *url);
BOOL cookie_policy_accepts(NSHTTPCookieAcceptPolicy policy, NSHTTPCookie *cookie, NSURL *document);

NSError *loading_error(NSInteger code, NSURL *url, NSString *reason);

// The request as it is sent: with the session's fields, cookies and timeout.
NSMutableURLRequest *loading_prepare(NSURLSessionConfiguration *settings, NSURLRequest *original);
void loading_keep_cookies(NSURLSessionConfiguration *settings, NSURLRequest *request,
                          NSURLResponse *response);

// A stored response that the request's policy lets stand for a load, or nil.
NSCachedURLResponse *loading_cached(NSURLSessionConfiguration *settings, NSURLRequest *request);

// Whether a response says for how long it holds, or how to ask whether it still does.
BOOL loading_is_worth_disk(NSURLResponse *response);

// How large a body may be for the response to be stored. Zero if it is not to be.
NSUInteger loading_cache_room(NSURLSessionConfiguration *settings, NSURLRequest *request,
                              NSURLResponse *response);

#pragma GCC visibility pop
