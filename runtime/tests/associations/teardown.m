// Values die with their owner, and may use the runtime as they go.

#import "objects.h"

enum { system_object = 1 << 16 };
static char first, second, third;

static void give(id owner, const void *key, id value, uintptr_t flags)
{
    objc_setAssociatedObject(owner, key, value,
                             (objc_AssociationPolicy)(OBJC_ASSOCIATION_RETAIN_NONATOMIC | flags));
    [value release];
}

static void a_dying_value_sees_no_siblings(void)
{
    id owner = tracked("owner");
    void (^look)(id) = ^(id self) {
        CHECK(!objc_getAssociatedObject(owner, &first));
        CHECK(!objc_getAssociatedObject(owner, &second));
    };
    Tracked *one = tracked("v"), *other = tracked("v");
    one->lastWords = other->lastWords = look;
    give(owner, &first, one, 0);
    give(owner, &second, other, 0);
    [owner release];
    CHECK_NOTES("~owner ~v ~v");
}

// Apple's runtime leaks these.
static void what_is_attached_during_teardown_dies_too(void)
{
    id owner = tracked("owner");
    Tracked *value = tracked("value");
    value->lastWords = ^(id self) {
        give(owner, &second, tracked("late"), 0);
    };
    give(owner, &first, value, 0);
    [owner release];
    CHECK_NOTES("~owner ~value ~late");

    during_dealloc(tracked("owner"), ^(id self) {
        give(self, &first, tracked("late"), 0);
    });
    CHECK_NOTES("~owner ~late");
}

static void system_objects_stay_until_last(void)
{
    id owner = tracked("owner"), kept = tracked("system");
    give(owner, &second, kept, system_object);
    give(owner, &first, tracked("plain"), 0);
    objc_removeAssociatedObjects(owner);
    CHECK_NOTES("~plain");
    CHECK(objc_getAssociatedObject(owner, &second) == kept);
    give(owner, &first, tracked("plain"), 0);
    give(owner, &third, tracked("plain"), 0);
    [owner release];
    CHECK_NOTES("~owner ~plain ~plain ~system");
}

static void a_new_object_at_the_same_address_starts_clean(void)
{
    void *memory = calloc(1, class_getInstanceSize([NSObject class]));
    id owner = objc_constructInstance([NSObject class], memory);
    objc_setAssociatedObject(owner, &first, [NSObject class], OBJC_ASSOCIATION_ASSIGN);
    objc_destructInstance(owner);
    *(void **)memory = NULL;
    owner = objc_constructInstance([NSObject class], memory);
    give(owner, &second, tracked("v"), 0);
    CHECK(objc_getAssociatedObject(owner, &first) == nil);
    free(objc_destructInstance(owner));
    CHECK_NOTES("~v");
}

int main(void)
{
    a_dying_value_sees_no_siblings();
    what_is_attached_during_teardown_dies_too();
    system_objects_stay_until_last();
    a_new_object_at_the_same_address_starts_clean();
}
