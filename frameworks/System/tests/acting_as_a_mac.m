// -mmacosx-version-min sets the macros by which code chooses its branch for a Mac.
// FLAGS: -mmacosx-version-min=10.13 -framework Foundation
// FLAGS: -std=c11 -U_GNU_SOURCE
// LEVELS: -O0
// OUTPUT: at exit: 15

#import <AvailabilityMacros.h>
#import <Foundation/Foundation.h>
#include <dlfcn.h>
#include <sys/mount.h>

int memfd_create(const char *name, unsigned flags); // For the checks, and not a Mac's.
#import "check.h"

_Static_assert(TARGET_OS_MAC &&TARGET_OS_OSX && !TARGET_OS_IPHONE && !TARGET_OS_LINUX, "a Mac");
_Static_assert(__MAC_OS_X_VERSION_MIN_REQUIRED == __MAC_10_13, "the version that was asked for");
_Static_assert(MAC_OS_X_VERSION_MIN_REQUIRED == 101300, "under its older name");
_Static_assert(MAC_OS_X_VERSION_MAX_ALLOWED == __MAC_OS_X_VERSION_MAX_ALLOWED, "one SDK");
_Static_assert(__MAC_OS_X_VERSION_MAX_ALLOWED >= __MAC_11_0 && __MAC_10_9 < __MAC_10_10,
               "in order");
_Static_assert(sizeof(Rect) == 8 && sizeof(Size) == 8, "the names that only a Mac has");
#if defined(__APPLE__) || defined(__MACH__) || defined(__IPHONE_OS_VERSION_MIN_REQUIRED)
#  error "system headers would believe these"
#endif

API_AVAILABLE(macos(10.15), ios(13.0)) API_UNAVAILABLE(watchos) static int newer(void)
{
    return 15;
}
__OSX_AVAILABLE_STARTING(__MAC_10_5, __IPHONE_2_0) static int older(void) { return 5; }

static int compare(const void *left, const void *right) { return *(char *)left - *(char *)right; }

static int compare_downwards(void *context, const void *left, const void *right)
{
    return context ? compare(right, left) : 0;
}

static void check_mounts(void)
{
    struct statfs own, *all;
    CHECK(statfs("/proc/self/status", &own) == 0 && own.f_iosize > 0 &&
          !(own.f_flags & MNT_RDONLY));
    CHECK_STRING(own.f_mntonname, "/proc");
    CHECK_STRING(own.f_fstypename, "proc");
    CHECK(statfs("/no/such/file", &own) == -1 && errno == ENOENT);
    int roots = 0;
    for (int i = getmntinfo(&all, MNT_NOWAIT); i-- > 0;)
        roots += strcmp(all[i].f_mntonname, "/") == 0 && all[i].f_bsize > 0;
    CHECK(roots > 0);
}

int main(void)
{
    check_mounts();
    int version = older();
    if (@available(macOS 10.15, iOS 13, *))
        version = newer();
    CHECK_EQUAL(version, 15);

    char merged[] = "graft", heaped[] = "graft";
    CHECK(mergesort(merged, 1, 4, compare) == 0 && heapsort(heaped, 5, 1, compare) == 0);
    CHECK_STRING(heaped, "afgrt");
    char *text;
    qsort_r(heaped, 5, 1, heaped, compare_downwards);
    CHECK(asprintf(&text, "<%s>", heaped) == 7 && strcasestr(text, "GF") == text + 3);
    free(text);
    Dl_info image;
    CHECK(dladdr(dlsym(RTLD_DEFAULT, "objc_retain"), &image) &&
          strstr(image.dli_fname, "libgraft"));
    CHECK(strptime("1984", "%Y", &(struct tm){0}) && M_PI > 3);
    atexit_b(^{
        printf("at exit: %d\n", version);
    });
    @autoreleasepool {
        CHECK([@"Base's extensions stay" stringByDeletingPrefix:@"Base's "].length == 15);
        dispatch_assert_queue_not(dispatch_queue_create_with_target("links", NULL, NULL));
    }
}
