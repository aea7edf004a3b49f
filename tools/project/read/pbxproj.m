// Foundation reads the property list. It keeps no line numbers, so a message finds its place by
// searching the text for the object's definition.

#import "read/pbxproj.h"
#import "support/inputs.h"

@interface Pbxproj ()
@property NSString *file;
@end

@interface Node ()
@property NSString *identifier;
@property NSDictionary *fields;
@property (weak) Node *parent;
@property (weak) Pbxproj *document;
@property NSString *fixedPath;
@end

@implementation Node

- (NSString *)objectForKeyedSubscript:(NSString *)key
{
    return as_string(_fields[key]);
}

- (bool)is:(NSString *)type
{
    return [self[@"isa"] isEqual:type];
}

- (Node *)node:(NSString *)key
{
    return [_document nodeCalled:self[key]];
}

- (Strings *)strings:(NSString *)key
{
    MutableStrings *strings = [NSMutableArray array];
    for (id item in as_array(_fields[key]))
        if (as_string(item))
            [strings addObject:item];
    return strings;
}

// Like Xcode, this passes over the names of objects that a merge has lost.
- (NSArray<Node *> *)nodes:(NSString *)key
{
    NSMutableArray<Node *> *nodes = [NSMutableArray array];
    for (NSString *identifier in [self strings:key]) {
        Node *node = [_document nodeCalled:identifier];
        if (node)
            [nodes addObject:node];
    }
    return nodes;
}

// Where the text has "IDENTIFIER /* comment */ = {".
static const char *find_definition(const char *text, const char *identifier)
{
    for (const char *at = text; *identifier && (at = strstr(at, identifier)); at++) {
        const char *c = at + strlen(identifier);
        c += strspn(c, "\" ");
        if (strncmp(c, "/*", 2) == 0 && strstr(c, "*/"))
            c = strstr(c, "*/") + 2;
        c += strspn(c, " ");
        if (*c == '=' && (at == text || !isalnum((unsigned char)at[-1])))
            return at;
    }
    return NULL;
}

- (NSString *)placeOf:(NSString *)wanted
{
    NSString *file = _document.file;
    NSMutableData *data = [read_bytes(file) mutableCopy];
    [data increaseLengthBy:1];
    const char *text = [data bytes] ?: "", *at = find_definition(text, [_identifier UTF8String]);
    if (!at)
        return path_shown(file);
    at = (wanted ? find_definition(at, [wanted UTF8String]) : NULL) ?: at;
    unsigned line = 1;
    for (; text < at; text++)
        line += *text == '\n';
    return format(@"%@:%u", path_shown(file), line);
}

@end

@implementation Pbxproj {
    NSDictionary *_objects;
    NSMutableDictionary<NSString *, Node *> *_nodes;
}

- (instancetype)initWithPath:(NSString *)path
{
    if (!(self = [super init]))
        return nil;
    _file = path_join(path, @"project.pbxproj");
    NSDictionary *top = as_dictionary(read_property_list(_file));
    _objects = as_dictionary(top[@"objects"]);
    _nodes = [NSMutableDictionary dictionary];
    _root = [self nodeCalled:as_string(top[@"rootObject"])];
    if (![_root is:@"PBXProject"])
        fail(@"%@: this property list has no PBXProject as its rootObject", path_shown(_file));
    _folder = path_join(path_parent(path), _root[@"projectDirPath"]);

    NSMutableArray<Node *> *members = [NSMutableArray array];
    Node *main = [_root node:@"mainGroup"];
    if (main)
        [self addMember:main to:members depth:0];
    _members = members;
    return self;
}

- (void)addMember:(Node *)node to:(NSMutableArray<Node *> *)members depth:(int)depth
{
    if (depth > MAX_NESTING)
        fail(@"%@: groups are nested deeper than the limit of %d", [node placeOf:nil], MAX_NESTING);
    [members addObject:node];
    for (Node *child in [node nodes:@"children"]) {
        for (Node *above = node; above; above = above.parent)
            if (above == child)
                fail(@"%@: this group contains itself", [child placeOf:nil]);
        if (child.parent)
            continue;
        child.parent = node;
        [self addMember:child to:members depth:depth + 1];
    }
}

- (Node *)nodeCalled:(NSString *)identifier
{
    Node *node = identifier ? _nodes[identifier] : nil;
    if (node || !identifier || !as_dictionary(_objects[identifier]))
        return node;
    node = [Node new];
    node.identifier = identifier;
    node.fields = _objects[identifier];
    node.document = self;
    return _nodes[identifier] = node;
}

- (NSString *)pathOf:(Node *)node settings:(Settings *)settings
{
    if (!node || node.fixedPath)
        return node.fixedPath;
    NSString *tree = node[@"sourceTree"] ?: @"<group>", *base = _folder;
    bool fixed = true;
    if ([tree isEqual:@"<group>"] && node.parent) {
        base = [self pathOf:node.parent settings:settings];
        fixed = node.parent.fixedPath != nil;
    } else if (!is_one_of(tree, @"<group> <absolute> SOURCE_ROOT")) {
        base = [settings[tree] length] ? path_join(_folder, settings[tree]) : nil;
        fixed = false;
    }
    NSString *own = node[@"path"];
    if (settings && contains(own, @"$(")) {
        own = [settings expand:own];
        fixed = false;
    }
    NSString *path = base ? path_join(base, own) : nil;
    node.fixedPath = fixed && !contains(own, @"$(") ? path : nil;
    return path;
}

@end
