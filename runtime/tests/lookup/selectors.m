// A selector is the address of its name, and each name has one, in whichever image it appears.
// PLUGIN: selectors.m

#import "classes.h"

@interface Quiet : NSObject
@end

@implementation Quiet
- (void)neverNamedElsewhere
{
}
@end

int main(void)
{
    SEL compiled = @selector(first:second:);
    char name[] = "first:second:";
    CHECK(sel_registerName(name) == compiled && sel_getUid(name) == compiled);
    CHECK(sel_lookUpByName(name) == compiled);
    CHECK(sel_getName(compiled) == (const char *)(void *)compiled);
    CHECK(sel_isMapped(compiled) && !sel_isMapped((SEL)(void *)name));
    CHECK(sel_isEqual(compiled, compiled) && !sel_isEqual(compiled, @selector(first:)));

    strcpy(name, "madeUp");
    CHECK(sel_lookUpByName(name) == NULL && sel_lookUpByName(name) == NULL);
    SEL made = sel_getUid(name);
    memset(name, 0, sizeof name);
    CHECK_STRING(sel_getName(made), "madeUp");
    CHECK(sel_lookUpByName("madeUp") == made && sel_isMapped(made));
    CHECK_STRING(sel_getName(sel_registerName("")), "");

    SEL early = sel_registerName("neverNamedElsewhere");
    CHECK(method_getName(class_getInstanceMethod([Quiet class], early)) == early);

    void *plugin = open_plugin("./selectors.so");
    SEL (*in_plugin)(int) = (SEL(*)(int))dlsym(plugin, "plugin_selector");
    CHECK(in_plugin(0) == compiled && in_plugin(1) == made);
    SEL its_own = in_plugin(2);
    dlclose(plugin);
    CHECK_STRING(sel_getName(its_own), "onlyInPlugin");
    CHECK(sel_registerName("onlyInPlugin") == its_own);
}
