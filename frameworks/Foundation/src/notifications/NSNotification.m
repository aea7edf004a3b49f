// A name, an object and a dictionary. NSNotification is abstract, and a subclass answers for the
// three.

#import <Foundation/NSCoder.h>
#import <Foundation/NSDictionary.h>
#import <Foundation/NSException.h>
#import <Foundation/NSNotification.h>

#import "strings/values.h"
#import "support/errors.h"

// Base's archives and connections know notifications by this name.
@interface GSNotification : NSNotification
@end

@implementation NSNotification

+ (instancetype)allocWithZone:(NSZone *)zone
{
    return self == [NSNotification class] ? [GSNotification allocWithZone:zone]
                                          : [super allocWithZone:zone];
}

+ (instancetype)notificationWithName:(NSNotificationName)name object:(id)object
{
    return [self notificationWithName:name object:object userInfo:nil];
}

+ (instancetype)notificationWithName:(NSNotificationName)name
                              object:(id)object
                            userInfo:(NSDictionary *)userInfo
{
    return [[[self alloc] initWithName:name object:object userInfo:userInfo] autorelease];
}

- (instancetype)initWithName:(NSNotificationName)name
                      object:(id)object
                    userInfo:(NSDictionary *)userInfo
{
    raise_only_for_subclasses([self autorelease], _cmd);
}

- (instancetype)initWithCoder:(NSCoder *)coder
{
    bool is_keyed = [coder allowsKeyedCoding];
    id codedName = is_keyed ? [coder decodeObjectForKey:@"NS.name"] : [coder decodeObject];
    id codedObject = is_keyed ? [coder decodeObjectForKey:@"NS.object"] : [coder decodeObject];
    id codedInfo = is_keyed ? [coder decodeObjectForKey:@"NS.userinfo"] : [coder decodeObject];
    return [self initWithName:codedName object:codedObject userInfo:codedInfo];
}

- (void)encodeWithCoder:(NSCoder *)coder
{
    if ([coder allowsKeyedCoding]) {
        [coder encodeObject:[self name] forKey:@"NS.name"];
        [coder encodeObject:[self object] forKey:@"NS.object"];
        [coder encodeObject:[self userInfo] forKey:@"NS.userinfo"];
    } else {
        [coder encodeObject:[self name]];
        [coder encodeObject:[self object]];
        [coder encodeObject:[self userInfo]];
    }
}

- (NSNotificationName)name
{
    raise_only_for_subclasses(self, _cmd);
}

- (id)object
{
    raise_only_for_subclasses(self, _cmd);
}

- (NSDictionary *)userInfo
{
    raise_only_for_subclasses(self, _cmd);
}

- (id)copyWithZone:(NSZone *)zone
{
    return [self retain];
}

- (NSUInteger)hash
{
    return [[self name] hash];
}

- (BOOL)isEqual:(id)other
{
    return [other isKindOfClass:[NSNotification class]] && value_equal([self name], [other name]) &&
           value_equal([self object], [other object]) &&
           value_equal([self userInfo], [other userInfo]);
}

- (NSString *)description
{
    NSMutableString *text =
        [NSMutableString stringWithFormat:@"%@ %p {name = %@", [self class], self, [self name]];
    if ([self object])
        [text appendFormat:@"; object = %@", [self object]];
    if ([self userInfo])
        [text appendFormat:@"; userInfo = %@", [self userInfo]];
    [text appendString:@"}"];
    return text;
}

@end

@implementation GSNotification {
    NSNotificationName name;
    id object;
    NSDictionary *userInfo;
}

- (instancetype)initWithName:(NSNotificationName)givenName
                      object:(id)givenObject
                    userInfo:(NSDictionary *)givenInfo
{
    name = givenName ? value_copy(givenName) : nil;
    object = [givenObject retain];
    userInfo = [givenInfo retain];
    return self;
}

- (void)dealloc
{
    [name release];
    [object release];
    [userInfo release];
    [super dealloc];
}

// They never change, so they need no lock.
- (NSNotificationName)name
{
    return name;
}

- (id)object
{
    return object;
}

- (NSDictionary *)userInfo
{
    return userInfo;
}

@end
