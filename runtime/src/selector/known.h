// The selectors that the runtime itself sends or watches for. They are registered before any
// other, so each is a constant of the link, and one comparison tells whether a selector is watched.
#ifndef GRAFT_SELECTOR_KNOWN_H
#define GRAFT_SELECTOR_KNOWN_H

#include <objc/objc.h>

#include "base/compiler.h"

// A method with one of these names changes how the runtime treats its class. Each group of
// class/shortcuts.h is a run of them.
#define WATCHED_SELECTORS(X) \
    X(retain, "retain") \
    X(release, "release") \
    X(autorelease, "autorelease") \
    X(retainCount, "retainCount") \
    X(tryRetain, "_tryRetain") \
    X(isDeallocating, "_isDeallocating") \
    X(allowsWeakReference, "allowsWeakReference") \
    X(retainWeakReference, "retainWeakReference") \
    X(alloc, "alloc") \
    X(allocWithZone, "allocWithZone:") \
    X(new, "new") \
    X(self, "self") \
    X(class, "class") \
    X(isKindOfClass, "isKindOfClass:") \
    X(respondsToSelector, "respondsToSelector:") \
    X(dealloc, "dealloc") \
    X(cxxConstruct, ".cxx_construct") \
    X(cxxDestruct, ".cxx_destruct")

#define OTHER_KNOWN_SELECTORS(X) \
    X(load, "load") \
    X(initialize, "initialize") \
    X(init, "init") \
    X(resolveInstanceMethod, "resolveInstanceMethod:") \
    X(resolveClassMethod, "resolveClassMethod:") \
    X(copy, "copy") \
    X(copyWithZone, "copyWithZone:") \
    X(mutableCopyWithZone, "mutableCopyWithZone:") \
    X(initiateDealloc, "_objc_initiateDealloc") \
    X(setWeaklyReferenced, "_setWeaklyReferenced") \
    X(noteAssociatedObjects, "_noteAssociatedObjects") \
    X(standardCountsMarker, "_ARCCompliantRetainRelease") \
    X(standardAllocMarker, "_TrivialAllocInit") \
    X(redirect, "_graftTargetFor:selector:")

#define SELECTOR_FIELD(field, name) char field[sizeof(name)];
typedef struct {
    WATCHED_SELECTORS(SELECTOR_FIELD)
    OTHER_KNOWN_SELECTORS(SELECTOR_FIELD)
} known_selectors_t;
#undef SELECTOR_FIELD

extern INTERNAL const known_selectors_t known_selectors;

#define KNOWN_SEL(field) ((SEL)known_selectors.field)

static inline bool selector_is_watched(SEL sel)
{
    return (uintptr_t)sel - (uintptr_t)&known_selectors < offsetof(known_selectors_t, load);
}

#endif
