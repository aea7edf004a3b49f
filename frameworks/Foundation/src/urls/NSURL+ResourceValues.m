// What a file URL says of its file, from statx and statvfs.

#import "files/files.h"
#import <Foundation/NSDate.h>
#import <Foundation/NSString.h>
#import <Foundation/NSURL.h>
#import <Foundation/NSValue.h>
#include <errno.h>
#include <fcntl.h>
#include <objc/runtime.h>
#include <stdio.h>
#include <sys/stat.h>
#include <sys/statvfs.h>
#include <unistd.h>

static char temporary_values_key;

static NSString *resource_type(mode_t mode)
{
    return S_ISREG(mode)    ? NSURLFileResourceTypeRegular
           : S_ISDIR(mode)  ? NSURLFileResourceTypeDirectory
           : S_ISLNK(mode)  ? NSURLFileResourceTypeSymbolicLink
           : S_ISFIFO(mode) ? NSURLFileResourceTypeNamedPipe
           : S_ISSOCK(mode) ? NSURLFileResourceTypeSocket
           : S_ISCHR(mode)  ? NSURLFileResourceTypeCharacterSpecial
                            : NSURLFileResourceTypeBlockSpecial;
}

static BOOL read_status(NSURL *url, struct statx *status, NSError **error)
{
    if (!url.fileURL)
        return file_fail(error, EPROTONOSUPPORT, FILE_READING, nil);
    if (statx(AT_FDCWD, url.fileSystemRepresentation, AT_SYMLINK_NOFOLLOW,
              STATX_BASIC_STATS | STATX_BTIME, status) == 0)
        return YES;
    int number = errno;
    return file_fail(error, number, FILE_READING, url.path);
}

static NSNumber *flag(bool value) { return value ? @YES : @NO; }

