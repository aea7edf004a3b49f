// Reading what Base's NSArchiver writes, which may be damaged in any way.
//
// After a header of text, each value is a tag and then its contents. The low five bits of a tag are
// its type, and the next two a size. An object, a class, a selector, a string or a pointer has a
// number, and its contents come only the first time. Numbers have their big end first.

#import "data/members.h"
#import "graph.h"
#import "keyed.h"
#import <Foundation/NSArchiver.h>

enum {
    TAG_TYPE = 0x1f,
    TAG_SIZE = 0x60,
    TAG_IS_REPEATED = 0x80,
    VERSION_WITH_PACKED_COUNTS = 12402
};

// The encoding of each type of tag.
static const char letters[TAG_TYPE + 2] = "?cCsSiIlLqQfdB??@#:^*[{?????????";

// For all unarchivers, under the lock of their class.
static NSMutableDictionary *shared_names;

// What has had a number. Each of the three lists counts from 1.
typedef struct {
    char letter;
    node_t node;     // an object, or the data that a pointer points to
    traits_t traits; // a class
    void *address;   // a selector, a string or a pointer
} entry_t;

enum { OBJECTS, CLASSES, POINTERS, LISTS };

@implementation NSUnarchiver {
    NSData *_data;
    id _source; // of the bytes: the data, or a subclass's own methods
    unsigned _cursor, _version, _depth;
    vector_t _lists[LISTS];
    NSMutableDictionary *_names, *_versions;
    scales_t _scales;
    NSUInteger _allowance;
    uintptr_t _stackLimit;
}

static __attribute__((noreturn, format(NSString, 2, 3))) void fail(NSUnarchiver *self,
                                                                   NSString *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    NSString *reason = [[[NSString alloc] initWithFormat:format arguments:arguments] autorelease];
    va_end(arguments);
    raise_in_method(NSInternalInconsistencyException, self, @selector(decodeValueOfObjCType:at:),
                    @"%@, before byte %u", reason, self->_cursor);
}

// MARK: Starting and finishing

+ (id)unarchiveObjectWithData:(NSData *)data
{
    SCOPED NSUnarchiver *unarchiver = [[self alloc] initForReadingWithData:data];
    return [unarchiver decodeObject];
}

+ (id)unarchiveObjectWithFile:(NSString *)path
{
    NSData *data = path ? [NSData dataWithContentsOfFile:path] : nil;
    return data ? [self unarchiveObjectWithData:data] : nil;
}

- (id)initForReadingWithData:(NSData *)data
{
    SCOPED NSUnarchiver *unfinished = [super init];
    [unfinished resetUnarchiverWithData:data atIndex:0];
    return [unfinished retain];
}

static void forget(NSUnarchiver *self)
{
    for (vector_t *list = self->_lists; list < self->_lists + LISTS; list++) {
        for (size_t i = 0; i < list->count; i++) {
            [((entry_t *)list->items[i])->node.object release];
            free(list->items[i]);
        }
        free(list->start);
        *list = (vector_t){0};
    }
    [self->_versions removeAllObjects];
}

- (void)dealloc
{
    forget(self);
    objects_release((id[]){_data, _names, _versions}, 3);
    [super dealloc];
}

- (BOOL)isAtEnd
{
    return _cursor >= [_data length];
}

- (unsigned)systemVersion
{
    return _version;
}

- (NSUInteger)graft_archiveLength
{
    return _source == _data ? [_data length] : NSUIntegerMax;
}

// All zones are malloc's.
- (NSZone *)objectZone
{
    return [super objectZone];
}

- (void)setObjectZone:(NSZone *)zone
{
    [super setObjectZone:zone];
}

// MARK: Names of classes

+ (NSString *)classNameDecodedForArchiveClassName:(NSString *)name
{
    @synchronized([NSUnarchiver class]) {
        return [[shared_names[name] retain] autorelease] ?: name;
    }
}

+ (void)decodeClassName:(NSString *)name asClassName:(NSString *)trueName
{
    @synchronized([NSUnarchiver class]) {
        shared_names = shared_names ?: [NSMutableDictionary new];
        shared_names[name] = [[trueName copy] autorelease];
    }
}

- (NSString *)classNameDecodedForArchiveClassName:(NSString *)name
{
    return _names[name] ?: [[self class] classNameDecodedForArchiveClassName:name];
}

