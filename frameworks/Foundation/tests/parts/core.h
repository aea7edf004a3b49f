// Checks for the tests of Foundation's dynamic classes.

#import <Foundation/Foundation.h>

#import "check.h"

// The statements raise an exception of this name, which is the macro's value.
#define CHECK_RAISES(expected, ...) \
    ({ \
        NSException *raised_ = nil; \
        @try { \
            __VA_ARGS__; \
        } @catch (NSException * exception_) { \
            raised_ = exception_; \
        } \
        CHECK_STRING(raised_.name.UTF8String, [(expected) UTF8String]); \
        raised_; \
    })

static inline void check_same(const char *file, int line, id actual, id expected)
{
    if (actual != expected && ![actual isEqual:expected]) {
        check_string(file, line, "object", [[actual description] UTF8String],
                     [[expected description] UTF8String]);
        check_true(file, line, "the objects are equal, and not only described alike", false);
    }
}

// Two objects are equal.
#define CHECK_SAME(...) check_same(__FILE__, __LINE__, __VA_ARGS__)
