// The child of a fork does not wait for a dispatch_once that another thread of its parent is in.
// FLAGS: -pthread
// LEVELS: -O1

#include <dispatch/dispatch.h>
#include <pthread.h>
#include <semaphore.h>

#include "check.h"

static dispatch_once_t once;
static sem_t entered, may_leave;

static void *hold(void *unused)
{
    dispatch_once(&once, ^{
        sem_post(&entered);
        sem_wait(&may_leave);
    });
    return unused;
}

static void run_twice(void)
{
    for (int i = 0; i < 2; i++) {
        dispatch_once(&once, ^{
            note("child");
        });
    }
    CHECK_NOTES("child");
}

int main(void)
{
    sem_init(&entered, 0, 0);
    sem_init(&may_leave, 0, 0);
    pthread_t thread;
    CHECK(pthread_create(&thread, NULL, hold, NULL) == 0);
    sem_wait(&entered);
    CHECK_CHILD(0, "", run_twice());
    sem_post(&may_leave);
    pthread_join(thread, NULL);
}
