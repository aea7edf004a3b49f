#include "stack/stack.h"

#include <dlfcn.h>
#include <errno.h>
#include <graft/inspect.h>
#include <inttypes.h>
#include <pthread.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/syscall.h>
#include <time.h>
#include <unistd.h>
#include <unwind.h>

#include "base/lock.h"
#include "base/memory.h"
#include "image/image.h"
#include "stack/debug_info.h"
#include "stack/method_names.h"

enum { MOST_FRAMES_PRINTED = 256, LINE_SIZE = 2 * FRAME_NAME_SIZE };

// MARK: One frame

typedef enum { NOT_LOCKED, LOCKED_BEFORE, LOCKED_HERE } locking_t;

typedef struct {
    debug_info_t debug_info;
    unsigned patience; // milliseconds that we may still wait for the runtime's lock
    char line[LINE_SIZE];
} namer_t;

static void namer_open(namer_t *namer)
{
    debug_info_open(&namer->debug_info);
    namer->patience = 2000;
}

// The lock's holder may be waiting for one that this thread holds.
static locking_t lock_runtime(namer_t *namer)
{
    if (lock_is_held(&runtime_lock))
        return LOCKED_BEFORE;
    for (; !mutex_try_lock(&runtime_lock); namer->patience--) {
        if (!namer->patience)
            return NOT_LOCKED;
        // libc's is a cancellation point.
        syscall(SYS_nanosleep, &(struct timespec){.tv_nsec = 1000000}, NULL);
    }
    return LOCKED_HERE;
}

static void under_runtime_lock(namer_t *namer, void (*function)(frame_t *), frame_t *frame)
{
    locking_t locking = lock_runtime(namer);
    if (locking != NOT_LOCKED)
        function(frame);
    if (locking == LOCKED_HERE)
        mutex_unlock(&runtime_lock);
}

static void note_image_locked(frame_t *frame)
{
    lock_assert_held(&runtime_lock);
    frame->image_has_objc = image_containing_locked((const void *)frame->instruction);
}

// A symbol comes before a method's name, which swizzling may have moved to another function.
static void find_frame(namer_t *namer, frame_t *frame)
{
    Dl_info place = {0};
    dladdr((const void *)frame->instruction, &place);
    frame->image = place.dli_fname;
    frame->header = (uintptr_t)place.dli_fbase;
    // This takes a return address.
    frame->function = (uintptr_t)_Unwind_FindEnclosingFunction((void *)(frame->instruction + 1));
    under_runtime_lock(namer, note_image_locked, frame);
    debug_info_find(&namer->debug_info, frame);
    if (!*frame->name && place.dli_sname && (uintptr_t)place.dli_saddr == frame->function)
        (void)snprintf(frame->name, sizeof frame->name, "%s", place.dli_sname);
    if (!*frame->name && frame->function)
        under_runtime_lock(namer, method_names_find_locked, frame);
}

static const char *last_component(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

// The line lasts until the next call.
static const char *describe(namer_t *namer, size_t index, uintptr_t address, bool is_interrupted)
{
    frame_t frame = {.instruction = address - !is_interrupted};
    find_frame(namer, &frame);
    // dladdr knows nothing of a static program.
    const char *image = frame.image ?: frame.function ? program_invocation_name : "???";
    image = last_component(image);
    size_t length =
        (size_t)snprintf(namer->line, LINE_SIZE, "%-3zu %-35.35s 0x%016" PRIxPTR " %s + %" PRIuPTR,
                         index, image, address, *frame.name ? frame.name : image,
                         address - (*frame.name ? frame.function : frame.header));
    if (frame.file && length < LINE_SIZE)
        (void)snprintf(namer->line + length, LINE_SIZE - length, " (%s:%d)",
                       last_component(frame.file), frame.line);
    return namer->line;
}

char **graft_copy_stack_symbols(void *const *return_addresses, size_t count)
{
    if (!count)
        return NULL;
    namer_t namer;
    namer_open(&namer);
    size_t size = count * sizeof(char *);
    char **lines = memory_allocate_zeroed(count, sizeof *lines);
    for (size_t i = 0; i < count; i++) {
        const char *line = describe(&namer, i, (uintptr_t)return_addresses[i], false);
        size_t line_size = strlen(line) + 1;
        lines = memory_resize(lines, size + line_size, 1);
        memcpy((char *)lines + size, line, line_size);
        size += line_size;
    }
    debug_info_close(&namer.debug_info);
    char *text = (char *)(lines + count);
    for (size_t i = 0; i < count; text += strlen(text) + 1)
        lines[i++] = text;
    return lines;
}

// MARK: The calling thread's frames

typedef struct {
    namer_t namer;
    FILE *stream;    // NULL for the log
    uintptr_t first; // 0 once the walk has come that far
    size_t count;
} walk_t;

static void put_line(const walk_t *walk, const char *line)
{
    if (walk->stream)
        (void)fprintf(walk->stream, "%s\n", line);
    else
        log_message("%s", line);
}

static _Unwind_Reason_Code print_frame(struct _Unwind_Context *context, void *argument)
{
    walk_t *walk = argument;
    int is_interrupted;
    uintptr_t address = _Unwind_GetIPInfo(context, &is_interrupted);
    if (address == walk->first)
        walk->first = 0;
    if (walk->first || !address)
        return _URC_NO_REASON;
    if (walk->count == MOST_FRAMES_PRINTED) {
        put_line(walk, "...");
        return _URC_END_OF_STACK;
    }
    put_line(walk, describe(&walk->namer, walk->count++, address, is_interrupted));
    return _URC_NO_REASON;
}

static void print_stack(FILE *stream, const void *return_address)
{
    int saved_errno = errno;
    walk_t walk = {.stream = stream, .first = (uintptr_t)return_address};
    namer_open(&walk.namer);
    _Unwind_Backtrace(print_frame, &walk);
    debug_info_close(&walk.namer.debug_info);
    errno = saved_errno;
}

NOINLINE void graft_print_stack(FILE *stream) { print_stack(stream, __builtin_return_address(0)); }

void stack_log(const void *return_address) { print_stack(NULL, return_address); }

// Naming takes the dynamic loader's lock and malloc's. Another thread may hold one of them, and
// wait for a lock that the dying thread will never release.
void stack_log_before_dying(const void *return_address)
{
    enum { SECONDS_TO_LIVE = 20 };
    static THREAD_LOCAL bool is_dying;
    if (is_dying)
        return;
    is_dying = true;
    int cancellation, timer;
    pthread_setcancelstate(PTHREAD_CANCEL_DISABLE, &cancellation);
    struct sigevent event = {.sigev_notify = SIGEV_SIGNAL, .sigev_signo = SIGABRT};
    if (syscall(SYS_timer_create, CLOCK_MONOTONIC, &event, &timer) == 0) {
        syscall(SYS_timer_settime, timer, 0,
                &(struct itimerspec){.it_value.tv_sec = SECONDS_TO_LIVE}, NULL);
        stack_log(return_address);
        syscall(SYS_timer_delete, timer);
    }
    pthread_setcancelstate(cancellation, NULL);
    is_dying = false;
}
