#include "dispatch/forward.h"

#include <gnustep/objc/hooks.h>
#include <objc/message.h>
#include <objc/runtime.h>

#include "base/log.h"
#include "class/isa.h"
#include "dispatch/detour.h"
#include "dispatch/lookup.h"
#include "dispatch/send.h"

// _objc_msgForward jumps to these, or comes here while they are NULL.
INTERNAL void *forward_handler;
INTERNAL void *forward_stret_handler;

id (*objc_proxy_lookup)(id, SEL);
IMP (*__objc_msg_forward2)(id, SEL);
struct objc_slot *(*__objc_msg_forward3)(id, SEL);

void objc_setForwardHandler(void *fwd, void *fwd_stret)
{
    store_release(&forward_handler, fwd);
    store_release(&forward_stret_handler, fwd_stret);
}

void _graft_unrecognizedSelector(id receiver, SEL sel, const char *note)
{
    Class cls = object_class(receiver);
    if (sel && !sel_isMapped(sel))
        log_message("selector %.1000s (%p) is not registered: was its sender linked without "
                    "graft-cc or -lobjc?",
                    sel_getName(sel), (void *)sel);
    log_fatal("%c[%.1000s %.1000s]: unrecognized selector sent to instance %p%s",
              cls ? class_sign(cls) : '-', class_name(cls), sel_getName(sel), (void *)receiver,
              note);
}

IMP forward_ask_hooks(id receiver, SEL sel)
{
    if (__objc_msg_forward2)
        return __objc_msg_forward2(receiver, sel);
    const struct objc_slot *slot = __objc_msg_forward3 ? __objc_msg_forward3(receiver, sel) : NULL;
    return slot ? slot->method : NULL;
}

// With no Foundation to do it, our NSObject sends forwardingTargetForSelector: and
// doesNotRecognizeSelector: from a method of its own.
static id ask_root_class(id receiver, SEL sel)
{
    Class cls = object_class(receiver);
    const method_t *method =
        cls ? lookup_if_implemented(class_meta(cls), KNOWN_SEL(redirect)) : NULL;
    if (!method)
        return nil;
    return AS_METHOD(id, load_acquire(&method->imp), id, SEL)(
        (id)class_rw(class_meta(cls))->instance_class, KNOWN_SEL(redirect), receiver, sel);
}

// `messenger` sends the message again, if it gets another receiver.
static IMP forward(message_t *message, IMP messenger)
{
    id receiver = message->receiver;
    SEL sel = message->selector;
    id target = objc_proxy_lookup ? objc_proxy_lookup(receiver, sel) : nil;
    if (!target || target == receiver) {
        IMP imp = forward_ask_hooks(receiver, sel);
        if (imp)
            return imp;
        target = ask_root_class(receiver, sel);
    }
    if (!target || target == receiver)
        _graft_unrecognizedSelector(receiver, sel, " (no message forward handler is installed)");
    message->receiver = target;
    return messenger;
}

IMP forward_by_default(message_t *message) { return forward(message, _graft_msgSend); }

#ifdef __x86_64__
IMP forward_stret_by_default(stret_message_t *saved)
{
    return forward(&saved->message, (IMP)objc_msgSend_stret);
}
#endif
