// Blocks are objects to Foundation.
// FLAGS: -fobjc-arc -framework Foundation

#import "check.h"
#import <Foundation/Foundation.h>

int main(void)
{
    __weak id weak_capture;
    @autoreleasepool {
        NSMutableString *text = [NSMutableString string];
        weak_capture = text;
        NSArray *blocks = @[
            ^{
                [text appendString:@"a"];
            },
            [^{
                [text appendString:@"b"];
            } copy]
        ];
        for (void (^block)(void) in blocks)
            block();
        CHECK([text isEqual:@"ab"]);
        CHECK([blocks[0] isKindOfClass:NSObject.class]);
        CHECK([blocks[0] conformsToProtocol:@protocol(NSCopying)]);
        CHECK([[blocks[0] description] containsString:@"Block"]);

        NSArray *sorted =
            [@[ @3, @1, @2 ] sortedArrayUsingComparator:^NSComparisonResult(id a, id b) {
                return [a compare:b];
            }];
        [sorted enumerateObjectsUsingBlock:^(NSNumber *number, NSUInteger index, BOOL *stop) {
            note("%d", number.intValue);
            *stop = index == 1;
        }];
        CHECK_NOTES("1 2");

        NSNotificationCenter *center = NSNotificationCenter.defaultCenter;
        id observer = [center addObserverForName:@"ping"
                                          object:nil
                                           queue:nil
                                      usingBlock:^(NSNotification *ping) {
                                          note("ping");
                                      }];
        [center postNotificationName:@"ping" object:nil];
        [center removeObserver:observer];
        CHECK_NOTES("ping");
    }
    CHECK(weak_capture == nil);
}
