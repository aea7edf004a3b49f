// C++ first arrives with a plug-in, while an older exception is being handled.
// PLUGIN: objcxx_plugin.mm

#import "parts/host.h"

int main(void)
{
    Error *a = make([Error class], "a");
    @try {
        throw_object(a);
    } @catch (Error *caught) {
        open_plugin("./objcxx_plugin.so");
        CHECK(PLUGIN(id, catch_object, void (*)(void))(objc_exception_rethrow) == a);
    }
    CHECK_EQUAL([a retainCount], 1);
    object_dispose(a);
    check_notes[0] = '\0';

    check_objects_are_cxx_exceptions();
    check_values_pass_through();
    CHECK(PLUGIN(id, catch_object, void (*)(void))(throw_class) == [Unrelated class]);

    dlclose(plugin);
    CHECK_FATAL("uncaught exception of class Unrelated", throw_class());
}
