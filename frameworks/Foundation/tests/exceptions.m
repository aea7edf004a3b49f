// NSException: its values, stacks and archives, assertions, and the end of one that is not caught.
// FLAGS: -fobjc-arc -framework Foundation -fno-optimize-sibling-calls

#import "check.h"
#import <Foundation/Foundation.h>

@interface NSObject (Absent)
- (void)vanish;
+ (void)vanish;
@end

static void expect_unrecognized(void (^send)(void), NSString *selector)
{
    @try {
        send();
    } @catch (NSException *exception) {
        CHECK([exception.name isEqual:NSInvalidArgumentException]);
        CHECK([exception.reason containsString:selector]);
        return;
    }
    CHECK(!"an exception");
}

static void report(NSException *exception) { NSLog(@"handled %@", exception.name); }

static NSException *caught(void (^block)(void))
{
    @try {
        block();
    } @catch (NSException *exception) {
        return exception;
    }
    return nil;
}

static NSException *trouble(void)
{
    return [NSException exceptionWithName:@"Trouble" reason:@"why" userInfo:@{@"key" : @[ @1 ]}];
}

static void check_values(void)
{
    NSException *bare = [NSException exceptionWithName:@"Bare" reason:nil userInfo:nil];
    CHECK(bare.reason == nil && bare.userInfo == nil);
    CHECK_STRING(bare.description.UTF8String, "Bare");
    CHECK_STRING(trouble().description.UTF8String, "why");
    CHECK([trouble() isEqual:trouble()] && trouble().hash == trouble().hash);
    CHECK(![trouble() isEqual:bare] && [bare copy] == bare);
}

@interface Thrower : NSObject
@end

@implementation Thrower

+ (void)throw:(NSException *)exception
{
    @throw exception;
}

+ (NSArray *)addressesAtDepth:(int)depth
{
    return depth ? [self addressesAtDepth:depth - 1] : [NSThread callStackReturnAddresses];
}

- (void)demand:(id)value
{
    NSParameterAssert(value);
    NSAssert([value length] > 1, @"%@ is too short", value);
}

@end

__attribute__((noinline)) static void check_frames(void)
{
    CHECK_EQUAL(NSReturnAddress(0), __builtin_return_address(0));
    CHECK_EQUAL(NSCountFrames() + 1, [NSThread callStackReturnAddresses].count);
    CHECK(NSReturnAddress(NSCountFrames()) == NULL && NSFrameAddress(1000) == NULL);
    CHECK(NSFrameAddress(0) > __builtin_frame_address(0) && NSFrameAddress(1) > NSFrameAddress(0));
}

static void check_stacks(void)
{
    NSException *exception = trouble();
    CHECK(exception.callStackSymbols == nil && exception.callStackReturnAddresses == nil);
    caught(^{
        [Thrower throw:exception];
    });
    caught(^{
        [exception raise];
    });
    NSString *first_throw = [exception.callStackSymbols componentsJoinedByString:@"\n"];
    CHECK([first_throw containsString:@" +[Thrower throw:] + "]);
    CHECK_EQUAL(exception.callStackSymbols.count, exception.callStackReturnAddresses.count);
    CHECK_EQUAL([Thrower addressesAtDepth:1000].count, [Thrower addressesAtDepth:0].count + 1000);
    check_frames();
}

// Writes an exception as GNUstep did.
@interface OldException : NSObject <NSCoding>
@end

@implementation OldException

- (void)encodeWithCoder:(NSCoder *)coder
{
    for (__unsafe_unretained id part in @[ @"Trouble", @"why", trouble().userInfo ])
        [coder encodeValueOfObjCType:@encode(id) at:&part];
}

- (instancetype)initWithCoder:(NSCoder *__unused)coder
{
    return nil;
}

- (Class)classForCoder
{
    return [NSException class];
}

@end

static void check_coding(void)
{
    NSData *secure = [NSKeyedArchiver archivedDataWithRootObject:trouble()
                                           requiringSecureCoding:YES
                                                           error:NULL];
    CHECK([trouble() isEqual:[NSKeyedUnarchiver unarchivedObjectOfClass:[NSException class]
                                                               fromData:secure
                                                                  error:NULL]]);
    for (id object in @[ trouble(), [OldException new] ]) {
        NSData *keyed = [NSKeyedArchiver archivedDataWithRootObject:object];
        CHECK([trouble() isEqual:[NSKeyedUnarchiver unarchiveObjectWithData:keyed]]);
        NSData *sequential = [NSArchiver archivedDataWithRootObject:object];
        CHECK([trouble() isEqual:[NSUnarchiver unarchiveObjectWithData:sequential]]);
    }
}

@interface LenientHandler : NSAssertionHandler
@end

@implementation LenientHandler

- (void)handleFailureInFunction:(NSString *)function
                           file:(NSString *)file
                     lineNumber:(NSInteger)line
                    description:(NSString *)format, ...
{
    note("%s %s %d %s", function.UTF8String, file.lastPathComponent.UTF8String, line > __LINE__,
         format.UTF8String);
}

@end

static void check_assertions(void)
{
    NSException *exception;
    CHECK_LOGS("*** Assertion failure in -[Thrower demand:], *exceptions.m:", exception = caught(^{
                                                                                  [[Thrower new]
                                                                                      demand:nil];
                                                                              }));
    CHECK([exception.name isEqual:NSInternalInconsistencyException]);
    CHECK_STRING(exception.reason.UTF8String, "Invalid parameter not satisfying: value");
    CHECK_LOGS("Assertion failure", exception = caught(^{
                                        [[Thrower new] demand:@"x"];
                                    }));
    CHECK_STRING(exception.reason.UTF8String, "x is too short");

    [NSThread currentThread].threadDictionary[NSAssertionHandlerKey] = [LenientHandler new];
    NSCAssert(exception == nil, @"no");
    NSCAssert1(exception != nil, @"%d", 1);
    CHECK_NOTES("void check_assertions(void) exceptions.m 1 no");
}

int main(void)
{
    @autoreleasepool {
        @try {
            [NSException raise:@"Trouble" format:@"number %d", 7];
        } @catch (NSString *wrong) {
            note("wrong");
        } @catch (NSException *exception) {
            note("%s %s", exception.name.UTF8String, exception.reason.UTF8String);
        } @finally {
            note("finally");
        }
        CHECK_NOTES("Trouble number 7 finally");

        expect_unrecognized(
            ^{
                [[NSObject new] vanish];
            },
            @"-[NSObject vanish]: unrecognized selector sent to instance");
        expect_unrecognized(
            ^{
                [NSObject vanish];
            },
            @"+[NSObject vanish]: unrecognized selector");
        expect_unrecognized(
            ^{
                [(id) @"text" objectForKey:@1];
            },
            @"objectForKey:");

        check_values();
        check_stacks();
        check_coding();
        check_assertions();
        CHECK_FATAL("handled Trouble*uncaught exception 'Trouble', reason: 'loose'*main + ", {
            NSSetUncaughtExceptionHandler(report);
            [NSException raise:@"Trouble" format:@"loose"];
        });
    }
}
