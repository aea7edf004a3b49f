// Finding a method when the cache has none: the search, the resolvers, and filling the cache.
#ifndef GRAFT_DISPATCH_LOOKUP_H
#define GRAFT_DISPATCH_LOOKUP_H

#include "abi/metadata.h"
#include "cache/cache.h"

// What a message would run, after +initialize and the resolvers. Never NULL: for a selector that
// has no method, it is a record that cache_is_miss knows.
method_t *lookup_for_send(Class cls, SEL sel);

// class_find_method_locked, in a time that does not grow with the depth of the hierarchy.
method_t *lookup_search_locked(Class cls, SEL sel);

method_t *lookup_quietly(Class cls, SEL sel);

// For the runtime's own optional messages. It runs no code of the program's, so a caller may hold
// a side table's lock. NULL if the class has no such method.
ALWAYS_INLINE method_t *lookup_if_implemented(Class cls, SEL sel)
{
    method_t *method = cache_find(cls, sel);
    if (unlikely(!method))
        method = lookup_quietly(cls, sel);
    return cache_is_miss(method) ? NULL : method;
}

#endif
