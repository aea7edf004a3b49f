// Writes "2024-01-31 13:05:59.123 name[process:thread] message" with one call of write. It needs
// strings and the C library, and nothing else of Foundation.

#import <Foundation/NSData.h>
#import <Foundation/NSLock.h>
#include <dispatch/dispatch.h>
#include <errno.h>
#include <time.h>
#include <unistd.h>

#import "process/process.h"

int _NSLogDescriptor = STDERR_FILENO;

static void write_line(NSString *line)
{
    NSData *data = [line dataUsingEncoding:NSUTF8StringEncoding allowLossyConversion:YES];
    for (size_t done = 0; done < data.length;) {
        ssize_t count =
            write(_NSLogDescriptor, (const char *)data.bytes + done, data.length - done);
        if (count < 0 && errno != EINTR)
            return;
        done += count > 0 ? count : 0;
    }
}

NSLog_printf_handler *_NSLog_printf_handler = write_line;

NSRecursiveLock *GSLogLock(void)
{
    static NSRecursiveLock *lock;
    static dispatch_once_t once;
    dispatch_once(&once, ^{
        lock = [NSRecursiveLock new];
    });
    return lock;
}

static NSString *line_of(NSString *message)
{
    struct timespec now;
    struct tm local;
    char date[32];
    clock_gettime(CLOCK_REALTIME, &now);
    strftime(date, sizeof date, "%F %T", localtime_r(&now.tv_sec, &local));
    return [NSString stringWithFormat:@"%s.%03ld %@[%d:%d] %@%s", date, now.tv_nsec / 1000000,
                                      process_name(), getpid(), gettid(), message,
                                      [message hasSuffix:@"\n"] ? "" : "\n"];
}

void NSLogv(NSString *format, va_list arguments)
{
    int caller_errno = errno;
    @autoreleasepool {
        NSString *message =
            format ? [[NSString alloc] initWithFormat:format arguments:arguments] : @"";
        NSString *line = line_of([message autorelease]);
        [GSLogLock() lock];
        @try {
            (_NSLog_printf_handler ?: write_line)(line);
        } @finally {
            [GSLogLock() unlock];
        }
    }
    errno = caller_errno;
}

void NSLog(NSString *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    NSLogv(format, arguments);
    va_end(arguments);
}
