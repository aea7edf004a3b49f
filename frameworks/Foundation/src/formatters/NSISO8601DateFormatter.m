// The options make a pattern for a date formatter with ISO's weeks.

#import <Foundation/NSCalendar.h>
#import <Foundation/NSCoder.h>
#import <Foundation/NSDateFormatter.h>
#import <Foundation/NSISO8601DateFormatter.h>
#import <Foundation/NSLocale.h>
#import <Foundation/NSString.h>
#import <Foundation/NSTimeZone.h>

#define HAS(option) ((options & NSISO8601DateFormatWith##option) != 0)

static NSString *pattern_for(NSISO8601DateFormatOptions options)
{
    NSMutableArray *fields = [NSMutableArray array];
    if (HAS(Year))
        [fields addObject:HAS(WeekOfYear) ? @"YYYY" : @"yyyy"];
    if (HAS(Month))
        [fields addObject:@"MM"];
    if (HAS(WeekOfYear))
        [fields addObject:@"'W'ww"];
    if (HAS(Day))
        [fields addObject:HAS(WeekOfYear) ? @"ee" : HAS(Month) ? @"dd" : @"DDD"];
    NSMutableString *pattern =
        [[[fields componentsJoinedByString:HAS(DashSeparatorInDate) ? @"-" : @""] mutableCopy]
            autorelease];
    if (HAS(Time) && fields.count)
        [pattern appendString:HAS(SpaceBetweenDateAndTime) ? @" " : @"'T'"];
    if (HAS(Time))
        [pattern appendFormat:@"%s%s", HAS(ColonSeparatorInTime) ? "HH:mm:ss" : "HHmmss",
                              HAS(FractionalSeconds) ? ".SSS" : ""];
    if (HAS(TimeZone))
        [pattern appendString:HAS(ColonSeparatorInTimeZone) ? @"XXXXX" : @"XXXX"];
    return pattern;
}

@implementation NSISO8601DateFormatter {
    NSDateFormatter *_formatter;
    NSISO8601DateFormatOptions _options;
}

- (instancetype)init
{
    self = [super init];
    _formatter = [NSDateFormatter new];
    _formatter.locale = [NSLocale localeWithLocaleIdentifier:@"en_US_POSIX"];
    _formatter.calendar = [NSCalendar calendarWithIdentifier:NSCalendarIdentifierISO8601];
    self.timeZone = nil;
    self.formatOptions = NSISO8601DateFormatWithInternetDateTime;
    return self;
}

- (void)dealloc
{
    [_formatter release];
    [super dealloc];
}

- (id)copyWithZone:(NSZone *)zone
{
    NSISO8601DateFormatter *copy = [self.class new];
    copy.timeZone = self.timeZone;
    copy.formatOptions = _options;
    return copy;
}

+ (BOOL)supportsSecureCoding
{
    return YES;
}

- (void)encodeWithCoder:(NSCoder *)coder
{
    if (!coder.allowsKeyedCoding) {
        [coder encodeObject:self.timeZone];
        return [coder encodeValueOfObjCType:@encode(NSUInteger) at:&_options];
    }
    [coder encodeObject:self.timeZone forKey:@"NS.timeZone"];
    [coder encodeInteger:_options forKey:@"NS.formatOptions"];
}

- (instancetype)initWithCoder:(NSCoder *)coder
{
    self = [self init];
    if (coder.allowsKeyedCoding) {
        self.timeZone = [coder decodeObjectOfClass:NSTimeZone.class forKey:@"NS.timeZone"];
        _options = [coder decodeIntegerForKey:@"NS.formatOptions"];
    } else {
        self.timeZone = [coder decodeObject];
        [coder decodeValueOfObjCType:@encode(NSUInteger) at:&_options];
    }
    self.formatOptions = _options;
    return self;
}

- (NSTimeZone *)timeZone
{
    return _formatter.timeZone;
}

- (void)setTimeZone:(NSTimeZone *)zone
{
    _formatter.timeZone = zone ?: [NSTimeZone timeZoneForSecondsFromGMT:0];
}

- (NSISO8601DateFormatOptions)formatOptions
{
    return _options;
}

- (void)setFormatOptions:(NSISO8601DateFormatOptions)options
{
    _options = options;
    _formatter.dateFormat = pattern_for(options);
}

- (NSString *)stringFromDate:(NSDate *)date
{
    return [_formatter stringFromDate:date];
}

// What follows the fields asked for is let be, so that a date can be read from a date and time.
- (NSDate *)dateFromString:(NSString *)string
{
    NSDate *date = nil;
    [_formatter getObjectValue:&date
                     forString:string
                         range:&(NSRange){0, string.length}
                         error:NULL];
    return date;
}

- (NSString *)stringForObjectValue:(id)object
{
    return [_formatter stringForObjectValue:object];
}

- (BOOL)getObjectValue:(id *)object
             forString:(NSString *)string
      errorDescription:(NSString **)description
{
    return [_formatter getObjectValue:object forString:string errorDescription:description];
}

+ (NSString *)stringFromDate:(NSDate *)date
                    timeZone:(NSTimeZone *)zone
               formatOptions:(NSISO8601DateFormatOptions)options
{
    NSISO8601DateFormatter *formatter = [[self new] autorelease];
    formatter.timeZone = zone;
    formatter.formatOptions = options;
    return [formatter stringFromDate:date];
}

@end
