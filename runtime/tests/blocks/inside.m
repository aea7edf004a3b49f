// Bridges read a block's types, call it through its layout, and give all blocks new methods.
// LEVELS: -O1

#import "classes.h"
#import <Block_private.h>

@interface NSBlock : NSObject
@end

@implementation NSBlock (Calling)
- (int)call
{
    return ((int (*)(void *))((struct Block_layout *)self)->invoke)(self);
}
@end

typedef struct {
    long words[4];
} big_t;

int main(void)
{
    __block int calls = 0;
    id counting = ^{
        return ++calls;
    };
    id copy = [counting copy];
    CHECK_EQUAL([counting call], 1);
    CHECK_EQUAL([copy call], 2);
    CHECK([copy isKindOfClass:[NSBlock class]] && [NSBlock class] == objc_getClass("NSBlock"));
    CHECK(((struct Block_layout *)copy)->flags & BLOCK_NEEDS_FREE);

    CHECK_STRING(_Block_signature(copy), "i8@?0");
    CHECK(_Block_has_signature(copy) && !_Block_use_stret(copy));
    [copy release];

    id wide = ^(char letter) {
        return (big_t){{letter}};
    };
    CHECK_STRING(_Block_signature(wide), "{?=[4q]}12@?0c8");
#ifdef __x86_64__
    CHECK(_Block_use_stret(wide));
#endif

    struct Block_layout old = *(struct Block_layout *)wide;
    old.flags &= ~BLOCK_HAS_SIGNATURE;
    CHECK(!_Block_signature(&old) && !_Block_has_signature(&old) && !_Block_use_stret(&old));
}
