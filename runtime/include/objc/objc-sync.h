// The locks behind @synchronized: one recursive lock for each address.

#ifndef _OBJC_SYNC_H_
#define _OBJC_SYNC_H_

#include <objc/objc.h>

/// What `objc_sync_enter` and `objc_sync_exit` return.
enum { OBJC_SYNC_SUCCESS = 0, OBJC_SYNC_NOT_OWNING_THREAD_ERROR = -1 };

/// Takes the object's lock, waiting if another thread has it. Nil succeeds and locks nothing.
OBJC_EXPORT int objc_sync_enter(id _Nonnull obj);

/// Undoes one `objc_sync_enter`. Fails if this thread does not hold the lock.
OBJC_EXPORT int objc_sync_exit(id _Nonnull obj);

#endif
