// Reflection takes nil anywhere, and answers with nothing.
// FLAGS: -Wno-deprecated-declarations

#import "classes.h"

@interface Subject : NSObject {
    id field;
}
@property int number;
@end

@implementation Subject
@end

#define CHECK_EMPTY(call) \
    do { \
        unsigned count = 99; \
        CHECK((call) == NULL && count == 0); \
    } while (0)

static void nothing(id self, SEL _cmd) {}

static void names(void)
{
    CHECK_STRING(class_getName(Nil), "nil");
    CHECK_STRING(object_getClassName(nil), "nil");
    CHECK_STRING(protocol_getName(nil), "nil");
    CHECK_STRING(sel_getName(NULL), "<null selector>");
    CHECK(!sel_registerName(NULL) && !sel_getUid(NULL) && !sel_lookUpByName(NULL));
    CHECK(!sel_isMapped(NULL) && sel_isEqual(NULL, NULL));
    CHECK(!objc_getClass(NULL) && !objc_lookUpClass(NULL) && !objc_getMetaClass(NULL));
    CHECK(!objc_getProtocol(NULL) && !objc_allocateProtocol(NULL));
    CHECK(!class_getImageName(Nil));
    CHECK_EMPTY(objc_copyClassNamesForImage(NULL, &count));
    CHECK_EMPTY(objc_copyClassesForImage(NULL, &count));
}

static void objects(id object, Ivar ivar)
{
    CHECK(!object_getClass(nil) && !object_isClass(nil) && !object_getIndexedIvars(nil));
    CHECK(!object_copy(nil, 0) && !object_dispose(nil) && !objc_destructInstance(nil));
    CHECK(!class_createInstance(Nil, 0) && !class_createInstances(Nil, 0, &object, 1));
    CHECK(!objc_constructInstance(Nil, (long[2]){0}) &&
          !objc_constructInstance([object class], NULL));
    CHECK(!object_getIvar(nil, ivar) && !object_getIvar(object, NULL));
    object_setIvar(nil, ivar, object);
    object_setIvar(object, NULL, object);
    object_setIvarWithStrongDefault(object, NULL, object);
    CHECK(!object_setInstanceVariable(nil, "field", object));
    CHECK(!object_setInstanceVariableWithStrongDefault(object, NULL, object));
    CHECK(!object_getInstanceVariable(nil, "field", NULL));
    CHECK(!object_getMethodImplementation(nil, @selector(self)));
    CHECK(!object_setClass(nil, [Subject class]) && !object_setClass(object, Nil));
    CHECK([object class] == [Subject class] && [object retainCount] == 1);
}

static void questions_about_classes(Class cls, SEL selector)
{
    CHECK(!class_isMetaClass(Nil) && !class_getSuperclass(Nil));
    CHECK(!class_getVersion(Nil) && !class_getInstanceSize(Nil));
    CHECK(!class_getIvarLayout(Nil) && !class_getWeakIvarLayout(Nil));
    CHECK(!class_getInstanceVariable(Nil, "field") && !class_getInstanceVariable(cls, NULL));
    CHECK(!class_getClassVariable(Nil, "isa") && !class_getClassVariable(cls, NULL));
    CHECK(!class_getInstanceMethod(Nil, selector) && !class_getInstanceMethod(cls, NULL));
    CHECK(!class_getClassMethod(Nil, selector) && !class_getClassMethod(cls, NULL));
    CHECK(!class_respondsToSelector(Nil, selector) && !class_respondsToSelector(cls, NULL));
    CHECK(!class_getMethodImplementation(Nil, selector));
    CHECK(!class_getMethodImplementation(cls, NULL));
#ifdef __x86_64__
    CHECK(!class_getMethodImplementation_stret(Nil, selector));
    CHECK(!object_getMethodImplementation_stret(nil, selector));
#endif
    CHECK(!class_conformsToProtocol(Nil, @protocol(NSObject)));
    CHECK(!class_conformsToProtocol(cls, nil));
    CHECK(!class_getProperty(Nil, "number") && !class_getProperty(cls, NULL));
    CHECK(!_class_getIvarMemoryManagement(Nil, NULL) && !_class_getIvarMemoryManagement(cls, NULL));
    CHECK_EMPTY(class_copyIvarList(Nil, &count));
    CHECK_EMPTY(class_copyMethodList(Nil, &count));
    CHECK_EMPTY(class_copyProtocolList(Nil, &count));
    CHECK_EMPTY(class_copyPropertyList(Nil, &count));
    CHECK_EMPTY(class_copyImpCache(Nil, (int *)&count));
}