- (void)decodeClassName:(NSString *)name asClassName:(NSString *)trueName
{
    _names = _names ?: [NSMutableDictionary new];
    _names[name] = [[trueName copy] autorelease];
}

- (NSInteger)versionForClassName:(NSString *)name
{
    NSNumber *version = _versions[name];
    return version ? [version integerValue] : NSNotFound;
}

// MARK: Numbers

static void read_plain(NSUnarchiver *self, const char *type, void *address)
{
    [self->_source deserializeDataAt:address ofObjCType:type atCursor:&self->_cursor context:nil];
}

#define READ(Type) \
    ({ \
        Type plain = 0; \
        read_plain(self, @encode(Type), &plain); \
        plain; \
    })

typedef struct {
    unsigned char bits;
    unsigned number; // 0 for nil
} tag_t;

static tag_t read_tag(NSUnarchiver *self)
{
    tag_t tag = {0, 0};
    [self->_source deserializeTypeTag:&tag.bits andCrossRef:&tag.number atCursor:&self->_cursor];
    return tag;
}

// A number converts to the others of its family, since the writer's sizes may not be ours.
static const char *family_of(char letter)
{
    static const char *const families[] = {"cCB", "silq", "SILQ", "fd"};
    for (size_t i = 0; letter && i < sizeof families / sizeof *families; i++)
        if (strchr(families[i], letter))
            return families[i];
    return NULL;
}

static char expect(NSUnarchiver *self, tag_t tag, char wanted)
{
    char found = letters[tag.bits & TAG_TYPE];
    bool fits = found == wanted || (wanted == '@' && found == '#') ||
                (family_of(found) && family_of(found) == family_of(wanted));
    if (!fits || found == '?')
        fail(self, @"expected the type '%c', and found '%c'", wanted, found);
    return found;
}

static void read_number(NSUnarchiver *self, tag_t tag, char wanted, void *address)
{
    char found = letters[tag.bits & TAG_TYPE];
    bool is_signed = found >= 'a';
    double real = 0;
    uint64_t bits = 0;
    if (found == 'f' || found == 'd')
        real = found == 'f' ? READ(float) : READ(double);
    else if (strchr("cCB", found))
        bits = READ(uint8_t);
    else if ((tag.bits & TAG_SIZE) == 0)
        bits = is_signed ? READ(int16_t) : READ(uint16_t);
    else if ((tag.bits & TAG_SIZE) == 0x20)
        bits = is_signed ? (int64_t)READ(int32_t) : READ(uint32_t);
    else if ((tag.bits & TAG_SIZE) == 0x40)
        bits = READ(uint64_t);
    else
        fail(self, @"an integer has 128 bits");
    switch (wanted) {
#define STORE(letter, Type, name) \
    case letter: \
        *(Type *)address = letter == 'f' || letter == 'd' ? (Type)real : (Type)bits; \
        return;
        FOR_EACH_SCALAR(STORE)
    default:
        return;
    }
}

// MARK: What has a number

// The entry is new unless the tag says that it is repeated.
static entry_t *entry_for(NSUnarchiver *self, tag_t tag, unsigned which)
{
    vector_t *list = &self->_lists[which];
    char letter = letters[tag.bits & TAG_TYPE];
    if (!(tag.bits & TAG_IS_REPEATED) && tag.number == list->count + 1) {
        entry_t *entry = resize_or_raise(NULL, sizeof *entry);
        *entry = (entry_t){.letter = letter};
        vector_append(list, entry);
        return entry;
    }
    entry_t *known = tag.number - 1 < list->count ? list->items[tag.number - 1] : NULL;
    if (!(tag.bits & TAG_IS_REPEATED) || !known || known->letter != letter)
        fail(self, @"the reference %u is damaged", tag.number);
    return known;
}

// Older archives, Gorm's interfaces among them, name the private classes that Base's collections
// had.
static Class class_named(NSString *name)
{
    Class cls = NSClassFromString(name);
    if (cls)
        return cls;
    for (NSString *kind in @[
             @"Array", @"MutableArray", @"Dictionary", @"MutableDictionary", @"Set", @"MutableSet",
             @"CountedSet", @"AttributedString", @"MutableAttributedString"
         ]) {
        if ([name isEqual:[@"GS" stringByAppendingString:kind]] ||
            [name isEqual:[@"NSG" stringByAppendingString:kind]])
            return NSClassFromString([@"NS" stringByAppendingString:kind]);
    }
    return Nil;
}

