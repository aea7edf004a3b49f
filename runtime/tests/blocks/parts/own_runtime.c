// As much of a blocks runtime as it takes to tell whose is called.

#include "check.h"
#include <Block.h>

void *_Block_copy(const void *aBlock)
{
    note("copy");
    return (void *)aBlock;
}

void _Block_release(const void *aBlock) { note("release"); }
