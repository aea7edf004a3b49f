// Darwin's extended attributes, which are those of Linux's "user." namespace.
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>
#include <sys/xattr.h>

#define NAMESPACE "user."
enum { NAMESPACE_LENGTH = sizeof NAMESPACE - 1, LONGEST_LIST = 65536 };

typedef char linux_name_t[sizeof NAMESPACE + XATTR_MAXNAMELEN];

static bool check(bool holds, int error)
{
    if (!holds)
        errno = error;
    return holds;
}

// False, with errno set, for a name or a position that Darwin would refuse.
static bool translate(const char *name, unsigned position, linux_name_t result)
{
    strlcpy(result, NAMESPACE, sizeof(linux_name_t));
    return check(name && position == 0, EINVAL) &&
           check(strlcat(result, name, sizeof(linux_name_t)) < sizeof(linux_name_t), ENAMETOOLONG);
}

ssize_t graft_getxattr(const char *path, const char *name, void *value, size_t size,
                       unsigned position, int options)
{
    linux_name_t full;
    if (!translate(name, position, full) || !check(!(options & ~XATTR_NOFOLLOW), EINVAL))
        return -1;
    return (options ? lgetxattr : getxattr)(path, full, value, value ? size : 0);
}

ssize_t graft_fgetxattr(int file, const char *name, void *value, size_t size, unsigned position,
                        int options)
{
    linux_name_t full;
    if (!translate(name, position, full) || !check(!options, EINVAL))
        return -1;
    return fgetxattr(file, full, value, value ? size : 0);
}

int graft_setxattr(const char *path, const char *name, const void *value, size_t size,
                   unsigned position, int options)
{
    linux_name_t full;
    if (!translate(name, position, full))
        return -1;
    return (options & XATTR_NOFOLLOW ? lsetxattr : setxattr)(path, full, value, size,
                                                             options & ~XATTR_NOFOLLOW);
}

int graft_fsetxattr(int file, const char *name, const void *value, size_t size, unsigned position,
                    int options)
{
    linux_name_t full;
    return translate(name, position, full) ? fsetxattr(file, full, value, size, options) : -1;
}

int graft_removexattr(const char *path, const char *name, int options)
{
    linux_name_t full;
    if (!translate(name, 0, full) || !check(!(options & ~XATTR_NOFOLLOW), EINVAL))
        return -1;
    return (options ? lremovexattr : removexattr)(path, full);
}

int graft_fremovexattr(int file, const char *name, int options)
{
    linux_name_t full;
    return translate(name, 0, full) && check(!options, EINVAL) ? fremovexattr(file, full) : -1;
}

// Copies the user's names from Linux's list, which it frees. A length of -1 is passed on.
static ssize_t translate_list(char *list, ssize_t length, char *names, size_t size)
{
    size_t used = 0;
    for (ssize_t at = 0; at < length; at += strlen(list + at) + 1) {
        if (strncmp(list + at, NAMESPACE, NAMESPACE_LENGTH) != 0)
            continue;
        const char *name = list + at + NAMESPACE_LENGTH;
        size_t bytes = strlen(name) + 1;
        if (names && used + bytes <= size)
            memcpy(names + used, name, bytes);
        used += bytes;
    }
    free(list);
    return length >= 0 && check(!names || !size || used <= size, ERANGE) ? (ssize_t)used : -1;
}

ssize_t graft_listxattr(const char *path, char *names, size_t size, int options)
{
    char *list = check(!(options & ~XATTR_NOFOLLOW), EINVAL) ? malloc(LONGEST_LIST) : NULL;
    ssize_t length = list ? (options ? llistxattr : listxattr)(path, list, LONGEST_LIST) : -1;
    return translate_list(list, length, names, size);
}

ssize_t graft_flistxattr(int file, char *names, size_t size, int options)
{
    char *list = check(!options, EINVAL) ? malloc(LONGEST_LIST) : NULL;
    return translate_list(list, list ? flistxattr(file, list, LONGEST_LIST) : -1, names, size);
}
