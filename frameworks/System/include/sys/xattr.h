// Extended attributes, with Darwin's arguments as well as Linux's.
//
// Darwin's calls have Linux's names and more arguments, so the count picks the function. They keep
// an attribute called NAME as Linux's user.NAME, and take no position but 0.
#include_next <sys/xattr.h>

#if !defined(GRAFT_SYSTEM_SYS_XATTR_H) && !defined(_ANSI_SOURCE)
#  define GRAFT_SYSTEM_SYS_XATTR_H
#  include <errno.h>
#  include <sys/cdefs.h>

/// An option beside XATTR_CREATE and XATTR_REPLACE: mean a symbolic link itself.
#  define XATTR_NOFOLLOW 0x100
#  define XATTR_MAXNAMELEN 127

GRAFT_SYSTEM_EXPORT ssize_t graft_getxattr(const char *path, const char *name, void *value,
                                           size_t size, unsigned position, int options);
GRAFT_SYSTEM_EXPORT ssize_t graft_fgetxattr(int file, const char *name, void *value, size_t size,
                                            unsigned position, int options);
GRAFT_SYSTEM_EXPORT int graft_setxattr(const char *path, const char *name, const void *value,
                                       size_t size, unsigned position, int options);
GRAFT_SYSTEM_EXPORT int graft_fsetxattr(int file, const char *name, const void *value, size_t size,
                                        unsigned position, int options);
GRAFT_SYSTEM_EXPORT int graft_removexattr(const char *path, const char *name, int options);
GRAFT_SYSTEM_EXPORT int graft_fremovexattr(int file, const char *name, int options);
GRAFT_SYSTEM_EXPORT ssize_t graft_listxattr(const char *path, char *names, size_t size,
                                            int options);
GRAFT_SYSTEM_EXPORT ssize_t graft_flistxattr(int file, char *names, size_t size, int options);

// Calls graft_NAME if the padding brings the arguments to six, and NAME if it falls short.
#  define GRAFT_XATTR_SEVENTH(a, b, c, d, e, f, seventh, ...) seventh
#  define GRAFT_XATTR_PICK(name, ...) GRAFT_XATTR_SEVENTH(__VA_ARGS__, graft_##name, name, name, 0)
#  define getxattr(...) GRAFT_XATTR_PICK(getxattr, __VA_ARGS__)(__VA_ARGS__)
#  define fgetxattr(...) GRAFT_XATTR_PICK(fgetxattr, __VA_ARGS__)(__VA_ARGS__)
#  define setxattr(...) GRAFT_XATTR_PICK(setxattr, __VA_ARGS__)(__VA_ARGS__)
#  define fsetxattr(...) GRAFT_XATTR_PICK(fsetxattr, __VA_ARGS__)(__VA_ARGS__)
#  define listxattr(...) GRAFT_XATTR_PICK(listxattr, 0, 0, __VA_ARGS__)(__VA_ARGS__)
#  define flistxattr(...) GRAFT_XATTR_PICK(flistxattr, 0, 0, __VA_ARGS__)(__VA_ARGS__)
#  define removexattr(...) GRAFT_XATTR_PICK(removexattr, 0, 0, 0, __VA_ARGS__)(__VA_ARGS__)
#  define fremovexattr(...) GRAFT_XATTR_PICK(fremovexattr, 0, 0, 0, __VA_ARGS__)(__VA_ARGS__)
#endif
