// The harness of work.m and library_work.m. It prints "name<TAB>nanoseconds per operation".
//
//     PROGRAM [--threads N] [NAME_PREFIX...]
//
// Every case checks its own result, and runs after a second thread has existed. With N threads,
// each does the same case at the same time on objects of its own, and prints its own figure.
#import <Foundation/Foundation.h>
#include <math.h>
#include <pthread.h>
#include <string.h>
#include <time.h>

#ifndef ITEMS
#  define ITEMS 1000
#endif

enum { SAMPLES = 15, MOST_THREADS = 256 };
static const double SAMPLE_NS = 5e5, LONG_NS = 3e7;

#define CHECK(condition) \
    ((condition) ? (void)0 : (fprintf(stderr, "line %d: %s\n", __LINE__, #condition), exit(1)))

static char **prefixes;
static int thread_count;
static pthread_barrier_t together;

// Only the wall clock shows threads waiting for each other.
static double now_ns(void)
{
    struct timespec time;
    clock_gettime(thread_count > 1 ? CLOCK_MONOTONIC : CLOCK_THREAD_CPUTIME_ID, &time);
    return time.tv_sec * 1e9 + time.tv_nsec;
}

static double time_calls(long calls, void (^work)(void))
{
    double start = now_ns();
    for (long i = 0; i < calls; i++)
        @autoreleasepool {
            work();
        }
    return now_ns() - start;
}

// One call of `work` performs ITEMS operations.
static void measure(const char *name, void (^work)(void))
{
    BOOL selected = !*prefixes;
    for (char **prefix = prefixes; *prefix; prefix++)
        selected |= strncmp(name, *prefix, strlen(*prefix)) == 0;
    if (!selected)
        return;
    long calls = 1;
    time_calls(calls, work); // The first call pays for what is set up lazily.
    double best;
    while ((best = time_calls(calls, work)) < SAMPLE_NS)
        calls *= 2;
    // A case that takes very long is not made more exact by many samples.
    int samples = thread_count == 1 && best > LONG_NS ? 2 : SAMPLES;
    for (best = INFINITY; samples--;) {
        pthread_barrier_wait(&together);
        best = fmin(best, time_calls(calls, work));
    }
    printf("%s\t%.2f\n", name, best / calls / ITEMS);
}

static NSArray *make_items(id (^make)(int))
{
    NSMutableArray *items = [NSMutableArray array];
    for (int i = 0; i < ITEMS; i++)
        [items addObject:make(i * 7919 % ITEMS)];
    return [items copy];
}

static NSArray *make_words(void)
{
    return make_items(^id(int i) {
        return [NSString stringWithFormat:i % 2 ? @"k%d" : @"customer_record_%d", i];
    });
}

static void measure_cases(void);

static void *do_nothing(void *argument) { return argument; }

static void *measure_all(void *argument)
{
    @autoreleasepool {
        measure_cases();
    }
    return argument;
}

int main(int argc, char **argv)
{
    pthread_t threads[MOST_THREADS];
    CHECK(!pthread_create(threads, NULL, do_nothing, NULL) && !pthread_join(threads[0], NULL));

    BOOL has_count = argc > 2 && !strcmp(argv[1], "--threads");
    int count = thread_count = has_count ? atoi(argv[2]) : 1;
    CHECK(count >= 1 && count <= MOST_THREADS);
    prefixes = argv + (has_count ? 3 : 1);
    pthread_barrier_init(&together, NULL, count);
    for (int i = 1; i < count; i++)
        CHECK(!pthread_create(&threads[i], NULL, measure_all, NULL));
    measure_all(NULL);
    for (int i = 1; i < count; i++)
        pthread_join(threads[i], NULL);
}
