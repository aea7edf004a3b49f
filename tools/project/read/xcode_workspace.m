// Workspaces and schemes are XML, in which only elements and their attributes matter. A scheme may
// leave its tests to a test plan, which is JSON.

#import "read/xcode.h"
#import "support/inputs.h"

// Called as an element opens, with the elements around it and itself, outermost first.
typedef void (^Visitor)(Strings *names, NSArray<StringMap *> *attributes);

@interface ElementWalker : NSObject <NSXMLParserDelegate> {
  @public
    Visitor _visit;
    MutableStrings *_names;
    NSMutableArray<StringMap *> *_attributes;
    NSString *_failure;
}
@end

@implementation ElementWalker

- (void)parser:(NSXMLParser *)parser
    didStartElement:(NSString *)name
       namespaceURI:(NSString *)__attribute__((unused)) space
      qualifiedName:(NSString *)__attribute__((unused)) qualified
         attributes:(NSDictionary *)attributes
{
    [_names addObject:name];
    [_attributes addObject:[attributes copy] ?: @{}];
    // No exception may pass through the parser.
    _failure = _failure ?: failure_of(^{
        if ([self->_names count] > MAX_NESTING)
            fail(@"elements are nested deeper than the limit of %d", MAX_NESTING);
        self->_visit(self->_names, self->_attributes);
    });
    if (_failure)
        [parser abortParsing];
}

- (void)parser:(NSXMLParser *)__attribute__((unused)) parser
    didEndElement:(NSString *)__attribute__((unused)) name
     namespaceURI:(NSString *)__attribute__((unused)) space
    qualifiedName:(NSString *)__attribute__((unused)) qualified
{
    if ([_names count]) {
        [_names removeLastObject];
        [_attributes removeLastObject];
    }
}

@end

static void walk_elements(NSString *path, Visitor visit)
{
    ElementWalker *walker = [ElementWalker new];
    walker->_visit = visit;
    walker->_names = [NSMutableArray array];
    walker->_attributes = [NSMutableArray array];
    NSData *data = [read_text(path) dataUsingEncoding:NSUTF8StringEncoding];
    NSXMLParser *parser = [[NSXMLParser alloc] initWithData:data];
    [parser setDelegate:walker];
    if (![parser parse] || walker->_failure || [walker->_names count])
        fail(@"%@:%ld: %@", path_shown(path), (long)[parser lineNumber],
             walker->_failure ?: @"this is not well-formed XML");
}

// Takes a location such as "group:Sources/A.xcodeproj".
static NSString *path_of_location(NSString *location, NSString *group, NSString *container)
{
    NSUInteger colon = location ? [location rangeOfString:@":"].location : NSNotFound;
    if (colon == NSNotFound)
        return group;
    return path_join([location hasPrefix:@"group:"] ? group : container,
                     [location substringFromIndex:colon + 1]);
}

Strings *read_workspace(NSString *path)
{
    MutableStrings *projects = [NSMutableArray array];
    walk_elements(path_join(path, @"contents.xcworkspacedata"),
                  ^(Strings *names, NSArray<StringMap *> *attributes) {
                      if (![[names lastObject] isEqual:@"FileRef"])
                          return;
                      NSString *member = path_parent(path);
                      for (StringMap *element in attributes)
                          member =
                              path_of_location(element[@"location"], member, path_parent(path));
                      NSString *manifest = path_join(member, @"Package.swift");
                      if ([member hasSuffix:@".xcodeproj"])
                          [projects addObject:find_on_disk(member) ?: member];
                      else if (is_file(manifest))
                          [projects addObject:manifest];
                  });
    return projects;
}

Strings *find_schemes(NSString *path)
{
    MutableStrings *schemes = [NSMutableArray array];
    NSString *folder = path_join(path, @"xcshareddata/xcschemes");
    for (NSString *name in names_in_folder(folder))
        if ([name hasSuffix:@".xcscheme"])
            [schemes addObject:path_join(folder, name)];
    return schemes;
}

