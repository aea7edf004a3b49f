// Dispatch data is an NSData, as on a Mac. libdispatch is loaded first, and made the class without
// knowing whether Foundation would come.

#import <Foundation/NSData.h>
#import <objc/runtime.h>

__attribute__((constructor)) static void adopt_dispatch_data(void)
{
#pragma clang diagnostic push
#pragma clang diagnostic ignored "-Wdeprecated-declarations"
    class_setSuperclass(objc_getClass("OS_dispatch_data"), objc_getClass("NSData"));
#pragma clang diagnostic pop
}
