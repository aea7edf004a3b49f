// Starts a bundle's workers, holds them to the time limit, and replaces those that die.

#import "runner.h"

#import <fcntl.h>
#import <spawn.h>
#import <sys/mman.h>
#import <sys/syscall.h>
#import <sys/wait.h>
#import <unistd.h>

// How long a worker may take to write its stack and end. Loading gets at least as long.
static const double grace_seconds = 15;

typedef struct {
    pid_t pid;
    Seat *seat;
    off_t outputCopied;
    // When it was told that its time is up; 0 before that.
    double told;
} Worker;

static int memory_file(void)
{
    int file = memfd_create("xctest", 0);
    if (file < 0 || fcntl(file, F_SETFL, O_APPEND) != 0)
        give_up(format(@"cannot make a file in memory: %s", strerror(errno)));
    return file;
}

static void start(Worker *worker, XCTOptions *options, int sharedFile, size_t index, char **argv)
{
    Seat *seat = worker->seat;
    seat->phase = PhaseLoading;
    seat->since = monotonic_seconds();
    seat->limit = options.timeLimit ? fmax(options.timeLimit, 4 * grace_seconds) : 0;
    worker->told = 0;

    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    if (seat->output >= 0) {
        posix_spawn_file_actions_adddup2(&actions, seat->output, STDOUT_FILENO);
        posix_spawn_file_actions_adddup2(&actions, seat->output, STDERR_FILENO);
    }
    setenv(WORKER_VARIABLE, utf8_of(format(@"%d %zu", sharedFile, index)), true);
    char program[PATH_MAX];
    int error = realpath("/proc/self/exe", program)
                    ? posix_spawn(&worker->pid, program, &actions, NULL, argv, environ)
                    : errno;
    posix_spawn_file_actions_destroy(&actions);
    if (error)
        give_up(format(@"cannot start a process for the tests: %s", strerror(error)));
}

static void copy_output(Worker *worker, bool all)
{
    Seat *seat = worker->seat;
    off_t complete = seat->outputComplete;
    if (seat->output < 0 || (!all && complete <= worker->outputCopied))
        return;
    NSData *data = contents_of(seat->output, worker->outputCopied);
    size_t length = all ? [data length] - 1 : (size_t)(complete - worker->outputCopied);
    fwrite([data bytes], 1, length, stdout);
    fflush(stdout);
    worker->outputCopied += length;
    fallocate(seat->output, FALLOC_FL_PUNCH_HOLE | FALLOC_FL_KEEP_SIZE, 0, worker->outputCopied);
}

static void enforce_limit(Worker *worker)
{
    double now = monotonic_seconds(), limit = worker->seat->limit;
    if (worker->seat->phase == PhaseExiting && limit)
        limit = fmax(limit, grace_seconds);
    if (worker->told && now > worker->told + grace_seconds) {
        kill(worker->pid, SIGKILL);
    } else if (!worker->told && limit && now > worker->seat->since + limit) {
        worker->told = now;
        syscall(SYS_tgkill, worker->pid, worker->pid, TIME_LIMIT_SIGNAL);
    }
}

static NSString *cause_of_death(Worker *worker, int status)
{
    if (worker->told)
        return format(@"Test exceeded execution time allowance of %g seconds",
                      (double)worker->seat->limit);
    if (WIFEXITED(status))
        return format(@"Test exited unexpectedly with status %d", WEXITSTATUS(status));
    int number = worker->seat->signal ?: WTERMSIG(status);
    return format(@"Test crashed with signal SIG%s (%s)", sigabbrev_np(number) ?: "?",
                  strsignal(number));
}

static NSString *take_stack(Seat *seat)
{
    NS_VALID_UNTIL_END_OF_SCOPE NSData *data = contents_of(seat->stack, 0);
    if (ftruncate(seat->stack, 0) != 0)
        give_up(format(@"cannot clear a file in memory: %s", strerror(errno)));
    seat->signal = 0;
    return text_of([data bytes]);
}

