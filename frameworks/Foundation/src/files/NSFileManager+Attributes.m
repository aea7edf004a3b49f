// The attributes of files and file systems, as dictionaries.

#import "files.h"
#import <Foundation/NSDate.h>
#import <Foundation/NSValue.h>
#include <fcntl.h>
#include <grp.h>
#include <linux/fs.h>
#include <pwd.h>
#include <sys/ioctl.h>
#include <sys/stat.h>
#include <sys/statvfs.h>
#include <sys/sysmacros.h>
#include <unistd.h>

// Linux has no such flag, so no file's attributes have this key.
const NSFileAttributeKey NSFileBusy = @"NSFileBusy";

enum { ENTRY_SIZE = 16384 };

// A field of the entry that `find` gives for `key` among the users or the groups.
#define LOOK_UP(type, find, key, field) \
    ({ \
        struct type entry, *found = NULL; \
        char buffer[ENTRY_SIZE]; \
        find(key, &entry, buffer, sizeof buffer, &found); \
        found ? @(found->field) : nil; \
    })

static NSString *file_type(mode_t mode)
{
    return S_ISREG(mode)    ? NSFileTypeRegular
           : S_ISDIR(mode)  ? NSFileTypeDirectory
           : S_ISLNK(mode)  ? NSFileTypeSymbolicLink
           : S_ISSOCK(mode) ? NSFileTypeSocket
           : S_ISFIFO(mode) ? NSFileTypeFifo
           : S_ISCHR(mode)  ? NSFileTypeCharacterSpecial
                            : NSFileTypeBlockSpecial;
}

static NSDictionary *read_attributes(NSString *path, int flags, NSError **error)
{
    struct statx status;
    if (!file_check(
            statx(AT_FDCWD, file_bytes(path), flags, STATX_BASIC_STATS | STATX_BTIME, &status),
            FILE_READING, path, error))
        return nil;
    NSMutableDictionary *attributes = [NSMutableDictionary dictionaryWithDictionary:@{
        NSFileType : file_type(status.stx_mode),
        NSFileSize : @(status.stx_size),
        NSFileModificationDate : file_date(status.stx_mtime),
        NSFileCreationDate :
            file_date(status.stx_mask & STATX_BTIME ? status.stx_btime : status.stx_mtime),
        NSFileReferenceCount : @(status.stx_nlink),
        NSFileOwnerAccountID : @(status.stx_uid),
        NSFileGroupOwnerAccountID : @(status.stx_gid),
        NSFilePosixPermissions : @(status.stx_mode & ALLPERMS),
        NSFileSystemNumber : @(makedev(status.stx_dev_major, status.stx_dev_minor)),
        NSFileSystemFileNumber : @(status.stx_ino),
        NSFileExtensionHidden : @NO,
        NSFileImmutable : status.stx_attributes & STATX_ATTR_IMMUTABLE ? @YES : @NO,
        NSFileAppendOnly : status.stx_attributes & STATX_ATTR_APPEND ? @YES : @NO
    }];
    attributes[NSFileOwnerAccountName] = LOOK_UP(passwd, getpwuid_r, status.stx_uid, pw_name);
    attributes[NSFileGroupOwnerAccountName] = LOOK_UP(group, getgrgid_r, status.stx_gid, gr_name);
    if (S_ISCHR(status.stx_mode) || S_ISBLK(status.stx_mode))
        attributes[NSFileDeviceIdentifier] =
            @(makedev(status.stx_rdev_major, status.stx_rdev_minor));
    return attributes;
}

// These three return as system calls do.
static int set_owners(const char *path, NSDictionary *attributes)
{
    NSString *user_name = attributes.fileOwnerAccountName,
             *group_name = attributes.fileGroupOwnerAccountName;
    NSNumber *user = attributes.fileOwnerAccountID
                         ?: user_name ? LOOK_UP(passwd, getpwnam_r, user_name.UTF8String, pw_uid)
                                      : nil;
    NSNumber *group = attributes.fileGroupOwnerAccountID
                          ?: group_name ? LOOK_UP(group, getgrnam_r, group_name.UTF8String, gr_gid)
                                        : nil;
    if ((user_name && !user) || (group_name && !group)) {
        errno = EINVAL;
        return -1;
    }
    return user || group ? chown(path, user ? user.unsignedIntValue : -1U,
                                 group ? group.unsignedIntValue : -1U)
                         : 0;
}

static int set_flags(const char *path, int mask, bool on)
{
    int file = open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC), flags = 0;
    if (file < 0)
        return on ? -1 : 0;
    (void)ioctl(file, FS_IOC_GETFLAGS, &flags); // A file system without flags has them all off.
    int wanted = on ? flags | mask : flags & ~mask;
    int result = wanted == flags ? 0 : ioctl(file, FS_IOC_SETFLAGS, &wanted), number = errno;
    close(file);
    errno = number;
    return result;
}

