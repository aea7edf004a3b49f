// Checks of objects and exceptions.

#import "check.h"
#import <Foundation/Foundation.h>

static inline void check_same(const char *file, int line, id actual, id expected)
{
    if (actual != expected && ![actual isEqual:expected])
        check_fail(file, line, "got %s, not %s", [actual description].UTF8String,
                   [expected description].UTF8String);
}

#define CHECK_SAME(actual, ...) check_same(__FILE__, __LINE__, actual, __VA_ARGS__)

#define CHECK_RAISES(expected, ...) \
    do { \
        NSString *raised = nil; \
        @try { \
            __VA_ARGS__; \
        } @catch (NSException * exception) { \
            raised = exception.name; \
        } \
        CHECK_SAME(raised, expected); \
    } while (0)

// Nil, where the compiler does not see it.
static inline id nothing(void) { return nil; }

static inline NSArray *words(NSString *text)
{
    return text.length ? [text componentsSeparatedByString:@" "] : @[];
}

static inline NSIndexSet *indexes(NSString *text)
{
    NSMutableIndexSet *set = [NSMutableIndexSet indexSet];
    for (NSString *word in words(text))
        [set addIndex:word.integerValue];
    return set;
}

static inline NSData *bytes_of(NSString *text)
{
    return [text dataUsingEncoding:NSUTF8StringEncoding];
}

static inline NSString *text_of(NSData *data)
{
    return [[NSString alloc] initWithData:data encoding:NSUTF8StringEncoding];
}
