// A recursive lock for every address, which takes memory only while it is held.
#ifndef GRAFT_SYNC_SYNC_H
#define GRAFT_SYNC_SYNC_H

// Releases every lock, whichever thread held it. For the child of a fork, while it has one thread.
void sync_reset_after_fork(void);

#endif
