// Without ARC, it is the blocks runtime that retains what a block captures.

#import <Block.h>
#import <objc/objc.h>

void *copy_block_that_captures(id object)
{
    return _Block_copy(^{
        return object;
    });
}
