// Each image has its own copy of a protocol. The first one loaded stands for them all.
// PLUGIN: plugin.m

#import "classes.h"

@protocol Shared
- (void)first;
@end

__attribute__((objc_runtime_name("_TtP6Module4Name_")))
@protocol Mangled
@end

int main(void)
{
    Protocol *shared = @protocol(Shared);
    void *plugin = open_plugin("./plugin.so");
    CHECK(((Protocol * (*)(void)) dlsym(plugin, "plugin_protocol"))() == shared);
    CHECK(objc_getProtocol("Shared") == shared);
    CHECK(protocol_getMethodDescription(shared, @selector(first), YES, YES).name);
    CHECK(!protocol_getMethodDescription(shared, @selector(second), YES, YES).name);

    Class adopter = objc_getClass("Adopter");
    Protocol *derived = objc_getProtocol("Derived");
    CHECK(class_conformsToProtocol(adopter, shared) &&
          protocol_conformsToProtocol(derived, shared));
    CHECK(protocol_getMethodDescription(derived, @selector(first), YES, YES).name);
    Protocol **adopted = class_copyProtocolList(adopter, NULL);
    Protocol **inherited = protocol_copyProtocolList(derived, NULL);
    CHECK(adopted[0] == shared && adopted[1] == derived && inherited[0] == shared);

    unsigned count, named_shared = 0;
    Protocol **all = objc_copyProtocolList(&count);
    for (unsigned i = 0; i < count; i++)
        named_shared += strcmp(protocol_getName(all[i]), "Shared") == 0;
    CHECK_EQUAL(named_shared, 1);

    // Swift's spelling.
    CHECK_STRING(protocol_getName(@protocol(Mangled)), "Module.Name");
    CHECK(objc_getProtocol("Module.Name") == @protocol(Mangled));
    CHECK(objc_getProtocol("_TtP6Module4Name_") == @protocol(Mangled));
    CHECK(objc_getProtocol("Module.Other") == nil && objc_allocateProtocol("Module.Name") == nil);
}
