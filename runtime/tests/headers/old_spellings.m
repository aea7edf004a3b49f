// Code from before the modern headers still compiles and works, messengers without casts included.
// FLAGS: -DOBJC_OLD_DISPATCH_PROTOTYPES=1

#import "check.h"
#import <objc/objc-auto.h>
#import <objc/objc-class.h>
#import <objc/objc-load.h>
#import <objc/objc-runtime.h>

int main(void)
{
    Class cls = objc_getClass("NSObject");
    id object = objc_msgSend(cls, @selector(new));
    IMP self_method = class_getMethodImplementation(cls, @selector(self));
    CHECK(self_method(object, @selector(self)) == object);

    CHECK(!objc_collectingEnabled());
    id shared = nil;
    CHECK(objc_atomicCompareAndSwapPtrBarrier(nil, object, &shared));
    CHECK(!objc_atomicCompareAndSwapGlobal(nil, cls, &shared));
    CHECK(shared == object);
    objc_msgSend(object, @selector(release));
}
