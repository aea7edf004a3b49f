// A message that nothing answers goes to the forward handler, and the default one is fatal.

#import "classes.h"

OBJC_ROOT_CLASS @interface Root {
    Class isa;
}
@end

@implementation Root
@end

@interface Eager : NSObject
@end

@implementation Eager
- (id)forwardingTargetForSelector:(SEL)selector
{
    note("target");
    return nil;
}

- (void)forwardInvocation:(id)invocation
{
    note("invocation");
}
- (void)doesNotRecognizeSelector:(SEL)selector
{
    note("unrecognized");
}
@end

typedef struct {
    long words[8];
} large_t;

static const char *unrecognized(const char *method, id receiver)
{
    static char text[200];
    snprintf(text, sizeof text,
             "objc[*]: %s: unrecognized selector sent to instance %p (no message forward handler "
             "is installed)\n",
             method, (void *)receiver);
    return text;
}

static void the_default_handler(void)
{
    Class cls = COMPILED(Root);
    id object = class_createInstance(cls, 0);
    CHECK_FATAL(unrecognized("-[Root missing]", object), SEND(void, object, missing));
    CHECK_FATAL(unrecognized("+[Root missing]", cls), SEND(void, cls, missing));
#ifdef __x86_64__
    CHECK_FATAL(unrecognized("-[Root large]", object),
                ((large_t(*)(id, SEL))objc_msgSend_stret)(object, @selector(large)));
#endif
}

static const char *handler(id self, SEL _cmd)
{
    note("%s", sel_getName(_cmd));
    return "handled";
}

static void a_handler_takes_over(void)
{
    id object = [Eager new];
    objc_setForwardHandler((void *)handler, (void *)abort);
    CHECK_ANSWER(object, missing, "handled");
    CHECK_ANSWER(object, missing, "handled");
    CHECK_NOTES("missing missing");

    // A method whose function is the forwarder is forwarded too, yet still counts as present.
    class_addMethod([Eager class], @selector(hash), (IMP)_objc_msgForward, "Q@:");
    CHECK_ANSWER(object, hash, "handled");
    CHECK(class_getInstanceMethod([Eager class], @selector(hash)));
    CHECK_NOTES("hash");
}

static void what_a_miss_gives(void)
{
    Class cls = [Eager class];
    id object = [Eager new];
    IMP present = class_getMethodImplementation(cls, @selector(self));
    CHECK(present != (IMP)_objc_msgForward);
    CHECK(object_getMethodImplementation(object, @selector(self)) == present);
    CHECK(class_getMethodImplementation(cls, @selector(missing)) == (IMP)_objc_msgForward);
    CHECK(object_getMethodImplementation(object, @selector(missing)) == (IMP)_objc_msgForward);

    // Class methods are the metaclass's.
    CHECK(class_getMethodImplementation(cls, @selector(new)) == (IMP)_objc_msgForward);
    CHECK(object_getMethodImplementation(cls, @selector(new)) != (IMP)_objc_msgForward);
#ifdef __x86_64__
    IMP forwarder = (IMP)_objc_msgForward_stret;
    CHECK(class_getMethodImplementation_stret(cls, @selector(self)) == present);
    CHECK(class_getMethodImplementation_stret(cls, @selector(missing)) == forwarder);
    CHECK(object_getMethodImplementation_stret(object, @selector(self)) == present);
    CHECK(object_getMethodImplementation_stret(object, @selector(missing)) == forwarder);
#endif
}

int main(void)
{
    the_default_handler();
    what_a_miss_gives();
    a_handler_takes_over();
}
