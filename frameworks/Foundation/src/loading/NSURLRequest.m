// A request keeps whatever differs from the defaults in one dictionary, which is what is copied,
// compared and archived.

#import "GraftHeaderFields.h"
#import <Foundation/NSCharacterSet.h>
#import <Foundation/NSCoder.h>
#import <Foundation/NSData.h>
#import <Foundation/NSSet.h>
#import <Foundation/NSURL.h>
#import <Foundation/NSURLProtocol.h>
#import <Foundation/NSURLRequest.h>
#import <Foundation/NSValue.h>

// The property, its type, NSNumber's getter for it, and its default.
#define EACH_NUMBER(X) \
    X(cachePolicy, CachePolicy, NSURLRequestCachePolicy, integerValue, 0) \
    X(timeoutInterval, TimeoutInterval, NSTimeInterval, doubleValue, 60) \
    X(networkServiceType, NetworkServiceType, NSURLRequestNetworkServiceType, integerValue, 0) \
    X(allowsCellularAccess, AllowsCellularAccess, BOOL, boolValue, YES) \
    X(HTTPShouldHandleCookies, HTTPShouldHandleCookies, BOOL, boolValue, YES) \
    X(HTTPShouldUsePipelining, HTTPShouldUsePipelining, BOOL, boolValue, NO) \
    X(assumesHTTP3Capable, AssumesHTTP3Capable, BOOL, boolValue, NO)

