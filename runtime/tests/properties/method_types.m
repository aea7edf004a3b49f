// A method's type encoding is kept as it was given, and can be taken apart.

#import "classes.h"

typedef struct {
    int numbers[3];
    union {
        float real;
        char *text;
    } either;
} nested_t;

@interface Typed : NSObject
@end

@implementation Typed
- (oneway void)take:(const char *)text block:(void (^)(void))block nested:(out nested_t *)nested
{
}
@end

static void check_parts(Method method, const char *expected)
{
    char *result = method_copyReturnType(method), buffer[100];
    method_getReturnType(method, buffer, sizeof buffer);
    CHECK_STRING(buffer, result);
    note("%s", result);
    free(result);

    unsigned count = method_getNumberOfArguments(method);
    for (unsigned i = 0; i < count; i++) {
        method_getArgumentType(method, i, buffer, sizeof buffer);
        CHECK_COPY(method_copyArgumentType(method, i), buffer);
        note("%s", buffer);
    }
    CHECK_NOTES(expected);
    CHECK_COPY(method_copyArgumentType(method, count), NULL);
}

static const char *answer(id self, SEL _cmd) { return "answer"; }

static void check_given(const char *types, const char *expected)
{
    SEL selector = sel_registerName(types);
    class_addMethod([Typed class], selector, (IMP)answer, types);
    Method method = class_getInstanceMethod([Typed class], selector);
    CHECK_STRING(method_getTypeEncoding(method), types);
    check_parts(method, expected);
    CHECK_STRING(((const char *(*)(id, SEL))objc_msgSend)([Typed new], selector), "answer");
}

static void buffers(Method method)
{
    char buffer[] = "#####";
    method_getReturnType(method, buffer, 1);
    CHECK_STRING(buffer, "V####");
    method_getArgumentType(method, 4, buffer, 3);
    CHECK_STRING(buffer, "o^{##");
    method_getArgumentType(method, 0, buffer, 4);
    CHECK(memcmp(buffer, "@\0\0\0#", 5) == 0);
    method_getArgumentType(method, 5, buffer, 5);
    CHECK(memcmp(buffer, "\0\0\0\0\0", 5) == 0);
}

int main(void)
{
    SEL selector = @selector(take:block:nested:);
    Method method = class_getInstanceMethod([Typed class], selector);
    check_parts(method, "Vv @ : r* @? o^{?=[3i](?=f*)}");
    buffers(method);
    struct objc_method_description *description = method_getDescription(method);
    CHECK(description->name == selector && description->types == method_getTypeEncoding(method));

    check_given("v@:", "v @ :");
    check_given("i12@+0:-4nNO^^d+8", "i @ : nNO^^d");
    check_given("{a={b=[2{c=ii}]}}@:(u={d=b3b5}c)^?", "{a={b=[2{c=ii}]}} @ : (u={d=b3b5}c) ^?");
    check_given("@\"Name\"@:R@Aijd@?<v@?i>", "@\"Name\" @ : R@ Ai jd @?<v@?i>");
    check_given("v@:{open=[3", "v @ : {open=[3");
}
