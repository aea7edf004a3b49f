// Times the cases and prints "name<TAB>nanoseconds per operation" for each.
//
//     micro [NAME_PREFIX...]
//     scale [NAME_PREFIX...]
//
// This is one round; run.py keeps the best of many. A two-thread case prints
// "inf" if the machine never let both of its threads run undisturbed.
#define _GNU_SOURCE
#include <math.h>
#include <pthread.h>
#include <sched.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "harness.h"

enum { SAMPLES = 15, MAX_THREADED_ATTEMPTS = 60 };

// Long against the clock's cost, and short against a scheduler's time slice.
static const double SAMPLE_NS = 250e3;
static const double MAX_START_SKEW_NS = 10e3;

__thread int thread_index;

void check_failed(const char *file, int line, const char *condition)
{
    fprintf(stderr, "%s:%d: check failed: %s\n", file, line, condition);
    _exit(1);
}

static double now_ns(void)
{
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return time.tv_sec * 1e9 + time.tv_nsec;
}

static double time_run(const Case *c, long count)
{
    double start = now_ns();
    c->run(count);
    return now_ns() - start;
}

// Finds a count that fills a sample, and warms the runtime's caches on the way.
static long calibrate(const Case *c)
{
    long count = c->min_count ? c->min_count : 8;
    // NOLINTNEXTLINE(misc-redundant-expression): one slow run may be an interruption.
    while (time_run(c, count) < SAMPLE_NS || time_run(c, count) < SAMPLE_NS)
        count *= 2;
    return count;
}

static double measure_one_thread(const Case *c)
{
    if (c->only_count)
        return time_run(c, c->only_count) / c->only_count;
    long count = calibrate(c);
    double best = INFINITY;
    for (int sample = 0; sample < SAMPLES; sample++)
        best = fmin(best, time_run(c, count));
    return best / count;
}

static struct {
    const Case *c;
    long count;
    int cpus[2];
    long arrivals;
    struct {
        double start, end;
        int preempted;
    } runs[2];
    double samples[SAMPLES];
    int sample_count;
} race;

static void meet_other_thread(void)
{
    long target = (__atomic_fetch_add(&race.arrivals, 1, __ATOMIC_ACQ_REL) | 1) + 1;
    while (__atomic_load_n(&race.arrivals, __ATOMIC_ACQUIRE) < target)
        continue;
}

static long preemptions(void)
{
    struct rusage usage;
    getrusage(RUSAGE_THREAD, &usage);
    return usage.ru_nivcsw;
}

// Threads that take turns do not contend, and would flatter a global lock.
static void record_if_simultaneous(void)
{
    double start = fmin(race.runs[0].start, race.runs[1].start);
    double end = fmax(race.runs[0].end, race.runs[1].end);
    double skew = fabs(race.runs[0].start - race.runs[1].start);
    if (skew <= MAX_START_SKEW_NS && !race.runs[0].preempted && !race.runs[1].preempted)
        race.samples[race.sample_count++] = end - start;
}

static void *run_racer(void *index)
{
    thread_index = (int)(long)index;
    cpu_set_t cpu;
    CPU_ZERO(&cpu);
    CPU_SET(race.cpus[thread_index], &cpu);
    CHECK(sched_setaffinity(0, sizeof cpu, &cpu) == 0);

    for (int tries = 0; tries < MAX_THREADED_ATTEMPTS && race.sample_count < SAMPLES; tries++) {
        long preemptions_before = preemptions();
        meet_other_thread();
        race.runs[thread_index].start = now_ns();
        race.c->run(race.count);
        race.runs[thread_index].end = now_ns();
        race.runs[thread_index].preempted = preemptions() != preemptions_before;
        meet_other_thread();
        if (thread_index == 0)
            record_if_simultaneous();
        meet_other_thread();
    }
    return NULL;
}

static int compare_doubles(const void *a, const void *b)
{
    double x = *(const double *)a, y = *(const double *)b;
    return (x > y) - (x < y);
}

// Takes the median, because the minimum is the sample with the least contention.
static double measure_two_threads(const Case *c)
{
    cpu_set_t allowed;
    CHECK(sched_getaffinity(0, sizeof allowed, &allowed) == 0);
    if (CPU_COUNT(&allowed) < 2)
        return INFINITY;
    for (int cpu = 0, found = 0; found < 2; cpu++)
        if (CPU_ISSET(cpu, &allowed))
            race.cpus[found++] = cpu;
    race.c = c;
    race.count = calibrate(c);

    pthread_t other;
    CHECK(pthread_create(&other, NULL, run_racer, (void *)1) == 0);
    run_racer((void *)0);
    CHECK(pthread_join(other, NULL) == 0);

    if (race.sample_count < SAMPLES / 2)
        return INFINITY;
    qsort(race.samples, race.sample_count, sizeof *race.samples, compare_doubles);
    return race.samples[race.sample_count / 2] / race.count;
}

static void *do_nothing(void *argument) { return argument; }

// glibc leaves out atomic instructions until a second thread has existed.
static void become_multithreaded(void)
{
    pthread_t thread;
    CHECK(pthread_create(&thread, NULL, do_nothing, NULL) == 0);
    CHECK(pthread_join(thread, NULL) == 0);
}

static void measure(const Case *c)
{
    if (!c->never_threaded)
        become_multithreaded();
#if defined(BENCH_HAS_ARC)
    objc_autoreleasePoolPush();
#endif
    if (c->setup)
        c->setup();
    double ns = c->two_threads ? measure_two_threads(c) : measure_one_thread(c);
    if (c->verify)
        c->verify();
    printf("%s\t%.2f\n", c->name, ns);
}

static int passes_in_child(const Case *c)
{
    pid_t child = fork();
    CHECK(child >= 0);
    if (child == 0) {
        measure(c);
        exit(0);
    }
    int status;
    CHECK(waitpid(child, &status, 0) == child);
    return status == 0;
}

static int is_selected(const Case *c, char **prefixes)
{
    for (char **prefix = prefixes; *prefix; prefix++)
        if (strncmp(c->name, *prefix, strlen(*prefix)) == 0)
            return 1;
    return *prefixes == NULL;
}

int main(int argc, char **argv)
{
    static const Case *const tables[] = {
#if defined(BENCH_SCALE)
        scale_cases,
#else
        floor_cases,
        dispatch_cases,
        memory_cases,
#  if defined(BENCH_HAS_ARC)
        arc_cases,
#  endif
        reflection_cases,
#endif
        NULL,
    };
    int exit_status = 0;
    for (const Case *const *table = tables; *table; table++)
        for (const Case *c = *table; c->name; c++)
            if (is_selected(c, argv + 1) && !passes_in_child(c)) {
                fprintf(stderr, "%s: FAILED\n", c->name);
                exit_status = 1;
            }
    return exit_status;
}
