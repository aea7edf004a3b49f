// URLs. Foundation gives their parts with the percent escapes replaced, so those that must keep
// them are cut from the string.
#import "bridge.h"

#import <Foundation/Foundation.h>

CFTypeID CFURLGetTypeID(void) { return TYPE_ID(NSURL); }

CFURLRef CFURLCreateWithString(CFAllocatorRef allocator, CFStringRef string, CFURLRef base)
{
    return string ? CREATED([[NSURL alloc] initWithString:(id)string relativeToURL:(id)base])
                  : NULL;
}

CFURLRef CFURLCreateWithBytes(CFAllocatorRef allocator, const UInt8 *bytes, CFIndex count,
                              CFStringEncoding encoding, CFURLRef base)
{
    @autoreleasepool {
        id text =
            CFBridgingRelease(CFStringCreateWithBytes(allocator, bytes, count, encoding, false));
        id escaped = CFBridgingRelease(CFURLCreateStringByAddingPercentEscapes(
            allocator, (CFStringRef)text, CFSTR("%#[]"), NULL, encoding));
        return CFURLCreateWithString(allocator, (CFStringRef)escaped, base);
    }
}

static bool has_drive(NSString *path)
{
    return [path rangeOfString:@"^/?[A-Za-z]:" options:NSRegularExpressionSearch].length > 0;
}

// In a URL, C:\a is /C:/a.
static NSString *from_windows(NSString *path)
{
    path = [path stringByReplacingOccurrencesOfString:@"\\" withString:@"/"];
    return has_drive(path) && ![path hasPrefix:@"/"] ? [@"/" stringByAppendingString:path] : path;
}

static NSString *to_windows(NSString *path)
{
    return [has_drive(path) && [path hasPrefix:@"/"] ? [path substringFromIndex:1] : path
        stringByReplacingOccurrencesOfString:@"/"
                                  withString:@"\\"];
}

CFURLRef CFURLCreateWithFileSystemPathRelativeToBase(CFAllocatorRef allocator, CFStringRef path,
                                                     CFURLPathStyle style, Boolean is_directory,
                                                     CFURLRef base)
{
    if (style == kCFURLWindowsPathStyle)
        return POOLED(CFURLCreateWithFileSystemPathRelativeToBase(
            allocator, (CFStringRef)from_windows((id)path), kCFURLPOSIXPathStyle, is_directory,
            base));
    if (style != kCFURLPOSIXPathStyle || CFStringGetLength(path) == 0)
        return NULL;
    if (!base || CFStringHasPrefix(path, CFSTR("/")))
        return CREATED([[NSURL alloc] initFileURLWithPath:(id)path isDirectory:is_directory]);
    @autoreleasepool {
        NSString *escaped = CFBridgingRelease(CFURLCreateStringByAddingPercentEscapes(
            allocator, path, NULL, CFSTR(":;?"), kCFStringEncodingUTF8));
        if (is_directory && ![escaped hasSuffix:@"/"])
            escaped = [escaped stringByAppendingString:@"/"];
        return CFURLCreateWithString(allocator, (CFStringRef)escaped, base);
    }
}

CFURLRef CFURLCreateWithFileSystemPath(CFAllocatorRef allocator, CFStringRef path,
                                       CFURLPathStyle style, Boolean is_directory)
{
    return CFURLCreateWithFileSystemPathRelativeToBase(allocator, path, style, is_directory, NULL);
}

CFStringRef CFURLCopyFileSystemPath(CFURLRef url, CFURLPathStyle style)
{
    if (style == kCFURLWindowsPathStyle)
        return OWNED(to_windows([(NSURL *)url relativePath]));
    return style == kCFURLPOSIXPathStyle ? OWNED([(NSURL *)url relativePath]) : NULL;
}

CFURLRef CFURLCreateFromFileSystemRepresentation(CFAllocatorRef allocator, const UInt8 *bytes,
                                                 CFIndex count, Boolean is_directory)
{
    @autoreleasepool {
        id path = CFBridgingRelease(
            CFStringCreateWithBytes(allocator, bytes, count, kCFStringEncodingUTF8, false));
        return CFURLCreateWithFileSystemPath(allocator, (CFStringRef)path, kCFURLPOSIXPathStyle,
                                             is_directory);
    }
}

Boolean CFURLGetFileSystemRepresentation(CFURLRef url, Boolean against_base, UInt8 *buffer,
                                         CFIndex room)
{
    @autoreleasepool {
        NSString *path = against_base ? [(NSURL *)url path] : [(NSURL *)url relativePath];
        return path && CFStringGetFileSystemRepresentation((CFStringRef)path, (char *)buffer, room);
    }
}

