// The parts of the patches to GNUstep Base that are more than a line or two.

#import <Foundation/NSData.h>
#import <Foundation/NSException.h>
#import <objc/encoding.h>
#import <objc/objc-internal.h>
#import <stdlib.h>

#import "GraftSupport.h"

// The first object in an NSAutoreleasePool, and so the last to be released. An outer pool can pop
// the inner one without a word, as after an exception; this is how the token's holder learns it.
__attribute__((visibility("hidden")))
@interface GraftPoolMark : NSObject {
  @public
    void **token;
}
@end

@implementation GraftPoolMark

- (void)dealloc
{
    *token = NULL;
    [super dealloc];
}

@end

void GraftPoolOpen(void **token)
{
    GraftPoolMark *mark = [GraftPoolMark alloc];
    mark->token = token;
    *token = objc_autoreleasePoolPush();
    GraftPoolAdd(mark);
}

BOOL GraftPoolClose(void **token)
{
    if (!*token)
        return NO;
    objc_autoreleasePoolPop(*token);
    return YES;
}

void GraftPoolAdd(id object)
{
    if (object)
        _objc_rootAutorelease(object);
}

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
