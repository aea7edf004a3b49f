// In the child of a process with threads, nobody's own +initialize may start: the thread that
// would have released its locks is gone.
// RUN: safe
// RUN: OBJC_DISABLE_INITIALIZE_FORK_SAFETY=YES unsafe

#import "classes.h"
#import "threads.h"
#import <semaphore.h>

static sem_t started, proceed;

@interface Custom : NSObject
@end

@implementation Custom
+ (void)initialize
{
    note("%s", class_getName(self));
}
@end

EMPTY_CLASS(CustomHeir, Custom)
EMPTY_CLASS(Plain, NSObject)

OBJC_ROOT_CLASS @interface Root
@end

@implementation Root
+ (void)initialize
{
}
+ (const char *)who
{
    return "root";
}
@end

EMPTY_CLASS(RootHeir, Root)

@interface Interrupted : NSObject
@end

@implementation Interrupted
+ (void)initialize
{
    sem_post(&started);
    sem_wait(&proceed);
}
@end

@interface Forker : NSObject
@end

static pid_t forked;

@implementation Forker
+ (void)initialize
{
    forked = fork();
    CHECK([self self]);
}
@end

static void the_forking_thread_carries_on(void)
{
    CHECK([Forker class]);
    [[Forker new] release];
    if (forked == 0)
        _exit(0);
    CHECK_EQUAL(check_wait(forked), 0);
}

int main(int argc, char **argv)
{
    CHECK_CHILD(0, "", [Custom class]; CHECK_NOTES("Custom"));

    sem_init(&started, 0, 0);
    sem_init(&proceed, 0, 0);
    pthread_t other = thread_start(^{
        [Interrupted class];
    });
    sem_wait(&started);

    CHECK_CHILD(0, "", [Plain class]; CHECK_ANSWER(COMPILED(RootHeir), who, "root"));
    the_forking_thread_carries_on();

    if (strcmp(argv[1], "safe") == 0) {
        CHECK_FATAL("objc[*]: *Interrupted*fork", [Interrupted class]);
        CHECK_FATAL("objc[*]: *Custom*fork", [Custom class]);
        [Custom class];
        CHECK_CHILD(0, "", [[Custom new] release]);
        CHECK_FATAL("objc[*]: *CustomHeir*fork", [CustomHeir class]);
    } else {
        CHECK_CHILD(0, "", CHECK([Interrupted class]));
        CHECK_CHILD(0, "", [CustomHeir class]; CHECK_NOTES("Custom CustomHeir"));
    }

    sem_post(&proceed);
    thread_join(other);
}
