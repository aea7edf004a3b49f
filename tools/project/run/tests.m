// The runner is XCTest's own program. It prints the results, and we only say what to run.

#import "run/tests.h"
#import "options.h"
#import "plan/toolchain.h"
#import "run/private_folder.h"
#import "support/inputs.h"
#import "support/outputs.h"
#import "support/process.h"

// Prints a table for the checkout's files, and writes the counts in LCOV's format.
static void report_coverage(NSString *folder, Plan *plan, Options *options)
{
    Toolchain *toolchain = [Toolchain new];
    NSString *profile = path_join(folder, @"merged.profdata"),
             *tool = [toolchain llvmTool:@"llvm-cov"];
    MutableStrings *merge =
        [@[ [toolchain llvmTool:@"llvm-profdata"], @"merge", @"-sparse", @"-o", profile ]
            mutableCopy];
    [merge addObjectsFromArray:files_below(folder, nil)];
    output_of(merge, @"merge the counts for coverage");

    MutableStrings *subjects = [@[ @"-instr-profile", profile ] mutableCopy];
    for (NSString *binary in plan.binaries)
        if (is_file(binary))
            [subjects
                addObjectsFromArray:[subjects count] > 2 ? @[ @"-object", binary ] : @[ binary ]];
    [subjects addObject:[path_extension(options.path) hasPrefix:@"xc"] || is_file(options.path)
                            ? path_parent(options.path)
                            : options.path];
    NSString *lcov = path_join(options.buildFolder, @"coverage.lcov");
    Strings *export =
        [@[ tool, @"export", @"-format=lcov" ] arrayByAddingObjectsFromArray:subjects];
    output_of(@[ @"sh", @"-c", format(@"%@ >%@", shell_line(export), shell_line(@[ lcov ])) ],
              @"export the coverage");
    run([@[ tool, @"report", @"-show-region-summary=false", @"-show-branch-summary=false" ]
        arrayByAddingObjectsFromArray:subjects]);
    say(format(@"the coverage is in %@", path_shown(lcov)));
}

int run_tests(NSArray<Goal *> *goals, Plan *plan, Options *options)
{
    // What the user has set wins over a scheme.
    for (NSString *name in plan.environment)
        setenv([name UTF8String], [plan.environment[name] UTF8String], false);
    // As in Xcode, leaks are looked for only on request.
    if (options.sanitizers && !contains(options.sanitizers, @"leak"))
        setenv("ASAN_OPTIONS",
               [format(@"detect_leaks=0:%s", getenv("ASAN_OPTIONS") ?: "") UTF8String], true);
    NSString *counts = path_join(options.buildFolder, @"Coverage");
    if (options.coverage) {
        remove_tree(counts);
        setenv("LLVM_PROFILE_FILE", [path_join(counts, @"%p-%m.profraw") UTF8String], true);
    }
    if (plan.userOfPrivateFolder && !is_folder(@"/private")) {
        NSString *failure = failure_of(^{
            add_private_folder(path_join(options.buildFolder, @"Work/root"));
        });
        if (failure)
            say(format(@"warning: %@ names a Mac's folder /private, which is absent (%@)\n"
                       @"  To make it, run: sudo ln -s / /private",
                       path_shown(plan.userOfPrivateFolder), failure));
    }
    MutableStrings *command =
        [[plan.runner arrayByAddingObjectsFromArray:options.runnerArguments] mutableCopy];
    for (Goal *goal in goals)
        [command addObject:goal.product];
    int status = run(command);
    if (options.coverage && status <= 1 && ![options.runnerArguments containsObject:@"--list"])
        report_coverage(counts, plan, options);
    return MIN(status, 2);
}
