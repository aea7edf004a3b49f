// Each method returns its category's number times 100, plus its selector's, plus 50 for a class
// method.

#import "model.h"

#define METHODS(category, instance_selector, class_selector) \
    -(int)s##instance_selector { return category * 100 + instance_selector; } \
    +(int)s##class_selector { return category * 100 + 50 + class_selector; }

@interface Mid (Second) <P1>
@end

// clang-format off
@implementation Top (First) METHODS(1, 0, 1) METHODS(1, 2, 2) @end
@implementation Mid (Second) METHODS(2, 0, 3) @end
@implementation Mid (Third) METHODS(3, 0, 0) @end
@implementation Low (Fourth) METHODS(4, 3, 1) @end
