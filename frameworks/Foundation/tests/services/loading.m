// URL sessions against a server: bodies, redirects, cookies, challenges, the cache and failures.
// FLAGS: -fobjc-arc -framework Foundation
// LEVELS: -O0
// ONLY: native

#import "parts/server.h"

static NSURL *server;
static _Atomic int hits;

static NSString *reply(int status, NSString *fields, NSString *body)
{
    return [NSString stringWithFormat:@"HTTP/1.1 %d X\r\nConnection: close\r\n%@Content-Length: "
                                      @"%lu\r\n\r\n%@",
                                      status, fields, (unsigned long)body.length, body];
}

static NSString *respond(NSString *line, NSDictionary<NSString *, NSString *> *fields,
                         NSString *body)
{
    NSArray<NSString *> *words = [line componentsSeparatedByString:@" "];
    NSString *path = words.count > 1 ? words[1] : @"";
    if ([path isEqual:@"/echo"])
        return reply(200, @"Content-Type: Text/Plain; charset=\"UTF-8\"\r\nX: 1\r\nX: 2\r\n\t3\r\n",
                     [NSString stringWithFormat:@"%@|%@|%@|%@", words[0], body,
                                                fields[@"cookie"] ?: @"", fields[@"fruit"] ?: @""]);
    if ([path hasPrefix:@"/30"])
        return reply(path.lastPathComponent.intValue, @"Location: echo\r\n", @"moved");
    if ([path isEqual:@"/loop"])
        return reply(302, @"Location: /loop\r\n", @"");
    if ([path isEqual:@"/login"])
        return reply(302,
                     @"Set-Cookie: a=1; Expires=Wed, 09 Jun 2100 10:18:14 GMT\r\nSet-Cookie: b=2; "
                     @"Domain=example.org\r\nSet-Cookie: c=3; Secure\r\nLocation: /echo\r\n",
                     @"");
    if ([path isEqual:@"/logout"])
        return reply(302, @"Set-Cookie: a=; Max-Age=0\r\nLocation: /echo\r\n", @"");
    if ([path isEqual:@"/secret"])
        return [fields[@"authorization"] isEqual:@"Basic YW5uOnBlYXI="]
                   ? reply(200, @"", @"welcome")
                   : reply(401, @"WWW-Authenticate: Basic realm=\"shed\"\r\n", @"denied");
    if ([path isEqual:@"/fresh"] || [path isEqual:@"/stale"])
        return reply(200, [path isEqual:@"/fresh"] ? @"Cache-Control: max-age=3600\r\n" : @"",
                     @(++hits).stringValue);
    if ([path isEqual:@"/broken"])
        return [fields[@"range"] isEqual:@"bytes=4-"] && [fields[@"if-range"] isEqual:@"v1"]
                   ? reply(206, @"Content-Range: bytes 4-7/8\r\n", @"5678")
                   : @"HTTP/1.1 200 OK\r\nETag: v1\r\nContent-Length: 8\r\n\r\n1234";
    return [path isEqual:@"/silent"] ? nil : reply(404, @"", @"none");
}

static NSString *text_of(NSData *data)
{
    return data ? [[NSString alloc] initWithData:data encoding:NSUTF8StringEncoding] : nil;
}

static NSMutableURLRequest *request(NSString *method, NSString *path, NSString *body)
{
    NSMutableURLRequest *made = [NSMutableURLRequest requestWithURL:[NSURL URLWithString:path
                                                                           relativeToURL:server]];
    made.HTTPMethod = method;
    made.HTTPBody = [body dataUsingEncoding:NSUTF8StringEncoding];
    return made;
}

static NSHTTPURLResponse *last_response;
static NSError *last_error;

// The text of what the task loads, or the code of its error.
static id outcome(NSURLSessionTask * (^make)(id handler))
{
    __block id result;
    dispatch_semaphore_t done = dispatch_semaphore_create(0);
    [make(^(id loaded, NSHTTPURLResponse *response, NSError *error) {
        NSData *data =
            [loaded isKindOfClass:NSURL.class] ? [NSData dataWithContentsOfURL:loaded] : loaded;
        result = error ? @(error.code) : text_of(data);
        last_response = response;
        last_error = error;
        dispatch_semaphore_signal(done);
    }) resume];
    dispatch_semaphore_wait(done, DISPATCH_TIME_FOREVER);
    return result;
}