// A lock comes off before the other changes, and goes on after them.
static int set_locks(const char *path, NSDictionary *attributes, bool on)
{
    int mask =
        (attributes[NSFileImmutable] && attributes.fileIsImmutable == on ? FS_IMMUTABLE_FL : 0) |
        (attributes[NSFileAppendOnly] && attributes.fileIsAppendOnly == on ? FS_APPEND_FL : 0);
    return mask ? set_flags(path, mask, on) : 0;
}

@implementation NSFileManager (Attributes)

- (NSDictionary *)attributesOfItemAtPath:(NSString *)path error:(NSError **)error
{
    return read_attributes(path, AT_SYMLINK_NOFOLLOW, error);
}

- (NSDictionary *)fileAttributesAtPath:(NSString *)path traverseLink:(BOOL)traverses
{
    return read_attributes(path, traverses ? 0 : AT_SYMLINK_NOFOLLOW, NULL);
}

- (BOOL)setAttributes:(NSDictionary *)attributes
         ofItemAtPath:(NSString *)path
                error:(NSError **)error
{
    const char *bytes = file_bytes(path);
    NSDate *date = attributes.fileModificationDate;
    struct timespec times[] = {{.tv_nsec = UTIME_OMIT}, file_time(date)};
    int result = access(bytes, F_OK) ?: set_locks(bytes, attributes, false) ?: set_owners(bytes, attributes)
                     ?: (attributes[NSFilePosixPermissions] ? chmod(bytes, attributes.filePosixPermissions & ALLPERMS) : 0)
                     ?: (date ? utimensat(AT_FDCWD, bytes, times, 0) : 0) ?: set_locks(bytes, attributes, true);
    return file_check(result, FILE_WRITING, path, error);
}

- (BOOL)changeFileAttributes:(NSDictionary *)attributes atPath:(NSString *)path
{
    return [self setAttributes:attributes ofItemAtPath:path error:NULL];
}

- (NSDictionary *)attributesOfFileSystemForPath:(NSString *)path error:(NSError **)error
{
    struct statvfs volume;
    struct stat status;
    if (!file_check(statvfs(file_bytes(path), &volume) ?: stat(file_bytes(path), &status),
                    FILE_READING, path, error))
        return nil;
    return @{
        NSFileSystemSize : @(volume.f_blocks * volume.f_frsize),
        NSFileSystemFreeSize : @(volume.f_bavail * volume.f_frsize),
        NSFileSystemNodes : @(volume.f_files),
        NSFileSystemFreeNodes : @(volume.f_ffree),
        NSFileSystemNumber : @(status.st_dev)
    };
}

- (NSDictionary *)fileSystemAttributesAtPath:(NSString *)path
{
    return [self attributesOfFileSystemForPath:path error:NULL];
}

@end

@implementation NSDictionary (NSFileAttributes)

#define OBJECT(name, key) \
    -(id)name { return [self objectForKey:key]; }
#define NUMBER(type, name, key) \
    -(type)name { return (type)[[self objectForKey:key] unsignedLongLongValue]; }
OBJECT(fileType, NSFileType)
OBJECT(fileCreationDate, NSFileCreationDate)
OBJECT(fileModificationDate, NSFileModificationDate)
OBJECT(fileOwnerAccountID, NSFileOwnerAccountID)
OBJECT(fileOwnerAccountName, NSFileOwnerAccountName)
OBJECT(fileGroupOwnerAccountID, NSFileGroupOwnerAccountID)
OBJECT(fileGroupOwnerAccountName, NSFileGroupOwnerAccountName)
NUMBER(unsigned long long, fileSize, NSFileSize)
NUMBER(NSInteger, fileSystemNumber, NSFileSystemNumber)
NUMBER(NSUInteger, fileSystemFileNumber, NSFileSystemFileNumber)
NUMBER(BOOL, fileExtensionHidden, NSFileExtensionHidden)
NUMBER(BOOL, fileIsImmutable, NSFileImmutable)
NUMBER(BOOL, fileIsAppendOnly, NSFileAppendOnly)
NUMBER(OSType, fileHFSCreatorCode, NSFileHFSCreatorCode)
NUMBER(OSType, fileHFSTypeCode, NSFileHFSTypeCode)

- (NSUInteger)filePosixPermissions
{
    return [[self objectForKey:NSFilePosixPermissions] unsignedIntegerValue] & ALLPERMS;
}

@end
