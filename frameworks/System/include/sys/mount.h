// Mounted file systems, as a Mac describes them. Linux has another struct statfs, so the names mean
// ours only while the compiler acts as a Mac.
#include_next <sys/mount.h>

#if !defined(GRAFT_SYSTEM_SYS_MOUNT_H) && !defined(_ANSI_SOURCE)
#  define GRAFT_SYSTEM_SYS_MOUNT_H
#  include <stdint.h>
#  include <sys/statfs.h>

struct graft_statfs {
    uint32_t f_bsize; ///< The unit of the counts of blocks.
    int32_t f_iosize; ///< The best size for a transfer.
    uint64_t f_blocks, f_bfree, f_bavail, f_files, f_ffree;
    uint32_t f_flags;
    char f_fstypename[16], f_mntonname[1024], f_mntfromname[1024];
};

GRAFT_SYSTEM_EXPORT int graft_statfs(const char *path, struct graft_statfs *result);
GRAFT_SYSTEM_EXPORT int graft_fstatfs(int file, struct graft_statfs *result);

/// Returns the number of file systems, or 0 on failure. The list lasts until the thread's next
/// call. Linux caches no figures, so they are fresh in either mode.
GRAFT_SYSTEM_EXPORT int graft_getmntinfo(struct graft_statfs **list, int mode);

#  ifdef __ENVIRONMENT_MAC_OS_X_VERSION_MIN_REQUIRED__
#    define statfs graft_statfs
#    define fstatfs graft_fstatfs
#    define getmntinfo graft_getmntinfo

#    define MNT_WAIT 1
#    define MNT_NOWAIT 2

// The bits of f_flags, which are statvfs's.
#    define MNT_RDONLY 1
#    define MNT_NOSUID 2
#    define MNT_NODEV 4
#    define MNT_NOEXEC 8
#  endif
#endif
