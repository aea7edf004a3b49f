// Reading a keyed archive, which may be damaged in any way: nothing in it is used before its type
// is checked, and each object is decoded once.

#import "graph.h"
#import "keyed.h"

// For all unarchivers, under the lock of their class.
static NSMutableDictionary *shared_classes;

// What is known of one entry of "$objects".
typedef struct {
    node_t node;
    traits_t traits; // of a class's record
    bool is_decoded;
} slot_t;

// What the object that is being decoded sees.
typedef struct {
    NSDictionary *record;
    unsigned unnamed;
    NSSet *allowed;
    // Whether the classes were asked for by name just now, and not for an enclosing object.
    bool is_asked;
    // Foundation's classes may hold each other without naming them. Its collections do not count.
    bool is_foundations;
    scales_t scales;
} frame_t;

@implementation NSKeyedUnarchiver {
    NSDictionary *_archive;
    contents_t _records;
    slot_t *_slots;
    frame_t _frame;
    NSMutableDictionary *_classes;
    NSError *_error;
    NSUInteger _length, _allowance;
    unsigned _depth;
    uintptr_t _stackLimit;
    BOOL _isFinished;
}

@synthesize requiresSecureCoding = _requiresSecureCoding,
            decodingFailurePolicy = _decodingFailurePolicy;

static __attribute__((format(NSString, 2, 3))) id fail(NSKeyedUnarchiver *self, NSString *format,
                                                       ...)
{
    va_list arguments;
    va_start(arguments, format);
    NSString *reason = [[[NSString alloc] initWithFormat:format arguments:arguments] autorelease];
    va_end(arguments);
    return collection_fail_decoding(nil, self, reason);
}

// For the items of a list, which any number of records may share.
static bool spend(NSKeyedUnarchiver *self, NSUInteger count)
{
    if (count > self->_allowance)
        return fail(self, @"the archive unfolds to far more than its own size");
    self->_allowance -= count;
    return true;
}

static bool is_a(id object, kind_t kind) { return object && serial_kind(object) == kind; }

// MARK: Starting and finishing

static id open_archive(NSKeyedUnarchiver *self, NSData *data, NSError **error)
{
    NSError *problem = nil;
    id archive = [NSPropertyListSerialization propertyListWithData:data
                                                           options:0
                                                            format:NULL
                                                             error:&problem];
    if (!is_a(archive, KIND_DICTIONARY) || !is_a(archive[@"$objects"], KIND_ARRAY) ||
        !is_a(archive[@"$top"], KIND_DICTIONARY)) {
        [self release];
        return serial_fail(error, NSCoderReadCorruptError, @"The data is not a keyed archive. %@",
                           [problem userInfo][@"NSDebugDescription"]
                               ?: @"It lacks $objects or $top.");
    }
    self->_archive = [archive retain];
    self->_length = [data length];
    self->_allowance = graph_allowance(self->_length);
    self->_records = array_contents(archive[@"$objects"]);
    self->_slots = memset(resize_array_or_raise(NULL, self->_records.count, sizeof(slot_t)), 0,
                          self->_records.count * sizeof(slot_t));
    self->_frame.record = archive[@"$top"];
    return self;
}

- (instancetype)initForReadingFromData:(NSData *)data error:(NSError **)error
{
    if (!(self = [super init]))
        return nil;
    _requiresSecureCoding = YES;
    _decodingFailurePolicy = NSDecodingFailurePolicySetErrorAndReturn;
    return open_archive(self, data, error);
}

- (instancetype)initForReadingWithData:(NSData *)data
{
    NSError *error = nil;
    if ((self = [super init]) && !(self = open_archive(self, data, &error)) && [data length])
        raise_in_method(NSInvalidArgumentException, [NSKeyedUnarchiver class], _cmd,
                        @"incomprehensible archive. %@", [error userInfo][@"NSDebugDescription"]);
    return self;
}

- (void)dealloc
{
    // In order, so that a long chain of objects dies one by one, and not in a recursion.
    for (size_t i = 0; i < _records.count; i++)
        object_release(_slots[i].node.object);
    free(_slots);
    objects_release((id[]){_archive, _classes, _error}, 3);
    [super dealloc];
}

- (void)finishDecoding
{
    if (_isFinished)
        return;
    if ([_delegate respondsToSelector:@selector(unarchiverWillFinish:)])
        [_delegate unarchiverWillFinish:self];
    _isFinished = YES;
    if ([_delegate respondsToSelector:@selector(unarchiverDidFinish:)])
        [_delegate unarchiverDidFinish:self];
}

