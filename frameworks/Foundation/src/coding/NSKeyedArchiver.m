// Writing a keyed archive. Each object is found by its address, so the time is linear.

#import "keyed.h"

static NSString *const NOTHING = @"$null";

// For all archivers, under the lock of their class.
static NSMutableDictionary *shared_names;

// The tables retain their keys, so that no other object comes to have one's address.
@implementation NSKeyedArchiver {
    NSMutableData *_data;
    NSMutableArray *_objects;
    NSMutableDictionary *_top, *_record, *_names;
    table_t _replacements; // from an object that came to the one that stands for it
    table_t _references; // from that to its reference. It is NOTHING until it is encoded for good.
    table_t _classes;    // from a class to the reference to its record
    GraftUID *_nil;
    unsigned _unnamed, _depth;
    uintptr_t _stackLimit;
    BOOL _isFinished;
}

@synthesize requiresSecureCoding = _requiresSecureCoding;

static id *find(const table_t *table, id key)
{
    long position = table_find(table, key, table_mix((uintptr_t)key), NULL, NULL);
    return position == TABLE_ABSENT ? NULL : (id *)table_values(table) + position;
}

static void remember(table_t *table, id key, id value)
{
    table_add(table, object_retain(key), table_mix((uintptr_t)key), object_retain(value));
}

// Adds to the list of objects, and enters the reference to it in the table.
static GraftUID *append(NSKeyedArchiver *self, table_t *table, id key, id record)
{
    SCOPED GraftUID *reference = uid_create((uint32_t)[self->_objects count]);
    [self->_objects addObject:record];
    remember(table, key, reference);
    return reference;
}

// MARK: Starting and finishing

static NSData *archive(Class cls, id object, BOOL isSecure)
{
    SCOPED NSKeyedArchiver *archiver = [[cls alloc] initRequiringSecureCoding:isSecure];
    [archiver encodeObject:object forKey:NSKeyedArchiveRootObjectKey];
    return [[[archiver encodedData] copy] autorelease];
}

+ (NSData *)archivedDataWithRootObject:(id)object
{
    return archive(self, object, NO);
}

+ (NSData *)archivedDataWithRootObject:(id)object
                 requiringSecureCoding:(BOOL)isSecure
                                 error:(NSError **)error
{
    @try {
        return archive(self, object, isSecure);
    } @catch (NSException *exception) {
        return serial_fail(error, NSCoderInvalidValueError, @"%@", [exception reason]);
    }
}

+ (BOOL)archiveRootObject:(id)object toFile:(NSString *)path
{
    return [[self archivedDataWithRootObject:object] writeToFile:path atomically:YES];
}

- (instancetype)init
{
    return [self initRequiringSecureCoding:NO];
}

- (instancetype)initRequiringSecureCoding:(BOOL)isSecure
{
    if ((self = [self initForWritingWithMutableData:[NSMutableData data]]))
        _requiresSecureCoding = isSecure;
    return self;
}

- (instancetype)initForWritingWithMutableData:(NSMutableData *)data
{
    if ((self = [super init])) {
        _data = [data retain];
        _objects = [[NSMutableArray alloc] initWithObjects:&NOTHING count:1];
        _record = _top = [NSMutableDictionary new];
        _replacements.columns = _references.columns = _classes.columns = 2;
        _nil = uid_create(0);
        _outputFormat = NSPropertyListBinaryFormat_v1_0;
    }
    return self;
}

- (void)dealloc
{
    table_empty(&_replacements, 2);
    table_empty(&_references, 2);
    table_empty(&_classes, 2);
    objects_release((id[]){_data, _objects, _top, _names, _nil}, 5);
    [super dealloc];
}

- (void)finishEncoding
{
    if (_isFinished)
        return;
    if ([_delegate respondsToSelector:@selector(archiverWillFinish:)])
        [_delegate archiverWillFinish:self];
    _isFinished = YES;
    NSDictionary *list = @{
        @"$version" : @100000,
        @"$archiver" : @"NSKeyedArchiver",
        @"$top" : _top,
        @"$objects" : _objects
    };
    NSString *problem;
    NSData *data = [NSPropertyListSerialization dataFromPropertyList:list
                                                              format:_outputFormat
                                                    errorDescription:&problem];
    if (!data)
        raise_in_method(NSInvalidArchiveOperationException, self, _cmd, @"%@", problem);
    [_data setData:data];
    if ([_delegate respondsToSelector:@selector(archiverDidFinish:)])
        [_delegate archiverDidFinish:self];
}

