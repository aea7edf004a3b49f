// AddressSanitizer and its leak check are silent on a sound program, and catch a faulty one.
// ONLY: native unsanitized
// FLAGS: -fsanitize=address
// SOURCE: workload.m -fsanitize=address
// PLUGIN: edition.m -fsanitize=address
// LEVELS: -O1

#import "parts/suspect.h"

static void try_the_tool(void)
{
    CHECK_CHILD(0, "", RUN("./program", "program", "behave"));
    CHECK_CHILD(1, "heap-use-after-free*1232-byte region", RUN("./program", "program", "use"));
    CHECK_CHILD(1, "heap-use-after-free*freed by", RUN("./program", "program", "send"));
    CHECK_CHILD(1, "heap-use-after-free*freed by", RUN("./program", "program", "release"));
    CHECK_CHILD(1, "Direct leak of 1232 byte", RUN("./program", "program", "leak"));
}
