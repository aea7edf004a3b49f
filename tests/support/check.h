// What a test program asserts with, in any of the four languages. The first check that fails says
// where and why, and ends the program.

#ifndef GRAFT_TESTS_CHECK_H
#define GRAFT_TESTS_CHECK_H

#include <signal.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

#define CHECK(...) check_true(__FILE__, __LINE__, #__VA_ARGS__, !!(__VA_ARGS__))

// Integers and C pointers.
#define CHECK_EQUAL(actual, expected) \
    check_equal(__FILE__, __LINE__, #actual, (long long)(actual), (long long)(expected))

// C strings, either of which may be NULL.
#define CHECK_STRING(actual, expected) check_string(__FILE__, __LINE__, #actual, actual, expected)

// The words given to note() since the last such check, with a space between them.
#define CHECK_NOTES(expected) \
    (check_string(__FILE__, __LINE__, "the notes", check_notes, expected), \
     (void)(check_notes[0] = '\0'))

// Runs the statements. What they write to stderr contains `pattern`, where * stands for any text.
#define CHECK_LOGS(pattern, ...) \
    do { \
        check_capture_t check_capture = check_capture_begin(); \
        __VA_ARGS__; \
        check_contains(__FILE__, __LINE__, check_capture_end(check_capture), pattern); \
    } while (0)

// Runs the statements in a child process, which must write `pattern` to stderr and abort.
#define CHECK_FATAL(pattern, ...) CHECK_CHILD(128 + SIGABRT, pattern, __VA_ARGS__)

// The same for any ending. `status` is as a shell reports it; running off the end gives 0.
#define CHECK_CHILD(status, pattern, ...) \
    do { \
        check_capture_t check_capture = check_capture_begin(); \
        pid_t check_child = fork(); \
        if (check_child == 0) { \
            __VA_ARGS__; \
            _exit(0); \
        } \
        check_ending(__FILE__, __LINE__, check_child, check_capture, status, pattern); \
    } while (0)

// Weak, so that a program and its libraries share one copy.
// NOLINTBEGIN(misc-definitions-in-headers)
__attribute__((weak)) char check_notes[4096];
__attribute__((weak)) int check_report_file = STDERR_FILENO;
// NOLINTEND(misc-definitions-in-headers)

// Records that something happened, for CHECK_NOTES. Threads must take turns.
__attribute__((format(printf, 1, 2))) static inline void note(const char *format, ...)
{
    size_t used = strlen(check_notes);
    if (used > 0 && used + 1 < sizeof check_notes)
        check_notes[used++] = ' ';
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(check_notes + used, sizeof check_notes - used, format, arguments);
    va_end(arguments);
}

__attribute__((noreturn, format(printf, 3, 4))) static inline void
check_fail(const char *file, int line, const char *format, ...)
{
    char message[8192];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    fflush(stdout);
    dprintf(check_report_file, "%s:%d: check failed: %s\n", file, line, message);
    _exit(99);
}

static inline void check_true(const char *file, int line, const char *text, bool holds)
{
    if (!holds)
        check_fail(file, line, "%s", text);
}

static inline void check_equal(const char *file, int line, const char *text, long long actual,
                               long long expected)
{
    if (actual != expected)
        check_fail(file, line, "%s is %lld (%#llx), not %lld (%#llx)", text, actual, actual,
                   expected, expected);
}

static inline void check_string(const char *file, int line, const char *text, const char *actual,
                                const char *expected)
{
    if (actual && expected ? strcmp(actual, expected) != 0 : actual != expected)
        check_fail(file, line, "%s\n       is: %s\nshould be: %s", text, actual ? actual : "NULL",
                   expected ? expected : "NULL");
}

static inline void check_contains(const char *file, int line, const char *text, const char *pattern)
{
    const char *rest = text;
    for (const char *piece = pattern; *piece; piece += strspn(piece, "*")) {
        size_t length = strcspn(piece, "*");
        rest = (const char *)memmem(rest, strlen(rest), piece, length);
        if (!rest)
            check_fail(file, line, "no \"%s\" in stderr, which was:\n%s", pattern, text);
        rest += length;
        piece += length;
    }
}

typedef struct {
    int file, real_stderr;
} check_capture_t;

static inline check_capture_t check_capture_begin(void)
{
    fflush(NULL);
    check_capture_t capture = {memfd_create("stderr", 0), dup(STDERR_FILENO)};
    dup2(capture.file, STDERR_FILENO);
    check_report_file = capture.real_stderr;
    return capture;
}

// The text lasts until the next call.
static inline const char *check_capture_end(check_capture_t capture)
{
    static char text[65536];
    ssize_t length = pread(capture.file, text, sizeof text - 1, 0);
    text[length > 0 ? length : 0] = '\0';
    check_report_file = STDERR_FILENO;
    dup2(capture.real_stderr, STDERR_FILENO);
    close(capture.real_stderr);
    close(capture.file);
    return text;
}

// Waits for a child, and gives its status as a shell would.
static inline int check_wait(pid_t child)
{
    int status = 0;
    CHECK(child > 0 && waitpid(child, &status, 0) == child);
    return WIFSIGNALED(status) ? 128 + WTERMSIG(status) : WEXITSTATUS(status);
}

static inline void check_ending(const char *file, int line, pid_t child, check_capture_t capture,
                                int expected, const char *pattern)
{
    int status = check_wait(child);
    const char *text = check_capture_end(capture);
    if (status != expected)
        check_fail(file, line, "the child ended with status %d, not %d, and wrote:\n%s", status,
                   expected, text);
    check_contains(file, line, text, pattern);
}

#endif
