// What mocking libraries ask of signatures, invocations and proxies.
// FLAGS: -framework Foundation
// LEVELS: -O1

#import <Block_private.h>
#import <objc/runtime.h>

#import "../parts/core.h"

typedef struct {
    long values[5];
} Large;

@protocol Optional
@optional
- (int)declaredOnly:(double)value;
@end

@interface Subject : NSObject <Optional>
@end

@implementation Subject
- (id)echo:(id)object text:(const char *)text block:(int (^)(void))block
{
    return object;
}
- (Large)large
{
    return (Large){{1, 2, 3, 4, 5}};
}
- (void)fail
{
    [NSException raise:@"Failure" format:@"as asked"];
}
- (void)forwardInvocation:(NSInvocation *)invocation
{
    note("%s", sel_getName(invocation.selector));
}
@end

// It answers every message with nothing.
@interface Nice : NSProxy {
  @public
    const char *types;
}
@end

@implementation Nice
- (NSMethodSignature *)methodSignatureForSelector:(SEL)selector
{
    return types ? [NSMethodSignature signatureWithObjCTypes:types]
                 : [Subject instanceMethodSignatureForSelector:selector];
}
- (void)forwardInvocation:(NSInvocation *)invocation
{
    CHECK(invocation.target == self);
    note("%s", sel_getName(invocation.selector));
}
@end

static NSInvocation *invocation_of(const char *types)
{
    NSMethodSignature *signature = [NSMethodSignature signatureWithObjCTypes:types];
    return [NSInvocation invocationWithMethodSignature:signature];
}

static void signatures(void)
{
    NSMethodSignature *block =
        [NSMethodSignature signatureWithObjCTypes:"v24@?0@\"<AspectInfo>\"8i16"];
    CHECK_EQUAL(block.numberOfArguments, 3);
    CHECK_STRING([block getArgumentTypeAtIndex:2], "i");
    CHECK([block isEqual:[NSMethodSignature signatureWithObjCTypes:"v@?@i"]]);
    CHECK(![block isEqual:[NSMethodSignature signatureWithObjCTypes:"v@?@q"]]);
    CHECK_RAISES(NSInvalidArgumentException, [block getArgumentTypeAtIndex:3]);
    CHECK_RAISES(NSInvalidArgumentException, [NSMethodSignature signatureWithObjCTypes:"v@:{"]);
    CHECK_RAISES(NSInvalidArgumentException, [NSMethodSignature signatureWithObjCTypes:NULL]);
    CHECK([[NSObject instanceMethodSignatureForSelector:@selector(release)] isOneway]);
    CHECK([Subject instanceMethodSignatureForSelector:@selector(declaredOnly:)]);
    CHECK(![Subject methodSignatureForSelector:@selector(large)]);

    NSMethodSignature *large = [Subject instanceMethodSignatureForSelector:@selector(large)];
    CHECK_EQUAL(large.methodReturnLength, sizeof(Large));
#ifdef __x86_64__
    CHECK([large.debugDescription containsString:@"is special struct return? YES"]);
#endif
    CHECK([block.debugDescription containsString:@"is special struct return? NO"]);

    NSUInteger size, alignment;
    CHECK_STRING(NSGetSizeAndAlignment("{a=cd}16i", &size, &alignment), "i");
    CHECK(size == 16 && alignment == 8);
}

static void ownership(void)
{
    Subject *subject = [[Subject new] autorelease];
    id object = [[NSObject new] autorelease];
    @autoreleasepool {
        NSInvocation *call = invocation_of("@@:@*@?");
        char text[] = "text", *pointer = text;
        int captured = 7,
            (^block)(void) =
                ^{
                    return captured;
                },
            (^kept)(void);
        call.selector = @selector(echo:text:block:);
        [call setArgument:(void *)&object atIndex:2];
        [call setArgument:(void *)&pointer atIndex:3];
        [call setArgument:(void *)&block atIndex:4];
        [call invokeWithTarget:subject];
        CHECK([object retainCount] == 1 && [subject retainCount] == 1 && !call.argumentsRetained);

        [call retainArguments];
        CHECK([object retainCount] == 3 && [subject retainCount] == 2);
        [call getArgument:(void *)&pointer atIndex:3];
        [call getArgument:(void *)&kept atIndex:4];
        CHECK(pointer != text && !strcmp(pointer, text) && kept != block && kept() == 7);

        id result;
        [call invokeWithTarget:nil];
        [call getReturnValue:(void *)&result];
        CHECK(result == nil);
        CHECK_RAISES(NSInvalidArgumentException, [call getArgument:(void *)&result atIndex:5]);
    }
    CHECK([object retainCount] == 1 && [subject retainCount] == 1);
}

static void calls(void)
{
    long double (^add)(int, long double) = ^(int a, long double b) {
        return a + b;
    };
    NSInvocation *call = invocation_of(_Block_signature(add));
    long double value = 0.5;
    [call setArgument:&(int){2} atIndex:1];
    [call setArgument:&value atIndex:2];
    [call invokeWithTarget:add];
    [call getReturnValue:&value];
    CHECK(value == 2.5);

    Subject *subject = [[Subject new] autorelease];
    CHECK_RAISES(@"Failure", [NS_MESSAGE(subject, fail) invoke]);
    Large large;
    call = NS_INVOCATION([Subject class], large);
    [call invokeWithTarget:subject];
    [call getReturnValue:&large];
    CHECK_EQUAL(large.values[4], 5);
}

static void proxies(void)
{
    Nice *nice = [[Nice alloc] autorelease];
    CHECK([(id)nice hash] && [(id)nice large].values[4] == 0 && ![(id)nice declaredOnly:1]);
    CHECK(![nice isKindOfClass:[Nice class]] && [nice isProxy]);
    CHECK_NOTES("large declaredOnly: isKindOfClass:");
    CHECK_RAISES(NSInvalidArgumentException, [(id)nice removeAllObjects]);
    nice->types = "v@:";
    [(id)nice large];
    CHECK([(id)nice doubleValue] == 0 && [(id)nice lastObject] == nil);
    CHECK_NOTES("large doubleValue lastObject");

    CHECK([(id)[Nice class] isSubclassOfClass:[NSProxy class]] && ![(id)[Nice class] isProxy]);
    CHECK_RAISES(NSInvalidArgumentException, [(id)[[NSProxy alloc] autorelease] length]);

    // No signature is guessed from other classes' methods.
    id subject = [[Subject new] autorelease];
    NSException *error = CHECK_RAISES(NSInvalidArgumentException, [subject removeAllObjects]);
    CHECK([error.reason hasPrefix:@"-[Subject removeAllObjects]: unrecognized selector sent to"]);
    CHECK_NOTES("");
}

int main(void)
{
    @autoreleasepool {
        signatures();
        ownership();
        calls();
        proxies();
    }
}
