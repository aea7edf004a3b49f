#include "exception/single_pass.h"

#include "base/hash.h"

enum { TABLE_SLOTS = 128, THROWS_BETWEEN_TRIES = 15 };

// A newcomer takes its slot from any other. The tables' images are never unloaded.
static uintptr_t our_tables[TABLE_SLOTS];

static THREAD_LOCAL uint8_t throws_until_try;

// AddressSanitizer watches _Unwind_RaiseException for frames that are abandoned, but not this way.
EXPORTED __attribute__((weak)) void __asan_handle_no_return(void);

static uintptr_t *slot_of(uintptr_t table) { return &our_tables[hash_word(table) % TABLE_SLOTS]; }

void single_pass_note_table(uintptr_t table)
{
    if (load_relaxed(slot_of(table)) != table)
        store_relaxed(slot_of(table), table);
}

bool single_pass_begin(void)
{
    if (throws_until_try) {
        throws_until_try--;
        return false;
    }
    if (__asan_handle_no_return)
        __asan_handle_no_return();
    return true;
}

void single_pass_note_failure(void) { throws_until_try = THROWS_BETWEEN_TRIES; }

_Unwind_Reason_Code single_pass_check_frame(int version, _Unwind_Action actions,
                                            uint64_t exception_class,
                                            struct _Unwind_Exception *exception,
                                            struct _Unwind_Context *context, void *argument)
{
    (void)version, (void)exception_class, (void)exception, (void)argument;
    if (actions & _UA_END_OF_STACK)
        return _URC_END_OF_STACK;
    uintptr_t table = (uintptr_t)_Unwind_GetLanguageSpecificData(context);
    return !table || load_relaxed(slot_of(table)) == table ? _URC_NO_REASON : _URC_NORMAL_STOP;
}
