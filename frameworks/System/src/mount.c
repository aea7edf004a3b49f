// A Mac's description of a file system: the figures of statvfs, and the names from the mount table.
#include <fcntl.h>
#include <mntent.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mount.h>
#include <sys/statvfs.h>
#include <unistd.h>

typedef struct graft_statfs system_t;

static void set_figures(system_t *system, const struct statvfs *figures)
{
    system->f_bsize = figures->f_frsize;
    system->f_iosize = (int32_t)figures->f_bsize;
    system->f_blocks = figures->f_blocks;
    system->f_bfree = figures->f_bfree;
    system->f_bavail = figures->f_bavail;
    system->f_files = figures->f_files;
    system->f_ffree = figures->f_ffree;
    system->f_flags = figures->f_flag;
}

// Gives the next mount's names, and zeros for the rest. False at the end.
static bool read_mount(FILE *table, system_t *system)
{
    struct mntent mount;
    char line[4096];
    if (!getmntent_r(table, &mount, line, sizeof line))
        return false;
    *system = (system_t){0};
    strlcpy(system->f_fstypename, mount.mnt_type, sizeof system->f_fstypename);
    strlcpy(system->f_mntonname, mount.mnt_dir, sizeof system->f_mntonname);
    strlcpy(system->f_mntfromname, mount.mnt_fsname, sizeof system->f_mntfromname);
    return true;
}

int graft_getmntinfo(system_t **list, int mode __unused)
{
    static _Thread_local system_t *systems;
    FILE *table = setmntent("/proc/self/mounts", "re");
    int count = 0;
    for (system_t system; table && read_mount(table, &system);) {
        struct statvfs figures;
        if (statvfs(system.f_mntonname, &figures) == 0)
            set_figures(&system, &figures);
        if (!(systems = reallocf(systems, (count + 1) * sizeof system))) {
            count = 0;
            break;
        }
        systems[count++] = system;
    }
    if (table)
        endmntent(table);
    *list = systems;
    return count;
}

int graft_fstatfs(int file, system_t *result)
{
    struct statvfs figures;
    char link[32], path[4096] = "";
    snprintf(link, sizeof link, "/proc/self/fd/%d", file);
    if (fstatvfs(file, &figures) != 0 || readlink(link, path, sizeof path - 1) < 0)
        return -1;
    FILE *table = setmntent("/proc/self/mounts", "re");
    if (!table)
        return -1;
    // The file is on the last of the deepest mounts above it.
    *result = (system_t){0};
    for (system_t system; read_mount(table, &system);) {
        size_t length = strlen(system.f_mntonname);
        bool is_above = strncmp(path, system.f_mntonname, length) == 0 &&
                        (length == 1 || path[length] == '/' || !path[length]);
        if (is_above && length >= strlen(result->f_mntonname))
            *result = system;
    }
    endmntent(table);
    set_figures(result, &figures);
    return 0;
}

int graft_statfs(const char *path, system_t *result)
{
    int file = open(path, O_PATH | O_CLOEXEC);
    if (file < 0)
        return -1;
    int status = graft_fstatfs(file, result);
    close(file);
    return status;
}
