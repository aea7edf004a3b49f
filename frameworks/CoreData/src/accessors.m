// As on a Mac, each entity gets a subclass of its class at run time, which hides itself from
// -class. It has every accessor that the class declares @dynamic, or does not declare at all.

#import "internal.h"

#import <objc/runtime.h>

static void add_method(Class cls, NSString *name, NSString *types, id block)
{
    SEL selector = NSSelectorFromString(name);
    if (!class_getInstanceMethod(cls, selector))
        class_addMethod(cls, selector, imp_implementationWithBlock(block), [types UTF8String]);
}

static id value_of(NSManagedObject *object, NSString *key)
{
    [object willAccessValueForKey:key];
    id value = [object primitiveValueForKey:key];
    [object didAccessValueForKey:key];
    return value;
}

// The accessors find their property by name, since they outlive the model.
static void set_value(NSManagedObject *object, NSString *key, id value)
{
    [object _setValue:value forProperty:object.entity.propertiesByName[key]];
}

static NSString *attribute_of(objc_property_t property, const char *name)
{
    char *value = property ? property_copyAttributeValue(property, name) : NULL;
    NSString *text = value ? @(value) : nil;
    free(value);
    return text;
}

// Sets the blocks for a property that is declared with a type of C's. A date is then its seconds.
static void choose_scalar_blocks(char encoding, NSString *key, bool is_date, __strong id *getter,
                                 __strong id *setter)
{
#define SCALAR(code, type, unbox) \
    if (encoding == code) { \
        *getter = ^type(NSManagedObject *object) { \
            id value = value_of(object, key); \
            return is_date ? (type)[value timeIntervalSinceReferenceDate] : [value unbox]; \
        }; \
        *setter = ^(NSManagedObject * object, type value) { \
            set_value(object, key, \
                      is_date ? [NSDate dateWithTimeIntervalSinceReferenceDate:value] : @(value)); \
        }; \
    }

    SCALAR('B', bool, boolValue)
    SCALAR('c', signed char, charValue)
    SCALAR('C', unsigned char, unsignedCharValue)
    SCALAR('s', short, shortValue)
    SCALAR('S', unsigned short, unsignedShortValue)
    SCALAR('i', int, intValue)
    SCALAR('I', unsigned, unsignedIntValue)
    SCALAR('q', long long, longLongValue)
    SCALAR('Q', unsigned long long, unsignedLongLongValue)
    SCALAR('f', float, floatValue)
    SCALAR('d', double, doubleValue)
#undef SCALAR
}

static void add_to_many_accessors(Class cls, NSString *key, NSString *capitalized)
{
    for (NSString *verb in @[ @"add", @"remove" ]) {
        bool adds = [verb isEqual:@"add"];
        void (^change)(NSManagedObject *, id) = ^(NSManagedObject *object, id other) {
            NSRelationshipDescription *relationship = object.entity.propertiesByName[key];
            adds ? [object _add:other to:relationship] : [object _remove:other from:relationship];
        };
        add_method(cls, [NSString stringWithFormat:@"%@%@Object:", verb, capitalized], @"v@:@",
                   change);
        add_method(cls, [NSString stringWithFormat:@"%@%@:", verb, capitalized], @"v@:@",
                   ^(NSManagedObject *object, id others) {
                       for (id other in [others copy])
                           change(object, other);
                   });
    }
}

static void add_accessors(Class cls, NSPropertyDescription *property)
{
    NSString *key = property.name;
    NSString *capitalized = [[[key substringToIndex:1] uppercaseString]
        stringByAppendingString:[key substringFromIndex:1]];
    objc_property_t declared = class_getProperty(cls, [key UTF8String]);
    NSString *type = [attribute_of(declared, "T") ?: @"@" substringToIndex:1];
    id getter = ^(NSManagedObject *object) {
        return value_of(object, key);
    };
    id setter = ^(NSManagedObject *object, id value) {
        set_value(object, key, value);
    };
    bool is_attribute = [property isKindOfClass:[NSAttributeDescription class]];
    bool is_date =
        is_attribute && ((NSAttributeDescription *)property).attributeType == NSDateAttributeType;
    choose_scalar_blocks(*[type UTF8String], key, is_date, &getter, &setter);

    add_method(cls, attribute_of(declared, "G") ?: key, [type stringByAppendingString:@"@:"],
               getter);
    add_method(cls,
               attribute_of(declared, "S") ?: [NSString stringWithFormat:@"set%@:", capitalized],
               [@"v@:" stringByAppendingString:type], setter);
    add_method(cls, [@"primitive" stringByAppendingString:capitalized],
               @"@@:", ^(NSManagedObject *object) {
                   return [object primitiveValueForKey:key];
               });
    add_method(cls, [NSString stringWithFormat:@"setPrimitive%@:", capitalized], @"v@:@",
               ^(NSManagedObject *object, id value) {
                   [object setPrimitiveValue:value forKey:key];
               });
    if (!is_attribute && ((NSRelationshipDescription *)property).toMany)
        add_to_many_accessors(cls, key, capitalized);
}

static Class make_class(NSEntityDescription *entity)
{
    Class base = NSClassFromString(entity.managedObjectClassName) ?: [NSManagedObject class];
    Class cls = Nil;
    // Another model may have an entity of the same name.
    for (int i = 0; !cls; i++) {
        NSString *name =
            [NSString stringWithFormat:@"%s_%@_%.0d", class_getName(base), entity.name, i];
        cls = objc_allocateClassPair(base, [name UTF8String], 0);
    }
    class_addMethod(cls, @selector(class), imp_implementationWithBlock(^(id object) {
                        return base;
                    }),
                    "#@:");
    // The accessors notify observers themselves.
    NSSet *keys = [NSSet setWithArray:[entity.propertiesByName allKeys]];
    class_addMethod(object_getClass(cls), @selector(automaticallyNotifiesObserversForKey:),
                    imp_implementationWithBlock(^BOOL(id object, NSString *key) {
                        return ![keys containsObject:key] &&
                               [base automaticallyNotifiesObserversForKey:key];
                    }),
                    "c@:@");
    objc_registerClassPair(cls);
    for (NSPropertyDescription *property in entity.properties)
        if ([property.name length])
            add_accessors(cls, property);
    return cls;
}

Class accessors_class_for(NSEntityDescription *entity)
{
    static const char key;
    @synchronized([NSEntityDescription class]) {
        Class cls = objc_getAssociatedObject(entity, &key);
        if (!cls)
            objc_setAssociatedObject(entity, &key, cls = make_class(entity),
                                     OBJC_ASSOCIATION_ASSIGN);
        return cls;
    }
}
