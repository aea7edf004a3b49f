// A response to HTTP takes its type, encoding, length and file name from its header fields.

#import "GraftHeaderFields.h"
#import <Foundation/NSArray.h>
#import <Foundation/NSCharacterSet.h>
#import <Foundation/NSCoder.h>
#import <Foundation/NSSet.h>
#import <Foundation/NSURL.h>
#import <Foundation/NSURLResponse.h>
#import <Foundation/NSValue.h>
#import <GNUstepBase/GSMime.h>

@interface NSURLResponse () {
  @protected
    NSInteger _statusCode;
}
@property (copy) NSString *MIMEType, *textEncodingName;
@property (copy) NSDictionary *fields;
- (instancetype)initWithURL:(NSURL *)url
                 statusCode:(NSInteger)code
                HTTPVersion:(NSString *)version
               headerFields:(NSDictionary *)fields;
@end

@implementation NSURLResponse

- (instancetype)initWithURL:(NSURL *)url
                   MIMEType:(NSString *)type
      expectedContentLength:(NSInteger)length
           textEncodingName:(NSString *)encoding
{
    self = [super init];
    _URL = [url retain];
    _MIMEType = [type copy];
    _expectedContentLength = length;
    _textEncodingName = [encoding copy];
    return self;
}

// Every version of HTTP has the same statuses and fields. GNUstep has this on both classes.
- (instancetype)initWithURL:(NSURL *)url
                 statusCode:(NSInteger)code
                HTTPVersion:(NSString *)version
               headerFields:(NSDictionary *)fields
{
    self = [self initWithURL:url
                     MIMEType:nil
        expectedContentLength:NSURLResponseUnknownLength
             textEncodingName:nil];
    _statusCode = code;
    [self _setHeaders:fields];
    return self;
}

- (void)dealloc
{
    [_URL release];
    [_MIMEType release];
    [_textEncodingName release];
    [_fields release];
    [super dealloc];
}

// These four are how Base's NSURLProtocol fills in a response.
- (void)_setHeaders:(id)headers
{
    if ([headers isKindOfClass:NSArray.class]) {
        for (GSMimeHeader *header in headers) {
            NSString *name = [header namePreservingCase:YES], *before = self.fields[name];
            [self _setValue:before ? [NSString stringWithFormat:@"%@, %@", before, header.fullValue]
                                   : header.fullValue
                forHTTPHeaderField:name];
        }
    } else {
        self.fields = [GraftHeaderFields fieldsWithDictionary:headers];
    }
    NSString *type = [self.fields[@"Content-Type"] description],
             *length = [self.fields[@"Content-Length"] description];
    if (type) {
        self.MIMEType = [[type componentsSeparatedByString:@";"].firstObject
                            stringByTrimmingCharactersInSet:NSCharacterSet.whitespaceCharacterSet]
                            .lowercaseString;
        self.textEncodingName = header_parameter(type, @"charset").lowercaseString;
    }
    if (length)
        _expectedContentLength = length.longLongValue;
}

- (void)_setStatusCode:(NSInteger)code text:(NSString *)text
{
    _statusCode = code;
}

- (void)_setValue:(NSString *)value forHTTPHeaderField:(NSString *)field
{
    self.fields = [GraftHeaderFields fields:self.fields withValue:value forName:field];
}

- (NSString *)_valueForHTTPHeaderField:(NSString *)field
{
    return self.fields[field];
}

- (NSString *)suggestedFilename
{
    NSString *name =
        header_parameter([self.fields[@"Content-Disposition"] description], @"filename");
    if (!name.length)
        name = [self.URL.lastPathComponent isEqual:@"/"] ? nil : self.URL.lastPathComponent;
    if (!name.length || [name isEqual:@"."] || [name isEqual:@".."])
        return @"Unknown";
    name = [name stringByReplacingOccurrencesOfString:@"/" withString:@"_"];
    NSArray *extensions = @{
        @"text/plain" : @[ @"txt", @"text" ],
        @"text/html" : @[ @"html", @"htm" ],
        @"application/json" : @[ @"json" ],
        @"application/pdf" : @[ @"pdf" ],
        @"application/zip" : @[ @"zip" ],
        @"image/png" : @[ @"png" ],
        @"image/jpeg" : @[ @"jpeg", @"jpg" ],
        @"image/gif" : @[ @"gif" ]
    }[self.MIMEType.lowercaseString ?: @""];
    BOOL is_fitting = !extensions || [extensions containsObject:name.pathExtension.lowercaseString];
    return is_fitting ? name : [name stringByAppendingFormat:@".%@", extensions[0]];
}

