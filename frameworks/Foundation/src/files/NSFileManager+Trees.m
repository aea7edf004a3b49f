// Copying, linking, moving and removing whole trees. Paths are bytes here, so that a name which is
// not UTF-8 is handled like any other. Nothing that exists is overwritten, but by -replaceItem….

#import "files.h"
#import "pooled_memory.h"
#import <Foundation/NSException.h>
#include <dirent.h>
#include <fcntl.h>
#include <limits.h>
#include <objc/message.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/xattr.h>
#include <unistd.h>

typedef enum { COPY, LINK, MOVE, REMOVE } verb_t;

typedef struct {
    NSFileManager *manager;
    verb_t verb;
    id delegate, handler; // The second is of the kind from before macOS 10.5.
    NSError *error;       // Retained. The one that ended the work.
} job_t;

// Asks the delegate whether to start on an item, or to go on after an error.
static BOOL ask(job_t *job, const char *source, const char *destination, NSError *error,
                BOOL otherwise)
{
    static const char *const words[][2] = {
        {"Copy", "copying"}, {"Link", "linking"}, {"Move", "moving"}, {"Remove", "removing"}};
    for (int form = 0; job->delegate && form < 2; form++) {
        const char *noun = form ? "Path" : "URL";
        char name[96];
        int length = snprintf(name, sizeof name,
                              "fileManager:should%s%sItemAt%s:", error ? "ProceedAfterError:" : "",
                              words[job->verb][error != nil], noun);
        if (destination)
            (void)snprintf(name + length, sizeof name - length, "to%s:", noun);
        SEL selector = sel_registerName(name);
        if (![job->delegate respondsToSelector:selector])
            continue;
        id from = file_string(source), to = destination ? file_string(destination) : nil;
        if (!form)
            from = [NSURL fileURLWithPath:from], to = to ? [NSURL fileURLWithPath:to] : nil;
        BOOL (*send)(id, SEL, id, id, id, id) = (void *)objc_msgSend;
        return error ? send(job->delegate, selector, job->manager, error, from, to)
                     : send(job->delegate, selector, job->manager, from, to, nil);
    }
    return otherwise;
}

static BOOL should_start(job_t *job, const char *source, const char *destination)
{
    if ([job->handler respondsToSelector:@selector(fileManager:willProcessPath:)])
        [job->handler fileManager:job->manager willProcessPath:file_string(source)];
    return ask(job, source, destination, nil, YES);
}

// Reports errno. Returns whether the work goes on.
static BOOL stumble(job_t *job, file_access_t access, const char *source, const char *destination)
{
    int number = errno;
    NSError *error = nil;
    file_fail(&error, number, access,
              file_string(destination && number == EEXIST ? destination : source));
    if ([job->handler respondsToSelector:@selector(fileManager:shouldProceedAfterError:)]) {
        NSMutableDictionary *information = [NSMutableDictionary dictionaryWithDictionary:@{
            @"Path" : file_string(source),
            @"Error" : @(strerror(number))
        }];
        information[@"ToPath"] = destination ? file_string(destination) : nil;
        if ([job->handler fileManager:job->manager shouldProceedAfterError:information])
            return YES;
    }
    if (ask(job, source, destination, error, NO))
        return YES;
    [job->error release];
    job->error = [error retain];
    return NO;
}

static const char *joined(const char *folder, const char *name)
{
    size_t size = strlen(folder) + strlen(name) + 2;
    char *path = pooled_memory(size);
    (void)snprintf(path, size, "%s/%s", folder, name);
    return path;
}

static BOOL each_child(job_t *job, const char *source, const char *destination,
                       BOOL (*visit)(job_t *, const char *, const char *))
{
    struct dirent **entries;
    int count = scandir(source, &entries, NULL, NULL);
    if (count < 0)
        return stumble(job, destination ? FILE_READING : FILE_WRITING, source, destination);
    BOOL goes_on = YES;
    for (int i = 0; i < count; i++) {
        const char *name = entries[i]->d_name;
        if (goes_on && strcmp(name, ".") != 0 && strcmp(name, "..") != 0)
            @autoreleasepool {
                goes_on = visit(job, joined(source, name),
                                destination ? joined(destination, name) : NULL);
            }
        free(entries[i]);
    }
    free(entries);
    return goes_on;
}

static BOOL remove_item(job_t *job, const char *path, const char *none)
{
    struct stat status;
    if (!should_start(job, path, NULL))
        return YES;
    if (lstat(path, &status) != 0)
        return stumble(job, FILE_WRITING, path, NULL);
    if (S_ISDIR(status.st_mode) && !each_child(job, path, NULL, remove_item))
        return NO;
    // The delegate may have spared something inside.
    return remove(path) == 0 || (errno == ENOTEMPTY && job->delegate) ||
           stumble(job, FILE_WRITING, path, NULL);
}

