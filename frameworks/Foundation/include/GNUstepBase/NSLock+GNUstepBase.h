// Locks that are made on first use, as Base 1.28 offered them.
#ifndef INCLUDED_NSLock_GNUstepBase_h
#define INCLUDED_NSLock_GNUstepBase_h

#import <Foundation/NSLock.h>

/// Each puts a new lock at the place, unless one is there, and returns what is there then.
@interface NSLock (GNUstepBase)
+ (id)newLockAt:(__strong id *)place;
@end

@interface NSRecursiveLock (GNUstepBase)
+ (id)newLockAt:(__strong id *)place;
@end

#define GS_INITIALIZED_LOCK(variable, Class) ((variable) ?: [Class newLockAt:&(variable)])

#endif
