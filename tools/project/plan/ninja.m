// Files in the build folder go by relative names, and all others by absolute ones.

#import "plan/ninja.h"
#import "support/outputs.h"
#import "support/process.h"

@interface Edge ()
@property Strings *outputs, *inputs;
@property NSString *summary;
@end

@implementation Edge

+ (instancetype)edgeMaking:(Strings *)outputs
                      from:(Strings *)inputs
               description:(NSString *)description
{
    Edge *edge = [self new];
    edge.outputs = outputs;
    edge.inputs = inputs;
    edge.summary = description;
    return edge;
}

@end

static NSString *escaped(NSString *text)
{
    const char *special = strpbrk([text UTF8String], "$\n\r");
    if (special && strpbrk(special, "\n\r"))
        fail(@"Ninja cannot take a name or a flag with a line break in it: %@", text);
    return special ? replaced(text, @"$", @"$$") : text;
}

@implementation NinjaFile {
    NSString *_folder;
    Strings *_launcher;
    NSMutableString *_text, *_database;
    MutableStringMap *_rules, *_commands;
    NSMutableSet<NSString *> *_outputs;
}

- (instancetype)initWithFolder:(NSString *)folder launcher:(Strings *)launcher
{
    if (!(self = [super init]))
        return nil;
    _folder = folder;
    _launcher = launcher ?: @[];
    _database = [NSMutableString string];
    _rules = [NSMutableDictionary dictionary];
    _commands = [NSMutableDictionary dictionary];
    _outputs = [NSMutableSet set];
    _text = [@"# Written by graft, which replaces it whenever the project changes.\n"
             @"ninja_required_version = 1.10\n"
             @"# A path has no escape for this character.\n"
             @"bar = |\n\n"
             @"rule run\n  command = $run\n  description = $summary\n  restat = 1\n\n"
             @"rule run_on_inputs\n  command = $run\n  description = $summary\n"
             @"  rspfile = $out.inputs\n  rspfile_content = $in_newline\n\n" mutableCopy];
    return self;
}

- (NSString *)nameOf:(NSString *)path
{
    return path_below(path, _folder) ?: path;
}

- (bool)makes:(NSString *)path
{
    return [_outputs containsObject:path];
}

- (void)append:(NSString *)separator paths:(Strings *)paths
{
    if ([paths count])
        [_text appendString:separator];
    for (NSString *path in paths) {
        NSString *name = escaped([self nameOf:path]);
        if (strpbrk([name UTF8String], " :|"))
            name = replaced(replaced(replaced(name, @" ", @"$ "), @":", @"$:"), @"|", @"${bar}");
        [_text appendString:@" "];
        [_text appendString:name];
    }
}

- (void)add:(Edge *)edge rule:(NSString *)rule
{
    [_outputs addObjectsFromArray:edge.outputs];
    [self append:@"build" paths:edge.outputs];
    [self append:@":" paths:@[ rule ]];
    [self append:@"" paths:edge.inputs];
    [self append:@" |" paths:edge.implicitInputs];
    [self append:@" ||" paths:edge.earlier];
    if (edge.summary)
        [_text appendFormat:@"\n  summary = %@", escaped(edge.summary)];
    if (edge.command)
        [_text appendFormat:@"\n  run = %@", escaped(edge.command)];
    [_text appendString:@"\n"];
}

- (void)add:(Edge *)edge
{
    [self add:edge rule:!edge.command ? @"phony" : edge.listsInputs ? @"run_on_inputs" : @"run"];
}

// The strings of a JSON array, without its brackets.
static NSString *json_strings(Strings *strings)
{
    NSData *data = [NSJSONSerialization dataWithJSONObject:strings options:0 error:NULL];
    return replaced(text_from_bytes((const char *)[data bytes] + 1, [data length] - 2), @"\\/",
                    @"/");
}

- (NSString *)ruleForCompiler:(Strings *)command
{
    NSString *line = escaped(shell_line([_launcher arrayByAddingObjectsFromArray:command]));
    if (_rules[line])
        return _rules[line];
    NSString *rule = _rules[line] = format(@"compile_%lu", (unsigned long)[_rules count]);
    _commands[rule] = json_strings(command);
    [_text
        appendFormat:@"\nrule %@\n  command = %@ -fcolor-diagnostics -MD -MF $out.d $in -o $out\n"
                     @"  description = $summary\n  depfile = $out.d\n  deps = gcc\n\n",
                     rule, line];
    return rule;
}

- (void)compile:(NSString *)source
             to:(NSString *)object
           rule:(NSString *)rule
        earlier:(Strings *)earlier
    description:(NSString *)description
{
    Edge *edge = [Edge edgeMaking:@[ object ] from:@[ source ] description:description];
    edge.earlier = earlier;
    [self add:edge rule:rule];
    NSString *input = json_strings(@[ source ]), *output = json_strings(@[ object ]);
    [_database appendFormat:@"%s\n{\"directory\": %@, \"file\": %@, \"output\": %@,\n "
                            @"\"arguments\": [%@,%@,\"-o\",%@]}",
                            [_database length] ? "," : "", json_strings(@[ _folder ]), input,
                            output, _commands[rule], input, output];
}

- (void)write
{
    write_text(path_join(_folder, @"build.ninja"), _text);
    write_text(path_join(_folder, @"compile_commands.json"), format(@"[%@\n]\n", _database));
}

@end
