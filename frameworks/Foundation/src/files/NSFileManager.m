// Questions about files, and the making of single ones.

#import "files.h"
#import <Foundation/NSData.h>
#include <dispatch/dispatch.h>
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

const char *file_bytes(NSString *path)
{
    const char *bytes = path.UTF8String;
    return bytes && strlen(bytes) == [path lengthOfBytesUsingEncoding:NSUTF8StringEncoding] ? bytes
                                                                                            : "";
}

NSString *file_string(const char *bytes)
{
    return [NSFileManager.defaultManager stringWithFileSystemRepresentation:bytes
                                                                     length:strlen(bytes)];
}

NSString *file_path_of_url(NSURL *url, file_access_t access, NSError **error)
{
    NSString *path = url.fileURL ? url.path : nil;
    if (!path)
        file_fail(error, url ? EPROTONOSUPPORT : ENOENT, access, nil);
    return path;
}

BOOL file_is_package(NSString *name)
{
    return [@[ @"app", @"bundle", @"xctest", @"plugin" ] containsObject:name.pathExtension];
}

@implementation NSFileManager

+ (NSFileManager *)defaultManager
{
    static NSFileManager *manager;
    static dispatch_once_t once;
    dispatch_once(&once, ^{
        manager = [NSFileManager new];
    });
    return manager;
}

- (const char *)fileSystemRepresentationWithPath:(NSString *)path
{
    return file_bytes(path);
}

- (NSString *)stringWithFileSystemRepresentation:(const char *)bytes length:(NSUInteger)length
{
    return [[[NSString alloc] initWithBytes:bytes length:length encoding:NSUTF8StringEncoding]
                ?: [[NSString alloc] initWithBytes:bytes
                                            length:length
                                          encoding:NSISOLatin1StringEncoding] autorelease];
}

- (NSString *)currentDirectoryPath
{
    char path[PATH_MAX];
    return getcwd(path, sizeof path) ? file_string(path) : nil;
}

- (BOOL)changeCurrentDirectoryPath:(NSString *)path
{
    return chdir(file_bytes(path)) == 0;
}

static NSURL *folder_url(NSString *path)
{
    return path ? [NSURL fileURLWithPath:path isDirectory:YES] : nil;
}

- (NSURL *)homeDirectoryForCurrentUser
{
    return folder_url(NSHomeDirectory());
}

- (NSURL *)homeDirectoryForUser:(NSString *)name
{
    return folder_url(NSHomeDirectoryForUser(name));
}

- (NSURL *)temporaryDirectory
{
    return folder_url(NSTemporaryDirectory());
}

- (NSArray<NSURL *> *)URLsForDirectory:(NSSearchPathDirectory)directory
                             inDomains:(NSSearchPathDomainMask)domains
{
    NSMutableArray *urls = [NSMutableArray array];
    for (NSString *path in NSSearchPathForDirectoriesInDomains(directory, domains, YES))
        [urls addObject:folder_url(path)];
    return urls;
}

// A new folder on the item's own file system, from which a rename can replace the item.
static NSURL *replacement_folder(NSURL *item, NSError **error)
{
    struct stat wanted, temporary;
    NSString *parent = NSTemporaryDirectory(),
             *beside = item.path.stringByDeletingLastPathComponent;
    if (stat(file_bytes(beside), &wanted) == 0 && stat(file_bytes(parent), &temporary) == 0 &&
        wanted.st_dev != temporary.st_dev)
        parent = beside;
    char path[PATH_MAX];
    (void)snprintf(path, sizeof path, "%s/.replacement-XXXXXX", file_bytes(parent));
    return file_check(mkdtemp(path) ? 0 : -1, FILE_WRITING, parent, error)
               ? folder_url(file_string(path))
               : nil;
}

- (NSURL *)URLForDirectory:(NSSearchPathDirectory)directory
                  inDomain:(NSSearchPathDomainMask)domain
         appropriateForURL:(NSURL *)item
                    create:(BOOL)creates
                     error:(NSError **)error
{
    if (directory == NSItemReplacementDirectory)
        return replacement_folder(item, error);
    NSURL *url = [self URLsForDirectory:directory inDomains:domain].firstObject;
    if (!url)
        file_fail(error, ENOENT, FILE_WRITING, nil);
    return !url || !creates ||
                   [self createDirectoryAtURL:url
                       withIntermediateDirectories:YES
                                        attributes:nil
                                             error:error]
               ? url
               : nil;
}

- (BOOL)fileExistsAtPath:(NSString *)path
{
    return [self fileExistsAtPath:path isDirectory:NULL];
}

