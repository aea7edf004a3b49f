// ARC learns from the headers who owns a result, and can use the lists that the runtime returns.
// FLAGS: -fobjc-arc

#import "check.h"
#import <objc/NSObject.h>
#import <objc/message.h>

int main(void)
{
    __weak id weak;
    {
        id object = class_createInstance([NSObject class], 0);
        weak = object;
        struct objc_super target = {object, [NSObject class]};
        CHECK(((BOOL(*)(void *, SEL, id))objc_msgSendSuper)(&target, @selector(isEqual:), object));
    }
    CHECK(weak == nil);

    unsigned count;
    Protocol *__unsafe_unretained *protocols = class_copyProtocolList([NSObject class], &count);
    CHECK(count == 1 && protocols[0] == @protocol(NSObject));
    free(protocols);
}
