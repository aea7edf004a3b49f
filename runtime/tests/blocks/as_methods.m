// imp_implementationWithBlock passes self and every argument, and returns every kind of result.

#import "parts/tracked.h"

typedef struct {
    long words[5];
} big_t;

@interface Tracked (Added)
- (double)sum:(int)a b:(long)b c:(char)c d:(long)d e:(long)e f:(long)f g:(long)g x:(double)x;
- (big_t)fill:(long)value;
- (void)fail;
@end

static IMP add(SEL selector, id block)
{
    IMP imp = imp_implementationWithBlock(block);
    CHECK(class_addMethod([Tracked class], selector, imp, ""));
    return imp;
}

int main(int argc, char **argv)
{
    Tracked *object = [Tracked new];
    add(@selector(sum:b:c:d:e:f:g:x:),
        ^(id self, int a, long b, char c, long d, long e, long f, long g, double x) {
            CHECK(self == object);
            return x + (double)(a + 2 * b + 3 * c + 4 * d + 5 * e + 6 * f + 7 * g);
        });
    CHECK([object sum:1 b:2 c:3 d:4 e:5 f:6 g:7 x:0.5] == 140.5);

    add(@selector(fill:), ^(id self, long value) {
        return (big_t){{self == object, value, 0, 0, argc}};
    });
    big_t big = [object fill:9];
    CHECK(big.words[0] == 1 && big.words[1] == 9 && big.words[4] == argc);

    Tracked *captured = [Tracked new];
    id block = ^(id self) {
        @throw captured;
    };
    IMP imp = add(@selector(fail), block);
    [captured release];
    @try {
        [object fail];
    } @catch (Tracked *thrown) {
        note("caught");
    }
    CHECK_NOTES("caught");

    CHECK_STRING(object_getClassName(imp_getBlock(imp)), "__NSMallocBlock__");
    CHECK(imp_removeBlock(imp));
    CHECK_NOTES("dealloc");
    CHECK(imp_getBlock(imp) == nil && !imp_removeBlock(imp));
    CHECK(class_getMethodImplementation([Tracked class], @selector(fail)) == imp);
    CHECK_FATAL("after imp_removeBlock", [object fail]);

    IMP foreign = class_getMethodImplementation([Tracked class], @selector(dealloc));
    CHECK(imp_getBlock(foreign) == nil && !imp_removeBlock(foreign));
    foreign = NULL;
    CHECK(imp_getBlock(foreign) == nil && !imp_removeBlock(foreign));
}
