// Blocks in plain C: copying, nesting, and __block variables that outlive their frame.

#include "check.h"
#include <Block.h>

typedef int (^counter_t)(void);

static counter_t make_counter(int step, counter_t *peek)
{
    __block int total = 0;
    counter_t add = ^{
        return total += step;
    };
    add();
    *peek = Block_copy(^{
        return total;
    });
    total += 100;
    return Block_copy(^{
        return add();
    });
}

int main(void)
{
    counter_t peek;
    counter_t next = make_counter(2, &peek);
    CHECK_EQUAL(next(), 104);
    CHECK(Block_copy(next) == next);
    Block_release(next);
    CHECK_EQUAL(next(), 106);
    Block_release(next);
    CHECK_EQUAL(peek(), 106);
    CHECK(*(void **)peek == _NSConcreteMallocBlock);
    Block_release(peek);

    counter_t global = ^{
        return 7;
    };
    CHECK(Block_copy(global) == global);
    Block_release(global);
    Block_release(global);
    CHECK_EQUAL(global(), 7);

    CHECK(_Block_copy(NULL) == NULL);
    _Block_release(NULL);
}