- (BOOL)fileExistsAtPath:(NSString *)path isDirectory:(BOOL *)isDirectory
{
    struct stat status;
    BOOL exists = stat(file_bytes(path), &status) == 0;
    if (isDirectory)
        *isDirectory = exists && S_ISDIR(status.st_mode);
    return exists;
}

- (BOOL)isReadableFileAtPath:(NSString *)path
{
    return access(file_bytes(path), R_OK) == 0;
}

- (BOOL)isWritableFileAtPath:(NSString *)path
{
    return access(file_bytes(path), W_OK) == 0;
}

- (BOOL)isExecutableFileAtPath:(NSString *)path
{
    return access(file_bytes(path), X_OK) == 0;
}

- (BOOL)isDeletableFileAtPath:(NSString *)path
{
    NSString *parent = path.stringByDeletingLastPathComponent;
    const char *folder = parent.length ? file_bytes(parent) : ".";
    struct stat item, around;
    if (lstat(file_bytes(path), &item) != 0 || stat(folder, &around) != 0 ||
        access(folder, W_OK | X_OK) != 0)
        return NO;
    uid_t user = getuid();
    return !(around.st_mode & S_ISVTX) || !user || user == item.st_uid || user == around.st_uid;
}

- (NSData *)contentsAtPath:(NSString *)path
{
    return path ? [NSData dataWithContentsOfFile:path] : nil;
}

static BOOL files_are_equal(NSString *path, NSString *other)
{
    FILE *first = fopen(file_bytes(path), "re"), *second = fopen(file_bytes(other), "re");
    BOOL equal = first && second;
    for (char left[BUFSIZ], right[BUFSIZ]; equal && !feof(first);) {
        size_t count = fread(left, 1, sizeof left, first);
        equal = !ferror(first) && fread(right, 1, count, second) == count &&
                memcmp(left, right, count) == 0;
    }
    if (first)
        (void)fclose(first);
    if (second)
        (void)fclose(second);
    return equal;
}

- (BOOL)contentsEqualAtPath:(NSString *)path andPath:(NSString *)other
{
    struct stat first, second;
    if (lstat(file_bytes(path), &first) != 0 || lstat(file_bytes(other), &second) != 0 ||
        (first.st_mode & S_IFMT) != (second.st_mode & S_IFMT))
        return NO;
    if (first.st_dev == second.st_dev && first.st_ino == second.st_ino)
        return YES;
    if (S_ISLNK(first.st_mode))
        return [[self pathContentOfSymbolicLinkAtPath:path]
            isEqual:[self pathContentOfSymbolicLinkAtPath:other]];
    if (!S_ISDIR(first.st_mode))
        return S_ISREG(first.st_mode) && first.st_size == second.st_size &&
               files_are_equal(path, other);
    NSArray *names = [self directoryContentsAtPath:path],
            *others = [self directoryContentsAtPath:other];
    BOOL equal = names && others && names.count == others.count;
    for (NSString *name in names)
        equal = equal && [self contentsEqualAtPath:[path stringByAppendingPathComponent:name]
                                           andPath:[other stringByAppendingPathComponent:name]];
    return equal;
}

// With a slash at its end. Nil, and an error, if nothing is there.
static NSString *real_path(NSURL *url, NSError **error)
{
    char real[PATH_MAX];
    NSString *path = file_path_of_url(url, FILE_READING, error);
    if (!path || !file_check(realpath(file_bytes(path), real) ? 0 : -1, FILE_READING, path, error))
        return nil;
    return [file_string(real) stringByAppendingString:real[1] ? @"/" : @""];
}

- (BOOL)getRelationship:(NSURLRelationship *)relationship
       ofDirectoryAtURL:(NSURL *)directory
            toItemAtURL:(NSURL *)item
                  error:(NSError **)error
{
    NSString *outer = real_path(directory, error), *inner = outer ? real_path(item, error) : nil;
    if (inner)
        *relationship = [inner isEqual:outer]     ? NSURLRelationshipSame
                        : [inner hasPrefix:outer] ? NSURLRelationshipContains
                                                  : NSURLRelationshipOther;
    return inner != nil;
}

// With no domain, any will do.
- (BOOL)getRelationship:(NSURLRelationship *)relationship
            ofDirectory:(NSSearchPathDirectory)directory
               inDomain:(NSSearchPathDomainMask)domain
            toItemAtURL:(NSURL *)item
                  error:(NSError **)error
{
    if (!real_path(item, error))
        return NO;
    *relationship = NSURLRelationshipOther;
    for (NSURL *folder in [self URLsForDirectory:directory inDomains:domain ?: NSAllDomainsMask])
        if (*relationship == NSURLRelationshipOther)
            [self getRelationship:relationship ofDirectoryAtURL:folder toItemAtURL:item error:NULL];
    return YES;
}

