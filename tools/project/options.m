// An option's value follows it as the next word, or after "=".

#import "options.h"
#import "support/inputs.h"
#import "support/process.h"

static const char help[] =
    "Usage: graft build [PATH] [OPTION...] [SETTING=VALUE...]\n"
    "       graft test  [PATH] [OPTION...] [SETTING=VALUE...]\n"
    "\n"
    "Builds an Xcode project, a workspace or a Package.swift, and runs its XCTest suites.\n"
    "PATH is one of those, or a folder to look in, and is the current folder by default.\n"
    "\n"
    "  --list                  show the projects and targets, and which would be chosen\n"
    "  --target NAME           take this target; may be repeated\n"
    "  --scheme NAME           take the targets of this shared scheme\n"
    "  --configuration NAME    Debug by default\n"
    "  --dependency NAME=PATH  take a dependency from this folder; may be repeated\n"
    "  --exclude PATTERN       leave out the source files that match; may be repeated\n"
    "  --run-scripts           run the project's script phases\n"
    "  --sanitize [LIST]       address,undefined by default; also thread and leak\n"
    "  --coverage              count the lines that the tests reach\n"
    "  --launcher COMMAND      run the compiler through this, such as ccache\n"
    "  --build-dir FOLDER      build here, and not in the user's cache\n"
    "  -j, --jobs N            run this many commands at once\n"
    "  -v, --verbose           show each command\n"
    "\n"
    "For graft test:\n"
    "  --filter PATTERN        run only the tests that match; may be repeated\n"
    "  --skip PATTERN          do not run those that match; may be repeated\n"
    "  --list-tests            print the tests' names, and run none\n"
    "  --junit FILE            write the results as JUnit XML\n"
    "  --parallel              run tests on all cores\n"
    "  --shard K/N             run the Kth of N parts\n"
    "  --timeout SECONDS       the time limit for each test\n"
    "\n"
    "The exit status is 0 on success, 1 if a test fails, and 2 if something cannot be built\n"
    "or there is no test. See also graft-test(1).\n";

static bool names_sanitizers(NSString *list)
{
    for (NSString *name in [list componentsSeparatedByString:@","])
        if (!is_one_of(name, @"address undefined thread leak"))
            return false;
    return list != nil;
}

static NSString *existing_path(NSString *path)
{
    char real[PATH_MAX];
    if (!realpath([find_on_disk(path_join(current_folder(), path)) ?: path UTF8String], real))
        fail(@"%@: %s", path, strerror(errno));
    return text_from_bytes(real, strlen(real));
}

@implementation Options

- (bool)takeSwitch:(NSString *)name
{
    if (is_one_of(name, @"--help -h"))
        exit(fputs(help, stdout) < 0 || fflush(stdout) != 0 ? 2 : 0);
    else if ([name isEqual:@"--list"])
        _lists = true;
    else if (is_one_of(name, @"--verbose -v"))
        _verbose = true;
    else if ([name isEqual:@"--run-scripts"])
        _runsScripts = true;
    else if ([name isEqual:@"--coverage"])
        _coverage = true;
    else if (_tests && is_one_of(name, @"--parallel --list-tests"))
        [_runnerArguments addObject:replaced(name, @"-tests", @"")];
    else
        return false;
    return true;
}

- (void)takeDependency:(NSString *)value
{
    NSUInteger equals = [value rangeOfString:@"="].location;
    if (equals == NSNotFound || equals == 0 || equals + 1 == [value length])
        fail(@"--dependency takes NAME=PATH, not '%@'", value);
    _dependencies[[value substringToIndex:equals]] =
        existing_path([value substringFromIndex:equals + 1]);
}

