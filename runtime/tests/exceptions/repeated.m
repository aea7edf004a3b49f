// A throw that has been made before may take a shorter way, and must do just the same.

#import "parts/handlers.h"

enum { ROUNDS = 40 };

static void note_cleanup(int *unused) { note("cleanup"); }

__attribute__((noinline)) static void throw_under(int depth, int cleanup_depth, id object)
{
    if (depth == 0) {
        throw_object(object);
    } else if (depth == cleanup_depth) {
        __attribute__((cleanup(note_cleanup), unused)) int guard = 0;
        throw_under(depth - 1, cleanup_depth, object);
    } else {
        @try {
            throw_under(depth - 1, cleanup_depth, object);
        } @catch (Error *error) {
            note("wrong handler");
        }
    }
    note("returned");
}

// The sum keeps values in the registers that a call must preserve.
__attribute__((noinline)) static long catch_over(int cleanup_depth, id object, long a, long b,
                                                 long c, double d)
{
    @try {
        throw_under(3, cleanup_depth, object);
    } @catch (Unrelated *caught) {
        CHECK(caught == object);
        return a + 10 * b + 100 * c + (long)(1000 * d);
    }
    return 0;
}

static void warm_up(id object)
{
    for (volatile int round = 0; round < ROUNDS; round++)
        CHECK_EQUAL(catch_over(-1, object, round, 2, 3, round), 1001 * round + 320);
    CHECK_NOTES("");
}

static void check_that_nothing_was_unwound(id object) { CHECK_NOTES(""); }

int main(void)
{
    id object = [Unrelated new];
    for (int cleanup_depth = 1; cleanup_depth <= 3; cleanup_depth++) {
        warm_up(object);
        CHECK_EQUAL(catch_over(cleanup_depth, object, 1, 2, 3, 4), 4321);
        CHECK_NOTES("cleanup");
    }

    objc_setUncaughtExceptionHandler(check_that_nothing_was_unwound);
    warm_up(object);
    CHECK_FATAL("uncaught exception of class Unrelated", throw_under(3, -1, object));
    CHECK_FATAL("uncaught exception of class Unrelated", throw_under(3, 2, object));

    for (int round = 0; round < ROUNDS; round++)
        check_handlers();
    [object release];
}
