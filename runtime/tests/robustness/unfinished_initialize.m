// A +initialize that is cut short by its thread's exit, or by fork, hangs nobody.
// ONLY: native unsanitized
// RUN:
// RUN: OBJC_DISABLE_INITIALIZE_FORK_SAFETY=YES unsafe

#import "objects.h"
#import "threads.h"
#import <semaphore.h>

static void (^during_initialize)(void);

@interface Slow : NSObject
@end
@implementation Slow
+ (void)initialize
{
    void (^action)(void) = during_initialize;
    during_initialize = NULL;
    if (action)
        action();
}
@end

static sem_t inside, resume;

static void pause_inside(void)
{
    sem_post(&inside);
    while (sem_wait(&resume) != 0)
        continue;
}

// Returns once another thread is inside the class's +initialize.
static pthread_t begin_initializing(Class cls)
{
    static Class chosen;
    chosen = cls;
    during_initialize = ^{
        pause_inside();
    };
    pthread_t thread = thread_start(^{
        [chosen hash];
    });
    sem_wait(&inside);
    return thread;
}

static void another_thread_is_inside_at_fork(bool is_unsafe_allowed)
{
    Class begun = subclass([Slow class], "Begun"), unused = subclass([Slow class], "Unused");
    Class plain = subclass([NSObject class], "Plain");
    pthread_t thread = begin_initializing(begun);

    CHECK_CHILD(0, "", alarm(60), [plain hash]);
    int status = is_unsafe_allowed ? 0 : 128 + SIGABRT;
    CHECK_CHILD(status, is_unsafe_allowed ? "" : "objc[*Unused*fork", alarm(60), [unused hash]);
    // Nobody is left to finish this one. A new thread may even be given the lost one's identity.
    const char *complaint = is_unsafe_allowed ? "" : "objc[*Begun*fork";
    void (^use)(void) = ^{
        [begun hash];
    };
    CHECK_CHILD(status, complaint, alarm(60), use());
    CHECK_CHILD(status, complaint, alarm(60), on_another_thread(use));

    sem_post(&resume);
    thread_join(thread);
}

static void the_forking_thread_is_inside(void)
{
    __block pid_t child = -1;
    Class cls = subclass([Slow class], "Forking");
    during_initialize = ^{
        child = fork();
        [cls hash];
    };
    [cls hash];
    if (child == 0) {
        alarm(60);
        on_another_thread(^{
            [cls hash];
        });
        _exit(0);
    }
    CHECK_EQUAL(check_wait(child), 0);
}

// Like a throw, this leaves the class initialized. musl ends a thread without unwinding it.
static void the_thread_is_cancelled_inside(void)
{
#ifdef __GLIBC__
    Class cls = subclass([Slow class], "Cancelled");
    pthread_t thread = begin_initializing(cls);
    void (^wait_for_it)(void) = ^{
        [cls hash];
    };
    pthread_t waiter = thread_start(wait_for_it);
    pthread_cancel(thread);
    thread_join(thread);
    thread_join(waiter);
#endif
}

int main(int argc, char **argv)
{
    alarm(120);
    sem_init(&inside, 0, 0);
    sem_init(&resume, 0, 0);
    another_thread_is_inside_at_fork(argc > 1);
    the_forking_thread_is_inside();
    the_thread_is_cancelled_inside();
}
