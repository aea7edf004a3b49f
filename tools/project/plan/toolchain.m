// Compilations name clang itself, so that a launcher or an editor sees every flag. Links go through
// the driver, since what it adds to one depends on the files that are linked.

#import "plan/toolchain.h"
#import "support/inputs.h"
#import "support/process.h"

#include <driver.h>

@implementation Toolchain {
    graft_driver_t *_driver;
    NSString *_program;
    NSMutableDictionary<NSString *, NSNumber *> *_verdicts;
}

@synthesize headerFolders = _headerFolders, headersVersion = _headersVersion;

- (instancetype)init
{
    if (!(self = [super init]))
        return nil;
    char path[PATH_MAX];
    if (!realpath("/proc/self/exe", path))
        fail(@"cannot find Graft's files through /proc/self/exe");
    _program = text_from_bytes(path, strlen(path));
    _prefix = path_join(_program, @"../../../..");
    _driver = graft_driver_open([_prefix UTF8String]);
    _verdicts = [NSMutableDictionary dictionary];
    note_file(_program);
    note_file([self driverForCxx:false]);
    note_file(path_join(_program, @"../../manifests"));
    read_variable(@"GRAFT_CLANG");
    return self;
}

- (void)dealloc
{
    graft_driver_close(_driver);
}

- (NSString *)helperNamed:(NSString *)name
{
    return path_join(path_parent(_program), name);
}

- (NSString *)driverForCxx:(bool)cxx
{
    return path_join(_prefix, cxx ? @"bin/graft-c++" : @"bin/graft-cc");
}

- (Strings *)compilerCommand:(Strings *)arguments
{
    static const char input[] = "/dev/null";
    NSMutableData *storage =
        [NSMutableData dataWithLength:([arguments count] + 2) * sizeof(char *)];
    const char **words = [storage mutableBytes];
    for (NSUInteger i = 0; i < [arguments count]; i++)
        words[i] = [arguments[i] UTF8String];
    words[[arguments count]] = input;
    const graft_words_t *command = graft_driver_command(_driver, false, [storage mutableBytes]);
    if (!command)
        fail(@"%s", graft_driver_error(_driver));
    if (graft_driver_has_temporary_files(_driver))
        fail(@"the flags for one file are too long for a command");
    MutableStrings *result = [NSMutableArray array];
    for (size_t i = 0; i < command->count; i++)
        [result addObject:@(command->items[i])];
    [result
        removeObjectAtIndex:[result count] - 1 -
                            [[[result reverseObjectEnumerator] allObjects] indexOfObject:@(input)]];
    return result;
}

- (NSString *)llvmTool:(NSString *)name
{
    return output_of(
        @[ [self compilerCommand:@[ @"-c" ]][0], format(@"-print-prog-name=%@", name) ],
        format(@"find %@", name));
}

- (Strings *)headerFolders
{
    if (_headerFolders)
        return _headerFolders;
    MutableStrings *folders = [NSMutableArray array];
    Strings *command = [self compilerCommand:@[ @"-c", @"-x", @"objective-c" ]];
    for (NSUInteger i = 0; i + 1 < [command count]; i++)
        if ([command[i] hasPrefix:@"-isystem"])
            [folders addObject:[command[i] length] > 8 ? [command[i] substringFromIndex:8]
                                                       : command[i + 1]];
    return _headerFolders =
               [folders arrayByAddingObjectsFromArray:@[ @"/usr/local/include", @"/usr/include" ]];
}

- (NSString *)headersVersion
{
    return _headersVersion = _headersVersion ?: version_of_folders(@[
               path_join(_prefix, @"include/graft"), path_join(_program, @"../../include")
           ]);
}

- (bool)compilerKnows:(Strings *)flag
{
    NSString *key = shell_line(flag);
    if (!_verdicts[key]) {
        __block bool known = true;
        Strings *command = [self compilerCommand:[flag arrayByAddingObjectsFromArray:@[
                                     @"-fsyntax-only", @"-x", @"objective-c"
                                 ]]];
        run_reading_lines([command arrayByAddingObject:@"/dev/null"], ^(const char *line) {
            known &= !strstr(line, "error: unknown argument") &&
                     !strstr(line, "error: unsupported option");
        });
        _verdicts[key] = @(known);
    }
    return [_verdicts[key] boolValue];
}

- (Strings *)knownFlags:(Strings *)flags dropped:(MutableStrings *)dropped
{
    MutableStrings *known = [NSMutableArray array];
    for (NSUInteger i = 0; i < [flags count]; i++) {
        NSString *first = flags[i];
        bool pair = is_one_of(first, @"-Xclang -mllvm") && i + 1 < [flags count];
        Strings *flag = pair ? @[ first, flags[++i] ] : @[ first ];
        bool doubtful =
            (pair || [first hasPrefix:@"-f"] || [first hasPrefix:@"-m"]) &&
            !is_one_of(first, @"-fobjc-arc -fno-objc-arc -fmodules -ftrapv -framework") &&
            ![first hasPrefix:@"-fmodule-map-file="];
        if (!doubtful || [self compilerKnows:flag])
            [known addObjectsFromArray:flag];
        else
            [dropped addObject:joined(flag, @" ")];
    }
    return known;
}

- (NSString *)frameworkNamed:(NSString *)name
{
    const graft_framework_t *framework = graft_driver_framework_named(_driver, [name UTF8String]);
    return framework ? @(framework->name) : nil;
}

- (NSString *)frameworkOfHeader:(NSString *)header
{
    const graft_framework_t *framework =
        graft_driver_framework_of_header(_driver, [header UTF8String]);
    return framework ? @(framework->name) : nil;
}

- (bool)isInstalled:(NSString *)name
{
    const graft_framework_t *framework = graft_driver_framework_named(_driver, [name UTF8String]);
    return framework && framework->is_installed;
}

- (void)install:(NSString *)name
{
    const graft_framework_t *framework = graft_driver_framework_named(_driver, [name UTF8String]);
    say(format(@"this project needs %@, which is built once and takes a few minutes", name));
    MutableStrings *command =
        [@[ path_join(_prefix, @"bin/graft-install-foundation"), _prefix ] mutableCopy];
    if (framework && framework->is_optional)
        [command insertObject:format(@"--%@", [name lowercaseString]) atIndex:1];
    int status = run_reading_lines(command, ^(const char *line) {
        fputs(line, stderr);
    });
    if (status != 0)
        fail(@"cannot go on without %@; to install it, run: %@", name, shell_line(command));
}

@end
