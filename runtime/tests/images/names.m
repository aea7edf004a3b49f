// Images by path and by header, the classes that each defines, and the hook that hears of them.
// PLUGIN: plugin.m

#import "classes.h"
#import <elf.h>

EMPTY_CLASS(First, NSObject)
EMPTY_CLASS(Second, First)

static const void *headers[20];
static int header_count;

static void on_image(const struct mach_header *header)
{
    CHECK(memcmp(header, ELFMAG, SELFMAG) == 0 && position_in(headers, header) < 0);
    headers[header_count++] = header;
    note("image");
}

static const void *header_of(Class cls)
{
    Dl_info info;
    CHECK(dladdr(cls, &info));
    return info.dli_fbase;
}

static void check_image(Class cls, const char *file, const char *classes)
{
    const char *path = class_getImageName(cls);
    CHECK_STRING(strrchr(path, '/') + 1, file);
    CHECK(access(path, R_OK) == 0);
    CHECK_STRING(class_getImageName(metaclass_of(cls)), path);

    char *copy = strdup(path);
    CHECK_LIST(objc_copyClassNamesForImage(copy, &count), , classes);
    CHECK_LIST(objc_copyClassesForImage(copy, &count), class_getName, classes);
    free(copy);
    Dl_info info;
    CHECK(dladdr(cls, &info));
    CHECK_LIST(objc_copyClassNamesForImage(info.dli_fname, &count), , classes);

    unsigned count, matches = 0;
    const char **paths = objc_copyImageNames(&count);
    CHECK((int)count == header_count && paths[count] == NULL);
    for (unsigned i = 0; i < count; i++)
        matches += strcmp(paths[i], path) == 0;
    CHECK_EQUAL(matches, 1);
    free(paths);
}

int main(void)
{
    objc_addLoadImageFunc(on_image);
    CHECK(position_in(headers, header_of(COMPILED(First))) >= 0);
    CHECK(position_in(headers, header_of(COMPILED(NSObject))) >= 0);
    check_notes[0] = '\0';
    check_image(COMPILED(First), "program", "First Second");

    dlclose(open_plugin("./plugin.so"));
    CHECK_NOTES("image load");
    CHECK(headers[header_count - 1] == header_of(objc_getClass("PluginTwo")));
    check_image(objc_getClass("PluginTwo"), "plugin.so", "PluginOne PluginTwo");

    CHECK(class_getImageName(make_class([First class], "Made")) == NULL);
    CHECK_LIST(objc_copyClassNamesForImage("no such image", &count), , "");
    CHECK_LIST(objc_copyClassesForImage("no such image", &count), class_getName, "");
}
