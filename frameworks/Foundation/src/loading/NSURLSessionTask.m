// A task is the client of one NSURLProtocol at a time: a redirect or a credential starts another.
//
// What the protocol reports is handled in order on the task's own queue. That queue is held while
// the task is suspended, and while the delegate thinks about a question, and then the loader of
// HTTP waits too. Protocols are started and stopped on one thread, whose run loop they may use.

#import "GraftHeaderFields.h"
#import "session.h"
#include <fcntl.h>

enum { MOST_REDIRECTS = 20 };

static void on_loader_thread(void (^block)(void))
{
    static NSRunLoop *loop;
    static dispatch_once_t once;
    dispatch_once(&once, ^{
        dispatch_semaphore_t ready = dispatch_semaphore_create(0);
        [NSThread detachNewThreadWithBlock:^{
            loop = NSRunLoop.currentRunLoop;
            [NSTimer scheduledTimerWithTimeInterval:1e9
                                            repeats:YES
                                              block:^(NSTimer *keeps_it_running){
                                              }];
            dispatch_semaphore_signal(ready);
            [loop run];
        }];
        dispatch_semaphore_wait(ready, DISPATCH_TIME_FOREVER);
        [ready release];
    });
    [loop performBlock:block];
}

@interface NSURLSessionTaskMetrics ()
@property (copy) NSDateInterval *taskInterval;
@property NSUInteger redirectCount;
@end

@implementation NSURLSessionTaskMetrics
- (void)dealloc
{
    [_taskInterval release];
    [super dealloc];
}
@end

@interface NSURLSessionTask ()
@property (copy) NSURLRequest *currentRequest;
@property (copy) NSURLResponse *response;
@property (copy) NSError *error;
@property NSURLSessionTaskState state;
@property int64_t countOfBytesSent, countOfBytesReceived, countOfBytesExpectedToSend,
    countOfBytesExpectedToReceive;
@property (retain) NSURLSession *session;
@property (copy) void (^handler)(id, NSURLResponse *, NSError *);
@property (copy) void (^resumeDataHandler)(NSData *);
// The rest belongs to the task's queue.
@property (nonatomic, retain) NSURLProtocol *protocol;
@property (nonatomic, retain) NSURLCredential *credential;
@property (nonatomic, retain) NSMutableData *received; // For the handler, or for the cache.
@property (nonatomic, retain) NSFileHandle *output;
@property (nonatomic, retain) NSDate *startDate;
@end

@implementation NSURLSessionTask {
    dispatch_queue_t _events;
    dispatch_source_t _deadline;
    NSUInteger _holds, _suspensions, _redirects, _failures, _cacheRoom;
    NSURLCacheStoragePolicy _cachePolicy;
    BOOL _isOver;
}

static void load(NSURLSessionTask *self, NSURLRequest *given);

// A cancelled task holds for nothing.
static void hold(NSURLSessionTask *self)
{
    @synchronized(self) {
        if (self.state < NSURLSessionTaskStateCanceling && self->_holds++ == 0)
            dispatch_suspend(self->_events);
    }
}

static void let_go(NSURLSessionTask *self)
{
    @synchronized(self) {
        if (!self->_holds)
            return;
        if (--self->_holds == 0)
            dispatch_resume(self->_events);
    }
}

static id delegate_for(NSURLSessionTask *self, SEL selector)
{
    id own = self.delegate, shared = self.session.delegate;
    return [own respondsToSelector:selector]      ? own
           : [shared respondsToSelector:selector] ? shared
                                                  : nil;
}

// Does nothing, and gives NO, if no delegate has the method.
static BOOL tell(NSURLSessionTask *self, SEL selector,
                 void (^message)(id delegate, NSURLSession *session))
{
    id delegate = delegate_for(self, selector);
    NSURLSession *session = self.session;
    if (delegate)
        [session.delegateQueue addOperationWithBlock:^{
            message(delegate, session);
        }];
    return delegate != nil;
}

// Holds the task's queue until the delegate's answer calls `decide`.
static BOOL ask(NSURLSessionTask *self, SEL selector,
                void (^question)(id delegate, NSURLSession *session))
{
    if (!delegate_for(self, selector))
        return NO;
    hold(self);
    return tell(self, selector, question);
}

