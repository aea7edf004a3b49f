// A session makes tasks, and holds them until they complete.

#import "session.h"

const int64_t NSURLSessionTransferSizeUnknown = -1;
const float NSURLSessionTaskPriorityDefault = 0.5F, NSURLSessionTaskPriorityLow = 0.25F,
            NSURLSessionTaskPriorityHigh = 0.75F;
NSString *const NSURLSessionDownloadTaskResumeData = @"NSURLSessionDownloadTaskResumeData";
NSString *const NSURLErrorFailingURLPeerTrustErrorKey = @"NSURLErrorFailingURLPeerTrustErrorKey";

NSError *loading_error(NSInteger code, NSURL *url, NSString *reason)
{
    NSMutableDictionary *info = [NSMutableDictionary dictionary];
    info[NSLocalizedDescriptionKey] = reason;
    info[NSURLErrorFailingURLErrorKey] = url;
    info[NSURLErrorFailingURLStringErrorKey] = url.absoluteString;
    return [NSError errorWithDomain:NSURLErrorDomain code:code userInfo:info];
}

@interface NSURLSession ()
@property (retain) id<NSURLSessionDelegate> delegate;
@end

@implementation NSURLSession {
    NSURLSessionConfiguration *_settings;
    NSMutableArray<NSURLSessionTask *> *_tasks;
    NSMutableDictionary<NSString *, dispatch_semaphore_t> *_connections;
    NSUInteger _lastIdentifier;
    BOOL _isInvalid;
}

+ (NSURLSession *)sessionWithConfiguration:(NSURLSessionConfiguration *)configuration
                                  delegate:(id<NSURLSessionDelegate>)delegate
                             delegateQueue:(NSOperationQueue *)queue
{
    NSURLSession *session = [[self new] autorelease];
    session->_settings =
        [configuration ?: NSURLSessionConfiguration.defaultSessionConfiguration copy];
    session->_tasks = [NSMutableArray new];
    session->_connections = [NSMutableDictionary new];
    session->_delegateQueue = [queue retain] ?: [NSOperationQueue new];
    if (!queue)
        session->_delegateQueue.maxConcurrentOperationCount = 1;
    session.delegate = delegate;
    return session;
}

+ (NSURLSession *)sessionWithConfiguration:(NSURLSessionConfiguration *)configuration
{
    return [self sessionWithConfiguration:configuration delegate:nil delegateQueue:nil];
}

+ (NSURLSession *)sharedSession
{
    static NSURLSession *shared;
    static dispatch_once_t once;
    dispatch_once(&once, ^{
        shared = [[self
            sessionWithConfiguration:NSURLSessionConfiguration.defaultSessionConfiguration] retain];
        shared->_settings.protocolClasses = nil;
    });
    return shared;
}

- (void)dealloc
{
    [_settings release];
    [_tasks release];
    [_connections release];
    [_delegate release];
    [_delegateQueue release];
    [_sessionDescription release];
    [super dealloc];
}

- (NSURLSessionConfiguration *)configuration
{
    return [[_settings copy] autorelease];
}

- (NSURLSessionConfiguration *)_settings
{
    return _settings;
}

- (dispatch_semaphore_t)_connectionsToHost:(NSString *)host
{
    @synchronized(self) {
        return _connections[host]
                   ?: (_connections[host] = [dispatch_semaphore_create(
                           MAX(_settings.HTTPMaximumConnectionsPerHost, 1)) autorelease]);
    }
}

static void say_if_invalid_locked(NSURLSession *self)
{
    if (!self->_isInvalid || self->_tasks.count)
        return;
    [self.delegateQueue addOperationWithBlock:^{
        if ([self.delegate respondsToSelector:@selector(URLSession:didBecomeInvalidWithError:)])
            [self.delegate URLSession:self didBecomeInvalidWithError:nil];
        self.delegate = nil;
    }];
}

- (void)_taskDidComplete:(NSURLSessionTask *)task
{
    @synchronized(self) {
        [_tasks removeObjectIdenticalTo:task];
        say_if_invalid_locked(self);
    }
}

- (void)finishTasksAndInvalidate
{
    @synchronized(self) {
        if (_isInvalid || self == NSURLSession.sharedSession)
            return;
        _isInvalid = YES;
        say_if_invalid_locked(self);
    }
}

static NSArray *tasks_of_class(NSURLSession *self, Class cls)
{
    NSMutableArray *tasks = [NSMutableArray array];
    @synchronized(self) {
        for (NSURLSessionTask *task in self->_tasks)
            if (!cls || task.class == cls)
                [tasks addObject:task];
    }
    return tasks;
}

- (void)invalidateAndCancel
{
    [self finishTasksAndInvalidate];
    if (_isInvalid)
        [tasks_of_class(self, Nil) makeObjectsPerformSelector:@selector(cancel)];
}

- (void)resetWithCompletionHandler:(void (^)(void))handler
{
    [_settings.HTTPCookieStorage removeCookiesSinceDate:NSDate.distantPast];
    [_settings.URLCache removeAllCachedResponses];
    NSURLCredentialStorage *storage = _settings.URLCredentialStorage;
    NSDictionary<NSURLProtectionSpace *, NSDictionary *> *all = storage.allCredentials;
    for (NSURLProtectionSpace *space in all)
        for (NSURLCredential *credential in all[space].allValues)
            [storage removeCredential:credential forProtectionSpace:space];
    [self.delegateQueue addOperationWithBlock:handler];
}

- (void)getAllTasksWithCompletionHandler:(void (^)(NSArray<__kindof NSURLSessionTask *> *))handler
{
    [self.delegateQueue addOperationWithBlock:^{
        handler(tasks_of_class(self, Nil));
    }];
}

