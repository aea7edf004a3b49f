// The saved form is one line of JSON, and then the notes of support/inputs.h.

#import "plan/plan.h"
#import "options.h"
#import "support/inputs.h"
#import "support/outputs.h"

@implementation Goal
@end

static NSString *saved_path(Options *options) { return path_join(options.buildFolder, @"plan"); }

@implementation Plan

+ (instancetype)savedFor:(Options *)options
{
    NSData *data = [NSData dataWithContentsOfFile:saved_path(options)];
    const char *start = [data bytes], *end = start ? memchr(start, '\n', [data length]) : NULL;
    if (!end)
        return nil;
    NSUInteger length = end + 1 - start;
    NSData *json = [data subdataWithRange:NSMakeRange(0, length)];
    NSDictionary *fields = as_dictionary([NSJSONSerialization JSONObjectWithData:json
                                                                         options:0
                                                                           error:NULL]);
    if (![fields[@"key"] isEqual:options.planKey] ||
        !inputs_still_hold([data subdataWithRange:NSMakeRange(length, [data length] - length)]))
        return nil;

    Plan *plan = [self new];
    NSMutableArray<Goal *> *goals = [NSMutableArray array];
    for (NSArray *saved in fields[@"goals"]) {
        [goals addObject:[Goal new]];
        [goals lastObject].name = saved[0];
        [goals lastObject].product = saved[1];
        [goals lastObject].parts = saved[2];
    }
    plan.goals = goals;
    plan.notes = fields[@"notes"];
    plan.problems = @[];
    plan.owners = fields[@"owners"];
    plan.omissions = as_string(fields[@"omissions"]);
    plan.runner = fields[@"runner"];
    plan.environment = fields[@"environment"];
    plan.binaries = fields[@"binaries"];
    plan.userOfPrivateFolder = as_string(fields[@"private"]);
    return plan;
}

- (void)saveFor:(Options *)options
{
    // What stood in the way, such as the network, may have cleared by the next time.
    if ([_problems count])
        return remove_tree(saved_path(options));
    NSMutableArray *goals = [NSMutableArray array];
    for (Goal *goal in _goals)
        [goals addObject:@[ goal.name, goal.product, goal.parts ]];
    NSDictionary *fields = @{
        @"key" : options.planKey,
        @"goals" : goals,
        @"notes" : _notes,
        @"owners" : _owners,
        @"omissions" : _omissions ?: [NSNull null],
        @"runner" : _runner,
        @"environment" : _environment,
        @"binaries" : _binaries,
        @"private" : _userOfPrivateFolder ?: [NSNull null],
    };
    NSMutableData *data = [[NSJSONSerialization dataWithJSONObject:fields options:0
                                                             error:NULL] mutableCopy];
    [data appendBytes:"\n" length:1];
    note_file(path_join(options.buildFolder, @"build.ninja"));
    [data appendData:inputs_noted()];
    write_bytes(saved_path(options), data);
}

@end
