// Data read from and written to files and URLs.

#import <Foundation/Foundation.h>
#include <fcntl.h>
#include <sys/mman.h>
#include <sys/stat.h>

#import "files/file_errors.h"
#import "support/errors.h"

static int open_path(NSString *path, int flags)
{
    const char *bytes = [path UTF8String];
    errno = EILSEQ;
    if (!bytes || strlen(bytes) != [path lengthOfBytesUsingEncoding:NSUTF8StringEncoding])
        return -1;
    return (int)TEMP_FAILURE_RETRY(open(bytes, flags | O_CLOEXEC, 0666));
}

// Reads to the end, since a pipe or a file of /proc does not know its size. NULL sets errno.
static char *read_all(int file, size_t expected, size_t *size)
{
    size_t capacity = expected ? expected + 1 : 4096;
    char *bytes = malloc(capacity);
    for (*size = 0; bytes;) {
        ssize_t count = TEMP_FAILURE_RETRY(read(file, bytes + *size, capacity - *size));
        if (!count)
            return bytes;
        char *larger = count < 0                     ? NULL
                       : (*size += count) < capacity ? bytes
                                                     : realloc(bytes, capacity *= 2);
        if (!larger)
            free(bytes);
        bytes = larger;
    }
    return NULL;
}

// These return 0, or the errno of what failed.
static int write_and_close(int file, NSData *data)
{
    const char *bytes = [data bytes];
    ssize_t count = 0;
    for (size_t done = 0, size = [data length]; done < size && count >= 0; done += count)
        count = TEMP_FAILURE_RETRY(write(file, bytes + done, size - done));
    int cause = count < 0 ? errno : 0;
    return close(file) != 0 && !cause ? errno : cause;
}

static int replace_atomically(NSString *path, NSData *data)
{
    NSString *name = [@".dat." stringByAppendingString:[[NSUUID UUID] UUIDString]];
    NSString *draft =
        [[path stringByDeletingLastPathComponent] stringByAppendingPathComponent:name];
    int file = open_path(draft, O_WRONLY | O_CREAT | O_EXCL);
    if (file < 0)
        return errno;
    struct stat old;
    if (stat([path UTF8String], &old) == 0) {
        (void)!fchown(file, old.st_uid, old.st_gid); // which only some users may do
        fchmod(file, old.st_mode & ALLPERMS);
    }
    int cause = write_and_close(file, data);
    if (!cause && rename([draft UTF8String], [path UTF8String]) != 0)
        cause = errno;
    if (cause)
        unlink([draft UTF8String]);
    return cause;
}

@implementation NSData (Files)

+ (instancetype)dataWithContentsOfFile:(NSString *)path
{
    return [[[self alloc] initWithContentsOfFile:path] autorelease];
}

+ (instancetype)dataWithContentsOfURL:(NSURL *)url
{
    return [[[self alloc] initWithContentsOfURL:url] autorelease];
}

+ (id)dataWithContentsOfMappedFile:(NSString *)path
{
    return [[[self alloc] initWithContentsOfMappedFile:path] autorelease];
}

+ (instancetype)dataWithContentsOfFile:(NSString *)path
                               options:(NSDataReadingOptions)options
                                 error:(NSError **)error
{
    return [[[self alloc] initWithContentsOfFile:path options:options error:error] autorelease];
}

+ (instancetype)dataWithContentsOfURL:(NSURL *)url
                              options:(NSDataReadingOptions)options
                                error:(NSError **)error
{
    return [[[self alloc] initWithContentsOfURL:url options:options error:error] autorelease];
}

- (instancetype)initWithContentsOfFile:(NSString *)path
{
    return [self initWithContentsOfFile:path options:0 error:NULL];
}

- (instancetype)initWithContentsOfURL:(NSURL *)url
{
    return [self initWithContentsOfURL:url options:0 error:NULL];
}

- (id)initWithContentsOfMappedFile:(NSString *)path
{
    return [self initWithContentsOfFile:path options:NSDataReadingMappedAlways error:NULL];
}

