// Without ARC, it is the blocks runtime that retains what a block captures.

#import <objc/objc.h>

void *copy_block_that_captures(id object, void *(*copy)(const void *))
{
    return copy(^{
        return object;
    });
}
