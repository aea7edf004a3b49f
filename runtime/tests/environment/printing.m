// Each OBJC_PRINT_ variable logs its own kind of event.
// FLAGS: -Wno-objc-protocol-method-implementation
// RUN: OBJC_PRINT_OPTIONS=YES OBJC_DEBUG_WEAK_ERRORS=NO
// OUTPUT: objc[*]: OBJC_PRINT_OPTIONS is set
// OUTPUT: objc[*]: OBJC_DEBUG_DUPLICATE_CLASSES is set
// RUN: OBJC_PRINT_IMAGES=YES
// OUTPUT: objc[*]: IMAGES: loading image */libgraft-nsobject*
// OUTPUT: objc[*]: IMAGES: loading image */program
// RUN: OBJC_PRINT_LOAD_METHODS=YES
// OUTPUT: objc[*]: LOAD: +[Base load]
// OUTPUT: objc[*]: LOAD: +[Base(Loading) load]
// RUN: OBJC_PRINT_CLASS_SETUP=YES
// OUTPUT: objc[*]: CLASS: category Person(Newer) waits for its class to be realized
// OUTPUT: objc[*]: CLASS: realizing class 'Person' 0x*
// OUTPUT: objc[*]: CLASS: attaching category Person(Newer)
// RUN: OBJC_PRINT_IVAR_SETUP=YES
// OUTPUT: objc[*]: IVARS: sliding ivars for class Person by 8 (superclass was 8 bytes, now 16)
// OUTPUT: objc[*]: IVARS:    offset 8 -> 16 for age
// RUN: OBJC_PRINT_REPLACED_METHODS=YES
// OUTPUT: objc[*]: REPLACED: -[Person who] by category Newer in */program (IMP was 0x*, now 0x*)
// RUN: OBJC_PRINT_INITIALIZE_METHODS=YES
// OUTPUT: objc[*]: INITIALIZE: calling +[Base initialize]
// OUTPUT: objc[*]: INITIALIZE: Base is fully initialized
// OUTPUT: objc[*]: INITIALIZE: calling +[Person initialize]
// OUTPUT: objc[*]: INITIALIZE: Person is fully initialized
// RUN: OBJC_PRINT_RESOLVED_METHODS=YES
// OUTPUT: objc[*]: RESOLVE: method -[Person lazy] dynamically resolved to 0x*
// RUN: OBJC_PRINT_CUSTOM_RR=YES
// OUTPUT: objc[*]: CUSTOM RR: Base
// OUTPUT: objc[*]: CUSTOM RR: Person (inherited)
// RUN: OBJC_PRINT_CUSTOM_AWZ=YES
// OUTPUT: objc[*]: CUSTOM AWZ: Person (meta)
// RUN: OBJC_PRINT_CUSTOM_CORE=YES
// OUTPUT: objc[*]: CUSTOM Core: Person
// SOURCE: base.m

#import "classes.h"

// Its implementation has an ivar too.
@interface Base : NSObject
@end

@interface Person : Base {
    int age;
}
@end

static const char *lazy(id self, SEL _cmd) { return "lazy"; }

@implementation Person
+ (id)alloc
{
    return [super alloc];
}

+ (BOOL)resolveInstanceMethod:(SEL)selector
{
    return selector == @selector(lazy) && class_addMethod(self, selector, (IMP)lazy, "*@:");
}

- (id)self
{
    return self;
}
- (const char *)who
{
    return "class";
}
@end

@implementation Person (Newer)
- (const char *)who
{
    return "category";
}
@end

int main(void)
{
    Person *person = [Person new];
    CHECK_ANSWER(person, who, "category");
    CHECK_ANSWER(person, lazy, "lazy");
    CHECK(![person respondsToSelector:@selector(absent)]);
}