CFStringRef CFURLGetString(CFURLRef url) { return BORROWED(url, [(NSURL *)url relativeString]); }
CFURLRef CFURLGetBaseURL(CFURLRef url) { return (void *)[(NSURL *)url baseURL]; }
CFURLRef CFURLCopyAbsoluteURL(CFURLRef url) { return OWNED([(NSURL *)url absoluteURL]); }

typedef enum { AUTHORITY = 1, PATH, QUERY, FRAGMENT } part_t;

// A part as RFC 3986 divides a URL, with its escapes. nil if it is absent.
static NSString *part_of(NSString *url, part_t part)
{
    static NSRegularExpression *parts;
    static dispatch_once_t once;
    dispatch_once(&once, ^{
        parts = [[NSRegularExpression alloc]
            initWithPattern:@"^(?:[^:/?#]+:)?(?://([^/?#]*))?([^?#]*)(?:\\?([^#]*))?(?:#(.*))?"
                    options:0
                      error:NULL];
    });
    NSRange range = [[parts firstMatchInString:url options:0
                                         range:NSMakeRange(0, url.length)] rangeAtIndex:part];
    return range.location == NSNotFound ? nil : [url substringWithRange:range];
}

static NSString *own_part(CFURLRef url, part_t part)
{
    return part_of([(NSURL *)url relativeString], part);
}

CFStringRef CFURLCopyScheme(CFURLRef url) { return OWNED([(NSURL *)url scheme]); }
CFStringRef CFURLCopyHostName(CFURLRef url) { return OWNED([(NSURL *)url host]); }
CFStringRef CFURLCopyUserName(CFURLRef url) { return OWNED([(NSURL *)url user]); }
CFStringRef CFURLCopyPassword(CFURLRef url) { return OWNED([(NSURL *)url password]); }
SInt32 CFURLGetPortNumber(CFURLRef url)
{
    return POOLED([(NSURL *)url port] ? [(NSURL *)url port].intValue : -1);
}
CFStringRef CFURLCopyLastPathComponent(CFURLRef url)
{
    return OWNED([(NSURL *)url lastPathComponent]);
}
CFStringRef CFURLCopyPathExtension(CFURLRef url)
{
    return OWNED([(NSURL *)url pathExtension].length ? [(NSURL *)url pathExtension] : nil);
}

CFStringRef CFURLCopyNetLocation(CFURLRef url)
{
    @autoreleasepool {
        NSString *location = part_of([(NSURL *)url absoluteString], AUTHORITY);
        return location.length ? (void *)[location retain] : NULL;
    }
}

CFStringRef CFURLCopyPath(CFURLRef url)
{
    return OWNED([(NSURL *)url relativeString].length ? own_part(url, PATH) : nil);
}
Boolean CFURLHasDirectoryPath(CFURLRef url) { return POOLED([own_part(url, PATH) hasSuffix:@"/"]); }

CFStringRef CFURLCopyQueryString(CFURLRef url, CFStringRef left_escaped)
{
    return POOLED(CFURLCreateStringByReplacingPercentEscapes(
        NULL, (CFStringRef)own_part(url, QUERY), left_escaped));
}
CFStringRef CFURLCopyFragment(CFURLRef url, CFStringRef left_escaped)
{
    return POOLED(CFURLCreateStringByReplacingPercentEscapes(
        NULL, (CFStringRef)own_part(url, FRAGMENT), left_escaped));
}

CFURLRef CFURLCreateCopyAppendingPathComponent(CFAllocatorRef allocator, CFURLRef url,
                                               CFStringRef component, Boolean is_directory)
{
    return OWNED([(NSURL *)url URLByAppendingPathComponent:(id)component isDirectory:is_directory]);
}

CFURLRef CFURLCreateCopyDeletingLastPathComponent(CFAllocatorRef allocator, CFURLRef url)
{
    return OWNED([(NSURL *)url URLByDeletingLastPathComponent]);
}
CFURLRef CFURLCreateCopyAppendingPathExtension(CFAllocatorRef allocator, CFURLRef url,
                                               CFStringRef extension)
{
    return OWNED([(NSURL *)url URLByAppendingPathExtension:(id)extension]);
}
CFURLRef CFURLCreateCopyDeletingPathExtension(CFAllocatorRef allocator, CFURLRef url)
{
    return OWNED([(NSURL *)url URLByDeletingPathExtension]);
}

Boolean CFURLResourceIsReachable(CFURLRef url, CFErrorRef *error)
{
    @autoreleasepool {
        NSError *problem = nil;
        BOOL reachable = [(NSURL *)url checkResourceIsReachableAndReturnError:&problem];
        if (!reachable && error)
            *error = (void *)[problem retain];
        return reachable;
    }
}
