// An ivar that needs more than malloc's alignment has it. The compiler counts on that: its vector
// instructions fault otherwise.

#import "objects.h"

typedef struct {
    _Alignas(32) char bytes[32];
} narrow_t;

typedef struct {
    _Alignas(256) char bytes[256];
} wide_t;

@interface Narrow : NSObject {
  @public
    narrow_t narrow;
}
@end
@implementation Narrow
@end

@interface Wide : Narrow {
  @public
    wide_t wide;
}
@end
@implementation Wide
@end

// The metadata has the alignment of an ivar's type, and not that of its declaration. So
// `_Alignas(32) float row[8]` must be written like this.
typedef float row_t[8] __attribute__((aligned(32)));

@interface Matrix : NSObject {
    row_t row;
}
@end
@implementation Matrix
@end

// Through a volatile, or the compiler would answer from the type.
static bool is_aligned(const void *volatile address, size_t alignment)
{
    return (uintptr_t)address % alignment == 0;
}

// All stay alive together, so that the allocator cannot repeat one lucky address.
static void try_instances(Class cls, size_t alignment)
{
    @autoreleasepool {
        for (size_t extra = 0; extra < 256; extra += 16) {
            id objects[] = {[cls new],
                            class_createInstance(cls, extra),
                            object_copy([[cls new] autorelease], 0)};
            for (int i = 0; i < 3; i++)
                CHECK(is_aligned([objects[i] autorelease], alignment));
        }
    }
}

int main(void)
{
    try_instances([Narrow class], 32);
    try_instances([Matrix class], 32);
    try_instances([Wide class], 256);
    try_instances(subclass([Wide class], "Heir"), 256);
    try_instances(objc_duplicateClass([Wide class], "Twin", 0), 256);

    Class made = objc_allocateClassPair([Narrow class], "Made", 0);
    CHECK(class_addIvar(made, "line", 64, 6, "[64c]"));
    objc_registerClassPair(made);
    try_instances(made, 64);
}
