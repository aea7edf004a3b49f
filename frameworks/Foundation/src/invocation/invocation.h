// The insides of signatures and invocations, for forwarding and for key-value coding.

#import <Foundation/NSInvocation.h>
#import <objc/message.h>

#import "invocation/call_plan.h"
#import "support/memo.h"

@interface NSMethodSignature () {
  @package
    call_plan_t *plan;
    const char *types;
    bool is_of_method; // Its second argument is a selector, and its first no block.
}
- (const char *)methodType;
@end

#pragma GCC visibility push(hidden)

// The one signature for this text, which never dies. Raises if the text is no signature.
NSMethodSignature *signature_for_types(const char *types);

// Follows the signature's types even if it is a stand-in of somebody's own.
NSMethodSignature *signature_made_ours(NSMethodSignature *signature);

// An autoreleased invocation, all zeros. `*buffer` is where it keeps the values of the plan.
NSInvocation *invocation_create(NSMethodSignature *signature, char **buffer);

#pragma GCC visibility pop

static inline call_function_t messenger_for(const call_plan_t *plan)
{
#ifdef __x86_64__
    if (plan->returns_in_memory)
        return (call_function_t)objc_msgSend_stret;
#endif
    return (call_function_t)objc_msgSend;
}