#define ANSWER(name, ...) \
    if ([key isEqualToString:NSURL##name##Key]) \
    return __VA_ARGS__

static id volume_value(NSURL *url, NSString *key)
{
    struct statvfs volume;
    if (statvfs(url.fileSystemRepresentation, &volume) != 0)
        return nil;
    ANSWER(VolumeTotalCapacity, @(volume.f_blocks * volume.f_frsize));
    ANSWER(VolumeAvailableCapacity, @(volume.f_bavail * volume.f_frsize));
    ANSWER(VolumeResourceCount, @(volume.f_files - volume.f_ffree));
    ANSWER(VolumeIsReadOnly, flag(volume.f_flag & ST_RDONLY));
    return nil;
}

static id value_for_key(NSURL *url, const struct statx *status, NSString *key)
{
    mode_t mode = status->stx_mode;
    ANSWER(Name, url.lastPathComponent);
    ANSWER(LocalizedName, url.lastPathComponent);
    ANSWER(Path, url.path);
    ANSWER(ParentDirectoryURL,
           [url.path isEqual:@"/"] ? nil : url.absoluteURL.URLByDeletingLastPathComponent);
    ANSWER(FileResourceType, resource_type(mode));
    ANSWER(IsRegularFile, flag(S_ISREG(mode)));
    ANSWER(IsDirectory, flag(S_ISDIR(mode)));
    ANSWER(IsSymbolicLink, flag(S_ISLNK(mode)));
    ANSWER(IsAliasFile, flag(S_ISLNK(mode)));
    ANSWER(IsVolume, flag(status->stx_attributes & STATX_ATTR_MOUNT_ROOT));
    ANSWER(IsSystemImmutable, flag(status->stx_attributes & STATX_ATTR_IMMUTABLE));
    ANSWER(IsPackage, flag(S_ISDIR(mode) && file_is_package(url.lastPathComponent)));
    ANSWER(IsHidden, flag([url.lastPathComponent hasPrefix:@"."]));
    ANSWER(IsReadable, flag(access(url.fileSystemRepresentation, R_OK) == 0));
    ANSWER(IsWritable, flag(access(url.fileSystemRepresentation, W_OK) == 0));
    ANSWER(IsExecutable, flag(access(url.fileSystemRepresentation, X_OK) == 0));
    ANSWER(CreationDate,
           file_date(status->stx_mask & STATX_BTIME ? status->stx_btime : status->stx_mtime));
    ANSWER(ContentAccessDate, file_date(status->stx_atime));
    ANSWER(ContentModificationDate, file_date(status->stx_mtime));
    ANSWER(AttributeModificationDate, file_date(status->stx_ctime));
    ANSWER(LinkCount, @(status->stx_nlink));
    ANSWER(PreferredIOBlockSize, @(status->stx_blksize));
    ANSWER(FileSize, S_ISDIR(mode) ? nil : @(status->stx_size));
    ANSWER(TotalFileSize, S_ISDIR(mode) ? nil : @(status->stx_size));
    ANSWER(FileAllocatedSize, S_ISDIR(mode) ? nil : @(status->stx_blocks * 512));
    ANSWER(TotalFileAllocatedSize, S_ISDIR(mode) ? nil : @(status->stx_blocks * 512));
    ANSWER(VolumeIdentifier, @[ @(status->stx_dev_major), @(status->stx_dev_minor) ]);
    ANSWER(FileResourceIdentifier,
           @[ @(status->stx_dev_major), @(status->stx_dev_minor), @(status->stx_ino) ]);
    return volume_value(url, key);
}

@implementation NSURL (NSURLResourceValues)

- (BOOL)checkResourceIsReachableAndReturnError:(NSError **)error
{
    return read_status(self, &(struct statx){0}, error);
}

- (NSDictionary *)resourceValuesForKeys:(NSArray<NSURLResourceKey> *)keys error:(NSError **)error
{
    NSDictionary *temporary = objc_getAssociatedObject(self, &temporary_values_key);
    NSMutableDictionary *values = [NSMutableDictionary dictionary];
    struct statx status = {0};
    for (NSString *key in keys) {
        if ((values[key] = temporary[key]) || !self.fileURL)
            continue;
        if (!status.stx_mask && !read_status(self, &status, error))
            return nil;
        values[key] = value_for_key(self, &status, key);
    }
    return values;
}

- (BOOL)getResourceValue:(out id *)value forKey:(NSURLResourceKey)key error:(out NSError **)error
{
    NSDictionary *values = [self resourceValuesForKeys:@[ key ] error:error];
    *value = values[key];
    return values != nil;
}

// As Apple documents, setting a value that is read-only or unsupported is no error.
- (BOOL)setResourceValue:(id)value forKey:(NSURLResourceKey)key error:(NSError **)error
{
    if (![self checkResourceIsReachableAndReturnError:error])
        return NO;
    int failed = 0;
    bool is_modification = [key isEqual:NSURLContentModificationDateKey];
    if ((is_modification || [key isEqual:NSURLContentAccessDateKey]) &&
        [value isKindOfClass:NSDate.class]) {
        struct timespec times[2] = {{.tv_nsec = UTIME_OMIT}, {.tv_nsec = UTIME_OMIT}};
        times[is_modification] = file_time(value);
        failed = utimensat(AT_FDCWD, self.fileSystemRepresentation, times, AT_SYMLINK_NOFOLLOW);
    } else if ([key isEqual:NSURLNameKey] && [value isKindOfClass:NSString.class]) {
        NSURL *renamed = [self.URLByDeletingLastPathComponent URLByAppendingPathComponent:value];
        failed = renameat2(AT_FDCWD, self.fileSystemRepresentation, AT_FDCWD,
                           renamed.fileSystemRepresentation, RENAME_NOREPLACE);
    }
    int number = errno;
    return !failed || file_fail(error, number, FILE_WRITING, self.path);
}

- (BOOL)setResourceValues:(NSDictionary<NSURLResourceKey, id> *)values error:(NSError **)error
{
    for (NSString *key in values)
        if (![key isEqual:NSURLNameKey] && ![self setResourceValue:values[key]
                                                            forKey:key
                                                             error:error])
            return NO;
    return !values[NSURLNameKey] || [self setResourceValue:values[NSURLNameKey]
                                                    forKey:NSURLNameKey
                                                     error:error];
}

- (void)setTemporaryResourceValue:(id)value forKey:(NSURLResourceKey)key
{
    @synchronized(self) {
        NSMutableDictionary *values = [NSMutableDictionary
            dictionaryWithDictionary:objc_getAssociatedObject(self, &temporary_values_key) ?: @{}];
        values[key] = value;
        objc_setAssociatedObject(self, &temporary_values_key, values, OBJC_ASSOCIATION_COPY);
    }
}

- (void)removeCachedResourceValueForKey:(NSURLResourceKey)key
{
    [self setTemporaryResourceValue:nil forKey:key];
}

- (void)removeAllCachedResourceValues
{
    objc_setAssociatedObject(self, &temporary_values_key, nil, OBJC_ASSOCIATION_COPY);
}

@end