// The queue is held, so the decision has the task's state to itself.
static void decide(NSURLSessionTask *self, void(NS_NOESCAPE ^ decision)(void))
{
    @synchronized(self) {
        if (self.state < NSURLSessionTaskStateCanceling)
            decision();
    }
    let_go(self);
}

static void stop_protocol(NSURLSessionTask *self)
{
    NSURLProtocol *protocol = [[self.protocol retain] autorelease];
    self.protocol = nil;
    if (protocol)
        on_loader_thread(^{
            [protocol stopLoading];
        });
}

static NSData *resume_data(NSURLSessionTask *self)
{
    NSHTTPURLResponse *response =
        [self.response isKindOfClass:NSHTTPURLResponse.class] ? (id)self.response : nil;
    NSString *validator = [response valueForHTTPHeaderField:@"ETag"]
                              ?: [response valueForHTTPHeaderField:@"Last-Modified"];
    if (!validator || !self.file || ![self.currentRequest.HTTPMethod isEqual:@"GET"])
        return nil;
    NSMutableDictionary *fields = [NSMutableDictionary
        dictionaryWithDictionary:self.currentRequest.allHTTPHeaderFields ?: @{}];
    fields[@"If-Range"] = validator;
    return [NSPropertyListSerialization dataWithPropertyList:@{
        @"URL" : self.currentRequest.URL.absoluteString,
        @"fields" : fields,
        @"file" : self.file.lastPathComponent
    }
                                                      format:NSPropertyListBinaryFormat_v1_0
                                                     options:0
                                                       error:NULL];
}

// On the delegate's queue.
static void deliver_end(NSURLSessionTask *self, NSData *data, NSData *resumable,
                        NSURLSessionTaskMetrics *metrics)
{
    NSURLSession *session = [[self.session retain] autorelease];
    NSError *error = self.error;
    [delegate_for(self, @selector(URLSession:task:didFinishCollectingMetrics:)) URLSession:session
                                                                                      task:self
                                                                didFinishCollectingMetrics:metrics];
    if (self.resumeDataHandler)
        self.resumeDataHandler(resumable);
    if (self.file && !error && !self.handler)
        [delegate_for(self, @selector(URLSession:
                                    downloadTask:didFinishDownloadingToURL:)) URLSession:session
                                                                            downloadTask:(id)self
                                                               didFinishDownloadingToURL:self.file];
    self.state = NSURLSessionTaskStateCompleted;
    if (self.handler)
        self.handler(error ? nil : (id)self.file ?: data ?: [NSData data], error ? nil : self.response, error);
    else
        [delegate_for(self, @selector(URLSession:task:didCompleteWithError:)) URLSession:session
                                                                                    task:self
                                                                    didCompleteWithError:error];
    if (self.file && !resumable)
        unlink(self.file.fileSystemRepresentation);
    self.progress.cancellationHandler = nil;
    self.handler = nil;
    self.resumeDataHandler = nil;
    self.delegate = nil;
    self.session = nil;
    [session _taskDidComplete:self];
}

static void finish(NSURLSessionTask *self, NSError *error)
{
    if (self->_isOver)
        return;
    self->_isOver = YES;
    stop_protocol(self);
    if (self->_deadline)
        dispatch_source_cancel(self->_deadline);
    [self.output closeFile];
    BOOL may_resume = error && (error.code != NSURLErrorCancelled || self.resumeDataHandler);
    NSData *data = self.received, *resumable = may_resume ? resume_data(self) : nil;
    if (resumable) {
        NSMutableDictionary *info = [NSMutableDictionary dictionaryWithDictionary:error.userInfo];
        info[NSURLSessionDownloadTaskResumeData] = resumable;
        error = [NSError errorWithDomain:error.domain code:error.code userInfo:info];
    }
    self.error = error;
    if (!error)
        self.progress.completedUnitCount = self.progress.totalUnitCount =
            MAX(self.countOfBytesReceived, 1);
    NSURLSessionTaskMetrics *metrics = [[NSURLSessionTaskMetrics new] autorelease];
    metrics.taskInterval = [[[NSDateInterval alloc]
        initWithStartDate:self.startDate
                 duration:fmax(-self.startDate.timeIntervalSinceNow, 0)] autorelease];
    metrics.redirectCount = self->_redirects;
    [self.session.delegateQueue addOperationWithBlock:^{
        deliver_end(self, data, resumable, metrics);
    }];
    self.received = nil;
}

