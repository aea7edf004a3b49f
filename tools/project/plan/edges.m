// Nothing waits for more than it must: sources compile as soon as the scripts that come before them
// have run, whether or not the libraries that they will be linked with are ready.

#import "plan/edges.h"
#import "options.h"
#import "plan/flags.h"
#import "plan/layout.h"
#import "plan/toolchain.h"
#import "read/settings.h"
#import "support/inputs.h"
#import "support/outputs.h"
#import "support/process.h"

static NSString *end_of_unit(Unit *unit) { return path_join(unit.workFolder, @"all"); }

@implementation Edges {
    NinjaFile *_ninja;
    Options *_options;
    Toolchain *_toolchain;
}

- (instancetype)initWithNinja:(NinjaFile *)ninja
                      options:(Options *)options
                    toolchain:(Toolchain *)toolchain
{
    if (!(self = [super init]))
        return nil;
    _ninja = ninja;
    _options = options;
    _toolchain = toolchain;
    return self;
}

// Returns a file that runs the script with the settings in its environment.
static NSString *write_script(Script *script, NSString *base)
{
    NSString *body = [base stringByAppendingString:@".script"],
             *launcher = [base stringByAppendingString:@".sh"];
    NSMutableString *text =
        [NSMutableString stringWithFormat:@"%@ || exit\n", shell_line(@[ @"cd", script.folder ])];
    for (NSString *name in sorted_keys(script.environment))
        if ([identifier_from(name, '_') isEqual:name] &&
            (isalpha(*[name UTF8String]) || [name hasPrefix:@"_"]))
            [text appendFormat:@"export %@=%@\n", name, shell_line(@[ script.environment[name] ])];
    // A Mac's /bin/sh is bash.
    Strings *shell = [script.shell isEqual:@"/bin/sh"] ? @[ @"bash" ] : split_words(script.shell);
    [text appendFormat:@"exec %@\n", shell_line([shell arrayByAddingObject:body])];
    write_text(body, script.text ?: @"");
    write_text(launcher, text);
    return launcher;
}

// Each follows the one before it. Returns what the next step must wait for.
- (Strings *)addScriptsOf:(Unit *)unit beforeSources:(bool)before after:(Strings *)earlier
{
    for (Script *script in unit.target.scripts) {
        if (script.beforeSources != before || unit.isHost)
            continue;
        if (!_options.runsScripts) {
            [unit.warnings
                addObject:format(@"its script '%@' runs only with --run-scripts", script.name)];
            continue;
        }
        NSString *base = format(@"%@/script-%lu", unit.workFolder,
                                (unsigned long)[unit.target.scripts indexOfObject:script]);
        NSString *launcher = write_script(script, base);
        // As in Xcode, a script that names no output runs every time.
        Strings *outputs = [script.outputs count] ? script.outputs : @[ base ];
        MutableStrings *inputs =
            [@[ launcher, [base stringByAppendingString:@".script"] ] mutableCopy];
        for (NSString *path in script.inputs)
            if (is_file(path) || [_ninja makes:path])
                [inputs addObject:path];
        Edge *edge = [Edge edgeMaking:outputs
                                 from:inputs
                          description:format(@"Running %@", script.name)];
        edge.command = shell_line(@[ @"sh", launcher ]);
        edge.earlier = earlier;
        [_ninja add:edge];
        earlier = outputs;
    }
    return earlier;
}

- (NSString *)ruleFor:(Source *)source of:(Unit *)unit headerFlags:(Strings *)headers
{
    Target *target = unit.target;
    bool cxx = source.language == LanguageCxx || source.language == LanguageObjCxx;
    Strings *own =
        [cxx ? target.cxxFlags : target.cFlags arrayByAddingObjectsFromArray:source.flags ?: @[]];
    // Clang does not recover from modules that an earlier Graft's headers left in its cache.
    MutableStrings *flags = [language_flags(unit, source.language, ^{
        return format(@"%@/Modules/%@", self->_options.buildFolder,
                      self->_toolchain.headersVersion);
    }) mutableCopy];
    MutableStrings *dropped = [NSMutableArray array];
    [flags addObjectsFromArray:headers];
    [flags addObjectsFromArray:instrumentation_flags(_options)];
    [flags addObjectsFromArray:[_toolchain knownFlags:adapted_flags(own, target) dropped:dropped]];
    for (NSString *flag in dropped)
        [unit.warnings
            addObject:format(@"it is compiled without %@, which this clang does not know", flag)];
    return [_ninja ruleForCompiler:[_toolchain compilerCommand:flags]];
}

