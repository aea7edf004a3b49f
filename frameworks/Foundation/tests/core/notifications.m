// Who hears a notification, in what order, and what happens to the dead and to exceptions.
// FLAGS: -fobjc-arc -framework Foundation
// LEVELS: -O1

#import "../parts/core.h"

static NSNotificationCenter *center;

@interface Listener : NSObject
@property int number;
@property id victim;
@end

@implementation Listener
- (void)hear:(NSNotification *)notification
{
    note("%d", self.number);
    [center removeObserver:self.victim];
}
- (void)object:(NSNotification *)notification
{
    [NSException raise:@"Objection" format:@"%@", notification.userInfo[@"why"]];
}
- (void)dealloc
{
    [center postNotificationName:@"Dying" object:self];
}
@end

static Listener *listen_to(int number, NSString *name, id object)
{
    Listener *listener = [Listener new];
    listener.number = number;
    [center addObserver:listener selector:@selector(hear:) name:name object:object];
    return listener;
}

static void matching(void)
{
    id sender = [NSObject new];
    NSArray<Listener *> *all NS_VALID_UNTIL_END_OF_SCOPE = @[
        listen_to(1, @"A", sender), listen_to(2, nil, nil), listen_to(3, @"A", nil),
        listen_to(4, nil, sender), listen_to(5, @"B", nil)
    ];
    [center postNotificationName:[@"A" mutableCopy] object:sender];
    CHECK_NOTES("1 2 3 4");
    [center postNotificationName:@"A" object:nil];
    CHECK_NOTES("2 3");
    [center removeObserver:all[0] name:@"B" object:nil];
    [center removeObserver:all[3] name:nil object:sender];
    all[1].victim = all[2];
    [center postNotification:[NSNotification notificationWithName:@"A" object:sender]];
    CHECK_NOTES("1 2");
    [center removeObserver:all[1]];
}

static void lifetimes(void)
{
    for (int i = 0; i < 1000; i++) {
        @autoreleasepool {
            listen_to(i, @"A", nil);
        }
    }
    [center postNotificationName:@"A" object:nil];
    CHECK_NOTES("");

    Listener *mourner NS_VALID_UNTIL_END_OF_SCOPE;
    @autoreleasepool {
        mourner = listen_to(6, @"Dying", [Listener new]);
    }
    CHECK_NOTES("6");
    @autoreleasepool {
        (void)[Listener new]; // Very likely at the same address.
    }
    CHECK_NOTES("");

    [center addObserver:mourner selector:@selector(object:) name:@"C" object:nil];
    NSException *error =
        CHECK_RAISES(@"Objection", [center postNotificationName:@"C"
                                                         object:nil
                                                       userInfo:@{@"why" : @"no"}]);
    CHECK_SAME(error.reason, @"no");
}

static void blocks(void)
{
    NSOperationQueue *queue = [NSOperationQueue new];
    id token = [center addObserverForName:@"D"
                                   object:nil
                                    queue:queue
                               usingBlock:^(NSNotification *notification) {
                                   note(NSOperationQueue.currentQueue == queue ? "queued" : "here");
                               }];
    [center postNotificationName:@"D" object:nil];
    CHECK_NOTES("queued");
    [center removeObserver:token];
    [center postNotificationName:@"D" object:nil];
    CHECK_NOTES("");
}

@interface Abstract : NSNotification
@end

@implementation Abstract
@end

int main(void)
{
    center = [NSNotificationCenter new];
    @autoreleasepool {
        CHECK_RAISES(NSInvalidArgumentException, (void)[Abstract new].name);
        CHECK_RAISES(NSInvalidArgumentException, [NSNotificationCenter.defaultCenter
                                                     postNotification:[NSArray new].firstObject]);
        matching();
    }
    @autoreleasepool {
        lifetimes();
        blocks();
    }
}
