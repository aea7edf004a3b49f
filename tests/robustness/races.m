// The workload on eight threads. By hand: ./program [SEED [STEPS]]
// SOURCE: workload.m
// PLUGIN: edition.m
// RUN: 1
// RUN: OBJC_DISABLE_NONPOINTER_ISA=YES 2

#import "parts/workload.h"
#import "threads.h"

int main(int argc, char **argv)
{
    uint64_t seed = argc > 1 ? strtoull(argv[1], NULL, 10) : 1;
    long steps = argc > 2 ? strtol(argv[2], NULL, 10) : 1500;
    workload_begin();
    on_threads(WORKERS, ^(int worker) {
        workload_run(worker, seed, steps);
    });
    workload_end();
}