static void fail(NSURLSessionTask *self, NSInteger code, NSString *reason)
{
    finish(self, loading_error(code, self.currentRequest.URL, reason));
}

static BOOL overrides(Class cls, SEL selector)
{
    return [cls methodForSelector:selector] != [NSURLProtocol methodForSelector:selector];
}

static BOOL can_load(Class cls, NSURLSessionTask *task, NSURLRequest *request)
{
    return overrides(cls, @selector(canInitWithTask:)) ? [cls canInitWithTask:task]
                                                       : [cls canInitWithRequest:request];
}

static Class protocol_class(NSURLSessionTask *self, NSURLRequest *request)
{
    NSURLSessionConfiguration *settings = self.session._settings;
    for (Class cls in settings.protocolClasses)
        if (can_load(cls, self, request))
            return cls;
    Class registered = [NSURLProtocol _classToHandleRequest:request];
    BOOL is_built_in = [NSStringFromClass(registered) hasPrefix:@"_NS"];
    if (registered && !is_built_in && !settings.protocolClasses)
        return registered;
    return [GraftHTTPProtocol canInitWithRequest:request] ? GraftHTTPProtocol.class
           : is_built_in                                  ? registered
                                                          : Nil;
}

static void start_protocol(NSURLSessionTask *self, NSURLRequest *request)
{
    Class cls = request.URL ? protocol_class(self, request) : Nil;
    if (!cls)
        return fail(self, NSURLErrorUnsupportedURL, @"unsupported URL");
    NSURLProtocol *protocol = [[[cls alloc] initWithRequest:[cls canonicalRequestForRequest:request]
                                             cachedResponse:nil
                                                     client:self] autorelease];
    [protocol setValue:self forKey:@"task"]; // Base's -initWithTask: would not get our request.
    if (cls == GraftHTTPProtocol.class) {
        [(id)protocol setCredential:self.credential];
        [(GraftHTTPProtocol *)protocol setSettings:self.session._settings];
        [(id)protocol setConnections:[self.session _connectionsToHost:request.URL.host ?: @""]];
    }
    self.protocol = protocol;
    on_loader_thread(^{
        [protocol startLoading];
    });
}

static void load(NSURLSessionTask *self, NSURLRequest *given)
{
    BOOL is_first = !self.protocol;
    stop_protocol(self);
    self.currentRequest = given;
    self.countOfBytesSent = 0;
    NSMutableURLRequest *request = loading_prepare(self.session._settings, given);
    NSCachedURLResponse *cached =
        request.URL ? loading_cached(self.session._settings, request) : nil;
    if (cached)
        return [self URLProtocol:self.protocol cachedResponseIsValid:cached];
    if (request.cachePolicy == NSURLRequestReturnCacheDataDontLoad)
        return fail(self, NSURLErrorResourceUnavailable, @"The resource is not in the cache.");
    id body = [request.HTTPMethod isEqual:@"GET"] ? nil : self.body;
    if ([body isKindOfClass:NSData.class])
        request.HTTPBody = body;
    if ([body isKindOfClass:NSURL.class]) {
        NSNumber *size = [body resourceValuesForKeys:@[ NSURLFileSizeKey ]
                                               error:NULL][NSURLFileSizeKey];
        if (!size)
            return fail(self, NSURLErrorFileDoesNotExist, @"The file to upload cannot be read.");
        request.HTTPBodyStream = [NSInputStream inputStreamWithFileAtPath:[body path]];
        [request setValue:size.stringValue forHTTPHeaderField:@"Content-Length"];
    } else if (body == NSNull.null || (request.HTTPBodyStream && !is_first)) {
        BOOL asks = ask(self, @selector(URLSession:task:needNewBodyStream:),
                        ^(id delegate, NSURLSession *session) {
                            [delegate URLSession:session
                                             task:self
                                needNewBodyStream:^(NSInputStream *stream) {
                                    request.HTTPBodyStream = stream;
                                    decide(self, ^{
                                        start_protocol(self, request);
                                    });
                                }];
                        });
        if (asks)
            return;
        if (!is_first)
            return fail(self, NSURLErrorRequestBodyStreamExhausted,
                        @"The request's body cannot be sent again.");
    }
    start_protocol(self, request);
}

