// While a class initializes, other threads wait for it, and for nothing else. The pauses only give
// a wrong runtime time to show itself.

#import "threads.h"
#import "classes.h"
#import <semaphore.h>
#import <stdatomic.h>

static sem_t started, proceed;
static atomic_bool finished;

static void hold(void)
{
    sem_post(&started);
    sem_wait(&proceed);
    finished = true;
}

@interface Slow : NSObject
@end

@implementation Slow
+ (void)initialize
{
    note("Slow");
    CHECK(![self isFinished]);
    hold();
}

+ (bool)isFinished
{
    return finished;
}
@end

@interface Parent : NSObject
@end

@interface Child : Parent
+ (bool)isFinished;
@end

@implementation Parent
+ (void)initialize
{
    note("Parent");
    CHECK(![Child isFinished]);
    hold();
}
@end

@implementation Child
+ (void)initialize
{
    note("Child");
}
+ (bool)isFinished
{
    return finished;
}
@end

@interface Thrower : NSObject
@end

@implementation Thrower
+ (void)initialize
{
    note("Thrower");
    hold();
    @throw self;
}

+ (bool)isFinished
{
    return finished;
}
@end

EMPTY_CLASS(Locked, NSObject)

// One thread initializes `first`, while others send to `awaited` and this one does `meanwhile`.
static void others_wait(Class first, Class awaited, void (^meanwhile)(void))
{
    void (^initialize)(void) = ^{
        @try {
            [first class];
        } @catch (id thrown) {
            note("caught");
        }
    };
    void (^ask)(void) = ^{
        CHECK([awaited isFinished]);
    };

    finished = false;
    pthread_t initializer = thread_start(initialize);
    sem_wait(&started);
    pthread_t one = thread_start(ask), two = thread_start(ask);
    meanwhile();
    usleep(30000);
    sem_post(&proceed);
    thread_join(initializer), thread_join(one), thread_join(two);
}

int main(void)
{
    sem_init(&started, 0, 0);
    sem_init(&proceed, 0, 0);

    others_wait(COMPILED(Slow), COMPILED(Slow), ^{
        [make_class([NSObject class], "Unrelated") class];
        @synchronized(COMPILED(Slow)) {
            note("synchronized");
        }
    });
    CHECK_NOTES("Slow synchronized");

    others_wait(COMPILED(Parent), COMPILED(Child),
                ^{
                });
    CHECK_NOTES("Parent Child");

    others_wait(COMPILED(Thrower), COMPILED(Thrower),
                ^{
                });
    CHECK_NOTES("Thrower caught");

    @synchronized(COMPILED(Locked)) {
        on_another_thread(^{
            [Locked class];
        });
    }
}
