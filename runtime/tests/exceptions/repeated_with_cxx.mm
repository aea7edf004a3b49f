// From its second time on, a throw may skip the unwinder's search. C++ sees no difference.
// FLAGS: -std=c++17
// LEVELS: -O1

#import "check.h"
#import <exception>
#import <objc/NSObject.h>
#import <objc/runtime.h>

static int deaths;

@interface Problem : NSObject
@end

@implementation Problem
- (void)dealloc
{
    deaths++;
    [super dealloc];
}
@end

struct Guard {
    ~Guard() { note("unwinding %d", std::uncaught_exceptions()); }
};

__attribute__((noinline)) static void fail() { @throw [[Problem new] autorelease]; }

__attribute__((noinline)) static void fail_guarded()
{
    Guard guard;
    fail();
}

__attribute__((noinline)) static void pass_on()
{
    @try {
        fail();
    } @catch (Problem *problem) {
        CHECK_EQUAL(std::uncaught_exceptions(), 0);
        note("caught");
        @throw;
    }
}

static void keep_for_later()
{
    std::exception_ptr kept;
    try {
        try {
            fail();
        } catch (Problem *problem) {
            note("%s", object_getClassName(problem));
            kept = std::current_exception();
        }
        std::rethrow_exception(kept);
    } catch (int wrong) {
        note("int");
    } catch (id again) {
        note("again");
    }
}

static void catch_from(void (*thrower)())
{
    @try {
        thrower();
    } @catch (NSObject *object) {
        note("%s", object_getClassName(object));
    }
}

// Enough rounds to get past the pause that follows a failed try.
static void check_each_time(void (^round)(), const char *notes)
{
    deaths = 0;
    for (int i = 0; i < 40; i++) {
        @autoreleasepool {
            round();
        }
        CHECK_NOTES(notes);
        CHECK(deaths == i + 1 && !std::uncaught_exceptions() && !std::current_exception());
    }
}

int main()
{
    check_each_time(
        ^{
            catch_from(fail);
        },
        "Problem");
    check_each_time(
        ^{
            catch_from(pass_on);
        },
        "caught Problem");
    check_each_time(
        ^{
            keep_for_later();
        },
        "Problem again");
    check_each_time(
        ^{
            catch_from(fail_guarded);
        },
        "unwinding 1 Problem");
}
