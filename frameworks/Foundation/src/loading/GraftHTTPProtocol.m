// One exchange of HTTP, made by libcurl on a thread of its own. Redirects, cookies and challenges
// are the task's business. Handles are kept between loads, and with them their open connections.

#import "GraftHeaderFields.h"
#import "session.h"
#include <curl/curl.h>
#include <stdatomic.h>

enum { MOST_IDLE_HANDLES = 8 };

static CURL *idle_handles[MOST_IDLE_HANDLES];
static int idle_count;

static NSInteger error_code(CURLcode result)
{
    switch (result) {
    case CURLE_URL_MALFORMAT:
        return NSURLErrorBadURL;
    case CURLE_COULDNT_RESOLVE_HOST:
    case CURLE_COULDNT_RESOLVE_PROXY:
        return NSURLErrorCannotFindHost;
    case CURLE_COULDNT_CONNECT:
        return NSURLErrorCannotConnectToHost;
    case CURLE_OPERATION_TIMEDOUT:
    case CURLE_ABORTED_BY_CALLBACK:
        return NSURLErrorTimedOut;
    case CURLE_PEER_FAILED_VERIFICATION:
        return NSURLErrorServerCertificateUntrusted;
    case CURLE_SSL_CONNECT_ERROR:
        return NSURLErrorSecureConnectionFailed;
    case CURLE_BAD_CONTENT_ENCODING:
        return NSURLErrorCannotDecodeContentData;
    case CURLE_WEIRD_SERVER_REPLY:
    case CURLE_UNSUPPORTED_PROTOCOL:
        return NSURLErrorCannotParseResponse;
    case CURLE_SEND_FAIL_REWIND:
    case CURLE_READ_ERROR:
        return NSURLErrorRequestBodyStreamExhausted;
    default:
        return NSURLErrorNetworkConnectionLost;
    }
}

@interface GraftHTTPProtocol ()
@property (nonatomic, retain) NSDictionary *fields;
@property (nonatomic, retain) NSString *lastFieldName;
@end

@implementation GraftHTTPProtocol {
    CURL *_curl;
    atomic_bool _isStopped;
    bool _hasResponded, _bodyFailed;
    int64_t _bodyLength, _sent;
    NSTimeInterval _lastActivity;
}

+ (BOOL)canInitWithRequest:(NSURLRequest *)request
{
    NSString *scheme = request.URL.scheme.lowercaseString;
    return [scheme isEqual:@"http"] || [scheme isEqual:@"https"];
}

+ (NSURLRequest *)canonicalRequestForRequest:(NSURLRequest *)request
{
    return request;
}

- (void)dealloc
{
    [_credential release];
    [_settings release];
    [_connections release];
    [_fields release];
    [_lastFieldName release];
    [super dealloc];
}

// Nil unless the response sends us to another URL of HTTP. Secrets do not go along.
static NSURLRequest *redirected(NSURLRequest *request, NSHTTPURLResponse *response)
{
    NSInteger status = response.statusCode;
    NSData *location = [[response valueForHTTPHeaderField:@"Location"]
        dataUsingEncoding:NSISOLatin1StringEncoding];
    if (!location || ![@[ @301, @302, @303, @307, @308 ] containsObject:@(status)])
        return nil;
    NSMutableURLRequest *next = [[request mutableCopy] autorelease];
    next.URL = [NSURL absoluteURLWithDataRepresentation:location relativeToURL:request.URL];
    NSArray *dropped = @[ @"Authorization", @"Cookie", @"Host" ];
    if ((status == 303 && ![request.HTTPMethod isEqual:@"HEAD"]) ||
        (status < 303 && [request.HTTPMethod isEqual:@"POST"])) {
        next.HTTPMethod = @"GET";
        next.HTTPBody = nil;
        next.HTTPBodyStream = nil;
        dropped = [dropped arrayByAddingObjectsFromArray:@[ @"Content-Type", @"Content-Length" ]];
    }
    for (NSString *name in dropped)
        [next setValue:nil forHTTPHeaderField:name];
    return [GraftHTTPProtocol canInitWithRequest:next] ? next : nil;
}

static long status_of(GraftHTTPProtocol *self)
{
    long status = 0;
    curl_easy_getinfo(self->_curl, CURLINFO_RESPONSE_CODE, &status);
    return status;
}

static void respond(GraftHTTPProtocol *self)
{
    if (self->_hasResponded)
        return;
    self->_hasResponded = true;
    NSHTTPURLResponse *response = [[[NSHTTPURLResponse alloc] initWithURL:self.request.URL
                                                               statusCode:status_of(self)
                                                              HTTPVersion:nil
                                                             headerFields:self.fields] autorelease];
    NSURLRequest *next = redirected(self.request, response);
    if (next)
        [self.client URLProtocol:self wasRedirectedToRequest:next redirectResponse:response];
    [self.client URLProtocol:self
          didReceiveResponse:response
          cacheStoragePolicy:NSURLCacheStorageAllowed];
}

