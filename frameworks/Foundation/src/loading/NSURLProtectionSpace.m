// A protection space is a value: its fields, and nothing else, decide equality.

#import <Foundation/NSCoder.h>
#import <Foundation/NSString.h>
#import <Foundation/NSURLProtectionSpace.h>

NSString *const NSURLProtectionSpaceHTTP = @"http";
NSString *const NSURLProtectionSpaceHTTPS = @"https";
NSString *const NSURLProtectionSpaceFTP = @"ftp";

@implementation NSURLProtectionSpace

- (instancetype)initWithHost:(NSString *)host
                        port:(NSInteger)port
                    protocol:(NSString *)protocol
                       realm:(NSString *)realm
        authenticationMethod:(NSString *)method
{
    self = [super init];
    _host = [host copy];
    _port = port;
    _protocol = [protocol copy];
    _realm = [realm copy];
    // Programs compare the method with the constants by address.
    NSArray *methods = @[
        NSURLAuthenticationMethodHTTPBasic, NSURLAuthenticationMethodHTTPDigest,
        NSURLAuthenticationMethodHTMLForm, NSURLAuthenticationMethodNTLM,
        NSURLAuthenticationMethodNegotiate, NSURLAuthenticationMethodClientCertificate,
        NSURLAuthenticationMethodServerTrust
    ];
    NSUInteger index = [methods indexOfObject:method ?: @""];
    _authenticationMethod = index == NSNotFound ? NSURLAuthenticationMethodDefault : methods[index];
    return self;
}

- (instancetype)initWithProxyHost:(NSString *)host
                             port:(NSInteger)port
                             type:(NSString *)type
                            realm:(NSString *)realm
             authenticationMethod:(NSString *)method
{
    self = [self initWithHost:host port:port protocol:nil realm:realm authenticationMethod:method];
    _isProxy = YES;
    _proxyType = [type copy];
    return self;
}

- (void)dealloc
{
    [_host release];
    [_protocol release];
    [_proxyType release];
    [_realm release];
    [super dealloc];
}

- (BOOL)receivesCredentialSecurely
{
    return [_protocol ?: _proxyType isEqual:NSURLProtectionSpaceHTTPS] ||
           _authenticationMethod == NSURLAuthenticationMethodHTTPDigest ||
           _authenticationMethod == NSURLAuthenticationMethodNTLM ||
           _authenticationMethod == NSURLAuthenticationMethodNegotiate;
}

- (NSArray<NSData *> *)distinguishedNames
{
    return nil;
}

static BOOL are_equal(NSString *first, NSString *second)
{
    return first == second || [first isEqual:second];
}

- (BOOL)isEqual:(NSURLProtectionSpace *)other
{
    return [other isKindOfClass:NSURLProtectionSpace.class] && _port == other.port &&
           _isProxy == other.isProxy && _authenticationMethod == other.authenticationMethod &&
           are_equal(_host.lowercaseString, other.host.lowercaseString) &&
           are_equal(_protocol, other.protocol) && are_equal(_proxyType, other.proxyType) &&
           are_equal(_realm, other.realm);
}

- (NSUInteger)hash
{
    return _host.lowercaseString.hash ^ _realm.hash ^ _port;
}

- (id)copyWithZone:(NSZone *)zone
{
    return [self retain];
}

- (NSString *)description
{
    return [NSString
        stringWithFormat:@"%@: Host:%@, Server:%@, Auth-Scheme:%@, Realm:%@, Port:%ld, Proxy:%s",
                         super.description, _host, _protocol ?: _proxyType, _authenticationMethod,
                         _realm, (long)_port, _isProxy ? "YES" : "NO"];
}

+ (BOOL)supportsSecureCoding
{
    return YES;
}

- (void)encodeWithCoder:(NSCoder *)coder
{
    [coder encodeObject:_host forKey:@"NS.host"];
    [coder encodeInteger:_port forKey:@"NS.port"];
    [coder encodeObject:_protocol forKey:@"NS.protocol"];
    [coder encodeObject:_realm forKey:@"NS.realm"];
    [coder encodeObject:_authenticationMethod forKey:@"NS.method"];
    [coder encodeBool:_isProxy forKey:@"NS.isProxy"];
    [coder encodeObject:_proxyType forKey:@"NS.proxyType"];
}

- (instancetype)initWithCoder:(NSCoder *)coder
{
    Class string = NSString.class;
    self = [self initWithHost:[coder decodeObjectOfClass:string forKey:@"NS.host"]
                         port:[coder decodeIntegerForKey:@"NS.port"]
                     protocol:[coder decodeObjectOfClass:string forKey:@"NS.protocol"]
                        realm:[coder decodeObjectOfClass:string forKey:@"NS.realm"]
         authenticationMethod:[coder decodeObjectOfClass:string forKey:@"NS.method"]];
    _isProxy = [coder decodeBoolForKey:@"NS.isProxy"];
    _proxyType = [[coder decodeObjectOfClass:string forKey:@"NS.proxyType"] copy];
    return self;
}

@end
