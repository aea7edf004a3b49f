// The objects in the files of released/. The Foundation of commit 5aa9dfc wrote each file from
// released_values() or released_list(), with the method that released.m reads it back with.

#import <Foundation/Foundation.h>

@interface Pet : NSObject <NSCoding>
@property (copy) NSString *name;
@property int legs;
@property double weight;
@property NSRect basket;
@end

@implementation Pet

- (instancetype)initWithCoder:(NSCoder *)coder
{
    if (coder.allowsKeyedCoding) {
        _name = [coder decodeObjectForKey:@"$name"];
        _legs = [coder decodeIntForKey:@"legs"];
        _basket = [coder decodeRectForKey:@"basket"];
    } else {
        _name = [coder decodeObject];
        [coder decodeValueOfObjCType:@encode(int) at:&_legs];
        _basket = [coder decodeRect];
    }
    [coder decodeValueOfObjCType:@encode(double[1]) at:&_weight];
    return self;
}

- (void)encodeWithCoder:(NSCoder *)coder
{
    if (coder.allowsKeyedCoding) {
        [coder encodeObject:_name forKey:@"$name"];
        [coder encodeInt:_legs forKey:@"legs"];
        [coder encodeRect:_basket forKey:@"basket"];
    } else {
        [coder encodeObject:_name];
        [coder encodeValueOfObjCType:@encode(int) at:&_legs];
        [coder encodeRect:_basket];
    }
    [coder encodeValueOfObjCType:@encode(double[1]) at:&_weight];
}

- (BOOL)isEqual:(Pet *)other
{
    return [_name isEqual:other.name] && _legs == other.legs && _weight == other.weight &&
           NSEqualRects(_basket, other.basket);
}

@end

static NSDictionary *released_list(void)
{
    return @{
        @"strings" :
            @[ @"", @"plain", @"Köln <&> \"€\"", @"😀", @"a\tb\nc\\d", @"\x01", @"a/b.c-d*e" ],
        @"numbers" :
            @[ @0, @-1, @200, @70000, @-3000000000, @(LLONG_MAX), @2.5, @-0.125f, @YES, @NO ],
        @"date" : [NSDate dateWithTimeIntervalSince1970:1415211312],
        @"data" : [@"some bytes" dataUsingEncoding:NSUTF8StringEncoding],
        @"empty" : @[ @[], @{}, [NSData data], @[] ],
    };
}

// Base 1.28 could not put a struct into a keyed archive.
static NSDictionary *released_values(BOOL isKeyed)
{
    Pet *pet = [Pet new];
    pet.name = @"Rex";
    pet.legs = -4;
    pet.weight = 7.25;
    pet.basket = NSMakeRect(1, 2, 3.5, 4);
    NSMutableIndexSet *indexes = [NSMutableIndexSet indexSetWithIndexesInRange:NSMakeRange(3, 200)];
    [indexes addIndex:70000];
    NSMutableDictionary *values = [@{
        @"list" : released_list(),
        @"pet" : pet,
        @"null" : [NSNull null],
        @"mutable string" : [@"Zoë" mutableCopy],
        @"formatted" : [NSString stringWithFormat:@"%d é", 5],
        @"substring" : [[NSString stringWithFormat:@"%d long enough", 5] substringFromIndex:2],
        @"mutable data" : [NSMutableData dataWithBytes:"abc" length:3],
        @"mutable array" : [@[ @1, @"two" ] mutableCopy],
        @"mutable dictionary" :
            [@{@1 : @"one"} mutableCopy],
        @"set" : [NSSet setWithObjects:@1, @"a", nil],
        @"mutable set" : [NSMutableSet setWithObject:@2],
        @"counted set" : [NSCountedSet setWithArray:@[ @"a", @"b", @"a" ]],
        @"ordered set" : [NSOrderedSet orderedSetWithArray:@[ @"a", @"b" ]],
        @"mutable ordered set" : [NSMutableOrderedSet orderedSetWithArray:@[ @"a", @"b" ]],
        @"index" : [NSIndexSet indexSetWithIndex:7],
        @"indexes" : indexes,
        @"index path" : [NSIndexPath indexPathWithIndexes:(NSUInteger[]){1, 300, 2} length:3],
        @"sort descriptor" : [NSSortDescriptor sortDescriptorWithKey:@"name" ascending:NO],
        @"decimal" : [NSDecimalNumber decimalNumberWithString:@"12.75"],
        @"url" : [NSURL URLWithString:@"http://example.org/a?b=c"],
        @"uuid" : [[NSUUID alloc] initWithUUIDString:@"E621E1F8-C36C-495A-93FC-0C247A3E6E5F"],
        @"time zone" : [NSTimeZone timeZoneWithName:@"Europe/Berlin"],
        @"fixed time zone" : [NSTimeZone timeZoneForSecondsFromGMT:3600],
        @"locale" : [NSLocale localeWithLocaleIdentifier:@"de_DE"],
        // Its +distantFuture, a day later than a Mac's.
        @"distant" : [NSDate dateWithTimeIntervalSinceReferenceDate:63113990400],
        @"error" : [NSError errorWithDomain:@"Pets" code:3 userInfo:@{@"why" : @"hungry"}],
        @"attributed" : [[NSAttributedString alloc] initWithString:@"ab" attributes:@{@"k" : @"v"}],
        @"characters" : [NSCharacterSet characterSetWithCharactersInString:@"abc"],
        @"digits" : [NSCharacterSet decimalDigitCharacterSet],
    } mutableCopy];
    if (!isKeyed) {
        values[@"range"] = [NSValue valueWithRange:NSMakeRange(5, 6)];
        values[@"point"] = [NSValue valueWithPoint:NSMakePoint(1, 2)];
        values[@"size"] = [NSValue valueWithSize:NSMakeSize(1, 2)];
        values[@"rect"] = [NSValue valueWithRect:NSMakeRect(1, 2, 3, 4)];
    }
    values[@"short"] = [NSValue valueWithBytes:&(short){7} objCType:@encode(short)];
    return values;
}
