// Each name has a stack of assignments. $(inherited), or the name itself, stands for the one below;
// any other name for the top of its own stack. A value is worked out when it is first asked for.
//
// A list is expanded as text and then split. So that a path with spaces stays one word, the
// settings that hold one name or path are escaped on their way into a list.

#import "read/settings.h"
#import "support/inputs.h"

enum { MAX_VALUE_LENGTH = 1 << 20 };

@interface Assignment ()
@property bool literal;
@end

@implementation Assignment
@end

Strings *split_words(NSString *text)
{
    MutableStrings *words = [NSMutableArray array];
    NSMutableData *word = nil;
    char quote = 0;
    for (const char *c = [text UTF8String] ?: "";; c++) {
        if (!*c || (!quote && isspace((unsigned char)*c))) {
            if ([word length])
                [words addObject:text_from_bytes([word bytes], [word length])];
            word = nil;
            if (!*c)
                return words;
        } else if (quote ? *c == quote : *c == '"' || *c == '\'') {
            quote = quote ? 0 : *c;
        } else {
            c += *c == '\\' && c[1];
            word = word ?: [NSMutableData data];
            [word appendBytes:c length:1];
        }
    }
}

static NSString *escaped_as_word(NSString *text)
{
    for (NSString *special in @[ @"\\", @" ", @"\t", @"\"", @"'" ])
        text = replaced(text, special, [@"\\" stringByAppendingString:special]);
    return text;
}

static bool holds_one_word(NSString *name)
{
    for (NSString *ending in @[ @"_NAME", @"_DIR", @"ROOT", @"_PATH", @"_FILE", @"_HEADER" ])
        if ([name hasSuffix:ending])
            return true;
    return false;
}

// Nil for an operator that Xcode does not have.
static NSString *apply_operator(NSString *operation, NSString *value)
{
    if ([operation hasPrefix:@"default="])
        return [value length] ? value : [operation substringFromIndex:8];
    if (is_one_of(operation, @"identifier c99extidentifier")) {
        NSString *name = identifier_from(value, '_');
        return isdigit(*[name UTF8String]) ? format(@"_%@", [name substringFromIndex:1]) : name;
    }
    if ([operation isEqual:@"rfc1034identifier"]) {
        MutableStrings *labels = [NSMutableArray array];
        for (NSString *label in [value componentsSeparatedByString:@"."])
            [labels addObject:identifier_from(label, '-')];
        return joined(labels, @".");
    }
    NSString *extension = path_extension(value);
    return @{
        @"lower" : [value lowercaseString],
        @"upper" : [value uppercaseString],
        @"quote" : escaped_as_word(value),
        @"dir" : format(@"%@/", [path_parent(value) length] ? path_parent(value) : @"."),
        @"file" : path_name(value),
        @"base" : path_stem(value),
        @"suffix" : [extension length] ? format(@".%@", extension) : @"",
        @"standardizepath" : path_join(nil, value),
        @"not" : [value isEqual:@"YES"] ? @"NO" : @"YES",
    }[operation];
}

// The assignment whose value is being expanded. Text from outside the settings has no name.
typedef struct {
    __unsafe_unretained NSString *name;
    NSUInteger level;
    bool list;
} scope_t;

@implementation Settings {
    StringMap *_conditions;
    NSMutableDictionary<NSString *, NSMutableArray<Assignment *> *> *_stacks;
    MutableStringMap *_values;
    NSMutableArray<Assignment *> *_open;
    int _depth;
}

- (instancetype)initWithConditions:(StringMap *)conditions
{
    if (!(self = [super init]))
        return nil;
    _conditions = conditions;
    _stacks = [NSMutableDictionary dictionary];
    _values = [NSMutableDictionary dictionary];
    _open = [NSMutableArray array];
    _warnings = [NSMutableArray array];
    return self;
}

// Takes "sdk=iphoneos*,arch=*]", one of the parts that follow a "[".
- (bool)conditionsHold:(NSString *)text
{
    for (NSString *condition in [replaced(text, @"]", @"") componentsSeparatedByString:@","]) {
        Strings *sides = [condition componentsSeparatedByString:@"="];
        NSString *actual = _conditions[trimmed(sides[0])] ?: @"";
        if (!matches_pattern(actual, trimmed([sides lastObject])))
            return false;
    }
    return true;
}

- (void)add:(NSArray<Assignment *> *)assignments
{
    [_values removeAllObjects];
    for (Assignment *assignment in assignments) {
        Strings *parts = [assignment.key componentsSeparatedByString:@"["];
        bool applies = true;
        for (NSUInteger i = 1; i < [parts count]; i++)
            applies = applies && [self conditionsHold:parts[i]];
        NSString *name = trimmed(parts[0]);
        if (applies)
            [_stacks[name] ?: (_stacks[name] = [NSMutableArray array]) addObject:assignment];
    }
}

- (void)add:(StringMap *)values literal:(bool)literal
{
    NSMutableArray<Assignment *> *assignments = [NSMutableArray array];
    for (NSString *name in values) {
        Assignment *assignment = [Assignment new];
        assignment.key = name;
        assignment.value = values[name];
        assignment.literal = literal;
        [assignments addObject:assignment];
    }
    [self add:assignments];
}

- (void)addDefaults:(StringMap *)values
{
    [self add:values literal:false];
}

- (void)addLiterals:(StringMap *)values
{
    [self add:values literal:true];
}

// The innermost assignment that someone wrote.
- (NSString *)place
{
    for (Assignment *assignment in [_open reverseObjectEnumerator])
        if (assignment.place)
            return assignment.place();
    return @"a setting";
}

