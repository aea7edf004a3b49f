// A .cxx_construct that returns nil or throws undoes its superclasses and fails the allocation.

#import "objects.h"

static bool throws;

template <char name> struct Member {
    Member()
    {
        if (throws && name == 'c')
            throw 1;
        note("%c", name);
    }
    ~Member() { note("~%c", name); }
};

@interface A : NSObject {
    Member<'a'> a;
}
@end
@implementation A
@end

@interface B : A {
    Member<'b'> b;
}
@end
@implementation B
@end

@interface C : B {
    Member<'c'> c;
}
@end
@implementation C
@end

static id refuse(id self, SEL sel) { return nil; }

static id substitute(Class cls)
{
    note("handler(%s)", class_getName(cls));
    return [NSObject class];
}

int main()
{
    Class cls = [C class];
    object_dispose(class_createInstance(cls, 0));
    CHECK_NOTES("a b c ~c ~b ~a");

    throws = true;
    try {
        [cls alloc];
    } catch (int) {
        note("caught");
    }
    CHECK_NOTES("a b ~b ~a caught");

    class_replaceMethod(cls, sel_registerName(".cxx_construct"), (IMP)refuse, "@@:");
    CHECK(class_createInstance(cls, 0) == nil);
    CHECK_NOTES("a b ~b ~a");

    void *memory = calloc(1, class_getInstanceSize(cls));
    CHECK(objc_constructInstance(cls, memory) == nil);
    CHECK_NOTES("a b ~b ~a");
    free(memory);

    CHECK_FATAL("objc[*C", [cls alloc]);
    _objc_setBadAllocHandler(substitute);
    CHECK([cls alloc] == [NSObject class]);
    CHECK_NOTES("a b ~b ~a handler(C)");
}
