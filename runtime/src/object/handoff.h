// The return-value hand-off. A function that returns an object autoreleases it, and its caller
// retains it. When the caller's code shows that it is about to, both steps are skipped: the object
// waits in a thread-local word for the few instructions between the two calls.
#ifndef GRAFT_OBJECT_HANDOFF_H
#define GRAFT_OBJECT_HANDOFF_H

#include <objc/objc-internal.h>
#include <string.h>

#include "abi/layout.h"
#include "object/pool.h"

#ifdef __x86_64__
ALWAYS_INLINE const uint8_t *handoff_follow(const uint8_t *displacement)
{
    int32_t distance;
    memcpy(&distance, displacement, sizeof distance);
    return displacement + sizeof distance + distance;
}

// Looks for `mov %rax,%rdi` and a call of one of the stub's marked functions. A linker turns a call
// through the GOT into a direct one with a prefix.
ALWAYS_INLINE bool handoff_is_awaited(const uint8_t *code)
{
    const uint8_t *target;
    if (code[0] != 0x48 || code[1] != 0x89 || code[2] != 0xc7)
        return false;
    if (code[3] == 0xe8)
        target = handoff_follow(code + 4);
    else if (code[3] == 0x67 && code[4] == 0xe8)
        target = handoff_follow(code + 5);
    else if (code[3] == 0xff && code[4] == 0x15)
        target = *(const uint8_t *const *)handoff_follow(code + 5);
    else
        return false;
    const uint8_t endbr64[] = {0xf3, 0x0f, 0x1e, 0xfa};
    const uint64_t mark = CLAIM_MARK;
    return memcmp(target, endbr64, sizeof endbr64) == 0 &&
           memcmp(target + sizeof endbr64, &mark, sizeof mark) == 0;
}
#else
ALWAYS_INLINE bool handoff_is_awaited(const uint8_t *code)
{
    const uint32_t mov_x29_x29 = 0xaa1d03fd;
    return *(const uint32_t *)code == mov_x29_x29;
}
#endif

// Gives up a reference to an object that is being returned to `caller`.
ALWAYS_INLINE id handoff_return(id object, const void *caller)
{
    if (!handoff_is_awaited(caller))
        return objc_autorelease(object);
    pool_stack.returned = object;
    return object;
}

#endif
