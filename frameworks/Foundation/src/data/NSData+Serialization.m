// C values as bytes, for NSArchiver and its kin. A number is big-endian. A C string, a class and a
// selector are a length and then text. An array, a struct or a pointer is whatever it holds.

#import <Foundation/NSData.h>

#import "data/members.h"
#import "strings/text.h"

// A tag with this bit is followed by a reference, of a size that the two bits above it give.
enum { TAG_MAY_REFER = 0x10, TAG_SIZE_SHIFT = 5, TAG_SIZE_MASK = 3 << TAG_SIZE_SHIFT };

// 0 for a type that is not a number.
static size_t number_size(const char *type)
{
    switch (*type) {
        // clang-format off
    case _C_CHR: case _C_UCHR: case _C_BOOL: return 1;
    case _C_SHT: case _C_USHT: return 2;
    case _C_INT: case _C_UINT: case _C_FLT: return 4;
    case _C_LNG: case _C_ULNG: case _C_LNG_LNG: case _C_ULNG_LNG: case _C_DBL: return 8;
    default: return 0;
        // clang-format on
    }
}

static void write_number(NSMutableData *data, uint64_t number, size_t size)
{
    number = __builtin_bswap64(number);
    [data appendBytes:(char *)(&number + 1) - size length:size];
}

static uint64_t read_number(NSData *data, size_t size, unsigned *cursor)
{
    uint64_t number = 0;
    [data deserializeBytes:(char *)(&number + 1) - size length:size atCursor:cursor];
    return __builtin_bswap64(number);
}

// Lasts as long as the current pool.
static char *read_text(NSData *self, SEL _cmd, size_t length, unsigned *cursor)
{
    REQUIRE_RANGE(((NSRange){*cursor, length}), [self length]);
    char *text = pooled_memory(length + 1);
    [self deserializeBytes:text length:length atCursor:cursor];
    return text;
}

static size_t size_of(const char *type)
{
    NSUInteger size;
    NSGetSizeAndAlignment(type, &size, NULL);
    return size;
}

static const char *after_name(const char *type)
{
    const char *end = *type == '"' ? strchr(type + 1, '"') : NULL;
    return end ? end + 1 : type;
}

// Archivers take an `l` for a long, but in the layout of an array or a struct it has 32 bits.
static const char *as_member(const char *type)
{
    char letter = type[strspn(type, "rnNoORV")];
    return letter == _C_LNG || letter == _C_ULNG ? @encode(int) : type;
}

static bool has_bit_fields(const char *member)
{
    for (; *(member = after_name(member)) != _C_STRUCT_E;
         member = NSGetSizeAndAlignment(member, NULL, NULL))
        if (member[strspn(member, "rnNoORV")] == _C_BFLD)
            return true;
    return false;
}

void type_visit_members(const char *type,
                        NS_NOESCAPE void (^visit)(size_t offset, const char *type))
{
    size_t total = size_of(type);
    const char *member = type + strcspn(type, "=}") + 1;
    if (!total)
        return;
    if (*type == _C_ARY_B) {
        const char *element = type + 1 + strspn(type + 1, "0123456789");
        for (size_t offset = 0, size = size_of(element); offset < total; offset += size)
            visit(offset, as_member(element));
    } else if (*type == _C_STRUCT_B && !has_bit_fields(member)) {
        for (NSUInteger offset = 0, size, alignment; *(member = after_name(member)) != _C_STRUCT_E;
             offset += size) {
            const char *next = NSGetSizeAndAlignment(member, &size, &alignment);
            if (size)
                visit(offset = __builtin_align_up(offset, alignment), as_member(member));
            member = next;
        }
    } else {
        for (size_t offset = 0; offset < total; offset++)
            visit(offset, @encode(unsigned char));
    }
}

@implementation NSData (Serialization)

- (void)deserializeBytes:(void *)buffer length:(unsigned)length atCursor:(unsigned *)cursor
{
    [self getBytes:buffer range:(NSRange){*cursor, length}];
    *cursor += length;
}

- (void)deserializeDataAt:(void *)value
               ofObjCType:(const char *)type
                 atCursor:(unsigned *)cursor
                  context:(id<NSObjCTypeSerializationCallBack>)context
{
    if (!value || !type)
        return;
    type += strspn(type, "rnNoORV");
    size_t size = number_size(type);
    if (size) {
        memcpy(value, &(uint64_t){read_number(self, size, cursor)}, size);
    } else if (*type == _C_ID) {
        [context deserializeObjectAt:value ofObjCType:type fromData:self atCursor:cursor];
    } else if (*type == _C_CHARPTR) {
        uint32_t length = read_number(self, sizeof length, cursor);
        *(char **)value =
            length == UINT32_MAX ? NULL : strdup(read_text(self, _cmd, length, cursor));
    } else if (*type == _C_CLASS) {
        *(Class *)value =
            objc_lookUpClass(read_text(self, _cmd, read_number(self, 2, cursor), cursor));
    } else if (*type == _C_SEL) {
        size_t length = read_number(self, 2, cursor), types_length = read_number(self, 2, cursor);
        *(SEL *)value = length ? sel_registerName(read_text(self, _cmd, length, cursor)) : NULL;
        read_text(self, _cmd, length ? types_length : 0, cursor); // selectors have no types here
    } else if (*type == _C_PTR) {
        *(void **)value = resize_or_raise(NULL, size_of(type + 1));
        [self deserializeDataAt:*(void **)value
                     ofObjCType:type + 1
                       atCursor:cursor
                        context:context];
    } else {
        type_visit_members(type, ^(size_t offset, const char *member) {
            [self deserializeDataAt:(char *)value + offset
                         ofObjCType:member
                           atCursor:cursor
                            context:context];
        });
    }
}

