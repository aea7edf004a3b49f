// An atomic C++ property never tears, and its copying may throw or use other such properties.

#import "parts/threads.h"
#import <sched.h>

static void (^while_assigning)(void);

struct Pair {
    long first, second;
    explicit Pair(long value = 0) : first(value), second(value) {}
    Pair(const Pair &other) : first(other.first), second(other.second) {}
    Pair &operator=(const Pair &other) // NOLINT(bugprone-unhandled-self-assignment)
    {
        first = other.first;
        if (first % 64 == 0)
            sched_yield();
        if (first < 0)
            while_assigning();
        second = other.second;
        return *this;
    }
};

@interface Holder : NSObject
@property Pair pair;
@end
@implementation Holder
@end

static Holder *holder;

static void *write_pairs(void *unused)
{
    for (long i = 0; i < 5000; i++)
        holder.pair = Pair(i);
    return nullptr;
}

int main()
{
    holder = [Holder new];
    pthread_t writer;
    CHECK_EQUAL(pthread_create(&writer, nullptr, write_pairs, nullptr), 0);
    for (Pair seen; seen.first != 4999;) {
        Pair now = holder.pair;
        CHECK_EQUAL(now.first, now.second);
        seen.first = now.first;
    }
    pthread_join(writer, nullptr);

    while_assigning = ^{
        note("read-%ld", holder.pair.second);
        throw 1;
    };
    try {
        holder.pair = Pair(-1);
    } catch (int) {
        note("thrown");
    }
    CHECK_NOTES("read-4999 thrown");
    CHECK_EQUAL(on_another_thread(^long {
                    return holder.pair.first;
                }),
                -1);
}
