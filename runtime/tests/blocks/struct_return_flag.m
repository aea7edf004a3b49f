// A block's struct-return flag counts only beside its signature flag: an older compiler used that
// bit for something else.

#import "classes.h"

enum { IS_GLOBAL = 1 << 28, RETURNS_STRUCT = 1 << 29 };

typedef struct {
    void *isa;
    int flags, reserved;
    long (*invoke)(void *block, id self, long argument);
    const unsigned long *descriptor;
} literal_t;

static literal_t literal;

static long invoke(void *block, id self, long argument)
{
    CHECK(block == &literal && self == [NSObject class]);
    return argument + 1;
}

int main(void)
{
    static const unsigned long descriptor[] = {0, sizeof literal};
    literal = (literal_t){dlsym(RTLD_DEFAULT, "_NSConcreteGlobalBlock"), IS_GLOBAL | RETURNS_STRUCT,
                          0, invoke, descriptor};
    IMP imp = imp_implementationWithBlock((id)&literal);
    CHECK_EQUAL(((long (*)(id, SEL, long))imp)([NSObject class], @selector(next:), 41), 42);
}
