// The immutable strings that Foundation makes. storage.h has their layouts.

#import "strings/concrete.h"

uintptr_t string_tag;

@interface NSTaggedPointerString : NSString
@end

@implementation NSTaggedPointerString

IMMUTABLE_STRING_METHODS
PRIMITIVES_OF_TEXT(text_of(self, &(uint64_t){0}))

- (NSUInteger)length
{
    return tagged_string_length(self);
}

@end

DECLARE_KNOWN_CLASS(NSTaggedPointerString);

__attribute__((constructor)) static void register_string_tag(void)
{
    string_tag = tag_register(2, KNOWN_CLASS(NSTaggedPointerString));
}

// Callers may count on the bytes to outlive their reference to the string, until the pool drains.
static const char *lend_bytes(NSString *string, const char *bytes)
{
    objc_retainAutorelease(string);
    return bytes;
}

@interface GSString : NSString
@end

@implementation GSString

IMMUTABLE_STRING_METHODS
PRIMITIVES_OF_TEXT(((text_t){((ascii_string_t *)self)->bytes, ((ascii_string_t *)self)->length, 0}))

- (NSUInteger)length
{
    return ((ascii_string_t *)self)->length;
}

- (const char *)UTF8String
{
    return lend_bytes(self, ((ascii_string_t *)self)->bytes);
}

@end

@interface GraftUnicodeString : NSString
@end

@implementation GraftUnicodeString

IMMUTABLE_STRING_METHODS
PRIMITIVES_OF_TEXT(text_of_unicode_string(self))

- (NSUInteger)length
{
    return ((unicode_string_t *)self)->length;
}

- (const char *)UTF8String
{
    const unicode_string_t *string = (unicode_string_t *)self;
    return string->size ? lend_bytes(self, string->bytes) : [super UTF8String];
}

- (void)dealloc
{
    unicode_string_t *string = (unicode_string_t *)self;
    if (string->size && string->units)
        free(string->units);
    [super dealloc];
}

@end

text_t text_of_unicode_string(NSString *object)
{
    unicode_string_t *string = (unicode_string_t *)object;
    unichar *units = __atomic_load_n(&string->units, __ATOMIC_ACQUIRE);
    if (!units) {
        unichar *decoded = resize_or_raise(NULL, string->length * sizeof *decoded);
        utf8_decode(string->bytes, string->size, decoded);
        if (__atomic_compare_exchange_n(&string->units, &units, decoded, false, __ATOMIC_ACQ_REL,
                                        __ATOMIC_ACQUIRE))
            units = decoded;
        else
            free(decoded); // another thread was first
    }
    return (text_t){units, string->length, true};
}

// ASCII that belongs to the program. A copy has bytes of its own.
@interface GraftBorrowedString : NSString {
  @public
    text_t _text;
}
@end

@implementation GraftBorrowedString

PRIMITIVES_OF_TEXT(_text)

+ (instancetype)allocWithZone:(NSZone *)zone
{
    return (id)&string_placeholder;
}

- (NSUInteger)length
{
    return _text.length;
}

@end

NSString *string_create_borrowing(const char *bytes, size_t length)
{
    if (!length || !bytes_are_ascii(bytes, length))
        return nil;
    GraftBorrowedString *string = class_createInstance([GraftBorrowedString class], 0);
    string->_text = (text_t){bytes, length, false};
    return string;
}

// `size` is that of the whole object, and `count` is what the limit applies to.
static inline void *allocate(Class cls, size_t size, size_t count)
{
    id string = count <= NSMaximumStringLength ? class_createInstance(cls, size - sizeof cls) : nil;
    if (!string)
        raise_for_no_memory(size);
    return string;
}

static inline ascii_string_t *allocate_ascii(size_t length)
{
    ascii_string_t *string = allocate(KNOWN_CLASS(GSString), sizeof *string + length + 1, length);
    string->length = length;
    return string;
}

static inline NSString *tag_string(uint64_t word, size_t length)
{
    return length ? tagged_object(word << 8 | length << 4, string_tag) : @"";
}

static __attribute__((noinline)) NSString *create_on_heap(const char *bytes, size_t length)
{
    ascii_string_t *string = allocate_ascii(length);
    copy_bytes(string->bytes, bytes, length);
    return (NSString *)string;
}

NSString *string_create_ascii(const char *bytes, size_t length)
{
    if (length <= TAGGED_STRING_MAX && string_tag)
        return tag_string(load_short_word(bytes, length), length);
    return create_on_heap(bytes, length);
}

static __attribute__((noinline)) NSString *create_measured(const char *bytes, size_t size,
                                                           size_t length)
{
    if (length == size)
        return create_on_heap(bytes, size);
    if (length == SIZE_MAX)
        return nil;
    unicode_string_t *string = allocate(KNOWN_CLASS(GraftUnicodeString),
                                        offsetof(unicode_string_t, bytes) + size + 1, size);
    string->length = length;
    string->size = size;
    copy_bytes(string->bytes, bytes, size);
    return (NSString *)string;
}

NSString *string_create_utf8(const char *bytes, size_t size)
{
    if (size <= TAGGED_STRING_MAX && string_tag) {
        uint64_t word = load_short_word(bytes, size);
        if (!(word & HIGH_BITS))
            return tag_string(word, size);
    }
    return create_measured(bytes, size, utf8_measure(bytes, size));
}

NSString *string_create_valid_utf8(const char *bytes, size_t size)
{
    if (bytes_are_ascii(bytes, size))
        return string_create_ascii(bytes, size);
    return create_measured(bytes, size, utf8_count_units(bytes, size));
}

static void narrow(const unichar *restrict units, size_t length, char *restrict bytes)
{
    for (size_t i = 0; i < length; i++)
        bytes[i] = (char)units[i];
}

NSString *string_create_utf16(const unichar *units, size_t length)
{
    if (length > NSMaximumStringLength || !units_are_ascii(units, length)) {
        size_t size = length * sizeof *units;
        unicode_string_t *string = allocate(KNOWN_CLASS(GraftUnicodeString),
                                            offsetof(unicode_string_t, bytes) + size, length);
        string->length = length;
        string->units = memcpy(string->bytes, units, size);
        return (NSString *)string;
    }
    if (length <= TAGGED_STRING_MAX) {
        char bytes[TAGGED_STRING_MAX] = {0};
        narrow(units, length, bytes);
        return string_create_ascii(bytes, length);
    }
    ascii_string_t *string = allocate_ascii(length);
    narrow(units, length, string->bytes);
    return (NSString *)string;
}

NAME_METHOD(tagged_copy_method, "-[NSTaggedPointerString copyWithZone:]");
NAME_METHOD(ascii_copy_method, "-[GSString copyWithZone:]");
NAME_METHOD(unicode_copy_method, "-[GraftUnicodeString copyWithZone:]");
