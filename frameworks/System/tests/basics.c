// The BSD calls, macros and clocks of a Mac need no framework, and no flag.
// LEVELS: -O1

#define DEBUG 1
#include <AssertMacros.h>
#include <MacTypes.h>
#include <errno.h>
#include <fcntl.h>
#include <libkern/OSByteOrder.h>
#include <limits.h>
#include <mach/mach_time.h>
#include <malloc/malloc.h>
#include <sys/stat.h>
#include <sys/xattr.h>
#include <time.h>

#include "check.h"

#if TARGET_OS_MAC || defined(__MAC_OS_X_VERSION_MIN_REQUIRED)
#  error "this is no Mac unless the command asks"
#endif

// Names that stay free for a program written for Linux.
typedef struct {
    double x, y;
} Point;
__used static Point mergesort(Point point __unused) { return (Point){0, 0}; }

_Static_assert(SIZE_T_MAX == SIZE_MAX && ULONG_LONG_MAX + 1 == 0 &&
                   LONG_LONG_MIN + LONG_LONG_MAX == -1,
               "");
_Static_assert(OSSwapHostToBigInt32(0x01020304) == 0x04030201 && OSSwapHostToLittleInt16(7) == 7,
               "");

static void check_strings_and_sorting(void)
{
    char text[6];
    CHECK_EQUAL(strlcpy(text, "abc", sizeof text), 3);
    CHECK_EQUAL(strlcat(text, "defg", sizeof text), 7);
    CHECK_STRING(text, "abcde");
    CHECK(strnstr(text, "cd", 4) == text + 2 && !strnstr(text, "cd", 3));
    CHECK_STRING(getprogname(), "program");
    CHECK(strtonum("12", 1, 20, NULL) == 12 && arc4random_uniform(3) < 3);

    int numbers[] = {3, 9, 1, 4}, sign = -1, wanted = 3;
    int (^compare)(const void *, const void *) = ^(const void *left, const void *right) {
        return sign * (*(const int *)left - *(const int *)right);
    };
    qsort_b(numbers, 4, sizeof *numbers, compare);
    CHECK(memcmp(numbers, (int[]){9, 4, 3, 1}, sizeof numbers) == 0);
    CHECK(bsearch_b(&wanted, numbers, 4, sizeof *numbers, compare) == numbers + 2);
    CHECK(!bsearch_b(&sign, numbers, 4, sizeof *numbers, compare));

    unsigned char bytes[9] = {0};
    OSWriteBigInt64(bytes, 1, 0x0102030405060708);
    CHECK(bytes[1] == 1 && OSReadLittleInt16(bytes, 1) == 0x0201 &&
          OSReadBigInt32(bytes, 5) == 0x05060708);
}

static void check_memory_and_time(void)
{
    char *block = reallocf(malloc(1), 100);
    CHECK(malloc_size(block) >= 100 && malloc_good_size(100) >= 100);
    CHECK(malloc_size(NULL) + malloc_size("constant") + malloc_size(&block) == 0);
    free(block);

    mach_timebase_info_data_t base;
    CHECK(mach_timebase_info(&base) == KERN_SUCCESS && base.numer == base.denom);
    uint64_t start = mach_approximate_time(), deadline = mach_absolute_time() + NSEC_PER_MSEC;
    CHECK(start < deadline && mach_wait_until(deadline) == KERN_SUCCESS);
    CHECK(clock_gettime_nsec_np(CLOCK_UPTIME_RAW) >= deadline &&
          mach_continuous_time() >= deadline);
    CHECK(clock_gettime_nsec_np(1000) == 0 && errno == EINVAL);
}

static void check_attributes(void)
{
    char value[16] = "";
    struct stat status;
    unlink("file");
    int file = creat("file", 0600);
    CHECK(fstat(file, &status) == 0 && status.st_mtimespec.tv_sec == status.st_mtime);
    if (setxattr("file", "com.example", "one", 4, 0, XATTR_CREATE) != 0) {
        CHECK_EQUAL(errno, ENOTSUP); // The file system has none.
        return;
    }
    CHECK(fsetxattr(file, "com.example", "two", 4, 0, XATTR_CREATE) == -1 && errno == EEXIST);
    CHECK_EQUAL(getxattr("file", "com.example", NULL, 0, 0, XATTR_NOFOLLOW), 4);
    CHECK(getxattr("file", "user.com.example", value, sizeof value) == 4 && !strcmp(value, "one"));
    CHECK(listxattr("file", value, sizeof value, 0) == 12 && !strcmp(value, "com.example"));
    CHECK(flistxattr(file, value, 3, 0) == -1 && errno == ERANGE);
    CHECK(getxattr("file", "com.example", value, 4, 1, 0) == -1 && errno == EINVAL);
    CHECK_EQUAL(removexattr("file", "com.example", 0), 0);
    CHECK(fgetxattr(file, "com.example", value, 4, 0, 0) == -1 && errno == ENOATTR);
    CHECK(fremovexattr(file, "com.example", 0) == -1 && errno == ENOATTR);
}

static OSStatus require(int step)
{
    OSStatus status = noErr;
    __Require_Quiet(step != 1, failed);
    __Require_Action(step != 2, failed, status = -2);
    __Require_noErr(status = step == 3 ? -50 : noErr, failed);
    return 1;
failed:
    return status;
}

int main(void)
{
    check_strings_and_sorting();
    check_memory_and_time();
    check_attributes();

    CHECK(require(kNilOptions) == 1 && require(1) == noErr);
    CHECK_LOGS("AssertMacros: step != 2", CHECK_EQUAL(require(2), -2));
    CHECK_LOGS("value: -50", CHECK_EQUAL(require(3), -50));
    CHECK_LOGS("1 > 2, sums", __Check_String(1 > 2, "sums"));
    CHECK_LOGS("value: 7", __Verify_noErr_Action(7, note("acted")));
    CHECK_NOTES("acted");
}