#define NUMBER_GETTER(name, Name, type, getter, otherwise) \
    -(type)name { return _values[@ #name] ? (type)[_values[@ #name] getter] : (otherwise); }
#define NUMBER_SETTER(name, Name, type, getter, otherwise) \
    -(void)set##Name : (type)value { _values[@ #name] = value == (otherwise) ? nil : @(value); }
#define OBJECT_GETTER(name) \
    -(id)name { return [[_values[@ #name] retain] autorelease]; }

@interface NSURLRequest () {
  @protected
    NSMutableDictionary *_values;
    int _debug;
    id<GSLogDelegate> _logDelegate;
}
@end

@implementation NSURLRequest

- (instancetype)initWithURL:(NSURL *)url
                cachePolicy:(NSURLRequestCachePolicy)policy
            timeoutInterval:(NSTimeInterval)timeout
{
    self = [super init];
    _values = [NSMutableDictionary new];
    _values[@"URL"] = url;
    _values[@"cachePolicy"] = policy ? @(policy) : nil;
    _values[@"timeoutInterval"] = timeout != 60 ? @(timeout) : nil;
    return self;
}

- (instancetype)initWithURL:(NSURL *)url
{
    return [self initWithURL:url cachePolicy:NSURLRequestUseProtocolCachePolicy timeoutInterval:60];
}

- (instancetype)init
{
    return [self initWithURL:(NSURL *_Nonnull)nil];
}

+ (instancetype)requestWithURL:(NSURL *)url
{
    return [[[self alloc] initWithURL:url] autorelease];
}

+ (instancetype)requestWithURL:(NSURL *)url
                   cachePolicy:(NSURLRequestCachePolicy)policy
               timeoutInterval:(NSTimeInterval)timeout
{
    return [[[self alloc] initWithURL:url cachePolicy:policy timeoutInterval:timeout] autorelease];
}

- (void)dealloc
{
    [_values release];
    [super dealloc];
}

EACH_NUMBER(NUMBER_GETTER)
OBJECT_GETTER(URL)
OBJECT_GETTER(mainDocumentURL)
OBJECT_GETTER(HTTPBody)
OBJECT_GETTER(HTTPBodyStream)
OBJECT_GETTER(allHTTPHeaderFields)

- (NSString *)HTTPMethod
{
    return [[_values[@"HTTPMethod"] retain] autorelease] ?: @"GET";
}

- (NSString *)valueForHTTPHeaderField:(NSString *)field
{
    return self.allHTTPHeaderFields[field];
}

- (id)copyWithZone:(NSZone *)zone
{
    return [self retain];
}

- (id)mutableCopyWithZone:(NSZone *)zone
{
    NSURLRequest *copy = [NSMutableURLRequest new];
    [copy->_values setDictionary:_values];
    copy->_debug = _debug;
    copy->_logDelegate = _logDelegate;
    return copy;
}

- (BOOL)isEqual:(id)other
{
    return [other isKindOfClass:NSURLRequest.class] &&
           [_values isEqual:((NSURLRequest *)other)->_values];
}

- (NSUInteger)hash
{
    return self.URL.hash;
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
    NSMutableDictionary *values = [[_values mutableCopy] autorelease];
    values[@"HTTPBodyStream"] = nil;
    if (coder.allowsKeyedCoding)
        [coder encodeObject:values forKey:@"NS.values"];
    else
        [coder encodeObject:values];
}

- (instancetype)initWithCoder:(NSCoder *)coder
{
    self = [self init];
    NSSet *classes =
        [NSSet setWithObjects:NSDictionary.class, NSArray.class, NSString.class, NSNumber.class,
                              NSData.class, NSDate.class, NSURL.class, nil];
    id values = coder.allowsKeyedCoding ? [coder decodeObjectOfClasses:classes forKey:@"NS.values"]
                                        : [coder decodeObject];
    if ([values isKindOfClass:NSDictionary.class])
        [_values setDictionary:values];
    if (self.allHTTPHeaderFields)
        _values[@"allHTTPHeaderFields"] =
            [GraftHeaderFields fieldsWithDictionary:self.allHTTPHeaderFields];
    return self;
}

// What Base's NSURLProtocol asks of a request.
- (BOOL)_debug
{
    return _debug != 0;
}

- (id<GSLogDelegate>)_debugLogDelegate
{
    return _logDelegate;
}

- (id)_propertyForKey:(NSString *)key
{
    return _values[[@"property " stringByAppendingString:key]];
}

- (void)_setProperty:(id)value forKey:(NSString *)key
{
    _values[[@"property " stringByAppendingString:key]] = value;
}

@end

@implementation NSMutableURLRequest

@dynamic URL, mainDocumentURL, cachePolicy, timeoutInterval, networkServiceType,
    allowsCellularAccess, HTTPShouldHandleCookies, HTTPShouldUsePipelining, assumesHTTP3Capable,
    HTTPMethod, HTTPBody, HTTPBodyStream, allHTTPHeaderFields;

EACH_NUMBER(NUMBER_SETTER)

- (id)copyWithZone:(NSZone *)zone
{
    return [self mutableCopyWithZone:zone];
}

- (void)setURL:(NSURL *)url
{
    _values[@"URL"] = url;
}

- (void)setMainDocumentURL:(NSURL *)url
{
    _values[@"mainDocumentURL"] = url;
}

- (void)setHTTPMethod:(NSString *)method
{
    NSString *upper = method.uppercaseString;
    BOOL is_standard =
        upper && [@[ @"HEAD", @"POST", @"PUT", @"DELETE", @"CONNECT" ] containsObject:upper];
    _values[@"HTTPMethod"] = [upper isEqual:@"GET"] ? nil
                             : is_standard          ? upper
                                                    : [[method copy] autorelease];
}

- (void)setHTTPBody:(NSData *)body
{
    _values[@"HTTPBody"] = [[body copy] autorelease];
    if (body)
        _values[@"HTTPBodyStream"] = nil;
}

- (void)setHTTPBodyStream:(NSInputStream *)stream
{
    _values[@"HTTPBodyStream"] = stream;
    if (stream)
        _values[@"HTTPBody"] = nil;
}

// A line break would start another field, so a name or value with one is not set.
- (void)setValue:(NSString *)value forHTTPHeaderField:(NSString *)field
{
    NSCharacterSet *breaks = [NSCharacterSet characterSetWithCharactersInString:@"\r\n"];
    if (field &&
        ![[field stringByAppendingString:value ?: @""] rangeOfCharacterFromSet:breaks].length)
        _values[@"allHTTPHeaderFields"] = [GraftHeaderFields fields:self.allHTTPHeaderFields
                                                          withValue:value
                                                            forName:field];
}

- (void)addValue:(NSString *)value forHTTPHeaderField:(NSString *)field
{
    NSString *before = [self valueForHTTPHeaderField:field];
    if (value)
        [self setValue:before ? [NSString stringWithFormat:@"%@,%@", before, value] : value
            forHTTPHeaderField:field];
}

- (void)setAllHTTPHeaderFields:(NSDictionary *)fields
{
    for (id name in fields)
        if ([name isKindOfClass:NSString.class] && [fields[name] isKindOfClass:NSString.class])
            [self setValue:fields[name] forHTTPHeaderField:name];
}

- (int)setDebug:(int)level
{
    int before = _debug;
    _debug = level;
    return before;
}

- (id<GSLogDelegate>)setDebugLogDelegate:(id<GSLogDelegate>)delegate
{
    id<GSLogDelegate> before = _logDelegate;
    _logDelegate = delegate;
    return before;
}

@end

@implementation NSURLProtocol (RequestProperties)

+ (void)removePropertyForKey:(NSString *)key inRequest:(NSMutableURLRequest *)request
{
    [request _setProperty:nil forKey:key];
}

@end
