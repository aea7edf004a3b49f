// From errno to the codes of NSCocoaErrorDomain.

#import "file_errors.h"
#import <Foundation/NSDictionary.h>
#import <Foundation/NSString.h>
#import <Foundation/NSURL.h>
#include <errno.h>
#include <string.h>

static NSInteger cocoa_code(int number, file_access_t access)
{
    BOOL reads = access == FILE_READING;
    switch (number) {
    case ENOENT:
        return reads ? NSFileReadNoSuchFileError : NSFileNoSuchFileError;
    case EACCES:
    case EPERM:
        return reads ? NSFileReadNoPermissionError : NSFileWriteNoPermissionError;
    case ENOMEM:
        return reads ? NSFileReadTooLargeError : NSFileWriteUnknownError;
    case EILSEQ:
    case ENAMETOOLONG:
        return reads ? NSFileReadInvalidFileNameError : NSFileWriteInvalidFileNameError;
    case EPROTONOSUPPORT:
        return reads ? NSFileReadUnsupportedSchemeError : NSFileWriteUnsupportedSchemeError;
    case EEXIST:
        return NSFileWriteFileExistsError;
    case ENOSPC:
    case EDQUOT:
        return NSFileWriteOutOfSpaceError;
    case EROFS:
        return NSFileWriteVolumeReadOnlyError;
    default:
        return reads ? NSFileReadUnknownError : NSFileWriteUnknownError;
    }
}

BOOL file_fail(NSError **error, int number, file_access_t access, NSString *path)
{
    if (!error)
        return NO;
    NSMutableDictionary *info = [NSMutableDictionary dictionary];
    NSString *name =
        path.length ? [NSString stringWithFormat:@" “%@”", path.lastPathComponent] : @"";
    info[NSLocalizedDescriptionKey] =
        [NSString stringWithFormat:@"The file%@ couldn’t be %s: %s.", name,
                                   access == FILE_READING ? "read" : "changed", strerror(number)];
    info[NSUnderlyingErrorKey] = [NSError errorWithDomain:NSPOSIXErrorDomain
                                                     code:number
                                                 userInfo:nil];
    info[NSFilePathErrorKey] = path;
    info[NSURLErrorKey] = path ? [NSURL fileURLWithPath:path isDirectory:NO] : nil;
    *error = [NSError errorWithDomain:NSCocoaErrorDomain
                                 code:cocoa_code(number, access)
                             userInfo:info];
    return NO;
}
