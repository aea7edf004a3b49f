// In an image whose info lacks the flag for them, a category has no field for class properties.
// PLUGIN: old_image.c

#import "classes.h"

EMPTY_CLASS(Host, NSObject)

int main(void)
{
    open_plugin("./old_image.so");
    CHECK_LIST(class_copyPropertyList([Host class], &count), property_getName, "size");
    CHECK_LIST(class_copyPropertyList(metaclass_of([Host class]), &count), property_getName, "");
}
