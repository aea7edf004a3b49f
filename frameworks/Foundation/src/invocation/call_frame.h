// The registers of a call, as the assembly saves and loads them.
#ifndef GRAFT_INVOCATION_CALL_FRAME_H
#define GRAFT_INVOCATION_CALL_FRAME_H

#define FRAME_INTEGERS 0
#define FRAME_VECTORS 80
#define FRAME_STACK 208
#define FRAME_STACK_SIZE 216
#define FRAME_X87_COUNT 220
#define FRAME_SIZE 224

// Where call_intercept_block finds its handler in the block.
#define INTERCEPTOR_HANDLER 32

#ifndef __ASSEMBLER__
#  include <stdint.h>

// A result takes the first registers of its kind. On the x87 stack, it is in vectors[2] and [3].
typedef struct {
    // The argument registers in order. Then rax on x86-64, and x8 on aarch64.
    _Alignas(16) uintptr_t integers[10];
    char vectors[8][16];
    char *stack;
    uint32_t stack_size; // A multiple of 16. Only call_function needs it.
    uint32_t x87_count;
} call_frame_t;

_Static_assert(sizeof(call_frame_t) == FRAME_SIZE, "the assembly knows this layout");

typedef void (*call_function_t)(void);

// Returns a function to jump to with the frame's arguments, or NULL to return the frame's result.
typedef call_function_t call_handler_t(call_frame_t *frame);

#  pragma GCC visibility push(hidden)

// Calls with the frame's arguments, and leaves the result in the frame.
void call_function(call_frame_t *frame, call_function_t function);

// Each of these takes any arguments, and gives their frame to a handler.
void call_intercept_message(void);       // to forward_message
void call_intercept_stret_message(void); // to forward_stret_message
void call_intercept_block(void);         // to the one in the block that is its first argument

call_handler_t forward_message, forward_stret_message;

#  pragma GCC visibility pop
#endif

#endif