static id unarchive(Class cls, NSData *data, NSError **error,
                    id(NS_NOESCAPE ^ decode)(NSKeyedUnarchiver *))
{
    SCOPED NSKeyedUnarchiver *unarchiver = [[cls alloc] initForReadingFromData:data error:error];
    return !unarchiver ? nil : coder_decode_top_level(unarchiver, error, ^{
        return decode(unarchiver);
    });
}

+ (id)unarchivedObjectOfClass:(Class)cls fromData:(NSData *)data error:(NSError **)error
{
    return [self unarchivedObjectOfClasses:[NSSet setWithObject:cls] fromData:data error:error];
}

+ (id)unarchivedObjectOfClasses:(NSSet *)classes fromData:(NSData *)data error:(NSError **)error
{
    return unarchive(self, data, error, ^(NSKeyedUnarchiver *unarchiver) {
        return [unarchiver decodeObjectOfClasses:classes forKey:NSKeyedArchiveRootObjectKey];
    });
}

+ (NSArray *)unarchivedArrayOfObjectsOfClass:(Class)cls
                                    fromData:(NSData *)data
                                       error:(NSError **)error
{
    return [self unarchivedArrayOfObjectsOfClasses:[NSSet setWithObject:cls]
                                          fromData:data
                                             error:error];
}

+ (NSArray *)unarchivedArrayOfObjectsOfClasses:(NSSet *)classes
                                      fromData:(NSData *)data
                                         error:(NSError **)error
{
    return unarchive(self, data, error, ^(NSKeyedUnarchiver *unarchiver) {
        return [unarchiver decodeArrayOfObjectsOfClasses:classes
                                                  forKey:NSKeyedArchiveRootObjectKey];
    });
}

+ (NSDictionary *)unarchivedDictionaryWithKeysOfClass:(Class)keyClass
                                       objectsOfClass:(Class)objectClass
                                             fromData:(NSData *)data
                                                error:(NSError **)error
{
    return [self unarchivedDictionaryWithKeysOfClasses:[NSSet setWithObject:keyClass]
                                      objectsOfClasses:[NSSet setWithObject:objectClass]
                                              fromData:data
                                                 error:error];
}

+ (NSDictionary *)unarchivedDictionaryWithKeysOfClasses:(NSSet *)keyClasses
                                       objectsOfClasses:(NSSet *)objectClasses
                                               fromData:(NSData *)data
                                                  error:(NSError **)error
{
    return unarchive(self, data, error, ^(NSKeyedUnarchiver *unarchiver) {
        return [unarchiver decodeDictionaryWithKeysOfClasses:keyClasses
                                            objectsOfClasses:objectClasses
                                                      forKey:NSKeyedArchiveRootObjectKey];
    });
}

+ (id)unarchiveTopLevelObjectWithData:(NSData *)data error:(NSError **)error
{
    return unarchive(self, data, error, ^(NSKeyedUnarchiver *unarchiver) {
        unarchiver->_requiresSecureCoding = NO;
        return [unarchiver decodeObjectForKey:NSKeyedArchiveRootObjectKey];
    });
}

+ (id)unarchiveObjectWithData:(NSData *)data
{
    SCOPED NSKeyedUnarchiver *unarchiver = [[self alloc] initForReadingFromData:data error:NULL];
    [unarchiver setRequiresSecureCoding:NO];
    [unarchiver setDecodingFailurePolicy:NSDecodingFailurePolicyRaiseException];
    id object = [unarchiver decodeObjectForKey:NSKeyedArchiveRootObjectKey];
    [unarchiver finishDecoding];
    return object;
}

+ (id)unarchiveObjectWithFile:(NSString *)path
{
    NSData *data = path ? [NSData dataWithContentsOfFile:path] : nil;
    return data ? [self unarchiveObjectWithData:data] : nil;
}

// MARK: Failure

- (NSError *)error
{
    return _error;
}

- (void)failWithError:(NSError *)error
{
    if (!error || _decodingFailurePolicy == NSDecodingFailurePolicyRaiseException)
        [super failWithError:error];
    _error = _error ?: [error retain];
}

- (NSUInteger)graft_archiveLength
{
    return _length;
}

- (NSError *)graft_takeError
{
    NSError *error = [_error autorelease];
    _error = nil;
    return error;
}

// MARK: Classes

+ (Class)classForClassName:(NSString *)name
{
    @synchronized([NSKeyedUnarchiver class]) {
        return [shared_classes objectForKey:name];
    }
}

+ (void)setClass:(Class)cls forClassName:(NSString *)name
{
    @synchronized([NSKeyedUnarchiver class]) {
        shared_classes = shared_classes ?: [NSMutableDictionary new];
        shared_classes[name] = cls;
    }
}

