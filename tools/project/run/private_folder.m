// Only root can add to the real root folder. So the process gets mounts of its own, with a root in
// memory that leads to everything in the real one, and has one folder more.

#import "run/private_folder.h"
#import "support/outputs.h"

#include <fcntl.h>
#include <sched.h>
#include <sys/mount.h>
#include <sys/stat.h>
#include <sys/syscall.h>

static void require(bool succeeded, const char *step)
{
    if (!succeeded)
        fail(@"cannot %s: %s", step, strerror(errno));
}

static void tell_kernel(const char *path, NSString *text)
{
    int file = open(path, O_WRONLY | O_CLOEXEC);
    require(file >= 0 && dprintf(file, "%s", [text UTF8String]) >= 0, "map the user");
    close(file);
}

// Anyone but root needs a namespace of users for that, and stays the same user in it.
static void get_own_mounts(void)
{
    unsigned user = geteuid(), group = getegid();
    require(unshare(CLONE_NEWNS | (user ? CLONE_NEWUSER : 0)) == 0, "make a namespace");
    if (user) {
        tell_kernel("/proc/self/setgroups", @"deny");
        tell_kernel("/proc/self/uid_map", format(@"%u %u 1", user, user));
        tell_kernel("/proc/self/gid_map", format(@"%u %u 1", group, group));
    }
    require(mount(NULL, "/", NULL, MS_REC | MS_SLAVE, NULL) == 0, "detach the mounts");
}

static void repeat_entry(NSString *path, NSString *stage)
{
    const char *real = [path UTF8String], *copy = [[stage stringByAppendingString:path] UTF8String];
    char destination[PATH_MAX] = "";
    struct stat status;
    require(lstat(real, &status) == 0, "read the root folder");
    if (S_ISLNK(status.st_mode)) {
        require(readlink(real, destination, sizeof destination - 1) > 0 &&
                    symlink(destination, copy) == 0,
                "repeat a link");
        return;
    }
    require((S_ISDIR(status.st_mode) ? mkdir(copy, 0755) : mknod(copy, S_IFREG, 0)) == 0 &&
                mount(real, copy, NULL, MS_BIND | MS_REC, NULL) == 0,
            "repeat the root folder");
}

void add_private_folder(NSString *stage)
{
    const char *root = [stage UTF8String], *current = [current_folder() UTF8String];
    make_folder(stage);
    get_own_mounts();
    // Unbindable, or it would appear again inside itself.
    require(mount("root", root, "tmpfs", 0, "mode=755") == 0 &&
                mount(NULL, root, NULL, MS_UNBINDABLE, NULL) == 0,
            "mount a folder in memory");
    for (NSString *name in [[NSFileManager defaultManager] contentsOfDirectoryAtPath:@"/"
                                                                               error:NULL])
        repeat_entry(path_join(@"/", name), stage);
    make_folder(path_join(stage, @"private"));
    for (NSString *path in @[ @"/etc", @"/tmp", @"/var" ])
        repeat_entry(path, path_join(stage, @"private"));
    require(mount(NULL, root, NULL, MS_PRIVATE, NULL) == 0 &&
                syscall(SYS_pivot_root, root, root) == 0 && umount2("/", MNT_DETACH) == 0 &&
                chdir(current) == 0,
            "change the root");
}
