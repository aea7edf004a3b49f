// There are few fields, so a search runs through them all.

#import "GraftHeaderFields.h"
#import <Foundation/NSArray.h>
#import <Foundation/NSRegularExpression.h>
#import <Foundation/NSTextCheckingResult.h>
#include <curl/curl.h>
#include <objc/runtime.h>

@implementation GraftHeaderFields {
    NSDictionary *_fields;
}

static NSString *spelling(NSDictionary *fields, id name)
{
    for (NSString *key in [name isKindOfClass:NSString.class] ? fields : nil)
        if ([key caseInsensitiveCompare:name] == NSOrderedSame)
            return key;
    return name;
}

+ (instancetype)fieldsWithDictionary:(NSDictionary *)dictionary
{
    GraftHeaderFields *fields = [class_createInstance(self, 0) autorelease];
    fields->_fields = [[NSDictionary alloc] initWithDictionary:dictionary ?: @{}];
    return fields;
}

+ (instancetype)fields:(NSDictionary *)fields withValue:(NSString *)value forName:(NSString *)name
{
    NSMutableDictionary *changed = [NSMutableDictionary dictionaryWithDictionary:fields ?: @{}];
    changed[spelling(changed, name)] = [[value copy] autorelease];
    return [self fieldsWithDictionary:changed];
}

- (void)dealloc
{
    [_fields release];
    [super dealloc];
}

- (NSUInteger)count
{
    return _fields.count;
}

- (id)objectForKey:(id)key
{
    return key ? _fields[key] ?: _fields[spelling(_fields, key)] : nil;
}

- (NSEnumerator *)keyEnumerator
{
    return _fields.keyEnumerator;
}

- (NSEnumerator *)objectEnumerator
{
    return _fields.objectEnumerator;
}

- (NSUInteger)countByEnumeratingWithState:(NSFastEnumerationState *)state
                                  objects:(id *)buffer
                                    count:(NSUInteger)count
{
    return [_fields countByEnumeratingWithState:state objects:buffer count:count];
}

- (id)copyWithZone:(NSZone *)zone
{
    return [self retain];
}

- (Class)classForCoder
{
    return NSDictionary.class;
}

@end

NSString *header_parameter(NSString *field, NSString *name)
{
    NSRegularExpression *pattern = [NSRegularExpression
        regularExpressionWithPattern:@"([^\\s;,=\"]++)\\s*+=\\s*+(?:\"([^\"]*+)\"|([^\\s;,]*+))"
                             options:0
                               error:NULL];
    for (NSTextCheckingResult *match in [pattern matchesInString:field ?: @""
                                                         options:0
                                                           range:NSMakeRange(0, field.length)])
        if ([[field substringWithRange:[match rangeAtIndex:1]] caseInsensitiveCompare:name] ==
            NSOrderedSame)
            return [field
                substringWithRange:[match rangeAtIndex:[match rangeAtIndex:2].location == NSNotFound
                                                           ? 3
                                                           : 2]];
    return nil;
}

NSDate *header_date(NSString *text)
{
    time_t time = text ? curl_getdate(text.UTF8String, NULL) : -1;
    return time == -1 ? nil : [NSDate dateWithTimeIntervalSince1970:(double)time];
}
