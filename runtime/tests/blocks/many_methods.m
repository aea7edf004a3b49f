// There is no limit on trampolines, removed ones are used again, and no page of them is ever both
// writable and executable.

#import "parts/tracked.h"
#import <sys/syscall.h>

enum { COUNT = 20000 };

static int executable_regions;

#if !__has_feature(address_sanitizer) && !__has_feature(thread_sanitizer)
// These stand in front of libc's, and so see every request of the runtime's.
void *mmap(void *addr, size_t len, int prot, int flags, int fd, off_t offset)
{
    CHECK(!(prot & PROT_WRITE && prot & PROT_EXEC));
    return (void *)syscall(SYS_mmap, addr, len, prot, flags, fd, offset);
}

int mprotect(void *addr, size_t len, int prot)
{
    CHECK(!(prot & PROT_WRITE && prot & PROT_EXEC));
    executable_regions += !!(prot & PROT_EXEC);
    return (int)syscall(SYS_mprotect, addr, len, prot);
}
#  define SEES_REQUESTS true
#else
#  define SEES_REQUESTS false
#endif

static IMP imps[COUNT];

static void make_call_and_remove(long base)
{
    for (long i = 0; i < COUNT; i++)
        imps[i] = imp_implementationWithBlock(^(id self, long argument) {
            return base + i + argument;
        });
    for (long i = 0; i < COUNT; i++)
        CHECK_EQUAL(((long (*)(id, SEL, long))imps[i])(nil, NULL, 3), base + i + 3);
    for (long i = 0; i < COUNT; i++)
        CHECK(imp_removeBlock(imps[i]));
}

int main(void)
{
    make_call_and_remove(0);
    int regions = executable_regions;
    CHECK(regions > 1 || !SEES_REQUESTS);
    make_call_and_remove(COUNT);
    CHECK_EQUAL(executable_regions, regions);
}
