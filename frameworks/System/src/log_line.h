// The system log, which is standard error.
#ifndef GRAFT_SYSTEM_LOG_LINE_H
#define GRAFT_SYSTEM_LOG_LINE_H

#include <stdarg.h>
#include <stdio.h>

// Writes "DATE TIME sender[process:thread] <level> [label] text" in one piece. Either of `level`
// and `label` may be NULL.
void log_line(const char *sender, const char *level, const char *label, const char *text);

// Expands a format of os_log. `error` is what %m describes.
void log_format(FILE *output, const char *format, va_list arguments, int error);

#endif
