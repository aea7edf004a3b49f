// What map tables, hash tables and pointer arrays share: how they hold a pointer, and a table.
//
// What a collection stores for a pointer is its "handle". That is the pointer itself, or for a weak
// one the address of a cell that holds the reference, so that handles may move.
#ifndef GRAFT_POINTERS_POINTERS_H
#define GRAFT_POINTERS_POINTERS_H

#import "collections/collections.h"
#import <Foundation/NSHashTable.h>
#import <Foundation/NSMapTable.h>

#pragma GCC visibility push(hidden)

typedef NSUInteger pointer_size_t(const void *item);

typedef struct {
    NSPointerFunctionsOptions options;
    bool is_weak;
    NSUInteger (*hash)(const void *item, pointer_size_t *size);
    BOOL (*is_equal)(const void *a, const void *b, pointer_size_t *size);
    pointer_size_t *size;
    NSString *(*describe)(const void *item);
    void *(*acquire)(const void *item, pointer_size_t *size, BOOL copies);
    void (*relinquish)(const void *item, pointer_size_t *size);
} pointer_functions_t;

// A table that a C function made has callbacks, and the `owner` that they are given. Any function
// may be NULL: then an item is its address, and nothing is done for it.
typedef struct {
    pointer_functions_t functions;
    NSMapTableKeyCallBacks callbacks;
    id owner;
} holder_t;

// False if the memory and the personality do not go together.
bool pointer_functions_from_options(NSPointerFunctionsOptions options, pointer_functions_t *result);

// For nil, they are those of strong objects.
holder_t holder_with_functions(NSPointerFunctions *functions);
holder_t holder_with_options(id self, SEL _cmd, NSPointerFunctionsOptions options);
NSPointerFunctions *holder_functions(const holder_t *holder);

void *holder_take(const holder_t *holder, const void *item);
void holder_drop(const holder_t *holder, void *handle);
bool holder_items_equal(const holder_t *holder, const void *a, const void *b);
NSString *holder_describe(const holder_t *holder, const void *item);

// NULL once a weak item has died. One that lives is kept by the current pool.
static inline void *holder_item(const holder_t *holder, void *handle)
{
    return holder->functions.is_weak && handle ? objc_loadWeak(handle) : handle;
}

// Only objects can be archived. Decoding is false unless the options are of strong or weak objects.
void holder_encode(const holder_t *holder, id self, SEL _cmd, NSCoder *coder, NSString *key);
bool holder_decode(holder_t *holder, NSCoder *coder, NSString *key);

// An entry whose weak key or value has died is never seen, and goes when the table would grow.
typedef struct {
    table_t table;
    holder_t keys, values;
    unsigned long mutations;
} pointer_table_t;

// False if there is none. `key` and `value` may be NULL.
bool pointer_table_get(const pointer_table_t *table, const void *sought, void **key, void **value);
// A key that is there already stays, and gets the new value.
void pointer_table_set(pointer_table_t *table, const void *key, const void *value);
void pointer_table_remove(pointer_table_t *table, const void *key);
void pointer_table_empty(pointer_table_t *table);
// It takes linear time if the table has weak items.
size_t pointer_table_count(const pointer_table_t *table);
// Fills the empty table of `owner`.
void pointer_table_copy(pointer_table_t *copy, id owner, const pointer_table_t *table);
bool pointer_tables_equal(const pointer_table_t *a, const pointer_table_t *b);

// Steps through the entries. `*steps` starts as 0. The entry at hand may be removed on the way.
bool pointer_table_next(const pointer_table_t *table, size_t *steps, void **key, void **value);

NSArray *pointer_table_objects(const pointer_table_t *table, bool wants_values);
NSEnumerator *pointer_table_enumerator(id owner, const pointer_table_t *table, bool wants_values);
NSUInteger pointer_table_enumerate(pointer_table_t *table, NSFastEnumerationState *state,
                                   id *buffer, NSUInteger length);
NSString *pointer_table_describe(const pointer_table_t *table, NSString *name);

#pragma GCC visibility pop

@interface NSMapTable () {
  @package
    pointer_table_t _entries;
}
@end

@interface NSHashTable () {
  @package
    pointer_table_t _entries;
}
@end

#endif
