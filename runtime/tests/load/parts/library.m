#import "base.h"

@implementation Base (Library)
+ (void)load
{
    note("Base(Library)");
}
@end

@implementation Base
+ (void)load
{
    // The program's category is attached already, although its image is yet to start.
    IMP who = method_getImplementation(class_getInstanceMethod(self, @selector(who)));
    note("Base sees:%s", ((const char *(*)(id, SEL))who)(nil, NULL));
}

+ (void)initialize
{
    note("initialize");
}

- (const char *)who
{
    return "library";
}
@end

__attribute__((constructor(101))) static void construct(void) { note("library-constructor"); }
