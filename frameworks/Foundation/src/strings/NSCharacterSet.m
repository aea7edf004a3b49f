// Character sets on ICU's, which are lists of ranges and know Unicode's properties.

#import <Foundation/NSCoder.h>
#include <unicode/uchar.h>

#import "strings/character_sets.h"

enum { PLANES = 17, PLANE_CHARACTERS = 0x10000, PLANE_BYTES = PLANE_CHARACTERS / 8 };

// MARK: ICU's sets

static void add_range(USet *set, NSRange range)
{
    if (range.location > UCHAR_MAX_VALUE + 1 || range.length > UCHAR_MAX_VALUE + 1 - range.location)
        [NSException raise:NSInvalidArgumentException
                    format:@"The range %@ goes beyond Unicode", NSStringFromRange(range)];
    if (range.length)
        uset_addRange(set, range.location, NSMaxRange(range) - 1);
}

static void add_plane(USet *set, size_t plane, const uint8_t *bits, size_t size)
{
    for (size_t start = 0, end = 0; start < 8 * size; start = ++end) {
        while (end < 8 * size && bits[end / 8] >> end % 8 & 1)
            end++;
        if (end > start)
            uset_addRange(set, plane * PLANE_CHARACTERS + start,
                          plane * PLANE_CHARACTERS + end - 1);
    }
}

// Also takes Base's bitmaps, in which each plane follows the last with no number.
static void add_bitmap(USet *set, NSData *bitmap)
{
    const uint8_t *bytes = [bitmap bytes];
    size_t size = [bitmap length];
    bool is_numbered = size % (PLANE_BYTES + 1) == PLANE_BYTES;
    for (size_t start = 0, plane = 0; start < size; start += PLANE_BYTES, plane++) {
        if (start && is_numbered)
            plane = bytes[start++];
        if (plane < PLANES)
            add_plane(set, plane, bytes + start, MIN(PLANE_BYTES, size - start));
    }
}

static void add_set(USet *set, NSCharacterSet *other)
{
    const members_t *members = set_members(other);
    if (members)
        uset_addAll(set, members->icu);
    else
        for (UChar32 character = 0; other && character <= UCHAR_MAX_VALUE; character++)
            if (set_contains(other, character))
                uset_add(set, character);
}

static void note_ascii(members_t *members)
{
    members->ascii[0] = members->ascii[1] = 0;
    for (int character = 0; character < 128; character++)
        members->ascii[character / 64] |= (uint64_t)uset_contains(members->icu, character)
                                          << character % 64;
}

// Makes a set of the concrete class that stands for `cls`, with what `fill` adds to an empty one.
static id create_set(Class cls, NS_NOESCAPE void (^fill)(USet *))
{
    bool is_mutable = [cls isSubclassOfClass:[NSMutableCharacterSet class]];
    id set = [class_createInstance(
        is_mutable ? KNOWN_CLASS(NSMutableBitmapCharSet) : KNOWN_CLASS(NSBitmapCharSet), 0)
        autorelease];
    members_t *members = set_members(set);
    members->icu = uset_openEmpty();
    fill(members->icu);
    note_ascii(members);
    return [set retain];
}

static id create_copy(Class cls, NSCharacterSet *original)
{
    return create_set(cls, ^(USet *set) {
        add_set(set, original);
    });
}

// Good while the set lives unchanged, and the current pool lasts.
static const USet *icu_set_of(NSCharacterSet *set)
{
    if (!set_members(set))
        set = [create_copy(Nil, set) autorelease];
    return set_members(set)->icu;
}

// MARK: The standard sets

#define URL_SET(others) "[A-Za-z0-9\\-._~!\\$\\&'()*+,=" others "]"

