// The methods that our addition to <Foundation/Foundation.h> declares.

#import <Foundation/Foundation.h>

@implementation NSObject (GraftMacMethods)

- (NSString *)debugDescription
{
    return [self description];
}

+ (NSString *)debugDescription
{
    return [self description];
}

@end

@implementation NSProxy (GraftMacMethods)

- (NSString *)debugDescription
{
    return [self description];
}

@end
