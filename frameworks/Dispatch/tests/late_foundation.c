// A C program without a root class makes dispatch objects, and only then opens Foundation.
// FLAGS: --no-root-class
// PLUGIN: data_user.m -framework Foundation
// LEVELS: -O1

#include "check.h"
#include <dispatch/dispatch.h>
#include <dlfcn.h>

int main(void)
{
    dispatch_data_t data = dispatch_data_create("pear", 4, NULL, DISPATCH_DATA_DESTRUCTOR_DEFAULT);
    dispatch_queue_t queue = dispatch_queue_create("early", NULL);

    void *plugin = dlopen("./data_user.so", RTLD_NOW);
    CHECK(plugin);
    const char *(*describe)(void *, void *) = dlsym(plugin, "describe");
    CHECK_STRING(describe(data, queue), "pear on early");
    dispatch_release(data);
    dispatch_release(queue);
}
