// XCTMain, as the supervisor and as a worker.

#import "runner.h"

#import <fcntl.h>
#import <sys/mman.h>
#import <sys/prctl.h>
#import <unistd.h>

void mask_child_signal(int how)
{
    sigset_t child;
    sigemptyset(&child);
    sigaddset(&child, SIGCHLD);
    pthread_sigmask(how, &child, NULL);
}

static int be_worker(XCTOptions *options, const char *assignment)
{
    char *rest;
    int file = (int)strtol(assignment, &rest, 10);
    size_t index = strtoul(rest, NULL, 10);
    // What a test starts is no worker, and inherits nothing of ours.
    unsetenv(WORKER_VARIABLE);
    size_t count = options.workerCount;
    Shared *shared = mmap(NULL, sizeof(Shared) + count * sizeof(Seat), PROT_READ | PROT_WRITE,
                          MAP_SHARED, file, 0);
    if (shared == MAP_FAILED || index >= count)
        give_up(@WORKER_VARIABLE " is the runner's own, and must not be set");
    close(file);
    for (Seat *seat = shared->seats; seat < shared->seats + count; seat++) {
        fcntl(seat->journal, F_SETFD, FD_CLOEXEC);
        fcntl(seat->stack, F_SETFD, FD_CLOEXEC);
        fcntl(seat->output, F_SETFD, FD_CLOEXEC);
    }
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    mask_child_signal(SIG_UNBLOCK);
    setvbuf(stdout, NULL, _IOLBF, 0);
    leave_stack_at_death(&shared->seats[index]);
    int status = run_worker(options, shared, &shared->seats[index]);
    expect_exit();
    return status;
}

// Before any test, so that a wrong path costs no time, and no older results stay there.
static FILE *open_junit(NSString *path)
{
    if ([[path stringByDeletingLastPathComponent] length])
        [[NSFileManager defaultManager]
                  createDirectoryAtPath:[path stringByDeletingLastPathComponent]
            withIntermediateDirectories:YES
                             attributes:nil
                                  error:NULL];
    FILE *file = fopen(utf8_of(path), "we");
    if (!file)
        give_up(format(@"cannot write %@: %s", path, strerror(errno)));
    return file;
}

static int be_supervisor(XCTOptions *options, char **argv)
{
    bool logs = !options.lists;
    FILE *junit = logs && options.junit ? open_junit(options.junit) : NULL;
    bool isAll = ![options.filters count] && ![options.skips count] && ![options.onlys count] &&
                 options.shardCount == 1;
    NSString *title = isAll ? @"All tests" : @"Selected tests";
    double began = monotonic_seconds();
    if (logs)
        log_suite_start(title);

    NSMutableArray<XCTResult *> *results = [NSMutableArray array];
    long selected = 0;
    bool loaded = true;
    for (size_t i = 0; i < [options.bundles count]; i++) {
        NSString *name = [options.bundles[i] lastPathComponent];
        NSMutableArray *own = [NSMutableArray array];
        double bundleBegan = monotonic_seconds();
        if (logs)
            log_suite_start(name);
        long count = supervise(options, i, argv, own);
        if (count < 0) {
            loaded = false;
            [own addObject:result_of_failed_load(bundle_name(name))];
        }
        selected += MAX(count, 0);
        if (logs)
            log_suite_end(name, totals_of(own, monotonic_seconds() - bundleBegan));
        [results addObjectsFromArray:own];
    }

    Totals totals = totals_of(results, monotonic_seconds() - began);
    if (logs) {
        log_suite_end(title, totals);
        print_summary(results);
    }
    if (junit) {
        write_junit(junit, results);
        if (ferror(junit) | fclose(junit))
            give_up(format(@"cannot write %@: %s", options.junit, strerror(errno)));
    }
    if (loaded && !selected)
        give_up(isAll ? @"there is no test" : @"no test matches");
    return !loaded ? ExitCannotRun : totals.failures ? ExitFailed : ExitPassed;
}

int XCTMain(int argc, char **argv)
{
    @autoreleasepool {
        XCTOptions *options = parse_options(argc, argv);
        const char *assignment = getenv(WORKER_VARIABLE);
        return assignment ? be_worker(options, assignment) : be_supervisor(options, argv);
    }
}
