// Ends with what `play` returns: its own, or that of the plug-in that its argument names.

#include <dlfcn.h>

__attribute__((weak)) int play(void);

int main(int count, char **words)
{
    int (*function)(void) = count > 1 ? dlsym(dlopen(words[1], RTLD_NOW), "play") : play;
    return function();
}
