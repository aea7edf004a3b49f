// Its first category is listed by hand in objc_catlist2, as one for a Swift class would be.
// FLAGS: -I%root/runtime/src

#import "abi/metadata.h"
#import "layers.h"

static const char *who(id self, SEL _cmd) { return "SecondList"; }

static method_list_t methods = {sizeof(method_t), 1, {{(SEL) "who", "*@:", (IMP)who}}};
extern struct objc_class OBJC_CLASS_$_Layered;
static category_t category = {
    .name = "SecondList", .cls = (Class)&OBJC_CLASS_$_Layered, .instance_methods = &methods};
__attribute__((used, section("objc_catlist2"), no_sanitize("address"))) static category_t *entry =
    &category;

LAYER(SecondPlugin)
