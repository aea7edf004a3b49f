// Before main, prints what the runtime knows of each class and protocol, a fact on each line.
// Addresses are given as they are in the file.
// FLAGS: -I%root/runtime/include -D_GNU_SOURCE

#include <dlfcn.h>
#include <link.h>
#import <objc/runtime.h>
#include <stdio.h>
#include <stdlib.h>

static size_t file_address(const void *address)
{
    Dl_info symbol;
    struct link_map *image;
    if (!dladdr1(address, &symbol, (void **)&image, RTLD_DL_LINKMAP))
        abort();
    return (size_t)address - image->l_addr;
}

static const char *name_of(Class cls) { return cls ? class_getName(cls) : "None"; }

static void print_properties(const char *owner, char sign, objc_property_t *list)
{
    for (objc_property_t *property = list; list && *property; property++)
        printf("%s property %c%s %s\n", owner, sign, property_getName(*property),
               property_getAttributes(*property));
    free(list);
}

static void print_adopted(const char *owner, Protocol *__unsafe_unretained *list)
{
    for (Protocol **protocol = list; list && *protocol; protocol++)
        printf("%s adopts %s\n", owner, protocol_getName(*protocol));
    free(list);
}

static void print_side(Class cls, char sign)
{
    const char *name = class_getName(cls);
    printf("%s %cclass %#zx %s %s\n", name, sign, file_address(cls),
           name_of(class_getSuperclass(cls)), name_of(object_getClass(cls)));
    Method *list = class_copyMethodList(cls, NULL);
    for (Method *method = list; list && *method; method++)
        printf("%s method %c%s %s %#zx\n", name, sign, sel_getName(method_getName(*method)),
               method_getTypeEncoding(*method), file_address(method_getImplementation(*method)));
    free(list);
    print_properties(name, sign, class_copyPropertyList(cls, NULL));
}

static void print_class(Class cls)
{
    const char *name = class_getName(cls);
    print_side(cls, '-');
    print_side(object_getClass(cls), '+');
    print_adopted(name, class_copyProtocolList(cls, NULL));
    printf("%s size %zu\n", name, class_getInstanceSize(cls));
    Ivar *list = class_copyIvarList(cls, NULL);
    for (Ivar *ivar = list; list && *ivar; ivar++)
        printf("%s ivar %s %s %td\n", name, ivar_getName(*ivar), ivar_getTypeEncoding(*ivar),
               ivar_getOffset(*ivar));
    free(list);
}

static void print_protocol(Protocol *protocol)
{
    char name[100];
    (void)snprintf(name, sizeof name, "<%s>", protocol_getName(protocol));
    print_adopted(name, protocol_copyProtocolList(protocol, NULL));
    for (int instance = 0; instance < 2; instance++) {
        char sign = instance ? '-' : '+';
        print_properties(name, sign, protocol_copyPropertyList2(protocol, NULL, YES, instance));
        for (int required = 0; required < 2; required++) {
            unsigned count;
            struct objc_method_description *list =
                protocol_copyMethodDescriptionList(protocol, required, instance, &count);
            for (unsigned i = 0; i < count; i++)
                printf("%s %s %c%s %s\n", name, required ? "required" : "optional", sign,
                       sel_getName(list[i].name), list[i].types);
            free(list);
        }
    }
}

__attribute__((constructor)) static void reflect(void)
{
    Class *classes = objc_copyClassList(NULL);
    for (Class *cls = classes; *cls; cls++)
        print_class(*cls);
    free(classes);
    Protocol **protocols = objc_copyProtocolList(NULL);
    for (Protocol **protocol = protocols; *protocol; protocol++)
        print_protocol(*protocol);
    free(protocols);
}
