// Strings as Unix paths. A result has no doubled slash, and none at its end unless it is the root.

#import <Foundation/NSArray.h>
#import <Foundation/NSFileManager.h>
#import <Foundation/NSPathUtilities.h>

#import "strings/text.h"

// GNUstep's switch between Windows' paths and Unix's. Only the second exist here.
const char *GSPathHandling(const char *mode) { return "unix"; }

static void append_tidily(buffer_t *path, text_t text)
{
    for (size_t start = 0, end = 0; start < text.length; start = ++end) {
        while (end < text.length && text_at(text, end) != '/')
            end++;
        bool needs_slash = path->length
                               ? end > start && text_at(buffer_text(path), path->length - 1) != '/'
                               : !end;
        if (needs_slash)
            buffer_append_ascii(path, "/", 1);
        buffer_append(path, text_slice(text, start, end));
    }
}

static NSString *tidied(text_t text)
{
    BUFFER(path);
    append_tidily(&path, text);
    return buffer_string(&path);
}

static text_t without_last_slashes(text_t path)
{
    while (path.length > 1 && text_at(path, path.length - 1) == '/')
        path.length--;
    return path;
}

// These two take a path that has no slash at its end.
static size_t start_of_last_component(text_t path)
{
    size_t start = path.length;
    while (start && text_at(path, start - 1) != '/')
        start--;
    return start;
}

// The index of the extension's dot, or the path's length.
static size_t start_of_extension(text_t path)
{
    size_t name = start_of_last_component(path);
    for (size_t dot = path.length; dot-- > name + 1;)
        if (text_at(path, dot) == '.')
            return dot + 1 < path.length ? dot : path.length;
    return path.length;
}

// Nil unless the path exists.
static NSString *real_path(NSString *path)
{
    char real[PATH_MAX];
    const char *bytes = [path UTF8String];
    return bytes && realpath(bytes, real) ? [NSString stringWithCString:real] : nil;
}

// Drops ".", and in an absolute path goes up for "..", from wherever links have led.
static NSString *standardized(NSString *path, bool resolves_links)
{
    path = [path stringByExpandingTildeInPath];
    if (!resolves_links && [path isEqual:@"/."])
        return path; // A Mac leaves this one alone.
    bool is_absolute = [path hasPrefix:@"/"];
    NSString *result = @"";
    for (NSString *component in [path pathComponents]) {
        if ([component isEqual:@"."])
            continue;
        bool goes_up = is_absolute && [component isEqual:@".."];
        if (!goes_up)
            result = [result stringByAppendingPathComponent:component];
        NSString *real = is_absolute && (goes_up || resolves_links) ? real_path(result) : nil;
        result = real ? real : result;
        if (goes_up)
            result = [result stringByDeletingLastPathComponent];
    }
    return [result length] || ![path length] ? result : @".";
}

@implementation NSString (Paths)

+ (NSString *)pathWithComponents:(NSArray *)components
{
    BUFFER(path);
    for (NSString *component in components) {
        TEXT_OF(text, component);
        append_tidily(&path, text);
    }
    return buffer_string(&path);
}

- (NSArray *)pathComponents
{
    NSMutableArray *components = [NSMutableArray array];
    if ([self hasPrefix:@"/"])
        [components addObject:@"/"];
    TEXT_OF(path, self);
    for (size_t start = 0, end = 0; start < path.length; start = ++end) {
        while (end < path.length && text_at(path, end) != '/')
            end++;
        if (end > start)
            [components addObject:string_with_text(text_slice(path, start, end))];
    }
    if (path.length > 1 && [self hasSuffix:@"/"])
        [components addObject:@"/"];
    return components;
}

- (BOOL)isAbsolutePath
{
    return [self hasPrefix:@"/"] || [self hasPrefix:@"~"];
}

- (NSString *)lastPathComponent
{
    TEXT_OF(path, self);
    path = without_last_slashes(path);
    return string_with_text(path.length == 1 ? path
                                             : text_from(path, start_of_last_component(path)));
}

- (NSString *)pathExtension
{
    TEXT_OF(path, self);
    path = without_last_slashes(path);
    return string_with_text(text_from(path, MIN(start_of_extension(path) + 1, path.length)));
}

- (NSString *)stringByDeletingLastPathComponent
{
    TEXT_OF(path, self);
    path = without_last_slashes(path);
    return tidied(text_slice(path, 0, start_of_last_component(path)));
}

