// Valgrind is silent on a sound program, and catches a faulty one.
// ONLY: native unsanitized
// FLAGS: -g
// SOURCE: workload.m -g
// PLUGIN: edition.m -g
// LEVELS: -O1

#import "parts/suspect.h"

static void try_the_tool(void)
{
#define MEMCHECK(mode) \
    RUN("valgrind", "valgrind", "-q", "--error-exitcode=3", "--leak-check=full", "./program", mode)
    CHECK_CHILD(0, "", MEMCHECK("behave"));
    CHECK_CHILD(3, "Invalid read*block of size 1,232 free'd", MEMCHECK("use"));
    CHECK_CHILD(3, "Invalid read*block of size 1,232 free'd", MEMCHECK("send"));
    CHECK_CHILD(3, "Invalid read*block of size 1,232 free'd", MEMCHECK("release"));
    CHECK_CHILD(3, "1,232 bytes in 1 blocks are definitely lost", MEMCHECK("leak"));
}
