// Checks of objects and exceptions.

#import "check.h"
#import <Foundation/Foundation.h>

static inline void check_object(id actual, id expected, int line)
{
    if (actual == expected || [actual isEqual:expected])
        return;
    fprintf(stderr, "line %d: got %s, expected %s\n", line,
            [actual description].UTF8String ?: "nil", [expected description].UTF8String ?: "nil");
    exit(1);
}

#define CHECK_OBJECT(actual, ...) check_object(actual, __VA_ARGS__, __LINE__)

#define CHECK_RAISES(exception, ...) \
    do { \
        NSString *raised = nil; \
        @try { \
            (void)(__VA_ARGS__); \
        } @catch (NSException * caught) { \
            raised = caught.name; \
        } \
        CHECK_OBJECT(raised, exception); \
    } while (0)

static inline id through_archive(id object)
{
    return [NSKeyedUnarchiver
        unarchiveObjectWithData:[NSKeyedArchiver archivedDataWithRootObject:object]];
}

// Runs the loop until the condition holds. A minute is failure, however loaded the machine.
#define RUN_UNTIL(...) \
    for (NSDate *limit = [NSDate dateWithTimeIntervalSinceNow:60];;) { \
        if (__VA_ARGS__) \
            break; \
        CHECK(limit.timeIntervalSinceNow > 0); \
        [NSRunLoop.currentRunLoop runUntilDate:[NSDate dateWithTimeIntervalSinceNow:0.002]]; \
    }