static void changes_to_classes(Class cls, SEL selector)
{
    CHECK(!class_addMethod(Nil, selector, (IMP)nothing, ""));
    CHECK(!class_addMethod(cls, NULL, (IMP)nothing, ""));
    CHECK(!class_replaceMethod(Nil, selector, (IMP)nothing, ""));
    CHECK(!class_replaceMethod(cls, NULL, (IMP)nothing, ""));
    CHECK(!class_addIvar(Nil, "field", 1, 0, ""));
    CHECK(!class_addProtocol(Nil, @protocol(NSObject)) && !class_addProtocol(cls, nil));
    CHECK(!class_addProperty(Nil, "name", NULL, 0) && !class_addProperty(cls, NULL, NULL, 0));
    class_replaceProperty(Nil, "name", NULL, 0);
    class_replaceProperty(cls, NULL, NULL, 0);
    class_setVersion(Nil, 1);
    class_setIvarLayout(Nil, NULL);
    class_setWeakIvarLayout(Nil, NULL);
    CHECK(!class_setSuperclass(Nil, cls));

    objc_registerClassPair(Nil);
    objc_disposeClassPair(Nil);
    CHECK(!objc_duplicateClass(Nil, "Copy", 0));
    CHECK_FATAL("objc[*]: objc_duplicateClass needs a name", objc_duplicateClass(cls, NULL, 0));
    CHECK(!objc_allocateClassPair(cls, NULL, 0));

    Class made = objc_allocateClassPair(cls, "Made", 0);
    CHECK(class_addIvar(made, "untyped", 1, 0, NULL));
    CHECK(class_addMethod(made, selector, (IMP)nothing, NULL));
    CHECK_STRING(ivar_getTypeEncoding(class_getInstanceVariable(made, "untyped")), "");
    CHECK_STRING(method_getTypeEncoding(class_getInstanceMethod(made, selector)), "");
}

static void members(Method method, objc_property_t property)
{
    CHECK(!method_getName(NULL) && !method_getImplementation(NULL) && !method_getDescription(NULL));
    CHECK(!method_getTypeEncoding(NULL) && !method_getNumberOfArguments(NULL));
    CHECK(!method_copyReturnType(NULL) && !method_copyArgumentType(NULL, 0));
    char buffer[] = "##";
    method_getReturnType(NULL, buffer, 1);
    method_getArgumentType(NULL, 0, buffer + 1, 1);
    method_getArgumentType(method, 0, NULL, 0);
    CHECK(!buffer[0] && !buffer[1]);

    IMP before = method_getImplementation(method);
    CHECK(!method_setImplementation(NULL, (IMP)nothing) && !method_setImplementation(method, NULL));
    method_exchangeImplementations(method, NULL);
    method_exchangeImplementations(NULL, method);
    CHECK(method_getImplementation(method) == before);

    CHECK(!ivar_getName(NULL) && !ivar_getTypeEncoding(NULL) && !ivar_getOffset(NULL));
    CHECK(!property_getName(NULL) && !property_getAttributes(NULL));
    CHECK(!property_copyAttributeValue(NULL, "T") && !property_copyAttributeValue(property, NULL));
    CHECK_EMPTY(property_copyAttributeList(NULL, &count));
}

static void protocols(Protocol *protocol, SEL selector)
{
    CHECK(protocol_isEqual(nil, nil));
    CHECK(!protocol_isEqual(protocol, nil) && !protocol_isEqual(nil, protocol));
    CHECK(!protocol_conformsToProtocol(protocol, nil) &&
          !protocol_conformsToProtocol(nil, protocol));
    CHECK(!protocol_getMethodDescription(nil, selector, YES, YES).name);
    CHECK(!protocol_getMethodDescription(protocol, NULL, YES, YES).types);
    CHECK(!_protocol_getMethodTypeEncoding(nil, selector, YES, YES));
    CHECK(!protocol_getProperty(nil, "hash", YES, YES));
    CHECK(!protocol_getProperty(protocol, NULL, YES, YES));
    CHECK_EMPTY(protocol_copyMethodDescriptionList(nil, YES, YES, &count));
    CHECK_EMPTY(protocol_copyPropertyList(nil, &count));
    CHECK_EMPTY(protocol_copyPropertyList2(nil, &count, YES, YES));
    CHECK_EMPTY(protocol_copyProtocolList(nil, &count));

    Protocol *made = objc_allocateProtocol("Made");
    protocol_addMethodDescription(nil, selector, "", YES, YES);
    protocol_addProtocol(nil, protocol);
    protocol_addProtocol(made, nil);
    protocol_addProperty(nil, "name", NULL, 0, YES, YES);
    protocol_addProperty(made, NULL, NULL, 0, YES, YES);
    objc_registerProtocol(nil);
    objc_registerProtocol(made);
    CHECK_EMPTY(protocol_copyProtocolList(made, &count));
    CHECK_EMPTY(protocol_copyPropertyList(made, &count));
}

int main(void)
{
    Class cls = [Subject class];
    names();
    objects([Subject new], class_getInstanceVariable(cls, "field"));
    questions_about_classes(cls, @selector(self));
    changes_to_classes(cls, @selector(added));
    members(class_getInstanceMethod(cls, @selector(number)), class_getProperty(cls, "number"));
    protocols(@protocol(NSObject), @selector(self));
}