- (void)getTasksWithCompletionHandler:(void (^)(NSArray<NSURLSessionDataTask *> *,
                                                NSArray<NSURLSessionUploadTask *> *,
                                                NSArray<NSURLSessionDownloadTask *> *))handler
{
    [self.delegateQueue addOperationWithBlock:^{
        handler(tasks_of_class(self, NSURLSessionDataTask.class),
                tasks_of_class(self, NSURLSessionUploadTask.class),
                tasks_of_class(self, NSURLSessionDownloadTask.class));
    }];
}

static id make_task(NSURLSession *self, Class cls, NSURLRequest *request, id body, id handler)
{
    if (!request)
        [NSException raise:NSInvalidArgumentException
                    format:@"Cannot create task from nil request"];
    NSURLSessionTask *task;
    @synchronized(self) {
        if (self->_isInvalid)
            [NSException raise:NSGenericException
                        format:@"Task created in a session that has been invalidated"];
        task = [[[cls alloc] initWithSession:self
                                     request:request
                                  identifier:++self->_lastIdentifier
                                     handler:handler] autorelease];
        task.body = body;
        [self->_tasks addObject:task];
    }
    if ([self.delegate respondsToSelector:@selector(URLSession:didCreateTask:)])
        [(id)self.delegate URLSession:self didCreateTask:task];
    return task;
}

#define TASKS(Class, Handler, name, type, request) \
    -(Class *)name : (type *)given { return [self name:given completionHandler:nil]; } \
    -(Class *)name : (type *)given completionHandler : (Handler)handler \
    { \
        return make_task(self, Class.class, request, nil, handler); \
    }
TASKS(NSURLSessionDataTask, GraftURLSessionDataHandler, dataTaskWithRequest, NSURLRequest, given)
TASKS(NSURLSessionDataTask, GraftURLSessionDataHandler, dataTaskWithURL, NSURL,
      [NSURLRequest requestWithURL:given])
TASKS(NSURLSessionDownloadTask, GraftURLSessionDownloadHandler, downloadTaskWithRequest,
      NSURLRequest, given)
TASKS(NSURLSessionDownloadTask, GraftURLSessionDownloadHandler, downloadTaskWithURL, NSURL,
      [NSURLRequest requestWithURL:given])

#define UPLOADS(from, type) \
    -(NSURLSessionUploadTask *)uploadTaskWithRequest : (NSURLRequest *)request from : (type *)body \
    { \
        return [self uploadTaskWithRequest:request from:body completionHandler:nil]; \
    } \
    -(NSURLSessionUploadTask *)uploadTaskWithRequest : (NSURLRequest *)request from \
        : (type *)body completionHandler : (GraftURLSessionDataHandler)handler \
    { \
        return make_task(self, NSURLSessionUploadTask.class, request, [[body copy] autorelease], \
                         handler); \
    }
UPLOADS(fromData, NSData)
UPLOADS(fromFile, NSURL)

- (NSURLSessionUploadTask *)uploadTaskWithStreamedRequest:(NSURLRequest *)request
{
    return make_task(self, NSURLSessionUploadTask.class, request, NSNull.null, nil);
}

- (NSURLSessionDownloadTask *)downloadTaskWithResumeData:(NSData *)data
{
    return [self downloadTaskWithResumeData:data completionHandler:nil];
}

// The data is a property list of the URL, the request's fields and the name of the partial file.
- (NSURLSessionDownloadTask *)downloadTaskWithResumeData:(NSData *)data
                                       completionHandler:(GraftURLSessionDownloadHandler)handler
{
    if (!data)
        [NSException raise:NSInvalidArgumentException
                    format:@"Cannot create a download task from nil resume data"];
    id saved = [NSPropertyListSerialization propertyListWithData:data
                                                         options:0
                                                          format:NULL
                                                           error:NULL];
    saved = [saved isKindOfClass:NSDictionary.class] &&
                    [saved[@"fields"] isKindOfClass:NSDictionary.class]
                ? saved
                : nil;
    NSMutableURLRequest *request =
        [NSMutableURLRequest requestWithURL:[NSURL URLWithString:[saved[@"URL"] description]]];
    request.allHTTPHeaderFields = saved[@"fields"];
    NSString *name = [saved[@"file"] description].lastPathComponent;
    NSString *path = [name hasPrefix:@"Download_"]
                         ? [NSTemporaryDirectory() stringByAppendingPathComponent:name]
                         : nil;
    int64_t offset = [NSFileManager.defaultManager attributesOfItemAtPath:path error:NULL].fileSize;
    [request setValue:offset ? [NSString stringWithFormat:@"bytes=%lld-", (long long)offset] : nil
        forHTTPHeaderField:@"Range"];
    NSURLSessionDownloadTask *task =
        make_task(self, NSURLSessionDownloadTask.class, request, nil, handler);
    task.file = offset ? [NSURL fileURLWithPath:path] : nil;
    task.resumeOffset = offset;
    return task;
}

@end

@implementation NSURLConnection (NSURLConnectionQueuedLoading)

+ (void)sendAsynchronousRequest:(NSURLRequest *)request
                          queue:(NSOperationQueue *)queue
              completionHandler:(void (^)(NSURLResponse *, NSData *, NSError *))handler
{
    [[NSURLSession.sharedSession
        dataTaskWithRequest:request
          completionHandler:^(NSData *data, NSURLResponse *response, NSError *error) {
              [queue addOperationWithBlock:^{
                  handler(response, data, error);
              }];
          }] resume];
}

@end
