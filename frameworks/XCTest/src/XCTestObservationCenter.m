// The list of observers, whose first is the log. A change replaces the list, so that an observer
// may add or remove one while it is being told something.

#import "internal.h"
#import "log.h"

#import <objc/message.h>

@interface XCTestObservationCenter ()
@property (copy) NSArray *_observers;
@end

@implementation XCTestObservationCenter {
    _Atomic int _suspensions;
}

+ (XCTestObservationCenter *)sharedTestObservationCenter
{
    static XCTestObservationCenter *shared;
    static dispatch_once_t once;
    dispatch_once(&once, ^{
        shared = [self new];
        shared._observers = @[ [XCTLog new] ];
    });
    return shared;
}

// Its name before Xcode 7.
+ (XCTestObservationCenter *)sharedObservationCenter
{
    return [self sharedTestObservationCenter];
}

- (void)addTestObserver:(id<XCTestObservation>)observer
{
    @synchronized(self) {
        NSArray *observers = self._observers ?: @[];
        if ([observers indexOfObjectIdenticalTo:observer] == NSNotFound)
            self._observers = [observers arrayByAddingObject:observer];
    }
}

- (void)removeTestObserver:(id<XCTestObservation>)observer
{
    @synchronized(self) {
        NSMutableArray *observers = [self._observers mutableCopy];
        [observers removeObjectIdenticalTo:observer];
        self._observers = observers;
    }
}

- (void)_suspendObservationForBlock:(XCT_NOESCAPE void (^)(void))block
{
    _suspensions++;
    @try {
        block();
    } @finally {
        _suspensions--;
    }
}

- (NSArray *)_listeners
{
    return _suspensions ? nil : self._observers;
}

- (void)_tell:(SEL)selector about:(id)subject
{
    for (id observer in [self _listeners])
        if ([observer respondsToSelector:selector])
            ((void (*)(id, SEL, id))objc_msgSend)(observer, selector, subject);
}

- (void)_tellIssue:(XCTIssue *)issue in:(XCTest *)test
{
    bool isSuite = [test isKindOfClass:[XCTestSuite class]];
    SEL newer =
        isSuite ? @selector(testSuite:didRecordIssue:) : @selector(testCase:didRecordIssue:);
    SEL older = isSuite ? @selector(testSuite:didFailWithDescription:inFile:atLine:)
                        : @selector(testCase:didFailWithDescription:inFile:atLine:);
    for (id observer in [self _listeners])
        if ([observer respondsToSelector:newer])
            ((void (*)(id, SEL, id, id))objc_msgSend)(observer, newer, test, issue);
        else if ([observer respondsToSelector:older])
            ((void (*)(id, SEL, id, id, id, NSUInteger))objc_msgSend)(
                observer, older, test, [issue compactDescription], issue_file(issue),
                [[[issue sourceCodeContext] location] lineNumber]);
}

- (void)_tellExpectedFailure:(XCTExpectedFailure *)failure in:(XCTest *)test
{
    SEL selector = [test isKindOfClass:[XCTestSuite class]]
                       ? @selector(testSuite:didRecordExpectedFailure:)
                       : @selector(testCase:didRecordExpectedFailure:);
    for (id observer in [self _listeners])
        if ([observer respondsToSelector:selector])
            ((void (*)(id, SEL, id, id))objc_msgSend)(observer, selector, test, failure);
}

@end
