// A bundle's code: its principal class, and a category on a class of Foundation.
// FLAGS: -fobjc-arc -framework Foundation

#import <Foundation/Foundation.h>

@interface Greeter : NSObject
@end

@implementation Greeter
- (NSString *)greeting
{
    return @"hello";
}
@end

@implementation NSString (Greeter)
- (NSString *)greeting
{
    return [@"hello, " stringByAppendingString:self];
}
@end
