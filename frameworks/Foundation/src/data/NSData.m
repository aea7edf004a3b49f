// Bytes as an object. The abstract classes do everything through their primitives. The concrete
// ones have the names by which Base's sources and archives know them.

#import <Foundation/NSCoder.h>
#import <Foundation/NSPortCoder.h>

#import "coding/room.h"
#import "strings/text.h"

DECLARE_KNOWN_CLASS(NSData);
DECLARE_KNOWN_CLASS(NSMutableData);
DECLARE_KNOWN_CLASS(NSDataMalloc);
DECLARE_KNOWN_CLASS(NSMutableDataMalloc);

@interface NSDataMalloc : NSData {
  @public
    void *_bytes;
    NSUInteger _length;
    GSDataDeallocatorBlock _deallocator; // nil unless the bytes are the program's to dispose of
    enum { BYTES_BORROWED, BYTES_INLINE, BYTES_FROM_MALLOC } _storage;
}
@end

// One allocation holds the object and a copy of the bytes, aligned as malloc would have them.
static NSData *create_data(const void *bytes, NSUInteger length)
{
    enum { ALIGNMENT = _Alignof(max_align_t) };
    NSDataMalloc *data = length < PTRDIFF_MAX
                             ? class_createInstance(KNOWN_CLASS(NSDataMalloc), length + ALIGNMENT)
                             : nil;
    if (!data)
        raise_for_no_memory(length);
    data->_storage = BYTES_INLINE;
    data->_length = length;
    if (length)
        data->_bytes = __builtin_align_up((char *)(&data->_storage + 1), ALIGNMENT);
    if (length && bytes)
        memcpy(data->_bytes, bytes, length);
    return data;
}

static void append_hex(buffer_t *text, const uint8_t *bytes, size_t length)
{
    static const char digits[] = "0123456789abcdef";
    for (size_t i = 0; i < length; i++) {
        bool follows_space = i && i % 4 == 0;
        char spelling[] = {' ', digits[bytes[i] >> 4], digits[bytes[i] & 0xf]};
        buffer_append_ascii(text, spelling + !follows_space, 2 + follows_space);
    }
}

@implementation NSData

+ (instancetype)allocWithZone:(NSZone *)zone
{
    return _objc_rootAllocWithZone(self == KNOWN_CLASS(NSData) ? KNOWN_CLASS(NSDataMalloc) : self,
                                   zone);
}

+ (instancetype)data
{
    return autoreleased([[self alloc] init]);
}

+ (instancetype)dataWithData:(NSData *)data
{
    return autoreleased([[self alloc] initWithData:data]);
}

+ (instancetype)dataWithBytes:(const void *)bytes length:(NSUInteger)length
{
    return autoreleased(self == KNOWN_CLASS(NSData) ? create_data(bytes, length)
                                                    : [[self alloc] initWithBytes:bytes
                                                                           length:length]);
}

+ (instancetype)dataWithBytesNoCopy:(void *)bytes length:(NSUInteger)length
{
    return autoreleased([[self alloc] initWithBytesNoCopy:bytes length:length]);
}

+ (instancetype)dataWithBytesNoCopy:(void *)bytes
                             length:(NSUInteger)length
                       freeWhenDone:(BOOL)shouldFree
{
    return autoreleased([[self alloc] initWithBytesNoCopy:bytes
                                                   length:length
                                             freeWhenDone:shouldFree]);
}

- (instancetype)initWithData:(NSData *)data
{
    return [self initWithBytes:[data bytes] length:[data length]];
}

- (instancetype)initWithBytes:(const void *)bytes length:(NSUInteger)length
{
    void *copy = length ? resize_or_raise(NULL, length) : NULL;
    if (copy)
        bytes ? memcpy(copy, bytes, length) : memset(copy, 0, length);
    return [self initWithBytesNoCopy:copy length:length freeWhenDone:YES];
}

- (instancetype)initWithBytesNoCopy:(void *)bytes length:(NSUInteger)length
{
    return [self initWithBytesNoCopy:bytes length:length freeWhenDone:YES];
}

- (instancetype)initWithBytesNoCopy:(void *)bytes
                             length:(NSUInteger)length
                       freeWhenDone:(BOOL)shouldFree
{
    raise_only_for_subclasses(self, _cmd);
}