- (Class)classForClassName:(NSString *)name
{
    return [_classes objectForKey:name];
}

- (void)setClass:(Class)cls forClassName:(NSString *)name
{
    _classes = _classes ?: [NSMutableDictionary new];
    _classes[name] = cls;
}

static Class class_named(NSKeyedUnarchiver *self, id name)
{
    if (!is_a(name, KIND_STRING))
        return Nil;
    return [self classForClassName:name] ?: [[self class] classForClassName:name] ?: NSClassFromString(name);
}

static const traits_t *class_of_record(NSKeyedUnarchiver *self, NSDictionary *record, NSString *key)
{
    size_t number = uid_number(record[@"$class"]);
    if (number < self->_records.count && self->_slots[number].traits.cls)
        return &self->_slots[number].traits;
    id description = number < self->_records.count ? self->_records.values[number] : nil;
    NSString *name = is_a(description, KIND_DICTIONARY) ? description[@"$classname"] : nil;
    if (!is_a(name, KIND_STRING))
        return (void *)fail(self, @"missing class information for the object for key '%@'", key);
    Class cls = class_named(self, name);
    id hints = description[@"$classhints"], ancestors = description[@"$classes"];
    for (id hint in is_a(hints, KIND_ARRAY) && spend(self, [hints count]) ? hints : nil)
        cls = cls ?: class_named(self, hint);
    if (!cls && [self->_delegate respondsToSelector:@selector
                                 (unarchiver:cannotDecodeObjectOfClassName:originalClasses:)])
        cls = [self->_delegate unarchiver:self
            cannotDecodeObjectOfClassName:name
                          originalClasses:is_a(ancestors, KIND_ARRAY) ? ancestors : @[]];
    if (cls && class_getClassMethod(cls, @selector(classForKeyedUnarchiver)))
        cls = [cls classForKeyedUnarchiver];
    if (!class_can_be_decoded(cls))
        return (void *)fail(
            self,
            @"cannot decode object of class (%@) for key (%@); the class may be defined in "
            @"source code or a library that is not linked",
            name, key);
    self->_slots[number].traits = traits_of(cls);
    return &self->_slots[number].traits;
}

// As on a Mac, strings, numbers and data may stand in a collection without being named.
static bool check_class(NSKeyedUnarchiver *self, Class cls, bool is_plain, NSString *key)
{
    if (!self->_requiresSecureCoding)
        return true;
    frame_t frame = self->_frame;
    is_plain = is_plain || cls == [NSMutableString class] || cls == [NSMutableData class] ||
               cls == [_NSKeyedCoderOldStyleArray class];
    bool is_implied =
        !frame.is_asked && (is_plain || (frame.is_foundations && class_is_foundations(cls)));
    if (!is_implied && !class_is_among(cls, frame.allowed))
        return fail(self,
                    @"value for key '%@' was of unexpected class '%@'. Allowed classes are: %@.",
                    key, cls, [[frame.allowed allObjects] componentsJoinedByString:@", "]);
    if (!is_plain && !class_supports_secure_coding(cls))
        return fail(self,
                    @"This decoder will only decode classes that adopt NSSecureCoding. Class '%@' "
                    @"does not adopt it.",
                    cls);
    return true;
}

// MARK: Objects

// Gives the slot a new object, which it takes over.
static void replace(NSKeyedUnarchiver *self, slot_t *slot, id object)
{
    id previous = slot->node.object;
    if (object && object != previous &&
        [self->_delegate respondsToSelector:@selector(unarchiver:willReplaceObject:withObject:)])
        [self->_delegate unarchiver:self willReplaceObject:previous withObject:object];
    slot->node.object = object;
    object_release(previous);
}

static void decode_record(NSKeyedUnarchiver *self, slot_t *slot, NSDictionary *record,
                          const traits_t *traits)
{
    frame_t outer = self->_frame;
    bool trusts = traits->is_foundations &&
                  (!traits->is_collection || (outer.is_foundations && !outer.is_asked));
    self->_frame = (frame_t){.record = record,
                             .allowed = outer.allowed,
                             .is_foundations = trusts,
                             .scales.compares = traits->compares};
    self->_depth++;
    bool is_whole = false;
    @try {
        node_decode(&slot->node, traits, self, &self->_frame.scales);
        if (slot->node.object && !self->_error)
            replace(self, slot, [[slot->node.object retain] awakeAfterUsingCoder:self]);
        is_whole = !self->_error;
    } @finally {
        self->_frame = outer;
        self->_depth--;
        if (!is_whole) {
            slot->is_decoded = false;
            replace(self, slot, nil);
        }
    }
}

