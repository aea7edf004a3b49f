// The preprocessor, the matcher and the uncaught handler, with or without C++.

#import "errors.h"

static id substitute;

static id preprocess(id exception)
{
    note("preprocess");
    return substitute;
}

static void test_the_preprocessor_runs_first_and_not_for_a_rethrow(Error *a, Error *b)
{
    substitute = b;
    objc_exception_preprocessor original = objc_setExceptionPreprocessor(preprocess);
    CHECK(original(a) == a);
    @try {
        @try {
            throw_object(a);
        } @catch (id caught) {
            @throw;
        }
    } @catch (id caught) {
        CHECK(caught == b);
    }
    CHECK_NOTES("preprocess retain-b release-b");
    CHECK(objc_setExceptionPreprocessor(original) == preprocess);
}

static int match_unrelated(Class type, id exception)
{
    note("match-%s", class_getName(type));
    return type == [Unrelated class];
}

// No library defines Absent.
__attribute__((weak_import))
@interface Absent : NSObject
@end

static void test_the_matcher_sees_only_present_classes(Error *a)
{
    objc_exception_matcher original = objc_setExceptionMatcher(match_unrelated);
    CHECK(original([NSObject class], a) && !original([DiskError class], a));
    @try {
        throw_object(a);
    } @catch (Absent *absent) {
        note("Absent");
    } @catch (Error *error) {
        note("Error");
    } @catch (Unrelated *unrelated) {
        note("Unrelated");
    }
    CHECK_NOTES("retain-a match-Error match-Unrelated Unrelated release-a");
    @try {
        throw_object(a);
    } @catch (id anything) {
        note("id");
    }
    CHECK_NOTES("retain-a id release-a");
    CHECK(objc_setExceptionMatcher(original) == match_unrelated);
}

static void report(id exception)
{
    fprintf(stderr, "handler saw %s\n", ((Error *)exception)->label);
}

static void throw_again(id exception) { @throw [Unrelated new]; }

static void exit_if_unwound(int *unused) { _exit(3); }

static void throw_past_a_cleanup(id object)
{
    __attribute__((cleanup(exit_if_unwound), unused)) int guard;
    throw_object(object);
}

static void test_an_uncaught_exception_is_reported_before_anything_unwinds(Error *a)
{
    CHECK_FATAL("uncaught exception of class Error", throw_past_a_cleanup(a));
    objc_uncaught_exception_handler original = objc_setUncaughtExceptionHandler(report);
    original(a);
    CHECK_FATAL("handler saw a*uncaught exception of class Error", throw_object(a));
    CHECK_FATAL(
        "handler saw a", @try { throw_object(a); } @catch (id caught) { objc_terminate(); });
    CHECK(objc_setUncaughtExceptionHandler(throw_again) == report);
#ifdef __cplusplus
    CHECK_FATAL("uncaught exception of class Error", throw_object(a));
#else
    CHECK_FATAL("uncaught exception of class Unrelated", throw_object(a));
#endif
    objc_setUncaughtExceptionHandler(original);
    CHECK_FATAL("terminat", objc_terminate());
#ifdef __cplusplus
    CHECK_FATAL("terminat", objc_exception_rethrow()); // in the C++ library's own words
#else
    CHECK_FATAL("no exception to rethrow", objc_exception_rethrow());
#endif
}

static void check_hooks(void)
{
    Error *a = make([Error class], "a"), *b = make([Error class], "b");
    test_the_preprocessor_runs_first_and_not_for_a_rethrow(a, b);
    test_the_matcher_sees_only_present_classes(a);
    test_an_uncaught_exception_is_reported_before_anything_unwinds(a);
    object_dispose(a), object_dispose(b);
}
