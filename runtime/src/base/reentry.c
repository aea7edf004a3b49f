#include "base/reentry.h"

#include <unwind.h>

#include "base/lock.h"
#include "base/table.h"

// From a thread's question to a note: the address of a word in the asking frame that holds the same
// key, plus the number of doubts. A note that was left by longjmp stays until it is replaced.
static table_t notes;

// The unwinder stops at a frame that has no tables, such as a JIT's. A note a little beyond that is
// in doubt, and the function is called again; but only so often.
enum { MAX_DOUBTS = 7, DOUBTFUL_DISTANCE = 64 * 1024 };

typedef struct {
    uintptr_t key;
    uintptr_t mark;
    uintptr_t frame_start; // of the latest frame that the walk has reached
    bool frame_is_asking;
    bool is_found;
} search_t;

// The unwinder gives each frame's lowest address, so a frame's extent is known at its caller.
static _Unwind_Reason_Code search_frame(struct _Unwind_Context *context, void *argument)
{
    search_t *search = argument;
    uintptr_t start = _Unwind_GetCFA(context);
    if (search->frame_start && search->frame_start <= search->mark && search->mark < start) {
        search->is_found = search->frame_is_asking && *(uintptr_t *)search->mark == search->key;
        search->frame_start = start;
        return _URC_NORMAL_STOP;
    }
    search->frame_start = start;
    search->frame_is_asking =
        _Unwind_GetRegionStart(context) == (uintptr_t)reentry_call_unless_inside;
    return _URC_NO_REASON;
}

// Stores the note, or removes it for 0, and returns the one before.
static uintptr_t exchange_note(uintptr_t key, uintptr_t note)
{
    SPINLOCK_SCOPE(&reentry_lock);
    table_entry_t *entry = table_insert(&notes, key);
    uintptr_t previous = entry->value;
    entry->value = note;
    if (!note)
        table_remove(&notes, entry);
    return previous;
}

typedef struct {
    uintptr_t key;
    uintptr_t outer_note;
} asking_t;

static void end_asking(const asking_t *asking) { exchange_note(asking->key, asking->outer_note); }

// The earlier note may lie where ours does, so ours gets its key only after the search.
// AddressSanitizer would move `mark` off the stack.
NOINLINE __attribute__((no_sanitize("address"))) bool
reentry_call_unless_inside(uint64_t question, void (*function)(void *context), void *context)
{
    uintptr_t key = hash_mix(question ^ HASH_GOLDEN, hash_word(thread_self())) | 1;
    volatile uintptr_t mark = 0;
    __attribute__((cleanup(end_asking))) asking_t asking = {key,
                                                            exchange_note(key, (uintptr_t)&mark)};
    if (unlikely(asking.outer_note)) {
        uintptr_t doubts = asking.outer_note & MAX_DOUBTS;
        search_t search = {.key = key, .mark = asking.outer_note - doubts};
        _Unwind_Backtrace(search_frame, &search);
        bool is_in_doubt = search.mark - search.frame_start < DOUBTFUL_DISTANCE;
        if (search.is_found || (is_in_doubt && doubts == MAX_DOUBTS))
            return false;
        if (is_in_doubt)
            exchange_note(key, (uintptr_t)&mark + doubts + 1);
        else
            asking.outer_note = 0;
    }
    mark = key;
    function(context);
    return true; // NOLINT(clang-analyzer-core.StackAddressEscape): the cleanup takes it back
}
