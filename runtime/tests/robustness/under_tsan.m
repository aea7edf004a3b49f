// ThreadSanitizer is silent on a sound program, and catches a faulty one.
// ONLY: native unsanitized
// FLAGS: -fsanitize=thread
// SOURCE: workload.m -fsanitize=thread
// PLUGIN: edition.m -fsanitize=thread
// LEVELS: -O1

#import "parts/suspect.h"

static void try_the_tool(void)
{
    CHECK_CHILD(0, "", RUN("./program", "program", "behave"));
    CHECK_CHILD(66, "data race*heap block of size 1232", RUN("./program", "program", "race"));
}