- (instancetype)initWithBytesNoCopy:(void *)bytes
                             length:(NSUInteger)length
                        deallocator:(GSDataDeallocatorBlock)deallocator
{
    self = [self initWithBytes:bytes length:length];
    if (deallocator)
        deallocator(bytes, length);
    return self;
}

- (NSUInteger)length
{
    raise_only_for_subclasses(self, _cmd);
}

- (const void *)bytes
{
    raise_only_for_subclasses(self, _cmd);
}

- (void)getBytes:(void *)buffer
{
    [self getBytes:buffer length:NSUIntegerMax];
}

- (void)getBytes:(void *)buffer length:(NSUInteger)length
{
    [self getBytes:buffer range:(NSRange){0, MIN(length, [self length])}];
}

- (void)getBytes:(void *)buffer range:(NSRange)range
{
    REQUIRE_RANGE(range, [self length]);
    if (range.length)
        memcpy(buffer, (const char *)[self bytes] + range.location, range.length);
}

- (NSData *)subdataWithRange:(NSRange)range
{
    REQUIRE_RANGE(range, [self length]);
    return autoreleased(create_data(
        range.length ? (const char *)[self bytes] + range.location : NULL, range.length));
}

- (NSRange)rangeOfData:(NSData *)wanted options:(NSDataSearchOptions)options range:(NSRange)range
{
    REQUIRE_ARGUMENT(wanted);
    REQUIRE_RANGE(range, [self length]);
    size_t size = [wanted length];
    if (!size || size > range.length)
        return (NSRange){NSNotFound, 0};
    const char *bytes = [self bytes], *start = bytes + range.location, *pattern = [wanted bytes],
               *found = NULL;
    if (options & NSDataSearchAnchored) {
        start += options & NSDataSearchBackwards ? range.length - size : 0;
        found = memcmp(start, pattern, size) ? NULL : start;
    } else if (options & NSDataSearchBackwards) {
        size_t places = range.length - size + 1;
        while ((found = memrchr(start, *pattern, places)) && memcmp(found, pattern, size) != 0)
            places = found - start;
    } else {
        found = memmem(start, range.length, pattern, size);
    }
    return found ? (NSRange){found - bytes, size} : (NSRange){NSNotFound, 0};
}

- (void)enumerateByteRangesUsingBlock:(void(NS_NOESCAPE ^)(const void *, NSRange, BOOL *))block
{
    if ([self length])
        block([self bytes], (NSRange) { 0, [self length] }, &(BOOL){NO});
}

- (BOOL)isEqualToData:(NSData *)other
{
    NSUInteger length = [self length];
    return other && length == [other length] &&
           (!length || !memcmp([self bytes], [other bytes], length));
}

- (BOOL)isEqual:(id)object
{
    return self == object ||
           ([object isKindOfClass:KNOWN_CLASS(NSData)] && [self isEqualToData:object]);
}

- (NSUInteger)hash
{
    enum { MOST_HASHED = 256 };
    return hash_of_bytes([self bytes], MIN([self length], MOST_HASHED)) ^ [self length];
}

- (NSString *)description
{
    BUFFER(text);
    buffer_append_string(&text, @"<");
    append_hex(&text, [self bytes], [self length]);
    buffer_append_string(&text, @">");
    return buffer_string(&text);
}

- (id)copyWithZone:(NSZone *)zone
{
    return create_data([self bytes], [self length]);
}

- (id)mutableCopyWithZone:(NSZone *)zone
{
    return [[NSMutableData alloc] initWithData:self];
}

// MARK: Archives

+ (BOOL)supportsSecureCoding
{
    return YES;
}

- (Class)classForCoder
{
    return [NSData class];
}

- (id)replacementObjectForPortCoder:(NSPortCoder *)coder
{
    return [coder isByref] ? [super replacementObjectForPortCoder:coder] : self;
}

- (void)encodeWithCoder:(NSCoder *)coder
{
    if ([coder allowsKeyedCoding])
        [coder encodeBytes:[self bytes] length:[self length] forKey:@"NS.data"];
    else
        [coder encodeDataObject:self];
}

