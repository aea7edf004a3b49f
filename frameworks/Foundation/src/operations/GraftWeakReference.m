// Manual counting has no __weak, so the runtime is called by hand.

#import "GraftWeakReference.h"
#include <objc/runtime.h>

@implementation GraftWeakReference {
    id _weak;
}

- (instancetype)initWithObject:(id)object
{
    self = [super init];
    objc_storeWeak(&_weak, object);
    return self;
}

- (void)dealloc
{
    objc_storeWeak(&_weak, nil);
    [super dealloc];
}

- (id)object
{
    return objc_loadWeak(&_weak);
}

@end
