// Any object can be an owner and any pointer a key, and the owner does not change.

#import "objects.h"

static void check_owner(id owner)
{
    const void *keys[] = { NULL, (void *)1, (void *)-1, @selector(init), owner };
    enum { count = sizeof keys / sizeof *keys };
    Class cls = object_getClass(owner);
    size_t size = class_getInstanceSize(cls);
    id values[count];
    for (int i = 0; i < count; i++) {
        CHECK(objc_getAssociatedObject(owner, keys[i]) == nil);
        values[i] = tracked("v");
        objc_setAssociatedObject(owner, keys[i], values[i], OBJC_ASSOCIATION_RETAIN_NONATOMIC);
        [values[i] release];
    }
    for (int i = 0; i < count; i++)
        CHECK(objc_getAssociatedObject(owner, keys[i]) == values[i]);
    CHECK(object_getClass(owner) == cls && class_getInstanceSize(cls) == size);
    CHECK_NOTES("");
    objc_removeAssociatedObjects(owner);
    CHECK_NOTES("~v ~v ~v ~v ~v");
    for (int i = 0; i < count; i++)
        CHECK(objc_getAssociatedObject(owner, keys[i]) == nil);
}

static void removing_some_keys_keeps_the_rest(id owner)
{
    static char keys[500];
    for (int i = 0; i < 500; i++)
        objc_setAssociatedObject(owner, &keys[i], (id)&keys[499 - i], OBJC_ASSOCIATION_ASSIGN);
    for (int i = 0; i < 500; i += 3)
        objc_setAssociatedObject(owner, &keys[i], nil, OBJC_ASSOCIATION_ASSIGN);
    for (int i = 0; i < 500; i++)
        CHECK_EQUAL(objc_getAssociatedObject(owner, &keys[i]), i % 3 ? &keys[499 - i] : NULL);
}

int main(void)
{
    id object = [NSObject new];
    _objc_registerTaggedPointerClass(1, [Tracked class]);
    check_owner(object);
    check_owner([Tracked class]);
    check_owner(object_getClass([Tracked class]));
    check_owner((id)_objc_makeTaggedPointer(1, 42));
    check_owner(@protocol(NSObject));
    removing_some_keys_keeps_the_rest(object);

    // A subclass does not see what its superclass owns.
    objc_setAssociatedObject([Tracked class], NULL, object, OBJC_ASSOCIATION_ASSIGN);
    CHECK(objc_getAssociatedObject([Chatty class], NULL) == nil);

    id nobody = nil;
    CHECK(objc_getAssociatedObject(nobody, NULL) == nil);
    objc_removeAssociatedObjects(nobody);
    objc_setAssociatedObject(nobody, NULL, nil, OBJC_ASSOCIATION_RETAIN);
    [object release];
}
