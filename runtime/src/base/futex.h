// The kernel's calls for sleeping on a word. Unlike libc's waits they are no cancellation points,
// and they leave errno alone.
#ifndef GRAFT_BASE_FUTEX_H
#define GRAFT_BASE_FUTEX_H

#include "base/compiler.h"

enum { FUTEX_FOR_EVER = -1, FUTEX_EVERYONE = INT32_MAX };

// Sleeps while the 32 bits at `word` hold `value`, and may wake for no reason. False if the time
// ran out.
bool futex_wait(const void *word, uint32_t value, long microseconds);

// The word may have been freed since.
void futex_wake(const void *word, int count);

// Has the effect of a full fence at some point in every other thread, so that theirs may be a
// compiler's alone. False if the kernel refuses.
bool futex_fence_other_threads(void);

#endif
