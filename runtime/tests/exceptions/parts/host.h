// For a program without C++ that opens a plug-in which has it.

#import "errors.h"
#import <dlfcn.h>

static void *plugin;

#define PLUGIN(result, name, ...) ((result(*)(__VA_ARGS__))dlsym(plugin, #name))

static inline void open_plugin(const char *path)
{
    plugin = dlopen(path, RTLD_NOW | RTLD_LOCAL);
    CHECK_STRING(dlerror(), NULL);
}

static inline void throw_class(void) { throw_object([Unrelated class]); }

static inline void throw_value_through_finally(void)
{
    @try {
        PLUGIN(void, throw_value, void)();
    } @catch (id object) {
        note("id");
    } @finally {
        note("finally");
    }
}

static inline void check_values_pass_through(void)
{
    @try {
        throw_value_through_finally();
    } @catch (...) {
        note("swallowed");
    }
    CHECK_NOTES("finally swallowed");
    CHECK(PLUGIN(bool, is_at_rest, void)());

    PLUGIN(void, catch_everything, void (*)(void))(throw_value_through_finally);
    CHECK_NOTES("finally value");
    CHECK(PLUGIN(bool, is_at_rest, void)());
}

static inline void check_objects_are_cxx_exceptions(void)
{
    PLUGIN(void, catch_everything, void (*)(void))(throw_class);
    CHECK_NOTES("other");
    CHECK(PLUGIN(bool, is_at_rest, void)());
}
