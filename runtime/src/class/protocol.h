// Protocols. Each image has its own copy of those that it uses. The first of a name is the real
// one: references are redirected to it at load, and lists whenever they are read.
#ifndef GRAFT_CLASS_PROTOCOL_H
#define GRAFT_CLASS_PROTOCOL_H

#include "abi/metadata.h"
#include "base/table.h"
#include "base/vector.h"

// In protocol_t's flags, whose low half is the compiler's.
enum { PROTOCOL_CONSTRUCTING = 1 << 29 };

extern EXPORTED class_t protocol_class __asm__("OBJC_CLASS_$_Protocol");

void protocol_class_initialize(void);

// Makes it an object, and the real one of its name unless there is one.
void protocol_register_locked(protocol_t *protocol);

// The real protocol of the same name; `protocol` itself if none is registered.
protocol_t *protocol_unique(protocol_t *protocol);

// Appends the real protocols of a list, which may be NULL.
void protocol_list_collect(const protocol_list_t *list, vector_t *protocols);

#define PROTOCOL_HAS_FIELD(protocol, field) \
    ((protocol)->size >= offsetof(protocol_t, field) + sizeof(void *))

// The index into protocol_t's `methods`.
static inline size_t protocol_method_kind(bool is_required, bool is_instance)
{
    return (is_required ? 0 : 2) + (is_instance ? 0 : 1);
}

// A depth-first walk over a protocol and all that it inherits. It is no recursion, and meets no
// protocol's parents twice, so neither depth nor diamonds matter.
typedef struct {
    protocol_t *first;
    vector_t pending;
    table_t expanded;
} protocol_walk_t;

// NULL at the end.
protocol_t *protocol_walk_next_locked(protocol_walk_t *walk);
void protocol_walk_end(protocol_walk_t *walk);

#define PROTOCOL_WALK(name, protocol) \
    __attribute__((cleanup(protocol_walk_end))) protocol_walk_t name = {.first = (protocol)}

#endif
