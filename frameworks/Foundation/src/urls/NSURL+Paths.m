// File URLs, and edits of a URL's path. An edit keeps the base and the other parts.

#import "url_syntax.h"
#import <Foundation/NSException.h>
#import <Foundation/NSPathUtilities.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static const char IN_FILE_NAMES[] = "!$&'()*+,=:@/";

static BOOL is_directory(const char *path)
{
    struct stat status;
    return path && stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

static NSURL *with_path(NSURL *url, NSString *(NS_NOESCAPE ^ edit)(NSString *path))
{
    url_parts_t parts = url_own_parts(url);
    if (!url.path || !(parts.of[URL_PATH] = edit(parts.of[URL_PATH])))
        return nil;
    return [NSURL URLWithString:url_join(&parts) relativeToURL:url.baseURL];
}

// Where the last segment lies, not counting slashes at the end.
static NSRange last_segment(NSString *path)
{
    const char *text = path.UTF8String;
    size_t end = path.length, start;
    while (end && text[end - 1] == '/')
        end--;
    for (start = end; start && text[start - 1] != '/';)
        start--;
    return NSMakeRange(start, end - start);
}

// The dot of the last segment's extension and what follows it. Empty if there is none.
static NSRange extension_range(NSString *path)
{
    NSRange segment = last_segment(path);
    NSUInteger dot = [path rangeOfString:@"." options:NSBackwardsSearch range:segment].location;
    if (dot == NSNotFound || dot == segment.location || dot + 1 == NSMaxRange(segment))
        dot = NSMaxRange(segment);
    return NSMakeRange(dot, NSMaxRange(segment) - dot);
}

static NSString *as_directory(NSString *path)
{
    return [path hasSuffix:@"/"] ? path : [path stringByAppendingString:@"/"];
}

@implementation NSURL (NSURLPathUtilities)

- (instancetype)initFileURLWithFileSystemRepresentation:(const char *)path
                                            isDirectory:(BOOL)isDirectory
                                          relativeToURL:(NSURL *)base
{
    size_t length = strlen(path);
    while (length > 1 && path[length - 1] == '/')
        length--;
    if (!length)
        return [self initWithString:(NSString *_Nonnull)nil];
    NSString *string = url_encode_bytes(path, length, IN_FILE_NAMES);
    string = isDirectory ? as_directory(string) : string;
    if (*path == '/')
        return [self initWithString:[@"file://" stringByAppendingString:string]];
    char folder[PATH_MAX];
    if (!base)
        base = [NSURL fileURLWithFileSystemRepresentation:getcwd(folder, sizeof folder) ?: "/"
                                              isDirectory:YES
                                            relativeToURL:nil];
    return [self initWithString:[string stringByReplacingOccurrencesOfString:@":" withString:@"%3A"]
                  relativeToURL:base];
}

static const char *bytes_of_path(NSURL *self, NSString *path)
{
    if (!path) {
        [self release];
        [NSException raise:NSInvalidArgumentException
                    format:@"*** -[NSURL initFileURLWithPath:]: nil string parameter"];
    }
    const char *bytes = path.UTF8String;
    // A name with a zero in it would name another file.
    return bytes && strlen(bytes) == [path lengthOfBytesUsingEncoding:NSUTF8StringEncoding] ? bytes
                                                                                            : "";
}

- (instancetype)initFileURLWithPath:(NSString *)path
                        isDirectory:(BOOL)isDirectory
                      relativeToURL:(NSURL *)base
{
    return [self initFileURLWithFileSystemRepresentation:bytes_of_path(self, path)
                                             isDirectory:isDirectory
                                           relativeToURL:base];
}

- (instancetype)initFileURLWithPath:(NSString *)path relativeToURL:(NSURL *)base
{
    const char *bytes = bytes_of_path(self, path);
    if (base && *bytes != '/')
        bytes =
            [NSURL fileURLWithPath:path isDirectory:NO relativeToURL:base].fileSystemRepresentation;
    return [self initFileURLWithPath:path
                         isDirectory:[path hasSuffix:@"/"] || is_directory(bytes)
                       relativeToURL:base];
}

- (instancetype)initFileURLWithPath:(NSString *)path isDirectory:(BOOL)isDirectory
{
    return [self initFileURLWithPath:path isDirectory:isDirectory relativeToURL:nil];
}

- (instancetype)initFileURLWithPath:(NSString *)path
{
    return [self initFileURLWithPath:path relativeToURL:nil];
}

+ (NSURL *)fileURLWithPath:(NSString *)path
{
    return [[[self alloc] initFileURLWithPath:path] autorelease];
}

+ (NSURL *)fileURLWithPath:(NSString *)path isDirectory:(BOOL)isDirectory
{
    return [[[self alloc] initFileURLWithPath:path isDirectory:isDirectory] autorelease];
}

+ (NSURL *)fileURLWithPath:(NSString *)path relativeToURL:(NSURL *)base
{
    return [[[self alloc] initFileURLWithPath:path relativeToURL:base] autorelease];
}

+ (NSURL *)fileURLWithPath:(NSString *)path
               isDirectory:(BOOL)isDirectory
             relativeToURL:(NSURL *)base
{
    return [[[self alloc] initFileURLWithPath:path isDirectory:isDirectory
                                relativeToURL:base] autorelease];
}

+ (NSURL *)fileURLWithFileSystemRepresentation:(const char *)path
                                   isDirectory:(BOOL)isDirectory
                                 relativeToURL:(NSURL *)base
{
    return [[[self alloc] initFileURLWithFileSystemRepresentation:path
                                                      isDirectory:isDirectory
                                                    relativeToURL:base] autorelease];
}

+ (NSURL *)fileURLWithPathComponents:(NSArray<NSString *> *)components
{
    return [self fileURLWithPath:[NSString pathWithComponents:components]];
}

- (const char *)fileSystemRepresentation
{
    NSString *path = url_own_parts(self.absoluteURL).of[URL_PATH];
    NSData *bytes = url_decode_bytes(
        [path substringToIndex:MAX(NSMaxRange(last_segment(path)), MIN(path.length, 1U))]);
    if (!bytes.length || memchr(bytes.bytes, 0, bytes.length))
        return "";
    NSMutableData *terminated = [NSMutableData dataWithData:bytes];
    [terminated increaseLengthBy:1];
    return terminated.bytes;
}

- (BOOL)getFileSystemRepresentation:(char *)buffer maxLength:(NSUInteger)length
{
    const char *path = self.fileSystemRepresentation;
    return *path && (size_t)snprintf(buffer, length, "%s", path) < length;
}

- (NSArray<NSString *> *)pathComponents
{
    if (!self.path)
        return nil;
    NSString *path = url_own_parts(self.absoluteURL).of[URL_PATH];
    NSMutableArray *components =
        [NSMutableArray arrayWithArray:[path hasPrefix:@"/"] ? @[ @"/" ] : @[]];
    for (NSString *segment in [path componentsSeparatedByString:@"/"])
        if (segment.length)
            [components addObject:url_decode(segment) ?: segment];
    return components;
}

- (NSString *)lastPathComponent
{
    return self.pathComponents.lastObject ?: self.path;
}

- (NSString *)pathExtension
{
    NSString *path = url_own_parts(self.absoluteURL).of[URL_PATH];
    NSString *dotted = [path substringWithRange:extension_range(path)];
    return self.path ? url_decode([dotted substringFromIndex:MIN(dotted.length, 1U)]) : nil;
}

static NSURL *append(NSURL *url, NSString *component, BOOL isDirectory)
{
    if (!component)
        [NSException raise:NSInvalidArgumentException format:@"A path component cannot be nil"];
    return with_path(url, ^(NSString *path) {
        NSString *added = url_encode(component, IN_FILE_NAMES) ?: @"";
        if ([added hasPrefix:@"/"])
            added = [added substringFromIndex:1];
        path =
            [path.length || !url.baseURL ? as_directory(path) : path stringByAppendingString:added];
        return isDirectory ? as_directory(path) : path;
    });
}

- (NSURL *)URLByAppendingPathComponent:(NSString *)component isDirectory:(BOOL)isDirectory
{
    return append(self, component, isDirectory);
}

- (NSURL *)URLByAppendingPathComponent:(NSString *)component
{
    NSURL *url = append(self, component, NO);
    return url.fileURL && is_directory(url.fileSystemRepresentation) ? append(self, component, YES)
                                                                     : url;
}

- (NSURL *)URLByAppendingPathExtension:(NSString *)extension
{
    if (!extension.length)
        return self;
    return with_path(self, ^(NSString *path) {
        NSRange segment = last_segment(path);
        NSString *dotted =
            [@"." stringByAppendingString:url_encode(extension, "!$&'()*+,=:@") ?: @""];
        return [path
            stringByReplacingCharactersInRange:NSMakeRange(segment.length ? NSMaxRange(segment)
                                                                          : path.length,
                                                           0)
                                    withString:dotted];
    });
}

- (NSURL *)URLByDeletingPathExtension
{
    return with_path(self, ^(NSString *path) {
        return [path stringByReplacingCharactersInRange:extension_range(path) withString:@""];
    });
}

- (NSURL *)URLByDeletingLastPathComponent
{
    return with_path(self, ^(NSString *path) {
        NSRange segment = last_segment(path);
        NSString *last = [path substringWithRange:segment],
                 *folder = [path substringToIndex:segment.location];
        // With no path at all, a Mac too puts the dots straight after the host.
        if (!last.length || [last isEqualToString:@".."])
            return [path.length ? as_directory(path) : path stringByAppendingString:@"../"];
        if ([last isEqualToString:@"."])
            return [folder stringByAppendingString:@"../"];
        return folder.length ? folder : @"./";
    });
}

- (NSURL *)URLByStandardizingPath
{
    if (!self.fileURL || !self.path.length)
        return self;
    NSString *path = url_remove_dots([NSString pathWithComponents:self.path.pathComponents], false);
    BOOL isDirectory =
        self.hasDirectoryPath || [self.path hasSuffix:@"/.."] || [self.path hasSuffix:@"/."];
    return [NSURL fileURLWithPath:path.length ? path : @"/" isDirectory:isDirectory];
}

- (NSURL *)URLByResolvingSymlinksInPath
{
    char real[PATH_MAX];
    if (!self.fileURL || !realpath(self.fileSystemRepresentation, real))
        return self.URLByStandardizingPath;
    return [NSURL fileURLWithFileSystemRepresentation:real
                                          isDirectory:is_directory(real)
                                        relativeToURL:nil];
}

- (NSURL *)filePathURL
{
    return self.fileURL ? self : nil;
}

- (NSURL *)fileReferenceURL
{
    return self.filePathURL;
}

- (BOOL)isFileReferenceURL
{
    return NO;
}

// The options forbid things that resolving a link never does.
+ (instancetype)URLByResolvingAliasFileAtURL:(NSURL *)url
                                     options:(NSURLBookmarkResolutionOptions)options
                                       error:(NSError **)error
{
    NSURL *resolved = url.URLByResolvingSymlinksInPath;
    return [resolved checkResourceIsReachableAndReturnError:error] ? resolved : nil;
}

@end
