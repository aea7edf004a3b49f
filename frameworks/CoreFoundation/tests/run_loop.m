// CFRunLoop is the same loop as NSRunLoop, with sources, observers and nested runs.
// FLAGS: -fobjc-arc -framework Foundation
// LEVELS: -O1

#import "check.h"
#import <Foundation/Foundation.h>

static void perform(void *info) { note("%s", (char *)info); }

static void schedule(void *info, CFRunLoopRef loop, CFRunLoopMode mode)
{
    note("+%s", (char *)info);
}

static void cancel(void *info, CFRunLoopRef loop, CFRunLoopMode mode) { note("-%s", (char *)info); }

static void release(const void *info) { note("released"); }

static void tick(CFRunLoopTimerRef timer, void *info) { note("%s", (char *)info); }

static CFRunLoopSourceRef add_source(char *name, CFIndex order, CFRunLoopMode mode)
{
    CFRunLoopSourceContext context = {
        .info = name, .perform = perform, .schedule = schedule, .cancel = cancel};
    CFRunLoopSourceRef source = CFRunLoopSourceCreate(NULL, order, &context);
    CFRunLoopAddSource(CFRunLoopGetCurrent(), source, mode);
    return (CFRunLoopSourceRef)CFAutorelease(source);
}

static void check_sources(CFRunLoopRef loop, CFRunLoopMode mode)
{
    CHECK_EQUAL(CFRunLoopRunInMode(mode, 100, false), kCFRunLoopRunFinished);
    CFRunLoopSourceRef late = add_source("late", 2, mode), early = add_source("early", 1, mode);
    CHECK_NOTES("+late +early");
    CHECK_EQUAL(CFRunLoopRunInMode(mode, 0, true), kCFRunLoopRunTimedOut);
    CFRunLoopSourceSignal(late);
    CFRunLoopSourceSignal(early);
    CHECK_EQUAL(CFRunLoopRunInMode(mode, 100, true), kCFRunLoopRunHandledSource);
    CHECK_NOTES("early late");

    dispatch_async(dispatch_get_global_queue(0, 0), ^{
        while (!CFRunLoopIsWaiting(loop))
            usleep(100);
        CFRunLoopSourceSignal(late);
        CFRunLoopWakeUp(loop);
    });
    CHECK_EQUAL(CFRunLoopRunInMode(mode, 100, true), kCFRunLoopRunHandledSource);
    CFRunLoopSourceInvalidate(late);
    CFRunLoopRemoveSource(loop, early, mode);
    CHECK_NOTES("late -late -early");
    CHECK(!CFRunLoopSourceIsValid(late) && CFRunLoopSourceIsValid(early));
    CHECK(!CFRunLoopContainsSource(loop, early, mode));
}

static void check_observers_and_timers(CFRunLoopRef loop, CFRunLoopMode mode)
{
    CFRunLoopTimerContext context = {.info = "timer", .release = release};
    CFRunLoopTimerRef timer =
        CFRunLoopTimerCreate(NULL, CFAbsoluteTimeGetCurrent() - 1, 0, 0, 0, tick, &context);
    CFRunLoopObserverRef observer = CFRunLoopObserverCreateWithHandler(
        NULL, kCFRunLoopAllActivities, true, 0,
        ^(CFRunLoopObserverRef called, CFRunLoopActivity activity) {
            note("%lu", activity);
        });
    CFRunLoopAddObserver(loop, observer, mode);
    CFRunLoopAddTimer(loop, timer, mode);
    CHECK(CFRunLoopGetNextTimerFireDate(loop, mode) == CFRunLoopTimerGetNextFireDate(timer));
    CHECK_EQUAL(CFRunLoopRunInMode(mode, 100, true), kCFRunLoopRunFinished);
    CHECK_NOTES("1 2 4 32 64 timer released 128");
    CHECK(!((__bridge NSTimer *)timer).valid && CFGetTypeID(timer) == CFRunLoopTimerGetTypeID());
    CFRunLoopObserverInvalidate(observer);
    CHECK(!CFRunLoopContainsObserver(loop, observer, mode));
    CFRelease(observer);
    CFRelease(timer);
}

// A stop ends the innermost run alone.
static void check_nested_runs(CFRunLoopRef loop)
{
    CFRunLoopPerformBlock(loop, kCFRunLoopCommonModes, ^{
        CFRunLoopPerformBlock(loop, (__bridge CFTypeRef) @[ NSDefaultRunLoopMode ], ^{
            CFRunLoopStop(loop);
        });
        note("%d", CFRunLoopRunInMode(kCFRunLoopDefaultMode, 100, false));
        dispatch_async(dispatch_get_main_queue(), ^{
            note("outer");
            CFRunLoopStop(loop);
        });
    });
    CFRunLoopRun();
    CHECK_NOTES("2 outer");
}

static void check_common_modes(CFRunLoopRef loop)
{
    CFRunLoopSourceRef source = add_source("common", 0, kCFRunLoopCommonModes);
    CFRunLoopAddCommonMode(loop, CFSTR("tracking"));
    CHECK(CFRunLoopContainsSource(loop, source, CFSTR("tracking")));
    dispatch_async(dispatch_get_main_queue(), ^{
        note("%s", NSRunLoop.currentRunLoop.currentMode.UTF8String);
    });
    CHECK_EQUAL(CFRunLoopRunInMode(CFSTR("tracking"), 100, true), kCFRunLoopRunHandledSource);
    CFRunLoopRemoveSource(loop, source, kCFRunLoopCommonModes);
    CHECK_NOTES("+common +common tracking -common -common");
}

int main(void)
{
    @autoreleasepool {
        CFRunLoopRef loop = CFRunLoopGetCurrent();
        CHECK(loop == CFRunLoopGetMain() && loop == NSRunLoop.currentRunLoop.getCFRunLoop);
        CHECK([NSDefaultRunLoopMode isEqual:(__bridge NSString *)kCFRunLoopDefaultMode]);
        check_sources(loop, CFSTR("sources"));
        check_observers_and_timers(loop, CFSTR("observers"));
        check_nested_runs(loop);
        check_common_modes(loop);
    }
}
