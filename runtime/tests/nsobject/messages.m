// NSObject's methods that send other messages, and what becomes of one that nobody knows.

#import "objects.h"

typedef struct {
    long words[5];
} big_t;

@interface Worker : NSObject
@end
@implementation Worker
+ (id)first:(id)first second:(id)second
{
    return first;
}

- (id)first:(id)first second:(id)second
{
    return second;
}

- (id)echo:(id)object
{
    return object;
}

- (double)a:(int)a b:(double)b c:(long)c d:(long)d e:(long)e f:(long)f g:(long)g h:(long)h
{
    return a + b + (double)(c + d + e + f + g + h);
}

- (big_t)bigEndingIn:(long)last
{
    return (big_t){{1, 2, 3, 4, last}};
}
@end

@interface Relay : NSObject {
  @public
    id target;
}
@end
@implementation Relay
+ (id)forwardingTargetForSelector:(SEL)sel
{
    return [Worker class];
}

- (id)forwardingTargetForSelector:(SEL)sel
{
    return target;
}
@end

@interface Objector : NSObject
@end
@implementation Objector
- (void)doesNotRecognizeSelector:(SEL)sel
{
    note("%s", sel_getName(sel));
    @throw self;
}
@end

static void performing(id worker, id other)
{
    SEL pick = @selector(first:second:), none = NULL;
    CHECK([worker performSelector:@selector(self)] == worker);
    CHECK([worker performSelector:@selector(echo:) withObject:other] == other);
    CHECK([worker performSelector:pick withObject:worker withObject:other] == other);
    CHECK([Worker performSelector:pick withObject:worker withObject:other] == worker);
    CHECK_FATAL("unrecognized selector", [worker performSelector:none]);
}

static void forwarding(id worker)
{
    Relay *near = [Relay new], *far = [Relay new];
    near->target = far;
    far->target = worker;
    CHECK([(id)near echo:far] == far);
    CHECK([(id)near a:1 b:0.5 c:2 d:3 e:4 f:5 g:6 h:7] == 28.5);
    CHECK_EQUAL([(id)near bigEndingIn:9].words[4], 9);
    CHECK([(id)[Relay class] first:near second:far] == near);

    far->target = far;
    CHECK_FATAL("-[Relay echo:]: unrecognized selector sent to instance 0x", [(id)near echo:nil]);
    [near release];
    [far release];
}

static void refusing(id worker)
{
    char pattern[128];
    snprintf(pattern, sizeof pattern,
             "-[Worker absent]: unrecognized selector sent to instance %p\n", (void *)worker);
    CHECK_FATAL(pattern, [worker doesNotRecognizeSelector:@selector(absent)]);
    CHECK_FATAL("+[Worker absent]: unrecognized selector",
                [Worker performSelector:@selector(absent)]);
    CHECK_FATAL("objc[*methodSignatureForSelector:",
                [worker methodSignatureForSelector:@selector(init)]);
    CHECK_FATAL("-[Worker copyWithZone:]: unrecognized", [worker copy]);

    id objector = [Objector new];
    @try {
        [objector echo:nil];
    } @catch (Objector *thrown) {
        note("caught");
    }
    CHECK_NOTES("echo: caught");
    [objector release];
}

int main(void)
{
    id worker = [Worker new], original = tracked("original");
    performing(worker, original);
    forwarding(worker);
    refusing(worker);

    [[original copy] release];
    [[original mutableCopy] release];
    [original release];
    CHECK_NOTES("~copy ~mutable ~original");
    [worker release];
}
