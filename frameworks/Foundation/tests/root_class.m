// There is one NSObject, the runtime's, whichever header comes first.
// FLAGS: -fobjc-arc -framework Foundation

#import <objc/NSObject.h>
#import <objc/Protocol.h>

#import "check.h"
#import <Foundation/Foundation.h>
#import <objc/runtime.h>

@protocol Named <NSObject>
@end

@interface Parent : NSObject <Named>
@end

@implementation Parent
@end

@interface Child : Parent
@end

@implementation Child
@end

@interface Coded : NSObject <NSCoding>
@property int number;
@end

@implementation Coded
- (void)encodeWithCoder:(NSCoder *)coder
{
    [super encodeWithCoder:coder];
    [coder encodeInt:self.number forKey:@"number"];
}
- (instancetype)initWithCoder:(NSCoder *)coder
{
    self = [super initWithCoder:coder];
    self.number = [coder decodeIntForKey:@"number"];
    return self;
}
@end

int main(void)
{
    @autoreleasepool {
        CHECK(strstr(class_getImageName(NSObject.class), "libgraft-nsobject"));
        CHECK(NSString.superclass == NSObject.class);
        CHECK(![[NSObject new] respondsToSelector:@selector(compare:)]);
        CHECK([(id) ^ {} conformsToProtocol:@protocol(NSCopying)]);
        CHECK([[Child new].description hasPrefix:@"<Child: 0x"]);

        Coded *coded = [Coded new];
        coded.number = 7;
        coded = [NSKeyedUnarchiver
            unarchiveObjectWithData:[NSKeyedArchiver archivedDataWithRootObject:coded]];
        CHECK(coded.number == 7 && ![Child instancesRespondToSelector:@selector(encodeWithCoder:)]);

        // The message searches superclasses. The function is still Apple's, and does not.
        CHECK([Child conformsToProtocol:@protocol(Named)]);
        CHECK([[Child new] conformsToProtocol:@protocol(NSObject)]);
        CHECK(!class_conformsToProtocol(Child.class, @protocol(Named)));

        // A class is an instance of its metaclass, whose chain ends in NSObject.
        CHECK([Child isKindOfClass:NSObject.class] && ![Child isKindOfClass:Child.class]);
        CHECK([Child isKindOfClass:object_getClass(Parent.class)]);
        CHECK([Child isMemberOfClass:object_getClass(Child.class)]);
        CHECK(![Child isMemberOfClass:Child.class] && ![NSObject isMemberOfClass:NSObject.class]);

        CHECK([[@protocol(Named) description] hasPrefix:@"<Protocol: 0x"]);
        CHECK(NSProtocolFromString(NSStringFromProtocol(@protocol(Named))) == @protocol(Named));
        CHECK_EQUAL(@[ @protocol(Named) ].count, 1);
    }
}
