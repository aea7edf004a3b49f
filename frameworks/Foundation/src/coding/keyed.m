// The small parts that both keyed coders need.

#import "keyed.h"
#include <pthread.h>

NSString *const NSKeyedArchiveRootObjectKey = @"root";

bool keyed_stack_has_room(unsigned depth, uintptr_t *limit)
{
    // Asking is slow on the main thread, and any stack holds a few levels.
    enum { SHALLOW = 32 };
    if (depth < SHALLOW)
        return true;
    if (!*limit) {
        pthread_attr_t attributes;
        void *bottom = NULL;
        size_t size = 0;
        if (pthread_getattr_np(pthread_self(), &attributes) == 0) {
            pthread_attr_getstack(&attributes, &bottom, &size);
            pthread_attr_destroy(&attributes);
        }
        // What is left must do for an exception, and for the deepest class's own needs.
        *limit = (uintptr_t)bottom + MIN(size / 4, 256UL << 10) + 1;
    }
    return (uintptr_t)__builtin_frame_address(0) > *limit;
}

@implementation _NSKeyedCoderOldStyleArray {
    char _type[2];
    NSUInteger _count;
    NSMutableData *_bytes;
    NSMutableArray *_objects; // those that a decoded array holds
}

static size_t element_size(char type)
{
    switch (type) {
#define SIZE_OF(letter, type, name) \
    case letter: \
        return sizeof(type);
        FOR_EACH_SCALAR(SIZE_OF) // NOLINT(bugprone-branch-clone)
    default:
        return type && strchr("@#:*", type) ? sizeof(void *) : 0;
    }
}

- (instancetype)initWithType:(const char *)type count:(NSUInteger)count at:(const void *)address
{
    _type[0] = *type_without_qualifiers(type);
    _count = count;
    REQUIRE(element_size(_type[0]), @"this archiver cannot encode arrays of type %s", type);
    _bytes = [[NSMutableData alloc] initWithBytes:address length:count * element_size(_type[0])];
    return self;
}

- (void)dealloc
{
    [_bytes release];
    [_objects release];
    [super dealloc];
}

- (BOOL)getType:(const char *)type count:(NSUInteger)count at:(void *)address
{
    if (count != _count || *type_without_qualifiers(type) != _type[0])
        return NO;
    [_bytes getBytes:address length:[_bytes length]];
    if (_type[0] == '@')
        objects_retain(address, address, count);
    return YES;
}

+ (BOOL)supportsSecureCoding
{
    return YES;
}

- (void)encodeWithCoder:(NSCoder *)coder
{
    size_t size = element_size(_type[0]);
    [coder encodeInteger:_count forKey:@"NS.count"];
    [coder encodeInt:_type[0] forKey:@"NS.type"];
    [coder encodeInteger:size forKey:@"NS.size"];
    for (NSUInteger i = 0; i < _count; i++)
        [coder encodeValueOfObjCType:_type at:(const char *)[_bytes bytes] + i * size];
}

- (instancetype)initWithCoder:(NSKeyedUnarchiver *)coder
{
    _count = [coder decodeIntegerForKey:@"NS.count"];
    _type[0] = (char)[coder decodeIntForKey:@"NS.type"];
    size_t size = element_size(_type[0]);
    if (!size || _count > [coder graft_valueCount])
        return collection_fail_decoding(self, coder, @"a C array is damaged");
    _bytes = [[NSMutableData alloc] initWithLength:_count * size];
    _objects = [NSMutableArray new];
    for (NSUInteger i = 0; i < _count; i++) {
        void *element = (char *)[_bytes mutableBytes] + i * size;
        [coder decodeValueOfObjCType:_type at:element];
        if (_type[0] == '@' && *(id *)element)
            [_objects addObject:[*(id *)element autorelease]];
    }
    return self;
}

@end

@implementation NSObject (NSKeyedArchiverObjectSubstitution)

- (Class)classForKeyedArchiver
{
    return [self classForArchiver];
}

- (id)replacementObjectForKeyedArchiver:(NSKeyedArchiver *)archiver
{
    return [self replacementObjectForCoder:archiver];
}

+ (NSArray *)classFallbacksForKeyedArchiver
{
    return @[];
}

@end

@implementation NSObject (NSKeyedUnarchiverObjectSubstitution)

+ (Class)classForKeyedUnarchiver
{
    return self;
}

@end
