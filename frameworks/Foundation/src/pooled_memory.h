// Scratch memory that an exception cannot leak.

#import <Foundation/NSData.h>

// Zeroed bytes that last as long as the current autorelease pool.
static inline void *pooled_memory(size_t size)
{
    return [[NSMutableData dataWithLength:size] mutableBytes];
}