static bool weigh(NSKeyedUnarchiver *self, bulk_t part, NSString *key)
{
    bool is_key = part.weight && ([key hasPrefix:@"NS.key"] || [key hasSuffix:@"Keys"]);
    NSString *problem = scales_add(&self->_frame.scales, part, is_key, &self->_allowance);
    return !problem || fail(self, @"%@", problem);
}

// The unarchiver keeps the object alive.
static id decode_value(NSKeyedUnarchiver *self, id value, NSString *key)
{
    long number = value && !self->_error ? uid_number(value) : 0;
    if (!number)
        return nil;
    if (number < 0) {
        kind_t kind = serial_kind(value);
        bool is_list = kind == KIND_ARRAY || kind == KIND_DICTIONARY;
        return check_class(self, [value classForCoder], kind != KIND_DATE && !is_list, key) &&
                       weigh(self, (bulk_t){is_list ? UINT32_MAX : 0, 0}, key)
                   ? value
                   : nil;
    }
    if ((size_t)number >= self->_records.count)
        return fail(self, @"the reference for key '%@' is out of range", key);
    id record = self->_records.values[number];
    kind_t kind = serial_kind(record);
    if (kind == KIND_STRING && [@"$null" isEqualToString:record])
        return nil;
    if (kind == KIND_ARRAY || kind == KIND_OTHER)
        return fail(self, @"the object for key '%@' is damaged", key);
    const traits_t *type = kind == KIND_DICTIONARY ? class_of_record(self, record, key) : NULL;
    if ((kind == KIND_DICTIONARY && !type) ||
        (self->_requiresSecureCoding &&
         !check_class(self, type ? type->cls : [record classForCoder], !type && kind != KIND_DATE,
                      key)))
        return nil;
    slot_t *slot = &self->_slots[number];
    if (slot->is_decoded) {
        node_refer(&slot->node);
        return weigh(self, slot->node.bulk, key) ? slot->node.object : nil;
    }
    if (!keyed_stack_has_room(self->_depth, &self->_stackLimit))
        return fail(self, @"the objects nest too deeply for this thread's stack");
    slot->is_decoded = true;
    if (type)
        decode_record(self, slot, record, type);
    else
        slot->node.object = object_retain(record);
    id delegate = self->_delegate;
    if (slot->is_decoded && [delegate respondsToSelector:@selector(unarchiver:didDecodeObject:)])
        replace(self, slot, [[delegate unarchiver:self didDecodeObject:slot->node.object] retain]);
    return slot->node.object && weigh(self, slot->node.bulk, key) ? slot->node.object : nil;
}

static id value_for(NSKeyedUnarchiver *self, SEL _cmd, NSString *key)
{
    if (self->_isFinished)
        raise_in_method(NSInvalidUnarchiveOperationException, self, _cmd,
                        @"unarchive already finished, cannot decode anything more");
    return self->_error ? nil : [self->_frame.record objectForKey:keyed_escape(key)];
}

static id value_of_kind(NSKeyedUnarchiver *self, id value, kind_t kind, NSString *key)
{
    return !value || is_a(value, kind) ? value
                                       : fail(self, @"value for key (%@) is not %s", key,
                                              kind == KIND_NUMBER ? "a number"
                                              : kind == KIND_DATA ? "data"
                                                                  : "a list");
}

#define NUMBER_FOR(key) \
    ((NSNumber *)value_of_kind(self, value_for(self, _cmd, key), KIND_NUMBER, key))

// MARK: By key

- (BOOL)allowsKeyedCoding
{
    return YES;
}

- (NSSet *)allowedClasses
{
    return _frame.allowed;
}

- (BOOL)containsValueForKey:(NSString *)key
{
    return value_for(self, _cmd, key) != nil;
}

- (id)decodeObjectForKey:(NSString *)key
{
    return objc_retainAutorelease(decode_value(self, value_for(self, _cmd, key), key));
}

- (id)decodeObjectOfClasses:(NSSet *)classes forKey:(NSString *)key
{
    frame_t before = _frame;
    _frame.allowed = classes;
    _frame.is_asked = classes != nil;
    @try {
        return [self decodeObjectForKey:key];
    } @finally {
        _frame.allowed = before.allowed;
        _frame.is_asked = before.is_asked;
    }
}

- (BOOL)decodeBoolForKey:(NSString *)key
{
    return [NUMBER_FOR(key) boolValue];
}

- (int64_t)decodeInt64ForKey:(NSString *)key
{
    return [NUMBER_FOR(key) longLongValue];
}

- (double)decodeDoubleForKey:(NSString *)key
{
    return [NUMBER_FOR(key) doubleValue];
}

