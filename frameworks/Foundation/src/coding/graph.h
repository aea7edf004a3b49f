// The objects of an archive as a graph, for both unarchivers.
//
// Objects can share their parts, so a small archive can hold one that is vast, endless or very deep
// to whatever walks it. Foundation's own objects are therefore weighed, and refused if comparing
// them in a set, or releasing them, would not end well.

#import <Foundation/NSCoder.h>

#pragma GCC visibility push(hidden)

// Which of its parts an object compares with each other while it is decoded.
typedef enum { COMPARES_NONE, COMPARES_KEYS, COMPARES_EVERY_OTHER, COMPARES_ALL } compares_t;

typedef struct {
    Class cls;
    compares_t compares;
    bool is_foundations, is_collection;
} traits_t;

bool class_can_be_decoded(Class cls);
bool class_is_foundations(Class cls);
traits_t traits_of(Class cls);

// How many of Foundation's objects a walk would meet, and how deep it would go. The weight of one
// that is not finished is UINT32_MAX, for whatever meets it then is among its own parts.
typedef struct {
    uint32_t weight, height;
} bulk_t;

// Adds up the parts of the object that is being decoded.
typedef struct {
    compares_t compares;
    unsigned parts;
    bulk_t bulk;
} scales_t;

// The weight that may be compared, in all, for an archive of that length.
static inline NSUInteger graph_allowance(NSUInteger length)
{
    return MIN(256 * length + (1 << 22), UINT32_MAX - 1);
}

// Nil, or why the part is refused.
NSString *scales_add(scales_t *scales, bulk_t part, bool is_key, NSUInteger *allowance);

typedef struct {
    id object; // owned. While it is being decoded, as far as it has come.
    bulk_t bulk;
    bool is_stand_in;
} node_t;

// Sends -initWithCoder:, during which the coder adds to the scales.
void node_decode(node_t *node, const traits_t *traits, NSCoder *coder, const scales_t *scales);

// Prepares the node's object for a reference, which may come from one of its own parts.
void node_refer(node_t *node);

#pragma GCC visibility pop
