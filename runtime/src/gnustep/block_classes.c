// The common superclass of blocks, under the name by which Base adds methods and protocols to it.
// It goes above NSBlock, so Graft's own retain, release and copy still win.

#include <gnustep/objc/extensions.h>

BOOL objc_create_block_classes_as_subclasses_of(Class superclass)
{
    Class common = superclass ? objc_allocateClassPair(superclass, "_NSBlock", 0) : Nil;
    if (!common)
        return NO;
    objc_registerClassPair(common);
#pragma clang diagnostic ignored "-Wdeprecated-declarations"
    class_setSuperclass(objc_getRequiredClass("NSBlock"), common);
    return YES;
}