- (Strings *)addCompilationsOf:(Unit *)unit after:(Strings *)earlier
{
    Strings *headers = header_flags(unit);
    MutableStringMap *rules = [NSMutableDictionary dictionary];
    MutableStrings *objects = [NSMutableArray array];
    for (Source *source in unit.target.sources) {
        if (source.language == LanguageDTrace)
            continue;
        if (!_options.runsScripts && !is_file(source.path) &&
            !path_below(source.path, unit.workFolder))
            fail(@"%@ is made by a script, which runs only with --run-scripts",
                 path_shown(source.path));
        NSString *key = format(@"%d %@", source.language, shell_line(source.flags));
        rules[key] = rules[key] ?: [self ruleFor:source of:unit headerFlags:headers];
        NSString *stem = identifier_from(path_stem(source.path), '_');
        NSString *object =
            format(@"%@/%@-%@.o", unit.workFolder, [stem substringToIndex:MIN([stem length], 100U)],
                   digest_of(source.path));
        [_ninja compile:source.path
                     to:object
                   rule:rules[key]
                earlier:earlier
            description:format(@"Compiling %@",
                               path_below(source.path, _options.path) ?: path_name(source.path))];
        [objects addObject:object];
    }
    return objects;
}

- (void)addLinkOf:(Unit *)unit objects:(Strings *)objects
{
    NSString *output = unit.binaryPath, *list = format(@"@%@.inputs", output);
    Edge *edge = [Edge
         edgeMaking:@[ output ]
               from:objects
        description:format(@"Linking %@", unit.isHost ? unit.target.name : unit.target.fileName)];
    edge.listsInputs = true;
    if (unit.isArchive) {
        edge.command = format(@"%@ && %@", shell_line(@[ @"rm", @"-f", output ]),
                              shell_line(@[ @"ar", @"qcs", output, list ]));
        return [_ninja add:edge];
    }
    Link *link = [[Link alloc] initWithUnit:unit];
    MutableStrings *command =
        [@[ [_toolchain driverForCxx:link.hasCxx], @"-o", output, list ] mutableCopy];
    [command addObjectsFromArray:link.flags];
    [command addObjectsFromArray:instrumentation_flags(_options)];
    // A sanitizer's functions come with the program.
    if (!_options.sanitizers && !contains(joined(unit.linkFlags, @" "), @"dynamic_lookup"))
        [command addObject:@"-Wl,--no-undefined"];
    edge.command = shell_line(command);
    edge.implicitInputs = link.inputs;
    [_ninja add:edge];
}

- (void)addUnit:(Unit *)unit
{
    if (unit.binaryPath && [_ninja makes:unit.binaryPath])
        fail(@"another target of this build makes %@ too", unit.target.fileName);
    MutableStrings *parts = [lay_out(unit, _ninja, _options.buildFolder) mutableCopy];
    MutableStrings *earlier = [NSMutableArray array];
    for (Unit *other in unit.closure) {
        [parts addObject:end_of_unit(other)];
        if (_options.runsScripts && ([other.target.scripts count] || [unit.target.scripts count]))
            [earlier addObject:end_of_unit(other)];
    }
    Strings *ready = [self addScriptsOf:unit beforeSources:true after:earlier];
    [parts addObjectsFromArray:ready];
    if (unit.binaryPath) {
        [self addLinkOf:unit objects:[self addCompilationsOf:unit after:ready]];
        [parts addObject:unit.binaryPath];
    }
    Strings *last = [self addScriptsOf:unit beforeSources:false after:parts];
    [_ninja add:[Edge edgeMaking:@[ end_of_unit(unit) ] from:last description:nil]];
}

- (NSString *)addSanitizedRunner
{
    NSString *source = path_join(_options.buildFolder, @"Work/xctest.c"),
             *runner = path_join(_options.buildFolder, @"Work/xctest");
    write_text(source, @"int XCTMain(int argc, char **argv);\n"
                       @"int main(int argc, char **argv) { return XCTMain(argc, argv); }\n");
    Edge *edge = [Edge edgeMaking:@[ runner ]
                             from:@[ source ]
                      description:@"Linking the test runner"];
    edge.command = shell_line(@[
        [_toolchain driverForCxx:true], @"-x", @"c", source, @"-o", runner,
        format(@"-fsanitize=%@", _options.sanitizers), @"-framework", @"XCTest"
    ]);
    [_ninja add:edge];
    return runner;
}

@end
