// Exceptions leave +initialize and the resolvers through the messenger, and spoil nothing.

#import "parts/errors.h"

@interface Fragile : NSObject
+ (int)answer;
@end

@interface Fragile (Missing)
- (void)missing;
+ (void)missing;
@end

@implementation Fragile
+ (void)initialize
{
    note("initialize");
    @throw self;
}
+ (BOOL)resolveInstanceMethod:(SEL)selector
{
    note("instance");
    @throw self;
}
+ (BOOL)resolveClassMethod:(SEL)selector
{
    note("class");
    @throw self;
}
+ (int)answer
{
    return 42;
}
@end

static void expect_throw(void (^body)(void))
{
    @try {
        body();
    } @catch (id thrown) {
        note("%s", class_getName(thrown));
    }
}

int main(void)
{
    expect_throw(^{
        [Fragile answer];
    });
    CHECK_EQUAL([Fragile answer], 42);
    CHECK_NOTES("initialize Fragile");

    Fragile *object = [Fragile new];
    for (int round = 0; round < 2; round++) {
        expect_throw(^{
            [object missing];
        });
        expect_throw(^{
            [Fragile missing];
        });
        CHECK_NOTES("instance Fragile class Fragile");
    }
    [object release];
}