// Not every file system can keep them, which is no reason to fail.
static void copy_extended_attributes(int from, int to)
{
    ssize_t size = flistxattr(from, NULL, 0);
    if (size <= 0)
        return;
    char *names = pooled_memory(size + 1), *value = pooled_memory(XATTR_SIZE_MAX);
    size = flistxattr(from, names, size);
    for (char *name = names; name < names + size; name += strlen(name) + 1) {
        ssize_t length = fgetxattr(from, name, value, XATTR_SIZE_MAX);
        if (length >= 0)
            fsetxattr(to, name, value, length, 0);
    }
}

static int copy_bytes(int from, int to)
{
    while (copy_file_range(from, NULL, to, NULL, 1 << 30, 0) > 0)
        ;
    // The kernel does not copy between all file systems. What is left, if anything, is copied here.
    char buffer[16384];
    ssize_t count;
    while ((count = TEMP_FAILURE_RETRY(read(from, buffer, sizeof buffer))) > 0)
        for (ssize_t done = 0, written; done < count; done += written)
            if ((written = TEMP_FAILURE_RETRY(write(to, buffer + done, count - done))) < 0)
                return -1;
    return (int)count;
}

static int copy_file(const char *source, const char *destination)
{
    int from = open(source, O_RDONLY | O_CLOEXEC);
    if (from < 0)
        return -1;
    int to = open(destination, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0600);
    int result = to < 0 ? -1 : copy_bytes(from, to), number = errno;
    if (to >= 0) {
        copy_extended_attributes(from, to);
        if (close(to) != 0 && !result)
            result = -1, number = errno;
        if (result)
            unlink(destination);
    }
    close(from);
    errno = number;
    return result;
}

static BOOL copy_item(job_t *job, const char *source, const char *destination)
{
    struct stat status;
    char target[PATH_MAX + 1] = "";
    if (!should_start(job, source, destination))
        return YES;
    if (lstat(source, &status) != 0)
        return stumble(job, FILE_READING, source, destination);
    mode_t mode = status.st_mode;
    if (job->verb == LINK && !S_ISDIR(mode))
        return link(source, destination) == 0 || stumble(job, FILE_WRITING, source, destination);
    int result = S_ISDIR(mode)   ? mkdir(destination, 0700)
                 : S_ISREG(mode) ? copy_file(source, destination)
                 : S_ISLNK(mode)
                     ? (readlink(source, target, PATH_MAX) < 0 ? -1 : symlink(target, destination))
                     : mknod(destination, mode, status.st_rdev);
    if (result != 0)
        return stumble(job, FILE_WRITING, source, destination);
    if (S_ISDIR(mode) && !each_child(job, source, destination, copy_item))
        return NO;
    // A copy that belongs to another user does not run as that user.
    bool keeps_owner = lchown(destination, status.st_uid, status.st_gid) == 0;
    if (!S_ISLNK(mode))
        chmod(destination, mode & (keeps_owner ? ALLPERMS : ALLPERMS & ~(S_ISUID | S_ISGID)));
    utimensat(AT_FDCWD, destination, (struct timespec[]){status.st_atim, status.st_mtim},
              AT_SYMLINK_NOFOLLOW);
    return YES;
}

static int rename_without_replacing(const char *source, const char *destination)
{
    int result = renameat2(AT_FDCWD, source, AT_FDCWD, destination, RENAME_NOREPLACE);
    if (result == 0 || errno != EINVAL) // Some file systems lack that flag.
        return result;
    if (lstat(destination, &(struct stat){0}) != 0)
        return rename(source, destination);
    errno = EEXIST;
    return -1;
}

static BOOL move_item(job_t *job, const char *source, const char *destination)
{
    if (!should_start(job, source, destination) ||
        rename_without_replacing(source, destination) == 0)
        return YES;
    if (errno != EXDEV)
        return stumble(job, FILE_WRITING, source, destination);
    // The original goes only once all of it has arrived, so nobody is asked to skip a part.
    job_t copy = {job->manager, COPY, nil, nil, nil};
    BOOL has_moved = copy_item(&copy, source, destination) && remove_item(&copy, source, NULL);
    job->error = copy.error;
    return has_moved;
}

static bool lies_within(NSString *path, NSString *folder)
{
    char outer[PATH_MAX], inner[PATH_MAX];
    struct stat status;
    NSString *parent = path.stringByDeletingLastPathComponent;
    return lstat(file_bytes(folder), &status) == 0 && S_ISDIR(status.st_mode) &&
           realpath(file_bytes(folder), outer) &&
           realpath(parent.length ? file_bytes(parent) : ".", inner) &&
           strncmp(joined(inner, ""), joined(outer, ""), strlen(outer) + 1) == 0;
}

