// Scratch memory that an exception cannot leak.

#import <Foundation/NSData.h>

// Zeroed bytes that last as long as the current autorelease pool.
__attribute__((visibility("hidden"))) void *pooled_memory(size_t size);
