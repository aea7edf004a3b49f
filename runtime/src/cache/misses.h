// What stands in a cache for a method that the class lacks: a record with the selector, no types,
// and an IMP that forwards. All caches share one for a selector.
//
// A sender may still be reading a record that a flush has dropped. So a record is freed only when
// each cache that ever had it has been destroyed with it inside. runtime_lock guards all this.
#ifndef GRAFT_CACHE_MISSES_H
#define GRAFT_CACHE_MISSES_H

#include "abi/metadata.h"
#include "base/compiler.h"

// For a cache that is about to take it. `may_release` is false if that one is never destroyed.
method_t *miss_retain_locked(SEL sel, IMP forward, bool may_release);

// For a cache that is destroyed.
void miss_release_locked(method_t *record);

#endif
