// Every class is an instance of its metaclass, and the root's metaclass closes the loop.

#import "classes.h"

EMPTY_CLASS(Animal, NSObject)

@interface Dog : Animal
@end

@implementation Dog
+ (const char *)kind
{
    return "class";
}
- (const char *)kind
{
    return "instance";
}
@end

OBJC_ROOT_CLASS @interface Root {
    Class isa;
}
@end

@implementation Root
- (const char *)shared
{
    return "root instance method";
}
@end

EMPTY_CLASS(Leaf, Root)

static void check_loop(Class cls, Class root)
{
    Class meta = metaclass_of(cls);
    CHECK(!class_isMetaClass(cls) && class_isMetaClass(meta));
    CHECK(object_isClass(cls) && object_isClass(meta));
    CHECK_STRING(class_getName(meta), class_getName(cls));
    CHECK(metaclass_of(meta) == metaclass_of(root));
    if (cls == root) {
        CHECK(class_getSuperclass(cls) == Nil);
        CHECK(class_getSuperclass(meta) == root);
    } else {
        CHECK(class_getSuperclass(meta) == metaclass_of(class_getSuperclass(cls)));
        check_loop(class_getSuperclass(cls), root);
    }
}

static void class_methods_live_in_the_metaclass(void)
{
    Class dog = [Dog class], meta = metaclass_of(dog);
    Method method = class_getClassMethod(dog, @selector(kind));
    CHECK(method && method != class_getInstanceMethod(dog, @selector(kind)));
    CHECK(method == class_getClassMethod(meta, @selector(kind)));
    CHECK(method == class_getInstanceMethod(meta, @selector(kind)));
    CHECK(method_getImplementation(method) == class_getMethodImplementation(meta, @selector(kind)));
    CHECK(method_getImplementation(method) != class_getMethodImplementation(dog, @selector(kind)));
    CHECK_ANSWER(dog, kind, "class");
    CHECK_ANSWER([Dog new], kind, "instance");
}

static void a_roots_instance_methods_answer_classes(void)
{
    Class leaf = COMPILED(Leaf);
    CHECK_ANSWER(leaf, shared, "root instance method");
    CHECK_ANSWER(metaclass_of(leaf), shared, "root instance method");
    CHECK(class_getClassMethod(leaf, @selector(shared)) ==
          class_getInstanceMethod(COMPILED(Root), @selector(shared)));
}

static void versions(void)
{
    Class animal = COMPILED(Animal);
    CHECK_EQUAL(class_getVersion(animal), 0);
    CHECK_EQUAL(class_getVersion(metaclass_of(animal)), 7);
    class_setVersion(animal, -12);
    CHECK_EQUAL(class_getVersion(animal), -12);
    CHECK_EQUAL(class_getVersion(metaclass_of(animal)), 7);
    CHECK_EQUAL(class_getVersion([Dog class]), 0);

    // Changing a metaclass in another way leaves its version alone.
    class_addMethod(metaclass_of(animal), @selector(other), (IMP)abort, "v@:");
    CHECK_EQUAL(class_getVersion(metaclass_of(animal)), 7);
}

int main(void)
{
    check_loop(COMPILED(Dog), COMPILED(NSObject));
    check_loop(COMPILED(Leaf), COMPILED(Root));
    versions();
    class_methods_live_in_the_metaclass();
    a_roots_instance_methods_answer_classes();
    check_loop([Dog class], [NSObject class]);

    id dog = [Dog new];
    CHECK(!object_isClass(dog));
    CHECK_STRING(object_getClassName(dog), "Dog");
    CHECK(objc_getMetaClass("Dog") == metaclass_of([Dog class]));
    CHECK(objc_getRequiredClass("Dog") == [Dog class]);
    CHECK_STRING(ivar_getName(class_getClassVariable([Dog class], "isa")), "isa");
    CHECK(class_getClassVariable([Dog class], "other") == NULL);

    CHECK(objc_getClass("Cat") == Nil && objc_lookUpClass("Cat") == Nil);
    CHECK_LOGS("objc[*]: *Cat", CHECK(objc_getMetaClass("Cat") == Nil));
    CHECK_FATAL("objc[*]: *Cat", objc_getRequiredClass("Cat"));
}
