// Dispatch objects among Foundation's: in collections, as NSData, and under the run loop.
// FLAGS: -fobjc-arc -framework Foundation
// LEVELS: -O1

#import "check.h"
#import <Foundation/Foundation.h>

static dispatch_data_t data_of(const char *text)
{
    return dispatch_data_create(text, strlen(text), NULL, DISPATCH_DATA_DESTRUCTOR_DEFAULT);
}

static void a_collection_keeps_a_queue(void)
{
    __weak dispatch_queue_t weak;
    NSMutableDictionary *queues = [NSMutableDictionary new];
    @autoreleasepool {
        queues[@"work"] = dispatch_queue_create("work", NULL);
        weak = queues[@"work"];
    }
    @autoreleasepool {
        CHECK_STRING(dispatch_queue_get_label(weak), "work");
        CHECK([[NSSet setWithArray:[queues allValues]] containsObject:weak]);
        [queues removeAllObjects];
    }
    CHECK(weak == nil);
}

static void dispatch_data_is_nsdata(void)
{
    NSData *joined = (NSData *)dispatch_data_create_concat(data_of("pea"), data_of("rs"));
    CHECK([joined isKindOfClass:[NSData class]]);
    CHECK_EQUAL([joined length], 5);
    CHECK([joined isEqual:[NSData dataWithBytes:"pears" length:5]]);
    CHECK([[NSData dataWithBytes:"pears" length:5] isEqual:[joined copy]]);
    CHECK([[joined base64EncodedStringWithOptions:0] isEqual:@"cGVhcnM="]);
    CHECK_EQUAL([(NSData *)[joined mutableCopy] length], 5);
    CHECK_EQUAL([(NSData *)dispatch_data_empty length], 0);
}

static void the_run_loop_drains_the_main_queue(void)
{
    __block BOOL done = NO;
    dispatch_async(dispatch_get_global_queue(0, 0), ^{
        dispatch_async(dispatch_get_main_queue(), ^{
            done = [NSThread isMainThread];
        });
    });
    NSDate *limit = [NSDate dateWithTimeIntervalSinceNow:60];
    while (!done && [limit timeIntervalSinceNow] > 0)
        [[NSRunLoop mainRunLoop] runUntilDate:[NSDate dateWithTimeIntervalSinceNow:0.01]];
    CHECK(done);
}

int main(void)
{
    @autoreleasepool {
        a_collection_keeps_a_queue();
        dispatch_data_is_nsdata();
        the_run_loop_drains_the_main_queue();
    }
}
