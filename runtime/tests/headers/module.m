// The whole API can be imported as a module.
// FLAGS: -fobjc-arc -fmodules -fmodules-cache-path=modules

@import ObjectiveC;
@import ObjectiveC.message;

#import "check.h"

int main(void)
{
    NSObject *object = [NSObject new];
    CHECK_STRING(class_getName(object_getClass(object)), "NSObject");
    CHECK_EQUAL(((NSUInteger(*)(id, SEL))objc_msgSend)(object, @selector(hash)), object.hash);
    CHECK_EQUAL(objc_sync_enter(object), OBJC_SYNC_SUCCESS);
    CHECK_EQUAL(objc_sync_exit(object), OBJC_SYNC_SUCCESS);
}
