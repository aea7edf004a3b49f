// Checks on objects, and a seeded source of numbers.

#import "check.h"
#import <Foundation/Foundation.h>

static inline void check_same(const char *file, int line, const char *what, id actual, id expected)
{
    if (actual != expected && ![actual isEqual:expected])
        check_string(file, line, what,
                     [NSString stringWithFormat:@"%@ (a %@)", actual, [actual class]].UTF8String,
                     [expected description].UTF8String);
}

#define CHECK_SAME(actual, ...) check_same(__FILE__, __LINE__, #actual, actual, __VA_ARGS__)
#define CHECK_RANGE(actual, location, length) \
    CHECK_SAME(NSStringFromRange(actual), NSStringFromRange(NSMakeRange(location, length)))
#define CHECK_FORMAT(expected, ...) CHECK_SAME(([NSString stringWithFormat:__VA_ARGS__]), expected)

#define CHECK_RAISES(expected, ...) \
    do { \
        NSString *raised = nil; \
        @try { \
            (void)(__VA_ARGS__); \
        } @catch (NSException * exception) { \
            raised = exception.name; \
        } \
        CHECK_SAME(raised, expected); \
    } while (0)

static inline uint64_t random_bits(void)
{
    static uint64_t state = 0x2545f4914f6cdd1d;
    state ^= state << 13;
    state ^= state >> 7;
    return state ^= state << 17;
}

static inline unsigned random_below(unsigned limit) { return (random_bits() >> 20) % limit; }

static inline NSData *data_of(const char *bytes)
{
    return [NSData dataWithBytes:bytes length:strlen(bytes)];
}

// The object comes back equal from a keyed archive and from a sequential one.
#define CHECK_ARCHIVES(object) \
    do { \
        id original = object; \
        CHECK_SAME( \
            [NSKeyedUnarchiver \
                unarchiveObjectWithData:[NSKeyedArchiver archivedDataWithRootObject:original]], \
            original); \
        CHECK_SAME([NSUnarchiver \
                       unarchiveObjectWithData:[NSArchiver archivedDataWithRootObject:original]], \
                   original); \
    } while (0)
