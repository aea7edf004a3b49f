// Weak references to an object whose count has reached zero.
// RUN:
// RUN: OBJC_DISABLE_NONPOINTER_ISA=YES

#import "objects.h"

static id early, moved;

static void check_dying(id self)
{
    id slot = nil;
    CHECK(early == self);
    CHECK(objc_loadWeakRetained(&early) == nil && objc_loadWeak(&early) == nil);

    char pattern[64];
    snprintf(pattern, sizeof pattern, "objc[*%p*", (void *)self);
    CHECK_FATAL(pattern, objc_storeWeak(&slot, self));
    CHECK_FATAL(object_getClassName(self), objc_initWeak(&slot, self));
    CHECK(objc_initWeakOrNil(&slot, self) == nil && slot == nil);
    objc_storeWeak(&slot, [NSObject class]);
    CHECK(objc_storeWeakOrNil(&slot, self) == nil && slot == nil);

    objc_copyWeak(&slot, &early);
    CHECK(slot == nil);
    objc_moveWeak(&moved, &early);
    CHECK(moved == self && early == nil);
}

int main(void)
{
    Tracked *objects[] = {tracked("plain"), chatty("custom")};
    for (int i = 0; i < 2; i++) {
        objc_initWeak(&early, objects[i]);
        during_dealloc(objects[i], ^(id self) {
            check_dying(self);
        });
        CHECK(moved == nil);
    }
    CHECK_NOTES("~plain custom.release ~custom");

    // An object that never had a weak reference is refused just the same.
    during_dealloc(tracked("fresh"), ^(id self) {
        CHECK_FATAL("Tracked", objc_initWeak(&early, self));
    });
    CHECK_NOTES("~fresh");
}
