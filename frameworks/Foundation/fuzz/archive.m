// Any data is a keyed archive or gives an error, and is a sequential one or raises.

#import "fuzz.h"
#include <objc/runtime.h>

// Without a list, an archive may name any class of the process, such as one that opens a port.
static NSSet *value_classes(void)
{
    NSString *names =
        @"NSArray NSAttributedString NSCharacterSet NSData NSDate NSDictionary NSError "
        @"NSHashTable NSIndexPath NSIndexSet NSLocale NSMapTable NSNull NSOrderedSet "
        @"NSPointerArray NSRegularExpression NSSet NSSortDescriptor NSString NSTimeZone "
        @"NSURL NSUUID NSValue";
    NSMutableSet *classes = [NSMutableSet set];
    for (NSString *name in [names componentsSeparatedByString:@" "])
        [classes addObject:NSClassFromString(name)];
    return classes;
}

static NSSet *classes;

@interface ValueUnarchiver : NSUnarchiver
@end

@implementation ValueUnarchiver

- (NSString *)classNameDecodedForArchiveClassName:(NSString *)name
{
    for (Class cls = NSClassFromString(name); cls; cls = class_getSuperclass(cls))
        if ([classes containsObject:cls])
            return name;
    return @"";
}

@end

static void check_data(NSData *data)
{
    classes = classes ?: value_classes();
    NSError *error = nil;
    id object = [NSKeyedUnarchiver unarchivedObjectOfClasses:classes fromData:data error:&error];
    HOLDS(!object != !error);
    @try {
        [ValueUnarchiver unarchiveObjectWithData:data];
    } @catch (NSException *exception) {
        HOLDS(exception.reason.length);
    }
}
