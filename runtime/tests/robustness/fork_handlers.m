// A library whose pthread_atfork handlers run inside the runtime's may use the runtime in them, and
// wait there for a thread that does.
// ONLY: native unsanitized
// FLAGS: -Wno-deprecated-declarations
// LEVELS: -O1

#import "classes.h"
#import "threads.h"
#import <objc/objc-sync.h>
#import <semaphore.h>

@interface Box : NSObject
@property (retain) id value;
@end
@implementation Box
@end

static Box *box;
static pthread_mutex_t library_mutex = PTHREAD_MUTEX_INITIALIZER;
static sem_t fork_has_begun;
static bool is_registered;

static void use_runtime(void)
{
    @autoreleasepool {
        box.value = box;
        CHECK(box.value == box);
        objc_setAssociatedObject(box, &box, box, OBJC_ASSOCIATION_RETAIN);
        CHECK(objc_getAssociatedObject(box, &box) == box);
        _objc_flush_caches([Box class]);
        CHECK(![box respondsToSelector:@selector(absent)]);
        id weak;
        objc_initWeak(&weak, box);
        objc_destroyWeak(&weak);
    }
}

static void prepare(void)
{
    use_runtime();
    sem_post(&fork_has_begun);
    pthread_mutex_lock(&library_mutex);
}

static void resume(void)
{
    @synchronized(box) {
        use_runtime();
    }
    pthread_mutex_unlock(&library_mutex);
}

static void start_library(void) { is_registered = pthread_atfork(prepare, resume, resume) == 0; }

// This comes before libgraft's constructor, as that of a library which does not link it may.
__attribute__((used, section(".preinit_array"))) static void (*const early)(void) = start_library;

int main(void)
{
    alarm(100);
    if (!is_registered) // musl has no such section
        start_library();
    box = [Box new];
    sem_init(&fork_has_begun, 0, 0);
    CHECK_CHILD(0, "", use_runtime());
    sem_wait(&fork_has_begun);

    __block sem_t has_mutex;
    sem_init(&has_mutex, 0, 0);
    pthread_t worker = thread_start(^{
        pthread_mutex_lock(&library_mutex);
        sem_post(&has_mutex);
        sem_wait(&fork_has_begun);
        use_runtime();
        pthread_mutex_unlock(&library_mutex);
    });
    sem_wait(&has_mutex);
    CHECK_CHILD(0, "", use_runtime());
    thread_join(worker);

    // The child's handler meets locks that threads of the parent had just claimed.
    __block bool is_over = false;
    void (^work)(void) = ^{
        while (!__atomic_load_n(&is_over, __ATOMIC_RELAXED)) {
            use_runtime();
            @synchronized(box) {
            }
        }
    };
    pthread_t workers[] = {thread_start(work), thread_start(work)};
    for (int i = 0; i < 20; i++)
        CHECK_CHILD(0, "", use_runtime());
    __atomic_store_n(&is_over, true, __ATOMIC_RELAXED);
    thread_join(workers[0]), thread_join(workers[1]);
}
