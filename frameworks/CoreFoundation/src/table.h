// The hash table behind dictionaries, sets and bags with callbacks.
//
// It probes linearly, and closes the gap that a removal leaves. A hash of 0 marks a free slot, so
// that any key can be stored, NULL too. A quarter of the slots stay free, so every probe ends.
#ifndef GRAFT_COREFOUNDATION_TABLE_H
#define GRAFT_COREFOUNDATION_TABLE_H

#import "callbacks.h"

#import <Foundation/NSEnumerator.h>

typedef struct {
    CFHashCode hash;
    const void *key, *value;
} entry_t;

typedef struct {
    callbacks_t keys, values;
    entry_t *entries;
    size_t slots; // 0, or a power of two.
    CFIndex count;
    unsigned long mutations;
    bool is_mutable;
} table_t;

// What table_put does with a key that is absent, and with one that is present.
typedef enum {
    TABLE_ADD = 1,
    TABLE_REPLACE = 2,
    TABLE_SET = TABLE_ADD | TABLE_REPLACE
} table_put_t;

// Makes a mutable, empty table.
void table_init(table_t *table, callbacks_t keys, callbacks_t values);

// Makes a table with the callbacks and the entries of another.
void table_init_copy(table_t *table, const table_t *original, bool is_mutable);
void table_destroy(table_t *table);

// NULL if the key is absent. The entry lasts until the next change.
entry_t *table_find(const table_t *table, const void *key);

// A replacement takes the new key as well as the new value.
void table_put(table_t *table, const void *key, const void *value, table_put_t mode);
void table_remove(table_t *table, const void *key);
void table_remove_all(table_t *table);

// The first entry at or after `*position`, which then moves past it. NULL at the end.
entry_t *table_next(const table_t *table, unsigned long *position);

#define FOR_EACH_ENTRY(entry, table) \
    for (unsigned long position = 0, once = 1; once; once = 0) \
        for (entry_t * entry; (entry = table_next(table, &position));)

// Either list may be NULL.
void table_get_all(const table_t *table, const void **keys, const void **values);
NSString *table_describe_keys(const table_t *table);

// For Foundation's two kinds of enumeration. The enumerator keeps the table's owner alive.
NSUInteger table_enumerate_keys(table_t *table, NSFastEnumerationState *state, id *buffer,
                                NSUInteger room);
NSEnumerator *table_enumerator(id owner, table_t *table, bool gives_values);

#endif