- (instancetype)initWithSession:(NSURLSession *)session
                        request:(NSURLRequest *)request
                     identifier:(NSUInteger)identifier
                        handler:(id)handler
{
    self = [super init];
    _session = [session retain];
    _originalRequest = [request copy];
    _currentRequest = [request copy];
    _taskIdentifier = identifier;
    _handler = [handler copy];
    _priority = NSURLSessionTaskPriorityDefault;
    _progress = [[NSProgress discreteProgressWithTotalUnitCount:0] retain];
    _progress.cancellationHandler = ^{
        [self cancel];
    };
    _startDate = [NSDate new];
    _events = dispatch_queue_create("NSURLSessionTask", DISPATCH_QUEUE_SERIAL);
    [self suspend];
    dispatch_async(_events, ^{
        @autoreleasepool {
            [self begin];
        }
    });
    return self;
}

- (void)begin
{
    if (self.state == NSURLSessionTaskStateCanceling)
        return;
    _deadline = dispatch_source_create(DISPATCH_SOURCE_TYPE_TIMER, 0, 0, _events);
    double limit = fmin(self.session._settings.timeoutIntervalForResource ?: 1e9, 1e9);
    dispatch_source_set_timer(_deadline,
                              dispatch_time(DISPATCH_TIME_NOW, (int64_t)(limit * NSEC_PER_SEC)),
                              DISPATCH_TIME_FOREVER, 0);
    dispatch_source_set_event_handler(_deadline, ^{
        @autoreleasepool {
            fail(self, NSURLErrorTimedOut, @"The request timed out.");
        }
    });
    dispatch_resume(_deadline);
    load(self, _originalRequest);
}

- (void)dealloc
{
    id owned[] = {_originalRequest, _currentRequest,    _response, _error,      _progress,
                  _taskDescription, _delegate,          _body,     _file,       _session,
                  _handler,         _resumeDataHandler, _protocol, _credential, _received,
                  _output,          _startDate,         _events,   _deadline};
    for (size_t i = 0; i < sizeof owned / sizeof *owned; i++)
        [owned[i] release];
    [super dealloc];
}

- (id)copyWithZone:(NSZone *)zone
{
    return [self retain];
}

- (void)suspend
{
    @synchronized(self) {
        if (self.state >= NSURLSessionTaskStateCanceling || _isOver || _suspensions++)
            return;
        self.state = NSURLSessionTaskStateSuspended;
        hold(self);
    }
}

- (void)resume
{
    @synchronized(self) {
        if (!_suspensions)
            return;
        if (--_suspensions)
            return;
        if (self.state == NSURLSessionTaskStateSuspended)
            self.state = NSURLSessionTaskStateRunning;
        let_go(self);
    }
}

- (void)cancel
{
    @synchronized(self) {
        if (self.state >= NSURLSessionTaskStateCanceling || _isOver)
            return;
        self.state = NSURLSessionTaskStateCanceling;
        while (_holds)
            let_go(self);
    }
    dispatch_async(_events, ^{
        @autoreleasepool {
            fail(self, NSURLErrorCancelled, @"cancelled");
        }
    });
}

static void handle(NSURLSessionTask *self, NSURLProtocol *protocol, void (^event)(void))
{
    ([protocol isKindOfClass:GraftHTTPProtocol.class] ? dispatch_sync
                                                      : dispatch_async)(self->_events, ^{
        @autoreleasepool {
            if (protocol == self.protocol && !self->_isOver &&
                self.state != NSURLSessionTaskStateCanceling)
                event();
        }
    });
}

static void follow(NSURLSessionTask *self, NSURLRequest *request)
{
    if (request && ++self->_redirects > MOST_REDIRECTS)
        return fail(self, NSURLErrorHTTPTooManyRedirects, @"too many HTTP redirects");
    if (!request)
        return;
    self.credential = nil;
    load(self, request);
}

