// Objective-C++: each language catches the other's exceptions, and C++ keeps its books right.
// Everything that holds without C++ holds here too.

#import "handlers.h"
#import "hooks.h"
#import "thread_exit.h"
#import <exception>
#import <stdexcept>

struct Witness {
    ~Witness() { note("in-flight-%d", std::uncaught_exceptions()); }
};

__attribute__((noinline)) static void throw_value() { throw std::runtime_error("value"); }

static void check_cxx_is_at_rest()
{
    CHECK_EQUAL(std::uncaught_exceptions(), 0);
    CHECK(!std::current_exception());
}

static void test_cxx_handlers_catch_objects(Error *a)
{
    try {
        Witness witness;
        throw_object(a);
    } catch (const std::exception &) {
        note("std::exception");
    } catch (int) {
        note("int");
    } catch (void *) {
        note("pointer");
    } catch (DiskError *) {
        note("DiskError");
    } catch (Error *error) {
        note("Error-%s", error->label);
    }
    CHECK_NOTES("retain-a in-flight-1 Error-a release-a");

    try {
        try {
            throw a;
        } catch (...) {
            throw;
        }
    } catch (id object) {
        CHECK(object == a);
    }
    CHECK_NOTES("retain-a release-a");
    check_cxx_is_at_rest();
}

static void test_only_catch_all_and_finally_see_cxx_values()
{
    try {
        @try {
            @try {
                throw_value();
            } @catch (id object) {
                note("id");
            } @finally {
                note("finally");
            }
        } @catch (...) {
            CHECK(std::current_exception());
            CHECK_EQUAL(std::uncaught_exceptions(), 0);
            @throw;
        }
    } catch (id) {
        note("id");
    } catch (const std::runtime_error &error) {
        note("%s", error.what());
    }
    CHECK_NOTES("finally value");

    @try {
        throw Witness();
    } @catch (...) {
        note("swallowed");
    }
    CHECK_NOTES("swallowed in-flight-0");
    check_cxx_is_at_rest();
}

static void test_handlers_of_both_languages_nest(Error *a)
{
    try {
        try {
            throw_value();
        } catch (...) {
            @try {
                throw_object(a);
            } @catch (id object) {
                try {
                    throw;
                } catch (Error *error) {
                    note("inner");
                }
            }
            throw;
        }
    } catch (const std::runtime_error &error) {
        note("%s", error.what());
    }
    CHECK_NOTES("retain-a inner release-a value");
    check_cxx_is_at_rest();
}

static void test_an_exception_ptr_keeps_the_object(Error *a)
{
    std::exception_ptr kept;
    @try {
        throw_object(a);
    } @catch (...) {
        kept = std::current_exception();
    } @
    try {
        std::rethrow_exception(kept);
    } @catch (Error *error) {
        note("Error-%s", error->label);
    }
    CHECK_NOTES("retain-a Error-a");
    kept = nullptr;
    CHECK_NOTES("release-a");
    check_cxx_is_at_rest();
}

static void throw_through_noexcept(id object) noexcept { throw_object(object); }

static void test_the_cxx_terminate_handler_comes_last()
{
    std::terminate_handler original = std::set_terminate([] {
        fputs("terminate handler", stderr);
        abort();
    });
    objc_uncaught_exception_handler quiet = objc_setUncaughtExceptionHandler(report);
    Error *a = make([DiskError class], "a");
    CHECK_FATAL("handler saw a*class DiskError*terminate handler", throw_object(a));
    CHECK_FATAL("handler saw a*class DiskError*terminate handler", throw_through_noexcept(a));
    CHECK_FATAL("terminate handler", throw_value());
    CHECK_FATAL("terminate handler", objc_terminate());
    object_dispose(a);
    objc_setUncaughtExceptionHandler(quiet);
    std::set_terminate(original);
}

static void check_mixing()
{
    test_the_cxx_terminate_handler_comes_last();
    Error *a = make([Error class], "a");
    test_cxx_handlers_catch_objects(a);
    test_only_catch_all_and_finally_see_cxx_values();
    test_handlers_of_both_languages_nest(a);
    test_an_exception_ptr_keeps_the_object(a);
    object_dispose(a);

    check_handlers();
    check_hooks();
    check_thread_exit();
    check_cxx_is_at_rest();
}
