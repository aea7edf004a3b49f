// Darwin's own calls on threads, and classes of service.
#include "weak_dispatch.h"

#include <errno.h>
#include <mach/mach_types.h>
#include <pthread.h>
#include <sched.h>
#include <stdbool.h>
#include <stdint.h>
#include <string.h>
#include <unistd.h>

// What this thread asked for, if it did.
static _Thread_local qos_class_t requested_class;
static _Thread_local int requested_priority;

int pthread_main_np(void) { return gettid() == getpid(); }

unsigned int pthread_mach_thread_np(pthread_t thread)
{
    // The kernel's name for a thread's clock is the complement of its number, above three flags.
    clockid_t clock;
    return pthread_getcpuclockid(thread, &clock) == 0 ? ~(clock >> 3) : 0;
}

int(pthread_threadid_np)(pthread_t thread, uint64_t *number)
{
    if (!number)
        return EINVAL;
    *number = pthread_mach_thread_np(thread ? thread : pthread_self());
    return *number ? 0 : ESRCH;
}

// Returns the size, which is 0 if the stack cannot be found.
static size_t find_stack(pthread_t thread, void **lowest)
{
    pthread_attr_t attributes;
    size_t size = 0;
    *lowest = NULL;
    if (pthread_getattr_np(thread, &attributes) == 0) {
        pthread_attr_getstack(&attributes, lowest, &size);
        pthread_attr_destroy(&attributes);
    }
    return size;
}

void *pthread_get_stackaddr_np(pthread_t thread)
{
    void *lowest;
    size_t size = find_stack(thread, &lowest);
    return size ? (char *)lowest + size : NULL;
}

size_t pthread_get_stacksize_np(pthread_t thread)
{
    void *lowest;
    return find_stack(thread, &lowest);
}

void pthread_yield_np(void) { sched_yield(); }

int pthread_cond_timedwait_relative_np(pthread_cond_t *condition, pthread_mutex_t *mutex,
                                       const struct timespec *interval)
{
    if (interval->tv_sec < 0 || (unsigned long)interval->tv_nsec >= NSEC_PER_SEC)
        return EINVAL;
    struct timespec deadline;
    clock_gettime(CLOCK_MONOTONIC, &deadline);
    long nanoseconds = deadline.tv_nsec + interval->tv_nsec;
    deadline.tv_nsec = nanoseconds % NSEC_PER_SEC;
    if (__builtin_add_overflow(deadline.tv_sec + nanoseconds / NSEC_PER_SEC, interval->tv_sec,
                               &deadline.tv_sec))
        return pthread_cond_wait(condition, mutex);
    return pthread_cond_clockwait(condition, mutex, CLOCK_MONOTONIC, &deadline);
}

int graft_pthread_setname_self(const char *name)
{
    char kept[16] = "";
    size_t length = strnlen(name, sizeof kept - 1);
    while (length > 0 && (name[length] & 0xc0) == 0x80) // Not within a character.
        length--;
    memcpy(kept, name, length);
    return pthread_setname_np(pthread_self(), kept);
}

qos_class_t qos_class_main(void) { return QOS_CLASS_USER_INTERACTIVE; }

qos_class_t qos_class_self(void)
{
    if (requested_class)
        return requested_class;
    if (pthread_main_np())
        return qos_class_main();
    qos_class_t served = queue_current ? queue_class(queue_current(), NULL) : QOS_CLASS_UNSPECIFIED;
    return served ? served : QOS_CLASS_DEFAULT;
}

int pthread_set_qos_class_self_np(qos_class_t qos, int relative_priority)
{
    bool batch = qos == QOS_CLASS_BACKGROUND || qos == QOS_CLASS_UTILITY;
    bool known = batch || qos == QOS_CLASS_DEFAULT || qos == QOS_CLASS_USER_INITIATED ||
                 qos == QOS_CLASS_USER_INTERACTIVE;
    if (!known || relative_priority > 0 || relative_priority < QOS_MIN_RELATIVE_PRIORITY)
        return EINVAL;
    // Unlike a change of niceness, this one can be undone without privileges.
    int error = pthread_setschedparam(pthread_self(), batch ? SCHED_BATCH : SCHED_OTHER,
                                      &(struct sched_param){0});
    if (!error) {
        requested_class = qos;
        requested_priority = relative_priority;
    }
    return error;
}

int pthread_get_qos_class_np(pthread_t thread, qos_class_t *qos, int *relative_priority)
{
    if (!pthread_equal(thread, pthread_self()))
        return ENOTSUP;
    if (qos)
        *qos = qos_class_self();
    if (relative_priority)
        *relative_priority = requested_priority;
    return 0;
}
