// A batch of +load calls has a pool round it, takes in the images that it opens, and excludes the
// batches of other threads.
// PLUGIN: nested.m
// PLUGIN: slow_one.m
// PLUGIN: slow_two.m

#import "classes.h"
#import "threads.h"

@interface Opener : NSObject
@end

@implementation Opener
+ (void)load
{
    [[self new] autorelease];
    open_plugin("./nested.so");
    CHECK(objc_getClass("Nested"));
    note("opened");
}

- (void)dealloc
{
    note("drained");
    [super dealloc];
}
@end

@implementation Opener (Waiting)
+ (void)load
{
    note("Opener(Waiting)");
}
@end

@interface Next : NSObject
@end

@implementation Next
+ (void)load
{
    note("Next");
}
@end

int main(void)
{
    CHECK_NOTES("opened Next Nested Opener(Waiting) Nested(Own) drained");

    on_threads(2, ^(int number) {
        open_plugin(number ? "./slow_one.so" : "./slow_two.so");
    });
    CHECK_NOTES("begin end begin end");
}
