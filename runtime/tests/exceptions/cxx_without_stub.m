// C++ arrives with a plug-in that was built without Graft, and so tells the runtime nothing.
// Either language may be the first to throw.
// PLUGIN: plain_plugin.cpp -nostdlib -lstdc++ -lgcc_s -lc
// RUN: object
// RUN: value

#import "parts/host.h"

int main(int argc, char **argv)
{
    open_plugin("./plain_plugin.so");
    if (strcmp(argv[1], "object") == 0)
        check_objects_are_cxx_exceptions();
    check_values_pass_through();
    check_objects_are_cxx_exceptions();
}
