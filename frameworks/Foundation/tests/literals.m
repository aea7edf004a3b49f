// Literals, subscripts and fast enumeration.
// FLAGS: -fobjc-arc -framework Foundation

#import "check.h"
#import <Foundation/Foundation.h>

static NSUInteger count_at_load = 1;

@interface Early : NSObject
@end

@implementation Early
+ (void)load
{
    count_at_load = @[].count + @{}.count;
}
@end

static void strings(void)
{
    CHECK_EQUAL(@"héllo 🌍".length, 8);
    CHECK_EQUAL([@"héllo" characterAtIndex:1], 0xe9);
    CHECK_STRING([@"Grüße, " stringByAppendingString:@"世界"].UTF8String, "Grüße, 世界");
    NSString *made = [NSString stringWithFormat:@"%@ %d", @"é", 1];
    CHECK([made isEqual:@"é 1"] && made.hash == @"é 1".hash);
    CHECK([@"" isKindOfClass:NSString.class]);
    CHECK([NSStringFromSelector(@selector(setObject:forKey:)) isEqual:@"setObject:forKey:"]);
    CHECK(NSSelectorFromString(@"length") == @selector(length));
    CHECK(NSClassFromString(@"Early") == Early.class);
}

static void numbers(void)
{
    CHECK_EQUAL([@42 intValue], 42);
    CHECK_EQUAL(@(-(1L << 62)).longValue, -(1L << 62));
    CHECK([@2.5 doubleValue] == 2.5 && @YES.boolValue && @'a'.charValue == 'a');
    CHECK([@("boxed") isEqual:@"boxed"]);
}

static void collections(void)
{
    NSMutableArray<NSNumber *> *array = [@[ @1, @2, @3 ] mutableCopy];
    array[1] = @20;
    for (NSNumber *number in array)
        note("%d", number.intValue);
    CHECK_NOTES("1 20 3");

    NSMutableDictionary<NSString *, id> *dictionary = [@{@"a" : @1, @"b" : @[ @2 ]} mutableCopy];
    dictionary[@"a"] = nil;
    CHECK([dictionary[@"b"][0] isEqual:@2]);
    for (NSString *key in dictionary)
        note("%s", key.UTF8String);
    CHECK_NOTES("b");

    @try {
        for (NSNumber *number in array)
            [array addObject:number];
    } @catch (NSException *exception) {
        note("%s", exception.name.UTF8String);
    }
    CHECK_NOTES("NSGenericException");
}

static void empty_collections(void)
{
    CHECK_EQUAL(count_at_load, 0);
    CHECK([@[] isEqual:[NSArray array]] && [[NSArray array] isEqual:@[]]);
    CHECK([@{} isEqual:[NSDictionary dictionary]] && @{}[@"a"] == nil);
    CHECK(@[].firstObject == nil && @{}.allKeys.count == 0);
    for (id item in @[])
        note("%p", item);
    for (id key in @{})
        note("%p", key);
    CHECK_NOTES("");

    CHECK([[@[] arrayByAddingObject:@1] isEqual:@[ @1 ]]);
    CHECK([[[@[] class] arrayWithObject:@1] isEqual:@[ @1 ]]);
    NSMutableDictionary *dictionary = [@{} mutableCopy];
    dictionary[@"a"] = [@[] mutableCopy];
    [dictionary[@"a"] addObject:@1];
    CHECK([dictionary isEqual:@{@"a" : @[ @1 ]}]);

    NSArray *both = @[ @[], @{} ];
    NSData *archive = [NSKeyedArchiver archivedDataWithRootObject:both];
    CHECK([[NSKeyedUnarchiver unarchiveObjectWithData:archive] isEqual:both]);
    NSData *json = [NSJSONSerialization dataWithJSONObject:both options:0 error:NULL];
    CHECK([[NSJSONSerialization JSONObjectWithData:json options:0 error:NULL] isEqual:both]);

    @try {
        (void)@[][0];
    } @catch (NSException *exception) {
        note("%s", exception.name.UTF8String);
    }
    CHECK_NOTES("NSRangeException");
}

int main(void)
{
    @autoreleasepool {
        strings();
        numbers();
        collections();
        empty_collections();
        CHECK_LOGS("program[*] naïve 7 (\n    1,\n    2\n)\n",
                   NSLog(@"%@ %ld %@", @"naïve", 7L, @[ @1, @2 ]));
    }
}
