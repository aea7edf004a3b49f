// With memory tagging, malloc's pointers have a tag in their top byte. Classes and selectors that
// are made at run time still work.
// ONLY: aarch64 unsanitized
// LEVELS: -O1
// RUN: GLIBC_TUNABLES=glibc.mem.tagging=3

#import "classes.h"

// qemu 7.2 faults on the `dc zva` of glibc's own, when the address has a tag.
void *memset(void *s, int c, size_t n)
{
    for (volatile char *byte = s; n--;)
        *byte++ = (char)c;
    return s;
}

static void check_instance_of(Class cls)
{
    id object = [cls new], weak;
    objc_initWeak(&weak, object);
    objc_setAssociatedObject(object, object, cls, OBJC_ASSOCIATION_ASSIGN);
    CHECK(objc_getAssociatedObject(object, object) == cls);
    CHECK([object retainCount] == 1 && object_getClass(object) == cls);
    [object release];
    CHECK(!objc_loadWeakRetained(&weak));
}

int main(void)
{
    CHECK(sel_registerName("made:") == sel_registerName("made:"));
    Class cls = make_class([NSObject class], "Made");
    check_instance_of(cls);
    check_instance_of(objc_duplicateClass(cls, "Twin", 0));
    objc_disposeClassPair(make_class(cls, "Brief"));

    void *storage = malloc(2 * OBJC_MAX_CLASS_SIZE);
    memset(storage, 0, 2 * OBJC_MAX_CLASS_SIZE);
    if ((uintptr_t)storage >> 56)
        CHECK_FATAL("tagged memory",
                    objc_initializeClassPair(cls, "Own", storage,
                                             (Class)((char *)storage + OBJC_MAX_CLASS_SIZE)));
}
