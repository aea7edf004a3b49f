// A child does not wait for what a thread of its parent was doing: looking for images, calling
// +load, or running dispatch_once.
// ONLY: native unsanitized
// PLUGIN: loading.m
// LEVELS: -O1

#import "parts/plugins.h"
#import "threads.h"
#import <gnustep/once.h>
#import <link.h>
#import <semaphore.h>

typedef int (*visitor_t)(struct dl_phdr_info *, size_t, void *);

static sem_t is_inside, may_leave;
static __thread bool pauses_in_scan, pauses_in_load;
static int loads;

static int dawdle(struct dl_phdr_info *info, size_t size, void *context)
{
    sem_post(&is_inside);
    usleep(100000);
    return 1;
}

// Stands in front of libc's, and holds its lock for long enough that the fork would land there.
int dl_iterate_phdr(visitor_t callback, void *data)
{
    int (*real)(visitor_t, void *) = dlsym(RTLD_NEXT, "dl_iterate_phdr");
    if (pauses_in_scan) {
        pauses_in_scan = false;
        real(dawdle, NULL);
    }
    return real(callback, data);
}

static void pause_here(void *unused)
{
    sem_post(&is_inside);
    sem_wait(&may_leave);
}

void called_from_load(void)
{
    if (pauses_in_load)
        pause_here(NULL);
    loads++;
}

static void open_another(void)
{
    alarm(60);
    int before = loads;
    open_copy_of("loading.so");
    CHECK_EQUAL(loads, before + 1);
}

static void count(void *calls) { ++*(int *)calls; }

static void run_once(intptr_t *predicate)
{
    alarm(60);
    int calls = 0;
    graft_once(predicate, &calls, count);
    graft_once(predicate, &calls, count);
    CHECK_EQUAL(calls, 1);
}

int main(void)
{
    sem_init(&is_inside, 0, 0), sem_init(&may_leave, 0, 0);
#ifdef __GLIBC__ // musl's own fork waits for a constructor that another thread runs
    pthread_t loader = thread_start(^{
        pauses_in_scan = pauses_in_load = true;
        open_copy_of("loading.so");
    });
    for (int pause = 0; pause < 2; pause++) {
        sem_wait(&is_inside);
        CHECK_CHILD(0, "", open_another());
    }
    sem_post(&may_leave);
    thread_join(loader);
#endif
    open_another();

    static intptr_t predicate;
    pthread_t runner = thread_start(^{
        graft_once(&predicate, NULL, pause_here);
    });
    sem_wait(&is_inside);
    CHECK_CHILD(0, "", run_once(&predicate));
    CHECK_CHILD(0, "", on_another_thread(^{
                    run_once(&predicate);
                }));
    sem_post(&may_leave);
    thread_join(runner);
}