- (NSString *)stringByDeletingPathExtension
{
    TEXT_OF(path, self);
    path = without_last_slashes(path);
    return string_with_text(text_slice(path, 0, start_of_extension(path)));
}

- (NSString *)stringByAppendingPathComponent:(NSString *)component
{
    TEXT_OF(first, self);
    TEXT_OF(second, component);
    BUFFER(path);
    append_tidily(&path, first);
    append_tidily(&path, second);
    return buffer_string(&path);
}

- (NSString *)stringByAppendingPathExtension:(NSString *)extension
{
    TEXT_OF(path, self);
    path = without_last_slashes(path);
    if (start_of_last_component(path) == path.length)
        return [[self copy] autorelease]; // there is no name to extend
    NSString *name = string_with_text(path);
    return [extension length] ? [name stringByAppendingFormat:@".%@", extension] : name;
}

- (NSArray *)stringsByAppendingPaths:(NSArray *)paths
{
    NSMutableArray *results = [NSMutableArray array];
    for (NSString *path in paths)
        [results addObject:[self stringByAppendingPathComponent:path]];
    return results;
}

- (NSString *)stringByAbbreviatingWithTildeInPath
{
    NSString *path = [self stringByAppendingPathComponent:@""];
    NSString *home = [NSHomeDirectory() stringByAppendingPathComponent:@""];
    if ([home length] > 1 &&
        [[path stringByAppendingString:@"/"] hasPrefix:[home stringByAppendingString:@"/"]])
        return [@"~" stringByAppendingString:[path substringFromIndex:[home length]]];
    return path;
}

- (NSString *)stringByExpandingTildeInPath
{
    NSString *home = nil;
    NSUInteger slash = 0;
    if ([self hasPrefix:@"~"]) {
        slash = MIN([self rangeOfString:@"/" options:NSLiteralSearch].location, [self length]);
        home = slash == 1
                   ? NSHomeDirectory()
                   : NSHomeDirectoryForUser([self substringWithRange:(NSRange){1, slash - 1}]);
    }
    return [home length] ? [home stringByAppendingPathComponent:[self substringFromIndex:slash]]
                         : [self stringByAppendingPathComponent:@""];
}

- (NSString *)stringByStandardizingPath
{
    return standardized(self, false);
}

- (NSString *)stringByResolvingSymlinksInPath
{
    NSString *real = real_path(self);
    // A relative path stays so, unless it leads through a link.
    if (real && ![self hasPrefix:@"/"] &&
        [real isEqual:standardized([real_path(@".") stringByAppendingPathComponent:self], false)])
        real = nil;
    return real ? real : standardized(self, true);
}

- (NSUInteger)completePathIntoString:(NSString **)completion
                       caseSensitive:(BOOL)isCaseSensitive
                    matchesIntoArray:(NSArray<NSString *> **)matches
                         filterTypes:(NSArray *)extensions
{
    TEXT_OF(path, self);
    NSString *folder = [self substringToIndex:start_of_last_component(path)];
    NSString *begun = [self substringFromIndex:[folder length]];
    NSString *listed = [folder length] ? [folder stringByExpandingTildeInPath] : @".";
    NSFileManager *manager = [NSFileManager defaultManager];
    NSArray *names = path.length ? [manager contentsOfDirectoryAtPath:listed error:NULL] : nil;
    NSStringCompareOptions options = isCaseSensitive ? 0 : NSCaseInsensitiveSearch;

    NSMutableArray *found = [NSMutableArray array];
    NSString *common = nil;
    for (NSString *name in [names sortedArrayUsingSelector:@selector(compare:)]) {
        if (([begun length] &&
             ![name rangeOfString:begun options:options | NSAnchoredSearch].length) ||
            (extensions && ![extensions containsObject:[name pathExtension]]))
            continue;
        NSString *match = [folder stringByAppendingString:name];
        [found addObject:match];
        common = common ? [common commonPrefixWithString:match options:options] : match;
    }
    BOOL is_folder = NO;
    if ([found count] == 1)
        [manager fileExistsAtPath:[common stringByExpandingTildeInPath] isDirectory:&is_folder];
    if (completion)
        *completion = is_folder ? [common stringByAppendingString:@"/"] : common;
    if (matches)
        *matches = found;
    return [found count];
}

- (const char *)fileSystemRepresentation
{
    return [self cString];
}

- (BOOL)getFileSystemRepresentation:(char *)buffer maxLength:(NSUInteger)size
{
    return [self getCString:buffer maxLength:size encoding:NSUTF8StringEncoding];
}

@end
