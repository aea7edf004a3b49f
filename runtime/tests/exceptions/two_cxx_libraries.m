// Plug-ins bring one C++ library each, and each library's exceptions stay its own.
// PLUGIN: objcxx_plugin.mm
// PLUGIN: libcxx_plugin.mm
// ONLY: native unsanitized
// RUN: ./objcxx_plugin.so ./libcxx_plugin.so
// RUN: ./libcxx_plugin.so ./objcxx_plugin.so

#import "parts/host.h"

int main(int argc, char **argv)
{
    for (int i = 1; i < argc; i++) {
        open_plugin(argv[i]);
        check_values_pass_through();
        CHECK(PLUGIN(bool, catches_own_value, void)());
        if (i == 1)
            check_objects_are_cxx_exceptions();
    }
}
