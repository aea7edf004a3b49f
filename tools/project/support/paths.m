// Paths as text, worked on as bytes.

#import "support/paths.h"

#include <unistd.h>

NSString *path_join(NSString *folder, NSString *path)
{
    const char *first = [folder UTF8String] ?: "", *second = [path UTF8String] ?: "";
    if (*second == '/')
        first = "";
    char whole[PATH_MAX];
    if (snprintf(whole, sizeof whole, "%s%s%s", first, *first ? "/" : "", second) >= PATH_MAX)
        fail(@"a path is longer than the limit of %d bytes: %@...", PATH_MAX - 1,
             [path substringToIndex:MIN([path length], 40U)]);

    // The result overwrites the input, and never overtakes it. Up to `fixed`, no ".." can remove.
    bool absolute = *whole == '/';
    size_t length = absolute, fixed = absolute;
    for (const char *part = whole; *part;) {
        size_t size = strcspn(part, "/");
        const char *next = part + size + (part[size] == '/');
        bool up = size == 2 && part[0] == '.' && part[1] == '.';
        if (up && length > fixed) {
            do
                length--;
            while (length > fixed && whole[length] != '/');
        } else if (size > 0 && !(size == 1 && *part == '.') && !(up && absolute)) {
            if (length > (size_t)absolute)
                whole[length++] = '/';
            memmove(whole + length, part, size);
            length += size;
            fixed = up ? length : fixed;
        }
        part = next;
    }
    return text_from_bytes(whole, length);
}

static NSUInteger last_index(NSString *text, unichar wanted)
{
    for (NSUInteger i = [text length]; i-- > 0;)
        if ([text characterAtIndex:i] == wanted)
            return i;
    return NSNotFound;
}

NSString *path_parent(NSString *path)
{
    NSUInteger slash = last_index(path, '/');
    return slash == NSNotFound ? @"" : [path substringToIndex:MAX(slash, 1U)];
}

NSString *path_name(NSString *path)
{
    NSUInteger slash = last_index(path, '/');
    return slash == NSNotFound ? path : [path substringFromIndex:slash + 1];
}

NSString *path_stem(NSString *path)
{
    NSString *name = path_name(path);
    NSUInteger dot = last_index(name, '.');
    return dot == NSNotFound ? name : [name substringToIndex:dot];
}

NSString *path_extension(NSString *path)
{
    NSString *name = path_name(path);
    NSUInteger dot = last_index(name, '.');
    return dot == NSNotFound ? @"" : [name substringFromIndex:dot + 1];
}

NSString *path_below(NSString *path, NSString *folder)
{
    const char *whole = [path UTF8String] ?: "", *start = [folder UTF8String] ?: "";
    size_t length = strcmp(start, "/") == 0 ? 0 : strlen(start);
    if (strncmp(whole, start, length) != 0 || whole[length] != '/')
        return nil;
    return @(whole + length + 1);
}

NSString *path_relative(NSString *path, NSString *folder)
{
    NSString *up = @"";
    for (; ![path isEqual:folder] && !path_below(path, folder); folder = path_parent(folder))
        up = path_join(up, @"..");
    NSString *way = path_join(up, path_below(path, folder));
    return [way length] ? way : @".";
}

NSString *current_folder(void)
{
    static NSString *folder;
    char buffer[PATH_MAX];
    if (!folder && !getcwd(buffer, sizeof buffer))
        fail(@"cannot find the current folder: %s", strerror(errno));
    return folder ?: (folder = text_from_bytes(buffer, strlen(buffer)));
}

NSString *path_shown(NSString *path)
{
    return [path isEqual:current_folder()] ? @"." : path_below(path, current_folder()) ?: path;
}
