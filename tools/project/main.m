// `graft build` and `graft test`, in three steps: read/ turns project files into the plain model/,
// plan/ turns that into a Ninja file, and run/ runs it and then the tests. Only the readers know a
// project's format, and only the plan knows a flag.

#import "options.h"
#import "plan/planner.h"
#import "plan/toolchain.h"
#import "run/build.h"
#import "run/tests.h"
#import "support/outputs.h"

#include <fcntl.h>
#include <sys/file.h>

enum { STATUS_CANNOT_BUILD = 2 };

// The lock lasts until this process ends, so that no other build changes a bundle under its tests.
static void take_build_folder(Options *options)
{
    make_folder(options.buildFolder);
    int file = open([options.topFolder UTF8String], O_RDONLY | O_CLOEXEC);
    if (file >= 0 && flock(file, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
        say(format(@"waiting for another graft that uses %@", path_shown(options.topFolder)));
        flock(file, LOCK_EX);
    }
    mark_as_cache(options.buildFolder);
}

static Plan *current_plan(Options *options)
{
    Plan *plan = [Plan savedFor:options];
    if (!plan) {
        plan = make_plan(options);
        [plan saveFor:options];
    }
    return plan;
}

static int build_and_test(Options *options)
{
    take_build_folder(options);
    Plan *plan = current_plan(options);
    for (NSString *note in plan.notes)
        say(note);
    Build *build = [[Build alloc] initWithPlan:plan options:options];
    if (build.frameworkToInstall) {
        [[Toolchain new] install:build.frameworkToInstall];
        plan = current_plan(options);
        build = [[Build alloc] initWithPlan:plan options:options];
    }

    int status = [build.builtGoals count] ? 0 : STATUS_CANNOT_BUILD;
    if (options.tests && status == 0)
        status = run_tests(build.builtGoals, plan, options);
    for (Goal *goal in options.tests ? nil : build.builtGoals)
        printf("Built %s: %s\n", [goal.name UTF8String], [path_shown(goal.product) UTF8String]);
    if (!options.tests && status == 0)
        printf("For editors: %s/compile_commands.json\n",
               [path_shown(options.buildFolder) UTF8String]);
    if (plan.omissions)
        printf("%s\n", [plan.omissions UTF8String]);
    Strings *problems = [plan.problems arrayByAddingObjectsFromArray:build.problems];
    for (NSString *problem in problems)
        say(problem);
    return [problems count] ? STATUS_CANNOT_BUILD : status;
}

int main(int count, char **arguments)
{
    @autoreleasepool {
        __block int status = 0;
        NSString *failure = failure_of(^{
            MutableStrings *words = [NSMutableArray array];
            for (int i = 1; i < count; i++)
                [words addObject:text_from_bytes(arguments[i], strlen(arguments[i]))];
            Options *options = [[Options alloc] initWithWords:words];
            if (options.lists)
                fputs([list_projects(options) UTF8String], stdout);
            else
                status = build_and_test(options);
        });
        if (failure)
            say(failure);
        // Without the time that it would take to free everything first.
        exit(failure ? STATUS_CANNOT_BUILD : status);
    }
}
