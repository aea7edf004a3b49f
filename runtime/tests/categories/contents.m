// A category brings methods, protocols and properties. It replaces nothing, and adds no ivars.
// FLAGS: -Wno-objc-protocol-method-implementation -Wno-objc-property-implementation

#import "classes.h"

@protocol Own
@end
@protocol Older
@end
@protocol Newer
@end

@interface Person : NSObject <Own>
@property (readonly) const char *who;
@end

@implementation Person
+ (const char *)who
{
    return "+own";
}
- (const char *)who
{
    return "own";
}
@end

EMPTY_CLASS(Student, Person)

@interface Person (Older) <Older>
@property int age;
@property (class, readonly) int population;
@end

@implementation Person (Older)
+ (int)population
{
    return 8;
}
- (const char *)who
{
    return "older";
}
@end

@interface Person (Newer) <Newer>
@property (readonly) const char *who;
@end

@implementation Person (Newer)
+ (const char *)who
{
    return "+newer";
}
- (const char *)who
{
    return "newer";
}
@end

static const char *answer_of(Method method)
{
    return ((const char *(*)(id, SEL))method_getImplementation(method))(nil, @selector(who));
}

int main(void)
{
    // The subclass is used first.
    CHECK_ANSWER([Student new], who, "newer");
    CHECK_ANSWER([Student class], who, "+newer");
    CHECK_EQUAL(Student.population, 8);
    CHECK([Student conformsToProtocol:@protocol(Older)]);
    CHECK(class_getProperty([Student class], "age"));
    CHECK_LIST(class_copyMethodList([Student class], &count), method_name, "");

    Class cls = [Person class], meta = metaclass_of(cls);
    CHECK_LIST(class_copyMethodList(cls, &count), answer_of, "newer older own");
    CHECK_LIST(class_copyMethodList(meta, &count), method_name, "who population who");
    CHECK_LIST(class_copyProtocolList(cls, &count), protocol_getName, "Newer Older Own");
    CHECK(!class_conformsToProtocol(meta, @protocol(Newer)));
    CHECK_LIST(class_copyPropertyList(cls, &count), property_getName, "who age who");
    CHECK_LIST(class_copyPropertyList(meta, &count), property_getName, "population");

    CHECK_LIST(class_copyIvarList(cls, &count), ivar_getName, "");
    CHECK_EQUAL(class_getInstanceSize(cls), 8);
    CHECK_FATAL("-[Person setAge:]: unrecognized selector sent to instance", [Person new].age = 1);
}
