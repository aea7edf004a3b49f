// GNUstep's names for zombies. The runtime makes them, and reports the messages that they get.

#import <Foundation/NSDebug.h>
#import <objc/runtime.h>

#import "GSPrivate.h"
#import "root/root.h"

// A program may set these. Then they count for the objects that NSDeallocateObject gets.
BOOL NSZombieEnabled;
BOOL NSDeallocateZombies;

void _graft_makeZombie(id object);

void zombie_make(id object)
{
    _graft_makeZombie(object);
    if (NSDeallocateZombies)
        free(object);
}

__attribute__((constructor)) static void read_zombie_settings(void)
{
    NSZombieEnabled = GSPrivateEnvironmentFlag("NSZombieEnabled", NO);
    NSDeallocateZombies = GSPrivateEnvironmentFlag("NSDeallocateZombies", NO);
    if (NSZombieEnabled && NSDeallocateZombies)
        GraftWatchAllocations();
}
