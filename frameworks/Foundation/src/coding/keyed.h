// What the coders share.
//
// A keyed archive is a property list. "$objects" lists every object once, after "$null" for nil. A
// string, number or data stands there as itself, and any other object as a record: a dictionary of
// what it encoded, with a reference to its class's record under "$class". "$top" is the record of
// the archive itself. A key that begins with $ gets one more, and values without keys are "$0", ...

#import "plist/plist.h"
#import "room.h"
#import <Foundation/NSKeyedArchiver.h>

@interface NSCoder ()
// The error, after which the coder can go on.
- (NSError *)graft_takeError;
// In bytes, or NSUIntegerMax where that is not known.
- (NSUInteger)graft_archiveLength;
@end

// A C array in a keyed archive.
@interface _NSKeyedCoderOldStyleArray : NSObject <NSSecureCoding>
- (instancetype)initWithType:(const char *)type count:(NSUInteger)count at:(const void *)address;
// False if it is not of that type and length. The caller owns the objects that it gets.
- (BOOL)getType:(const char *)type count:(NSUInteger)count at:(void *)address;
@end

@interface NSKeyedUnarchiver ()
// How many values the object that is being decoded has.
- (NSUInteger)graft_valueCount;
@end

#pragma GCC visibility push(hidden)

// In the user info of the exception of -failWithError:.
extern NSString *const CODER_ERROR_KEY;

// Runs the block, and turns a failure, an exception or nil into an error.
id coder_decode_top_level(NSCoder *coder, NSError **error, id(NS_NOESCAPE ^ decode)(void));

static inline NSString *keyed_escape(NSString *key)
{
    return [key length] && [key characterAtIndex:0] == '$' ? [@"$" stringByAppendingString:key]
                                                           : key;
}

static inline NSString *keyed_unnamed(unsigned number)
{
    return [NSString stringWithFormat:@"$%u", number];
}

static inline const char *type_without_qualifiers(const char *type)
{
    return type + strspn(type, "rnNoORV");
}

static inline bool class_is_among(Class cls, NSSet *classes)
{
    for (; cls; cls = class_getSuperclass(cls))
        if ([classes containsObject:cls])
            return true;
    return false;
}

static inline bool class_supports_secure_coding(Class cls)
{
    return [cls respondsToSelector:@selector(supportsSecureCoding)] && [cls supportsSecureCoding];
}

// Coding recurses as deeply as objects refer to each other. Whether this thread's stack has room
// for another level. `*limit` starts as zero, and is for this function to keep.
bool keyed_stack_has_room(unsigned depth, uintptr_t *limit);

// The scalar types of an encoding: the letter, the C type, and NSNumber's name for it.
// clang-format off
#define FOR_EACH_SCALAR(X) \
    X('c', signed char, char)     X('C', unsigned char, unsignedChar) \
    X('s', short, short)          X('S', unsigned short, unsignedShort) \
    X('i', int, int)              X('I', unsigned, unsignedInt) \
    X('l', long, long)            X('L', unsigned long, unsignedLong) \
    X('q', long long, longLong)   X('Q', unsigned long long, unsignedLongLong) \
    X('f', float, float)          X('d', double, double) \
    X('B', bool, int)
// clang-format on

#pragma GCC visibility pop
