// A keyed archive's reference to one of its objects.

#import "plist.h"

DECLARE_KNOWN_CLASS(GraftUID);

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
    if (_objc_isTaggedPointer(object))
        return -1;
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

+ (id)allocWithZone:(NSZone *)zone
{
    return dictionary_placeholder();
}

- (NSUInteger)count
{
    return 1;
}

- (id)objectForKey:(id)key
{
    return [KEY isEqual:key] ? @(_number) : nil;
}

- (NSEnumerator *)keyEnumerator
{
    return [@[ KEY ] objectEnumerator];
}

@end
