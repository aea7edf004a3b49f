#import "exceptions/call_stack.h"

#import <Foundation/NSDebug.h>
#import <Foundation/NSThread.h>
#import <Foundation/NSValue.h>
#import <graft/inspect.h>
#import <unwind.h>

#import "support/errors.h"

typedef struct {
    void *first; // NULL once the walk has come that far
    call_stack_t *stack;
    size_t capacity;
} walk_t;

static size_t stack_size(size_t count) { return sizeof(call_stack_t) + count * sizeof(void *); }

static _Unwind_Reason_Code add_frame(struct _Unwind_Context *context, void *argument)
{
    walk_t *walk = argument;
    void *address = (void *)_Unwind_GetIP(context);
    if (address == walk->first)
        walk->first = NULL;
    if (walk->first || !address)
        return _URC_NO_REASON;
    if (walk->stack->count == walk->capacity) {
        call_stack_t *larger = realloc(walk->stack, stack_size(walk->capacity *= 2));
        if (!larger)
            return _URC_END_OF_STACK;
        walk->stack = larger;
    }
    walk->stack->addresses[walk->stack->count++] = address;
    return _URC_NO_REASON;
}

call_stack_t *call_stack_copy(void *first)
{
    enum { FIRST_CAPACITY = 32 };
    walk_t walk = {first, malloc(stack_size(FIRST_CAPACITY)), FIRST_CAPACITY};
    if (walk.stack) {
        walk.stack->count = 0;
        _Unwind_Backtrace(add_frame, &walk);
    }
    return walk.stack;
}

NSArray<NSNumber *> *call_stack_numbers(const call_stack_t *stack)
{
    if (!stack)
        return nil;
    NSMutableArray *numbers = [NSMutableArray arrayWithCapacity:stack->count];
    for (size_t i = 0; i < stack->count; i++)
        [numbers addObject:@((NSUInteger)stack->addresses[i])];
    return [[numbers copy] autorelease];
}

static NSArray *copy_lines(const call_stack_t *stack)
{
    NSMutableArray *symbols = [[NSMutableArray alloc] initWithCapacity:stack->count];
    char **lines = graft_copy_stack_symbols(stack->addresses, stack->count);
    // A file's name need not be UTF-8.
    for (size_t i = 0; i < stack->count; i++)
        [symbols addObject:@(lines[i])
                               ?: [NSString stringWithCString:lines[i]
                                                     encoding:NSISOLatin1StringEncoding]];
    free(lines);
    return symbols;
}

// Naming reads files. So it waits until a line is asked for, since many a stack is only kept in
// case.
@interface GraftCallStackSymbols : NSArray {
  @public
    call_stack_t *_stack;
    void *_lines; // an NSArray
}
@end

@implementation GraftCallStackSymbols

- (void)dealloc
{
    free(_stack);
    [(id)_lines release];
    [super dealloc];
}

- (NSUInteger)count
{
    return _stack->count;
}

- (NSString *)objectAtIndex:(NSUInteger)index
{
    REQUIRE_INDEX(index, _stack->count);
    if (!__atomic_load_n(&_lines, __ATOMIC_ACQUIRE)) {
        void *none = NULL, *lines = copy_lines(_stack);
        if (!__atomic_compare_exchange_n(&_lines, &none, lines, false, __ATOMIC_ACQ_REL,
                                         __ATOMIC_ACQUIRE))
            [(id)lines release];
    }
    return [(NSArray *)_lines objectAtIndex:index];
}

- (id)copyWithZone:(NSZone *)zone
{
    return [self retain];
}

@end

NSArray<NSString *> *call_stack_symbols(const call_stack_t *stack)
{
    if (!stack)
        return nil;
    size_t size = stack_size(stack->count);
    call_stack_t *copy = memcpy(resize_or_raise(NULL, size), stack, size);
    GraftCallStackSymbols *symbols = [GraftCallStackSymbols new];
    symbols->_stack = copy;
    return [symbols autorelease];
}

static void free_stack(call_stack_t **stack) { free(*stack); }

// Begins with the caller of the function in which it stands.
#define CALLERS_STACK(name) \
    __attribute__((cleanup(free_stack))) call_stack_t *name = \
        call_stack_copy(__builtin_return_address(0))

@implementation NSThread (CallStackSymbols)

+ (NSArray<NSNumber *> *)callStackReturnAddresses
{
    CALLERS_STACK(stack);
    return call_stack_numbers(stack);
}

+ (NSArray<NSString *> *)callStackSymbols
{
    CALLERS_STACK(stack);
    return call_stack_symbols(stack);
}

@end

// As with the compiler's __builtin_return_address, level 0 is the caller's own return address.
void *NSReturnAddress(NSUInteger level)
{
    CALLERS_STACK(stack);
    return stack && level < stack->count - 1 ? stack->addresses[level + 1] : NULL;
}

NSUInteger NSCountFrames(void)
{
    CALLERS_STACK(stack);
    return stack ? stack->count - 1 : 0;
}

typedef struct {
    void *return_address; // of the frame that is to be counted from; NULL once that is passed
    NSUInteger levels_left;
    void *frame;
} frame_search_t;

// The unwinder gives a frame's address, that of its caller's stack, with the caller.
static _Unwind_Reason_Code find_frame(struct _Unwind_Context *context, void *argument)
{
    frame_search_t *search = argument;
    if (search->return_address) {
        if ((void *)_Unwind_GetIP(context) == search->return_address)
            search->return_address = NULL;
    } else if (search->levels_left-- == 0) {
        search->frame = (void *)_Unwind_GetCFA(context);
        return _URC_END_OF_STACK;
    }
    return _URC_NO_REASON;
}

// The top of the frame, since a function need have no frame pointer.
void *NSFrameAddress(NSUInteger level)
{
    frame_search_t search = {__builtin_return_address(0), level, NULL};
    _Unwind_Backtrace(find_frame, &search);
    return search.frame;
}
