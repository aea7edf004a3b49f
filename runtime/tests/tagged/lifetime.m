// A tagged pointer has no count, no ivars and no end.

#import "objects.h"
#import <objc/objc-sync.h>

static void check_immortal(id object)
{
    id slot = nil, copy;
    @autoreleasepool {
        CHECK(objc_retain(object) == object && objc_autorelease(object) == object);
        CHECK(objc_retainAutoreleaseReturnValue(object) == object);
        CHECK(_objc_rootRetain(object) == object && _objc_rootAutorelease(object) == object);
        CHECK(_objc_rootTryRetain(object) && !_objc_rootIsDeallocating(object));
        CHECK(!_objc_rootReleaseWasZero(object));
        objc_storeStrong(&slot, object);
        objc_storeStrong(&slot, nil);

        CHECK(objc_initWeak(&slot, object) == object);
        objc_copyWeak(&copy, &slot);
        for (int i = 0; i < 3; i++)
            objc_release(object);
        CHECK(slot == object && objc_loadWeak(&copy) == object);
        objc_destroyWeak(&copy);
        objc_storeWeak(&slot, nil);
    }

    Ivar name = class_getInstanceVariable([Tracked class], "name");
    void *read = object;
    object_setIvar(object, name, object);
    CHECK(object_getIvar(object, name) == nil);
    CHECK(object_getInstanceVariable(object, "name", &read) == NULL && read == NULL);
    CHECK(object_getIndexedIvars(object) == NULL && object_copy(object, 0) == object);
    CHECK_STRING(object_getClassName(object), "Chatty");
    CHECK(objc_opt_class(object) == [Chatty class]);
    CHECK(objc_opt_isKindOfClass(object, [Tracked class]));
    CHECK(objc_sync_enter(object) == 0 && objc_sync_exit(object) == 0);
    CHECK_NOTES("");
}

int main(void)
{
    _objc_registerTaggedPointerClass(2, [Chatty class]);
    _objc_registerTaggedPointerClass(200, [Chatty class]);
    check_immortal(_objc_makeTaggedPointer(2, 99));
    check_immortal(_objc_makeTaggedPointer(200, 99));
}