- (NSString *)valueOf:(NSString *)name below:(NSUInteger)level asList:(bool)list
{
    if (list && holds_one_word(name))
        return escaped_as_word([self valueOf:name below:level asList:false]);
    if (level == 0)
        return _stacks[name] ? @"" : read_variable(name) ?: @"";
    Assignment *assignment = _stacks[name][level - 1];
    if (assignment.literal)
        return list ? escaped_as_word(assignment.value) : assignment.value;

    NSString *key = format(@"%@ %lu %d", name, (unsigned long)level, list);
    if (_values[key])
        return _values[key];
    NSUInteger first = [_open indexOfObjectIdenticalTo:assignment];
    if (first != NSNotFound) {
        MutableStrings *chain = [NSMutableArray array];
        for (NSUInteger i = first; i < [_open count]; i++)
            [chain addObject:_open[i].key];
        fail(@"%@: the setting %@ refers to itself: %@ -> %@", [self place], name,
             joined(chain, @" -> "), name);
    }
    [_open addObject:assignment];
    @try {
        return _values[key] = [self expand:assignment.value in:(scope_t){name, level - 1, list}];
    } @finally {
        [_open removeLastObject];
    }
}

// Takes what stands between the brackets of a reference: NAME, or NAME:OPERATOR:...
- (NSString *)valueOfReference:(NSString *)reference in:(scope_t)scope
{
    Strings *parts = [reference componentsSeparatedByString:@":"];
    NSString *name = parts[0];
    bool own = [name isEqual:scope.name];
    if (own && scope.level == 0)
        [_warnings addObject:format(@"%@: the setting %@ refers to itself, and inherits no value",
                                    [self place], name)];
    bool inherits = own || (scope.name && [name isEqual:@"inherited"]);
    NSString *value = [self valueOf:inherits ? scope.name : name
                              below:inherits ? scope.level : [_stacks[name] count]
                             asList:scope.list && [parts count] == 1];
    for (NSUInteger i = 1; i < [parts count]; i++)
        if (!(value = apply_operator(parts[i], value)))
            fail(@"%@: there is no operator '%@' for settings", [self place], parts[i]);
    bool quoted = [parts count] == 1 || [[parts lastObject] isEqual:@"quote"];
    return scope.list && !quoted && holds_one_word(name) ? escaped_as_word(value) : value;
}

// The end of the reference whose "$" is at `start`, or NULL if that is a plain dollar sign.
static const char *end_of_reference(const char *start)
{
    const char *c = start + 1;
    if (*c != '(' && *c != '{') {
        while (isalnum((unsigned char)*c) || *c == '_')
            c++;
        return c > start + 1 ? c : NULL;
    }
    char open = *c, close = open == '(' ? ')' : '}';
    for (int depth = 0; *c; c++)
        if ((depth += (*c == open) - (*c == close)) == 0)
            return c + 1;
    return c;
}

- (NSString *)expandReferencesIn:(NSString *)text scope:(scope_t)scope
{
    NSMutableString *result = [NSMutableString string];
    const char *rest = [text UTF8String] ?: "";
    for (const char *dollar; (dollar = strchr(rest, '$'));) {
        const char *end = end_of_reference(dollar);
        [result appendString:text_from_bytes(rest, dollar - rest + !end)];
        rest = end ?: dollar + 1;
        if (!end)
            continue;
        bool bare = dollar[1] != '(' && dollar[1] != '{';
        if (!bare && (end - dollar < 3 || end[-1] != (dollar[1] == '(' ? ')' : '}')))
            fail(@"%@: a reference to a setting has no closing bracket", [self place]);
        NSString *name = text_from_bytes(dollar + 2 - bare, end - dollar - (bare ? 1 : 3));
        name = [self expand:name in:(scope_t){scope.name, scope.level, false}];
        [result appendString:bare && !_stacks[name] && ![name isEqual:@"inherited"]
                                 ? format(@"$%@", name)
                                 : [self valueOfReference:name in:scope]];
        if ([result length] > MAX_VALUE_LENGTH)
            fail(@"%@: a setting grows past the limit of %d characters", [self place],
                 MAX_VALUE_LENGTH);
    }
    [result appendString:text_from_bytes(rest, strlen(rest))];
    return result;
}

- (NSString *)expand:(NSString *)text in:(scope_t)scope
{
    if (!contains(text, @"$"))
        return text ?: @"";
    if (_depth == MAX_NESTING)
        fail(@"%@: settings are nested deeper than the limit of %d", [self place], MAX_NESTING);
    _depth++;
    @try {
        return [self expandReferencesIn:text scope:scope];
    } @finally {
        _depth--;
    }
}

- (NSString *)objectForKeyedSubscript:(NSString *)name
{
    return trimmed([self valueOf:name below:[_stacks[name] count] asList:false]);
}

- (Strings *)list:(NSString *)name
{
    return split_words([self valueOf:name below:[_stacks[name] count] asList:true]);
}

- (bool)isOn:(NSString *)name
{
    return [self[name] hasPrefix:@"YES"];
}

- (NSString *)expand:(NSString *)text
{
    return [self expand:text in:(scope_t){nil, 0, false}];
}

- (Strings *)expandList:(NSString *)text
{
    return split_words([self expand:text in:(scope_t){nil, 0, true}]);
}

- (NSString *)placeOf:(NSString *)name
{
    Assignment *last = [_stacks[name] lastObject];
    return last.place ? last.place() : name;
}

- (StringMap *)allValues
{
    MutableStringMap *values = [NSMutableDictionary dictionary];
    for (NSString *name in _stacks)
        values[name] = self[name];
    return values;
}

@end
