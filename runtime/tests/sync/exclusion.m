// Threads exclude each other while addresses move between the buckets' slots and their records.

#import "parts/threads.h"

enum { THREADS = 4, ROUNDS = 40, SHARED = 8, CROWD = 300, VISITS = 400 };

static volatile long counters[SHARED];

static void *work(void *number)
{
    unsigned seed = (unsigned)(long)number;
    for (size_t round = 0; round < ROUNDS; round++) {
        size_t own = SHARED + ((size_t)number * ROUNDS + round) * CROWD;
        size_t crowd = round % 2 ? CROWD : 0;
        for (size_t i = 0; i < crowd; i++)
            objc_sync_enter(address(own + i));
        for (size_t visit = 0; visit < VISITS; visit++) {
            size_t index = rand_r(&seed) % SHARED;
            @synchronized(address(index)) {
                long before = counters[index];
                if (visit < crowd)
                    CHECK_EQUAL(objc_sync_exit(address(own + visit)), 0);
                if (visit == VISITS / 2)
                    usleep(100);
                @synchronized(address(index)) {
                    counters[index] = before + 1;
                }
            }
        }
    }
    return NULL;
}

int main(void)
{
    pthread_t threads[THREADS];
    for (long i = 0; i < THREADS; i++)
        CHECK_EQUAL(pthread_create(&threads[i], NULL, work, (void *)i), 0);
    for (size_t i = 0; i < THREADS; i++)
        pthread_join(threads[i], NULL);
    long total = 0;
    for (size_t i = 0; i < SHARED; i++)
        total += counters[i];
    CHECK_EQUAL(total, THREADS * ROUNDS * VISITS);
}
