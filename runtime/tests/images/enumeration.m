// objc_enumerateClasses walks one image's classes, or those made at run time, through its filters.
// PLUGIN: plugin.m

#import "classes.h"

@protocol Pet
@end

@protocol Loyal <Pet>
@end

EMPTY_CLASS(Animal, NSObject)
EMPTY_CLASS(Dog, Animal<Loyal>)
EMPTY_CLASS(Dachshund, Dog)
EMPTY_CLASS(Door, NSObject)

static void check_found(const void *image, const char *prefix, Protocol *protocol, Class ancestor,
                        const char *expected)
{
    objc_enumerateClasses(image, prefix, protocol, ancestor, ^(Class cls, BOOL *stop) {
        note("%s", class_getName(cls));
    });
    CHECK_NOTES(expected);
}

static void filters(void)
{
    check_found(NULL, NULL, nil, Nil, "Animal Dog Dachshund Door");
    check_found(NULL, "Do", nil, Nil, "Dog Door");
    check_found(NULL, "Doors", nil, Nil, "");
    check_found(NULL, NULL, @protocol(Pet), Nil, "Dog Dachshund");
    check_found(NULL, NULL, nil, COMPILED(Animal), "Dog Dachshund");
    check_found(NULL, "Do", @protocol(Loyal), COMPILED(Animal), "Dog");

    objc_enumerateClasses(NULL, NULL, nil, Nil, ^(Class cls, BOOL *stop) {
        // The block may use the runtime.
        note("%s", object_getClassName([cls new]));
        *stop = cls == [Dog class];
    });
    CHECK_NOTES("Animal Dog");
}

static void images(void)
{
    void *handle = open_plugin("./plugin.so"), *function = dlsym(handle, "plugin_enumerate");
    CHECK_NOTES("load");
    Dl_info info;
    CHECK(dladdr(function, &info));
    check_found(handle, NULL, nil, Nil, "PluginOne PluginTwo");
    check_found(info.dli_fbase, NULL, nil, Nil, "PluginOne PluginTwo");
    check_found(dlopen(NULL, RTLD_NOW), "A", nil, Nil, "Animal");
    ((void (*)(void))function)();
    CHECK_NOTES("PluginOne PluginTwo");
}

static void made_at_run_time(void)
{
    Class made = make_class([Dog class], "Made");
    make_class([Door class], "Other");
    check_found(OBJC_DYNAMIC_CLASSES, NULL, @protocol(Pet), Nil, "Made");
    check_found(NULL, "Made", nil, Nil, "");
    objc_disposeClassPair(made);
    check_found(OBJC_DYNAMIC_CLASSES, NULL, nil, Nil, "Other");
}

int main(void)
{
    filters();
    images();
    made_at_run_time();
}
