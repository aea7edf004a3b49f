// What the files of Core Foundation share. They count references by hand.
//
// A caller in plain C has no autorelease pool, so whatever may autorelease runs in one of its own.
#ifndef GRAFT_COREFOUNDATION_BRIDGE_H
#define GRAFT_COREFOUNDATION_BRIDGE_H

#include <CoreFoundation/CoreFoundation.h>
#import <objc/runtime.h>

// The value of the expression, which runs in a pool.
#define POOLED(...) \
    ({ \
        __typeof__(__VA_ARGS__) pooled_value; \
        @autoreleasepool { \
            pooled_value = (__VA_ARGS__); \
        } \
        pooled_value; \
    })

// The result of a Create or Copy function, from an expression that gives no reference of its own.
#define OWNED(...) ((void *)POOLED([(id)(__VA_ARGS__) retain]))

// The same from an expression that does.
#define CREATED(...) ((void *)POOLED(__VA_ARGS__))

// The result of a Get function, which must last as long as the object that it is got from.
#define BORROWED(owner, ...) POOLED(bridge_keep((id)(owner), __VA_ARGS__))

// A type's identifier is the address of its class: for a cluster, of the abstract one.
#define TYPE_ID(name) ((CFTypeID)[name class])

#define NS_RANGE(range) ((NSRange){(range).location, (range).length})

// The first object equal to `value` that was kept for `owner`. NULL for nil.
const void *bridge_keep(id owner, id value);

// Raises NSRangeException unless the range lies within `count` items.
void bridge_check_range(const char *function, CFRange range, CFIndex count);

// Raises NSMallocException if there is no memory.
void *bridge_reallocate(void *block, size_t count, size_t size);

// The string's UTF-16 in that range, which the caller frees.
UniChar *bridge_copy_characters(CFStringRef string, CFRange range);

#endif
