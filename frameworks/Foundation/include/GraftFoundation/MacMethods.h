// The few methods that everyday Mac code sends and Base lacks. The installed
// <Foundation/Foundation.h> ends by including this file.

#import <Foundation/NSObject.h>
#import <Foundation/NSProxy.h>
#import <Foundation/NSThread.h>
#include <unistd.h> // A Mac's Foundation brings it, and so programs call sleep without it.

@interface NSObject (GraftMacMethods)
// The same as -description, unless a subclass overrides it.
@property (readonly, copy) NSString *debugDescription;
+ (NSString *)debugDescription;
@end

@interface NSProxy (GraftMacMethods)
@property (readonly, copy) NSString *debugDescription;
@end

#if GNUSTEP_BASE_MAJOR_VERSION == 1 && GNUSTEP_BASE_MINOR_VERSION <= 28
#  define GRAFT_FOUNDATION_BACKPORTS 1

@interface NSObject (GraftBackports)
// Base 1.28 keeps one registration for each observer and key path, so the context picks nothing.
- (void)removeObserver:(NSObject *)observer forKeyPath:(NSString *)keyPath context:(void *)context;
@end

#  ifdef __BLOCKS__
@interface NSThread (GraftBackports)
+ (void)detachNewThreadWithBlock:(void (^)(void))block;
- (instancetype)initWithBlock:(void (^)(void))block;
@end
#  endif
#endif