- (void)URLProtocol:(NSURLProtocol *)protocol
    wasRedirectedToRequest:(NSURLRequest *)request
          redirectResponse:(NSURLResponse *)response
{
    handle(self, protocol, ^{
        loading_keep_cookies(self.session._settings, self.currentRequest, response);
        if (!ask(self,
                 @selector(URLSession:
                                 task:willPerformHTTPRedirection:newRequest:completionHandler:),
                 ^(id delegate, NSURLSession *session) {
                     [delegate URLSession:session
                                               task:self
                         willPerformHTTPRedirection:(id)response
                                         newRequest:request
                                  completionHandler:^(NSURLRequest *chosen) {
                                      decide(self, ^{
                                          follow(self, chosen);
                                      });
                                  }];
                 }))
            follow(self, request);
    });
}

// Finds the credential for a challenge, if any, and goes on with it while the queue is held.
static void answer(NSURLSessionTask *self, NSURLAuthenticationChallenge *challenge,
                   void (^then)(NSURLCredential *))
{
    NSURLCredential *usual = challenge.previousFailureCount ? nil : challenge.proposedCredential;
    if (!ask(self, @selector(URLSession:task:didReceiveChallenge:completionHandler:),
             ^(id delegate, NSURLSession *session) {
                 [delegate URLSession:session
                                    task:self
                     didReceiveChallenge:challenge
                       completionHandler:^(NSURLSessionAuthChallengeDisposition disposition,
                                           NSURLCredential *credential) {
                           if (disposition ==
                               NSURLSessionAuthChallengeCancelAuthenticationChallenge)
                               [self cancel];
                           decide(self, ^{
                               then(disposition == NSURLSessionAuthChallengeUseCredential
                                        ? credential
                                    : disposition == NSURLSessionAuthChallengePerformDefaultHandling
                                        ? usual
                                        : nil);
                           });
                       }];
             }))
        then(usual);
}

static NSURLAuthenticationChallenge *challenge_in(NSURLSessionTask *self,
                                                  NSHTTPURLResponse *response)
{
    NSString *field = [response valueForHTTPHeaderField:@"WWW-Authenticate"],
             *scheme = field.lowercaseString;
    NSString *method = [scheme hasPrefix:@"digest"]  ? NSURLAuthenticationMethodHTTPDigest
                       : [scheme hasPrefix:@"basic"] ? NSURLAuthenticationMethodHTTPBasic
                                                     : nil;
    if (response.statusCode != 401 || !method)
        return nil;
    NSURL *url = self.currentRequest.URL;
    NSURLProtectionSpace *space =
        [[[NSURLProtectionSpace alloc] initWithHost:url.host
                                               port:url.port.integerValue
                                                        ?: [url.scheme isEqual:@"https"] ? 443
                                                                                         : 80
                                           protocol:url.scheme
                                              realm:header_parameter(field, @"realm")
                               authenticationMethod:method] autorelease];
    NSURLCredential *stored =
        [self.session._settings.URLCredentialStorage defaultCredentialForProtectionSpace:space];
    return [[[NSURLAuthenticationChallenge alloc] initWithProtectionSpace:space
                                                       proposedCredential:stored
                                                     previousFailureCount:self->_failures++
                                                          failureResponse:response
                                                                    error:nil
                                                                   sender:nil] autorelease];
}

static void open_download(NSURLSessionTask *self, BOOL resumes)
{
    if (!self.file)
        self.file = [NSFileManager.defaultManager.temporaryDirectory
            URLByAppendingPathComponent:[NSString stringWithFormat:@"Download_%@.tmp",
                                                                   [[NSUUID UUID] UUIDString]]];
    int descriptor = open(self.file.fileSystemRepresentation,
                          O_WRONLY | O_CREAT | O_CLOEXEC | (resumes ? O_APPEND : O_TRUNC), 0600);
    if (descriptor < 0)
        return fail(self, NSURLErrorCannotCreateFile, @"Cannot create the download's file.");
    self.output = [[[NSFileHandle alloc] initWithFileDescriptor:descriptor
                                                 closeOnDealloc:YES] autorelease];
    int64_t offset = self.countOfBytesReceived, expected = self.countOfBytesExpectedToReceive;
    if (self.resumeOffset)
        tell(self, @selector(URLSession:downloadTask:didResumeAtOffset:expectedTotalBytes:),
             ^(id delegate, NSURLSession *session) {
                 [delegate URLSession:session
                           downloadTask:(id)self
                      didResumeAtOffset:offset
                     expectedTotalBytes:expected];
             });
}

