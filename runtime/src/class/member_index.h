// Indexes by name, for a realized class that has many properties, protocols or ivars.
//
// Members are only ever added, so a search first adds what has come since the last one. An index is
// keyed by a hash: a name that it lacks is absent, but what it finds may have another name, and
// then the caller searches the plain way. runtime_lock guards them all.
#ifndef GRAFT_CLASS_MEMBER_INDEX_H
#define GRAFT_CLASS_MEMBER_INDEX_H

#include "class/class.h"

// Up to this many members, a plain scan is the quickest search.
enum { MAX_UNINDEXED_MEMBERS = 32 };

typedef enum { INDEX_OF_PROPERTIES, INDEX_OF_PROTOCOLS, INDEX_OF_IVARS, INDEX_KINDS } index_kind_t;

typedef struct {
    table_t members;
    uint32_t covered;   // how many lists, or ivars, are in it
    bool is_incomplete; // a member may yet bring others
} member_index_t;

// An empty one at first.
member_index_t *member_index_locked(Class cls, index_kind_t kind);

void member_indexes_destroy_locked(Class cls);

// The next list that the index does not cover, oldest first. NULL at the end.
void *member_index_next_list(member_index_t *index, const class_lists_t *lists);

// Replaces an earlier member of that name. `member` is not NULL.
void member_index_add(member_index_t *index, const char *name, const void *member);

void *member_index_find(const member_index_t *index, const char *name);

#endif
