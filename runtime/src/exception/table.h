// Reads the exception table that the compiler writes for a function (the Itanium ABI's
// "language-specific data area").
//
// The table maps each range of calls to a landing pad and a chain of clauses. A clause is a
// cleanup, or a handler for one type. The reader follows no pointer out of the table, and knows
// nothing of what a type is.
#ifndef GRAFT_EXCEPTION_TABLE_H
#define GRAFT_EXCEPTION_TABLE_H

#include "base/compiler.h"

typedef struct {
    uintptr_t start;
    uintptr_t limit;    // nothing at or past this address is read
    uintptr_t function; // where the code that the table describes begins

    // Filled by exception_table_find_site.
    uintptr_t landing_pad; // 0 when the call has nothing to run
    uintptr_t next_clause; // 0 at the end of the chain
    uintptr_t types_end;   // the types lie before this address, last first
    uint8_t type_encoding;
} exception_table_t;

typedef struct {
    // The landing pad's name for this clause: 0 for a cleanup, above 0 for a handler, and below 0
    // for a C++ exception specification.
    int64_t selector;
    uintptr_t type;     // of a handler; 0 catches everything
    bool type_indirect; // `type` is the address of a pointer to the type
} exception_clause_t;

typedef enum { TABLE_FOUND, TABLE_ABSENT, TABLE_DAMAGED } table_result_t;

// Finds the call that contains `address`. An absent one was compiled as unable to throw.
// If the call has a landing pad and no clauses, the pad is a cleanup.
table_result_t exception_table_find_site(exception_table_t *table, uintptr_t address);

// Reads the next clause of that call, innermost first.
table_result_t exception_table_next_clause(exception_table_t *table, exception_clause_t *clause);

#endif
