// NSDate's concrete classes. Nearly every date is a tagged pointer: its 60 bits hold the sign, the
// whole mantissa, and seven bits of the exponent, which reach from 2^-86 s to 70,000 years.

#import <Foundation/NSCalendar.h>
#import <Foundation/NSCoder.h>
#import <Foundation/NSDateFormatter.h>
#import <Foundation/NSLocale.h>
#import <Foundation/NSString.h>
#import <Foundation/NSTimeZone.h>
#include <math.h>
#include <objc/objc-tagged.h>
#include <objc/runtime.h>
#include <string.h>
#include <time.h>

enum { DATE_TAG = 6, MANTISSA_BITS = 52, EXPONENT_BITS = 7, EXPONENT_BIAS = 1023 - 87 };
static const uint64_t MAGNITUDE = UINT64_MAX >> 1;
static const uint64_t BIAS = (uint64_t)EXPONENT_BIAS << MANTISSA_BITS;
static const uint64_t PACKED_SIGN = 1ULL << (MANTISSA_BITS + EXPONENT_BITS);

// 15 October 1582, before which NSCalendar counts in the Julian way.
static const NSTimeInterval GREGORIAN_REFORM = -13197600000;

// The class of tagged dates. One of them also stands for an allocated date until it is initialized.
// The two classes have a Mac's names, by which mocking libraries know what they cannot subclass.
@interface __NSTaggedDate : NSDate
@end

@interface __NSDate : __NSTaggedDate {
  @public
    NSTimeInterval _time;
}
@end

static id create_date(NSTimeInterval time)
{
    uint64_t bits;
    memcpy(&bits, &time, sizeof bits);
    uint64_t magnitude = bits & MAGNITUDE, packed = magnitude ? magnitude - BIAS : 0;
    if (packed < PACKED_SIGN && (packed || !magnitude) && _objc_taggedPointersEnabled())
        return (id)_objc_makeTaggedPointer((objc_tag_index_t)DATE_TAG,
                                           packed | (bits > MAGNITUDE ? PACKED_SIGN : 0));
    __NSDate *date = class_createInstance(__NSDate.class, 0);
    date->_time = time;
    return date;
}

static NSTimeInterval time_of(NSDate *date)
{
    if (!_objc_isTaggedPointer(date) || _objc_getTaggedPointerTag(date) != (int)DATE_TAG)
        return date.timeIntervalSinceReferenceDate;
    uint64_t packed = _objc_getTaggedPointerValue(date), magnitude = packed & (PACKED_SIGN - 1);
    uint64_t bits = (magnitude ? magnitude + BIAS : 0) | (packed & PACKED_SIGN ? ~MAGNITUDE : 0);
    NSTimeInterval time;
    memcpy(&time, &bits, sizeof time);
    return time;
}

@implementation __NSTaggedDate

+ (void)initialize
{
    if (self == __NSTaggedDate.class && _objc_taggedPointersEnabled())
        _objc_registerTaggedPointerClass((objc_tag_index_t)DATE_TAG, self);
}

+ (instancetype)allocWithZone:(NSZone *)zone
{
    return create_date(0);
}

+ (instancetype)alloc
{
    return create_date(0);
}

- (instancetype)initWithTimeIntervalSinceReferenceDate:(NSTimeInterval)seconds
{
    [self release];
    return create_date(seconds);
}

- (instancetype)initWithCoder:(NSCoder *)coder
{
    NSTimeInterval time = 0;
    if (coder.allowsKeyedCoding)
        time = [coder decodeDoubleForKey:@"NS.time"];
    else
        [coder decodeValueOfObjCType:@encode(NSTimeInterval) at:&time];
    return [self initWithTimeIntervalSinceReferenceDate:time];
}

- (id)copyWithZone:(NSZone *)zone
{
    return [self retain];
}

- (NSTimeInterval)timeIntervalSinceReferenceDate
{
    return time_of(self);
}

- (NSTimeInterval)timeIntervalSince1970
{
    return time_of(self) + NSTimeIntervalSince1970;
}

- (NSTimeInterval)timeIntervalSinceDate:(NSDate *)other
{
    return other ? time_of(self) - time_of(other) : NAN;
}

- (instancetype)dateByAddingTimeInterval:(NSTimeInterval)seconds
{
    return [create_date(time_of(self) + seconds) autorelease];
}

- (NSComparisonResult)compare:(NSDate *)other
{
    NSTimeInterval mine = time_of(self), theirs = other ? time_of(other) : NAN;
    return (mine > theirs) - (mine < theirs);
}

- (NSDate *)earlierDate:(NSDate *)other
{
    return other && time_of(other) < time_of(self) ? other : self;
}

- (NSDate *)laterDate:(NSDate *)other
{
    return other && time_of(other) > time_of(self) ? other : self;
}

- (BOOL)isEqualToDate:(NSDate *)other
{
    return other && time_of(self) == time_of(other);
}

- (BOOL)isEqual:(id)other
{
    return self == other || ([other isKindOfClass:NSDate.class] && [self isEqualToDate:other]);
}

- (NSString *)description
{
    NSTimeInterval time = floor(time_of(self));
    struct tm fields;
    char text[64];
    if (time >= GREGORIAN_REFORM && time < 1e15 &&
        gmtime_r(&(time_t){(time_t)(time + NSTimeIntervalSince1970)}, &fields) &&
        strftime(text, sizeof text, "%F %T +0000", &fields))
        return @(text);
    NSDateFormatter *formatter = [[NSDateFormatter new] autorelease];
    formatter.locale = [NSLocale localeWithLocaleIdentifier:@"en_US_POSIX"];
    formatter.timeZone = [NSTimeZone timeZoneForSecondsFromGMT:0];
    formatter.dateFormat = @"uuuu-MM-dd HH:mm:ss Z";
    return [formatter stringFromDate:self] ?: @"";
}

- (NSString *)descriptionWithLocale:(id)locale
{
    if (![locale isKindOfClass:NSLocale.class])
        return locale ? [super descriptionWithLocale:locale] : self.description;
    NSDateFormatter *formatter = [[NSDateFormatter new] autorelease];
    formatter.locale = locale;
    formatter.dateStyle = formatter.timeStyle = NSDateFormatterFullStyle;
    return [formatter stringFromDate:self];
}

@end

@implementation __NSDate

- (NSTimeInterval)timeIntervalSinceReferenceDate
{
    return _time;
}

@end

@implementation NSDate (Properties)
@dynamic timeIntervalSinceNow, timeIntervalSince1970, timeIntervalSinceReferenceDate;
@dynamic(class) now, distantFuture, distantPast, timeIntervalSinceReferenceDate;

+ (BOOL)supportsSecureCoding
{
    return YES;
}

@end
