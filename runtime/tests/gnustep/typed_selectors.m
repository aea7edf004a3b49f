// A selector's signatures are those of the loaded methods that have its name. The load callback
// hears of a plug-in's classes and categories before dlopen returns.
// FLAGS: -Wno-distributed-object-modifiers
// PLUGIN: more_types.m

#import "check.h"
#import <dlfcn.h>
#import <gnustep/objc/extensions.h>
#import <gnustep/objc/hooks.h>
#import <objc/NSObject.h>

@protocol Remote
- (oneway void)ping;
@optional
- (double)onlyDeclared;
@end

@interface Unused : NSObject <Remote>
@end

@implementation Unused
- (void)ping
{
}

+ (int)weight
{
    return 0;
}
@end

static void loaded(Class cls, struct objc_category *category)
{
    note("%s%s", class_getName(cls), category ? "()" : "");
}

int main(void)
{
    CHECK_STRING(sel_getType_np(@selector(weight)), "i16@0:8");
    CHECK_STRING(sel_getType_np(@selector(onlyDeclared)), "d16@0:8");
    CHECK_EQUAL(sel_copyTypes_np("ping", NULL, 0), 1);
    CHECK(!sel_getType_np(NULL) && !sel_getType_np(sel_registerName("unknown")));

    char types[] = "v@:@";
    SEL selector = sel_registerTypedName_np("unknown", types);
    types[0] = 'i';
    CHECK(selector == sel_registerName("unknown"));
    sel_registerTypedName_np("unknown", "v24@0:8@\"NSObject\"16");
    sel_registerTypedName_np("unknown", NULL);
    CHECK_STRING(sel_getType_np(selector), "v@:@");

    _objc_load_callback = loaded;
    CHECK(dlopen("./more_types.so", RTLD_NOW));
    CHECK_NOTES("Loaded NSObject()");

    const char *found[2] = {NULL, NULL};
    CHECK(!sel_getType_np(@selector(weight)));
    CHECK_EQUAL(sel_copyTypes_np("weight", found, 1), 2);
    CHECK(found[0] && !found[1]);
    sel_copyTypes_np("weight", found, 2);
    CHECK_STRING(found[1], "f16@0:8");
}