// Each with its pattern, in the order by which Base's archives number them.
#define STANDARD_SETS(X) \
    X(alphanumericCharacterSet, "[[:L:][:M:][:N:]]") \
    X(controlCharacterSet, "[[:Cc:][:Cf:]]") \
    X(decimalDigitCharacterSet, "[:Nd:]") \
    X(decomposableCharacterSet, "[:Decomposition_Type=Canonical:]") \
    X(illegalCharacterSet, "[:Cn:]") \
    X(letterCharacterSet, "[[:L:][:M:]]") \
    X(lowercaseLetterCharacterSet, "[:Ll:]") \
    X(nonBaseCharacterSet, "[:M:]") \
    X(punctuationCharacterSet, "[:P:]") \
    X(symbolCharacterSet, "[:S:]") \
    X(uppercaseLetterCharacterSet, "[[:Lu:][:Lt:]]") \
    X(whitespaceAndNewlineCharacterSet, "[" SPACES NEWLINES "]") \
    X(whitespaceCharacterSet, "[" SPACES "]") \
    X(capitalizedLetterCharacterSet, "[:Lt:]") \
    X(newlineCharacterSet, "[" NEWLINES "]") \
    X(URLFragmentAllowedCharacterSet, URL_SET("/\\:;?@")) \
    X(URLPasswordAllowedCharacterSet, URL_SET(";")) \
    X(URLPathAllowedCharacterSet, URL_SET("/\\:@")) \
    X(URLQueryAllowedCharacterSet, URL_SET("/\\:;?@")) \
    X(URLUserAllowedCharacterSet, URL_SET(";")) \
    X(URLHostAllowedCharacterSet, URL_SET("\\:;\\[\\]"))

// Spelled out, because nearly every program uses them, and a property takes ICU a millisecond.
#define SPACES "\\t\\x20\\xa0\\u1680\\u2000-\\u200b\\u202f\\u205f\\u3000"
#define NEWLINES "\\n-\\r\\x85\\u2028\\u2029"

#define AS_INDEX(name, pattern) name##Index,
#define AS_PATTERN(name, pattern) u"" pattern,
enum { STANDARD_SETS(AS_INDEX) STANDARD_SET_COUNT };

static NSCharacterSet *standard_set(int index)
{
    static const UChar *const patterns[] = {STANDARD_SETS(AS_PATTERN)};
    static void *sets[STANDARD_SET_COUNT];
    void *known = __atomic_load_n(&sets[index], __ATOMIC_ACQUIRE);
    NSCharacterSet *made;
    if (known)
        return known;
    @autoreleasepool {
        made = create_set(Nil, ^(USet *set) {
            uset_applyPattern(set, patterns[index], -1, 0, &(UErrorCode){U_ZERO_ERROR});
        });
    }
    Class mortal = object_setClass(made, KNOWN_CLASS(GraftStandardCharSet));
    if (__atomic_compare_exchange_n(&sets[index], &known, made, false, __ATOMIC_ACQ_REL,
                                    __ATOMIC_ACQUIRE))
        return made;
    object_setClass(made, mortal);
    [made release];
    return known;
}

@implementation NSCharacterSet

