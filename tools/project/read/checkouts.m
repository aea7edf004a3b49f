// The first requirement for a package decides its version, and later ones must accept that: there
// is no search for versions that would suit all. A clone stays as it is until its requirement or
// its pin changes, so that a second build needs no network.

#import "read/checkouts.h"
#import "support/inputs.h"
#import "support/outputs.h"
#import "support/process.h"

// False for a tag that is not a version. `rest` is what follows the numbers.
static bool parse_version(NSString *version, unsigned long numbers[3], const char **rest)
{
    const char *c = [version UTF8String] ?: "";
    c += *c == 'v';
    numbers[0] = numbers[1] = numbers[2] = 0;
    int count = 0;
    while (count < 3 && isdigit((unsigned char)*c)) {
        char *end;
        numbers[count++] = strtoul(c, &end, 10);
        c = end + (count < 3 && *end == '.');
    }
    *rest = *c == '+' ? "" : c;
    return count >= 2 && (!**rest || **rest == '-');
}

NSComparisonResult compare_versions(NSString *a, NSString *b)
{
    unsigned long first[3], second[3];
    const char *first_rest, *second_rest;
    parse_version(a, first, &first_rest);
    parse_version(b, second, &second_rest);
    for (int i = 0; i < 3; i++)
        if (first[i] != second[i])
            return first[i] < second[i] ? NSOrderedAscending : NSOrderedDescending;
    // A release follows its pre-releases.
    int order = *first_rest && *second_rest ? strverscmp(first_rest, second_rest)
                                            : !*first_rest - !*second_rest;
    return (order > 0) - (order < 0);
}

static bool is_in_range(NSString *version, Origin *origin)
{
    unsigned long numbers[3];
    const char *rest;
    if (!parse_version(version, numbers, &rest) || (*rest && !contains(origin.lowest, @"-")))
        return false;
    NSComparisonResult top = compare_versions(version, origin.highest);
    return compare_versions(version, origin.lowest) != NSOrderedAscending &&
           (top == NSOrderedAscending || (top == NSOrderedSame && origin.includesHighest));
}

static NSString *requirement_of(Origin *origin)
{
    if (origin.branch || origin.revision)
        return format(@"%s %@", origin.branch ? "branch" : "revision",
                      origin.branch ?: origin.revision);
    if ([origin.lowest isEqual:origin.highest])
        return format(@"version %@", origin.lowest);
    return format(@"versions %@%s%@", origin.lowest, origin.includesHighest ? "..." : "..<",
                  origin.highest);
}

// Takes a pin's state, or a clone's: a revision, with its version or its branch.
static bool meets(NSDictionary *state, Origin *origin)
{
    if (origin.branch)
        return [origin.branch isEqual:state[@"branch"]];
    if (origin.revision)
        return [as_string(state[@"revision"]) hasPrefix:origin.revision];
    return is_in_range(as_string(state[@"version"]), origin);
}

@implementation Checkouts {
    NSString *_folder;
    NSMutableDictionary<NSString *, NSDictionary *> *_pins, *_states;
}

- (instancetype)initWithFolder:(NSString *)folder
{
    if (!(self = [super init]))
        return nil;
    _folder = folder;
    _pins = [NSMutableDictionary dictionary];
    _states = [NSMutableDictionary dictionary];
    return self;
}

- (void)readPins:(NSString *)path
{
    NSDictionary *top = is_file(path) ? read_json(path) : nil;
    for (id item in as_array(top[@"pins"] ?: as_dictionary(top[@"object"])[@"pins"])) {
        NSDictionary *pin = as_dictionary(item);
        Origin *origin = [Origin new];
        origin.url = as_string(pin[@"location"] ?: pin[@"repositoryURL"]);
        if (origin.url && as_string(as_dictionary(pin[@"state"])[@"revision"]))
            _pins[folded(origin.name)] = pin[@"state"];
    }
}