- (NSData *)encodedData
{
    [self finishEncoding];
    return [[_data retain] autorelease];
}

// MARK: Classes

+ (NSString *)classNameForClass:(Class)cls
{
    @synchronized([NSKeyedArchiver class]) {
        return [[[shared_names objectForKey:cls] retain] autorelease];
    }
}

+ (void)setClassName:(NSString *)name forClass:(Class)cls
{
    @synchronized([NSKeyedArchiver class]) {
        shared_names = shared_names ?: [NSMutableDictionary new];
        shared_names[(id)cls] = [[name copy] autorelease];
    }
}

- (NSString *)classNameForClass:(Class)cls
{
    return [_names objectForKey:cls];
}

- (void)setClassName:(NSString *)name forClass:(Class)cls
{
    _names = _names ?: [NSMutableDictionary new];
    _names[(id)cls] = [[name copy] autorelease];
}

static GraftUID *class_reference(NSKeyedArchiver *self, Class cls)
{
    id *known = find(&self->_classes, cls);
    if (known)
        return *known;
    NSString *name = [self classNameForClass:cls] ?: [[self class] classNameForClass:cls] ?: NSStringFromClass(cls);
    NSMutableArray *names = [NSMutableArray arrayWithObject:name];
    for (Class ancestor = [cls superclass]; ancestor; ancestor = [ancestor superclass])
        [names addObject:NSStringFromClass(ancestor)];
    NSMutableDictionary *record =
        [NSMutableDictionary dictionaryWithDictionary:@{@"$classname" : name, @"$classes" : names}];
    NSArray *fallbacks = [cls respondsToSelector:@selector(classFallbacksForKeyedArchiver)]
                             ? [cls classFallbacksForKeyedArchiver]
                             : nil;
    record[@"$classhints"] = [fallbacks count] ? fallbacks : nil;
    return append(self, &self->_classes, cls, record);
}

// MARK: Objects

static id replacement_for(NSKeyedArchiver *self, id original)
{
    id *known = find(&self->_replacements, original);
    if (known)
        return *known;
    id delegate = self->_delegate, object = [original replacementObjectForKeyedArchiver:self];
    if (object && [delegate respondsToSelector:@selector(archiver:willEncodeObject:)])
        object = [delegate archiver:self willEncodeObject:object];
    if (object != original && [delegate respondsToSelector:@selector(archiver:
                                                               willReplaceObject:withObject:)])
        [delegate archiver:self willReplaceObject:original withObject:object];
    // One that stands for itself is found among the references.
    if (object != original)
        remember(&self->_replacements, original, object);
    return object;
}

static void fill_record(NSKeyedArchiver *self, NSMutableDictionary *record, id object, Class cls)
{
    SEL _cmd = @selector(encodeObject:forKey:);
    if (self->_requiresSecureCoding && !class_supports_secure_coding([object class]))
        raise_in_method(
            NSInvalidArchiveOperationException, self, _cmd,
            @"This archiver requires NSSecureCoding, which the class '%@' does not adopt",
            [object class]);
    if (!keyed_stack_has_room(self->_depth, &self->_stackLimit))
        raise_in_method(NSInvalidArchiveOperationException, self, _cmd,
                        @"the objects nest too deeply for this thread's stack");
    NSMutableDictionary *outer = self->_record;
    unsigned outer_unnamed = self->_unnamed;
    self->_record = record;
    self->_unnamed = 0;
    self->_depth++;
    @try {
        [object encodeWithCoder:self];
    } @finally {
        self->_record = outer;
        self->_unnamed = outer_unnamed;
        self->_depth--;
    }
    [record setObject:class_reference(self, cls) forKey:@"$class"];
}

static GraftUID *reference_to(NSKeyedArchiver *self, id object, bool is_conditional)
{
    id *known = object ? find(&self->_references, object) : NULL;
    if (object && !known) {
        id original = object;
        if ((object = replacement_for(self, original)) != original)
            known = find(&self->_references, object);
    }
    if (!object)
        return self->_nil;
    if (known && (is_conditional || self->_objects[uid_number(*known)] != NOTHING))
        return *known;
    if (is_conditional)
        return append(self, &self->_references, object, NOTHING);
    Class cls = [object classForKeyedArchiver] ?: [object class];
    bool is_plain = cls == [NSNumber class] || cls == [NSData class] ||
                    (cls == [NSString class] && ![NOTHING isEqualToString:object]);
    SCOPED id record = is_plain ? [object copy] : [NSMutableDictionary new];
    GraftUID *reference = known ? *known : append(self, &self->_references, object, record);
    if (known)
        self->_objects[uid_number(reference)] = record;
    if (!is_plain)
        fill_record(self, record, object, cls);
    if ([self->_delegate respondsToSelector:@selector(archiver:didEncodeObject:)])
        [self->_delegate archiver:self didEncodeObject:object];
    return reference;
}

