#define NEWER_LIBRARY
#import "bases.h"

#include <string.h>

@implementation Grown {
    char added[13];
}
- (void)fill
{
    memset(added, 'x', sizeof added);
}
- (BOOL)isFull
{
    return memcmp(added, "xxxxxxxxxxxxx", sizeof added) == 0;
}
@end

@implementation Shrunk
@end

// Its new variable lies in what was padding.
@implementation Snug {
    char second;
}
@end