static void accept_response(NSURLSessionTask *self, NSURLResponse *response,
                            NSURLCacheStoragePolicy policy)
{
    BOOL resumes = self.resumeOffset && [response isKindOfClass:NSHTTPURLResponse.class] &&
                   [(id)response statusCode] == 206;
    self.response = response;
    self.countOfBytesReceived = resumes ? self.resumeOffset : 0;
    self.countOfBytesExpectedToReceive =
        response.expectedContentLength < 0
            ? -1
            : response.expectedContentLength + self.countOfBytesReceived;
    self.progress.totalUnitCount = self.countOfBytesExpectedToReceive;
    if ([self isKindOfClass:NSURLSessionDownloadTask.class])
        return open_download(self, resumes);
    self->_cachePolicy = policy;
    self->_cacheRoom =
        policy == NSURLCacheStorageNotAllowed || self.credential
            ? 0
            : loading_cache_room(self.session._settings, self.protocol.request, response);
    self.received = self.handler || self->_cacheRoom ? [NSMutableData data] : nil;
    if (!self.handler)
        ask(self, @selector(URLSession:dataTask:didReceiveResponse:completionHandler:),
            ^(id delegate, NSURLSession *session) {
                [delegate URLSession:session
                              dataTask:(id)self
                    didReceiveResponse:response
                     completionHandler:^(NSURLSessionResponseDisposition disposition) {
                         if (disposition == NSURLSessionResponseCancel)
                             [self cancel];
                         let_go(self);
                     }];
            });
}

- (void)URLProtocol:(NSURLProtocol *)protocol
    didReceiveResponse:(NSURLResponse *)response
    cacheStoragePolicy:(NSURLCacheStoragePolicy)policy
{
    handle(self, protocol, ^{
        loading_keep_cookies(self.session._settings, self.currentRequest, response);
        NSURLAuthenticationChallenge *challenge = [protocol isKindOfClass:GraftHTTPProtocol.class]
                                                      ? challenge_in(self, (id)response)
                                                      : nil;
        if (!challenge)
            return accept_response(self, response, policy);
        answer(self, challenge, ^(NSURLCredential *credential) {
            if (credential.user && credential.persistence != NSURLCredentialPersistenceNone)
                [self.session._settings.URLCredentialStorage
                    setDefaultCredential:credential
                      forProtectionSpace:challenge.protectionSpace];
            self.credential = credential;
            if (credential)
                load(self, self.currentRequest);
            else
                accept_response(self, response, policy);
        });
    });
}

- (void)URLProtocol:(NSURLProtocol *)protocol
    didReceiveAuthenticationChallenge:(NSURLAuthenticationChallenge *)challenge
{
    handle(self, protocol, ^{
        answer(self, challenge, ^(NSURLCredential *credential) {
            on_loader_thread(^{
                if (credential)
                    [challenge.sender useCredential:credential
                         forAuthenticationChallenge:challenge];
                else
                    [challenge.sender
                        continueWithoutCredentialForAuthenticationChallenge:challenge];
            });
        });
    });
}

- (void)URLProtocol:(NSURLProtocol *)protocol
    didCancelAuthenticationChallenge:(NSURLAuthenticationChallenge *)challenge
{
    handle(self, protocol, ^{
        fail(self, NSURLErrorUserCancelledAuthentication, @"Authentication was cancelled.");
    });
}

- (void)URLProtocol:(NSURLProtocol *)protocol didSendBytes:(int64_t)count of:(int64_t)expected
{
    handle(self, protocol, ^{
        int64_t total = self.countOfBytesSent += count;
        self.countOfBytesExpectedToSend = expected;
        tell(self,
             @selector(URLSession:task:didSendBodyData:totalBytesSent:totalBytesExpectedToSend:),
             ^(id delegate, NSURLSession *session) {
                 [delegate URLSession:session
                                         task:self
                              didSendBodyData:count
                               totalBytesSent:total
                     totalBytesExpectedToSend:expected];
             });
    });
}

