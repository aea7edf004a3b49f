#import "pooled_memory.h"

#import "support/errors.h"
#import "support/known_classes.h"

// An object that is nothing but its extra bytes.
@interface GraftPoolMemory : NSObject
@end

@implementation GraftPoolMemory
@end

DECLARE_KNOWN_CLASS(GraftPoolMemory);

void *pooled_memory(size_t size)
{
    // A word lies unused after the isa, so that the bytes are aligned as malloc's are.
    id holder = size < SIZE_MAX / 2
                    ? class_createInstance(KNOWN_CLASS(GraftPoolMemory), sizeof(Class) + size)
                    : nil;
    if (!holder)
        raise_for_no_memory(size);
    return (Class *)objc_autorelease(holder) + 2;
}