#define AS_METHOD(name, pattern) \
    +(NSCharacterSet *)name { return standard_set(name##Index); }
STANDARD_SETS(AS_METHOD)

// GNUstep's.
+ (NSCharacterSet *)symbolAndOperatorCharacterSet
{
    return [self symbolCharacterSet];
}

+ (instancetype)characterSetWithRange:(NSRange)range
{
    return [create_set(self, ^(USet *set) {
        add_range(set, range);
    }) autorelease];
}

+ (instancetype)characterSetWithCharactersInString:(NSString *)string
{
    TEXT_OF(text, string);
    return [create_set(self, ^(USet *set) {
        for (size_t i = 0; i < text.length;)
            uset_add(set, text_next(text, &i));
    }) autorelease];
}

+ (instancetype)characterSetWithBitmapRepresentation:(NSData *)bitmap
{
    return [create_set(self, ^(USet *set) {
        add_bitmap(set, bitmap);
    }) autorelease];
}

+ (instancetype)characterSetWithContentsOfFile:(NSString *)path
{
    NSData *bitmap = [NSData dataWithContentsOfFile:path];
    return bitmap ? [self characterSetWithBitmapRepresentation:bitmap] : nil;
}

- (instancetype)init
{
    Class cls = [self class];
    if (cls != [NSCharacterSet class] && cls != [NSMutableCharacterSet class] && !set_members(self))
        return [super init];
    [self release];
    return create_copy(cls, nil);
}

- (BOOL)characterIsMember:(unichar)character
{
    if (object_getMethodImplementation(self, @selector(longCharacterIsMember:)) ==
        class_getMethodImplementation([NSCharacterSet class], @selector(longCharacterIsMember:)))
        raise_only_for_subclasses(self, _cmd);
    return [self longCharacterIsMember:character];
}

- (BOOL)longCharacterIsMember:(UTF32Char)character
{
    return character < PLANE_CHARACTERS && [self characterIsMember:character];
}

- (BOOL)hasMemberInPlane:(uint8_t)plane
{
    UChar32 first = plane * PLANE_CHARACTERS;
    NSRange range = {first, PLANE_CHARACTERS};
    return plane < PLANES && uset_containsSome(icu_set_of(self), icu_set_of([NSCharacterSet
                                                                     characterSetWithRange:range]));
}

- (BOOL)isSupersetOfSet:(NSCharacterSet *)other
{
    return uset_containsAll(icu_set_of(self), icu_set_of(other));
}

- (NSCharacterSet *)invertedSet
{
    return [create_set(Nil, ^(USet *set) {
        add_set(set, self);
        uset_complement(set);
    }) autorelease];
}

- (NSData *)bitmapRepresentation
{
    const USet *set = icu_set_of(self);
    NSMutableData *bitmap = [NSMutableData dataWithLength:PLANE_BYTES];
    uint8_t plane = 0, *bits = [bitmap mutableBytes];
    for (int32_t i = 0; i < uset_getItemCount(set); i++) {
        UChar32 character, last;
        uset_getItem(set, i, &character, &last, NULL, 0, &(UErrorCode){U_ZERO_ERROR});
        for (; character <= last; character++) {
            if (character / PLANE_CHARACTERS != plane) {
                plane = character / PLANE_CHARACTERS;
                [bitmap appendBytes:&plane length:1];
                [bitmap increaseLengthBy:PLANE_BYTES];
                bits = (uint8_t *)[bitmap mutableBytes] + [bitmap length] - PLANE_BYTES;
            }
            bits[character % PLANE_CHARACTERS / 8] |= 1 << character % 8;
        }
    }
    return bitmap;
}

- (BOOL)isEqual:(id)object
{
    return self == object || ([object isKindOfClass:[NSCharacterSet class]] &&
                              uset_equals(icu_set_of(self), icu_set_of(object)));
}

- (NSUInteger)hash
{
    const USet *set = icu_set_of(self);
    return (NSUInteger)uset_size(set) * 31 + uset_charAt(set, 0);
}

- (id)copyWithZone:(NSZone *)zone
{
    return create_copy(Nil, self);
}

- (id)mutableCopyWithZone:(NSZone *)zone
{
    return create_copy([NSMutableCharacterSet class], self);
}

// MARK: Archives

+ (BOOL)supportsSecureCoding
{
    return YES;
}

- (Class)classForCoder
{
    return KNOWN_CLASS(NSBitmapCharSet);
}

- (Class)classForKeyedArchiver
{
    return [NSCharacterSet class];
}

- (void)encodeWithCoder:(NSCoder *)coder
{
    if ([coder allowsKeyedCoding])
        [coder encodeObject:[self bitmapRepresentation] forKey:@"NSBitmapObject"];
    else
        [coder encodeObject:[self bitmapRepresentation]];
}

- (instancetype)initWithCoder:(NSCoder *)coder
{
    Class cls = [[self autorelease] class];
    bool has_key = [coder allowsKeyedCoding] && [coder containsValueForKey:@"NSBitmapObject"];
    if (!has_key && cls == [NSCharacterSet class]) { // Base wrote a standard set as its number
        int index = -1;
        [coder decodeValueOfObjCType:@encode(int) at:&index];
        return index >= 0 && index < STANDARD_SET_COUNT ? [standard_set(index) retain] : nil;
    }
    NSData *bitmap = has_key ? [coder decodeObjectOfClass:[NSData class] forKey:@"NSBitmapObject"]
                             : [coder decodeObject];
    return [bitmap isKindOfClass:[NSData class]]
               ? [[cls characterSetWithBitmapRepresentation:bitmap] retain]
               : nil;
}

@end

static void change(NSMutableCharacterSet *self, SEL _cmd, NS_NOESCAPE void (^edit)(USet *))
{
    if (![self isKindOfClass:KNOWN_CLASS(NSMutableBitmapCharSet)])
        raise_only_for_subclasses(self, _cmd);
    members_t *members = (members_t *)((Class *)self + 1);
    edit(members->icu);
    note_ascii(members);
}

@implementation NSMutableCharacterSet

- (Class)classForCoder
{
    return KNOWN_CLASS(NSMutableBitmapCharSet);
}

- (Class)classForKeyedArchiver
{
    return [NSMutableCharacterSet class];
}

- (void)addCharactersInRange:(NSRange)range
{
    change(self, _cmd, ^(USet *set) {
        add_range(set, range);
    });
}

- (void)removeCharactersInRange:(NSRange)range
{
    const USet *removed = icu_set_of([NSCharacterSet characterSetWithRange:range]);
    change(self, _cmd, ^(USet *set) {
        uset_removeAll(set, removed);
    });
}

- (void)addCharactersInString:(NSString *)string
{
    [self formUnionWithCharacterSet:[NSCharacterSet characterSetWithCharactersInString:string]];
}

- (void)removeCharactersInString:(NSString *)string
{
    const USet *removed = icu_set_of([NSCharacterSet characterSetWithCharactersInString:string]);
    change(self, _cmd, ^(USet *set) {
        uset_removeAll(set, removed);
    });
}

- (void)formUnionWithCharacterSet:(NSCharacterSet *)other
{
    change(self, _cmd, ^(USet *set) {
        add_set(set, other);
    });
}

- (void)formIntersectionWithCharacterSet:(NSCharacterSet *)other
{
    change(self, _cmd, ^(USet *set) {
        uset_retainAll(set, icu_set_of(other));
    });
}

- (void)invert
{
    change(self, _cmd, ^(USet *set) {
        uset_complement(set);
    });
}

@end

@implementation NSMutableCharacterSet (StandardSets)

#define AS_MUTABLE_METHOD(name, pattern) \
    +(NSMutableCharacterSet *)name \
    { \
        return [create_copy(self, standard_set(name##Index)) autorelease]; \
    }
STANDARD_SETS(AS_MUTABLE_METHOD)

@end

#define CONCRETE_METHODS \
    -(BOOL)characterIsMember : (unichar)character \
    { \
        return members_contain(&_members, character); \
    } \
    -(BOOL)longCharacterIsMember : (UTF32Char)character \
    { \
        return members_contain(&_members, character); \
    } \
    -(void)dealloc \
    { \
        if (_members.icu) \
            uset_close(_members.icu); \
        [super dealloc]; \
    }

@interface NSBitmapCharSet : NSCharacterSet {
    members_t _members;
}
@end

@implementation NSBitmapCharSet

CONCRETE_METHODS

- (id)copyWithZone:(NSZone *)zone
{
    return [self retain];
}

@end

@interface NSMutableBitmapCharSet : NSMutableCharacterSet {
    members_t _members;
}
@end

@implementation NSMutableBitmapCharSet

CONCRETE_METHODS

@end

// All threads use these, and would contend for a reference count.
@interface GraftStandardCharSet : NSBitmapCharSet
@end

@implementation GraftStandardCharSet
IMMORTAL_METHODS
@end
