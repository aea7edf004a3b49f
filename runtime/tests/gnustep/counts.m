// A root class built as Base's are: on the runtime's counts, with no weak-reference methods.

#import "check.h"
#import <gnustep/objc/capabilities.h>
#import <gnustep/objc/hooks.h>
#import <gnustep/objc/objc-arc.h>

OBJC_ROOT_CLASS
@interface Root {
    Class isa;
}
@end

@implementation Root
- (id)retain
{
    note("retain");
    return objc_retain_fast_np(self);
}

- (void)release
{
    objc_release_fast_np(self);
}

- (void)dealloc
{
    note("dealloc");
    object_dispose(self);
}
@end

static id make(void) { return class_createInstance(objc_getClass("Root"), 0); }

static void counts(void)
{
    id object = make();
    CHECK(objc_retain_fast_np(object) == object);
    CHECK_EQUAL(object_getRetainCount_np(object), 2);
    CHECK(!objc_release_fast_no_destroy_np(object));
    CHECK(objc_release_fast_no_destroy_np(object));
    CHECK_EQUAL(object_getRetainCount_np(object), 0);
    CHECK_NOTES("");
    object_dispose(object);

    objc_release_fast_np(make());
    CHECK_NOTES("dealloc");
}

static bool hidden;

static id weak_load(id object) { return hidden ? nil : object; }

static void weak_references(void)
{
    _objc_weak_load = weak_load;
    id object = make(), weak = nil;
    CHECK(!objc_delete_weak_refs(object));
    objc_storeWeak(&weak, object);
    CHECK(objc_loadWeakRetained(&weak) == object);
    CHECK_EQUAL(object_getRetainCount_np(object), 2);
    objc_release(object);
    hidden = true;
    CHECK(objc_loadWeakRetained(&weak) == nil);

    CHECK(objc_delete_weak_refs(object));
    CHECK(weak == nil);
    objc_release(object);
    CHECK_NOTES("dealloc");
}

static void pools(void)
{
    id often = make(), once = make();
    CHECK_EQUAL(objc_arc_autorelease_count_np(), 0);
    @autoreleasepool {
        _objc_rootAutorelease(once);
        @autoreleasepool {
            enum { REPEATS = 50000 }; // enough to be merged
            for (int i = 0; i < REPEATS; i++)
                _objc_rootAutorelease(objc_retain_fast_np(often));
            CHECK_EQUAL(objc_arc_autorelease_count_np(), REPEATS + 1);
            CHECK_EQUAL(objc_arc_autorelease_count_for_object_np(often), REPEATS);
        }
        CHECK_EQUAL(objc_arc_autorelease_count_for_object_np(often), 0);
        CHECK_EQUAL(objc_arc_autorelease_count_for_object_np(once), 1);
    }
    objc_release(often);
    CHECK_NOTES("dealloc dealloc");
}

int main(void)
{
    CHECK(objc_test_capability(OBJC_CAP_ARC) && !objc_test_capability(99));
    counts();
    weak_references();
    pools();
}
