// Ranges: combining them, and writing them as text.

#import "strings/scanning.h"

NSRange NSUnionRange(NSRange a, NSRange b)
{
    NSUInteger start = MIN(a.location, b.location);
    return (NSRange){start, MAX(NSMaxRange(a), NSMaxRange(b)) - start};
}

NSRange NSIntersectionRange(NSRange a, NSRange b)
{
    NSUInteger start = MAX(a.location, b.location), end = MIN(NSMaxRange(a), NSMaxRange(b));
    return NSLocationInRange(a.location, b) || NSLocationInRange(b.location, a)
               ? (NSRange){start, end - start}
               : (NSRange){0, 0};
}

NSString *NSStringFromRange(NSRange range)
{
    return [NSString stringWithFormat:@"{%lu, %lu}", range.location, range.length];
}

// The first two runs of digits, whatever surrounds them.
NSRange NSRangeFromString(NSString *string)
{
    TEXT_OF(text, string);
    unsigned long long values[2] = {0};
    for (size_t i = 0, count = 0; i < text.length && count < 2; i++)
        count += scan_natural(text, &i, 10, &values[count]);
    return (NSRange){values[0], values[1]};
}

// What NSMakeRange calls in Base's header, when the range has no end.
void _NSRangeExceptionRaise(void)
{
    [NSException raise:NSRangeException format:@"Range location + length too great"];
}
