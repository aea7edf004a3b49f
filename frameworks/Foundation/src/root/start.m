// All that Foundation does to a process as it loads. The rest waits for its first use.

#import <Foundation/NSException.h>
#import <objc/runtime.h>
#import <signal.h>

#import "GSPrivate.h"

static void raise_for_mutation(id collection)
{
    [NSException raise:NSGenericException
                format:@"*** Collection <%s: %p> was mutated while being enumerated.",
                       object_getClassName(collection), collection];
}

// Base's streams, ports and file handles expect a write to a closed pipe to fail, and not to kill.
static void ignore_broken_pipes(void)
{
    struct sigaction action;
    if (sigaction(SIGPIPE, NULL, &action) == 0 && action.sa_handler == SIG_DFL)
        signal(SIGPIPE, SIG_IGN);
}

__attribute__((constructor)) static void start_foundation(void)
{
    objc_setEnumerationMutationHandler(raise_for_mutation);
    ignore_broken_pipes();
    if (GSPrivateEnvironmentFlag("GNUSTEP_SHOULD_CLEAN_UP", NO))
        [NSObject setShouldCleanUp:YES];
}
