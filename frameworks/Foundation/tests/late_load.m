// A program that opens Foundation late, as a bridge does, still has one NSObject and its arguments.
// PLUGIN: greeter.m
// RUN: one two

#import "check.h"
#include <dlfcn.h>
#import <objc/NSObject.h>
#import <objc/runtime.h>

@protocol Late
+ (id)processInfo;
- (id)arguments;
- (unsigned long)count;
@end

int main(void)
{
    id early = [NSObject new];
    CHECK(!objc_getClass("NSString"));
    CHECK(dlopen("./greeter.so", RTLD_NOW));
    @autoreleasepool {
        CHECK(class_getSuperclass(objc_getClass("NSString")) == [early class]);
        CHECK([early description]);
        CHECK_EQUAL([[[objc_getClass("NSProcessInfo") processInfo] arguments] count], 3);
    }
    [early release];
}
