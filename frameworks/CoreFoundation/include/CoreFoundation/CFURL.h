// URLs, which are NSURL.
#ifndef __COREFOUNDATION_CFURL__
#define __COREFOUNDATION_CFURL__

#include <CoreFoundation/CFData.h>
#include <CoreFoundation/CFError.h>
#include <CoreFoundation/CFString.h>

CF_IMPLICIT_BRIDGING_ENABLED

typedef const struct CF_BRIDGED_TYPE(NSURL) __CFURL *CFURLRef;

typedef CF_ENUM(CFIndex, CFURLPathStyle) { kCFURLPOSIXPathStyle, kCFURLWindowsPathStyle = 2 };

CF_EXPORT CFTypeID CFURLGetTypeID(void);

/// NULL for a string that is no URL. The base may be NULL.
CF_EXPORT CFURLRef CFURLCreateWithString(CFAllocatorRef allocator, CFStringRef string,
                                         CFURLRef base);

CF_EXPORT CFURLRef CFURLCreateWithBytes(CFAllocatorRef allocator, const UInt8 *bytes, CFIndex count,
                                        CFStringEncoding encoding, CFURLRef base);

/// A relative path starts at the base, or at the current folder if there is none.
CF_EXPORT CFURLRef CFURLCreateWithFileSystemPathRelativeToBase(CFAllocatorRef allocator,
                                                               CFStringRef path,
                                                               CFURLPathStyle style,
                                                               Boolean is_directory, CFURLRef base);

CF_EXPORT CFURLRef CFURLCreateWithFileSystemPath(CFAllocatorRef allocator, CFStringRef path,
                                                 CFURLPathStyle style, Boolean is_directory);
CF_EXPORT CFStringRef CFURLCopyFileSystemPath(CFURLRef url, CFURLPathStyle style);

CF_EXPORT CFURLRef CFURLCreateFromFileSystemRepresentation(CFAllocatorRef allocator,
                                                           const UInt8 *bytes, CFIndex count,
                                                           Boolean is_directory);
CF_EXPORT Boolean CFURLGetFileSystemRepresentation(CFURLRef url, Boolean against_base,
                                                   UInt8 *buffer, CFIndex room);

/// The string that the URL was made from, without its base.
CF_EXPORT CFStringRef CFURLGetString(CFURLRef url);
CF_EXPORT CFURLRef CFURLGetBaseURL(CFURLRef url);
CF_EXPORT CFURLRef CFURLCopyAbsoluteURL(CFURLRef url);

/// A part that the URL lacks is NULL, and its port -1.
CF_EXPORT CFStringRef CFURLCopyScheme(CFURLRef url);
CF_EXPORT CFStringRef CFURLCopyHostName(CFURLRef url);
CF_EXPORT CFStringRef CFURLCopyUserName(CFURLRef url);
CF_EXPORT CFStringRef CFURLCopyPassword(CFURLRef url);
CF_EXPORT SInt32 CFURLGetPortNumber(CFURLRef url);
CF_EXPORT CFStringRef CFURLCopyLastPathComponent(CFURLRef url);
CF_EXPORT CFStringRef CFURLCopyPathExtension(CFURLRef url);

CF_EXPORT CFStringRef CFURLCopyNetLocation(CFURLRef url);

/// With its escapes and any last slash, and without the base.
CF_EXPORT CFStringRef CFURLCopyPath(CFURLRef url);
CF_EXPORT Boolean CFURLHasDirectoryPath(CFURLRef url);

/// `left_escaped` is as for CFURLCreateStringByReplacingPercentEscapes.
CF_EXPORT CFStringRef CFURLCopyQueryString(CFURLRef url, CFStringRef left_escaped);
CF_EXPORT CFStringRef CFURLCopyFragment(CFURLRef url, CFStringRef left_escaped);

CF_EXPORT CFURLRef CFURLCreateCopyAppendingPathComponent(CFAllocatorRef allocator, CFURLRef url,
                                                         CFStringRef component,
                                                         Boolean is_directory);
CF_EXPORT CFURLRef CFURLCreateCopyDeletingLastPathComponent(CFAllocatorRef allocator, CFURLRef url);
CF_EXPORT CFURLRef CFURLCreateCopyAppendingPathExtension(CFAllocatorRef allocator, CFURLRef url,
                                                         CFStringRef extension);
CF_EXPORT CFURLRef CFURLCreateCopyDeletingPathExtension(CFAllocatorRef allocator, CFURLRef url);

/// The caller owns the error. `error` may be NULL.
CF_EXPORT Boolean CFURLResourceIsReachable(CFURLRef url, CFErrorRef *error);

/// Escapes what no URL may hold, and the characters of `also_escaped`, but none of `left_alone`.
/// Either may be NULL. The result is NULL if the encoding lacks a character.
CF_EXPORT CFStringRef CFURLCreateStringByAddingPercentEscapes(CFAllocatorRef allocator,
                                                              CFStringRef string,
                                                              CFStringRef left_alone,
                                                              CFStringRef also_escaped,
                                                              CFStringEncoding encoding);

/// Replaces the escapes of all characters but those of `left_escaped`, and none if that is NULL.
/// The result is NULL if an escape is malformed.
CF_EXPORT CFStringRef CFURLCreateStringByReplacingPercentEscapesUsingEncoding(
    CFAllocatorRef allocator, CFStringRef string, CFStringRef left_escaped,
    CFStringEncoding encoding);

CF_EXPORT CFStringRef CFURLCreateStringByReplacingPercentEscapes(CFAllocatorRef allocator,
                                                                 CFStringRef string,
                                                                 CFStringRef left_escaped);

CF_IMPLICIT_BRIDGING_DISABLED

#endif
