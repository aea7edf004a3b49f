// The methods that our addition to <Foundation/Foundation.h> declares.

#import <Foundation/Foundation.h>
#import <objc/objc-internal.h>

@implementation NSProxy (GraftMacMethods)

- (NSString *)debugDescription
{
    return [self description];
}

- (BOOL)allowsWeakReference
{
    return !_objc_rootIsDeallocating(self);
}

- (BOOL)retainWeakReference
{
    return _objc_rootTryRetain(self);
}

@end
