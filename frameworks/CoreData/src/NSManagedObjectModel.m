// A .mom file here is the XML that Xcode's model editor saves, as `graft build` copies it, and a
// .momd folder holds the current one. The files that Xcode compiles are in no documented format.

#import "internal.h"

static NSString *text_of(NSXMLElement *element, NSString *attribute)
{
    return [[element attributeForName:attribute] stringValue];
}

static BOOL is_set(NSXMLElement *element, NSString *attribute)
{
    return [text_of(element, attribute) isEqual:@"YES"];
}

static id default_value(NSXMLElement *element, NSAttributeType type)
{
    NSString *text = text_of(element, @"defaultValueString");
    NSString *seconds = text_of(element, @"defaultDateTimeInterval");
    if (type == NSDateAttributeType && seconds)
        return [NSDate dateWithTimeIntervalSinceReferenceDate:[seconds doubleValue]];
    switch (text ? type : NSUndefinedAttributeType) {
    case NSInteger16AttributeType:
    case NSInteger32AttributeType:
    case NSInteger64AttributeType:
        return @([text longLongValue]);
    case NSDoubleAttributeType:
    case NSFloatAttributeType:
        return @([text doubleValue]);
    case NSBooleanAttributeType:
        return @([text boolValue]);
    case NSDecimalAttributeType:
        return [NSDecimalNumber decimalNumberWithString:text];
    case NSUUIDAttributeType:
        return [[NSUUID alloc] initWithUUIDString:text];
    case NSURIAttributeType:
        return [NSURL URLWithString:text];
    case NSStringAttributeType:
        return text;
    default:
        return nil;
    }
}

static NSPropertyDescription *read_attribute(NSXMLElement *element)
{
    NSArray *types = @[
        @"Undefined", @"Integer 16", @"Integer 32", @"Integer 64", @"Decimal", @"Double", @"Float",
        @"String", @"Boolean", @"Date", @"Binary", @"UUID", @"URI"
    ];
    NSUInteger index = [types indexOfObject:text_of(element, @"attributeType") ?: types[0]];
    NSAttributeDescription *attribute = [NSAttributeDescription new];
    attribute.attributeType = index == NSNotFound ? NSTransformableAttributeType : 100 * index;
    attribute.defaultValue = default_value(element, attribute.attributeType);
    return attribute;
}

static NSPropertyDescription *read_relationship(NSXMLElement *element)
{
    NSArray *rules = @[ @"No Action", @"Nullify", @"Cascade", @"Deny" ];
    NSUInteger rule = [rules indexOfObject:text_of(element, @"deletionRule") ?: rules[0]];
    NSRelationshipDescription *relationship = [NSRelationshipDescription new];
    relationship.deleteRule = rule == NSNotFound ? NSNoActionDeleteRule : rule;
    relationship.maxCount =
        is_set(element, @"toMany") ? [text_of(element, @"maxCount") integerValue] : 1;
    relationship.ordered = is_set(element, @"ordered");
    return relationship;
}

static NSDictionary *read_user_info(NSXMLElement *element)
{
    NSMutableDictionary *info = [NSMutableDictionary dictionary];
    for (NSXMLElement *entry in
         [[[element elementsForName:@"userInfo"] firstObject] elementsForName:@"entry"])
        info[text_of(entry, @"key") ?: @""] = text_of(entry, @"value");
    return info;
}

static NSEntityDescription *read_entity(NSXMLElement *element)
{
    NSMutableArray *properties = [NSMutableArray array];
    for (NSString *kind in @[ @"attribute", @"relationship" ]) {
        for (NSXMLElement *child in [element elementsForName:kind]) {
            NSPropertyDescription *property =
                [kind isEqual:@"attribute"] ? read_attribute(child) : read_relationship(child);
            property.name = text_of(child, @"name") ?: @"";
            property.optional = is_set(child, @"optional");
            property.transient = is_set(child, @"transient");
            property.userInfo = read_user_info(child);
            [properties addObject:property];
        }
    }
    NSEntityDescription *entity = [NSEntityDescription new];
    entity.name = text_of(element, @"name") ?: @"";
    entity.managedObjectClassName = text_of(element, @"representedClassName") ?: @"NSManagedObject";
    entity.properties = properties;
    entity.userInfo = read_user_info(element);
    return entity;
}

@implementation NSManagedObjectModel

+ (NSManagedObjectModel *)mergedModelFromBundles:(NSArray<NSBundle *> *)bundles
{
    NSMutableArray *entities = [NSMutableArray array];
    for (NSBundle *bundle in bundles ?: @[ [NSBundle mainBundle] ]) {
        for (NSString *type in @[ @"momd", @"mom" ]) {
            for (NSString *path in [bundle pathsForResourcesOfType:type inDirectory:nil]) {
                NSManagedObjectModel *part =
                    [[self alloc] initWithContentsOfURL:[NSURL fileURLWithPath:path]];
                if (!part)
                    return nil;
                [entities addObjectsFromArray:part.entities];
            }
        }
    }
    NSManagedObjectModel *model = [self new];
    model.entities = entities;
    return model;
}

- (instancetype)init
{
    if ((self = [super init]))
        self.entities = @[];
    return self;
}

- (void)_connect:(NSArray<NSXMLElement *> *)elements
{
    for (NSXMLElement *element in elements) {
        NSEntityDescription *entity = _entitiesByName[text_of(element, @"name") ?: @""];
        NSEntityDescription *parent = _entitiesByName[text_of(element, @"parentEntity") ?: @"/"];
        if (![parent isKindOfEntity:entity])
            parent.subentities = [parent.subentities arrayByAddingObject:entity];
    }
    for (NSXMLElement *element in elements) {
        NSEntityDescription *entity = _entitiesByName[text_of(element, @"name") ?: @""];
        for (NSXMLElement *child in [element elementsForName:@"relationship"]) {
            NSRelationshipDescription *relationship =
                entity.relationshipsByName[text_of(child, @"name") ?: @""];
            NSEntityDescription *destination =
                _entitiesByName[text_of(child, @"destinationEntity") ?: @"/"];
            relationship.destinationEntity = destination;
            relationship.inverseRelationship =
                destination.relationshipsByName[text_of(child, @"inverseName") ?: @"/"];
        }
    }
}

- (instancetype)initWithContentsOfURL:(NSURL *)url
{
    NSString *path = [url path];
    for (NSString *name in [[NSFileManager defaultManager] contentsOfDirectoryAtPath:path
                                                                               error:NULL])
        if ([name hasSuffix:@".mom"])
            path = [[url path] stringByAppendingPathComponent:name];
    NSData *data = path ? [NSData dataWithContentsOfFile:path] : nil;
    __attribute__((objc_precise_lifetime)) NSXMLDocument *document =
        data ? [[NSXMLDocument alloc] initWithData:data options:0 error:NULL] : nil;
    NSXMLElement *root = [document rootElement];
    if (![[root name] isEqual:@"model"] || !(self = [super init]))
        return nil;
    NSMutableArray *entities = [NSMutableArray array];
    for (NSXMLElement *element in [root elementsForName:@"entity"])
        [entities addObject:read_entity(element)];
    self.entities = entities;
    [self _connect:[root elementsForName:@"entity"]];
    return self;
}

- (void)setEntities:(NSArray<NSEntityDescription *> *)entities
{
    NSMutableDictionary *byName = [NSMutableDictionary dictionary];
    for (NSEntityDescription *entity in entities) {
        entity.managedObjectModel = self;
        byName[entity.name ?: @""] = entity;
    }
    _entities = [entities copy];
    _entitiesByName = byName;
}

@end
