// What the targets share.

#import <Foundation/Foundation.h>

#define HOLDS(condition) \
    ((condition) ? (void)0 : (fprintf(stderr, "%s does not hold\n", #condition), abort()))

static void check_data(NSData *data);

// Foundation keeps some of what it allocates, and a damaged archive's cycles are never released.
const char *__asan_default_options(void) { return "detect_leaks=0"; }

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    @autoreleasepool {
        // With no copy, a read past the end is seen.
        check_data([NSData dataWithBytesNoCopy:(void *)bytes length:size freeWhenDone:NO]);
    }
    return 0;
}