static id load(NSURLSession *session, NSURLRequest *wanted)
{
    return outcome(^(id handler) {
        return [session dataTaskWithRequest:wanted completionHandler:handler];
    });
}

static id get(NSURLSession *session, NSString *path)
{
    return load(session, request(@"GET", path, nil));
}

static NSURLSession *new_session(id delegate)
{
    NSURLSessionConfiguration *settings = NSURLSessionConfiguration.ephemeralSessionConfiguration;
    return [NSURLSession sessionWithConfiguration:settings
                                         delegate:delegate
                                    delegateQueue:delegate ? NSOperationQueue.mainQueue : nil];
}

static void test_exchanges(NSURLSession *session)
{
    CHECK_OBJECT(get(session, @"echo"), @"GET|||");
    CHECK_OBJECT(last_response.MIMEType, @"text/plain");
    CHECK_OBJECT(last_response.textEncodingName, @"utf-8");
    CHECK_OBJECT(last_response.allHeaderFields[@"x"], @"1, 23");
    CHECK_OBJECT(get(session, @"nothing"), @"none");
    CHECK_EQUAL(last_response.statusCode, 404);
    CHECK_OBJECT(load(session, request(@"HEAD", @"echo", nil)), @"");
    CHECK_OBJECT(load(session, request(@"PATCH", @"echo", @"pear")), @"PATCH|pear||");
    CHECK_OBJECT(load(session, request(@"POST", @"302", @"pear")), @"GET|||");
    CHECK_OBJECT(last_response.URL.path, @"/echo");
    CHECK_OBJECT(load(session, request(@"POST", @"307", @"pear")), @"POST|pear||");

    NSMutableURLRequest *streamed = request(@"PUT", @"echo", @"plum");
    streamed.HTTPBodyStream = [NSInputStream inputStreamWithData:streamed.HTTPBody];
    [streamed setValue:@"fig" forHTTPHeaderField:@"Fruit"];
    CHECK_OBJECT(load(session, streamed), @"PUT|plum||fig");

    NSURL *file = [NSURL fileURLWithPath:@"upload"];
    CHECK([@"lime" writeToURL:file atomically:NO encoding:NSUTF8StringEncoding error:NULL]);
    CHECK_OBJECT(outcome(^(id handler) {
                     return [session uploadTaskWithRequest:request(@"POST", @"echo", nil)
                                                  fromFile:file
                                         completionHandler:handler];
                 }),
                 @"POST|lime||");
    CHECK_OBJECT(get(session, file.absoluteString), @"lime");
    CHECK_OBJECT(get(session, @"data:text/plain;base64,cGVhcg=="), @"pear");
}

static void test_failures(NSURLSession *session)
{
    CHECK_OBJECT(get(session, @"loop"), @(NSURLErrorHTTPTooManyRedirects));
    CHECK_OBJECT(get(session, @"gopher://127.0.0.1/"), @(NSURLErrorUnsupportedURL));
    CHECK_OBJECT(get(session, @"http://127.0.0.1:1/"), @(NSURLErrorCannotConnectToHost));
    CHECK_OBJECT(last_error.domain, NSURLErrorDomain);
    CHECK_OBJECT(last_error.userInfo[NSURLErrorFailingURLStringErrorKey], @"http://127.0.0.1:1/");
    CHECK_OBJECT(outcome(^(id handler) {
                     NSURLSessionTask *task =
                         [session dataTaskWithRequest:request(@"GET", @"silent", nil)
                                    completionHandler:handler];
                     [task resume];
                     [task cancel];
                     return task;
                 }),
                 @(NSURLErrorCancelled));

    NSURLSessionConfiguration *hasty = session.configuration;
    hasty.timeoutIntervalForResource = 0.02;
    CHECK_OBJECT(get([NSURLSession sessionWithConfiguration:hasty], @"silent"),
                 @(NSURLErrorTimedOut));

    CHECK_OBJECT(outcome(^(id handler) {
                     return [session downloadTaskWithRequest:request(@"GET", @"broken", nil)
                                           completionHandler:handler];
                 }),
                 @(NSURLErrorNetworkConnectionLost));
    NSData *rest = last_error.userInfo[NSURLSessionDownloadTaskResumeData];
    CHECK_OBJECT(outcome(^(id handler) {
                     return [session downloadTaskWithResumeData:rest completionHandler:handler];
                 }),
                 @"12345678");
}

