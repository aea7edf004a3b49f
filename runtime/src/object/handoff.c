#include "object/handoff.h"

#include "object/count.h"

id objc_autoreleaseReturnValue(id obj) { return handoff_return(obj, __builtin_return_address(0)); }

id objc_retainAutoreleaseReturnValue(id obj)
{
    return handoff_return(count_retain(obj), __builtin_return_address(0));
}

ALWAYS_INLINE bool take_returned(id object)
{
    if (pool_stack.returned != object)
        return false;
    pool_stack.returned = nil;
    return true;
}

// The stub's copies of the public functions jump to these two.

EXPORTED id _graft_retainReturnValue(id object);
EXPORTED id _graft_unsafeClaimReturnValue(id object);

id _graft_retainReturnValue(id object)
{
    return take_returned(object) ? object : objc_retain(object);
}

id _graft_unsafeClaimReturnValue(id object)
{
    if (take_returned(object))
        objc_release(object);
    return object;
}

id objc_retainAutoreleasedReturnValue(id obj) WEAK_ALIAS(_graft_retainReturnValue);
id objc_claimAutoreleasedReturnValue(id obj) WEAK_ALIAS(_graft_retainReturnValue);
id objc_unsafeClaimAutoreleasedReturnValue(id obj) WEAK_ALIAS(_graft_unsafeClaimReturnValue);
