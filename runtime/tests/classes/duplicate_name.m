// Two classes with one name: the runtime says so, the first keeps the name, and both work.
// (AddressSanitizer itself objects to the second definition of a symbol.)
// PLUGIN: twin.m
// PLUGIN: interposed.m
// ONLY: unsanitized

#import "classes.h"

@interface Twin : NSObject
@end

@implementation Twin
+ (const char *)who
{
    return "program";
}
@end

@interface Shared : NSObject
@end

@implementation Shared
+ (void)load
{
    note("program");
}
@end

int main(void)
{
    void *plugin;
    CHECK_LOGS("objc[*]: *Twin*twin.so", plugin = open_plugin("./twin.so"));
    Class other = ((Class(*)(void))dlsym(plugin, "library_twin"))();
    CHECK(other != [Twin class]);
    CHECK(objc_getClass("Twin") == [Twin class]);
    CHECK_STRING(class_getName(other), "Twin");
    CHECK_ANSWER(other, who, "library");
    CHECK_ANSWER([Twin class], who, "program");
    CHECK([[other new] isMemberOfClass:other]);

    CHECK_LOGS("objc[*]: *Shared*interposed.so", open_plugin("./interposed.so"));
    CHECK_NOTES("program");
    CHECK(objc_getClass("Shared") == [Shared class]);
}
