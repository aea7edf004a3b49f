// The number with which a string begins, after any white space; 0 if there is none.

#include <unicode/uchar.h>

#import "strings/scanning.h"

static size_t after_spaces(text_t text)
{
    size_t index = 0;
    while (index < text.length && (text_at(text, index) <= ' ' || text_at(text, index) >= 0x80) &&
           u_isUWhiteSpace(text_at(text, index)))
        index++;
    return index;
}

@implementation NSString (Numbers)

- (double)doubleValue
{
    TEXT_OF(text, self);
    double value = 0;
    scan_real(text, &(size_t){after_spaces(text)}, 10, '.', &value);
    return value;
}

- (float)floatValue
{
    return (float)[self doubleValue];
}

- (long long)longLongValue
{
    TEXT_OF(text, self);
    long long value = 0;
    scan_integer(text, &(size_t){after_spaces(text)}, &value);
    return value;
}

- (NSInteger)integerValue
{
    return [self longLongValue];
}

- (int)intValue
{
    return clamp_to_int([self longLongValue]);
}

- (BOOL)boolValue
{
    TEXT_OF(text, self);
    size_t index = after_spaces(text);
    scan_sign(text, &index);
    while (scan_digit(text, index, 10) == 0)
        index++;
    unichar c = index < text.length ? text_at(text, index) : 0;
    return c && c < 0x80 && strchr("YyTt123456789", c);
}

@end
