// A slot is GNUstep's name for a method that a lookup found. Here it is the Method itself, so it
// follows swizzles, and may be cast to Method.
#ifndef GRAFT_GNUSTEP_SLOT_H
#define GRAFT_GNUSTEP_SLOT_H

#include <objc/objc.h>
#include <stdint.h>

struct objc_slot {
    SEL selector;
    const char *types;
    IMP method;
};

struct objc_slot2;

// Changes whenever a lookup might give another answer than before. Never 0.
OBJC_EXPORT uint64_t objc_method_cache_version;

// Searches `cls` and its superclasses, and asks the resolvers. NULL when nothing matches.
OBJC_EXPORT struct objc_slot *objc_get_slot(Class cls, SEL selector);

// The same. Unless `version` is NULL, it receives the objc_method_cache_version for which the
// answer holds.
OBJC_EXPORT struct objc_slot2 *objc_get_slot2(Class cls, SEL selector, uint64_t *version);

#endif
