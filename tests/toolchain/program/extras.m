// FLAGS: -fobjc-arc

#import "shapes.h"
#import <objc/runtime.h>

#pragma clang diagnostic ignored "-Wobjc-protocol-method-implementation"

@implementation Shape (Extras)

+ (void)load
{
    record_load("Shape(Extras)");
}

+ (const char *)family
{
    return class_getName(self);
}

- (const char *)origin
{
    return "the category";
}

- (id)label
{
    return objc_getAssociatedObject(self, @selector(label));
}

- (void)setLabel:(id)label
{
    objc_setAssociatedObject(self, @selector(label), label, OBJC_ASSOCIATION_RETAIN);
}

@end
