// Reads an exception table as the personality routine does. The input is two bytes that give the
// offset of a call in its function, and then the table.
//
// Besides staying inside the table and coming to an end, the reader must never give a different
// answer for a table that was cut short: it gives the same one, or says that it is damaged.

#include <stdlib.h>

#include "exception/table.h"

enum { OFFSET_SIZE = 2, FUNCTION = 0x10000 };

static void require(bool holds)
{
    if (!holds)
        abort();
}

static bool same_clause(const exception_clause_t *one, const exception_clause_t *other)
{
    return one->selector == other->selector && one->type == other->type &&
           one->type_indirect == other->type_indirect;
}

static void compare(exception_table_t whole, exception_table_t cut, uintptr_t call)
{
    table_result_t result = exception_table_find_site(&whole, call);
    table_result_t cut_result = exception_table_find_site(&cut, call);
    exception_clause_t clause = {0}, cut_clause = {0};
    for (uintptr_t steps = 0;; steps++) {
        require(steps <= whole.limit - whole.start);
        if (cut_result != TABLE_DAMAGED)
            require(cut_result == result && cut.landing_pad == whole.landing_pad &&
                    same_clause(&clause, &cut_clause));
        if (result != TABLE_FOUND)
            return;
        result = exception_table_next_clause(&whole, &clause);
        if (cut_result == TABLE_FOUND)
            cut_result = exception_table_next_clause(&cut, &cut_clause);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    if (size < OFFSET_SIZE)
        return 0;
    exception_table_t whole = {.start = (uintptr_t)data + OFFSET_SIZE,
                               .limit = (uintptr_t)data + size,
                               .function = FUNCTION};
    exception_table_t cut = whole;
    cut.limit -= (size - OFFSET_SIZE) / 4;
    compare(whole, cut, FUNCTION + (data[0] | data[1] << 8));
    return 0;
}
