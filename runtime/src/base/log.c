#include "base/log.h"

#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/syscall.h>
#include <unistd.h>

enum { LINE_LIMIT = 4000, ESCAPE_SIZE = sizeof "\\xNN" };

// C0, DEL, and either byte of a C1 control in UTF-8.
static bool is_control(const unsigned char *text, size_t i)
{
    bool opens_c1 = text[i] == 0xc2 && text[i + 1] >= 0x80 && text[i + 1] < 0xa0;
    bool closes_c1 = i > 0 && text[i - 1] == 0xc2 && text[i] >= 0x80 && text[i] < 0xa0;
    return text[i] < ' ' || text[i] == 0x7f || opens_c1 || closes_c1;
}

// One write, so that the lines of different threads do not mix.
static void write_line(const char *format, va_list arguments)
{
    int saved_errno = errno;
    unsigned char text[LINE_LIMIT];
    char line[LINE_LIMIT + ESCAPE_SIZE];
    (void)vsnprintf((char *)text, sizeof text, format, arguments);
    size_t length = (size_t)snprintf(line, sizeof line, "objc[%d]: ", getpid());
    for (size_t i = 0; text[i] && length < LINE_LIMIT; i++) {
        if (is_control(text, i))
            length += (size_t)snprintf(line + length, ESCAPE_SIZE, "\\x%02x", text[i]);
        else
            line[length++] = (char)text[i];
    }
    line[length++] = '\n';
    syscall(SYS_write, STDERR_FILENO, line, length); // libc's is a cancellation point
    errno = saved_errno;
}

void (*log_fatal_stack)(const void *);

void log_halt(void)
{
    if (!options.debug_dont_crash)
        abort();
    log_message("HALTED");
    _exit(1);
}

static _Noreturn void halt_with_stack(const void *return_address)
{
    if (log_fatal_stack)
        log_fatal_stack(return_address);
    log_halt();
}

void log_message(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    write_line(format, arguments);
    va_end(arguments);
}

void log_fatal(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    write_line(format, arguments);
    va_end(arguments);
    halt_with_stack(__builtin_return_address(0));
}

void _graft_fatal(const char *format, ...) __attribute__((alias("log_fatal")));

void log_warning(option_t option, const char *format, ...)
{
    if (option == OPTION_OFF)
        return;
    va_list arguments;
    va_start(arguments, format);
    write_line(format, arguments);
    va_end(arguments);
    if (option == OPTION_FATAL)
        halt_with_stack(__builtin_return_address(0));
}
