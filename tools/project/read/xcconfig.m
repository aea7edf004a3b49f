// An .xcconfig file has one assignment or #include to a line. "//" starts a comment wherever it
// stands, a backslash at the end joins the next line, and a semicolon at the end means nothing.

#import "read/missing.h"
#import "read/settings.h"
#import "support/inputs.h"

enum { MAX_INCLUDED_FILES = 1000 };

@interface XcconfigReader : NSObject {
  @public
    NSMutableArray<Assignment *> *_assignments;
    MutableStrings *_open;
    int _count;
}
@end

static NSString *without_comment(NSString *line)
{
    NSUInteger comment = [line rangeOfString:@"//" options:NSLiteralSearch].location;
    return trimmed(comment == NSNotFound ? line : [line substringToIndex:comment]);
}

static Assignment *read_assignment(NSString *line, NSString *place)
{
    const char *start = [line UTF8String], *c = start;
    while (isalnum((unsigned char)*c) || *c == '_' || *c == '-')
        c++;
    bool named = c > start;
    while (*c == ' ' || *c == '\t' || (*c == '[' && strchr(c, ']')))
        c = *c == '[' ? strchr(c, ']') + 1 : c + 1;
    if (!named || *c != '=')
        fail(@"%@: expected NAME = VALUE, or #include \"FILE\"", place);
    NSString *value = text_from_bytes(c + 1, strlen(c + 1));
    if ([value hasSuffix:@";"])
        value = [value substringToIndex:[value length] - 1];
    Assignment *assignment = [Assignment new];
    assignment.key = trimmed(text_from_bytes(start, c - start));
    assignment.value = trimmed(value);
    assignment.place = ^{
        return place;
    };
    return assignment;
}

@implementation XcconfigReader

- (void)include:(NSString *)line at:(NSString *)place
{
    Strings *parts = [line componentsSeparatedByString:@"\""];
    NSString *directive = replaced(trimmed(parts[0]), @" ", @"");
    if ([parts count] != 3 || !is_one_of(directive, @"#include #include?"))
        fail(@"%@: expected #include \"FILE\"", place);
    // Files of Xcode's own describe Apple's platforms.
    if ([parts[1] hasPrefix:@"<DEVELOPER_DIR>"])
        return;
    NSString *wanted = path_join(path_parent([_open lastObject]), parts[1]);
    NSString *path = find_on_disk(wanted);
    if (!path && [directive hasSuffix:@"?"])
        return;
    if (!path)
        fail(@"%@: %@", place, explain_missing(wanted));
    if ([_open containsObject:path])
        fail(@"%@: %@ includes itself", place, path_shown(path));
    if ([_open count] == MAX_NESTING || ++_count > MAX_INCLUDED_FILES)
        fail(@"%@: the limits are %d included files, %d deep", place, MAX_INCLUDED_FILES,
             MAX_NESTING);
    [self read:path];
}

- (void)read:(NSString *)path
{
    [_open addObject:path];
    NSString *shown = path_shown(path);
    Strings *lines = [read_text(path) componentsSeparatedByString:@"\n"];
    for (NSUInteger i = 0; i < [lines count]; i++) {
        NSUInteger number = i + 1;
        NSMutableString *line = [without_comment(lines[i]) mutableCopy];
        while ([line hasSuffix:@"\\"] && i + 1 < [lines count])
            [line replaceCharactersInRange:NSMakeRange([line length] - 1, 1)
                                withString:format(@" %@", without_comment(lines[++i]))];
        if (![line length])
            continue;
        NSString *place = format(@"%@:%lu", shown, (unsigned long)number);
        if ([line hasPrefix:@"#"])
            [self include:line at:place];
        else
            [_assignments addObject:read_assignment(line, place)];
    }
    [_open removeLastObject];
}

@end

NSArray<Assignment *> *read_xcconfig(NSString *path)
{
    XcconfigReader *reader = [XcconfigReader new];
    reader->_assignments = [NSMutableArray array];
    reader->_open = [NSMutableArray array];
    [reader read:path];
    return reader->_assignments;
}
