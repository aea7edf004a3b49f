// Locking nil, and unlocking what one does not hold, are silent unless asked for.
// RUN:
// RUN: OBJC_DEBUG_NIL_SYNC=YES
// OUTPUT: objc[*]: NIL SYNC DEBUG: @synchronized(nil) locks nothing
// RUN: OBJC_DEBUG_SYNC_ERRORS=YES
// OUTPUT: objc[*]: objc_sync_exit(0x10) was called by a thread that does not hold the lock

#import "parts/threads.h"

int main(void)
{
    id nothing = nil;
    @synchronized(nothing) {
        CHECK_EQUAL(objc_sync_exit(address(0)), OBJC_SYNC_NOT_OWNING_THREAD_ERROR);
    }
}