// Time spent waiting for the task is not the server's.
static size_t was_active(GraftHTTPProtocol *self, size_t count)
{
    self->_lastActivity = NSProcessInfo.processInfo.systemUptime;
    return self->_isStopped ? 0 : count;
}

static size_t take_header(char *bytes, size_t size, size_t count, GraftHTTPProtocol *self)
{
    @autoreleasepool {
        NSCharacterSet *space = NSCharacterSet.whitespaceAndNewlineCharacterSet;
        NSString *line = [[[[NSString alloc] initWithBytes:bytes
                                                    length:count
                                                  encoding:NSISOLatin1StringEncoding] autorelease]
            stringByTrimmingCharactersInSet:space];
        NSUInteger colon = [line rangeOfString:@":"].location;
        if (line.length && self.fields && (*bytes == ' ' || *bytes == '\t')) { // A folded field.
            self.fields = [GraftHeaderFields
                   fields:self.fields
                withValue:[self.fields[self.lastFieldName] stringByAppendingString:line]
                  forName:self.lastFieldName];
        } else if ([line hasPrefix:@"HTTP/"]) {
            self.fields = nil;
        } else if (colon != NSNotFound) {
            NSString *name = [line substringToIndex:colon], *before = self.fields[name];
            self.lastFieldName = name;
            NSString *value =
                [[line substringFromIndex:colon + 1] stringByTrimmingCharactersInSet:space];
            self.fields = [GraftHeaderFields
                   fields:self.fields
                withValue:before ? [NSString stringWithFormat:@"%@, %@", before, value] : value
                  forName:name];
        } else if (!line.length && status_of(self) >= 200 &&
                   status_of(self) != 401) { // libcurl may answer a 401.
            respond(self);
        }
        return was_active(self, count);
    }
}

static size_t take_body(char *bytes, size_t size, size_t count, GraftHTTPProtocol *self)
{
    @autoreleasepool {
        respond(self);
        [self.client URLProtocol:self didLoadData:[NSData dataWithBytes:bytes length:count]];
        return was_active(self, count);
    }
}

static size_t give_body(char *bytes, size_t size, size_t room, GraftHTTPProtocol *self)
{
    @autoreleasepool {
        NSInteger count = [self.request.HTTPBodyStream read:(uint8_t *)bytes maxLength:room];
        self->_bodyFailed = count < 0;
        was_active(self, 0);
        return count < 0 ? CURL_READFUNC_ABORT : (size_t)count;
    }
}

// libcurl calls it at least once a second. Any but zero ends the load.
static int watch(GraftHTTPProtocol *self, curl_off_t to_receive, curl_off_t received,
                 curl_off_t to_send, curl_off_t sent)
{
    @autoreleasepool {
        if (sent > self->_sent) {
            [(id)self.client URLProtocol:self didSendBytes:sent - self->_sent of:self->_bodyLength];
            self->_sent = sent;
            was_active(self, 0);
        }
        NSTimeInterval limit = self.request.timeoutInterval;
        return self->_isStopped ||
               (limit > 0 && NSProcessInfo.processInfo.systemUptime - self->_lastActivity > limit);
    }
}

static void set_body(GraftHTTPProtocol *self, CURL *curl)
{
    NSURLRequest *request = self.request;
    NSString *method = request.HTTPMethod,
             *length = [request valueForHTTPHeaderField:@"Content-Length"];
    if (request.HTTPBodyStream) {
        self->_bodyLength = length ? length.longLongValue : -1;
        [request.HTTPBodyStream open];
        curl_easy_setopt(curl, CURLOPT_UPLOAD, 1L);
        curl_easy_setopt(curl, CURLOPT_READFUNCTION, give_body);
        curl_easy_setopt(curl, CURLOPT_READDATA, self);
        curl_easy_setopt(curl, CURLOPT_INFILESIZE_LARGE, (curl_off_t)self->_bodyLength);
    } else if (request.HTTPBody || [method isEqual:@"POST"] || [method isEqual:@"PUT"]) {
        self->_bodyLength = request.HTTPBody.length;
        curl_easy_setopt(curl, CURLOPT_POSTFIELDSIZE_LARGE, (curl_off_t)self->_bodyLength);
        curl_easy_setopt(curl, CURLOPT_POSTFIELDS, request.HTTPBody.bytes ?: "");
    }
    curl_easy_setopt(curl, CURLOPT_NOBODY, (long)[method isEqual:@"HEAD"]);
    curl_easy_setopt(curl, CURLOPT_CUSTOMREQUEST, method.UTF8String);
}

