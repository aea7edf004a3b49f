// The words that turn a variable on, or make its warning fatal. It is read once, at start-up.
// RUN: off
// RUN: OBJC_DEBUG_MISSING_POOLS=NO off
// RUN: OBJC_DEBUG_MISSING_POOLS= off
// RUN: OBJC_DEBUG_MISSING_POOLS=yesterday off
// RUN: OBJC_DEBUG_MISSING_POOLS_TOO=YES OBJC_DEBUG_MISSING=YES off
// RUN: OBJC_DEBUG_MISSING_POOLS=YES on
// RUN: OBJC_DEBUG_MISSING_POOLS=y on
// RUN: OBJC_DEBUG_MISSING_POOLS=True on
// RUN: OBJC_DEBUG_MISSING_POOLS=ON on
// RUN: OBJC_DEBUG_MISSING_POOLS=warn on
// RUN: OBJC_DEBUG_MISSING_POOLS=1 on
// RUN: OBJC_DEBUG_MISSING_POOLS=fatal fatal
// RUN: OBJC_DEBUG_MISSING_POOLS=HALT fatal
// RUN: OBJC_DEBUG_MISSING_POOLS=fatal OBJC_DEBUG_DONT_CRASH=YES exit

#import "objects.h"
#import "threads.h"

static void autorelease_without_a_pool(void)
{
    on_another_thread(^{
        @autoreleasepool {
            [tracked("pooled") autorelease];
        }
        [tracked("stray") autorelease];
    });
}

int main(int argc, char **argv)
{
    const char *warning = "objc[*]: MISSING POOLS: object 0x* of class Tracked";
    bool off = strcmp(argv[1], "off") == 0;
    setenv("OBJC_DEBUG_MISSING_POOLS", off ? "YES" : "NO", true);

    if (off) {
        autorelease_without_a_pool();
        CHECK_NOTES("~pooled ~stray");
    } else if (strcmp(argv[1], "on") == 0) {
        CHECK_LOGS(warning, autorelease_without_a_pool());
        CHECK_NOTES("~pooled");
    } else if (strcmp(argv[1], "fatal") == 0) {
        CHECK_FATAL(warning, autorelease_without_a_pool());
    } else {
        CHECK_CHILD(1, "MISSING POOLS*\nobjc[*]: HALTED\n", autorelease_without_a_pool());
        CHECK_CHILD(1, "Absent*\nobjc[*]: HALTED\n", objc_getRequiredClass("Absent"));
    }
}
