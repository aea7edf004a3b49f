// A thread in dlopen holds the dynamic loader's lock. It does not wait for ever for one that needs
// that lock: in a +load at start-up, or in +initialize.
// ONLY: native unsanitized
// PLUGIN: loading.m
// LEVELS: -O1

#import "classes.h"
#import "parts/plugins.h"
#import "threads.h"
#import <semaphore.h>

static sem_t is_opening;
static __thread bool announces_itself;
static pthread_t opener;
static void (^in_load)(void);

void called_from_load(void) { in_load(); }

// The loader looks this up for each plug-in's stub, and calls it with its lock held.
void _graft_loadImage(const void *record);
void _graft_loadImage(const void *record)
{
    void (*real)(const void *) = dlsym(RTLD_NEXT, "_graft_loadImage");
    if (announces_itself)
        sem_post(&is_opening);
    real(record);
}

static void use_loader_while_another_thread_opens(void)
{
    alarm(100);
    sem_init(&is_opening, 0, 0);
    opener = thread_start(^{
        announces_itself = true;
        open_copy_of("loading.so");
    });
    sem_wait(&is_opening);
    CHECK(dlsym(RTLD_DEFAULT, "puts"));
}

@interface Early : NSObject
@end

@implementation Early
+ (void)load
{
    in_load = ^{
        note("plug-in");
    };
    use_loader_while_another_thread_opens();
}
@end

@interface Log : NSObject
@end

@implementation Log
+ (void)initialize
{
    use_loader_while_another_thread_opens();
}
@end

int main(void)
{
    thread_join(opener);
    CHECK_NOTES("plug-in");

    in_load = ^{
        note("%s", class_getName([[Log self] class]));
    };
#ifdef __GLIBC__
    CHECK_LOGS("+[Log initialize] waits for the dynamic loader*deadlock", [Log self]);
#else
    [Log self];
#endif
    thread_join(opener);
    CHECK_NOTES("Log");
}
