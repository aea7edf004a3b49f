#include "plain.h"
#include <Block.h>
#include <string.h>

static const char *loads[16];
static volatile int count; // or LTO works out at link time what a constructor sees here

void record_load(const char *name) { loads[count++ % 16] = name; }

int load_count(void) { return count; }

int load_position(const char *name)
{
    for (int i = 0; i < count && i < 16; i++) {
        if (strcmp(loads[i], name) == 0)
            return i;
    }
    return -1;
}

typedef int (^adder_t)(int);

static adder_t make_adder(void)
{
    __block int total = 0;
    return Block_copy(^(int amount) {
        return total += amount;
    });
}

int sum_in_block(int last)
{
    adder_t add = make_adder();
    int sum = 0;
    for (int i = 1; i <= last; i++)
        sum = add(i);
    Block_release(add);
    return sum;
}

static void set_flag(int **flag) { **flag = 1; }

void call_with_cleanup(void (^body)(void), int *cleaned)
{
    __attribute__((cleanup(set_flag), unused)) int *flag = cleaned;
    body();
}
