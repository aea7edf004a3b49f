// The objects behind @[] and @{}. For those two literals, clang sends no message and reads a
// variable. The objects are static data, so they exist before any +load runs, and never die.

#import <Foundation/NSArray.h>
#import <Foundation/NSDictionary.h>
#import <Foundation/NSEnumerator.h>
#import <Foundation/NSException.h>

// What an empty, immortal collection of either kind does.
#define EMPTY_COLLECTION_METHODS \
    -(id)retain { return self; } \
    -(oneway void)release{} - (id)autorelease { return self; } \
    -(NSUInteger)retainCount { return NSUIntegerMax; } \
    -(id)copyWithZone : (NSZone *)zone { return self; } \
    -(NSUInteger)count { return 0; } \
    -(NSUInteger)countByEnumeratingWithState : (NSFastEnumerationState *)state objects \
        : (id[])buffer count : (NSUInteger)length \
    { \
        return 0; \
    }

@interface GraftEmptyArray : NSArray
@end

@implementation GraftEmptyArray

EMPTY_COLLECTION_METHODS

// For [[array class] arrayWith...], which must give a working array.
+ (id)allocWithZone:(NSZone *)zone
{
    return (id)[NSArray allocWithZone:zone];
}

- (id)objectAtIndex:(NSUInteger)index
{
    [NSException raise:NSRangeException format:@"Index %lu is beyond an empty array", index];
    return nil;
}

@end

@interface GraftEmptyDictionary : NSDictionary
@end

@implementation GraftEmptyDictionary

EMPTY_COLLECTION_METHODS

+ (id)allocWithZone:(NSZone *)zone
{
    return (id)[NSDictionary allocWithZone:zone];
}

- (id)objectForKey:(id)key
{
    return nil;
}

- (NSEnumerator *)keyEnumerator
{
    return [@[] objectEnumerator];
}

- (NSEnumerator *)objectEnumerator
{
    return [@[] objectEnumerator];
}

@end

extern struct objc_class empty_array_class __asm__("OBJC_CLASS_$_GraftEmptyArray");
extern struct objc_class empty_dictionary_class __asm__("OBJC_CLASS_$_GraftEmptyDictionary");

static void *empty_array = &empty_array_class;
static void *empty_dictionary = &empty_dictionary_class;

id __NSArray0__ = (id)&empty_array;
id __NSDictionary0__ = (id)&empty_dictionary;