static void test_what_a_session_keeps(NSURLSession *session)
{
    CHECK_OBJECT(get(session, @"login"), @"GET||a=1|");
    CHECK_OBJECT(get(new_session(nil), @"echo"), @"GET|||");
    CHECK_OBJECT(get(session, @"logout"), @"GET|||");

    CHECK_OBJECT(get(session, @"fresh"), @"1");
    CHECK_OBJECT(get(session, @"fresh"), @"1");
    CHECK_OBJECT(get(session, @"stale"), @"2");
    CHECK_OBJECT(get(session, @"stale"), @"3");
    NSMutableURLRequest *offline = request(@"GET", @"stale", nil);
    offline.cachePolicy = NSURLRequestReturnCacheDataDontLoad;
    CHECK_OBJECT(load(session, offline), @"3");
    [session resetWithCompletionHandler:^{
    }];
    CHECK_OBJECT(load(session, offline), @(NSURLErrorResourceUnavailable));

    CHECK_OBJECT(get(session, @"secret"), @"denied");
}

@interface Delegate : NSObject <NSURLSessionDataDelegate>
@property BOOL isDone;
@end

@implementation Delegate

- (void)URLSession:(__unused NSURLSession *)session
                          task:(__unused NSURLSessionTask *)task
    willPerformHTTPRedirection:(NSHTTPURLResponse *)response
                    newRequest:(__unused NSURLRequest *)next
             completionHandler:(void (^)(NSURLRequest *))handler
{
    note("redirect-%d", (int)response.statusCode);
    handler(response.statusCode == 301 ? nil : request(@"GET", @"secret", nil));
}

- (void)URLSession:(__unused NSURLSession *)session
                   task:(__unused NSURLSessionTask *)task
    didReceiveChallenge:(NSURLAuthenticationChallenge *)challenge
      completionHandler:(void (^)(NSURLSessionAuthChallengeDisposition, NSURLCredential *))handler
{
    NSInteger failures = challenge.previousFailureCount;
    note("%s-%d", challenge.protectionSpace.realm.UTF8String, (int)failures);
    handler(NSURLSessionAuthChallengeUseCredential,
            [NSURLCredential credentialWithUser:@"ann"
                                       password:failures ? @"pear" : @"wrong"
                                    persistence:NSURLCredentialPersistenceForSession]);
}

- (void)URLSession:(__unused NSURLSession *)session
          dataTask:(__unused NSURLSessionDataTask *)task
    didReceiveData:(NSData *)data
{
    note("%s", text_of(data).UTF8String);
}

- (void)URLSession:(__unused NSURLSession *)session
                    task:(NSURLSessionTask *)task
    didCompleteWithError:(NSError *)error
{
    CHECK(!error && NSThread.isMainThread && task.state == NSURLSessionTaskStateCompleted);
    note("done-%d", (int)((NSHTTPURLResponse *)task.response).statusCode);
    self.isDone = YES;
}

@end

static void test_delegate(void)
{
    Delegate *delegate = [Delegate new];
    NSURLSession *session = new_session(delegate);
    [[session dataTaskWithRequest:request(@"GET", @"301", nil)] resume];
    RUN_UNTIL(delegate.isDone);
    CHECK_NOTES("redirect-301 moved done-301");

    delegate.isDone = NO;
    [[session dataTaskWithRequest:request(@"GET", @"302", nil)] resume];
    [session finishTasksAndInvalidate];
    RUN_UNTIL(!session.delegate);
    CHECK_NOTES("redirect-302 shed-0 shed-1 welcome done-200");
    CHECK_RAISES(NSGenericException, [session dataTaskWithURL:server]);
    // The credential is now in the storage.
    CHECK_OBJECT(get([NSURLSession sessionWithConfiguration:session.configuration], @"secret"),
                 @"welcome");
}

@interface Listener : NSObject <NSURLConnectionDataDelegate>
@property BOOL isDone;
@end

@implementation Listener

- (void)connection:(__unused NSURLConnection *)connection didReceiveData:(NSData *)data
{
    note("%s", text_of(data).UTF8String);
}

- (void)connection:(__unused NSURLConnection *)connection didFailWithError:(NSError *)error
{
    CHECK_OBJECT(error, nil);
}

- (void)connectionDidFinishLoading:(__unused NSURLConnection *)connection
{
    self.isDone = YES;
}

@end

