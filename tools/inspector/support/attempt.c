// A refusal is a longjmp. That loses nothing, since the arena owns every resource.
#include "support/attempt.h"

#include <limits.h>
#include <setjmp.h>
#include <stdarg.h>

#include "support/arena.h"
#include "support/text.h"

static jmp_buf refusal;
static FILE *error_stream;
static const char *subject;

// Allocates nothing: running out of memory is one of the things to say.
static void write_message(const char *format, va_list arguments)
{
    char message[PATH_MAX];
    (void)vsnprintf(message, sizeof message, format, arguments);
    (void)fputs("graft: ", error_stream);
    if (subject) {
        text_write(error_stream, subject);
        (void)fputs(": ", error_stream);
    }
    text_write(error_stream, message);
    (void)fputc('\n', error_stream);
}

int attempt(int (*command)(void *), void *context, FILE *errors)
{
    error_stream = errors;
    subject = NULL;
    if (setjmp(refusal)) {
        arena_release();
        return STATUS_REFUSED;
    }
    int status = command(context);
    arena_release();
    return status;
}

void attempt_set_subject(const char *path) { subject = path; }

void refuse(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    write_message(format, arguments);
    va_end(arguments);
    longjmp(refusal, 1);
}

void remark(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    write_message(format, arguments);
    va_end(arguments);
}
