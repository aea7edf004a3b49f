// The rules of @try, which hold whether or not exceptions are C++'s.

#import "errors.h"

static const char *handler_for(id object)
{
    @try {
        throw_object(object);
    } @catch (DiskError *error) {
        return error == object ? "DiskError" : "wrong object";
    } @catch (Error *error) {
        return error == object ? "Error" : "wrong object";
    } @catch (id other) {
        return other == object ? "id" : "wrong object";
    }
    return "none";
}

__attribute__((objc_root_class))
@interface Bare {
    Class isa;
}
@end
@implementation Bare
@end

@interface Impostor : Unrelated
@end
@implementation Impostor
- (BOOL)isKindOfClass:(Class)cls
{
    return YES;
}
- (Class)class
{
    return [DiskError class];
}
@end

static void test_the_first_handler_of_a_real_superclass_wins(void)
{
    Error *disk = make([DiskError class], "d"), *plain = make([Error class], "p");
    id impostor = [Impostor new], bare = class_createInstance(objc_getClass("Bare"), 0);
    CHECK_STRING(handler_for(disk), "DiskError");
    CHECK_STRING(handler_for(plain), "Error");
    CHECK_NOTES("retain-d release-d retain-p release-p");
    CHECK_STRING(handler_for(impostor), "id");
    CHECK_STRING(handler_for(bare), "id");
    CHECK_STRING(handler_for([DiskError class]), "id");
    CHECK_STRING(handler_for(nil), "id");
    CHECK_STRING(handler_for(^{
                 }),
                 "id");
    object_dispose(disk), object_dispose(plain), object_dispose(impostor), object_dispose(bare);
}

static void test_the_exception_owns_its_object_until_the_handler_ends(void)
{
    Error *error = make([Error class], "a");
    @try {
        @throw error;
    } @catch (Error *caught) {
        [caught release];
        note("handler");
    } @finally {
        note("finally");
    }
    CHECK_NOTES("retain-a release-a handler release-a dealloc-a finally");
}

static void pass_through(id object)
{
    @try {
        throw_object(object);
    } @catch (Unrelated *unrelated) {
        note("unrelated");
    } @finally {
        note("finally");
    }
}

static void test_rethrowing_keeps_one_reference(Error *a)
{
    @try {
        @try {
            pass_through(a);
        } @catch (...) {
            @try {
                @throw;
            } @catch (Error *again) {
                note("inner");
            } @
            throw;
        }
    } @catch (Error *caught) {
        note("outer");
    }
    CHECK_NOTES("retain-a finally inner outer release-a");
}

static void test_handlers_nest_and_throw(Error *a, Error *b)
{
    @try {
        @try {
            throw_object(a);
        } @catch (id first) {
            @try {
                throw_object(b);
            } @catch (id second) {
                note("second");
            } @
            throw;
        } @finally {
            throw_object(b);
        }
    } @catch (id last) {
        CHECK(last == b);
    }
    CHECK_NOTES("retain-a retain-b second release-b retain-b release-a release-b");
}

static void catch_while_unwinding(Error **error)
{
    @try {
        throw_object(*error);
    } @catch (id caught) {
        note("cleanup");
    }
}

static void test_a_cleanup_may_catch_another(Error *a, Error *b)
{
    @try {
        __attribute__((cleanup(catch_while_unwinding), unused)) Error *other = b;
        throw_object(a);
    } @catch (id caught) {
        CHECK(caught == a);
    }
    CHECK_NOTES("retain-a retain-b cleanup release-b release-a");
}

static void check_handlers(void)
{
    test_the_first_handler_of_a_real_superclass_wins();
    test_the_exception_owns_its_object_until_the_handler_ends();
    Error *a = make([Error class], "a"), *b = make([Error class], "b");
    test_rethrowing_keeps_one_reference(a);
    test_handlers_nest_and_throw(a, b);
    test_a_cleanup_may_catch_another(a, b);
    object_dispose(a), object_dispose(b);
}