- (void)takeOption:(NSString *)name value:(NSString *)value
{
    NSString *common = @"--target --scheme --configuration --dependency --exclude --sanitize "
                       @"--launcher --build-dir --jobs -j";
    bool forRunner = _tests && is_one_of(name, @"--filter --skip --junit --shard --timeout");
    if (!forRunner && !is_one_of(name, common))
        fail(@"there is no option '%@'; see 'graft %s --help'", name, _tests ? "test" : "build");
    if (![value length])
        fail(@"%@ needs a value", name);
    if ([name isEqual:@"--sanitize"] && !names_sanitizers(value))
        fail(@"--sanitize takes a list of address, undefined, thread and leak, not '%@'", value);
    if (is_one_of(name, @"--jobs -j") && ([value intValue] < 1 || ![format(@"%d", [value intValue])
                                                                      isEqual:value]))
        fail(@"%@ takes a number from 1 up, not '%@'", name, value);

    if (forRunner)
        [_runnerArguments addObjectsFromArray:@[ name, value ]];
    else if ([name isEqual:@"--target"])
        [_targets addObject:value];
    else if ([name isEqual:@"--exclude"])
        [_excluded addObject:value];
    else if ([name isEqual:@"--dependency"])
        [self takeDependency:value];
    else if ([name isEqual:@"--scheme"])
        _scheme = value;
    else if ([name isEqual:@"--configuration"])
        _configuration = value;
    else if ([name isEqual:@"--sanitize"])
        _sanitizers = value;
    else if ([name isEqual:@"--launcher"])
        _launcher = value;
    else if ([name isEqual:@"--build-dir"])
        _topFolder = path_join(current_folder(), value);
    else
        _jobs = value;
}

- (void)chooseFolders
{
    NSString *cache = read_variable(@"XDG_CACHE_HOME");
    if (![cache hasPrefix:@"/"])
        cache = path_join(read_variable(@"HOME") ?: NSHomeDirectory(), @".cache");
    NSString *name = identifier_from(path_name(_path), '-');
    _topFolder =
        _topFolder
            ?: format(@"%@/graft/projects/%@-%@", path_join(nil, cache), name, digest_of(_path));
    MutableStrings *variant = [@[ _configuration ?: @"Debug" ] mutableCopy];
    if (_sanitizers)
        [variant addObject:_sanitizers];
    if (_coverage)
        [variant addObject:@"coverage"];
    _buildFolder = path_join(_topFolder, identifier_from(joined(variant, @"-"), '-'));
}

- (instancetype)initWithWords:(Strings *)words
{
    if (!(self = [super init]))
        return nil;
    if (!is_one_of([words firstObject], @"build test"))
        fail(@"expected 'build' or 'test'");
    _tests = [words[0] isEqual:@"test"];
    _targets = [NSMutableArray array];
    _excluded = [NSMutableArray array];
    _runnerArguments = [NSMutableArray array];
    _dependencies = [NSMutableDictionary dictionary];
    _settings = [NSMutableDictionary dictionary];
    for (NSUInteger i = 1; i < [words count]; i++) {
        NSString *word = words[i], *next = i + 1 < [words count] ? words[i + 1] : nil;
        NSUInteger equals = [word rangeOfString:@"="].location;
        NSString *name = equals == NSNotFound ? word : [word substringToIndex:equals];
        NSString *value = equals == NSNotFound ? nil : [word substringFromIndex:equals + 1];
        if ([self takeSwitch:word])
            continue;
        if ([word isEqual:@"--sanitize"] && !names_sanitizers(next))
            _sanitizers = @"address,undefined";
        else if ([word hasPrefix:@"-j"] && [word length] > 2)
            [self takeOption:@"-j" value:[word substringFromIndex:2]];
        else if ([word hasPrefix:@"-"])
            [self takeOption:name value:value ?: (i++, next)];
        else if (value && [identifier_from([name uppercaseString], '_') isEqual:name])
            _settings[name] = value;
        else if (_path)
            fail(@"there is room for one PATH, and '%@' is a second", word);
        else
            _path = existing_path(word);
    }
    _path = _path ?: existing_path(@".");
    [self chooseFolders];
    return self;
}

- (NSString *)planKey
{
    MutableStrings *parts = [@[
        format(@"%d %d", _tests, _runsScripts), _path, current_folder(), _buildFolder,
        _scheme ?: @"", _configuration ?: @"", _launcher ?: @"", shell_line(_targets),
        shell_line(_excluded)
    ] mutableCopy];
    for (StringMap *map in @[ _dependencies, _settings ]) {
        for (NSString *name in sorted_keys(map))
            [parts addObject:format(@"%@=%@", name, map[name])];
        [parts addObject:@""];
    }
    return shell_line(parts);
}

@end