- (unsigned)deserializeAlignedBytesLengthAtCursor:(unsigned *)cursor
{
    return [self deserializeIntAtCursor:cursor];
}

- (int)deserializeIntAtCursor:(unsigned *)cursor
{
    return (int)read_number(self, sizeof(int), cursor);
}

- (int)deserializeIntAtIndex:(unsigned)index
{
    return [self deserializeIntAtCursor:&index];
}

- (void)deserializeInts:(int *)values count:(unsigned)count atCursor:(unsigned *)cursor
{
    for (unsigned i = 0; i < count; i++)
        values[i] = [self deserializeIntAtCursor:cursor];
}

- (void)deserializeInts:(int *)values count:(unsigned)count atIndex:(unsigned)index
{
    [self deserializeInts:values count:count atCursor:&index];
}

- (void)deserializeTypeTag:(unsigned char *)tag
               andCrossRef:(unsigned *)reference
                  atCursor:(unsigned *)cursor
{
    *tag = read_number(self, 1, cursor);
    int size = (*tag & TAG_SIZE_MASK) >> TAG_SIZE_SHIFT;
    if (*tag & TAG_MAY_REFER && size)
        *reference = read_number(self, 1 << (size - 1), cursor);
}

@end

@implementation NSMutableData (Serialization)

- (void)serializeDataAt:(const void *)value
             ofObjCType:(const char *)type
                context:(id<NSObjCTypeSerializationCallBack>)context
{
    if (!value || !type)
        return;
    type += strspn(type, "rnNoORV");
    size_t size = number_size(type);
    if (size) {
        uint64_t number = 0;
        memcpy(&number, value, size);
        write_number(self, number, size);
    } else if (*type == _C_ID) {
        [context serializeObjectAt:(id *)value ofObjCType:type intoData:self];
    } else if (*type == _C_CHARPTR) {
        const char *text = *(char *const *)value;
        write_number(self, text ? strlen(text) : UINT32_MAX, sizeof(uint32_t));
        [self appendBytes:text ? text : "" length:text ? strlen(text) : 0];
    } else if (*type == _C_CLASS || *type == _C_SEL) {
        void *named = *(void *const *)value;
        const char *name = !named            ? ""
                           : *type == _C_SEL ? sel_getName(named)
                                             : class_getName(named);
        write_number(self, strlen(name), 2);
        if (*type == _C_SEL)
            write_number(self, 0, 2);
        [self appendBytes:name length:strlen(name)];
    } else if (*type == _C_PTR) {
        [self serializeDataAt:*(void *const *)value ofObjCType:type + 1 context:context];
    } else {
        type_visit_members(type, ^(size_t offset, const char *member) {
            [self serializeDataAt:(const char *)value + offset ofObjCType:member context:context];
        });
    }
}

- (void)serializeAlignedBytesLength:(unsigned)length
{
    write_number(self, length, sizeof length);
}

- (void)serializeInt:(int)value
{
    write_number(self, value, sizeof value);
}

- (void)serializeInt:(int)value atIndex:(unsigned)index
{
    [self replaceBytesInRange:(NSRange){index, sizeof value}
                    withBytes:&(uint32_t){__builtin_bswap32(value)}];
}

- (void)serializeInts:(int *)values count:(unsigned)count
{
    [self serializeInts:values count:count atIndex:[self length]];
}

- (void)serializeInts:(int *)values count:(unsigned)count atIndex:(unsigned)index
{
    for (unsigned i = 0; i < count; i++)
        [self serializeInt:values[i] atIndex:index + i * sizeof *values];
}

- (void)serializeTypeTag:(unsigned char)tag
{
    write_number(self, tag, 1);
}

- (void)serializeTypeTag:(unsigned char)tag andCrossRef:(unsigned)reference
{
    int size = reference <= UINT8_MAX ? 1 : reference <= UINT16_MAX ? 2 : 3;
    write_number(self, (tag & ~TAG_SIZE_MASK) | size << TAG_SIZE_SHIFT, 1);
    write_number(self, reference, 1 << (size - 1));
}

@end
