// With NSZombieEnabled, a dead object keeps its memory, and becomes an instance of a class that
// remembers its old one and reports every message.

#import <Foundation/NSDebug.h>
#import <Foundation/NSInvocation.h>
#import <objc/runtime.h>

#import "GSPrivate.h"
#import "root/root.h"

#define ZOMBIE_PREFIX "_NSZombie_"

BOOL NSZombieEnabled;
BOOL NSDeallocateZombies;

static const char *living_name(id zombie)
{
    return object_getClassName(zombie) + strlen(ZOMBIE_PREFIX);
}

// A debugger can break here.
void GSLogZombie(id zombie, SEL selector)
{
    fprintf(stderr, "*** -[%s %s]: message sent to deallocated instance %p\n", living_name(zombie),
            sel_getName(selector), zombie);
    if (GSPrivateEnvironmentFlag("CRASH_ON_ZOMBIE", NO))
        abort();
}

NS_ROOT_CLASS
@interface NSZombie {
    Class isa;
}
@end

@implementation NSZombie

+ (void)initialize
{
}

- (NSMethodSignature *)methodSignatureForSelector:(SEL)selector
{
    NSMethodSignature *signature = root_signature(objc_getClass(living_name(self)), selector);
    return signature ?: root_signature([NSObject class], @selector(self));
}

- (void)forwardInvocation:(NSInvocation *)invocation
{
    GSLogZombie(self, [invocation selector]);
}

@end

static Class zombie_class(Class living)
{
    char name[1024];
    snprintf(name, sizeof name, ZOMBIE_PREFIX "%s", class_getName(living));
    Class root = objc_getClass("NSZombie");
    @synchronized(root) {
        Class cls = objc_lookUpClass(name);
        if (!cls)
            objc_registerClassPair(cls = objc_allocateClassPair(root, name, 0));
        return cls;
    }
}

void zombie_make(id object)
{
    objc_destructInstance(object);
    object_setClass(object, zombie_class(object_getClass(object)));
    if (NSDeallocateZombies)
        free(object);
}

__attribute__((constructor)) static void read_zombie_settings(void)
{
    NSZombieEnabled = GSPrivateEnvironmentFlag("NSZombieEnabled", NO);
    NSDeallocateZombies = GSPrivateEnvironmentFlag("NSDeallocateZombies", NO);
    if (NSZombieEnabled)
        GraftWatchAllocations();
}