// Finishes the dead worker's lines and its journal.
static void report_death(Worker *worker, int status, NSString *bundle)
{
    Seat *seat = worker->seat;
    NSString *cause = cause_of_death(worker, status), *stack = take_stack(seat);
    XCTResult *last = [journal_read(seat->journal, seat->suiteStart) lastObject];
    bool inTest = last && !last.ended;
    NSString *suite = last.suite, *method = last.name;
    if (!inTest) {
        seat->setUpDied = seat->phase == PhaseSetUp;
        suite = seat->phase == PhaseExiting ? bundle : text_of(seat->suiteName);
        method = seat->phase == PhaseExiting ? @"exit" : seat->setUpDied ? @"+setUp" : @"+tearDown";
        journal_start(seat->journal, utf8_of(suite), utf8_of(method), false);
    }
    NSString *name = format(@"-[%@ %@]", suite, method);
    double seconds = monotonic_seconds() - seat->since;
    journal_note(seat->journal, OutcomeError, @"<unknown>:0", cause, stack);
    journal_end(seat->journal, seconds);
    log_failure(@"<unknown>:0", inTest ? name : format(@"%@ %@", suite, method), cause);
    if ([stack length])
        log_line(stack);
    if (inTest)
        log_case_end(utf8_of(suite), utf8_of(method), "failed", seconds);
}

// Returns false if the bundle could not be loaded.
static bool run_workers(XCTOptions *options, Shared *shared, int sharedFile, char **argv)
{
    NSString *path = options.bundles[shared->bundle];
    size_t count = options.workerCount, alive = count;
    Worker workers[count];
    for (size_t i = 0; i < count; i++) {
        workers[i] = (Worker){.seat = &shared->seats[i]};
        start(&workers[i], options, sharedFile, i, argv);
    }
    bool loaded = true;
    while (alive) {
        sigset_t child;
        sigemptyset(&child);
        sigaddset(&child, SIGCHLD);
        sigtimedwait(&child, NULL, &(struct timespec){.tv_nsec = 50000000});
        for (size_t i = 0; i < count; i++)
            @autoreleasepool {
                Worker *worker = &workers[i];
                int status;
                if (!worker->pid)
                    continue;
                bool ended = waitpid(worker->pid, &status, WNOHANG) > 0;
                copy_output(worker, ended);
                if (!ended) {
                    enforce_limit(worker);
                    continue;
                }
                Phase phase = worker->seat->phase;
                if (phase == PhaseLoading) {
                    loaded = false;
                    // With that status, the worker has said why.
                    if (!WIFEXITED(status) || WEXITSTATUS(status) != ExitCannotRun) {
                        NSString *cause = cause_of_death(worker, status);
                        fprintf(stderr, "xctest: cannot load %s: %s\n%s\n", utf8_of(path),
                                utf8_of(cause), utf8_of(take_stack(worker->seat)));
                    }
                } else if (phase != PhaseExiting || status != 0) {
                    report_death(worker, status, bundle_name(path));
                }
                if (phase == PhaseLoading || phase == PhaseExiting) {
                    worker->pid = 0;
                    alive--;
                    continue;
                }
                log_line(@"\nRestarting after unexpected exit, crash, or test timeout; summary "
                         @"will include totals from previous launches.\n");
                start(worker, options, sharedFile, i, argv);
            }
    }
    return loaded;
}

long supervise(XCTOptions *options, size_t bundle, char **argv,
               NSMutableArray<XCTResult *> *results)
{
    size_t count = options.workerCount, size = sizeof(Shared) + count * sizeof(Seat);
    int file = memfd_create("xctest", 0);
    Shared *shared = ftruncate(file, size) == 0
                         ? mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_SHARED, file, 0)
                         : MAP_FAILED;
    if (shared == MAP_FAILED)
        give_up(format(@"cannot share memory with the tests: %s", strerror(errno)));
    shared->bundle = bundle;
    for (size_t i = 0; i < count; i++)
        shared->seats[i] = (Seat){.journal = memory_file(),
                                  .stack = memory_file(),
                                  .output = count > 1 ? memory_file() : -1,
                                  .suite = -1};

    bool loaded = true;
    if (options.inProcess) {
        run_worker(options, shared, shared->seats);
    } else {
        // Blocked, so that it waits for sigtimedwait. A worker unblocks it again.
        mask_child_signal(SIG_BLOCK);
        signal(SIGCHLD, SIG_DFL);
        loaded = run_workers(options, shared, file, argv);
    }

    NSString *name = bundle_name(options.bundles[bundle]);
    for (Seat *seat = shared->seats; seat < shared->seats + count; seat++) {
        for (XCTResult *result in journal_read(seat->journal, 0)) {
            result.bundle = name;
            [results addObject:result];
        }
        close(seat->journal);
        close(seat->stack);
        if (seat->output >= 0)
            close(seat->output);
    }
    long selected = loaded ? shared->selected : -1;
    munmap(shared, size);
    close(file);
    return selected;
}
