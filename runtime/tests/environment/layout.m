// Two variables change what objects look like, to flush out code that assumes too much.
// SOURCE: upper.m
// RUN:
// OUTPUT: first at 8, second at 16, packed isa
// RUN: OBJC_DEBUG_NONFRAGILE_IVARS=YES
// OUTPUT: first at 8, second at 24, packed isa
// RUN: OBJC_DISABLE_NONPOINTER_ISA=YES
// OUTPUT: first at 8, second at 16, plain isa

#import "classes.h"
#import "parts/upper.h"

@interface Lower : Upper
@property long second;
@end

@implementation Lower
@end

static ptrdiff_t offset(const char *name)
{
    return ivar_getOffset(class_getInstanceVariable([Lower class], name));
}

int main(void)
{
    Lower *object = [Lower new];
    object->first = 1;
    object.second = 2;
    CHECK(object->first == 1 && object.second == 2);

    Class isa;
    memcpy(&isa, object, sizeof isa);
    printf("first at %td, second at %td, %s isa\n", offset("first"), offset("_second"),
           isa == [Lower class] ? "plain" : "packed");
}
