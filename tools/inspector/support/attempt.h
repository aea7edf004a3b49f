// Running a command that may turn its input down. `refuse` leaves the command from any depth, so
// the readers check each bound in one line and pass no errors up.
#pragma once

#include <stdint.h>
#include <stdio.h>

enum { STATUS_REFUSED = 2 };

// Gives what `command(context)` returns, or STATUS_REFUSED after one line on `errors`. Either way
// it releases the arena.
int attempt(int (*command)(void *), void *context, FILE *errors);

// Names the file that later messages are about. NULL for none.
void attempt_set_subject(const char *path);

__attribute__((format(printf, 1, 2))) _Noreturn void refuse(const char *format, ...);

// Writes a line as `refuse` does, and goes on.
__attribute__((format(printf, 1, 2))) void remark(const char *format, ...);
