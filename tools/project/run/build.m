// Ninja prints a line of progress as each step ends, and after it what the step printed. That is
// held until the next such line, since a step that merely lacks a framework is better told in one
// sentence for all its like.

#import "run/build.h"
#import "options.h"
#import "plan/toolchain.h"
#import "support/paths.h"
#import "support/process.h"

#include <sys/ioctl.h>
#include <unistd.h>

// Starts each line of progress, and no line of a compiler's.
static const char progress_mark[] = "\x1f";

// The name between quotes that comes before `ending`.
static NSString *name_before(const char *line, const char *ending)
{
    const char *end = strstr(line, "fatal error:") ? strstr(line, ending) : NULL;
    const char *start = end ? memrchr(line, '\'', end - line) : NULL;
    return start ? [[NSString alloc] initWithBytes:start + 1
                                            length:end - start - 1
                                          encoding:NSUTF8StringEncoding]
                 : nil;
}

@implementation Build {
    Plan *_plan;
    Options *_options;
    Toolchain *_toolchain;
    bool _onTerminal, _expectsCommand;
    // Of the step whose output is being read.
    NSMutableData *_output;
    NSString *_step, *_failedTarget, *_lacking;
    // By failed target, then by the library that they lack: its files.
    NSMutableDictionary<NSString *, NSMutableDictionary<NSString *, MutableStrings *> *> *_failures;
    NSMutableSet<NSString *> *_brokenTargets;
}

- (void)clearProgress
{
    if (_onTerminal)
        fputs("\r\033[K", stderr);
}

- (void)finishStep
{
    NSMutableDictionary<NSString *, MutableStrings *> *lacks =
        _failedTarget ? _failures[_failedTarget] : nil;
    bool repeats = _lacking && lacks[_lacking];
    if (_lacking && lacks)
        [lacks[_lacking] ?: (lacks[_lacking] = [NSMutableArray array])
            addObject:path_name(replaced(_step, @"Compiling ", @""))];
    else if (_failedTarget)
        [_brokenTargets addObject:_failedTarget];
    if ([_output length] && !repeats && !_frameworkToInstall) {
        [self clearProgress];
        fwrite([_output bytes], 1, [_output length], stderr);
    }
    [_output setLength:0];
    _failedTarget = _lacking = nil;
}

- (void)showProgress:(const char *)text
{
    struct winsize size;
    int length = (int)strcspn(text, "\n");
    if (_onTerminal && ioctl(STDERR_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 0)
        length = MIN(length, size.ws_col - 1);
    [self clearProgress];
    fprintf(stderr, "%.*s%s", length, text, _onTerminal ? "" : "\n");
    const char *description = strstr(text, "] ");
    _step = trimmed([NSString stringWithUTF8String:description ? description + 2 : text] ?: @"");
}

// Takes Ninja's list of the step's outputs. An empty name stands for the build as a whole.
- (void)noteFailureOf:(NSString *)outputs
{
    _failedTarget = @"";
    for (NSString *path in _plan.owners)
        if (contains(outputs, [path stringByAppendingString:@"/"]) ||
            contains(outputs, [path stringByAppendingString:@" "]))
            _failedTarget = _plan.owners[path];
    _failures[_failedTarget] = _failures[_failedTarget] ?: [NSMutableDictionary dictionary];
    _expectsCommand = true;
}

- (void)noteMissingImport:(const char *)line
{
    NSString *header = name_before(line, "' file not found"),
             *module = name_before(line, "' not found");
    if (!module && !contains(header, @"/"))
        return;
    _toolchain = _toolchain ?: [Toolchain new];
    NSString *framework =
        module ? [_toolchain frameworkNamed:module] : [_toolchain frameworkOfHeader:header];
    NSString *library = module ?: [header componentsSeparatedByString:@"/"][0];
    if (framework && ![_toolchain isInstalled:framework])
        _frameworkToInstall = framework;
    // A name such as sys/sysctl.h is no library's.
    else if (!framework && isupper(*([library UTF8String] ?: "")))
        _lacking = library;
}

- (void)read:(const char *)line
{
    if (*line == *progress_mark) {
        [self finishStep];
        [self showProgress:line + 1];
    } else if (strncmp(line, "FAILED: ", 8) == 0 || strstr(line, "\033[31mFAILED: ") == line) {
        [self noteFailureOf:[NSString stringWithUTF8String:line]];
    } else if (_expectsCommand) {
        _expectsCommand = false;
    } else if (strncmp(line, "ninja: ", 7) != 0 || strstr(line, "error") ||
               strstr(line, "warning")) {
        if (strstr(line, "ninja: build stopped") != line)
            [_output appendBytes:line length:strlen(line)];
        [self noteMissingImport:line];
    }
}

static NSString *explain_lack(NSString *target, NSString *library, Strings *files)
{
    files = [files sortedArrayUsingSelector:@selector(compare:)];
    NSString *who = [files count] <= 3
                        ? joined(files, @", ")
                        : format(@"%@ and %@", files[0], counted([files count] - 1, @"other file"));
    return format(
        @"cannot build %@: %@, which Graft does not have and no project here builds, is imported "
        @"by %@\n"
        @"  Supply it with --dependency %@=PATH, or leave such files out with --exclude %@",
        target, library, who, library, shell_line(@[ files[0] ]));
}

- (void)summarize
{
    MutableStrings *problems = [NSMutableArray array];
    for (NSString *target in sorted_keys(_failures)) {
        for (NSString *library in
             [[_failures[target] allKeys] sortedArrayUsingSelector:@selector(compare:)])
            [problems addObject:explain_lack(target, library, _failures[target][library])];
        if ([_brokenTargets containsObject:target])
            [problems addObject:format(@"cannot build %@: see the errors above",
                                       [target length] ? target : @"the project")];
    }
    NSMutableArray<Goal *> *built = [NSMutableArray array];
    for (Goal *goal in _failures[@""] ? nil : _plan.goals) {
        NSString *failed = [goal.parts firstObjectCommonWithArray:[_failures allKeys]];
        if (!failed)
            [built addObject:goal];
        else if (![failed isEqual:goal.name])
            [problems addObject:format(@"cannot build %@: it needs %@", goal.name, failed)];
    }
    _problems = problems;
    _builtGoals = built;
}

- (instancetype)initWithPlan:(Plan *)plan options:(Options *)options
{
    if (!(self = [super init]))
        return nil;
    _plan = plan;
    _options = options;
    _onTerminal =
        isatty(STDERR_FILENO) && !options.verbose && strcmp(getenv("TERM") ?: "dumb", "dumb") != 0;
    _output = [NSMutableData data];
    _failures = [NSMutableDictionary dictionary];
    _brokenTargets = [NSMutableSet set];

    MutableStrings *command = [@[
        @"env", format(@"NINJA_STATUS=%s[%%f/%%t] ", progress_mark),
        format(@"CLICOLOR_FORCE=%d", _onTerminal && !getenv("NO_COLOR")), @"ninja", @"-C",
        options.buildFolder, @"-k", @"0"
    ] mutableCopy];
    if (options.jobs)
        [command addObjectsFromArray:@[ @"-j", options.jobs ]];
    if (options.verbose)
        [command addObject:@"-v"];
    int status = run_reading_lines(command, ^(const char *line) {
        [self read:line];
    });
    if (status != 0 && ![_failures count])
        [self noteFailureOf:@""];
    [self finishStep];
    [self clearProgress];
    [self summarize];
    return self;
}

@end