- (instancetype)initWithCoder:(NSCoder *)coder
{
    if (![coder allowsKeyedCoding])
        return [self initWithData:[coder decodeDataObject]];
    NSUInteger length = 0;
    NSString *key = [coder containsValueForKey:@"NS.bytes"] ? @"NS.bytes" : @"NS.data";
    const uint8_t *bytes = [coder decodeBytesForKey:key returnedLength:&length];
    return [self initWithBytes:bytes length:length];
}

@end

@implementation NSDataMalloc

- (instancetype)initWithBytesNoCopy:(void *)bytes
                             length:(NSUInteger)length
                       freeWhenDone:(BOOL)shouldFree
{
    _bytes = bytes;
    _length = length;
    _storage = shouldFree ? BYTES_FROM_MALLOC : BYTES_BORROWED;
    return self;
}

- (instancetype)initWithBytesNoCopy:(void *)bytes
                             length:(NSUInteger)length
                        deallocator:(GSDataDeallocatorBlock)deallocator
{
    _deallocator = [deallocator copy];
    return [self initWithBytesNoCopy:bytes length:length freeWhenDone:NO];
}

- (void)dealloc
{
    if (_deallocator) {
        _deallocator(_bytes, _length);
        [_deallocator release];
    } else if (_storage == BYTES_FROM_MALLOC && _bytes) {
        NSZoneFree(NSZoneFromPointer(_bytes), _bytes);
    }
    [super dealloc];
}

- (NSUInteger)length
{
    return _length;
}

- (const void *)bytes
{
    return _bytes;
}

- (id)copyWithZone:(NSZone *)zone
{
    return _storage != BYTES_BORROWED || _deallocator ? [self retain] : [super copyWithZone:zone];
}

@end

@interface NSDataStatic : NSDataMalloc
@end

@implementation NSDataStatic
@end

// MARK: Mutable data

@implementation NSMutableData

@dynamic length;

+ (instancetype)allocWithZone:(NSZone *)zone
{
    return _objc_rootAllocWithZone(
        self == KNOWN_CLASS(NSMutableData) ? KNOWN_CLASS(NSMutableDataMalloc) : self, zone);
}

+ (instancetype)dataWithCapacity:(NSUInteger)capacity
{
    return autoreleased([[self alloc] initWithCapacity:capacity]);
}

+ (instancetype)dataWithLength:(NSUInteger)length
{
    return autoreleased([[self alloc] initWithLength:length]);
}

// The capacity is a hint, which a subclass may take.
- (instancetype)initWithCapacity:(NSUInteger)capacity
{
    return [self init];
}

- (instancetype)initWithLength:(NSUInteger)length
{
    self = [self initWithCapacity:length];
    [self setLength:length];
    return self;
}

- (instancetype)initWithBytes:(const void *)bytes length:(NSUInteger)length
{
    self = [self initWithCapacity:length];
    [self appendBytes:bytes length:length];
    return self;
}

- (instancetype)initWithBytesNoCopy:(void *)bytes
                             length:(NSUInteger)length
                       freeWhenDone:(BOOL)shouldFree
{
    self = [self initWithBytes:bytes length:length];
    if (shouldFree && bytes)
        NSZoneFree(NSZoneFromPointer(bytes), bytes);
    return self;
}

- (void *)mutableBytes
{
    raise_only_for_subclasses(self, _cmd);
}

- (void)setLength:(NSUInteger)length
{
    raise_only_for_subclasses(self, _cmd);
}

- (const void *)bytes
{
    return [self mutableBytes];
}

- (NSUInteger)capacity
{
    return [self length];
}

- (id)setCapacity:(NSUInteger)capacity
{
    [self setLength:MIN(capacity, [self length])];
    return self;
}

- (void)increaseLengthBy:(NSUInteger)extra
{
    if (extra > NSUIntegerMax - [self length])
        raise_for_no_memory(extra);
    [self setLength:[self length] + extra];
}

// The range may run past the end. With no bytes, it fills with zeros.
- (void)replaceBytesInRange:(NSRange)range withBytes:(const void *)bytes length:(NSUInteger)size
{
    NSUInteger length = [self length];
    REQUIRE_RANGE(((NSRange){range.location, 0}), length);
    range.length = MIN(range.length, length - range.location);
    if (bytes && size > range.length && (uintptr_t)bytes - (uintptr_t)[self bytes] < length)
        bytes = memcpy(pooled_memory(size), bytes, size); // they are about to move
    if (size > range.length)
        [self increaseLengthBy:size - range.length];
    if (!size && !range.length)
        return;
    char *gap = (char *)[self mutableBytes] + range.location;
    size_t tail = length - NSMaxRange(range);
    if (size > range.length)
        memmove(gap + size, gap + range.length, tail);
    bytes ? memmove(gap, bytes, size) : memset(gap, 0, size);
    if (size < range.length) {
        memmove(gap + size, gap + range.length, tail);
        [self setLength:length - range.length + size];
    }
}

