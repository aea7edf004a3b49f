// A header in a product is a link to the real one, so that it is never stale, and so that #import
// knows the two paths for one file. Resources are copies, since a test may write to them.

#import "plan/layout.h"
#import "support/inputs.h"
#import "support/outputs.h"
#import "support/process.h"

static NSString *c_string(NSString *text)
{
    return format(@"\"%@\"", replaced(replaced(replaced(text, @"\\", @"\\\\"), @"\"", @"\\\""),
                                      @"\n", @"\\n"));
}

static NSString *derived_file(Unit *unit, NSString *name)
{
    return format(@"%@/DerivedSources/%@", unit.workFolder, name);
}

static NSString *umbrella_header(Target *target)
{
    NSString *name = format(@"%@.h", target.moduleName);
    for (NSString *path in target.publicHeaders)
        if ([path_name(path) isEqual:name])
            return path;
    return nil;
}

NSString *module_map_of(Unit *unit)
{
    Target *target = unit.target;
    if (target.kind == KindFramework)
        return target.moduleMap || (target.definesModule && umbrella_header(target))
                   ? path_join(unit.productPath, @"Modules/module.modulemap")
                   : nil;
    if (!target.project.isPackage || !target.isLibrary || ![target.publicHeaders count])
        return nil;
    return target.moduleMap ?: path_join(unit.workFolder, @"module.modulemap");
}

static void write_module_map(Unit *unit)
{
    Target *target = unit.target;
    NSString *path = module_map_of(unit), *umbrella = umbrella_header(target);
    bool framework = target.kind == KindFramework;
    if (!path || [path isEqual:target.moduleMap])
        return;
    if (target.moduleMap)
        return write_text(path, read_text(target.moduleMap));
    NSString *contents = framework  ? format(@"header %@", c_string(path_name(umbrella)))
                         : umbrella ? format(@"header %@", c_string(umbrella))
                                    : c_string(target.publicFolder);
    write_text(path, format(@"%smodule %@ {\n    umbrella %@\n    export *\n%s}\n",
                            framework ? "framework " : "", target.moduleName, contents,
                            framework ? "    module * { export * }\n" : ""));
}

Strings *prefix_headers_of(Unit *unit)
{
    MutableStrings *paths = [NSMutableArray array];
    if (unit.target.resourceBundle)
        [paths addObject:derived_file(unit, @"resource_bundle_accessor.h")];
    if (unit.target.prefixHeader)
        [paths addObject:[unit.droppedImports count] ? derived_file(unit, @"prefix.h")
                                                     : unit.target.prefixHeader];
    return paths;
}

static void write_prefix_headers(Unit *unit)
{
    if (unit.target.resourceBundle)
        write_text([prefix_headers_of(unit) firstObject],
                   format(@"#ifdef __OBJC__\n#import <Foundation/Foundation.h>\n"
                          @"#define SWIFTPM_MODULE_BUNDLE [NSBundle bundleWithPath:@%@]\n#endif\n",
                          c_string(unit.resourcesFolder)));
    if (![unit.droppedImports count])
        return;
    static const char substitute[] = "#import <Foundation/Foundation.h>";
    NSMutableData *text = [read_bytes(unit.target.prefixHeader) mutableCopy];
    for (Import *import in [unit.droppedImports reverseObjectEnumerator])
        [text replaceBytesInRange:import.range withBytes:substitute length:strlen(substitute)];
    write_bytes([prefix_headers_of(unit) lastObject], text);
}

// The header that `dtrace -h` would make, for a machine on which no probe is ever enabled.
static void write_probes_header(Unit *unit, NSString *path)
{
    NSMutableString *text = [NSMutableString string];
    NSString *provider = @"", *previous = @"";
    NSCharacterSet *gaps = [NSCharacterSet characterSetWithCharactersInString:@" \t\n(){};"];
    for (NSString *word in [read_text(path) componentsSeparatedByCharactersInSet:gaps]) {
        NSString *name = identifier_from(replaced([word uppercaseString], @"__", @"_"), '_');
        if (![word length])
            continue;
        if ([previous isEqual:@"provider"])
            provider = name;
        else if ([previous isEqual:@"probe"])
            [text appendFormat:@"#define %@_%@(...) ((void)0)\n#define %@_%@_ENABLED() 0\n",
                               provider, name, provider, name];
        previous = word;
    }
    write_text(derived_file(unit, format(@"%@.h", path_stem(path))), text);
}

