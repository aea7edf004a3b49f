// The logs of os_log. They are never freed, so they count no references, and C code need not
// either.
#include "log_line.h"
#include "support.h"

#include <errno.h>
#include <os/lock.h>
#include <os/log.h>
#include <string.h>

@interface OS_os_log : NSObject <OS_os_log>
@end

@implementation OS_os_log
- (instancetype)retain
{
    return self;
}

- (oneway void)release
{
}

- (instancetype)autorelease
{
    return self;
}

- (BOOL)retainWeakReference
{
    return YES;
}

- (BOOL)allowsWeakReference
{
    return YES;
}
@end

// An instance of that class, laid out here because two of them are constants.
struct os_log_s {
    void *isa;
    char *label; // "subsystem:category", or NULL.
    struct os_log_s *next;
};

extern struct objc_class OBJC_CLASS_$_OS_os_log;
struct os_log_s _os_log_default = {.isa = &OBJC_CLASS_$_OS_os_log};
struct os_log_s _os_log_disabled = {.isa = &OBJC_CLASS_$_OS_os_log};

os_log_t os_log_create(const char *subsystem, const char *category)
{
    static os_unfair_lock lock;
    static struct os_log_s *logs;

    char *label;
    if (asprintf(&label, "%s:%s", subsystem, category) < 0)
        die(__func__, "out of memory");
    os_unfair_lock_lock(&lock);
    struct os_log_s *log = logs;
    while (log && strcmp(log->label, label) != 0)
        log = log->next;
    if (log) {
        free(label);
    } else {
        log = or_die(malloc(sizeof *log));
        *log = (struct os_log_s){&OBJC_CLASS_$_OS_os_log, label, logs};
        logs = log;
    }
    os_unfair_lock_unlock(&lock);
    return (os_log_t)log;
}

bool os_log_type_enabled(os_log_t log, os_log_type_t type)
{
    const char *mode = getenv("OS_ACTIVITY_MODE") ?: "";
    if (!log || log == OS_LOG_DISABLED || strcmp(mode, "disable") == 0)
        return false;
    return type != OS_LOG_TYPE_DEBUG || strcmp(mode, "info") != 0;
}

static const char *level_name(os_log_type_t type)
{
    switch (type) {
    case OS_LOG_TYPE_INFO:
        return "Info";
    case OS_LOG_TYPE_DEBUG:
        return "Debug";
    case OS_LOG_TYPE_ERROR:
        return "Error";
    case OS_LOG_TYPE_FAULT:
        return "Fault";
    default:
        return NULL;
    }
}

void graft_log_write(os_log_t log, os_log_type_t type, const char *format, ...)
{
    int error = errno;
    char *text;
    size_t length;
    FILE *output = or_die(open_memstream(&text, &length));
    va_list arguments;
    va_start(arguments, format);
    log_format(output, format, arguments, error);
    va_end(arguments);
    fclose(output);
    log_line(getprogname(), level_name(type), ((struct os_log_s *)log)->label, text);
    free(text);
    errno = error;
}
