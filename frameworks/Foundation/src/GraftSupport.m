// The parts of the patches to GNUstep Base that are more than a line or two.

#import <Foundation/NSData.h>
#import <Foundation/NSException.h>
#import <objc/encoding.h>
#import <objc/objc-internal.h>
#import <stdlib.h>

#import "GraftSupport.h"

void **GraftGrowWeakSlots(void **slots, size_t count, size_t capacity)
{
    void **grown = calloc(capacity, sizeof *grown);
    if (!grown)
        [NSException raise:NSMallocException format:@"No memory for %zu weak slots", capacity];
    for (size_t i = 0; i < count; i++)
        objc_moveWeak((id *)&grown[i], (id *)&slots[i]);
    free(slots);
    return grown;
}
