// What each policy does to a value when it is set, read and dropped.

#import "objects.h"

static char key;

static void check_policy(uintptr_t policy, const char *on_set, const char *on_get,
                         const char *on_drop)
{
    id owner = [NSObject new], value = chatty("v");
    objc_setAssociatedObject(owner, &key, value, (objc_AssociationPolicy)policy);
    CHECK_NOTES(on_set);
    @autoreleasepool {
        CHECK(objc_getAssociatedObject(owner, &key) == value);
    }
    CHECK_NOTES(on_get);
    // The policy that was stored decides, not the one given now.
    objc_setAssociatedObject(owner, &key, nil, policy ? 0 : OBJC_ASSOCIATION_RETAIN);
    CHECK_NOTES(on_drop);
    CHECK(objc_getAssociatedObject(owner, &key) == nil);
    [owner release];
    [value release];
    CHECK_NOTES("v.release ~v");
}

static void check_copying(objc_AssociationPolicy policy, const char *with_owner,
                          const char *with_pool)
{
    id owner = [NSObject new], value = tracked("v");
    objc_setAssociatedObject(owner, &key, value, policy);
    [value release];
    CHECK_NOTES("~v");
    @autoreleasepool {
        CHECK_STRING(((Tracked *)objc_getAssociatedObject(owner, &key))->name, "copy");
        [owner release];
        CHECK_NOTES(with_owner);
    }
    CHECK_NOTES(with_pool);
}

static void new_value_is_retained_before_old_is_released(void)
{
    id owner = [NSObject new], old = chatty("old"), new = chatty("new");
    objc_setAssociatedObject(owner, &key, old, OBJC_ASSOCIATION_RETAIN);
    [old release];
    CHECK_NOTES("old.retain old.release");
    objc_setAssociatedObject(owner, &key, old, OBJC_ASSOCIATION_RETAIN);
    CHECK_NOTES("old.retain old.release");
    objc_setAssociatedObject(owner, &key, new, OBJC_ASSOCIATION_RETAIN);
    CHECK_NOTES("new.retain old.release ~old");
    [owner release];
    [new release];
    CHECK_NOTES("new.release new.release ~new");
}

int main(void)
{
    CHECK_EQUAL(OBJC_ASSOCIATION_ASSIGN, 0);
    CHECK_EQUAL(OBJC_ASSOCIATION_RETAIN_NONATOMIC, 1);
    CHECK_EQUAL(OBJC_ASSOCIATION_COPY_NONATOMIC, 3);
    CHECK_EQUAL(OBJC_ASSOCIATION_RETAIN, 0x301);
    CHECK_EQUAL(OBJC_ASSOCIATION_COPY, 0x303);

    check_policy(OBJC_ASSOCIATION_ASSIGN, "", "", "");
    check_policy(OBJC_ASSOCIATION_RETAIN_NONATOMIC, "v.retain", "", "v.release");
    check_policy(OBJC_ASSOCIATION_RETAIN, "v.retain", "v.retain v.autorelease v.release",
                 "v.release");
    check_copying(OBJC_ASSOCIATION_COPY_NONATOMIC, "~copy", "");
    check_copying(OBJC_ASSOCIATION_COPY, "", "~copy");
    new_value_is_retained_before_old_is_released();

    // The getter's two bits work apart: 0x100 alone hands the caller a reference.
    id owner = [NSObject new], value = chatty("v");
    objc_setAssociatedObject(owner, &key, value, (objc_AssociationPolicy)0x100);
    id owned = objc_getAssociatedObject(owner, &key);
    CHECK_NOTES("v.retain");
    objc_setAssociatedObject(owner, &key, owned, (objc_AssociationPolicy)0x200);
    @autoreleasepool {
        objc_getAssociatedObject(owner, &key);
    }
    CHECK_NOTES("v.autorelease v.release");
    [owner release];
    [value release];
    CHECK_NOTES("v.release ~v");
}
