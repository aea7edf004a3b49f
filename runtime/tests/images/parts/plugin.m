#import "classes.h"

@interface PluginOne : NSObject
@end

@implementation PluginOne
+ (void)load
{
    note("load");
}
@end

EMPTY_CLASS(PluginTwo, PluginOne)

// As a jump, this call would make the program its caller.
void plugin_enumerate(void)
{
    objc_enumerateClasses(NULL, NULL, nil, Nil, ^(Class cls, BOOL *stop) {
        note("%s", class_getName(cls));
    });
}
