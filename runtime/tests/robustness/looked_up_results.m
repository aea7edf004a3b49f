// The function that objc_msg_lookup gives for nil, or for a message to forward, keeps the calling
// convention of the method's result, though a result in memory displaces the receiver on x86-64.

#import "check.h"
#import <gnustep/objc/extensions.h>
#import <objc/NSObject.h>

typedef struct {
    long a, b, c;
} triple_t;

@interface Target : NSObject
@end
@implementation Target
- (triple_t)triple
{
    return (triple_t){1, 2, 3};
}

- (long double)extended
{
    return 4;
}

- (_Complex long double)pair
{
    return 6;
}

- (double)plain
{
    return 5;
}
@end

@interface Relay : NSObject
@end
@implementation Relay
- (id)forwardingTargetForSelector:(SEL)sel
{
    return [[Target new] autorelease];
}
@end

#define CALL(type, receiver, name) \
    ((type(*)(id, SEL))objc_msg_lookup(receiver, @selector(name)))(receiver, @selector(name))

int main(void)
{
    CALL(triple_t, nil, triple); // the result is the caller's to clear
    CHECK(CALL(long double, nil, extended) == 0);
    CHECK(CALL(_Complex long double, nil, pair) == 0);
    CALL(triple_t, nil, undeclared);
    CHECK(CALL(double, nil, plain) == 0);
    CHECK(CALL(id, nil, self) == nil);

    @autoreleasepool {
        id relay = [[Relay new] autorelease];
        CHECK_EQUAL(CALL(triple_t, relay, triple).c, 3);
        CHECK(CALL(long double, relay, extended) == 4);
        CHECK(CALL(_Complex long double, relay, pair) == 6);
        CHECK(CALL(double, relay, plain) == 5);
    }
}
