// How the values of one signature travel in a call. A plan is worked out once, and is then a short
// list of copies between a frame and a buffer that holds the result and the arguments side by side.
#ifndef GRAFT_INVOCATION_CALL_PLAN_H
#define GRAFT_INVOCATION_CALL_PLAN_H

#include <stdbool.h>
#include <stddef.h>

#include "call_frame.h"

// The arguments of one call may take this much of the stack.
enum { CALL_MAX_STACK = 1 << 20 };

typedef struct {
    const char *type; // With its qualifiers, and without a frame offset.
    uint32_t offset;  // In the buffer, where it is padded to whole words.
    uint32_t size;
} call_value_t;

typedef enum {
    MOVE_WORD,
    MOVE_BYTES,
    MOVE_SIGNED,    // A small integer, which fills its register.
    MOVE_UNSIGNED,  //
    MOVE_REFERENCE, // The frame holds the address of a copy.
} call_move_kind_t;

typedef struct {
    uint32_t value_offset;
    uint32_t place; // In the frame, or on the stack.
    uint32_t size;
    uint8_t kind;
    bool is_on_stack;
} call_move_t;

typedef struct {
    uint32_t argument_count;
    uint32_t buffer_size;
    uint32_t stack_size;
    uint32_t copies_size;
    uint32_t move_count;
    uint8_t result_move_count;
    uint8_t x87_count;
    bool returns_in_memory;
    call_move_t result_moves[4];
    call_move_t *moves;
    call_value_t values[]; // The result, at offset 0, and then the arguments.
} call_plan_t;

#pragma GCC visibility push(hidden)

// One block of memory, for free(). NULL if the text is not a result's type and the arguments'.
call_plan_t *call_plan_create(const char *types);

// Calls with the arguments in the buffer, which is aligned to 16, and leaves the result there.
void call_plan_invoke(const call_plan_t *plan, char *buffer, call_function_t function);

// The other direction: from an intercepted call into the buffer, and later back with the result.
void call_plan_take_arguments(const call_plan_t *plan, const call_frame_t *frame, char *buffer);
void call_plan_give_result(const call_plan_t *plan, call_frame_t *frame, const char *buffer);

// A small result lies in the buffer as its whole register, as on a Mac, so that a method which
// returns more than the signature says reaches the sender. This widens one that was set by hand.
void call_plan_widen_result(const call_plan_t *plan, char *buffer);

#pragma GCC visibility pop

// Whether the address of the result displaces the arguments, so that a message needs a _stret form.
static inline bool call_plan_is_stret(const call_plan_t *plan)
{
#ifdef __x86_64__
    return plan->returns_in_memory;
#else
    (void)plan;
    return false;
#endif
}

#endif
