// What reflection says of compiled protocols, and of the classes that adopt them.

#import "classes.h"
#import <objc/Protocol.h>

@protocol Base
@property int inherited;
- (void)base:(NSObject *)object;
@end

@protocol Other
@end

@protocol Full <Base, Other>
@property (class) int shared;
- (NSObject *)required:(void (^)(int))block;
+ (Protocol *)required;
@optional
@property (readonly) id maybe;
+ (id<Other>)optional;
@end

@interface Adopter : NSObject <Other>
@end

@implementation Adopter
@end

EMPTY_CLASS(Heir, Adopter)

static void check_methods(BOOL required, BOOL instance, unsigned expected_count, SEL among)
{
    unsigned count;
    struct objc_method_description *list =
        protocol_copyMethodDescriptionList(@protocol(Full), required, instance, &count);
    CHECK(!list[count].name && !list[count].types);
    CHECK_EQUAL(count, expected_count);
    bool found = false;
    for (unsigned i = 0; i < count; i++)
        found |= list[i].name == among;
    CHECK(found);
    free(list);
}

static const char *types_of(SEL selector, BOOL required, BOOL instance)
{
    struct objc_method_description found =
        protocol_getMethodDescription(@protocol(Full), selector, required, instance);
    CHECK(found.name == (found.types ? selector : NULL));
    return found.types;
}

static const char *extended_types_of(SEL selector, BOOL required, BOOL instance)
{
    return _protocol_getMethodTypeEncoding(@protocol(Full), selector, required, instance);
}

static void methods(void)
{
    check_methods(YES, YES, 1, @selector(required:));
    check_methods(YES, NO, 3, @selector(required));
    check_methods(NO, YES, 1, @selector(maybe));
    check_methods(NO, NO, 1, @selector(optional));

    CHECK_STRING(types_of(@selector(required:), YES, YES), "@24@0:8@?16");
    CHECK_STRING(types_of(@selector(base:), YES, YES), "v24@0:8@16");
    CHECK_STRING(types_of(@selector(optional), NO, NO), "@16@0:8");
    CHECK(!types_of(@selector(optional), YES, NO) && !types_of(@selector(optional), NO, YES));

    CHECK_STRING(extended_types_of(@selector(required:), YES, YES),
                 "@\"NSObject\"24@0:8@?<v@?i>16");
    CHECK_STRING(extended_types_of(@selector(required), YES, NO), "@\"Protocol\"16@0:8");
    CHECK_STRING(extended_types_of(@selector(setShared:), YES, NO), "v20@0:8i16");
    CHECK_STRING(extended_types_of(@selector(maybe), NO, YES), "@16@0:8");
    CHECK_STRING(extended_types_of(@selector(optional), NO, NO), "@\"<Other>\"16@0:8");
    CHECK_STRING(extended_types_of(@selector(base:), YES, YES), "v24@0:8@\"NSObject\"16");
    CHECK(!extended_types_of(@selector(base:), NO, YES));
}

static void properties(Protocol *full)
{
    CHECK(protocol_getProperty(full, "inherited", YES, YES));
    CHECK(protocol_getProperty(full, "shared", YES, NO));
    CHECK(!protocol_getProperty(full, "shared", YES, YES));
    CHECK(protocol_getProperty(full, "maybe", YES, YES));
    CHECK(!protocol_getProperty(full, "maybe", NO, YES));
    CHECK_LIST(protocol_copyPropertyList(full, &count), property_getName, "maybe");
    CHECK_LIST(protocol_copyPropertyList2(full, &count, YES, YES), property_getName, "maybe");
    CHECK_LIST(protocol_copyPropertyList2(full, &count, YES, NO), property_getName, "shared");
    CHECK_LIST(protocol_copyPropertyList2(full, &count, NO, YES), property_getName, "");
}

static void conformance(Protocol *full)
{
    CHECK_LIST(protocol_copyProtocolList(full, &count), protocol_getName, "Base Other");
    CHECK(protocol_conformsToProtocol(full, full));
    CHECK(protocol_conformsToProtocol(full, @protocol(Other)));
    CHECK(!protocol_conformsToProtocol(@protocol(Other), full));
    CHECK(protocol_isEqual(full, full) && !protocol_isEqual(full, @protocol(Base)));

    Class cls = [Adopter class], heir = [Heir class];
    CHECK(class_conformsToProtocol(cls, @protocol(Other)));
    CHECK(!class_conformsToProtocol(heir, @protocol(Other)));
    CHECK(!class_addProtocol(cls, @protocol(Other)));
    CHECK(class_addProtocol(heir, @protocol(Other)));

    CHECK(class_addProtocol(cls, full));
    CHECK(class_conformsToProtocol(cls, @protocol(Base)));
    CHECK(!class_addProtocol(cls, @protocol(Base)));
    CHECK_LIST(class_copyProtocolList(cls, &count), protocol_getName, "Full Other");
}

static void as_objects(id full)
{
    CHECK(object_getClass(full) == [Protocol class]);
    extern struct objc_class OBJC_METACLASS_$_Protocol;
    CHECK_EQUAL(objc_getMetaClass("Protocol"), &OBJC_METACLASS_$_Protocol);
    CHECK_STRING(object_getClassName(full), "Protocol");
    CHECK(class_getSuperclass([Protocol class]) == [NSObject class]);
    CHECK([full isKindOfClass:[NSObject class]] && [full isEqual:full]);
    for (int i = 0; i < 3; i++)
        objc_release(full), [full release];
    CHECK(objc_retain(full) == full && objc_getProtocol("Full") == full);
    CHECK(objc_getProtocol("Absent") == nil);

    Protocol **all = objc_copyProtocolList(NULL);
    CHECK(position_in(all, full) >= 0 && position_in(all, @protocol(NSObject)) >= 0);
    free(all);
}

int main(void)
{
    methods();
    properties(@protocol(Full));
    conformance(@protocol(Full));
    as_objects(@protocol(Full));
}