static void write_derived_sources(Unit *unit)
{
    Target *target = unit.target;
    write_prefix_headers(unit);
    if (target.swiftHeaderName)
        write_text(derived_file(unit, target.swiftHeaderName),
                   @"// The Swift files are left out, so there is nothing to declare.\n");
    for (Source *source in target.sources)
        if (source.language == LanguageDTrace)
            write_probes_header(unit, source.path);
    if (!target.version || !unit.binaryPath || unit.isArchive || target.kind == KindTests)
        return;
    NSString *path = derived_file(unit, format(@"%@_vers.c", target.moduleName));
    NSString *name = identifier_from(target.moduleName, '_');
    NSString *label = format(@"@(#)PROGRAM:%@  PROJECT:%@-%@\n", target.productName,
                             path_stem(target.project.path), target.version);
    write_text(path, format(@"__attribute__((weak)) const unsigned char %@VersionString[] = %@;\n"
                            @"__attribute__((weak)) const double %@VersionNumber = %.15g;\n",
                            name, c_string(label), name, [target.version doubleValue]));
    [target addSource:path language:LanguageC];
}

static void write_info(Unit *unit)
{
    Target *target = unit.target;
    NSMutableDictionary *info = [target.info ?: @{} mutableCopy];
    if (![as_string(info[@"CFBundleIdentifier"]) length])
        info[@"CFBundleIdentifier"] = identifier_from(target.productName, '-');
    info[@"CFBundleName"] = info[@"CFBundleName"] ?: target.productName;
    info[@"CFBundleExecutable"] = unit.isArchive ? nil : path_name(unit.binaryPath);
    // Such tests look for the resources of their host in the main bundle.
    info[@"GraftHostExecutable"] = unit.host ? path_below(unit.binaryPath, unit.productPath) : nil;
    NSError *error;
    NSData *data = [NSPropertyListSerialization dataWithPropertyList:info
                                                              format:NSPropertyListXMLFormat_v1_0
                                                             options:0
                                                               error:&error];
    if (!data)
        fail(@"cannot write %@: %@", unit.infoPath, [error localizedDescription]);
    write_bytes(unit.infoPath, data);
}

// The source of each file in the product, or that the unit copies elsewhere, by its destination.
static StringMap *list_copies(Unit *unit, NSString *buildFolder)
{
    Target *target = unit.target;
    MutableStringMap *copies = [NSMutableDictionary dictionary];
    void (^add)(NSString *, NSString *) = ^(NSString *from, NSString *to) {
        if (!path_below(to, buildFolder))
            fail(@"%@ would be copied to %@, outside the build folder", path_shown(from), to);
        if (path_below(from, buildFolder) || !is_folder(from))
            copies[to] = from;
        else
            for (NSString *file in files_below(from, nil))
                copies[path_join(to, path_below(file, from))] = file;
    };
    for (Target *owner in unit.host ? @[ unit.host.target, target ] : @[ target ])
        for (Copy *copy in unit.resourcesFolder ? owner.resources : nil)
            add(copy.from, path_join(unit.resourcesFolder, copy.to));
    for (Copy *copy in target.copies)
        add(copy.from, copy.to);
    if (target.kind == KindFramework) {
        for (NSString *path in target.publicHeaders)
            add(path, format(@"%@/Headers/%@", unit.productPath, path_name(path)));
        for (NSString *path in target.privateHeaders)
            add(path, format(@"%@/PrivateHeaders/%@", unit.productPath, path_name(path)));
    }
    [copies removeObjectForKey:unit.infoPath ?: @""];
    return copies;
}

Strings *lay_out(Unit *unit, NinjaFile *ninja, NSString *buildFolder)
{
    StringMap *copies = list_copies(unit, buildFolder);
    // What a script has put in the product is not known, so nothing is removed from such a one.
    if (unit.resourcesFolder && ![unit.target.scripts count]) {
        NSMutableSet<NSString *> *kept = [NSMutableSet setWithArray:[copies allKeys]];
        [kept addObjectsFromArray:@[
            unit.infoPath, unit.binaryPath ?: @"", module_map_of(unit) ?: @""
        ]];
        remove_all_but(unit.target.resourceBundle ? unit.resourcesFolder : unit.productPath, kept);
    }
    make_folder(derived_file(unit, @""));
    write_derived_sources(unit);
    write_module_map(unit);
    if (unit.infoPath)
        write_info(unit);

    MutableStrings *outputs = [NSMutableArray array];
    for (NSString *to in sorted_keys(copies)) {
        NSString *from = copies[to];
        bool isResource = unit.resourcesFolder && path_below(to, unit.resourcesFolder);
        if (path_below(from, buildFolder) || (is_header(from) && !isResource)) {
            write_link(to, from);
            continue;
        }
        Edge *edge = [Edge edgeMaking:@[ to ]
                                 from:@[ from ]
                          description:format(@"Copying %@", path_name(from))];
        edge.command = shell_line(@[ @"cp", @"--remove-destination", from, to ]);
        if (![ninja makes:to])
            [ninja add:edge];
        [outputs addObject:to];
    }
    return outputs;
}
