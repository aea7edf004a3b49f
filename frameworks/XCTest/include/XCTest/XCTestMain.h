// The whole of the program xctest, for a runner of one's own. It starts the calling program again
// for each bundle, so call it from main, with main's arguments. Returns the exit status.

#pragma once

#ifdef __cplusplus
extern "C"
#endif
    int
    XCTMain(int argc, char **argv);
