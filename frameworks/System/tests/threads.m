// Locks, atomic operations, and Darwin's calls on threads.
// LEVELS: -O1

#include <dispatch/dispatch.h>
#include <errno.h>
#include <libkern/OSAtomic.h>
#include <os/lock.h>
#include <pthread/pthread.h>

#import "threads.h"

enum { THREADS = 4, ROUNDS = 20000 };

static os_unfair_lock lock = OS_UNFAIR_LOCK_INIT;
static OSSpinLock spin = OS_SPINLOCK_INIT;

static void check_locks(void)
{
    static int locked, spun;
    static int64_t added;
    on_threads(THREADS, ^(int number) {
        for (int i = 0; i < ROUNDS; i++) {
            os_unfair_lock_lock(&lock);
            int seen = locked;
            if (i % 4000 == 0)
                usleep(100); // So that the others go to sleep.
            locked = seen + 1;
            os_unfair_lock_unlock(&lock);
            OSSpinLockLock(&spin);
            spun++;
            OSSpinLockUnlock(&spin);
            OSAtomicIncrement64(&added);
        }
    });
    CHECK(locked == THREADS * ROUNDS && spun == locked && added == locked);

    CHECK(os_unfair_lock_trylock(&lock) && !os_unfair_lock_trylock(&lock));
    os_unfair_lock_assert_owner(&lock);
    on_another_thread(^{
        os_unfair_lock_assert_not_owner(&lock);
    });
    CHECK_FATAL("holds the lock already", os_unfair_lock_lock(&lock));
    CHECK_FATAL("holds the lock", os_unfair_lock_assert_not_owner(&lock));
    CHECK_CHILD(0, "", os_unfair_lock_unlock(&lock));
    os_unfair_lock_unlock(&lock);
    CHECK_FATAL("does not hold", os_unfair_lock_unlock(&lock));
    CHECK_FATAL("does not hold", os_unfair_lock_assert_owner(&lock));

    CHECK(OSSpinLockTry(&spin) && !OSSpinLockTry(&spin));
    on_another_thread(^{
        OSSpinLockUnlock(&spin);
    });
    CHECK(OSSpinLockTry(&spin));
}

static void check_atomics(void)
{
    int32_t number = 5;
    CHECK(OSAtomicAdd32(3, &number) == 8 && OSAtomicDecrement32Barrier(&number) == 7);
    CHECK(!OSAtomicCompareAndSwap32(1, 2, &number) &&
          OSAtomicCompareAndSwap32Barrier(7, 2, &number));
    uint32_t bits = 6;
    CHECK(OSAtomicOr32Barrier(1, &bits) == 7 && OSAtomicAnd32Orig(3, &bits) == 7 &&
          OSAtomicXor32(1, &bits) == 2);
    void *pointer = NULL;
    CHECK(OSAtomicCompareAndSwapPtrBarrier(NULL, &bits, &pointer) && pointer == &bits);
    uint8_t bytes[2] = {0};
    CHECK(!OSAtomicTestAndSet(9, bytes) && bytes[1] == 0x40 &&
          OSAtomicTestAndClearBarrier(9, bytes) && !bytes[1]);
    OSMemoryBarrier();

    struct item {
        int value;
        void *link;
    } items[2];
    OSQueueHead stack = OS_ATOMIC_QUEUE_INIT;
    size_t link = offsetof(struct item, link);
    OSAtomicEnqueue(&stack, &items[0], link);
    OSAtomicEnqueue(&stack, &items[1], link);
    CHECK(OSAtomicDequeue(&stack, link) == &items[1] && OSAtomicDequeue(&stack, link) == &items[0]);
    CHECK(!OSAtomicDequeue(&stack, link));
}

static void check_thread(pthread_t main_thread)
{
    uint64_t own, other;
    CHECK(pthread_threadid_np(NULL, &own) == 0 && own == (uint64_t)gettid());
    CHECK(pthread_threadid_np(main_thread, &other) == 0 && other == (uint64_t)getpid());
    CHECK_EQUAL(pthread_mach_thread_np(pthread_self()), own);
    CHECK_EQUAL(pthread_main_np(), own == other);
    char *top = pthread_get_stackaddr_np(pthread_self()), *here = __builtin_frame_address(0);
    CHECK(here < top && here > top - pthread_get_stacksize_np(pthread_self()));

    char name[64];
    CHECK(pthread_setname_np("fourteen bytesé and more") == 0 &&
          !pthread_getname_np(pthread_self(), name, 64));
    CHECK_STRING(name, "fourteen bytes");
    CHECK(pthread_setname_np(pthread_self(), "Linux") == 0 &&
          !pthread_getname_np(pthread_self(), name, 64));
    CHECK_STRING(name, "Linux");

    qos_class_t qos;
    int priority;
    CHECK_EQUAL(qos_class_self(), own == other ? qos_class_main() : QOS_CLASS_DEFAULT);
    CHECK_EQUAL(pthread_set_qos_class_self_np(QOS_CLASS_UTILITY, 1), EINVAL);
    CHECK(pthread_set_qos_class_self_np(QOS_CLASS_UTILITY, -2) == 0 &&
          sched_getscheduler(0) == SCHED_BATCH);
    CHECK(pthread_get_qos_class_np(pthread_self(), &qos, &priority) == 0);
    CHECK(qos == QOS_CLASS_UTILITY && priority == -2);
    CHECK(pthread_set_qos_class_self_np(QOS_CLASS_DEFAULT, 0) == 0 &&
          sched_getscheduler(0) == SCHED_OTHER);
}

int main(void)
{
    check_locks();
    check_atomics();
    pthread_t main_thread = pthread_self();
    on_another_thread(^{
        check_thread(main_thread);
    });
    check_thread(main_thread);

    pthread_mutex_t mutex = PTHREAD_RECURSIVE_MUTEX_INITIALIZER;
    pthread_cond_t never = PTHREAD_COND_INITIALIZER;
    CHECK(!pthread_mutex_lock(&mutex) && !pthread_mutex_trylock(&mutex) &&
          !pthread_mutex_unlock(&mutex));
    CHECK_EQUAL(pthread_cond_timedwait_relative_np(&never, &mutex, &(struct timespec){0, 1000}),
                ETIMEDOUT);

    dispatch_group_t group = dispatch_group_create();
    dispatch_group_async(group, dispatch_get_global_queue(QOS_CLASS_UTILITY, 0), ^{
        note("%#x", qos_class_self());
    });
    dispatch_group_wait(group, DISPATCH_TIME_FOREVER);
    dispatch_release(group);
    CHECK_NOTES("0x11");
}
