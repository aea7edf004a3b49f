// Key paths that begin with an operator, such as @sum.price, on arrays and both kinds of set.

#import <Foundation/NSArray.h>
#import <Foundation/NSDecimalNumber.h>
#import <Foundation/NSException.h>
#import <Foundation/NSNull.h>
#import <Foundation/NSOrderedSet.h>
#import <Foundation/NSSet.h>
#import <objc/message.h>

#import "keyvalue/keys.h"

NSString *const NSAverageKeyValueOperator = @"avg";
NSString *const NSCountKeyValueOperator = @"count";
NSString *const NSDistinctUnionOfArraysKeyValueOperator = @"distinctUnionOfArrays";
NSString *const NSDistinctUnionOfObjectsKeyValueOperator = @"distinctUnionOfObjects";
NSString *const NSDistinctUnionOfSetsKeyValueOperator = @"distinctUnionOfSets";
NSString *const NSMaximumKeyValueOperator = @"max";
NSString *const NSMinimumKeyValueOperator = @"min";
NSString *const NSSumKeyValueOperator = @"sum";
NSString *const NSUnionOfArraysKeyValueOperator = @"unionOfArrays";
NSString *const NSUnionOfObjectsKeyValueOperator = @"unionOfObjects";
NSString *const NSUnionOfSetsKeyValueOperator = @"unionOfSets";

typedef enum { SUM, AVERAGE, MAXIMUM, MINIMUM, UNION, DISTINCT_UNION } reduction_t;

static const struct {
    const char *name;
    reduction_t reduction;
    bool flattens;
} operators[] = {
    {"sum", SUM, false},
    {"avg", AVERAGE, false},
    {"max", MAXIMUM, false},
    {"min", MINIMUM, false},
    {"unionOfObjects", UNION, false},
    {"unionOfArrays", UNION, true},
    {"unionOfSets", UNION, true},
    {"distinctUnionOfObjects", DISTINCT_UNION, false},
    {"distinctUnionOfArrays", DISTINCT_UNION, true},
    {"distinctUnionOfSets", DISTINCT_UNION, true},
};

// The values at the path that are not nil.
static NSArray *collect(id collection, NSString *path, bool flattens)
{
    NSMutableArray *values = [NSMutableArray array];
    for (id member in collection) {
        id value = [member valueForKeyPath:path];
        if (flattens)
            for (id inner in value)
                [values addObject:inner];
        else if (value)
            [values addObject:value];
    }
    return values;
}

static NSDecimalNumber *sum_of(NSArray *values)
{
    NSDecimal sum = [[NSDecimalNumber zero] decimalValue];
    for (id value in values) {
        NSNumber *number = [value isKindOfClass:[NSNumber class]] ? value : @([value doubleValue]);
        NSDecimal before = sum, term = [number decimalValue];
        NSDecimalAdd(&sum, &before, &term, NSRoundPlain);
    }
    return [NSDecimalNumber decimalNumberWithDecimal:sum];
}

static id extreme_of(NSArray *values, NSComparisonResult of_a_loser)
{
    NSNumber *best = nil;
    for (id value in values)
        if (value != [NSNull null] && (!best || [best compare:value] == of_a_loser))
            best = value;
    return best;
}

static id reduce(id collection, NSArray *values, reduction_t reduction)
{
    NSUInteger count = [collection count];
    switch (reduction) {
    case SUM:
        return sum_of(values);
    case AVERAGE:
        return count ? [sum_of(values) decimalNumberByDividingBy:sum_of(@[ @(count) ])] : nil;
    case MAXIMUM:
        return extreme_of(values, NSOrderedAscending);
    case MINIMUM:
        return extreme_of(values, NSOrderedDescending);
    case UNION:
        return values;
    case DISTINCT_UNION:
        if ([collection isKindOfClass:[NSSet class]])
            return [NSSet setWithArray:values];
        return [NSArray arrayWithArray:[[NSOrderedSet orderedSetWithArray:values] array]];
    }
}

static id value_at_path(id collection, NSString *path)
{
    NSString *rest, *key = kv_split_path(path, &rest);
    if ([key hasPrefix:@"@"]) {
        const kv_key_t *name = kv_key([key substringFromIndex:1]);
        if (strcmp(name->text, "count") == 0)
            return @([collection count]);
        for (size_t i = 0; rest && i < sizeof operators / sizeof *operators; i++)
            if (strcmp(name->text, operators[i].name) == 0)
                return reduce(collection, collect(collection, rest, operators[i].flattens),
                              operators[i].reduction);
        // Programs add operators of their own under this name.
        SEL custom = kv_method(object_getClass(collection), name, "_%ForKeyPath:");
        if (custom)
            return [collection performSelector:custom withObject:rest];
        if (rest && kv_accessor(object_getClass(collection), name, KV_GET)->route == KV_UNDEFINED)
            [NSException raise:NSInvalidArgumentException
                        format:@"[<%s %p> valueForKeyPath:]: this class does not implement the %@ "
                               @"operation.",
                               class_getName([collection class]), collection, name->name];
    }
    id value = [collection valueForKey:key];
    return rest ? [value valueForKeyPath:rest] : value;
}

static void refuse_observer(id collection, SEL method, NSString *path)
{
    [NSException raise:NSInvalidArgumentException
                format:@"[<%s %p> %s] is not supported. Key path: %@",
                       class_getName([collection class]), collection, sel_getName(method), path];
}

// A collection cannot be observed. The object that owns it can.
// clang-format off
#define COLLECTION_CATEGORY(Collection) \
    @implementation Collection (GraftKeyPaths) \
    - (id)valueForKeyPath:(NSString *)path { return value_at_path(self, path); } \
    - (void)addObserver:(NSObject *)observer forKeyPath:(NSString *)path \
                options:(NSKeyValueObservingOptions)options context:(void *)context \
    { refuse_observer(self, _cmd, path); } \
    - (void)removeObserver:(NSObject *)observer forKeyPath:(NSString *)path \
    { refuse_observer(self, _cmd, path); } \
    - (void)removeObserver:(NSObject *)observer forKeyPath:(NSString *)path context:(void *)context \
    { refuse_observer(self, _cmd, path); } \
    @end

COLLECTION_CATEGORY(NSArray)
COLLECTION_CATEGORY(NSOrderedSet)
COLLECTION_CATEGORY(NSSet)
// clang-format on

@implementation NSArray (NSKeyValueObserverRegistration)

- (void)addObserver:(NSObject *)observer
    toObjectsAtIndexes:(NSIndexSet *)indexes
            forKeyPath:(NSString *)path
               options:(NSKeyValueObservingOptions)options
               context:(void *)context
{
    for (id object in [self objectsAtIndexes:indexes])
        [object addObserver:observer forKeyPath:path options:options context:context];
}

- (void)removeObserver:(NSObject *)observer
    fromObjectsAtIndexes:(NSIndexSet *)indexes
              forKeyPath:(NSString *)path
{
    for (id object in [self objectsAtIndexes:indexes])
        [object removeObserver:observer forKeyPath:path];
}

- (void)removeObserver:(NSObject *)observer
    fromObjectsAtIndexes:(NSIndexSet *)indexes
              forKeyPath:(NSString *)path
                 context:(void *)context
{
    for (id object in [self objectsAtIndexes:indexes])
        [object removeObserver:observer forKeyPath:path context:context];
}

@end
