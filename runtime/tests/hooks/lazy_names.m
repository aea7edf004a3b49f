// A class compiled without a name gets one from a hook, when it is first asked for.
// FLAGS: -I%root/runtime/src

#import "abi/metadata.h"
#import "classes.h"

static Class nameless_class(void)
{
    class_ro_t *ro = calloc(2, sizeof *ro);
    class_t *pair = calloc(2, sizeof *pair);
    ro[0] = (class_ro_t){.instance_start = 8, .instance_size = 8};
    // Swift's convention: the metaclass finds its class where the layout would be.
    ro[1] = (class_ro_t){
        .flags = RO_META, .instance_start = 40, .instance_size = 40, .ivar_layout = (void *)pair};
    Class root = COMPILED(NSObject), root_meta = metaclass_of(root);
    void *empty = &_objc_empty_cache;
    pair[0] = (class_t){(Class)&pair[1], root, empty, .data = (uintptr_t)&ro[0]};
    pair[1] = (class_t){root_meta, root_meta, empty, .data = (uintptr_t)&ro[1]};
    return objc_readClassPair((Class)pair, &(objc_image_info){0, 0});
}

static Class first, second;
static objc_hook_lazyClassNamer previous;

static const char *namer(Class cls)
{
    note("asked");
    return cls == first ? "First" : cls == second ? "Second" : previous(cls);
}

int main(void)
{
    first = nameless_class();
    second = nameless_class();
    CHECK_FATAL("objc[*]: *name", class_getName(first));

    objc_setHook_lazyClassNamer(namer, &previous);
    CHECK([[first new] class] == first && objc_getClass("First") == Nil);
    CHECK_NOTES("");

    CHECK_STRING(class_getName(first), "First");
    CHECK_STRING(class_getName(first), "First");
    CHECK_STRING(class_getName(metaclass_of(first)), "First");
    CHECK(objc_getClass("First") == first);
    CHECK_NOTES("asked");

    CHECK_STRING(class_getName(metaclass_of(second)), "Second");
    CHECK(objc_getClass("Second") == second);
    CHECK_FATAL("objc[*]: *name", class_getName(nameless_class()));
}
