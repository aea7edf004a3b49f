// A dying worker writes its stack to a file, for the supervisor to report.

#import "runner.h"

#import <execinfo.h>
#import <graft/inspect.h>
#import <unistd.h>

static Seat *own_seat;
// Zero once the worker means to end. A child that a test has forked is not the worker.
static _Atomic pid_t worker;

static void write_stack(int number)
{
    pid_t self = getpid();
    if (!atomic_compare_exchange_strong(&worker, &self, 0))
        return;
    own_seat->signal = number;
    // Naming the frames allocates, which may hang or crash here. So the bare frames go first.
    void *frames[128];
    backtrace_symbols_fd(frames, backtrace(frames, 128), own_seat->stack);
    signal(SIGALRM, SIG_DFL);
    alarm(10);
    char *named;
    size_t size;
    FILE *stream = open_memstream(&named, &size);
    if (stream) {
        graft_print_stack(stream);
        if (fclose(stream) == 0 && size && ftruncate(own_seat->stack, 0) == 0)
            dprintf(own_seat->stack, "%.*s", (int)size - 1, named);
        free(named);
    }
    alarm(0);
}

static void note_exit(void) { write_stack(0); }

static void die_of(int number)
{
    write_stack(number);
    raise(number);
}

void leave_stack_at_death(Seat *seat)
{
    own_seat = seat;
    worker = getpid();
    // The first call loads the unwinder.
    backtrace(&(void *){0}, 1);

    // For a main thread that has overflowed its stack. Reading line tables takes much of it.
    static char spare[1024 * 1024];
    stack_t current;
    if (sigaltstack(NULL, &current) == 0 && current.ss_flags & SS_DISABLE)
        sigaltstack(&(stack_t){.ss_sp = spare, .ss_size = sizeof spare}, NULL);

    const int fatal[] = {SIGSEGV, SIGBUS,  SIGILL, SIGFPE,
                         SIGABRT, SIGTRAP, SIGSYS, TIME_LIMIT_SIGNAL};
    for (size_t i = 0; i < sizeof fatal / sizeof *fatal; i++) {
        // A sanitizer's handler says more than ours.
        struct sigaction action;
        if (sigaction(fatal[i], NULL, &action) == 0 && action.sa_handler == SIG_DFL)
            sigaction(
                fatal[i],
                &(struct sigaction){.sa_handler = die_of, .sa_flags = SA_ONSTACK | SA_RESETHAND},
                NULL);
    }
    atexit(note_exit);
}

void expect_exit(void) { worker = 0; }
