// Threads that run blocks.

#import "check.h"
#import <pthread.h>

static inline void *thread_main(void *block)
{
    ((__bridge void (^)(void))block)();
    return NULL;
}

// The block is not copied, so it must outlive the thread.
static inline pthread_t thread_start(void (^block)(void))
{
    pthread_t thread;
    CHECK_EQUAL(pthread_create(&thread, NULL, thread_main, (__bridge void *)block), 0);
    return thread;
}

static inline void thread_join(pthread_t thread) { CHECK_EQUAL(pthread_join(thread, NULL), 0); }

static inline void on_another_thread(void (^block)(void)) { thread_join(thread_start(block)); }

// Runs the block on `count` threads, numbered from 0, which start together.
static inline void on_threads(int count, void (^block)(int number))
{
    __block pthread_barrier_t start;
    __block int next = 0;
    void (^numbered)(void) = ^{
        int number = __atomic_fetch_add(&next, 1, __ATOMIC_RELAXED);
        pthread_barrier_wait(&start);
        block(number);
    };
    pthread_t threads[count];
    pthread_barrier_init(&start, NULL, count);
    for (int i = 0; i < count; i++)
        threads[i] = thread_start(numbered);
    for (int i = 0; i < count; i++)
        thread_join(threads[i]);
    pthread_barrier_destroy(&start);
}
