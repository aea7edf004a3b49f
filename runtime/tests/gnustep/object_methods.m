// Methods added to one object reach no other, and go when it does.

#import "check.h"
#import <gnustep/objc/extensions.h>
#import <objc/NSObject.h>

@interface Thing : NSObject
@end

@implementation Thing
- (int)number
{
    return 1;
}

- (void)dealloc
{
    note("dealloc");
    [super dealloc];
}
@end

static int two(id self, SEL selector) { return 2; }

static int three(id self, SEL selector) { return 3; }

static void change_one(void)
{
    Thing *special = [Thing new], *plain = [Thing new];
    CHECK(object_addMethod_np(special, @selector(number), (IMP)two, "i@:"));
    CHECK(!object_addMethod_np(special, @selector(number), (IMP)three, "i@:"));
    CHECK([special number] == 2 && [plain number] == 1);
    CHECK(object_replaceMethod_np(special, @selector(number), (IMP)three, "i@:") == (IMP)two);
    CHECK([special number] == 3 && [special class] == [Thing class]);
    [special release];
    [plain release];
    CHECK_NOTES("dealloc dealloc");
}

int main(void)
{
    change_one();
    int classes = objc_getClassList(NULL, 0);
    for (int i = 0; i < 20; i++)
        change_one();
    CHECK_EQUAL(objc_getClassList(NULL, 0), classes);
    CHECK(!object_addMethod_np(nil, @selector(number), (IMP)two, "i@:"));
}
