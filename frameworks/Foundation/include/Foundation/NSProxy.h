// The root class of objects that stand in for others. A subclass overrides
// -methodSignatureForSelector: and -forwardInvocation:. There is no -init.
#ifndef __NSProxy_h_GNUSTEP_BASE_INCLUDE
#define __NSProxy_h_GNUSTEP_BASE_INCLUDE

#import <Foundation/NSObject.h>

NS_ASSUME_NONNULL_BEGIN

NS_ROOT_CLASS
@interface NSProxy <NSObject> {
  @public
    Class isa;
}

+ (id)alloc;
+ (id)allocWithZone:(nullable NSZone *)zone;
+ (Class)class;
+ (BOOL)respondsToSelector:(SEL)selector;

- (nullable NSMethodSignature *)methodSignatureForSelector:(SEL)selector;
- (void)forwardInvocation:(NSInvocation *)invocation;
- (void)dealloc;

@property (readonly, copy) NSString *description;
@property (readonly, copy) NSString *debugDescription;

@end

NS_ASSUME_NONNULL_END

#endif
