#import "check.h"
#import <dlfcn.h>

// Opens a copy of a plug-in, which the loader takes for an image that it has not seen.
static inline void open_copy_of(const char *plugin)
{
    static int copies;
    char path[64], buffer[4096];
    snprintf(path, sizeof path, "./copy-%d-%d.so", getpid(),
             __atomic_fetch_add(&copies, 1, __ATOMIC_RELAXED));
    FILE *from = fopen(plugin, "r"), *to = fopen(path, "w");
    CHECK(from && to);
    size_t size = sizeof buffer;
    while (size == sizeof buffer) {
        size = fread(buffer, 1, sizeof buffer, from);
        fwrite(buffer, 1, size, to);
    }
    fclose(from);
    fclose(to);
    CHECK(dlopen(path, RTLD_NOW));
    unlink(path);
}
