// One line of the system log.
#include "log_line.h"

#include <string.h>
#include <time.h>
#include <unistd.h>

void log_line(const char *sender, const char *level, const char *label, const char *text)
{
    struct timespec now;
    struct tm local;
    char date[32], marked_level[16] = "";
    clock_gettime(CLOCK_REALTIME, &now);
    strftime(date, sizeof date, "%F %T", localtime_r(&now.tv_sec, &local));
    if (level)
        snprintf(marked_level, sizeof marked_level, "<%s> ", level);
    const char *ending = *text && text[strlen(text) - 1] == '\n' ? "" : "\n";
    fprintf(stderr, "%s.%06ld %s[%d:%d] %s%s%s%s%s%s", date, now.tv_nsec / 1000, sender, getpid(),
            gettid(), marked_level, label ? "[" : "", label ? label : "", label ? "] " : "", text,
            ending);
}
