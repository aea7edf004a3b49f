// The hooks that supply a class and its image, and that hear of +initialize.

#import "classes.h"

@interface Early : NSObject
@end

@implementation Early
@end

@interface Late : Early
@end

@implementation Late
+ (void)initialize
{
    note("initialize");
}
@end

static objc_hook_getClass previous_alias, previous_maker;

static BOOL alias(const char *name, Class *found)
{
    note("alias:%s", name);
    if (strcmp(name, "Alias") == 0)
        return (*found = COMPILED(Early)) != Nil;
    return previous_alias(name, found);
}

static BOOL maker(const char *name, Class *found)
{
    note("maker:%s", name);
    if (strcmp(name, "OnDemand") != 0)
        return previous_maker(name, found);
    // Both ask for the name again, and the hook is not re-entered. It is for another name.
    CHECK(objc_getClass(name) == Nil);
    *found = make_class(objc_getClass("Alias"), name);
    return YES;
}

static void get_class(void)
{
    objc_setHook_getClass(alias, &previous_alias);
    objc_setHook_getClass(maker, &previous_maker);
    CHECK(previous_alias && previous_maker == alias);

    CHECK(objc_getClass("Early") == COMPILED(Early));
    CHECK_NOTES("");
    CHECK(objc_getClass("None") == Nil && objc_lookUpClass("Alias") == COMPILED(Early));
    CHECK_NOTES("maker:None alias:None maker:Alias alias:Alias");
    CHECK(objc_allocateClassPair(Nil, "Alias", 0) == Nil);
    CHECK_NOTES("maker:Alias alias:Alias");

    Class made = objc_getClass("OnDemand");
    CHECK(class_getSuperclass(made) == COMPILED(Early) && objc_getClass("OnDemand") == made);
    CHECK_NOTES("maker:OnDemand maker:Alias alias:Alias");
}

static objc_hook_getImageName previous_image_name;

static BOOL image_name(Class cls, const char **name)
{
    if (cls != COMPILED(Late))
        return previous_image_name(cls, name);
    *name = "elsewhere";
    return YES;
}

static void get_image_name(void)
{
    const char *program = class_getImageName(COMPILED(Early));
    objc_setHook_getImageName(image_name, &previous_image_name);
    CHECK_STRING(class_getImageName(COMPILED(Late)), "elsewhere");
    CHECK_STRING(class_getImageName(COMPILED(Early)), program);
}

static void will_initialize(void *context, Class cls)
{
    if (cls == COMPILED(Early) || cls == COMPILED(Late))
        note("%s:%s", (const char *)context, class_getName(cls));
}

static void initialization(void)
{
    [Early class];
    _objc_addWillInitializeClassFunc(will_initialize, "one");
    _objc_addWillInitializeClassFunc(will_initialize, "two");
    CHECK_NOTES("one:Early two:Early");
    [Late class];
    CHECK_NOTES("one:Late two:Late initialize");
}

int main(void)
{
    initialization();
    get_image_name();
    get_class();
}
