// The calls of libdispatch that the system library makes. It lies below libdispatch and does not
// link it, so each is NULL in a program that has no queues.
#ifndef GRAFT_SYSTEM_WEAK_DISPATCH_H
#define GRAFT_SYSTEM_WEAK_DISPATCH_H

#define WEAK_DISPATCH(name) __asm__(#name) __attribute__((weak, visibility("default")))

extern void *queue_current(void) WEAK_DISPATCH(dispatch_get_current_queue);
extern unsigned queue_class(void *queue, int *relative) WEAK_DISPATCH(dispatch_queue_get_qos_class);
extern void queue_retain(void *queue) WEAK_DISPATCH(dispatch_retain);
extern void queue_release(void *queue) WEAK_DISPATCH(dispatch_release);
extern void queue_submit(void *queue, void (^block)(void)) WEAK_DISPATCH(dispatch_async);

#endif
