// A plain C program, not linked with Graft, that opens the program as a plug-in and closes it.

#include <dlfcn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void *must(void *result, const char *what)
{
    if (!result) {
        const char *reason = dlerror();
        fprintf(stderr, "%s: %s\n", what, reason ? reason : "failed");
        exit(1);
    }
    return result;
}

int main(void)
{
    void *plugin = must(dlopen("./plugin.so", RTLD_NOW | RTLD_LOCAL), "dlopen");
    int status = ((int (*)(void))must(dlsym(plugin, "run_shapes"), "run_shapes"))();
    void *(*get_class)(const char *) = must(dlsym(plugin, "objc_getClass"), "objc_getClass");
    void *(*selector)(const char *) = must(dlsym(plugin, "sel_registerName"), "sel_registerName");
    void *(*send)(void *, void *) = must(dlsym(plugin, "objc_msgSend"), "objc_msgSend");
    dlclose(plugin);

    // The runtime, the classes, their categories and the names all outlive the handle.
    void *square = must(send(get_class("Square"), selector("new")), "+new");
    status |= strcmp(send(square, selector("origin")), "the category") != 0;
    status |= (int)(long)send(square, selector("legs")) != 4;
    send(square, selector("release"));

    // Opening it again loads nothing twice.
    plugin = must(dlopen("./plugin.so", RTLD_NOW | RTLD_LOCAL), "dlopen");
    status |= ((int (*)(void))must(dlsym(plugin, "load_count"), "load_count"))() != 5;
    return status;
}
