// Which calls initialize a class, and which leave it be.

#import "classes.h"

@interface Subject : NSObject
@end

@implementation Subject
+ (void)initialize
{
    note("%s", class_isMetaClass(self) ? "metaclass" : "initialize");
}
- (void)present
{
}
@end

// Unlike NSObject, this root has no resolvers.
OBJC_ROOT_CLASS @interface Root
@end

@implementation Root
+ (void)initialize
{
    note("root");
}
@end

// Each call gets a fresh copy of the process.
#define CHECK_EFFECT(expected, ...) CHECK_CHILD(0, "", __VA_ARGS__; CHECK_NOTES(expected))

int main(void)
{
    Class cls = COMPILED(Subject), meta = metaclass_of(cls);
    SEL present = @selector(present), absent = @selector(absent);
    id weak;

    CHECK_EFFECT("initialize", [Subject class]);
    CHECK_EFFECT("initialize", [Subject alloc]);
    CHECK_EFFECT("initialize", [class_createInstance(cls, 0) present]);
    CHECK_EFFECT("initialize", class_getMethodImplementation(cls, present));
    CHECK_EFFECT("initialize", class_getMethodImplementation(meta, @selector(new)));
    CHECK_EFFECT("initialize", object_setClass([NSObject new], cls));
    CHECK_EFFECT("initialize", objc_initWeak(&weak, class_createInstance(cls, 0)));
    CHECK_EFFECT("initialize", objc_initWeak(&weak, cls));

    CHECK_EFFECT("", class_createInstance(cls, 0));
    CHECK_EFFECT("", objc_getClass("Subject"));
    CHECK_EFFECT("", CHECK(class_getInstanceMethod(cls, present)));
    CHECK_EFFECT("", CHECK(class_respondsToSelector(cls, present)));

    // These initialize only by sending a resolver its message.
    CHECK_EFFECT("initialize", CHECK(!class_getInstanceMethod(cls, absent)));
    CHECK_EFFECT("initialize", CHECK(!class_respondsToSelector(cls, absent)));
    CHECK_EFFECT("initialize", CHECK(!class_getClassMethod(cls, absent)));
    CHECK_EFFECT("", CHECK(!class_getInstanceMethod(COMPILED(Root), absent)));
    CHECK_EFFECT("", CHECK(!class_respondsToSelector(COMPILED(Root), absent)));

    // What those calls learned must not let a later message slip past +initialize.
    CHECK_EFFECT("initialize", class_respondsToSelector(cls, present);
                     [class_createInstance(cls, 0) present]);
}
