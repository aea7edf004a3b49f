// Two warnings are on unless they are turned off.
// RUN:
// OUTPUT: objc[*]: Class Twin is implemented in both *. The first keeps the name.
// OUTPUT: objc[*]: the __weak variable at 0x* it was written without objc_storeWeak
// RUN: OBJC_DEBUG_DUPLICATE_CLASSES=NO OBJC_DEBUG_WEAK_ERRORS=NO
// RUN: OBJC_DEBUG_DUPLICATE_CLASSES=FATAL OBJC_DEBUG_WEAK_ERRORS=FATAL fatal

#import "classes.h"

static void duplicate_a_name(void)
{
    Class rival = objc_allocateClassPair(Nil, "Twin", 0), first = make_class(Nil, "Twin");
    objc_registerClassPair(rival);
    CHECK(objc_getClass("Twin") == first);
}

static void overwrite_a_weak_variable(void)
{
    id weak, object = [NSObject new];
    objc_initWeak(&weak, object);
    weak = [NSObject class];
    [object release];
    CHECK(weak == [NSObject class]);
}

int main(int argc, char **argv)
{
    if (argc > 1) {
        CHECK_FATAL("Twin", duplicate_a_name());
        CHECK_FATAL("__weak", overwrite_a_weak_variable());
    } else {
        duplicate_a_name();
        overwrite_a_weak_variable();
    }
}