// The connection is both scheduled and started, and loads once.
static void test_connection(void)
{
    Listener *listener = [Listener new];
    NSURLRequest *wanted = request(@"GET", @"302", nil);
    NSURLConnection *connection = [[NSURLConnection alloc] initWithRequest:wanted
                                                                  delegate:listener
                                                          startImmediately:NO];
    [connection scheduleInRunLoop:NSRunLoop.currentRunLoop forMode:NSDefaultRunLoopMode];
    [connection start];
    RUN_UNTIL(listener.isDone);
    CHECK_NOTES("GET|||");
    CHECK_OBJECT(connection.originalRequest, wanted);
    CHECK_OBJECT(connection.currentRequest.URL.path, @"/echo");
}

@interface Canned : NSURLProtocol
@end

@implementation Canned

+ (BOOL)canInitWithTask:(NSURLSessionTask *)task
{
    return [self propertyForKey:@"answer" inRequest:task.currentRequest] != nil;
}

- (void)startLoading
{
    CHECK(self.task.state == NSURLSessionTaskStateRunning && self.task);
    NSString *answer = [Canned propertyForKey:@"answer" inRequest:self.request];
    [self.client URLProtocol:self didLoadData:[answer dataUsingEncoding:NSUTF8StringEncoding]];
    [self.client URLProtocolDidFinishLoading:self];
}

- (void)stopLoading
{
}

@end

static void test_own_protocol(void)
{
    NSURLSessionConfiguration *settings = NSURLSessionConfiguration.ephemeralSessionConfiguration;
    settings.protocolClasses = @[ Canned.class ];
    NSURLSession *session = [NSURLSession sessionWithConfiguration:settings];
    NSMutableURLRequest *marked = request(@"GET", @"echo", nil);
    [NSURLProtocol setProperty:@"canned" forKey:@"answer" inRequest:marked];
    CHECK_OBJECT(load(session, marked), @"canned");
    [NSURLProtocol removePropertyForKey:@"answer" inRequest:marked];
    CHECK_OBJECT(load(session, marked), @"GET|||");
}

static void test_cookies(void)
{
    NSURL *url = [NSURL URLWithString:@"https://shop.example.org/cart/list"];
    NSArray<NSHTTPCookie *> *cookies = [NSHTTPCookie cookiesWithResponseHeaderFields:@{
        @"set-cookie" : @"id=a=b; Expires=Thu, 01 Jan 2099 00:00:00 GMT; HttpOnly, all=1; "
                        @"Domain=Example.org; Path=/; SameSite=Lax, top=1; Domain=org"
    }
                                                                              forURL:url];
    CHECK_OBJECT([cookies valueForKey:@"value"], @[ @"a=b", @"1", @"1" ]);
    CHECK_OBJECT([cookies valueForKey:@"domain"], @[ url.host, @".example.org", @".org" ]);
    CHECK_OBJECT([cookies valueForKey:@"path"], @[ @"/cart", @"/", @"/cart" ]);
    CHECK(cookies[0].expiresDate.timeIntervalSince1970 == 4070908800 && cookies[0].HTTPOnly);
    CHECK(!cookies[0].sessionOnly && cookies[1].sessionOnly);
    CHECK_OBJECT(cookies[1].sameSitePolicy, NSHTTPCookieSameSiteLax);
    CHECK_OBJECT(through_archive(cookies), cookies);

    NSHTTPCookieStorage *storage = [NSHTTPCookieStorage new];
    [storage setCookies:cookies forURL:url mainDocumentURL:nil];
    CHECK_OBJECT([NSHTTPCookie requestHeaderFieldsWithCookies:[storage cookiesForURL:url]],
                 @{@"Cookie" : @"id=a=b; all=1"});
    CHECK_OBJECT([storage cookiesForURL:[NSURL URLWithString:@"//shop.example.org/cartons"]],
                 @[ cookies[1] ]);
    CHECK_OBJECT([storage cookiesForURL:[NSURL URLWithString:@"//badexample.org/"]], @[]);
    [storage deleteCookie:cookies[0]];
    CHECK_OBJECT(storage.cookies, @[ cookies[1] ]);
}

