// With NSZombieEnabled an object is destroyed as usual, and any message to it afterwards is fatal.
// RUN: NSZombieEnabled=YES ASAN_OPTIONS=detect_leaks=0
// RUN: NSZombieEnabled=YES ASAN_OPTIONS=detect_leaks=0 OBJC_DISABLE_NONPOINTER_ISA=YES

#import "check.h"
#import <objc/NSObject.h>
#import <objc/objc-internal.h>
#import <objc/runtime.h>

typedef struct {
    long words[4];
} large_t;

@interface Plain : NSObject
@end

@implementation Plain
- (large_t)large
{
    return (large_t){0};
}
@end

@interface Noted : NSObject
@end

@implementation Noted
- (void)dealloc
{
    note("dealloc");
    [super dealloc];
}
@end

#define CHECK_REPORTS(method, statement) \
    CHECK_FATAL("*** -[" method "]: message sent to deallocated instance 0x", statement)

int main(void)
{
    Plain *plain = [Plain new];
    [plain hash];
    objc_release(plain);
    CHECK_STRING(object_getClassName(plain), "_NSZombie_Plain");
    CHECK_REPORTS("Plain hash", [plain hash]);
    CHECK_REPORTS("Plain large", [plain large]);
    CHECK_REPORTS("Plain retain", objc_retain(plain));
    CHECK_REPORTS("Plain release", objc_release(plain));

    // Asking about its class must not teach a cache to answer for it.
    CHECK(class_getMethodImplementation(object_getClass(plain), @selector(hash)));
    CHECK_REPORTS("Plain hash", [plain hash]);

    static char key;
    id weak, owner = [Plain new], noted = [Noted new];
    objc_initWeak(&weak, owner);
    objc_setAssociatedObject(owner, &key, noted, OBJC_ASSOCIATION_RETAIN);
    [noted release];
    [owner release];
    CHECK_NOTES("dealloc");
    CHECK(weak == nil);
    CHECK(object_getClass(owner) == object_getClass(plain));
    CHECK_REPORTS("Noted self", [noted self]);
}
