// Checks of Core Foundation's strings, from plain C.

#include <CoreFoundation/CoreFoundation.h>

#include "check.h"

// The text lasts until the next call.
static inline const char *utf8(CFStringRef string)
{
    static char text[1024];
    CHECK(!string || CFStringGetCString(string, text, sizeof text, kCFStringEncodingUTF8));
    return string ? text : NULL;
}

#define CHECK_TEXT(string, expected) CHECK_STRING(utf8(string), expected)

// The same for a string that the caller owns.
#define CHECK_OWNED(call, expected) \
    do { \
        CFStringRef check_owned = (call); \
        check_string(__FILE__, __LINE__, #call, utf8(check_owned), expected); \
        if (check_owned) \
            CFRelease(check_owned); \
    } while (0)

#define CHECK_RANGE(range, start, count) \
    CHECK((range).location == (start) && (range).length == (count))
