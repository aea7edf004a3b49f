// Weak variables, ivars and properties as ARC compiles them.
// FLAGS: -fobjc-arc

#import "check.h"
#import <objc/NSObject.h>

@interface Node : NSObject
@property (weak) Node *parent;
@property Node *child;
@end
@implementation Node
- (void)dealloc
{
    note("~%s", self.parent ? "held" : "orphan");
}
@end

typedef struct {
    __weak id object;
} box_t;

static box_t passed(box_t box) { return box; }

int main(void)
{
    __weak id weak;
    static __weak id crowd[100];
    box_t box;
    id (^captured)(void);
    @autoreleasepool {
        __attribute__((objc_precise_lifetime)) Node *parent = [Node new];
        parent.child = [Node new];
        parent.child.parent = parent;
        weak = parent;
        for (int i = 0; i < 100; i++)
            crowd[i] = weak;
        for (int i = 0; i < 100; i += 2)
            crowd[i] = [Node class];
        box = passed((box_t){parent});
        captured = ^{
            return weak;
        };
        CHECK(weak == parent && box.object == parent && captured() == parent);
    }
    CHECK_NOTES("~orphan ~orphan");
    CHECK(weak == nil && box.object == nil && captured() == nil);
    for (int i = 0; i < 100; i++)
        CHECK(crowd[i] == (i % 2 ? nil : [Node class]));
}
