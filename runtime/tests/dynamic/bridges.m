// Another language's runtime can bring its own memory for a class, or the whole compiled layout.
// FLAGS: -I%root/runtime/src

#import "abi/metadata.h"
#import "classes.h"

@interface Base : NSObject {
    long grown[2];
}
@end

@implementation Base
+ (void)initialize
{
    note("%s", class_getName(self));
}
@end

static const char *bridged(id self, SEL _cmd) { return "bridged"; }

static void in_the_callers_memory(void)
{
    static _Alignas(16) char memory[2][OBJC_MAX_CLASS_SIZE];
    Class cls = (Class)(void *)memory[0], meta = (Class)(void *)memory[1];
    CHECK(objc_initializeClassPair(COMPILED(Base), "Base", cls, meta) == Nil);
    CHECK(objc_initializeClassPair(COMPILED(Base), "Placed", cls, meta) == cls);
    CHECK(metaclass_of(cls) == meta && objc_getClass("Placed") == Nil);
    CHECK(class_addIvar(cls, "field", 8, 3, "q"));
    CHECK(class_addMethod(cls, @selector(who), (IMP)bridged, "*@:"));
    objc_registerClassPair(cls);

    id object = [objc_getClass("Placed") new];
    CHECK_ANSWER(object, who, "bridged");
    CHECK_NOTES("Base Placed");
    [object release];
    objc_disposeClassPair(cls);
    CHECK(objc_getClass("Placed") == Nil);
}

static void laid_out_by_hand(void)
{
    static int32_t offset = 8;
    static ivar_list_t ivars = {sizeof(ivar_t), 1, {{&offset, "field", "q", 3, 8}}};
    static method_list_t methods = {sizeof(method_t), 1, {{(SEL) "who", "*@:", (IMP)bridged}}};
    static class_ro_t ro = {.instance_start = 8,
                            .instance_size = 16,
                            .name = "Read",
                            .base_methods = &methods,
                            .ivars = &ivars};
    static class_ro_t meta_ro = {
        .flags = RO_META, .instance_start = 40, .instance_size = 40, .name = "Read"};
    static class_t cls, meta;
    meta = (class_t){.isa = metaclass_of(COMPILED(NSObject)),
                     .superclass = metaclass_of(COMPILED(Base)),
                     .buckets = (void *)&_objc_empty_cache,
                     .data = (uintptr_t)&meta_ro};
    cls = (class_t){.isa = (Class)&meta,
                    .superclass = COMPILED(Base),
                    .buckets = (void *)&_objc_empty_cache,
                    .data = (uintptr_t)&ro};

    Class read = objc_readClassPair((Class)&cls, &(objc_image_info){0, 0});
    CHECK(read == (Class)&cls && is_realized(read) && objc_getClass("Read") == read);
    CHECK_EQUAL(offset, 24);
    CHECK_ANSWER([read new], who, "bridged");
    CHECK_NOTES("Read");
}

int main(void)
{
    in_the_callers_memory();
    laid_out_by_hand();
}