static NSDictionary *choose_state(Origin *origin, Strings *git)
{
    if (origin.revision)
        return @{@"revision" : origin.revision};
    if (origin.branch)
        return @{
            @"revision" : format(@"refs/remotes/origin/%@", origin.branch),
            @"branch" : origin.branch
        };
    NSString *best, *tags = output_of([git arrayByAddingObject:@"tag"], @"list the tags");
    for (NSString *tag in [tags componentsSeparatedByString:@"\n"])
        if (is_in_range(tag, origin) &&
            (!best || compare_versions(tag, best) == NSOrderedDescending))
            best = tag;
    if (!best)
        fail(@"%@ has no tag for %@", origin.url, requirement_of(origin));
    return @{@"revision" : format(@"refs/tags/%@", best), @"version" : best};
}

static NSDictionary *clone_into(NSString *folder, Origin *origin, NSDictionary *pin)
{
    say(format(@"fetching %@, %@", origin.url, requirement_of(origin)));
    setenv("GIT_TERMINAL_PROMPT", "0", false);
    remove_tree(folder);
    output_of(@[ @"git", @"clone", @"--quiet", @"--no-checkout", @"--", origin.url, folder ],
              format(@"fetch %@", origin.url));
    Strings *git = @[ @"git", @"-C", folder ];
    NSMutableDictionary *state = [pin ?: choose_state(origin, git) mutableCopy];
    NSString *commit = format(@"%@^{commit}", state[@"revision"]);
    state[@"revision"] = output_of([git arrayByAddingObjectsFromArray:@[
                                       @"rev-parse", @"--verify", @"--end-of-options", commit
                                   ]],
                                   format(@"find %@ in %@", state[@"revision"], origin.url));
    state[@"url"] = origin.url;
    output_of([git arrayByAddingObjectsFromArray:@[
                  @"checkout", @"--quiet", @"--detach", state[@"revision"]
              ]],
              format(@"check out %@", origin.url));
    output_of([git arrayByAddingObjectsFromArray:@[
                  @"submodule", @"--quiet", @"update", @"--init", @"--recursive"
              ]],
              format(@"fetch the submodules of %@", origin.url));
    return state;
}

- (NSString *)folderOf:(Origin *)origin
{
    if (origin.folder)
        return find_on_disk(origin.folder) ?: origin.folder;
    if (!origin.url || !(origin.branch || origin.revision || (origin.lowest && origin.highest)))
        fail(@"%@: graft needs the URL of a package, and a version, a branch or a revision",
             origin.place);
    NSString *key = folded(origin.name);
    NSString *folder =
        path_join(_folder, format(@"%@-%@", identifier_from(origin.name, '-'), digest_of(key)));
    NSString *record = [folder stringByAppendingString:@".json"];
    NSDictionary *state = _states[key], *pin = meets(_pins[key], origin) ? _pins[key] : nil;
    if (state && !meets(state, origin))
        fail(@"%@: this asks for %@ of %@, but another requirement has chosen %@", origin.place,
             requirement_of(origin), origin.name, state[@"version"] ?: state[@"revision"]);
    if (state)
        return folder;

    NSData *saved = [NSData dataWithContentsOfFile:record];
    state = saved
                ? as_dictionary([NSJSONSerialization JSONObjectWithData:saved options:0 error:NULL])
                : nil;
    if (![origin.url isEqual:state[@"url"]] || !meets(state, origin) ||
        (pin && ![pin[@"revision"] isEqual:state[@"revision"]])) {
        remove_tree(record);
        mark_as_cache(_folder);
        __block NSDictionary *fetched;
        NSString *failure = failure_of(^{
            fetched = clone_into(folder, origin, pin);
        });
        if (failure)
            fail(@"%@: %@", origin.place, failure);
        write_json(record, state = fetched);
    }
    note_file(record);
    _states[key] = state;
    return folder;
}

@end
