// Stacks, with a name for each frame, in the columns that a Mac uses.
//
// The caller may be dying, with any lock held and no memory left. So naming waits for no lock of
// ours for long, and a frame that cannot be named is shown as a place in its image.
#ifndef GRAFT_STACK_STACK_H
#define GRAFT_STACK_STACK_H

// Logs the calling thread's stack, from the frame that `return_address` lies in.
void stack_log(const void *return_address);

// The same for a thread that is about to abort, which it does even if naming hangs.
void stack_log_before_dying(const void *return_address);

#endif
