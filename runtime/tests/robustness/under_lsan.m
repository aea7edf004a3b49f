// LeakSanitizer alone is silent on a sound program, and catches a leak.
// ONLY: native unsanitized
// FLAGS: -fsanitize=leak
// SOURCE: workload.m
// PLUGIN: edition.m
// LEVELS: -O1

#import "parts/suspect.h"

static void try_the_tool(void)
{
    CHECK_CHILD(0, "", RUN("./program", "program", "behave"));
    CHECK_CHILD(23, "Direct leak of 1232 byte", RUN("./program", "program", "leak"));
}
