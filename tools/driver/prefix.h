// How a command in PREFIX/bin finds the rest of Graft, wherever that has been moved.
#pragma once

#include <limits.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static inline bool prefix_find(char prefix[PATH_MAX], const char *prefix_from_bin)
{
    char path[2 * PATH_MAX] = "";
    char *slash = readlink("/proc/self/exe", path, PATH_MAX) > 0 ? strrchr(path, '/') : NULL;
    return slash && snprintf(slash, PATH_MAX, "/%s", prefix_from_bin) > 0 && realpath(path, prefix);
}