- (id)copyWithZone:(NSZone *)zone
{
    return [self retain];
}

- (NSString *)description
{
    return [NSString stringWithFormat:@"%@ { URL: %@ }", super.description, self.URL];
}

+ (BOOL)supportsSecureCoding
{
    return YES;
}

- (void)encodeWithCoder:(NSCoder *)coder
{
    [coder encodeObject:self.URL forKey:@"NS.URL"];
    [coder encodeObject:self.MIMEType forKey:@"NS.MIMEType"];
    [coder encodeObject:self.textEncodingName forKey:@"NS.encoding"];
    [coder encodeInteger:_expectedContentLength forKey:@"NS.length"];
    [coder encodeInteger:_statusCode forKey:@"NS.status"];
    [coder encodeObject:self.fields forKey:@"NS.fields"];
}

- (instancetype)initWithCoder:(NSCoder *)coder
{
    self = [self initWithURL:[coder decodeObjectOfClass:NSURL.class forKey:@"NS.URL"]
                     MIMEType:[coder decodeObjectOfClass:NSString.class forKey:@"NS.MIMEType"]
        expectedContentLength:[coder decodeIntegerForKey:@"NS.length"]
             textEncodingName:[coder decodeObjectOfClass:NSString.class forKey:@"NS.encoding"]];
    _statusCode = [coder decodeIntegerForKey:@"NS.status"];
    NSSet *classes = [NSSet setWithObjects:NSDictionary.class, NSString.class, nil];
    self.fields = [GraftHeaderFields
        fieldsWithDictionary:[coder decodeObjectOfClasses:classes forKey:@"NS.fields"]];
    return self;
}

@end

@implementation NSHTTPURLResponse

- (instancetype)initWithURL:(NSURL *)url
                 statusCode:(NSInteger)code
                HTTPVersion:(NSString *)version
               headerFields:(NSDictionary *)fields
{
    return [super initWithURL:url statusCode:code HTTPVersion:version headerFields:fields];
}

- (NSInteger)statusCode
{
    return _statusCode;
}

- (NSDictionary *)allHeaderFields
{
    return self.fields ?: @{};
}

- (NSString *)valueForHTTPHeaderField:(NSString *)field
{
    return self.fields[field];
}

+ (NSString *)localizedStringForStatusCode:(NSInteger)code
{
    static const char *const names[6][18] = {
        [1] = {"continue", "switching protocols"},
        [2] = {"no error", "created", "accepted", "non-authoritative information", "no content",
               "reset content", "partial content"},
        [3] = {"multiple choices", "moved permanently", "found", "see other", "not modified",
               "needs proxy", NULL, "temporarily redirected"},
        [4] = {"bad request", "unauthorized", "payment required", "forbidden", "not found",
               "method not allowed", "unacceptable", "proxy authentication required",
               "request timed out", "conflict", "no longer exists", "length required",
               "precondition failed", "request too large", "requested URL too long",
               "unsupported media type", "requested range not satisfiable", "expectation failed"},
        [5] = {"internal server error", "unimplemented", "bad gateway", "service unavailable",
               "gateway timed out", "unsupported version"}};
    static const char *const kinds[] = {NULL,         "informational", "success",
                                        "redirected", "client error",  "server error"};
    if (code < 100 || code > 599)
        return @"server error";
    return @((code % 100 < 18 ? names[code / 100][code % 100] : NULL) ?: kinds[code / 100]);
}

@end
