// Captured C++ objects are copied and destroyed once, and a copy constructor may throw.

#import "check.h"
#import <Block.h>
#import <vector>

static int alive;
static bool refuse_copies;

struct Counted {
    int value = 1;
    Counted() { alive++; }
    Counted(const Counted &other) : value(other.value)
    {
        if (refuse_copies)
            throw 0;
        alive++;
    }
    ~Counted() { alive--; }
};

typedef int (^reader_t)(void);

static bool copying_throws(reader_t block)
{
    // Called through a pointer, since clang takes _Block_copy to be unable to throw.
    void *(*volatile copy)(const void *) = _Block_copy;
    refuse_copies = true;
    try {
        _Block_release(copy(block));
    } catch (int) {
        refuse_copies = false;
    }
    return !refuse_copies;
}

int main()
{
    std::vector<reader_t> copies;
    {
        Counted constant;
        __block Counted shared;
        reader_t read_constant = ^{
            return constant.value;
        };
        reader_t count = ^{
            return shared.value++;
        };
        int on_stack = alive;
        CHECK(copying_throws(read_constant));
        CHECK(copying_throws(count));
        CHECK_EQUAL(alive, on_stack);
        CHECK_EQUAL(count(), 1);

        copies.push_back(Block_copy(read_constant));
        for (int i = 0; i < 70000; i++) // more owners than 16 bits can count
            copies.push_back(Block_copy(count));
        CHECK_EQUAL(alive, on_stack + 2);
    }
    CHECK_EQUAL(alive, 2);
    CHECK_EQUAL(copies[1](), 2);
    CHECK_EQUAL(copies.back()(), 3);
    for (reader_t copy : copies)
        Block_release(copy);
    CHECK_EQUAL(alive, 0);
}
