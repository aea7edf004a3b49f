// A root class that opts in to every fast path its runtime offers.
#include "root.h"

#if !defined(BENCH_HAS_NSOBJECT)

#  if defined(BENCH_GNUSTEP)
#    include <objc/objc-arc.h>
#  endif

#  if defined(__clang__)
#    pragma clang diagnostic ignored "-Wdeprecated-objc-isa-usage"
#  else
#    pragma GCC diagnostic ignored "-Wobjc-root-class"
#  endif

@implementation BenchRoot

+ (id)alloc
{
    return class_createInstance(self, 0);
}
+ (Class)class
{
    return self;
}
- (id)init
{
    return self;
}
- (void)dealloc
{
    object_dispose(self);
}
- (BOOL)respondsToSelector:(SEL)selector
{
    return class_respondsToSelector(isa, selector);
}

#  if defined(BENCH_GNUSTEP)

// The runtime looks for these two markers; it never calls them.
+ (void)_TrivialAllocInit
{
}
- (void)_ARCCompliantRetainRelease
{
}
- (id)retain
{
    return objc_retain_fast_np(self);
}
- (void)release
{
    objc_release_fast_np(self);
}

#  elif defined(BENCH_OBJFW)

// The runtime looks for this marker; it never calls it.
- (void)_usesRuntimeRR
{
}
- (id)retain
{
    return _objc_rootRetain(self);
}
- (void)release
{
    _objc_rootRelease(self);
}
- (BOOL)allowsWeakReference
{
    return YES;
}
- (BOOL)retainWeakReference
{
    return _objc_rootTryRetain(self);
}

#  else

// This runtime counts no references, so the class keeps a thread-safe count.
- (id)retain
{
    __atomic_fetch_add(&extraReferences, 1, __ATOMIC_RELAXED);
    return self;
}

- (void)release
{
    if (__atomic_fetch_sub(&extraReferences, 1, __ATOMIC_ACQ_REL) == 0)
        [self dealloc];
}

#  endif

@end

#endif
