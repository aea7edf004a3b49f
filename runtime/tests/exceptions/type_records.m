// The record that a @catch clause names is laid out as a C++ type_info, with the class added.

#import "classes.h"
#import <objc/objc-exception.h>

__attribute__((objc_exception))
@interface Failure : NSObject
@end

@implementation Failure
@end

extern struct objc_typeinfo OBJC_EHTYPE_$_Failure;

int main(void)
{
    const struct objc_typeinfo *failure = &OBJC_EHTYPE_$_Failure, *any = &OBJC_EHTYPE_id;
    CHECK_EQUAL(failure->vtable, (char *)objc_ehtype_vtable + 16);
    CHECK_STRING(failure->name, "Failure");
    CHECK(failure->cls == [Failure class]);

    CHECK(any->vtable == failure->vtable && any->cls == Nil);
    CHECK_STRING(any->name, "id");

    @try {
        objc_exception_throw([Failure new]);
    } @catch (Failure *caught) {
        note("caught");
        [caught release];
    }
    CHECK_NOTES("caught");
}
