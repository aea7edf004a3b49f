// ARC's compound entry points, step by step.

#import "objects.h"

int main(void)
{
    id nobody = nil;
    CHECK(!objc_retain(nobody) && !objc_autorelease(nobody) && !objc_retainAutorelease(nobody));
    CHECK(!objc_autoreleaseReturnValue(nobody) && !objc_retainAutoreleaseReturnValue(nobody));
    CHECK(!objc_retainAutoreleasedReturnValue(nobody));
    CHECK(!objc_unsafeClaimAutoreleasedReturnValue(nobody));
    CHECK(!objc_claimAutoreleasedReturnValue(nobody));
    objc_release(nobody);

    static id slot;
    Chatty *old = chatty("old"), *new = chatty("new");
    objc_storeStrong(&slot, old);
    [old release];
    CHECK_NOTES("old.retain old.release");
    objc_storeStrong(&slot, old);
    CHECK_NOTES("");
    old->lastWords = ^(id self) {
        CHECK(slot == new);
    };
    objc_storeStrong(&slot, new);
    CHECK_NOTES("new.retain old.release ~old");
    objc_storeStrong(&slot, nil);
    CHECK_NOTES("new.release");

    @autoreleasepool {
        CHECK(objc_retainAutorelease(new) == new);
        CHECK_NOTES("new.retain new.autorelease");
    }
    CHECK_NOTES("new.release");

    // With no hand-off under way, two of these retain and the unsafe one does nothing.
    CHECK(objc_retainAutoreleasedReturnValue(new) == new);
    CHECK(objc_claimAutoreleasedReturnValue(new) == new);
    CHECK(objc_unsafeClaimAutoreleasedReturnValue(new) == new);
    CHECK_NOTES("new.retain new.retain");
    for (int i = 0; i < 3; i++)
        objc_release(new);
    CHECK_NOTES("new.release new.release new.release ~new");
}
