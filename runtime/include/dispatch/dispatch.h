// dispatch_once, for systems without libdispatch. Where the compiler can find the real header,
// this one steps aside. Graft exports no dispatch_ symbol, so the real library meets no rival.
#if __has_include_next(<dispatch/dispatch.h>)
#  include_next <dispatch/dispatch.h>
#elif !defined(GRAFT_DISPATCH_DISPATCH_H)
#  define GRAFT_DISPATCH_DISPATCH_H

#  include <gnustep/once.h>

typedef intptr_t dispatch_once_t;
typedef void (*dispatch_function_t)(void *context);

// Calls `function` unless `*predicate`, which starts as 0, says that it has been called. Other
// threads wait until it returns.
static inline void dispatch_once_f(dispatch_once_t *predicate, void *context,
                                   dispatch_function_t function)
{
    if (__builtin_expect(__atomic_load_n(predicate, __ATOMIC_ACQUIRE) != GRAFT_ONCE_DONE, 0))
        graft_once(predicate, context, function);
}

#  ifdef __BLOCKS__
typedef void (^dispatch_block_t)(void);

static inline void graft_once_call_block(void *block) { (*(const dispatch_block_t *)block)(); }

static inline void dispatch_once(dispatch_once_t *predicate,
                                 __attribute__((noescape)) const dispatch_block_t block)
{
    dispatch_once_f(predicate, (void *)&block, graft_once_call_block);
}
#  endif

#endif