static long versions_of_tls(NSURLSessionConfiguration *settings)
{
    long least = settings.TLSMinimumSupportedProtocolVersion - tls_protocol_version_TLSv10,
         most = settings.TLSMaximumSupportedProtocolVersion - tls_protocol_version_TLSv10;
    return (CURL_SSLVERSION_TLSv1_0 + least) | (CURL_SSLVERSION_TLSv1_0 + most) << 16;
}

static CURLcode exchange(GraftHTTPProtocol *self, CURL *curl)
{
    NSURLRequest *request = self.request;
    if ([request.HTTPMethod rangeOfCharacterFromSet:NSCharacterSet.whitespaceAndNewlineCharacterSet]
            .length)
        return CURLE_URL_MALFORMAT;
    struct curl_slist *lines = curl_slist_append(NULL, "Expect:");
    for (NSString *name in request.allHTTPHeaderFields) {
        NSString *value = [request valueForHTTPHeaderField:name];
        lines = curl_slist_append(
            lines,
            [name stringByAppendingFormat:value.length ? @": %@" : @";%@", value].UTF8String);
    }
    curl_easy_setopt(curl, CURLOPT_URL, request.URL.absoluteString.UTF8String);
    curl_easy_setopt(curl, CURLOPT_HTTPHEADER, lines);
    curl_easy_setopt(curl, CURLOPT_USERAGENT, NSProcessInfo.processInfo.processName.UTF8String);
    curl_easy_setopt(curl, CURLOPT_ACCEPT_ENCODING, "");
    curl_easy_setopt(curl, CURLOPT_SSLVERSION, versions_of_tls(self.settings));
    curl_easy_setopt(curl, CURLOPT_NOSIGNAL, 1L);
    curl_easy_setopt(curl, CURLOPT_SUPPRESS_CONNECT_HEADERS, 1L);
    curl_easy_setopt(curl, CURLOPT_HEADERFUNCTION, take_header);
    curl_easy_setopt(curl, CURLOPT_HEADERDATA, self);
    curl_easy_setopt(curl, CURLOPT_WRITEFUNCTION, take_body);
    curl_easy_setopt(curl, CURLOPT_WRITEDATA, self);
    curl_easy_setopt(curl, CURLOPT_XFERINFOFUNCTION, watch);
    curl_easy_setopt(curl, CURLOPT_XFERINFODATA, self);
    curl_easy_setopt(curl, CURLOPT_NOPROGRESS, 0L);
    curl_easy_setopt(curl, CURLOPT_HTTPAUTH, CURLAUTH_BASIC | CURLAUTH_DIGEST);
    if (self.credential) {
        curl_easy_setopt(curl, CURLOPT_USERNAME, self.credential.user.UTF8String);
        curl_easy_setopt(curl, CURLOPT_PASSWORD, self.credential.password.UTF8String);
    }
    set_body(self, curl);
    was_active(self, 0);
    CURLcode result = curl_easy_perform(curl);
    if (result == CURLE_OK)
        respond(self);
    [request.HTTPBodyStream close];
    curl_slist_free_all(lines);
    return self->_bodyFailed ? CURLE_READ_ERROR : result;
}

- (void)load
{
    dispatch_semaphore_wait(self.connections, DISPATCH_TIME_FOREVER);
    @synchronized(GraftHTTPProtocol.class) {
        _curl = idle_count ? idle_handles[--idle_count] : curl_easy_init();
    }
    CURLcode result = _curl && !_isStopped ? exchange(self, _curl) : CURLE_FAILED_INIT;
    @synchronized(GraftHTTPProtocol.class) {
        if (_curl && idle_count < MOST_IDLE_HANDLES)
            curl_easy_reset(idle_handles[idle_count++] = _curl);
        else
            curl_easy_cleanup(_curl);
    }
    dispatch_semaphore_signal(self.connections);
    NSInteger code = error_code(result);
    if (result == CURLE_OK)
        [self.client URLProtocolDidFinishLoading:self];
    else
        [self.client URLProtocol:self
                didFailWithError:loading_error(code, self.request.URL,
                                               code == NSURLErrorTimedOut
                                                   ? @"The request timed out."
                                                   : @(curl_easy_strerror(result)))];
}

- (void)startLoading
{
    id client = self.client;
    dispatch_queue_t thread = dispatch_queue_create("HTTP", DISPATCH_QUEUE_SERIAL);
    dispatch_async(thread, ^{
        @autoreleasepool {
            [[client retain] autorelease];
            [self load];
        }
    });
    [thread release];
}

- (void)stopLoading
{
    _isStopped = true;
}

@end
