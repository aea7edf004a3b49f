// Property lists.
#import "bridge.h"

#import <Foundation/Foundation.h>

// A container that holds itself has no end, and no sound list is this deep.
enum { DEEPEST = 512 };

// Autoreleased. nil if the object is no property list.
static id deep_copy(id list, CFOptionFlags mutability, int depth)
{
    id copy;
    if (depth > DEEPEST)
        return nil;
    if ([list isKindOfClass:[NSArray class]]) {
        copy = [NSMutableArray array];
        for (id item in list) {
            id copied = deep_copy(item, mutability, depth + 1);
            if (!copied)
                return nil;
            [copy addObject:copied];
        }
    } else if ([list isKindOfClass:[NSDictionary class]]) {
        copy = [NSMutableDictionary dictionary];
        for (id key in list) {
            id copied = deep_copy([list objectForKey:key], mutability, depth + 1);
            if (!copied || ![key isKindOfClass:[NSString class]])
                return nil;
            [copy setObject:copied forKey:key];
        }
    } else if ([list isKindOfClass:[NSString class]] || [list isKindOfClass:[NSData class]]) {
        return [mutability == kCFPropertyListMutableContainersAndLeaves ? [list mutableCopy]
                                                                        : [list copy] autorelease];
    } else {
        return [list isKindOfClass:[NSNumber class]] || [list isKindOfClass:[NSDate class]] ? list
                                                                                            : nil;
    }
    return mutability == kCFPropertyListImmutable ? [[copy copy] autorelease] : copy;
}

CFPropertyListRef CFPropertyListCreateDeepCopy(CFAllocatorRef allocator, CFPropertyListRef list,
                                               CFOptionFlags mutability)
{
    return OWNED(deep_copy((id)list, mutability, 0));
}

Boolean CFPropertyListIsValid(CFPropertyListRef list, CFPropertyListFormat format)
{
    return POOLED(deep_copy((id)list, kCFPropertyListMutableContainers, 0) &&
                  [NSPropertyListSerialization propertyList:(id)list
                                           isValidForFormat:(NSPropertyListFormat)format]);
}

static void report(CFErrorRef *error, CFIndex code, NSString *reason)
{
    if (error)
        *error = (void *)[[NSError alloc]
            initWithDomain:NSCocoaErrorDomain
                      code:code
                  userInfo:@{
                      NSLocalizedDescriptionKey : reason ?: @"The data is no property list."
                  }];
}

CFPropertyListRef CFPropertyListCreateWithData(CFAllocatorRef allocator, CFDataRef data,
                                               CFOptionFlags mutability,
                                               CFPropertyListFormat *format, CFErrorRef *error)
{
    @autoreleasepool {
        NSError *problem = nil;
        NSPropertyListFormat found = 0;
        id list = [NSPropertyListSerialization propertyListWithData:(id)data
                                                            options:mutability
                                                             format:&found
                                                              error:&problem];
        if (!list)
            report(error, kCFPropertyListReadCorruptError, problem.localizedDescription);
        else if (format)
            *format = (CFPropertyListFormat)found;
        return [list retain];
    }
}

CFDataRef CFPropertyListCreateData(CFAllocatorRef allocator, CFPropertyListRef list,
                                   CFPropertyListFormat format, CFOptionFlags options,
                                   CFErrorRef *error)
{
    @autoreleasepool {
        NSError *problem = nil;
        NSData *data = nil;
        if (format != kCFPropertyListOpenStepFormat && CFPropertyListIsValid(list, format))
            data = [NSPropertyListSerialization dataWithPropertyList:(id)list
                                                              format:(NSPropertyListFormat)format
                                                             options:options
                                                               error:&problem];
        if (!data)
            report(error, kCFPropertyListWriteStreamError,
                   problem.localizedDescription
                       ?: @"The object cannot be written as a property list in that format.");
        return (void *)[data retain];
    }
}
