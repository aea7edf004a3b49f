// The headers let the compiler refuse what would go wrong at run time.
// FLAGS: -fobjc-arc -Xclang -Wnonnull
// ERROR: 'object_dispose' is unavailable
// ERROR: null passed to a callee that requires a non-null argument
// ERROR: too many arguments to function call
// ERROR: 'class_setSuperclass' is deprecated

#import <objc/message.h>

void misuse(id object, Class cls)
{
    object_dispose(object);
    objc_getClass(NULL);
    objc_msgSend(object, @selector(init));
    class_setSuperclass(cls, cls);
}