- (instancetype)initWithContentsOfFile:(NSString *)path
                               options:(NSDataReadingOptions)options
                                 error:(NSError **)error
{
    enum { WORTH_MAPPING = 1 << 16 };
    int file = open_path(path, O_RDONLY);
    struct stat status;
    size_t size = file >= 0 && fstat(file, &status) == 0 ? status.st_size : 0;
    if (options & NSDataReadingMappedAlways ||
        (options & NSDataReadingMappedIfSafe && size >= WORTH_MAPPING)) {
        void *mapped = size ? mmap(NULL, size, PROT_READ, MAP_PRIVATE, file, 0) : MAP_FAILED;
        if (mapped != MAP_FAILED) {
            close(file);
            return [self initWithBytesNoCopy:mapped
                                      length:size
                                 deallocator:^(void *bytes, NSUInteger length) {
                                     munmap(bytes, length);
                                 }];
        }
    }
    char *bytes = file >= 0 ? read_all(file, size, &size) : NULL;
    int cause = errno;
    if (file >= 0 && options & NSDataReadingUncached)
        posix_fadvise(file, 0, 0, POSIX_FADV_DONTNEED);
    if (file >= 0)
        close(file);
    if (bytes)
        return [self initWithBytesNoCopy:bytes length:size freeWhenDone:YES];
    file_fail(error, cause, FILE_READING, path);
    [self release];
    return nil;
}

- (instancetype)initWithContentsOfURL:(NSURL *)url
                              options:(NSDataReadingOptions)options
                                error:(NSError **)error
{
    if (!url || [url isFileURL])
        return [self initWithContentsOfFile:[url path] options:options error:error];
    NSMutableURLRequest *request = [NSMutableURLRequest requestWithURL:url];
    if (options & NSDataReadingUncached)
        [request setCachePolicy:NSURLRequestReloadIgnoringLocalCacheData];
    NSHTTPURLResponse *response = nil;
    NSError *cause = nil;
    NSData *data = [NSURLConnection sendSynchronousRequest:request
                                         returningResponse:&response
                                                     error:&cause];
    if (data && !cause &&
        !([response isKindOfClass:[NSHTTPURLResponse class]] && [response statusCode] >= 400))
        return [self initWithData:data];
    if (error) {
        NSDictionary *info =
            cause ? @{NSURLErrorKey : url, NSUnderlyingErrorKey : cause} : @{NSURLErrorKey : url};
        *error = [NSError errorWithDomain:NSCocoaErrorDomain
                                     code:NSFileReadUnknownError
                                 userInfo:info];
    }
    [self release];
    return nil;
}

- (BOOL)writeToFile:(NSString *)path atomically:(BOOL)atomically
{
    return [self writeToFile:path options:atomically ? NSDataWritingAtomic : 0 error:NULL];
}

- (BOOL)writeToURL:(NSURL *)url atomically:(BOOL)atomically
{
    return [self writeToURL:url options:atomically ? NSDataWritingAtomic : 0 error:NULL];
}

- (BOOL)writeToFile:(NSString *)path options:(NSDataWritingOptions)options error:(NSError **)error
{
    bool keeps_old = options & NSDataWritingWithoutOverwriting;
    if (keeps_old && options & NSDataWritingAtomic)
        raise_in_method(
            NSInvalidArgumentException, self, _cmd,
            @"NSDataWritingWithoutOverwriting is not supported with NSDataWritingAtomic");
    // A device or a pipe, such as /dev/stdout, must be written to and not replaced.
    struct stat old;
    const char *bytes = [path UTF8String];
    int cause;
    if (options & NSDataWritingAtomic && bytes && *bytes &&
        (stat(bytes, &old) != 0 || S_ISREG(old.st_mode))) {
        cause = replace_atomically(path, self);
    } else {
        int file = open_path(path, O_WRONLY | O_CREAT | (keeps_old ? O_EXCL : O_TRUNC));
        cause = file < 0 ? errno : write_and_close(file, self);
    }
    if (cause)
        file_fail(error, cause, FILE_WRITING, path);
    return !cause;
}

- (BOOL)writeToURL:(NSURL *)url options:(NSDataWritingOptions)options error:(NSError **)error
{
    if ([url isFileURL])
        return [self writeToFile:[url path] options:options error:error];
    return file_fail(error, EPROTONOSUPPORT, FILE_WRITING, nil);
}

@end
