// The ARC entry points, and the calls on which GNUstep Base builds its root classes.
#ifndef GRAFT_GNUSTEP_OBJC_ARC_H
#define GRAFT_GNUSTEP_OBJC_ARC_H

#include <objc/objc-internal.h>
#include <objc/runtime.h>
#include <stddef.h>

// These work on the count that the runtime keeps, whatever methods the class overrides.
OBJC_EXPORT id objc_retain_fast_np(id object);
OBJC_EXPORT void objc_release_fast_np(id object);
OBJC_EXPORT size_t object_getRetainCount_np(id object);

// YES when that was the last reference. The caller then sends -dealloc.
OBJC_EXPORT BOOL objc_release_fast_no_destroy_np(id object);

// Sets every weak reference to the object to nil. NO if there was none.
OBJC_EXPORT BOOL objc_delete_weak_refs(id object);

// How many releases wait in this thread's pools: in all, and for one object.
OBJC_EXPORT unsigned long objc_arc_autorelease_count_np(void);
OBJC_EXPORT unsigned long objc_arc_autorelease_count_for_object_np(id object);

#endif
