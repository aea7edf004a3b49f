// A protocol made at run time can be edited until it is registered, and used only afterwards.

#import "classes.h"

static const objc_property_attribute_t attributes[] = {{"T", "i"}, {"N", ""}};

static Protocol *build(void)
{
    char name[] = "Made", types[] = "v@:";
    Protocol *made = objc_allocateProtocol(name);
    for (int kind = 0; kind < 4; kind++) {
        types[0] = "cilq"[kind];
        protocol_addMethodDescription(made, @selector(one), types, kind & 1, kind / 2);
        protocol_addMethodDescription(made, @selector(two), "v@:", kind & 1, kind / 2);
    }
    protocol_addProtocol(made, @protocol(NSObject));
    protocol_addProperty(made, "count", attributes, 2, YES, YES);
    protocol_addProperty(made, "total", attributes, 1, YES, NO);
    protocol_addProperty(made, "optional", attributes, 1, NO, YES);
    name[0] = 'F';
    return made;
}

static void check_contents(Protocol *made)
{
    CHECK_STRING(protocol_getName(made), "Made");
    for (int kind = 0; kind < 4; kind++) {
        const char *types =
            protocol_getMethodDescription(made, @selector(one), kind & 1, kind / 2).types;
        CHECK_EQUAL(types[0], "cilq"[kind]);
        unsigned count;
        free(protocol_copyMethodDescriptionList(made, kind & 1, kind / 2, &count));
        CHECK_EQUAL(count, 2);
    }
    CHECK(_protocol_getMethodTypeEncoding(made, @selector(one), YES, YES) == NULL);
    CHECK(protocol_getMethodDescription(made, @selector(isProxy), YES, YES).name);
    CHECK_LIST(protocol_copyProtocolList(made, &count), protocol_getName, "NSObject");
    CHECK_LIST(protocol_copyPropertyList(made, &count), property_getName, "count");
    CHECK_STRING(property_getAttributes(protocol_getProperty(made, "count", YES, YES)), "Ti,N");
    CHECK_STRING(property_getAttributes(protocol_getProperty(made, "total", YES, NO)), "Ti");
    CHECK(!protocol_getProperty(made, "optional", NO, YES));
}

int main(void)
{
    CHECK(objc_allocateProtocol("NSObject") == nil);
    Protocol *made = build(), *other = objc_allocateProtocol("Other");
    CHECK(objc_getProtocol("Made") == nil);
    CHECK_LOGS("objc[*]: *Other", protocol_addProtocol(made, other));

    objc_registerProtocol(made);
    objc_registerProtocol(other);
    CHECK(objc_getProtocol("Made") == made && objc_allocateProtocol("Made") == nil);
    CHECK_STRING(object_getClassName(made), "Protocol");

    CHECK_LOGS("objc[*]: *Made", objc_registerProtocol(made));
    CHECK_LOGS("objc[*]: *Made", protocol_addProtocol(made, other));
    CHECK_LOGS("objc[*]: *Made", protocol_addMethodDescription(made, @selector(x), "", YES, YES));
    CHECK_LOGS("objc[*]: *Made", protocol_addProperty(made, "late", attributes, 1, YES, YES));
    CHECK_LOGS("objc[*]: *NSObject", protocol_addProtocol(@protocol(NSObject), made));
    check_contents(made);

    Class cls = make_class([NSObject class], "Adopter");
    CHECK(class_addProtocol(cls, made) && [cls conformsToProtocol:made]);
}
