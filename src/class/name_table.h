// A table from names to classes or protocols. Writers hold runtime_lock; readers take no lock.
//
// An insertion only fills a free entry, its value last. A removal moves entries, so it makes
// `version` odd meanwhile, and a reader that overlaps one tries again. Whatever such a reader may
// touch stays readable: outgrown tables are kept, and so is the storage of removed names.
#ifndef GRAFT_CLASS_NAME_TABLE_H
#define GRAFT_CLASS_NAME_TABLE_H

#include "base/compiler.h"

typedef struct {
    void *value; // NULL in a free entry
    const char *name;
    uintptr_t signature; // the name's length in the high half, and its hash in the low
} name_entry_t;

typedef struct name_entries_t {
    size_t mask;
    struct name_entries_t *outgrown;
    name_entry_t entries[];
} name_entries_t;

// A zeroed table is empty.
typedef struct {
    name_entries_t *live;
    uintptr_t version;
    size_t count;
} name_table_t;

// NULL when absent.
void *name_table_find(const name_table_t *table, const char *name);

void name_table_reserve_locked(name_table_t *table, size_t more);

// NULL if it added the name, which must last or come from name_copy_locked. Otherwise the value
// that the name already has.
void *name_table_insert_locked(name_table_t *table, const char *name, void *value);

// Does nothing unless the name has this value.
void name_table_remove_locked(name_table_t *table, const char *name, const void *value);

// Storage for a name that may be removed. It is reused for other names, and never freed.
const char *name_copy_locked(const char *name);
void name_recycle_locked(const char *name);

#endif
