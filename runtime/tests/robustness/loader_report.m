// A plain constructor runs under the dynamic loader's lock. If it waits for a thread that needs
// that lock, neither can go on, and the runtime says what it is waiting for.
// ONLY: native unsanitized
// PLUGIN: constructing.c
// LEVELS: -O1

#import "classes.h"
#import "threads.h"
#import <gnustep/once.h>
#import <semaphore.h>

static sem_t is_opening;
static void (^use_lock)(void);
static bool has_begun;

void called_from_constructor(void)
{
    sem_post(&is_opening);
    use_lock();
}

// Runs under the lock in question.
static void use_loader(void)
{
    if (has_begun)
        return;
    has_begun = true;
    sem_init(&is_opening, 0, 0);
    thread_start(^{
        open_plugin("./constructing.so");
    });
    sem_wait(&is_opening);
    CHECK(dlsym(RTLD_DEFAULT, "puts"));
}

static void use_loader_once(void *context) { use_loader(); }
static void use_loader_for_image(const struct mach_header *image) { use_loader(); }

typedef struct {
    pid_t child;
    FILE *log;
} deadlock_t;

static deadlock_t start_deadlock(void (^block)(void))
{
    int ends[2];
    CHECK_EQUAL(pipe(ends), 0);
    pid_t child = fork();
    if (child == 0) {
        alarm(100);
        dup2(ends[1], STDERR_FILENO);
        use_lock = block;
        block();
        _exit(0);
    }
    close(ends[1]);
    return (deadlock_t){child, fdopen(ends[0], "r")};
}

static void check_report(deadlock_t deadlock, const char *lock)
{
    char line[400] = "";
    fgets(line, sizeof line, deadlock.log);
    kill(deadlock.child, SIGKILL);
    waitpid(deadlock.child, NULL, 0);
#ifdef __GLIBC__
    CHECK(strstr(line, lock) && strstr(line, "deadlock"));
#else
    CHECK_STRING(line, ""); // musl holds no lock there
#endif
}

int main(void)
{
    deadlock_t synchronized = start_deadlock(^{
        @synchronized([NSObject class]) {
            use_loader();
        }
    });
    deadlock_t once = start_deadlock(^{
        static intptr_t predicate;
        graft_once(&predicate, NULL, use_loader_once);
    });
    deadlock_t runtime = start_deadlock(^{
        objc_addLoadImageFunc(use_loader_for_image);
    });
    check_report(synchronized, "@synchronized");
    check_report(once, "dispatch_once");
    check_report(runtime, "runtime_lock");
}
