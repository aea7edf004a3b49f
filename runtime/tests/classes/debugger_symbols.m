// The symbols of <objc/objc-gdb.h> tell the truth, and realize nothing.

#import "classes.h"
#import <objc/objc-gdb.h>

EMPTY_CLASS(Used, NSObject)
EMPTY_CLASS(Unused, NSObject)

int main(void)
{
    id object = [Used new];
    uintptr_t isa;
    memcpy(&isa, object, sizeof isa);
    CHECK_EQUAL(isa & objc_debug_isa_class_mask, [Used class]);
    CHECK_EQUAL(isa & objc_debug_isa_magic_mask, objc_debug_isa_magic_value);
    CHECK(((uintptr_t)[Used class] & objc_debug_isa_magic_mask) != objc_debug_isa_magic_value);
#ifdef __x86_64__
    CHECK_EQUAL(objc_debug_isa_class_mask, 0x00007ffffffffff8);
#endif

    CHECK(gdb_object_getClass(object) == [Used class]);
    CHECK(gdb_class_getClass([Used class]) == [Used class]);
    CHECK(gdb_object_getClass(nil) == Nil && gdb_class_getClass(Nil) == Nil);
    CHECK_STRING(objc_debug_class_getNameRaw([Used class]), "Used");
    CHECK_STRING(objc_debug_class_getNameRaw(COMPILED(Unused)), "Unused");
    CHECK(!is_realized(COMPILED(Unused)));
    CHECK(gdb_objc_realized_classes != NULL);

    // The fifth word of an unrealized class leads to what the compiler wrote: its name is at 24.
    uintptr_t data = ((uintptr_t *)COMPILED(Unused))[4] & objc_debug_class_rw_data_mask;
    CHECK_STRING(((const char **)data)[3], "Unused");

    uintptr_t generation = objc_debug_realized_class_generation_count;
    [Used new];
    CHECK_EQUAL(objc_debug_realized_class_generation_count, generation);
    [Unused class];
    CHECK(objc_debug_realized_class_generation_count != generation);

    Class made = make_class([Used class], "Made");
    generation = objc_debug_realized_class_generation_count;
    objc_disposeClassPair(made);
    CHECK(objc_debug_realized_class_generation_count != generation);
}