// A new class comes with those of its superclasses that are new too, for the sake of their
// versions.
static const traits_t *read_class(NSUnarchiver *self, tag_t tag)
{
    entry_t *first = entry_for(self, tag, CLASSES);
    if (tag.bits & TAG_IS_REPEATED)
        return &first->traits;
    for (entry_t *entry = first;; entry = entry_for(self, tag, CLASSES)) {
        unsigned length = READ(uint16_t);
        [self graft_expectItems:length];
        char *bytes = pooled_memory(length);
        [self->_source deserializeBytes:bytes length:length atCursor:&self->_cursor];
        SCOPED NSString *name = string_create_utf8(bytes, length);
        if (!name)
            fail(self, @"the name of a class is damaged");
        self->_versions = self->_versions ?: [NSMutableDictionary new];
        self->_versions[name] = @(READ(unsigned));
        Class cls = class_named([self classNameDecodedForArchiveClassName:name]);
        entry->traits = class_can_be_decoded(cls) ? traits_of(cls) : (traits_t){.cls = cls};
        entry->node.object = [name retain];
        if (!(tag = read_tag(self)).bits)
            return &first->traits;
        if (expect(self, tag, '#') && tag.bits & TAG_IS_REPEATED)
            fail(self, @"a list of classes does not end");
    }
}

static void decode_node(NSUnarchiver *self, node_t *node)
{
    tag_t tag = read_tag(self);
    expect(self, tag, '#');
    const traits_t *traits = read_class(self, tag);
    if (!class_can_be_decoded(traits->cls))
        fail(self, @"cannot decode an object of class %@",
             ((entry_t *)self->_lists[CLASSES].items[tag.number - 1])->node.object);
    if (!keyed_stack_has_room(self->_depth, &self->_stackLimit))
        fail(self, @"the objects nest too deeply for this thread's stack");
    scales_t outer = self->_scales;
    self->_scales = (scales_t){.compares = traits->compares};
    self->_depth++;
    @try {
        node_decode(node, traits, self, &self->_scales);
        SCOPED id before = [node->object retain];
        node->object = [before awakeAfterUsingCoder:self];
    } @finally {
        self->_scales = outer;
        self->_depth--;
    }
}

// The caller owns it.
static id read_object(NSUnarchiver *self, tag_t tag)
{
    node_t *node = &entry_for(self, tag, OBJECTS)->node;
    if (tag.bits & TAG_IS_REPEATED)
        node_refer(node);
    else
        decode_node(self, node);
    NSString *problem =
        scales_add(&self->_scales, node->bulk, self->_scales.parts % 2 == 0, &self->_allowance);
    if (problem)
        fail(self, @"%@", problem);
    return [node->object retain];
}

static void *read_address(NSUnarchiver *self, tag_t tag, const char *type)
{
    entry_t *entry = entry_for(self, tag, POINTERS);
    NSUInteger size = 0;
    if (*type == '^')
        NSGetSizeAndAlignment(type + 1, &size, NULL);
    if (tag.bits & TAG_IS_REPEATED) {
        if ([(NSData *)entry->node.object length] < size)
            fail(self, @"a pointer is to something smaller");
    } else if (*type == '^') {
        entry->node.object = [[NSMutableData dataWithLength:MAX(size, sizeof(long))] retain];
        entry->address = [entry->node.object mutableBytes];
        [self decodeValueOfObjCType:type + 1 at:entry->address];
    } else {
        read_plain(self, type, &entry->address);
    }
    return entry->address;
}

- (void)replaceObject:(id)object withObject:(id)replacement
{
    for (size_t i = _lists[OBJECTS].count; i--;) {
        node_t *node = &((entry_t *)_lists[OBJECTS].items[i])->node;
        if (node->object == object) {
            [object autorelease];
            node->object = [replacement retain];
            return;
        }
    }
    REQUIRE(false, @"the object to be replaced was not decoded");
}

// MARK: Values

