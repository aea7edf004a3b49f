// Text on its way to and from ICU.

#import "pooled_memory.h"
#import <Foundation/NSData.h>
#import <Foundation/NSLocale.h>
#import <Foundation/NSString.h>
#include <unicode/utypes.h>

// The string's UTF-16, which lasts as long as the current pool.
static inline const UChar *icu_characters(NSString *string)
{
    NSUInteger length = string.length;
    unichar *characters = pooled_memory((length + 1) * sizeof(unichar));
    [string getCharacters:characters range:NSMakeRange(0, length)];
    return characters;
}

// Two arguments of a call: the characters and their count.
#define ICU_TEXT(string) icu_characters(string), (int32_t)[string length]

static inline NSString *icu_string(int32_t(NS_NOESCAPE ^ write)(UChar *, int32_t, UErrorCode *))
{
    UChar small[128], *text = small;
    UErrorCode status = U_ZERO_ERROR;
    int32_t length = write(text, sizeof small / sizeof *small, &status);
    if (status == U_BUFFER_OVERFLOW_ERROR) {
        status = U_ZERO_ERROR;
        text = pooled_memory(length * sizeof *text);
        write(text, length, &status);
    }
    return U_SUCCESS(status) ? [NSString stringWithCharacters:text length:length] : nil;
}

// The string that a call writes to `text`, given `room` and `status`. Nil if it fails.
#define ICU_STRING(...) \
    icu_string(^int32_t(UChar *text, int32_t room, UErrorCode *status) { \
        return __VA_ARGS__; \
    })

// For a call whose failure leaves things as they were, or shows in its result.
#define ICU_UNCHECKED (&(UErrorCode){U_ZERO_ERROR})

// Since version 72, ICU puts narrow spaces before AM and PM, and around the dash of an interval.
// Most code expects plain ones.
static inline NSString *icu_with_plain_spaces(NSString *text)
{
    return [[text stringByReplacingOccurrencesOfString:@"\u202f" withString:@" "]
        stringByReplacingOccurrencesOfString:@"\u2009"
                                  withString:@" "];
}

// The locale's name for ICU, with the calendar if one is given. No locale means en_US.
__attribute__((visibility("hidden"))) const char *icu_locale(NSLocale *locale, NSString *calendar);
