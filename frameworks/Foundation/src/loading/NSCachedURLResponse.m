// A response with its body, and the time at which they arrived.

#import "session.h"

@implementation NSCachedURLResponse {
    NSTimeInterval _time;
}

- (instancetype)initWithResponse:(NSURLResponse *)response data:(NSData *)data
{
    return [self initWithResponse:response
                             data:data
                         userInfo:nil
                    storagePolicy:NSURLCacheStorageAllowed];
}

- (instancetype)initWithResponse:(NSURLResponse *)response
                            data:(NSData *)data
                        userInfo:(NSDictionary *)userInfo
                   storagePolicy:(NSURLCacheStoragePolicy)policy
{
    self = [super init];
    _response = [response copy];
    _data = [data copy];
    _userInfo = [userInfo copy];
    _storagePolicy = policy;
    _time = NSDate.timeIntervalSinceReferenceDate;
    return self;
}

- (void)dealloc
{
    [_response release];
    [_data release];
    [_userInfo release];
    [super dealloc];
}

- (NSTimeInterval)_creationTime
{
    return _time;
}

- (id)copyWithZone:(NSZone *)zone
{
    return [self retain];
}

+ (BOOL)supportsSecureCoding
{
    return YES;
}

- (void)encodeWithCoder:(NSCoder *)coder
{
    [coder encodeObject:_response forKey:@"NS.response"];
    [coder encodeObject:_data forKey:@"NS.data"];
    [coder encodeObject:_userInfo forKey:@"NS.userInfo"];
    [coder encodeInteger:(NSInteger)_storagePolicy forKey:@"NS.policy"];
    [coder encodeDouble:_time forKey:@"NS.time"];
}

- (instancetype)initWithCoder:(NSCoder *)coder
{
    NSSet *classes =
        [NSSet setWithObjects:NSDictionary.class, NSArray.class, NSString.class, NSNumber.class,
                              NSData.class, NSDate.class, NSURL.class, nil];
    self =
        [self initWithResponse:[coder decodeObjectOfClass:NSURLResponse.class forKey:@"NS.response"]
                          data:[coder decodeObjectOfClass:NSData.class forKey:@"NS.data"]
                      userInfo:[coder decodeObjectOfClasses:classes forKey:@"NS.userInfo"]
                 storagePolicy:[coder decodeIntegerForKey:@"NS.policy"]];
    _time = [coder decodeDoubleForKey:@"NS.time"];
    return self;
}

@end
