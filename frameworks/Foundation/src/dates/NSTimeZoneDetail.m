// OpenStep's interface to time zones, which GNUstep programs still use.

#import <Foundation/NSString.h>
#import <Foundation/NSTimeZone.h>

// A zone as it stands at one date.
@implementation NSTimeZoneDetail {
    NSTimeZone *_zone;
    NSDate *_date;
}

- (instancetype)initWithZone:(NSTimeZone *)zone date:(NSDate *)date
{
    self = [super init];
    _zone = [zone retain];
    _date = [date copy];
    return self;
}

- (void)dealloc
{
    [_zone release];
    [_date release];
    [super dealloc];
}

- (NSString *)name
{
    return _zone.name;
}

- (NSData *)data
{
    return _zone.data;
}

- (NSInteger)secondsFromGMTForDate:(NSDate *)date
{
    return self.timeZoneSecondsFromGMT;
}

- (NSString *)abbreviationForDate:(NSDate *)date
{
    return self.timeZoneAbbreviation;
}

- (BOOL)isDaylightSavingTimeForDate:(NSDate *)date
{
    return self.isDaylightSavingTimeZone;
}

- (BOOL)isDaylightSavingTimeZone
{
    return [_zone isDaylightSavingTimeForDate:_date];
}

- (NSString *)timeZoneAbbreviation
{
    return [_zone abbreviationForDate:_date];
}

- (NSInteger)timeZoneSecondsFromGMT
{
    return [_zone secondsFromGMTForDate:_date];
}

@end

@implementation NSTimeZone (OpenStep)

+ (NSDictionary<NSString *, NSArray<NSString *> *> *)abbreviationMap
{
    static NSMutableDictionary<NSString *, NSMutableArray *> *map;
    @synchronized(NSTimeZone.class) {
        if (map)
            return (id)map;
        map = [NSMutableDictionary new];
        for (NSString *name in [self.knownTimeZoneNames arrayByAddingObject:@"UTC"]) {
            for (NSTimeZoneDetail *detail in [self timeZoneWithName:name].timeZoneDetailArray) {
                NSString *key = detail.timeZoneAbbreviation;
                [map[key] = map[key] ?: [NSMutableArray array] addObject:name];
            }
        }
        return (id)map;
    }
}

// The zones' names, by their standard offset in hours from 0 to 23.
+ (NSArray<NSArray<NSString *> *> *)timeZoneArray
{
    NSMutableArray *hours = [NSMutableArray array];
    while (hours.count < 24)
        [hours addObject:[NSMutableArray array]];
    for (NSString *name in self.knownTimeZoneNames) {
        NSTimeZone *zone = [self timeZoneWithName:name];
        NSInteger offset = zone.secondsFromGMT - (NSInteger)zone.daylightSavingTimeOffset;
        [hours[(offset / 3600 + 24) % 24] addObject:name];
    }
    return hours;
}

- (NSString *)timeZoneName
{
    return self.name;
}

// One for each abbreviation since 1970.
- (NSArray<NSTimeZoneDetail *> *)timeZoneDetailArray
{
    NSMutableDictionary *details = [NSMutableDictionary dictionary];
    details[self.abbreviation] = [self timeZoneDetailForDate:NSDate.now];
    for (NSDate *date = [NSDate dateWithTimeIntervalSince1970:0]; date.timeIntervalSinceNow < 0;
         date = [self nextDaylightSavingTimeTransitionAfterDate:date])
        details[[self abbreviationForDate:date]] = [self timeZoneDetailForDate:date];
    return details.allValues;
}

- (NSTimeZoneDetail *)timeZoneDetailForDate:(NSDate *)date
{
    return [[[NSTimeZoneDetail alloc] initWithZone:self date:date] autorelease];
}

@end
