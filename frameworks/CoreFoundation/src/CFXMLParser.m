// XML's entities, into and out of a string.
#import "bridge.h"

#import <Foundation/Foundation.h>

static NSDictionary<NSString *, NSString *> *all_entities(CFDictionaryRef more)
{
    NSMutableDictionary *all = [NSMutableDictionary dictionaryWithDictionary:(id)more ?: @{}];
    [all addEntriesFromDictionary:@{
        @"amp" : @"&",
        @"apos" : @"'",
        @"gt" : @">",
        @"lt" : @"<",
        @"quot" : @"\""
    }];
    return all;
}

// The name of the entity with the longest text that the string has at `index`, or nil.
static NSString *entity_at(NSString *string, NSUInteger index,
                           NSDictionary<NSString *, NSString *> *entities)
{
    NSString *best = nil;
    for (NSString *name in entities)
        if (entities[name].length > (best ? entities[best].length : 0) &&
            [string rangeOfString:entities[name]
                          options:NSLiteralSearch | NSAnchoredSearch
                            range:NSMakeRange(index, string.length - index)]
                .length)
            best = name;
    return best;
}

CFStringRef CFXMLCreateStringByEscapingEntities(CFAllocatorRef allocator, CFStringRef string,
                                                CFDictionaryRef entities)
{
    @autoreleasepool {
        NSDictionary<NSString *, NSString *> *all = all_entities(entities);
        NSString *text = (id)string;
        NSMutableString *result = [NSMutableString string];
        NSUInteger done = 0;
        for (NSUInteger i = 0; i < text.length; i = MAX(i + 1, done)) {
            NSString *name = entity_at(text, i, all);
            if (!name)
                continue;
            [result appendFormat:@"%@&%@;", [text substringWithRange:NSMakeRange(done, i - done)],
                                 name];
            done = i + all[name].length;
        }
        return (CFStringRef)[[result stringByAppendingString:[text substringFromIndex:done]] copy];
    }
}

// Takes "#65" or "#x41". Nil for any other name, and for a number that is no character's.
static NSString *character_numbered(NSString *name)
{
    bool is_hex = [name hasPrefix:@"#x"];
    const char *digits = [name hasPrefix:@"#"] ? name.UTF8String + 1 + is_hex : "";
    if (!*digits || digits[strspn(digits, is_hex ? "0123456789abcdefABCDEF" : "0123456789")])
        return nil;
    uint32_t number = MIN(strtoul(digits, NULL, is_hex ? 16 : 10), UINT32_MAX);
    return [[[NSString alloc] initWithBytes:&number
                                     length:sizeof number
                                   encoding:NSUTF32LittleEndianStringEncoding] autorelease];
}

CFStringRef CFXMLCreateStringByUnescapingEntities(CFAllocatorRef allocator, CFStringRef string,
                                                  CFDictionaryRef entities)
{
    @autoreleasepool {
        NSDictionary<NSString *, NSString *> *all = all_entities(entities);
        NSMutableString *result = nil;
        for (NSString *part in [(NSString *)string componentsSeparatedByString:@"&"]) {
            NSUInteger end = [part rangeOfString:@";" options:NSLiteralSearch].location;
            NSString *name = end == NSNotFound ? @"" : [part substringToIndex:end];
            NSString *text = all[name] ?: character_numbered(name);
            if (!result)
                result = [NSMutableString stringWithString:part];
            else
                [result appendFormat:@"%@%@", text ?: @"&",
                                     text ? [part substringFromIndex:end + 1] : part];
        }
        return (CFStringRef)[result copy];
    }
}
