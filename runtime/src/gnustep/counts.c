// The calls on which Base builds its root classes and its pools, in terms of Apple's.

#include <gnustep/objc/capabilities.h>
#include <gnustep/objc/objc-arc.h>

#include "object/pool.h"
#include "sidetable/referrers.h"

int objc_test_capability(int capability)
{
    return capability == OBJC_CAP_ARC || capability == OBJC_ARC_AUTORELEASE_DEBUG;
}

id objc_retain_fast_np(id object) { return _objc_rootRetain(object); }

void objc_release_fast_np(id object) { _objc_rootRelease(object); }

BOOL objc_release_fast_no_destroy_np(id object) { return _objc_rootReleaseWasZero(object); }

size_t object_getRetainCount_np(id object) { return _objc_rootRetainCount(object); }

BOOL objc_delete_weak_refs(id object) { return object_has_isa(object) && referrers_clear(object); }

unsigned long objc_arc_autorelease_count_np(void)
{
    unsigned long count = 0;
    for (size_t i = 0; i < pool_stack.count; i++)
        count += pool_releases_in(pool_stack.entries[i]);
    return count;
}

unsigned long objc_arc_autorelease_count_for_object_np(id object)
{
    unsigned long count = 0;
    uintptr_t latest = 0; // a count of repeats follows its object
    for (size_t i = 0; i < pool_stack.count; i++) {
        uintptr_t entry = pool_stack.entries[i];
        latest = pool_is_object(entry) ? entry : latest;
        count += latest == (uintptr_t)object ? pool_releases_in(entry) : 0;
    }
    return count;
}
