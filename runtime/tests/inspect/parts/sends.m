// One send of each kind, for a debugger to step into and to take backtraces in. After "to:", a line
// says which functions its steps should stop in, one after another.

#import <objc/NSObject.h>
#import <objc/message.h>
#import <objc/objc-tagged.h>
#import <objc/runtime.h>

typedef struct {
    long numbers[8];
} Big;

@interface Base : NSObject
- (int)plain;
- (Big)big;
- (long double)wide;
- (_Complex long double)complex;
- (Base *)same;
+ (int)count;
@end

@interface Base (Late)
- (int)resolved;
- (int)block;
- (int)forwarded;
- (Big)forwardedBig;
- (int)inCategory;
@end

static int resolved(id self, SEL selector) { return 3; }
static int forward(id self, SEL selector) { return 4; }
static Big forward_big(id self, SEL selector) { return (Big){{5}}; }

@implementation Base
+ (int)count
{
    return 0;
}
+ (BOOL)resolveInstanceMethod:(SEL)selector
{
    return selector == @selector(resolved) && class_addMethod(self, selector, (IMP)resolved, "i@:");
}
- (instancetype)init
{
    return self;
}
- (int)plain
{
    return 1; // first line
}
- (Big)big
{
    return (Big){{2}};
}
- (long double)wide
{
    return 1;
}
- (_Complex long double)complex
{
    return 1;
}
- (Base *)same
{
    return self;
}
@end

@implementation Base (Extra)
- (int)inCategory
{
    return 6;
}
@end

@interface Derived : Base
@end

@implementation Derived
- (int)plain
{
    return [super plain]; // to: -[Base plain]
}
- (Big)big
{
    return [super big]; // to: -[Base big]
}
@end

static void send_all(Base *base, Derived *derived, Base *tagged)
{
    struct objc_super above = {derived, object_getClass(base)};
    Method plain = class_getInstanceMethod(above.super_class, @selector(plain));
    int (*send_super)(struct objc_super *, SEL) = (void *)objc_msgSendSuper;
    int (*invoke)(id, Method) = (void *)method_invoke;
    Base *nothing = nil;

    [Base count];                         // to: +[Base count]
    [base plain];                         // to: -[Base plain]
    [base big];                           // to: -[Base big]
    [base wide];                          // to: -[Base wide]
    [base complex];                       // to: -[Base complex]
    [base inCategory];                    // to: -[Base(Extra) inCategory]
    [base resolved];                      // to: resolved
    [base forwarded];                     // to: forward
    [base forwardedBig];                  // to: forward*
    [base block];                         // to: __main_block_invoke
    [tagged plain];                       // to: -[Base plain]
    [derived plain];                      // to: -[Derived plain]
    [derived big];                        // to: -[Derived big]
    send_super(&above, @selector(plain)); // to: -[Base plain]
    invoke(base, plain);                  // to: -[Base plain]
    [[Base alloc] init];                  // to: -[Base init]
    [[base same] plain];                  // to: -[Base same], -[Base plain]
    [nothing plain], [base wide];         // to: -[Base wide]
    [nothing plain];                      // to: send_all
#ifdef __x86_64__
    Method big = class_getInstanceMethod(above.super_class, @selector(big));
    ((Big(*)(void *, SEL))objc_msgSendSuper_stret)(&above, @selector(big));
    ((Big(*)(id, Method))method_invoke_stret)(base, big);
#endif
}

int main(void)
{
    Class base = objc_getClass("Base");
    objc_setForwardHandler((void *)forward, (void *)forward_big);
    class_addMethod(base, @selector(block), imp_implementationWithBlock(^(id self) {
                        return 7;
                    }),
                    "i@:");
    _objc_registerTaggedPointerClass(20, base);
    Base *object = class_createInstance(base, 0);
    Derived *derived = class_createInstance(objc_getClass("Derived"), 0);

    // First every send misses the cache, and then every send hits.
    for (int round = 0; round < 2; round++)
        send_all(object, derived, _objc_makeTaggedPointer(20, 1));
}
