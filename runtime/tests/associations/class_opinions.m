// A class can forbid associations on its instances, or ask to hear of them.
// RUN:
// RUN: OBJC_DISABLE_NONPOINTER_ISA=YES raw

#import "objects.h"

@interface Forbidding : NSObject
@end
@implementation Forbidding
@end

@interface ForbiddingChild : Forbidding
@end
@implementation ForbiddingChild
@end

@interface Listening : Chatty
@end
@implementation Listening
- (void)_noteAssociatedObjects
{
    note("heard");
}
@end

extern struct {
    void *isa, *superclass, *cache, *vtable;
    uint32_t *ro_flags;
} forbidding_class __asm__("OBJC_CLASS_$_Forbidding");

static void associate(id owner, const void *key)
{
    objc_setAssociatedObject(owner, key, [NSObject class], OBJC_ASSOCIATION_ASSIGN);
}

int main(int argc, char **argv)
{
    // Clang has no way to set this flag, but a program may patch a class until it is realized.
    *forbidding_class.ro_flags |= 1 << 10;
    CHECK_FATAL("objc[*Forbidding", associate([Forbidding new], NULL));
    CHECK_FATAL("objc[*ForbiddingChild", associate([ForbiddingChild new], NULL));
    CHECK_FATAL("objc[*Made", associate([subclass([Forbidding class], "Made") new], NULL));

    bool raw_isa = argc > 1;
    id owner = make([Listening class], "owner");
    associate(owner, &argc);
    CHECK_NOTES(raw_isa ? "heard" : "");
    associate(owner, &argv);
    [owner release];
    CHECK_NOTES("owner.release ~owner");
}
