// The interface of the garbage collector that Objective-C once had. There is none, so each call
// does what it did with collection off: nothing, or a plain store.

#ifndef _OBJC_AUTO_H_
#define _OBJC_AUTO_H_

#include <objc/objc.h>
#include <stdint.h>
#include <string.h>

/// Options for `objc_collect` and `objc_clear_stack`.
enum {
    OBJC_RATIO_COLLECTION = 0,
    OBJC_GENERATIONAL_COLLECTION = 1,
    OBJC_FULL_COLLECTION = 2,
    OBJC_EXHAUSTIVE_COLLECTION = 3,
    OBJC_COLLECT_IF_NEEDED = 1 << 3,
    OBJC_WAIT_UNTIL_DONE = 1 << 4,
    OBJC_CLEAR_RESIDENT_STACK = 1,
};

/// Whether the collector is on: never.
static inline BOOL objc_collectingEnabled(void) { return NO; }

/// Whether the collector is finalizing the object: never.
static inline BOOL objc_is_finalized(void *ptr __attribute__((unused))) { return NO; }

/// Would ask for a collection.
static inline void objc_collect(unsigned long options __attribute__((unused))) {}

/// Would wipe stale pointers from the stack.
static inline void objc_clear_stack(unsigned long options __attribute__((unused))) {}

/// Would start the collector's thread.
static inline void objc_startCollectorThread(void) {}

/// Would have the collector scan this thread.
static inline void objc_registerThreadWithCollector(void) {}

/// Would undo `objc_registerThreadWithCollector`.
static inline void objc_unregisterThreadWithCollector(void) {}

/// Would have the class's instances finalized on the main thread.
static inline void objc_finalizeOnMainThread(Class cls __attribute__((unused))) {}

/// `memmove`.
static inline void *objc_memmove_collectable(void *dst, const void *src, size_t size)
{
    return memmove(dst, src, size);
}

#if !__has_feature(objc_arc)

/// Stores `replacement` if the location holds `predicate`, atomically, and says whether it did.
static inline BOOL objc_atomicCompareAndSwapPtr(id predicate, id replacement,
                                                volatile id *objectLocation)
{
    return __sync_bool_compare_and_swap((void *volatile *)objectLocation, (void *)predicate,
                                        (void *)replacement);
}

// Every form is a full barrier, and no kind of location needs anything more.
#  define objc_atomicCompareAndSwapPtrBarrier objc_atomicCompareAndSwapPtr
#  define objc_atomicCompareAndSwapGlobal objc_atomicCompareAndSwapPtr
#  define objc_atomicCompareAndSwapGlobalBarrier objc_atomicCompareAndSwapPtr
#  define objc_atomicCompareAndSwapInstanceVariable objc_atomicCompareAndSwapPtr
#  define objc_atomicCompareAndSwapInstanceVariableBarrier objc_atomicCompareAndSwapPtr

#endif

#endif
