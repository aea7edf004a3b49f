// Compiled data may be patched until the class is realized, and what cannot work is fatal.
// FLAGS: -I%root/runtime/src

#import "abi/metadata.h"
#import "classes.h"

@interface Roomy : NSObject
@end

@implementation Roomy
- (const char *)who
{
    return "compiled";
}
@end

EMPTY_CLASS(Chicken, NSObject)
EMPTY_CLASS(Egg, Chicken)

static const char *patched(id self, SEL _cmd) { return "patched"; }

static class_t *structure_of(Class cls) { return (class_t *)cls; }

static void patches_count(void)
{
    class_ro_t *ro = (class_ro_t *)structure_of(COMPILED(Roomy))->data;
    ro->instance_size = 200;
    ro->base_methods->methods[0].imp = (IMP)patched;
    CHECK_EQUAL(class_getInstanceSize([Roomy class]), 200);
    CHECK_ANSWER([Roomy new], who, "patched");
}

static void a_cycle_is_fatal(void)
{
    structure_of(COMPILED(Chicken))->superclass = COMPILED(Egg);
    CHECK_FATAL("objc[*]: *cycle", objc_getClass("Egg"));
    CHECK_FATAL("objc[*]: *cycle", [Chicken class]);
    CHECK_FATAL("objc[*]: *cycle", class_getProperty(COMPILED(Egg), "absent"));
    CHECK_FATAL("objc[*]: *cycle", objc_enumerateClasses(NULL, NULL, nil, [Roomy class],
                                                         ^(Class cls, BOOL *stop){
                                                         }));
    structure_of(COMPILED(Chicken))->superclass = COMPILED(NSObject);
}

static void an_unknown_class_is_fatal(void)
{
    // Byte for byte a class, but the runtime was never told of it.
    class_t *forged = malloc(sizeof *forged);
    *forged = *structure_of(COMPILED(Egg));
    struct objc_object object = {(Class)forged};
    char address[40];
    snprintf(address, sizeof address, "objc[*]: *%p", (void *)forged);
    CHECK_FATAL(address, [(id)&object self]);
    CHECK_FATAL(address, class_getInstanceMethod((Class)forged, @selector(self)));
    free(forged);
}

int main(void)
{
    patches_count();
    a_cycle_is_fatal();
    an_unknown_class_is_fatal();
}
