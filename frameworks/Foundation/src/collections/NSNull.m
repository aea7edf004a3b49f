// The one object that stands for nil in a collection.

#import "collections.h"
#import <Foundation/NSNull.h>

STATIC_OBJECT(null, NSNull, 0);

@implementation NSNull

IMMORTAL_METHODS

+ (NSNull *)null
{
    return (id)null;
}

+ (instancetype)allocWithZone:(NSZone *)zone
{
    return (id)null;
}

- (id)copyWithZone:(NSZone *)zone
{
    return self;
}

- (NSString *)description
{
    return @"<null>";
}

// So that a key path passes through the gaps in a collection.
- (id)valueForKey:(NSString *)key
{
    return self;
}

+ (BOOL)supportsSecureCoding
{
    return YES;
}

// There is nothing to it but its class.
- (void)encodeWithCoder:(NSCoder *)coder
{
}

- (instancetype)initWithCoder:(NSCoder *)coder
{
    return self;
}

@end
