// A category as an old compiler wrote it. What lies where `class_properties` would is not its own.
// FLAGS: -I%root/runtime/src

#include "abi/metadata.h"

#define IN_SECTION(name) __attribute__((used, section(name), no_sanitize("address")))

extern struct objc_class OBJC_CLASS_$_Host;
static property_list_t properties = {sizeof(property_t), 1, {{"size", "Ti"}}};
static category_t category = {.name = "Old",
                              .cls = &OBJC_CLASS_$_Host,
                              .instance_properties = &properties,
                              .class_properties = &properties};

IN_SECTION("objc_catlist") static category_t *entry = &category;
IN_SECTION("objc_imageinfo") static image_info_t info = {.flags = 0};
