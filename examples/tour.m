// A short tour of the object model. `./scripts/run` plays it; every value comes from the runtime.

#import <graft/inspect.h>
#import <objc/NSObject.h>
#import <objc/runtime.h>
#import <stdio.h>
#import <stdlib.h>

@interface Person : NSObject
+ (const char *)species;
- (const char *)greeting;
@end

@implementation Person
+ (const char *)species
{
    return "Homo sapiens";
}

- (const char *)greeting
{
    return "Hello from the class";
}
@end

@interface Student : Person
@end

@implementation Student
@end

@interface Pet : NSObject
@end

@implementation Pet
- (void)dealloc
{
    puts("   the pet is deallocated");
}
@end

@interface Person (Extras)
@property Pet *pet;
@end

// Overriding a method from a category is the point here, and clang advises against it.
#pragma clang diagnostic ignored "-Wobjc-protocol-method-implementation"

@implementation Person (Extras)
- (const char *)greeting
{
    return "Hello from the category";
}

// A category cannot add an instance variable, so the value is kept beside the object.
- (Pet *)pet
{
    return objc_getAssociatedObject(self, @selector(pet));
}

- (void)setPet:(Pet *)pet
{
    objc_setAssociatedObject(self, @selector(pet), pet, OBJC_ASSOCIATION_RETAIN_NONATOMIC);
}
@end

static const char *yes_or_no(BOOL answer) { return answer ? "yes" : "no"; }

static void a_category_overrides(void)
{
    puts("1. A category overrides a method, and replaces nothing");
    Person *person = [Person new];
    printf("   [person greeting]: %s\n", [person greeting]);

    unsigned count;
    Method *methods = class_copyMethodList([Person class], &count);
    for (unsigned i = 0; i < count; i++) {
        if (method_getName(methods[i]) != @selector(greeting))
            continue;
        const char *(*greet)(id, SEL) =
            (const char *(*)(id, SEL))method_getImplementation(methods[i]);
        printf("   in the method list: %s\n", greet(person, @selector(greeting)));
    }
    free(methods);
}

static void a_category_property(void)
{
    puts("\n2. A category's property lives in an associated object");
    @autoreleasepool {
        Person *person = [Person new];
        person.pet = [Pet new];
        printf("   person.pet is a %s\n", object_getClassName(person.pet));
        printf("   a Person is still %zu bytes\n", class_getInstanceSize([Person class]));
        puts("   the person goes out of scope");
    }
}

static void adding_ivars(void)
{
    puts("\n3. Instance variables can be added only until a class is registered");
    Class robot = objc_allocateClassPair([NSObject class], "Robot", 0);
    BOOL added = class_addIvar(robot, "serial", sizeof(long), 3, @encode(long));
    printf("   added before: %s, and a Robot is %zu bytes\n", yes_or_no(added),
           class_getInstanceSize(robot));

    objc_registerClassPair(robot);
    added = class_addIvar(robot, "charge", sizeof(long), 3, @encode(long));
    printf("   added after: %s, and a Robot is %zu bytes\n", yes_or_no(added),
           class_getInstanceSize(robot));
}

static void class_methods(void)
{
    puts("\n4. A class method is an instance method of the metaclass");
    Class metaclass = object_getClass([Person class]);
    Method in_class = class_getInstanceMethod([Person class], @selector(species));
    Method in_metaclass = class_getInstanceMethod(metaclass, @selector(species));
    printf("   [Person species]: %s\n", [Person species]);
    printf("   found in the class: %s\n", yes_or_no(in_class != NULL));
    printf("   found in the metaclass: %s\n", yes_or_no(in_metaclass != NULL));
    printf("   class_getClassMethod gives that one: %s\n",
           yes_or_no(class_getClassMethod([Person class], @selector(species)) == in_metaclass));
}

// Asking objc_getClass would itself realize the class. These calls only look.
static void describe_student(const char *moment)
{
    graft_class_info_t *student = graft_copy_class_info(graft_find_class("Student"));
    graft_class_info_t *person = graft_copy_class_info(graft_find_class("Person"));
    printf("   %s: Student is %s, and Person's first subclass is %s\n", moment,
           student->state == GRAFT_CLASS_UNREALIZED ? "unrealized" : "realized",
           class_getName(person->first_subclass));
    graft_free_class_info(student);
    graft_free_class_info(person);
}

static void lazy_realization(void)
{
    puts("\n5. A class is realized on first use");
    describe_student("before");
    printf("   [[Student new] greeting]: %s\n", [[Student new] greeting]);
    describe_student("after");
}

int main(void)
{
    a_category_overrides();
    a_category_property();
    adding_ivars();
    class_methods();
    lazy_realization();
}
