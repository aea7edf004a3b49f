// The locks that Base 1.28 had beyond a Mac's.
#ifndef INCLUDED_GS_LOCK_H
#define INCLUDED_GS_LOCK_H

#import <Foundation/NSLock.h>

@interface GSLazyLock : NSLock
@end

@interface GSLazyRecursiveLock : NSRecursiveLock
@end

FOUNDATION_EXPORT NSRecursiveLock *gnustep_global_lock;

#endif
