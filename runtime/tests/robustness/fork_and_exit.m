// A process forks, and then exits, while other threads are in the middle of the workload.
// ONLY: native unsanitized
// SOURCE: workload.m
// LEVELS: -O2

#import "parts/workload.h"
#import "threads.h"

static void work_for_ever(int worker)
{
    for (uint64_t seed = 0;; seed++)
        workload_run(worker, seed, 100);
}

int main(void)
{
    workload_avoid(USES_LOADER | USES_FORK);
    workload_begin();
    workload_initialize_classes();
    thread_start(^{
        work_for_ever(1);
    });
    thread_start(^{
        work_for_ever(2);
    });
    thread_start(^{
        work_for_ever(3);
    });

    for (uint64_t seed = 0; seed < 40; seed++) {
        workload_run(0, seed, 20);
        CHECK_CHILD(0, "", {
            alarm(60);
            // The child can start threads of its own, and leave through exit while they send.
            thread_start(^{
                work_for_ever(4);
            });
            workload_run(0, seed, 100);
            exit(0);
        });
    }
}
