// The workload on eight threads. By hand: ./program [SEED [STEPS]]
// SOURCE: workload.m
// PLUGIN: edition.m
// RUN: 1
// RUN: OBJC_DISABLE_NONPOINTER_ISA=YES 2

#import "parts/workload.h"
#import "threads.h"
#import <sched.h>
#import <time.h>

static void give_way(int signal) { sched_yield(); }

// With few processors, a thread is seldom stopped between two particular instructions. This makes
// it happen thousands of times a second, and interrupts the runtime's system calls as well.
static timer_t start_interrupting(void)
{
    const struct timespec period = {.tv_nsec = 100000};
    timer_t timer;
    sigaction(SIGALRM, &(struct sigaction){.sa_handler = give_way}, NULL);
    CHECK_EQUAL(timer_create(CLOCK_MONOTONIC, NULL, &timer), 0);
    CHECK_EQUAL(timer_settime(timer, 0, &(struct itimerspec){period, period}, NULL), 0);
    return timer;
}

static void mask_interruptions(int how)
{
    sigset_t signals;
    sigemptyset(&signals);
    sigaddset(&signals, SIGALRM);
    pthread_sigmask(how, &signals, NULL);
}

int main(int argc, char **argv)
{
    uint64_t seed = argc > 1 ? strtoull(argv[1], NULL, 10) : 1;
    long steps = argc > 2 ? strtol(argv[2], NULL, 10) : 1500;
    workload_avoid(0);
    workload_begin();
    mask_interruptions(SIG_BLOCK);
    timer_t timer = start_interrupting();
    on_threads(WORKERS, ^(int worker) {
        mask_interruptions(SIG_UNBLOCK);
        workload_run(worker, seed, steps);
        mask_interruptions(SIG_BLOCK);
    });
    timer_delete(timer);
    workload_end();
}
