// Changing what a method runs. Caches point at the method itself, so one store reaches them all.
#ifndef GRAFT_CLASS_SWIZZLE_H
#define GRAFT_CLASS_SWIZZLE_H

#include "abi/metadata.h"
#include "base/compiler.h"

// Returns the previous IMP.
IMP method_set_imp_locked(method_t *method, IMP imp);

// For GNUstep, which caches IMPs: this changes, under imp_lock, whenever one might be stale.
extern EXPORTED uint64_t objc_method_cache_version;
void method_note_changed_lookups(void);

#endif