- (NSString *)displayNameAtPath:(NSString *)path
{
    return path.lastPathComponent;
}

- (NSArray<NSString *> *)componentsToDisplayForPath:(NSString *)path
{
    return [self fileExistsAtPath:path] ? path.pathComponents : nil;
}

// The file has its permissions before it has any of the data.
- (BOOL)createFileAtPath:(NSString *)path
                contents:(NSData *)data
              attributes:(NSDictionary *)attributes
{
    mode_t mode = attributes[NSFilePosixPermissions] ? attributes.filePosixPermissions : 0666;
    int file = open(file_bytes(path), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, mode);
    if (file < 0)
        return NO;
    BOOL is_written = !attributes[NSFilePosixPermissions] || fchmod(file, mode) == 0;
    for (size_t done = 0; is_written && done < data.length;) {
        ssize_t count =
            TEMP_FAILURE_RETRY(write(file, (const char *)data.bytes + done, data.length - done));
        is_written = count > 0;
        done += count;
    }
    return close(file) == 0 && is_written &&
           (!attributes || [self setAttributes:attributes ofItemAtPath:path error:NULL]);
}

- (BOOL)createDirectoryAtPath:(NSString *)path
    withIntermediateDirectories:(BOOL)intermediates
                     attributes:(NSDictionary *)attributes
                          error:(NSError **)error
{
    mode_t mode = attributes[NSFilePosixPermissions] ? attributes.filePosixPermissions : 0777;
    int number = mkdir(file_bytes(path), mode) == 0 ? 0 : errno;
    NSString *parent = path.stringByDeletingLastPathComponent;
    if (number == ENOENT && intermediates && parent.length && parent.length < path.length) {
        if (![self createDirectoryAtPath:parent
                withIntermediateDirectories:YES
                                 attributes:attributes
                                      error:error])
            return NO;
        number = mkdir(file_bytes(path), mode) == 0 ? 0 : errno;
    }
    BOOL is_directory = NO;
    if (number && intermediates && [self fileExistsAtPath:path isDirectory:&is_directory] &&
        is_directory)
        return YES;
    if (number)
        return file_fail(error, number, FILE_WRITING, path);
    return !attributes || [self setAttributes:attributes ofItemAtPath:path error:error];
}

- (BOOL)createDirectoryAtURL:(NSURL *)url
    withIntermediateDirectories:(BOOL)intermediates
                     attributes:(NSDictionary *)attributes
                          error:(NSError **)error
{
    NSString *path = file_path_of_url(url, FILE_WRITING, error);
    return path && [self createDirectoryAtPath:path
                       withIntermediateDirectories:intermediates
                                        attributes:attributes
                                             error:error];
}

- (BOOL)createDirectoryAtPath:(NSString *)path attributes:(NSDictionary *)attributes
{
    return [self createDirectoryAtPath:path
           withIntermediateDirectories:NO
                            attributes:attributes
                                 error:NULL];
}

- (BOOL)createSymbolicLinkAtPath:(NSString *)path
             withDestinationPath:(NSString *)destination
                           error:(NSError **)error
{
    return file_check(symlink(file_bytes(destination), file_bytes(path)), FILE_WRITING, path,
                      error);
}

- (BOOL)createSymbolicLinkAtURL:(NSURL *)url
             withDestinationURL:(NSURL *)destination
                          error:(NSError **)error
{
    NSString *path = file_path_of_url(url, FILE_WRITING, error);
    return path && [self createSymbolicLinkAtPath:path
                              withDestinationPath:destination.path
                                            error:error];
}

- (BOOL)createSymbolicLinkAtPath:(NSString *)path pathContent:(NSString *)destination
{
    return [self createSymbolicLinkAtPath:path withDestinationPath:destination error:NULL];
}

- (NSString *)destinationOfSymbolicLinkAtPath:(NSString *)path error:(NSError **)error
{
    char destination[PATH_MAX + 1] = "";
    return file_check(readlink(file_bytes(path), destination, PATH_MAX), FILE_READING, path, error)
               ? file_string(destination)
               : nil;
}

- (NSString *)pathContentOfSymbolicLinkAtPath:(NSString *)path
{
    return [self destinationOfSymbolicLinkAtPath:path error:NULL];
}

@end
