// A keyed archive's reference to one of its objects.

#import "plist.h"

static NSString *const KEY = @"CF$UID";

@implementation GraftUID {
    uint32_t _number;
}

GraftUID *uid_create(uint32_t number)
{
    GraftUID *uid = class_createInstance(KNOWN_CLASS(GraftUID), 0);
    uid->_number = number;
    return uid;
}

long uid_number(id object)
{
    Class cls = heap_class(object);
    if (cls == KNOWN_CLASS(GraftUID))
        return ((GraftUID *)object)->_number;
    bool may_be =
        (cls == KNOWN_CLASS(GraftDictionary) || cls == KNOWN_CLASS(GraftMutableDictionary)) &&
        [object count] == 1;
    id value = may_be ? [object objectForKey:KEY] : nil;
    if (!value || serial_kind(value) != KIND_NUMBER)
        return -1;
    number_t number = number_get(value);
    return number.kind == NUMBER_INTEGER && number.natural <= UINT32_MAX ? number.integer : -1;
}

- (NSDictionary *)asDictionary
{
    return @{KEY : @(_number)};
}

- (id)copyWithZone:(NSZone *)zone
{
    return [self retain];
}

- (NSUInteger)hash
{
    return _number;
}

- (BOOL)isEqual:(id)other
{
    return heap_class(other) == KNOWN_CLASS(GraftUID) && uid_number(other) == _number;
}

- (NSString *)description
{
    return [NSString stringWithFormat:@"<CFKeyedArchiverUID %p>{value = %u}", self, _number];
}

@end
