// The runtime's own start-up, and its care of fork.
#ifndef GRAFT_LOADER_START_H
#define GRAFT_LOADER_START_H

// Only the first call does anything.
void runtime_start(void);

#endif
