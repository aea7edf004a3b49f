// A thread's return addresses, kept as plain words until somebody asks for objects or names.

#import <Foundation/NSArray.h>

@class NSNumber;

#pragma GCC visibility push(hidden)

typedef struct {
    size_t count;
    void *addresses[];
} call_stack_t;

// The calling thread's, from `first` outwards. One block to free, or NULL if memory runs out.
call_stack_t *call_stack_copy(void *first);

// Both give nil for NULL.
NSArray<NSNumber *> *call_stack_numbers(const call_stack_t *stack);
NSArray<NSString *> *call_stack_symbols(const call_stack_t *stack);

#pragma GCC visibility pop
