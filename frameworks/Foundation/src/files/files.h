// What the files of NSFileManager share.

#import "file_errors.h"
#import <Foundation/NSDate.h>
#import <Foundation/NSFileManager.h>
#include <errno.h>
#include <math.h>
#include <sys/stat.h>

#pragma GCC visibility push(hidden)

// A path's bytes. For nil, and for a path with a zero in it, "", which names no file.
const char *file_bytes(NSString *path);

// The other way. Bytes that are not UTF-8 are read as Latin-1.
NSString *file_string(const char *bytes);

// A file URL's path. For any other URL, sets the error and gives nil.
NSString *file_path_of_url(NSURL *url, file_access_t access, NSError **error);

// Folders that a user sees as one file, such as an application.
BOOL file_is_package(NSString *name);

static inline NSDate *file_date(struct statx_timestamp time)
{
    return [NSDate dateWithTimeIntervalSince1970:time.tv_sec + time.tv_nsec * 1e-9];
}

static inline struct timespec file_time(NSDate *date)
{
    double time = date.timeIntervalSince1970;
    return (struct timespec){(time_t)floor(time), (long)((time - floor(time)) * 1e9)};
}

// YES if a system call gave no negative result. Otherwise sets the error from errno.
static inline BOOL file_check(long result, file_access_t access, NSString *path, NSError **error)
{
    return result >= 0 || file_fail(error, errno, access, path);
}

#pragma GCC visibility pop
