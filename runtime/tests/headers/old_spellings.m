// Code from before the modern headers still compiles and works, messengers without casts included.
// FLAGS: -DOBJC_OLD_DISPATCH_PROTOTYPES=1 -Wno-deprecated-declarations

#import "check.h"
#import <objc/List.h>
#import <objc/Object.h>
#import <objc/objc-auto.h>
#import <objc/objc-class.h>
#import <objc/objc-internal.h>
#import <objc/objc-load.h>
#import <objc/objc-runtime.h>

int main(void)
{
    Class cls = objc_getClass("NSObject");
    id object = objc_msgSend(cls, @selector(new));
    IMP self_method = class_getMethodImplementation(cls, @selector(self));
    CHECK(self_method(object, @selector(self)) == object);

    CHECK(class_lookupMethod(cls, @selector(self)) == self_method);
    CHECK(class_respondsToMethod(cls, @selector(self)) &&
          !class_respondsToMethod(cls, @selector(no)));
    id roomy = class_createInstanceFromZone(cls, 8, NULL);
    strcpy(object_getIndexedIvars(roomy), "extra");
    id copy = object_copyFromZone(roomy, 8, NULL);
    CHECK_STRING(object_getIndexedIvars(copy), "extra");
    void *pool = _objc_autoreleasePoolPush();
    objc_retainAutorelease(copy);
    _objc_autoreleasePoolPop(pool);
    CHECK_EQUAL(_objc_rootRetainCount(copy), 1);
    object_dispose(roomy), object_dispose(copy);

    CHECK(!objc_collectingEnabled());
    id shared = nil;
    CHECK(objc_atomicCompareAndSwapPtrBarrier(nil, object, &shared));
    CHECK(!objc_atomicCompareAndSwapGlobal(nil, cls, &shared));
    CHECK(shared == object);
    objc_msgSend(object, @selector(release));
}
