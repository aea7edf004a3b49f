// The command line, and which tests it selects.

#import "runner.h"

#import <fnmatch.h>
#import <getopt.h>
#import <sched.h>

enum { MaxWorkers = 256 };

static const char usage[] =
    "usage: xctest [OPTION]... BUNDLE...\n"
    "\n"
    "Runs the tests in .xctest bundles or shared libraries. A test's name is Bundle/Class/method.\n"
    "\n"
    "  --filter PATTERN   run only the tests that match; may be repeated\n"
    "  --skip PATTERN     do not run those that match; may be repeated\n"
    "  --only NAME        of that bundle, run only Bundle/Class[/method]; may be repeated\n"
    "  --list             print the tests' names, and run none\n"
    "  --junit FILE       write the results as JUnit XML\n"
    "  --attachments DIR  save the tests' attachments there\n"
    "  --parallel[=N]     run classes on all cores, or in N processes\n"
    "  --shard K/N        run the Kth of N parts\n"
    "  --timeout SECONDS  the time limit for each test: 600 by default, and 0 for none\n"
    "  --in-process       start no other process, for a debugger; takes one bundle\n"
    "\n"
    "A pattern matches any part of a name, and may have * and ?. One that starts with Bundle/\n"
    "names whole classes or methods. The exit status is 0 if all pass, 1 if a test fails, and 2\n"
    "if a bundle cannot be loaded or there is no test.\n";

@implementation XCTOptions
@end

void give_up(NSString *reason)
{
    fprintf(stderr, "xctest: %s\n", utf8_of(reason));
    expect_exit();
    exit(ExitCannotRun);
}

// Reads digits up to `terminator`, and moves past that. Zero if they are not there.
static NSUInteger take_count(char **text, char terminator)
{
    size_t digits = strspn(*text, "0123456789");
    if (digits > 9 || (*text)[digits] != terminator)
        return 0;
    NSUInteger count = strtoul(*text, NULL, 10);
    *text += digits + 1;
    return count;
}

static NSUInteger core_count(void)
{
    cpu_set_t cores;
    return sched_getaffinity(0, sizeof cores, &cores) == 0 ? MIN(CPU_COUNT(&cores), MaxWorkers) : 1;
}

static void take_option(XCTOptions *options, int letter, char *argument)
{
    NSString *text = argument ? text_of(argument) : nil;
    argument = argument ?: "";
    switch (letter) {
    case 'f':
        [options.filters addObject:text];
        break;
    case 's':
        [options.skips addObject:text];
        break;
    case 'o':
        [options.onlys addObject:text];
        break;
    case 'j':
        options.junit = text;
        break;
    case 'a':
        options.attachments = text;
        break;
    case 'l':
        options.lists = YES;
        break;
    case 'i':
        options.inProcess = YES;
        break;
    case 'p':
        options.workerCount = text ? take_count(&argument, 0) : core_count();
        if (!options.workerCount || options.workerCount > MaxWorkers)
            give_up(format(@"--parallel takes a number from 1 to %d, not '%@'", MaxWorkers, text));
        break;
    case 'k': {
        NSUInteger shard = take_count(&argument, '/');
        options.shardCount = shard ? take_count(&argument, 0) : 0;
        if (!shard || shard > options.shardCount)
            give_up(format(@"--shard takes K/N, with K from 1 to N, not '%@'", text));
        options.shard = shard - 1;
        break;
    }
    case 't': {
        char *end;
        options.timeLimit = strtod(argument, &end);
        if (end == argument || *end || !(options.timeLimit >= 0))
            give_up(format(@"--timeout takes a number of seconds, not '%@'", text));
        break;
    }
    case 'h':
        fputs(usage, stdout);
        exit(ExitPassed);
    default:
        give_up(@"see xctest --help");
    }
}

XCTOptions *parse_options(int argc, char **argv)
{
    static const struct option known[] = {{"filter", required_argument, NULL, 'f'},
                                          {"skip", required_argument, NULL, 's'},
                                          {"only", required_argument, NULL, 'o'},
                                          {"junit", required_argument, NULL, 'j'},
                                          {"shard", required_argument, NULL, 'k'},
                                          {"timeout", required_argument, NULL, 't'},
                                          {"parallel", optional_argument, NULL, 'p'},
                                          {"list", no_argument, NULL, 'l'},
                                          {"attachments", required_argument, NULL, 'a'},
                                          {"in-process", no_argument, NULL, 'i'},
                                          {"help", no_argument, NULL, 'h'},
                                          {0}};
    XCTOptions *options = [XCTOptions new];
    options.bundles = [NSMutableArray array];
    options.filters = [NSMutableArray array];
    options.skips = [NSMutableArray array];
    options.onlys = [NSMutableArray array];
    options.shardCount = options.workerCount = 1;
    options.timeLimit = 600;
    for (int letter; (letter = getopt_long(argc, argv, "h", known, NULL)) != -1;)
        take_option(options, letter, optarg);
    for (int i = optind; i < argc; i++)
        [options.bundles addObject:text_of(argv[i])];
    // The tests may parse arguments of their own.
    optind = 1;

    if (![options.bundles count])
        give_up(@"name a bundle of tests; see xctest --help");
    if (options.inProcess && ([options.bundles count] > 1 || options.workerCount > 1))
        give_up(@"--in-process takes one bundle, and no --parallel");
    if (options.lists)
        options.workerCount = 1;
    return options;
}

NSString *bundle_name(NSString *path)
{
    return [[path lastPathComponent] stringByDeletingPathExtension];
}

NSString *full_name(NSString *bundle, XCTestCase *test)
{
    return format(@"%@/%@/%@", bundle, NSStringFromClass([test class]),
                  text_of([test _methodName]));
}

static bool glob_matches(NSString *pattern, NSString *name)
{
    return fnmatch(utf8_of(pattern), utf8_of(name), 0) == 0;
}

// Schemes write a method as Swift does, with parentheses.
static bool names(NSString *pattern, NSString *name)
{
    if ([pattern hasSuffix:@"()"])
        pattern = [pattern substringToIndex:[pattern length] - 2];
    return [name isEqual:pattern] || [name hasPrefix:format(@"%@/", pattern)] ||
           glob_matches(pattern, name) || glob_matches(format(@"%@/*", pattern), name);
}

static bool matches_any(XCTOptions *options, NSArray<NSString *> *patterns, NSString *name)
{
    for (NSString *pattern in patterns) {
        bool isAnchored = false;
        for (NSString *path in options.bundles)
            isAnchored |=
                [pattern hasPrefix:format(@"%@/", bundle_name(path))] && ![pattern hasSuffix:@"/"];
        if (isAnchored ? names(pattern, name) : glob_matches(format(@"*%@*", pattern), name))
            return true;
    }
    return false;
}

bool is_selected(XCTOptions *options, NSString *bundle, XCTestCase *test)
{
    if (![options.filters count] && ![options.skips count] && ![options.onlys count])
        return true;
    NSString *name = full_name(bundle, test);
    bool isRestricted = false, isNamed = false;
    for (NSString *only in options.onlys) {
        isRestricted |= [only hasPrefix:format(@"%@/", bundle)];
        isNamed |= names(only, name);
    }
    return (isNamed || !isRestricted) && !matches_any(options, options.skips, name) &&
           (![options.filters count] || matches_any(options, options.filters, name));
}
