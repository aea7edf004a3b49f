// NSInvocation, NSProxy and the forwarding messages carry every kind of argument and result.
// FLAGS: -fobjc-arc -framework Foundation

#import "check.h"
#import <Foundation/Foundation.h>

typedef struct {
    long values[5];
} Large;

// It travels in registers.
typedef struct {
    float cells[2][2];
} Matrix;

@interface Worker : NSObject
@end

@implementation Worker
- (double)scale:(double)value by:(int)factor
{
    return value * factor;
}

- (Large)reverse:(Large)large
{
    return (Large){{large.values[4], 0, 0, 0, large.values[0]}};
}

- (Matrix)flip:(Matrix)matrix
{
    return (Matrix){{{matrix.cells[1][1], 0}, {0, matrix.cells[0][0]}}};
}

- (NSRange)shift:(NSRange)range
{
    return NSMakeRange(range.location + 1, range.length);
}

- (NSString *)call:(NSString * (^)(void))block
{
    return block();
}
@end

@interface Spy : NSProxy
@property id target;
@end

@implementation Spy
- (NSMethodSignature *)methodSignatureForSelector:(SEL)selector
{
    return [self.target methodSignatureForSelector:selector];
}

- (void)forwardInvocation:(NSInvocation *)invocation
{
    note("%s", sel_getName(invocation.selector));
    [invocation invokeWithTarget:self.target];
}
@end

@interface Redirector : NSObject
@property id target;
@end

@implementation Redirector
- (id)forwardingTargetForSelector:(SEL)selector
{
    return self.target;
}
@end

// It gives a selector other types than Worker's method has.
@interface Inventor : NSObject
@end

@interface Inventor (Forwarded)
- (float)shift:(float)value;
@end

@implementation Inventor
- (NSMethodSignature *)methodSignatureForSelector:(SEL)selector
{
    return [NSMethodSignature signatureWithObjCTypes:"f@:f"];
}

- (void)forwardInvocation:(NSInvocation *)invocation
{
    float value;
    [invocation getArgument:&value atIndex:2];
    value += 1;
    [invocation setReturnValue:&value];
}
@end

static void use(Worker *worker)
{
    CHECK([worker scale:1.5 by:3] == 4.5);
    Large large = [worker reverse:(Large){{1, 2, 3, 4, 5}}];
    CHECK(large.values[0] == 5 && large.values[4] == 1);
    Matrix matrix = [worker flip:(Matrix){{{1, 2}, {3, 4}}}];
    CHECK(matrix.cells[0][0] == 4 && matrix.cells[1][1] == 1);
    CHECK(NSEqualRanges([worker shift:NSMakeRange(1, 9)], NSMakeRange(2, 9)));
    CHECK([[worker call:^{
        return @"called";
    }] isEqual:@"called"]);
}

static void invoke_by_hand(Worker *worker)
{
    SEL selector = @selector(scale:by:);
    NSInvocation *invocation =
        [NSInvocation invocationWithMethodSignature:[worker methodSignatureForSelector:selector]];
    double value = 0.25;
    int factor = 8;
    invocation.selector = selector;
    [invocation setArgument:&value atIndex:2];
    [invocation setArgument:&factor atIndex:3];
    [invocation invokeWithTarget:worker];
    [invocation getReturnValue:&value];
    CHECK(value == 2);
}

// Its signature says BOOL, and the method that it invokes returns an object.
@interface Understater : NSObject
@end

@implementation Understater
- (NSMethodSignature *)methodSignatureForSelector:(SEL)selector
{
    return [NSMethodSignature signatureWithObjCTypes:"c@:"];
}
- (void)forwardInvocation:(NSInvocation *)invocation
{
    invocation.selector = @selector(self);
    [invocation invoke];
}
@end

int main(void)
{
    @autoreleasepool {
        invoke_by_hand([Worker new]);

        Spy *spy = [Spy alloc];
        spy.target = [Worker new];
        use((Worker *)spy);
        CHECK_NOTES("scale:by: reverse: flip: shift: call:");

        Redirector *redirector = [Redirector new];
        redirector.target = [Worker new];
        use((Worker *)redirector);

        redirector.target = @"text";
        CHECK([[redirector performSelector:@selector(uppercaseString)] isEqual:@"TEXT"]);

        CHECK([[Inventor new] shift:1.5F] == 2.5F);

        id understater = [Understater new];
        CHECK([understater lastObject] == understater);
    }
}
