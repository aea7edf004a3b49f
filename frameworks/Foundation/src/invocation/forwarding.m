// What becomes of a message that has no method: another receiver, an invocation, or an exception.
// A signature is never guessed. Only the receiver knows what the sender meant.

#import <objc/message.h>
#import <objc/runtime.h>

#import "invocation/invocation.h"
#import "root/root.h"

// A root class of somebody's own may lack any of the methods that forwarding uses.
static _Noreturn void give_up(id receiver, SEL selector)
{
    if (class_respondsToSelector(object_getClass(receiver), @selector(doesNotRecognizeSelector:)))
        [receiver doesNotRecognizeSelector:selector];
    root_raise_unrecognized(receiver, selector);
}

// A proxy that swallows every message may give one signature for them all. If that is wrong about
// the result, the arguments lie one register off, and the result cannot be delivered.
static __attribute__((noinline)) void take_displaced_arguments(const call_plan_t *plan,
                                                               call_frame_t frame, char *buffer)
{
    enum { MOVED = 5 * sizeof(uintptr_t) };
    bool expects_stret = call_plan_is_stret(plan);
    memmove(&frame.integers[expects_stret], &frame.integers[!expects_stret], MOVED);
    call_plan_take_arguments(plan, &frame, buffer);
}

// Base 1.28's NSObject had coding methods that did nothing, and programs send them to super. Such a
// message is forwarded although the receiver has the method, and none of its classes intercepts it.
static bool is_coding_sent_to_root(Class cls, SEL selector)
{
    if ((selector != @selector(encodeWithCoder:) && selector != @selector(initWithCoder:)) ||
        !class_respondsToSelector(cls, selector))
        return false;
    for (; cls; cls = class_getSuperclass(cls))
        if (method_getImplementation(class_getInstanceMethod(cls, selector)) == _objc_msgForward)
            return false;
    return true;
}

static __attribute__((noinline)) void forward_as_invocation(call_frame_t *frame, bool is_stret)
{
    id receiver = (id)frame->integers[is_stret];
    SEL selector = (SEL)frame->integers[is_stret + 1];
    Class cls = object_getClass(receiver);
    if (is_coding_sent_to_root(cls, selector))
        return; // The receiver stays in the register of the result.
    NSMethodSignature *signature = nil;
    if (class_respondsToSelector(cls, @selector(methodSignatureForSelector:)))
        signature = [receiver methodSignatureForSelector:selector];
    if (!signature || !class_respondsToSelector(cls, @selector(forwardInvocation:)))
        give_up(receiver, selector);

    signature = signature_made_ours(signature);
    const call_plan_t *plan = signature->plan;
    char *buffer;
    NSInvocation *invocation = invocation_create(signature, &buffer);
    bool agrees = call_plan_is_stret(plan) == is_stret;
    if (__builtin_expect(agrees, 1))
        call_plan_take_arguments(plan, frame, buffer);
    else
        take_displaced_arguments(plan, *frame, buffer);
    [receiver forwardInvocation:invocation];
    // A sender that expects more than the signature gives gets zero.
    if (!is_stret)
        frame->integers[0] = frame->integers[1] = 0;
    memset(frame->vectors, 0, 2 * sizeof *frame->vectors);
    if (agrees)
        call_plan_give_result(plan, frame, buffer);
}

__attribute__((always_inline)) static inline call_function_t
forward(call_frame_t *frame, bool is_stret, call_function_t messenger)
{
    id receiver = (id)frame->integers[is_stret];
    if (class_respondsToSelector(object_getClass(receiver),
                                 @selector(forwardingTargetForSelector:))) {
        id target = [receiver forwardingTargetForSelector:(SEL)frame->integers[is_stret + 1]];
        if (target && target != receiver) {
            frame->integers[is_stret] = (uintptr_t)target;
            return messenger;
        }
    }
    forward_as_invocation(frame, is_stret);
    return NULL;
}

call_function_t forward_message(call_frame_t *frame)
{
    return forward(frame, false, (call_function_t)objc_msgSend);
}

#ifdef __x86_64__
call_function_t forward_stret_message(call_frame_t *frame)
{
    return forward(frame, true, (call_function_t)objc_msgSend_stret);
}
#else
#  define call_intercept_stret_message call_intercept_message
#endif

__attribute__((constructor)) static void set_forward_handler(void)
{
    objc_setForwardHandler((void *)call_intercept_message, (void *)call_intercept_stret_message);
}