static void add_test(MutableStrings *tests, NSString *target, NSString *identifier)
{
    if (target && identifier)
        [tests addObject:format(@"%@/%@", target, replaced(identifier, @"()", @""))];
}

static bool is_false(id value)
{
    return [value isKindOfClass:[NSNumber class]] && ![value boolValue];
}

static void read_test_plan(NSString *path, Scheme *scheme)
{
    NSDictionary *plan = read_json(path);
    NSDictionary *first = as_dictionary([as_array(plan[@"configurations"]) firstObject]);
    for (id options in @[ plan[@"defaultOptions"] ?: @{}, first[@"options"] ?: @{} ])
        for (id entry in as_array(as_dictionary(options)[@"environmentVariableEntries"]))
            if (as_string(as_dictionary(entry)[@"key"]) && !is_false(entry[@"enabled"]))
                scheme.environment[entry[@"key"]] = as_string(entry[@"value"]) ?: @"";
    for (id entry in as_array(plan[@"testTargets"])) {
        NSString *target = as_string(as_dictionary(as_dictionary(entry)[@"target"])[@"name"]);
        if (!target || is_false(entry[@"enabled"]))
            continue;
        [scheme.testedTargets addObject:target];
        for (id test in as_array(entry[@"skippedTests"]))
            add_test(scheme.skippedTests, target, as_string(test));
        for (id test in as_array(entry[@"selectedTests"]))
            add_test(scheme.selectedTests, target, as_string(test));
    }
}

Scheme *read_scheme(NSString *path)
{
    Scheme *scheme = [Scheme new];
    scheme.name = path_stem(path);
    NSString *container = path_join(path, @"../../../..");
    __block NSString *plan, *target;
    __block bool usesLaunchEnvironment = true;
    walk_elements(path, ^(Strings *names, NSArray<StringMap *> *attributes) {
        NSString *name = [names lastObject], *action = [names count] > 1 ? names[1] : nil;
        StringMap *own = [attributes lastObject];
        NSUInteger testable = [names indexOfObject:@"TestableReference"];
        if (testable != NSNotFound && [attributes[testable][@"skipped"] isEqual:@"YES"])
            return;
        if ([name isEqual:@"TestAction"]) {
            usesLaunchEnvironment = ![own[@"shouldUseLaunchSchemeArgsEnv"] isEqual:@"NO"];
        } else if ([name isEqual:@"BuildableReference"] && own[@"BlueprintName"]) {
            target = own[@"BlueprintName"];
            if (testable != NSNotFound)
                [scheme.testedTargets addObject:target];
            else if ([action isEqual:@"BuildAction"] && [names containsObject:@"BuildActionEntry"])
                [scheme.builtTargets addObject:target];
        } else if ([name isEqual:@"Test"] && testable != NSNotFound) {
            bool only = [attributes[testable][@"useTestSelectionWhitelist"] isEqual:@"YES"];
            if ([names containsObject:only ? @"SelectedTests" : @"SkippedTests"])
                add_test(only ? scheme.selectedTests : scheme.skippedTests, target,
                         own[@"Identifier"]);
        } else if ([name isEqual:@"TestPlanReference"] &&
                   (!plan || [own[@"default"] isEqual:@"YES"])) {
            plan = path_of_location(own[@"reference"], container, container);
        } else if ([name isEqual:@"EnvironmentVariable"] && own[@"key"] &&
                   [own[@"isEnabled"] isEqual:@"YES"] &&
                   [action isEqual:usesLaunchEnvironment ? @"LaunchAction" : @"TestAction"]) {
            scheme.environment[own[@"key"]] = own[@"value"] ?: @"";
        }
    });
    if (!plan)
        return scheme;
    [scheme.testedTargets removeAllObjects];
    [scheme.skippedTests removeAllObjects];
    [scheme.selectedTests removeAllObjects];
    [scheme.environment removeAllObjects];
    read_test_plan(find_on_disk(plan) ?: plan, scheme);
    return scheme;
}