static void take_data(NSURLSessionTask *self, NSData *data)
{
    if (!self.response)
        accept_response(self,
                        [[[NSURLResponse alloc] initWithURL:self.currentRequest.URL
                                                   MIMEType:nil
                                      expectedContentLength:-1
                                           textEncodingName:nil] autorelease],
                        NSURLCacheStorageNotAllowed);
    if (self.output && ![self.output writeData:data error:NULL])
        return fail(self, NSURLErrorCannotWriteToFile, @"Cannot write the download's file.");
    int64_t total = self.countOfBytesReceived += data.length,
            expected = self.countOfBytesExpectedToReceive;
    self.progress.completedUnitCount = total;
    [self.received appendData:data];
    if (self.handler)
        return;
    if (self.received.length > self->_cacheRoom)
        self.received = nil;
    if (self.output)
        tell(self,
             @selector(URLSession:
                     downloadTask:didWriteData:totalBytesWritten:totalBytesExpectedToWrite:),
             ^(id delegate, NSURLSession *session) {
                 [delegate URLSession:session
                                  downloadTask:(id)self
                                  didWriteData:data.length
                             totalBytesWritten:total
                     totalBytesExpectedToWrite:expected];
             });
    else
        tell(self, @selector(URLSession:dataTask:didReceiveData:),
             ^(id delegate, NSURLSession *session) {
                 [delegate URLSession:session dataTask:(id)self didReceiveData:data];
             });
}

- (void)URLProtocol:(NSURLProtocol *)protocol didLoadData:(NSData *)data
{
    NSData *copy = [[data copy] autorelease];
    handle(self, protocol, ^{
        take_data(self, copy);
    });
}

static void offer_to_cache(NSURLSessionTask *self)
{
    NSURLCache *cache = self.session._settings.URLCache;
    NSURLRequest *request = self.currentRequest;
    NSCachedURLResponse *offer = [[[NSCachedURLResponse alloc]
        initWithResponse:self.response
                    data:self.received
                userInfo:nil
           storagePolicy:loading_is_worth_disk(self.response)
                             ? self->_cachePolicy
                             : NSURLCacheStorageAllowedInMemoryOnly] autorelease];
    void (^store)(NSCachedURLResponse *) = ^(NSCachedURLResponse *chosen) {
        if (chosen)
            [cache storeCachedResponse:chosen forRequest:request];
    };
    if (self.handler ||
        !tell(self, @selector(URLSession:dataTask:willCacheResponse:completionHandler:),
              ^(id delegate, NSURLSession *session) {
                  [delegate URLSession:session
                               dataTask:(id)self
                      willCacheResponse:offer
                      completionHandler:store];
              }))
        store(offer);
}

- (void)URLProtocolDidFinishLoading:(NSURLProtocol *)protocol
{
    handle(self, protocol, ^{
        if (_cacheRoom && self.received && self.received.length <= _cacheRoom)
            offer_to_cache(self);
        finish(self, nil);
    });
}

- (void)URLProtocol:(NSURLProtocol *)protocol didFailWithError:(NSError *)error
{
    handle(self, protocol, ^{
        finish(self, error ?: loading_error(NSURLErrorUnknown, self.currentRequest.URL, nil));
    });
}

- (void)URLProtocol:(NSURLProtocol *)protocol cachedResponseIsValid:(NSCachedURLResponse *)cached
{
    [self URLProtocol:protocol
        didReceiveResponse:cached.response
        cacheStoragePolicy:NSURLCacheStorageNotAllowed];
    [self URLProtocol:protocol didLoadData:cached.data];
    [self URLProtocolDidFinishLoading:protocol];
}

@end

@implementation NSURLSessionDataTask
@end

@implementation NSURLSessionUploadTask
@end

@implementation NSURLSessionDownloadTask

- (void)cancelByProducingResumeData:(void (^)(NSData *))handler
{
    if (self.state == NSURLSessionTaskStateCompleted)
        return handler(nil);
    self.resumeDataHandler = handler;
    [self cancel];
}

@end