// A slash at the end would make a link stand for what it points to.
static const char *item_bytes(NSString *path)
{
    while (path.length > 1 && [path hasSuffix:@"/"])
        path = [path substringToIndex:path.length - 1];
    return file_bytes(path);
}

static BOOL run(NSFileManager *manager, verb_t verb, NSString *source, NSString *destination,
                id handler, NSError **error)
{
    NSString *last = source.lastPathComponent;
    if (verb == REMOVE ? [last isEqual:@"."] || [last isEqual:@".."]
                       : lies_within(destination, source))
        return file_fail(error, EINVAL, FILE_WRITING, source);
    job_t job = {manager, verb, handler ? nil : manager.delegate, handler, nil};
    BOOL is_done = (verb == REMOVE ? remove_item
                    : verb == MOVE ? move_item
                                   : copy_item)(&job, item_bytes(source),
                                                verb == REMOVE ? NULL : item_bytes(destination));
    if ([job.error autorelease] && error)
        *error = job.error;
    return is_done;
}

@implementation NSFileManager (Trees)

#define METHODS(name, verb) \
    -(BOOL)name##ItemAtPath : (NSString *)source toPath : (NSString *)destination error \
        : (NSError **)error \
    { \
        return run(self, verb, source, destination, nil, error); \
    } \
    -(BOOL)name##ItemAtURL : (NSURL *)source toURL : (NSURL *)destination error \
        : (NSError **)error \
    { \
        return file_path_of_url(source, FILE_READING, error) && \
               file_path_of_url(destination, FILE_WRITING, error) && \
               [self name##ItemAtPath:source.path toPath:destination.path error:error]; \
    } \
    -(BOOL)name##Path : (NSString *)source toPath : (NSString *)destination handler : (id)handler \
    { \
        return run(self, verb, source, destination, handler, NULL); \
    }
METHODS(copy, COPY)
METHODS(link, LINK)
METHODS(move, MOVE)

- (BOOL)removeItemAtPath:(NSString *)path error:(NSError **)error
{
    return !path || run(self, REMOVE, path, nil, nil, error);
}

- (BOOL)removeItemAtURL:(NSURL *)url error:(NSError **)error
{
    return !url || (file_path_of_url(url, FILE_WRITING, error) && [self removeItemAtPath:url.path
                                                                                   error:error]);
}

- (BOOL)removeFileAtPath:(NSString *)path handler:(id)handler
{
    if ([path isEqual:@"."] || [path isEqual:@".."])
        [NSException raise:NSInvalidArgumentException format:@"“%@” cannot be removed", path];
    return run(self, REMOVE, path, nil, handler, NULL);
}

- (BOOL)replaceItemAtURL:(NSURL *)original
           withItemAtURL:(NSURL *)replacement
          backupItemName:(NSString *)backupName
                 options:(NSFileManagerItemReplacementOptions)options
        resultingItemURL:(NSURL **)result
                   error:(NSError **)error
{
    NSString *path = file_path_of_url(original, FILE_WRITING, error),
             *other = file_path_of_url(replacement, FILE_READING, error);
    if (!path || !other)
        return NO;
    const char *from = file_bytes(other), *to = file_bytes(path);
    struct stat status, incoming;
    BOOL exists = lstat(to, &status) == 0;
    if (!file_check(lstat(from, &incoming), FILE_READING, other, error))
        return NO;
    if (exists && status.st_dev == incoming.st_dev && status.st_ino == incoming.st_ino)
        return file_fail(error, EINVAL, FILE_WRITING, path);
    if (exists && !(options & NSFileManagerItemReplacementUsingNewMetadataOnly) &&
        (status.st_mode & S_IFMT) == (incoming.st_mode & S_IFMT) && !S_ISLNK(status.st_mode))
        chmod(from, status.st_mode & ALLPERMS);
    BOOL keeps_backup =
        exists && backupName && (options & NSFileManagerItemReplacementWithoutDeletingBackupItem);
    BOOL exchanges =
        exists && (keeps_backup || S_ISDIR(status.st_mode) || S_ISDIR(incoming.st_mode));
    if (!file_check(renameat2(AT_FDCWD, from, AT_FDCWD, to, exchanges ? RENAME_EXCHANGE : 0),
                    FILE_WRITING, path, error))
        return NO;
    if (result)
        *result = original;
    if (!keeps_backup)
        return !exchanges || [self removeItemAtPath:other error:error];
    NSString *backup =
        [path.stringByDeletingLastPathComponent stringByAppendingPathComponent:backupName];
    return file_check(rename(from, file_bytes(backup)), FILE_WRITING, backup, error);
}

@end