- (const uint8_t *)decodeBytesForKey:(NSString *)key returnedLength:(NSUInteger *)length
{
    id value = value_for(self, _cmd, key);
    NSData *data = value_of_kind(
        self, uid_number(value) >= 0 ? decode_value(self, value, key) : value, KIND_DATA, key);
    if (length)
        *length = [data length];
    return [data bytes];
}

// MARK: In sequence

- (id)decodeObject
{
    NSString *key = keyed_unnamed(_frame.unnamed++);
    return objc_retainAutorelease(decode_value(self, _frame.record[key], key));
}

static id decode_kind(NSKeyedUnarchiver *self, kind_t kind)
{
    id object = [self decodeObject];
    return !object || is_a(object, kind) ? object
                                         : fail(self, @"a value without a key has the wrong type");
}

// A missing one is a failure, so that a loop over a false count ends.
static NSNumber *decode_number(NSKeyedUnarchiver *self)
{
    NSString *key = keyed_unnamed(self->_frame.unnamed++);
    return value_of_kind(self, self->_frame.record[key] ?: key, KIND_NUMBER, key);
}

- (NSData *)decodeDataObject
{
    return decode_kind(self, KIND_DATA);
}

- (void)decodeArrayOfObjCType:(const char *)type count:(NSUInteger)count at:(void *)array
{
    id stored = [self decodeObject];
    // The caller would go on with memory that was never filled, so no policy lets this return.
    if (![stored isKindOfClass:[_NSKeyedCoderOldStyleArray class]] || ![stored getType:type
                                                                                 count:count
                                                                                    at:array])
        raise_in_method(NSInvalidUnarchiveOperationException, self, _cmd,
                        @"there is no array of %lu of type %s", count, type);
}

- (void)decodeValueOfObjCType:(const char *)type at:(void *)address
{
    type = type_without_qualifiers(type);
    // Base 1.28 left out a key before these.
    if (*type && strchr(":*[", *type) && !_frame.record[keyed_unnamed(_frame.unnamed)])
        _frame.unnamed++;
    char *element;
    switch (*type) {
#define DECODE(letter, type, name) \
    case letter: \
        *(type *)address = [decode_number(self) name##Value]; \
        return;
        FOR_EACH_SCALAR(DECODE)
    case '@':
        *(id *)address = [[self decodeObject] retain];
        return;
    case '#':
        *(Class *)address = class_named(self, decode_kind(self, KIND_STRING));
        return;
    case ':':
        *(SEL *)address = NSSelectorFromString(decode_kind(self, KIND_STRING));
        return;
    case '*':
        *(const char **)address = [decode_kind(self, KIND_STRING) UTF8String];
        return;
    case '[': {
        NSUInteger count = strtoul(type + 1, &element, 10);
        return [self decodeArrayOfObjCType:element count:count at:address];
    }
    default:
        REQUIRE(false, @"this unarchiver cannot decode the type %s", type);
    }
}

- (NSPoint)decodePoint
{
    NSPoint point;
    [self decodeValuesOfObjCTypes:"dd", &point.x, &point.y];
    return point;
}

- (NSSize)decodeSize
{
    NSPoint pair = [self decodePoint];
    return NSMakeSize(pair.x, pair.y);
}

- (NSRect)decodeRect
{
    NSPoint origin = [self decodePoint];
    return (NSRect){origin, [self decodeSize]};
}

// A keyed archive holds no versions.
- (NSInteger)versionForClassName:(NSString *)name
{
    return 0;
}

- (NSUInteger)graft_valueCount
{
    return [_frame.record count];
}

@end

@implementation NSKeyedUnarchiver (Internal)

- (id)_decodeArrayOfObjectsForKey:(NSString *)key
{
    id value = value_for(self, _cmd, key);
    NSArray *references =
        uid_number(value) == 0 ? nil : value_of_kind(self, value, KIND_ARRAY, key);
    if (!spend(self, [references count]))
        return nil;
    NSMutableArray *objects =
        references ? [NSMutableArray arrayWithCapacity:[references count]] : nil;
    for (id reference in references) {
        id object = decode_value(self, reference, key);
        if (object)
            [objects addObject:object];
    }
    return _error ? nil : objects;
}

- (id)_decodePropertyListForKey:(NSString *)key
{
    return value_for(self, _cmd, key);
}

- (BOOL)replaceObject:(id)object withObject:(id)replacement
{
    for (size_t i = 0; object && i < _records.count; i++)
        if (_slots[i].node.object == object) {
            _slots[i].node.object = [replacement retain];
            [object autorelease];
            return YES;
        }
    return NO;
}

@end