static void test_cookies_of_base(void)
{
    NSFileManager *manager = NSFileManager.defaultManager;
    NSString *folder = @"GNUstep/Library/Cookies";
    [manager removeItemAtPath:folder error:NULL];
    [manager createDirectoryAtPath:folder
        withIntermediateDirectories:YES
                         attributes:nil
                              error:NULL];
    CHECK([@"({Name = old; Value = 1; Domain = shed; Path = \"/\"; HTTPOnly = <*BY>;"
           @"Created = <*D2020-01-01 00:00:00 +0000>; Expires = <*D2099-01-01 00:00:00 +0000>;})"
        writeToFile:[folder stringByAppendingString:@"/Cookies.plist"]
         atomically:NO
           encoding:NSUTF8StringEncoding
              error:NULL]);
    NSHTTPCookieStorage *storage = NSHTTPCookieStorage.sharedHTTPCookieStorage;
    NSHTTPCookie *cookie = storage.cookies.firstObject;
    CHECK([cookie.name isEqual:@"old"] && cookie.HTTPOnly);
    [storage deleteCookie:cookie];
    NSString *own = [NSString
        stringWithFormat:@"%@/%@/Cookies.plist", folder, NSProcessInfo.processInfo.processName];
    CHECK_OBJECT([NSArray arrayWithContentsOfFile:own], @[]);
}

static void test_cache(void)
{
    NSURL *folder = [NSURL fileURLWithPath:@"responses"];
    NSURLCache *cache = [[NSURLCache alloc] initWithMemoryCapacity:10
                                                      diskCapacity:100000
                                                      directoryURL:folder];
    [cache removeAllCachedResponses];
    for (NSString *name in @[ @"pear", @"plum", @"lime" ]) {
        NSData *data = [name dataUsingEncoding:NSUTF8StringEncoding];
        [cache storeCachedResponse:[[NSCachedURLResponse alloc] initWithResponse:last_response
                                                                            data:data]
                        forRequest:request(@"GET", name, nil)];
        CHECK([cache cachedResponseForRequest:request(@"GET", @"pear#top", nil)]);
    }
    CHECK_EQUAL(cache.currentMemoryUsage, 8);
    NSURLCache *later = [[NSURLCache alloc] initWithMemoryCapacity:0
                                                      diskCapacity:100000
                                                      directoryURL:folder];
    NSCachedURLResponse *plum = [later cachedResponseForRequest:request(@"GET", @"plum", nil)];
    CHECK_OBJECT(text_of(plum.data), @"plum");
    CHECK_OBJECT(plum.response.URL, last_response.URL);
    cache.diskCapacity = 1;
    CHECK_EQUAL(later.currentDiskUsage, 0);
    CHECK(![cache cachedResponseForRequest:request(@"GET", @"plum", nil)]);
    CHECK([cache cachedResponseForRequest:request(@"GET", @"pear", nil)]);
}

static NSURLProtectionSpace *space_at(NSString *host)
{
    return [[NSURLProtectionSpace alloc] initWithHost:host
                                                 port:80
                                             protocol:NSURLProtectionSpaceHTTP
                                                realm:nil
                                 authenticationMethod:nil];
}

static void test_credentials(void)
{
    NSURLCredentialStorage *storage = NSURLCredentialStorage.sharedCredentialStorage;
    NSURLCredential *ann =
        [NSURLCredential credentialWithUser:@"ann"
                                   password:@"pear"
                                persistence:NSURLCredentialPersistenceForSession];
    [storage setDefaultCredential:ann forProtectionSpace:space_at(@"shed")];
    CHECK_OBJECT([storage defaultCredentialForProtectionSpace:through_archive(space_at(@"Shed"))],
                 ann);
    [storage removeCredential:ann forProtectionSpace:space_at(@"shed")];
    CHECK(![storage defaultCredentialForProtectionSpace:space_at(@"shed")]);
    CHECK_OBJECT(storage.allCredentials, @{});

    NSURLSessionConfiguration *settings = NSURLSessionConfiguration.ephemeralSessionConfiguration;
    settings.TLSMinimumSupportedProtocolVersion = tls_protocol_version_TLSv12;
    settings = [settings copy];
    CHECK_EQUAL(settings.TLSMinimumSupportedProtocol, kTLSProtocol12);
    CHECK_EQUAL(settings.TLSMaximumSupportedProtocol, kSSLProtocolUnknown);
}

int main(void)
{
    leave_the_network();
    char home[PATH_MAX];
    CHECK(getcwd(home, sizeof home) && setenv("HOME", home, 1) == 0);
    @autoreleasepool {
        server = start_server(^(NSString *line, NSDictionary *fields, NSString *body) {
            return respond(line, fields, body);
        });
        test_cookies_of_base();
        NSURLSession *session = new_session(nil);
        test_exchanges(session);
        test_failures(session);
        test_what_a_session_keeps(session);
        test_delegate();
        test_connection();
        test_own_protocol();
        test_cookies();
        test_cache();
        test_credentials();
    }
}
