// The debug build's checker passes every pair of locks that is taken in order, and no other.
// FLAGS: -I%root/runtime/src -DGRAFT_DEBUG
// LEVELS: -O1

#include "check.h"

// NOLINTBEGIN(bugprone-suspicious-include): the library hides these
#include "base/fork.c"
#include "base/futex.c"
#include "base/lock.c"
#include "base/log.c"
#include "base/options.c"
#include "base/thread.c"
#include "base/wait.c"
// NOLINTEND(bugprone-suspicious-include)

static void lock_first_of(size_t rank)
{
    if (ranks[rank].mutex)
        mutex_lock(ranks[rank].mutex);
    else
        spinlock_lock(ranks[rank].stripes);
}

int main(void)
{
    for (size_t first = 0; first < RANK_COUNT; first++) {
        for (size_t second = 0; second < RANK_COUNT; second++) {
            if (first < second)
                CHECK_CHILD(0, "", lock_first_of(first), lock_first_of(second));
            else
                CHECK_FATAL(ranks[second].name, lock_first_of(first), lock_first_of(second));
        }
    }
    CHECK_CHILD(0, "", spinlock_lock_pair(&weak_locks[2], &weak_locks[1]));
    CHECK_FATAL("lock order", spinlock_lock(&weak_locks[2]), spinlock_lock(&weak_locks[1]));
    CHECK_FATAL("not held", spinlock_unlock(&weak_locks[0]));
}
