// An image may bring a blocks runtime of its own, which then serves that image's calls.
// SOURCE: own_runtime.c
// LEVELS: -O1

#include "check.h"
#include <Block.h>
#include <objc/runtime.h>

int main(int argc, char **argv)
{
    int (^block)(void) = ^{
        return argc;
    };
    Block_release(Block_copy(block));
    CHECK_NOTES("copy release");

    IMP imp = imp_implementationWithBlock((id)block);
    CHECK(imp_getBlock(imp) != (id)block && imp_removeBlock(imp));
    CHECK_NOTES("");
}
