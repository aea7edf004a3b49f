// How a collection treats its values: the one form that every type's callbacks are turned into.
#ifndef GRAFT_COREFOUNDATION_CALLBACKS_H
#define GRAFT_COREFOUNDATION_CALLBACKS_H

#import "bridge.h"

@class NSString;

typedef struct {
    CFAllocatorRef allocator;
    CFSetRetainCallBack retain;
    CFSetReleaseCallBack release;
    CFSetCopyDescriptionCallBack describe;
    CFSetEqualCallBack equal;
    CFSetHashCallBack hash;
} callbacks_t;

// From any of the public structures, or NULL.
#define CALLBACKS(allocator, given) \
    ((given) ? (callbacks_t){allocator, (given)->retain, (given)->release, \
                             (given)->copyDescription, (given)->equal, NULL} \
             : (callbacks_t){0})
#define HASHING_CALLBACKS(allocator, given) \
    callbacks_with_hash(CALLBACKS(allocator, given), (given) ? (given)->hash : NULL)

const void *callbacks_retain_object(CFAllocatorRef allocator, const void *value);
const void *callbacks_copy_string(CFAllocatorRef allocator, const void *value);
void callbacks_release_object(CFAllocatorRef allocator, const void *value);

// The fields of the public structures, up to `equal`, for objects and for strings that are copied.
#define FOR_OBJECTS 0, callbacks_retain_object, callbacks_release_object, CFCopyDescription, CFEqual
#define FOR_STRINGS 0, callbacks_copy_string, callbacks_release_object, CFCopyDescription, CFEqual

// What Foundation's own collections do.
extern const callbacks_t callbacks_for_objects;

// Whether one of Foundation's collections would do the same.
bool callbacks_are_for_objects(const callbacks_t *callbacks);

NSString *callbacks_describe(const callbacks_t *callbacks, const void *value);

// "(a, b)" with those brackets, for a list of descriptions.
NSString *callbacks_describe_all(const callbacks_t *callbacks, const void **values, CFIndex count,
                                 const char *brackets);

// Raises an exception for a change to a collection that was made immutable.
void collection_check_mutable(bool is_mutable);

// Raises an exception for a nil that comes through one of Foundation's methods.
id collection_check_object(id object);

static inline callbacks_t callbacks_with_hash(callbacks_t callbacks, CFSetHashCallBack hash)
{
    callbacks.hash = hash;
    return callbacks;
}

// A collection keeps the allocator that its callbacks are given alive, from one call to the other.
static inline callbacks_t callbacks_adopt(callbacks_t callbacks)
{
    [(id)callbacks.allocator retain];
    return callbacks;
}

static inline void callbacks_abandon(const callbacks_t *callbacks)
{
    [(id)callbacks->allocator release];
}

static inline const void *callbacks_retain(const callbacks_t *callbacks, const void *value)
{
    return callbacks->retain ? callbacks->retain(callbacks->allocator, value) : value;
}

static inline void callbacks_release(const callbacks_t *callbacks, const void *value)
{
    if (callbacks->release)
        callbacks->release(callbacks->allocator, value);
}

static inline bool callbacks_equal(const callbacks_t *callbacks, const void *left,
                                   const void *right)
{
    return left == right || (callbacks->equal && callbacks->equal(left, right));
}

#endif
