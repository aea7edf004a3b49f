// object_copy copies bytes, takes its own strong and weak references, and runs no constructor.
// SOURCE: owner.mm

#import "objects.h"
#import "parts/owner.h"

static id *slot(id object, const char *name)
{
    return (id *)((char *)object + ivar_getOffset(class_getInstanceVariable([object class], name)));
}

int main(void)
{
    id original = class_createInstance([OwnerChild class], 6), weak;
    id held = tracked("held"), watched = tracked("watched");
    CHECK_NOTES("constructed");
    strcpy(object_getIndexedIvars(original), "extra");
    object_setInstanceVariable(original, "strong", held);
    object_setInstanceVariable(original, "childStrong", held);
    object_setInstanceVariable(original, "unretained", held);
    object_setInstanceVariable(original, "weak", watched);
    object_setInstanceVariable(original, "childWeak", watched);
    objc_setAssociatedObject(original, NULL, held, OBJC_ASSOCIATION_ASSIGN);
    objc_initWeak(&weak, [original retain]);

    id copy = object_copy(original, 6);
    CHECK_NOTES("");
    CHECK(copy != original && object_getClass(copy) == [OwnerChild class]);
    CHECK_STRING(object_getIndexedIvars(copy), "extra");
    CHECK_EQUAL([copy retainCount], 1);
    CHECK_EQUAL([held retainCount], 5);
    CHECK(objc_getAssociatedObject(copy, NULL) == nil);

    [original release];
    [original release];
    CHECK(weak == nil && *slot(copy, "unretained") == held);
    CHECK(*slot(copy, "weak") == watched && *slot(copy, "childWeak") == watched);
    [watched release];
    CHECK(*slot(copy, "weak") == nil && *slot(copy, "childWeak") == nil);
    [held release];
    CHECK_NOTES("~watched");
    [copy release];
    CHECK_NOTES("~held");

    CHECK(object_copy(nil, 0) == nil);
}