static void read_elements(NSUnarchiver *self, const char *type, NSUInteger expected, char *address)
{
    NSUInteger count = 0, size;
    if (self->_version == VERSION_WITH_PACKED_COUNTS)
        for (uint8_t byte = 0x80; byte & 0x80; count = count << 7 | (byte & 0x7f))
            byte = READ(uint8_t);
    else if ((count = READ(uint32_t)) == UINT32_MAX)
        count = READ(uint64_t);
    if (count != expected)
        fail(self, @"expected an array of %lu, and found one of %lu", expected, count);
    NSGetSizeAndAlignment(type, &size, NULL);
    if (!family_of(*type)) {
        for (NSUInteger i = 0; i < count; i++)
            [self decodeValueOfObjCType:type at:address + i * size];
        return;
    }
    // Numbers share one tag.
    tag_t tag = read_tag(self);
    expect(self, tag, *type);
    size = *type == 'l' || *type == 'L' ? sizeof(long) : size;
    if (*type == 'c' || *type == 'C')
        return [self->_source deserializeBytes:address length:count atCursor:&self->_cursor];
    for (NSUInteger i = 0; i < count; i++)
        read_number(self, tag, *type, address + i * size);
}

- (void)decodeArrayOfObjCType:(const char *)type count:(NSUInteger)count at:(void *)array
{
    expect(self, read_tag(self), '[');
    read_elements(self, type_without_qualifiers(type), count, array);
}

- (void)decodeValueOfObjCType:(const char *)type at:(void *)address
{
    type = type_without_qualifiers(type);
    tag_t tag = read_tag(self);
    char found = expect(self, tag, *type), *element;
    if (family_of(found)) {
        read_number(self, tag, *type, address);
    } else if (found == '[') {
        NSUInteger count = strtoul(type + 1, &element, 10);
        [self decodeArrayOfObjCType:element count:count at:address];
    } else if (found == '{') {
        type_visit_members(type, ^(size_t offset, const char *member) {
            [self decodeValueOfObjCType:member at:(char *)address + offset];
        });
    } else if (!(tag.bits & TAG_SIZE)) {
        *(void **)address = NULL;
    } else if (found == '@') {
        *(id *)address = read_object(self, tag);
    } else {
        *(void **)address =
            found == '#' ? read_class(self, tag)->cls : read_address(self, tag, type);
    }
}

- (NSData *)decodeDataObject
{
    unsigned length = 0;
    unsigned char form = 0;
    [self decodeValueOfObjCType:@encode(unsigned) at:&length];
    if (!length)
        return [NSData data];
    [self decodeValueOfObjCType:@encode(unsigned char) at:&form];
    if (form)
        fail(self, @"data has the unknown form %u", form);
    [self graft_expectItems:length];
    NSData *data = [NSData dataWithBytesNoCopy:resize_or_raise(NULL, length) length:length];
    [self decodeArrayOfObjCType:@encode(unsigned char) count:length at:(void *)[data bytes]];
    return data;
}

@end

@implementation NSUnarchiver (GNUstep)

- (unsigned)cursor
{
    return _cursor;
}

- (BOOL)directDataAccess
{
    return YES;
}

- (void)resetUnarchiverWithData:(NSData *)data atIndex:(unsigned)index
{
    REQUIRE_ARGUMENT(data);
    [_data autorelease];
    _data = [data retain];
    _source = [self directDataAccess] ? (id)data : self;
    _allowance = graph_allowance([data length]);
    _cursor = index;
    forget(self);
    // The lists grow with what is really there, whatever these counts claim.
    unsigned counts[3];
    [self deserializeHeaderAt:&_cursor
                      version:&_version
                      classes:counts
                      objects:counts + 1
                     pointers:counts + 2];
    REQUIRE(_version <= [super systemVersion], @"the archive's version %u is unknown", _version);
}

- (void)deserializeHeaderAt:(unsigned *)cursor
                    version:(unsigned *)version
                    classes:(unsigned *)classes
                    objects:(unsigned *)objects
                   pointers:(unsigned *)pointers
{
    char header[sizeof "GNUstep archive" + 4 * (sizeof "00000000:" - 1)] = "";
    [_data deserializeBytes:header length:sizeof header - 1 atCursor:cursor];
    if (sscanf(header, "GNUstep archive%8x:%8x:%8x:%8x:", version, classes, objects, pointers) != 4)
        fail(self, @"the data is not a sequential archive");
}

@end
