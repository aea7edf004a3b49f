// Methods can be added, replaced and exchanged, and every cache knows at once.

#import "classes.h"

@interface Top : NSObject
@end

@implementation Top
+ (const char *)kind
{
    return "+top";
}
- (const char *)inherited
{
    return "top";
}
- (const char *)left
{
    return "left";
}
@end

@interface Middle : Top
@end

@implementation Middle
- (const char *)own
{
    return "middle";
}
- (const char *)right
{
    return "right";
}
@end

@implementation Middle (Extra)
- (const char *)extra
{
    return "extra";
}
@end

EMPTY_CLASS(Bottom, Middle)

static const char *one(id self, SEL _cmd) { return "one"; }
static const char *two(id self, SEL _cmd) { return "two"; }

static Method method_of(SEL selector) { return class_getInstanceMethod([Middle class], selector); }

static void adding(Class cls, id object)
{
    CHECK(!class_addMethod(cls, @selector(own), (IMP)one, "*@:"));
    CHECK(!class_addMethod(cls, @selector(extra), (IMP)one, "*@:"));
    CHECK_ANSWER(object, own, "middle");

    char types[] = "*@:";
    CHECK_ANSWER(object, inherited, "top");
    CHECK(class_addMethod(cls, @selector(inherited), (IMP)one, types));
    CHECK(!class_addMethod(cls, @selector(inherited), (IMP)two, types));
    types[0] = 'v';
    CHECK_STRING(method_getTypeEncoding(method_of(@selector(inherited))), "*@:");
    CHECK_ANSWER(object, inherited, "one");
    CHECK_ANSWER([Top new], inherited, "top");

    CHECK_ANSWER([Bottom class], kind, "+top");
    CHECK(class_addMethod(metaclass_of(cls), @selector(kind), (IMP)two, "*@:"));
    CHECK_ANSWER([Bottom class], kind, "two");
}

static void replacing(Class cls, id object)
{
    Method own = method_of(@selector(own));
    IMP original = method_getImplementation(own);
    CHECK(class_replaceMethod(cls, @selector(own), (IMP)one, "v@:") == original);
    CHECK_STRING(method_getTypeEncoding(own), "r*16@0:8");
    CHECK_ANSWER(object, own, "one");
    CHECK(method_setImplementation(own, (IMP)two) == (IMP)one);
    CHECK_ANSWER(object, own, "two");
    _method_setImplementationRawUnsafe(own, original);
    CHECK_ANSWER(object, own, "middle");

    CHECK(class_replaceMethod([Bottom class], @selector(own), (IMP)one, "v@:") == NULL);
    Method override = class_getInstanceMethod([Bottom class], @selector(own));
    CHECK_STRING(method_getTypeEncoding(override), "v@:");
    CHECK_ANSWER(object, own, "one");
    CHECK_ANSWER([Middle new], own, "middle");
}

static void exchanging(id object)
{
    for (int round = 0; round < 3; round++) {
        CHECK_ANSWER(object, left, round % 2 ? "right" : "left");
        CHECK_ANSWER(object, right, round % 2 ? "left" : "right");
        method_exchangeImplementations(method_of(@selector(left)), method_of(@selector(right)));
    }
}

static void in_bulk(Class cls, id object)
{
    SEL names[] = { @selector(fresh), @selector(extra), @selector(fresh), @selector(hash) };
    IMP functions[] = {(IMP)one, (IMP)one, (IMP)two, (IMP)two};
    const char *types[] = {"*@:", "*@:", "*@:", "*@:"};
    CHECK(![object respondsToSelector:@selector(fresh)]);
    CHECK_LIST(class_addMethodsBulk(cls, names, functions, types, 4, &count), sel_getName,
               "extra fresh");
    CHECK_ANSWER(object, fresh, "one");
    CHECK_ANSWER(object, extra, "extra");
    CHECK_ANSWER(object, hash, "two");

    names[0] = @selector(fresher);
    class_replaceMethodsBulk(cls, names, functions, types, 3);
    CHECK_ANSWER(object, fresher, "one");
    CHECK_ANSWER(object, extra, "one");
    CHECK_ANSWER(object, fresh, "two");

    names[0] = @selector(freshest);
    CHECK_LIST(class_addMethodsBulk(cls, names, functions, types, 1, &count), sel_getName, "");
}

static SEL numbered(int number)
{
    char name[20];
    snprintf(name, sizeof name, "method%d", number);
    return sel_registerName(name);
}

static void methods_never_move(Class cls, id object)
{
    enum { COUNT = 1000 };
    Method methods[COUNT];
    for (int i = 0; i < COUNT; i++) {
        CHECK(class_addMethod(cls, numbered(i), (IMP)one, "*@:"));
        methods[i] = method_of(numbered(i));
        CHECK_STRING(((const char *(*)(id, SEL))objc_msgSend)(object, numbered(i)), "one");
    }
    Method *list = class_copyMethodList(cls, NULL);
    for (int i = 0; i < COUNT; i++) {
        CHECK(methods[i] == list[COUNT - 1 - i] && method_getName(methods[i]) == numbered(i));
        method_setImplementation(methods[i], (IMP)two);
        CHECK_STRING(((const char *(*)(id, SEL))objc_msgSend)(object, numbered(i)), "two");
    }
    free(list);
}

int main(void)
{
    Class cls = [Middle class];
    id object = [Bottom new];
    adding(cls, object);
    replacing(cls, object);
    exchanging(object);
    in_bulk(cls, object);
    methods_never_move(cls, object);
}
