// What registering a tag refuses.
// RUN:
// RUN: OBJC_DISABLE_TAGGED_POINTERS=YES disabled

#import "objects.h"

int main(int argc, char **argv)
{
    Class cls = [Tracked class];
    if (argc > 1) {
        CHECK(!_objc_taggedPointersEnabled());
        CHECK_FATAL("objc[*disabled", _objc_registerTaggedPointerClass(1, cls));
        return 0;
    }

    CHECK_FATAL("objc[*7", _objc_registerTaggedPointerClass(7, cls));
    CHECK_FATAL("objc[*264", _objc_registerTaggedPointerClass(264, cls));
    for (unsigned tag = 3; tag < 264; tag += 100) {
        _objc_registerTaggedPointerClass(tag, cls);
        _objc_registerTaggedPointerClass(tag, cls);
        CHECK_FATAL("objc[*Tracked", _objc_registerTaggedPointerClass(tag, [Chatty class]));
    }
    CHECK(_objc_getClassForTag(7) == Nil && _objc_getClassForTag(264) == Nil);
    CHECK(_objc_getClassForTag(4) == Nil && _objc_getClassForTag(9) == Nil);

    // A tag that nobody registered has no class, and a message to it says so.
    for (unsigned tag = 4; tag < 264; tag += 100) {
        id stray = _objc_makeTaggedPointer(tag, 1);
        CHECK(object_getClass(stray) == Nil);
        CHECK_FATAL("objc[", [stray hash]);
    }
}