- (void)replaceBytesInRange:(NSRange)range withBytes:(const void *)bytes
{
    [self replaceBytesInRange:range withBytes:bytes length:range.length];
}

- (void)resetBytesInRange:(NSRange)range
{
    [self replaceBytesInRange:range withBytes:NULL length:range.length];
}

- (void)appendBytes:(const void *)bytes length:(NSUInteger)length
{
    [self replaceBytesInRange:(NSRange){[self length], 0} withBytes:bytes length:length];
}

- (void)appendData:(NSData *)other
{
    [self appendBytes:[other bytes] length:[other length]];
}

- (void)setData:(NSData *)data
{
    [self replaceBytesInRange:(NSRange){0, [self length]}
                    withBytes:[data bytes]
                       length:[data length]];
}

- (Class)classForCoder
{
    return [NSMutableData class];
}

- (void)encodeWithCoder:(NSCoder *)coder
{
    if ([coder allowsKeyedCoding]) {
        [super encodeWithCoder:coder];
        return;
    }
    NSUInteger length = [self length];
    [coder encodeValueOfObjCType:@encode(NSUInteger) at:&length];
    if (length)
        [coder encodeArrayOfObjCType:@encode(unsigned char) count:length at:[self bytes]];
}

- (instancetype)initWithCoder:(NSCoder *)coder
{
    if ([coder allowsKeyedCoding])
        return [super initWithCoder:coder];
    NSUInteger length = 0;
    [coder decodeValueOfObjCType:@encode(NSUInteger) at:&length];
    [coder graft_expectItems:length];
    if ((self = [self initWithLength:length]) && length)
        [coder decodeArrayOfObjCType:@encode(unsigned char) count:length at:[self mutableBytes]];
    return self;
}

@end

@interface NSMutableDataMalloc : NSMutableData
@end

@implementation NSMutableDataMalloc {
    char *_bytes;
    NSUInteger _length, _capacity;
}

- (instancetype)initWithCapacity:(NSUInteger)capacity
{
    if (capacity && !(_bytes = capacity < PTRDIFF_MAX ? malloc(capacity) : NULL)) {
        [self release];
        return nil;
    }
    _capacity = capacity;
    return self;
}

// Callers may go on filling the bytes that they have handed over.
- (instancetype)initWithBytesNoCopy:(void *)bytes
                             length:(NSUInteger)length
                       freeWhenDone:(BOOL)shouldFree
{
    if (!shouldFree || !bytes || NSZoneFromPointer(bytes) != NSDefaultMallocZone())
        return [super initWithBytesNoCopy:bytes length:length freeWhenDone:shouldFree];
    _bytes = bytes;
    _length = _capacity = length;
    return self;
}

- (void)dealloc
{
    free(_bytes);
    [super dealloc];
}

- (NSUInteger)length
{
    return _length;
}

- (const void *)bytes
{
    return _bytes;
}

- (void *)mutableBytes
{
    return _bytes;
}

- (NSUInteger)capacity
{
    return _capacity;
}

- (id)setCapacity:(NSUInteger)capacity
{
    _bytes = resize_or_raise(_bytes, capacity);
    _capacity = capacity;
    _length = MIN(_length, capacity);
    return self;
}

- (void)setLength:(NSUInteger)length
{
    if (length > _capacity)
        [self setCapacity:MAX(length, _capacity + _capacity / 2 + 64)];
    if (_bytes && length > _length)
        memset(_bytes + _length, 0, length - _length);
    _length = length;
}

- (void)appendBytes:(const void *)bytes length:(NSUInteger)length
{
    if (!bytes || !_bytes || length > _capacity - _length) {
        [super appendBytes:bytes length:length];
        return;
    }
    copy_bytes(_bytes + _length, bytes, length);
    _length += length;
}

@end