// No key means the next of the values that have none.
static void put(NSKeyedArchiver *self, SEL _cmd, NSString *key, id value)
{
    if (self->_isFinished)
        raise_in_method(NSInvalidArchiveOperationException, self, _cmd,
                        @"archive already finished, cannot encode anything more");
    [self->_record setObject:value
                      forKey:key ? keyed_escape(key) : keyed_unnamed(self->_unnamed++)];
}

#define PUT(key, value) (REQUIRE(key, @"key cannot be nil"), put(self, _cmd, key, value))

// MARK: By key

- (BOOL)allowsKeyedCoding
{
    return YES;
}

- (void)encodeObject:(id)object forKey:(NSString *)key
{
    PUT(key, reference_to(self, object, false));
}

- (void)encodeConditionalObject:(id)object forKey:(NSString *)key
{
    PUT(key, reference_to(self, object, true));
}

- (void)encodeBool:(BOOL)value forKey:(NSString *)key
{
    PUT(key, number_boolean(value));
}

- (void)encodeInt64:(int64_t)value forKey:(NSString *)key
{
    PUT(key, @(value));
}

- (void)encodeFloat:(float)value forKey:(NSString *)key
{
    PUT(key, @(value));
}

- (void)encodeDouble:(double)value forKey:(NSString *)key
{
    PUT(key, @(value));
}

- (void)encodeBytes:(const uint8_t *)bytes length:(NSUInteger)length forKey:(NSString *)key
{
    PUT(key, [NSData dataWithBytes:bytes length:bytes ? length : 0]);
}

// MARK: In sequence

- (void)encodeObject:(id)object
{
    put(self, _cmd, nil, reference_to(self, object, false));
}

- (void)encodeConditionalObject:(id)object
{
    put(self, _cmd, nil, reference_to(self, object, true));
}

- (void)encodeDataObject:(NSData *)data
{
    [self encodeObject:data];
}

- (void)encodeArrayOfObjCType:(const char *)type count:(NSUInteger)count at:(const void *)array
{
    [self encodeObject:[[[_NSKeyedCoderOldStyleArray alloc] initWithType:type count:count
                                                                      at:array] autorelease]];
}

- (void)encodeValueOfObjCType:(const char *)type at:(const void *)address
{
    char *element;
    switch (*(type = type_without_qualifiers(type))) {
#define ENCODE(letter, type, name) \
    case letter: \
        return put(self, _cmd, nil, @(+*(const type *)address));
        FOR_EACH_SCALAR(ENCODE)
    case '@':
        return [self encodeObject:*(id *)address];
    case '#':
        return [self encodeObject:NSStringFromClass(*(Class *)address)];
    case ':':
        return [self encodeObject:NSStringFromSelector(*(SEL *)address)];
    case '*':
        return [self encodeObject:*(char **)address ? @(*(char **)address) : nil];
    case '[': {
        NSUInteger count = strtoul(type + 1, &element, 10);
        return [self encodeArrayOfObjCType:element count:count at:address];
    }
    default:
        REQUIRE(*type != '{', @"this archiver cannot encode structs");
        REQUIRE(false, @"this archiver cannot encode the type %s", type);
    }
}

- (void)encodePoint:(NSPoint)point
{
    [self encodeValuesOfObjCTypes:"dd", &point.x, &point.y];
}

- (void)encodeSize:(NSSize)size
{
    [self encodeValuesOfObjCTypes:"dd", &size.width, &size.height];
}

- (void)encodeRect:(NSRect)rect
{
    [self encodePoint:rect.origin];
    [self encodeSize:rect.size];
}

- (NSInteger)versionForClassName:(NSString *)name
{
    return [NSClassFromString(name) version];
}

@end

@implementation NSKeyedArchiver (Internal)

- (void)_encodeArrayOfObjects:(NSArray *)array forKey:(NSString *)key
{
    SCOPED NSMutableArray *references = [[NSMutableArray alloc] initWithCapacity:[array count]];
    for (id object in array)
        [references addObject:reference_to(self, object, false)];
    PUT(key, array ? (id)references : _nil);
}

- (void)_encodePropertyList:(id)list forKey:(NSString *)key
{
    PUT(key, [[list copy] autorelease]);
}

@end
