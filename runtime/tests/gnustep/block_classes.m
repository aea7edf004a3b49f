// Methods added to _NSBlock reach blocks of every kind.

#import "check.h"
#import <Block.h>
#import <gnustep/objc/extensions.h>
#import <objc/NSObject.h>

@interface NSObject (Added)
- (int)answer;
@end

static int answer(id self, SEL selector) { return 42; }

int main(int argc, char **argv)
{
    id global =
           ^{
           },
       stack =
           ^{
               return argc;
           },
       heap = Block_copy(stack);
    CHECK(![global respondsToSelector:@selector(answer)] && !objc_getClass("_NSBlock"));

    CHECK(objc_create_block_classes_as_subclasses_of([NSObject class]));
    CHECK(!objc_create_block_classes_as_subclasses_of([NSObject class]));
    class_addMethod(objc_getClass("_NSBlock"), @selector(answer), (IMP)answer, "i@:");
    CHECK([global answer] == 42 && [stack answer] == 42 && [heap answer] == 42);
    CHECK([heap isKindOfClass:[NSObject class]]);
    Block_release(heap);
}
