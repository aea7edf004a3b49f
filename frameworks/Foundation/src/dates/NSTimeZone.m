// Zones come from the system's database, and not from ICU's copy, which is often years older.
// Calendars and formatters ask the zone for its offset. ICU only gives the names.

#import "icu.h"
#import "support/known_classes.h"
#include "zone_rules.h"
#import <Foundation/NSCoder.h>
#import <Foundation/NSException.h>
#import <Foundation/NSNotification.h>
#import <Foundation/NSTimeZone.h>
#import <Foundation/NSValue.h>
#include <limits.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <unicode/udat.h>

enum { LARGEST_OFFSET = 18 * 3600 };

static NSString *const LOCAL_NAME = @"NSLocalTimeZone"; // What archives call the local zone.

// All four are guarded by @synchronized on the class.
static NSTimeZone *system_zone, *default_zone;
static NSDictionary *abbreviations;
static NSMutableDictionary<NSString *, NSTimeZone *> *zones_by_name;

// NSCalendarDate knows the first two classes by name.
@interface GSTimeZone : NSTimeZone
- (instancetype)initWithName:(NSString *)name data:(NSData *)data rules:(zone_rules_t *)rules;
@end

@interface GSAbsTimeZone : GSTimeZone
@end

@interface NSLocalTimeZone : NSTimeZone
@end

static NSString *database_path(NSString *name)
{
    return [NSString stringWithFormat:@"%s/%@", getenv("TZDIR") ?: "/usr/share/zoneinfo", name];
}

static NSArray<NSString *> *database_lines(NSString *name)
{
    return [[NSString stringWithContentsOfFile:database_path(name)
                                      encoding:NSUTF8StringEncoding
                                         error:NULL] componentsSeparatedByString:@"\n"];
}

// Such as GMT, GMT-8 and GMT+5:30.
static NSString *short_gmt_name(NSInteger seconds)
{
    long minutes = labs(seconds) / 60;
    if (!minutes)
        return @"GMT";
    NSString *name = [NSString stringWithFormat:@"GMT%c%ld", seconds < 0 ? '-' : '+', minutes / 60];
    return minutes % 60 ? [name stringByAppendingFormat:@":%02ld", minutes % 60] : name;
}

static NSTimeZone *fixed_zone(NSString *name, NSInteger seconds)
{
    if (labs(seconds) > LARGEST_OFFSET)
        return nil;
    long size = labs(seconds);
    name = name
               ?: !seconds ? @"GMT"
                           : [NSString stringWithFormat:@"GMT%c%02ld%02ld", seconds < 0 ? '-' : '+',
                                                        size / 3600, size / 60 % 60];
    NSString *rule =
        [NSString stringWithFormat:@"<%@>%c%ld:%ld", seconds ? short_gmt_name(seconds) : name,
                                   seconds < 0 ? '+' : '-', size / 3600, size / 60 % 60];
    return
        [[[GSAbsTimeZone alloc] initWithName:name
                                        data:[NSData data]
                                       rules:zone_rules_from_posix(rule.UTF8String)] autorelease];
}

// For names such as GMT+2, UTC-0430 and GMT+05:30.
static NSTimeZone *zone_with_offset_name(NSString *name)
{
    if (![name hasPrefix:@"GMT"] && ![name hasPrefix:@"UTC"])
        return nil;
    const char *rest = name.UTF8String + 3;
    if (!*rest)
        return fixed_zone(name, 0);
    char sign[2], first[5], second[3] = "";
    int length = 0;
    if (sscanf(rest, "%1[+-]%4[0-9]%n:%2[0-9]%n", sign, first, &length, second, &length) < 2 ||
        rest[length])
        return nil;
    long hours = strtol(first, NULL, 10), minutes = strtol(second, NULL, 10);
    if (strlen(first) > 2 && !*second)
        minutes = hours % 100, hours /= 100;
    return minutes < 60 ? fixed_zone(nil, (*sign == '-' ? -60 : 60) * (hours * 60 + minutes)) : nil;
}

static NSTimeZone *zone_with_data(NSString *name, NSData *data)
{
    zone_rules_t *rules = data ? zone_rules_read(data.bytes, data.length) : NULL;
    return [[[GSTimeZone alloc] initWithName:name data:data rules:rules] autorelease];
}

static NSTimeZone *zone_from_database(NSString *name)
{
    if (!name.length || [name hasPrefix:@"/"] || [name containsString:@".."])
        return nil;
    return zone_with_data(name, [NSData dataWithContentsOfFile:database_path(name)]);
}

static NSTimeZone *zone_named(NSString *name)
{
    @synchronized(NSTimeZone.class) {
        NSTimeZone *zone = zones_by_name[name];
        if (zone)
            return zone;
        zone = zone_with_offset_name(name) ?: zone_from_database(name);
        zones_by_name = zones_by_name ?: [NSMutableDictionary new];
        zones_by_name[name] = zone;
        return zone ?: zone_from_database(NSTimeZone.abbreviationDictionary[name]);
    }
}

static NSTimeZone *zone_at_path(NSString *path)
{
    char real[PATH_MAX];
    const char *name = realpath(path.UTF8String, real) ? strstr(real, "/zoneinfo/") : NULL;
    if (name && strcmp(name += strlen("/zoneinfo/"), "Etc/UTC") == 0)
        name = "UTC";
    return (name ? zone_named(@(name)) : nil)
               ?: zone_with_data(path, [NSData dataWithContentsOfFile:path]);
}

static NSTimeZone *find_system_zone(void)
{
    const char *text = getenv("TZ");
    if (!text)
        return zone_at_path(@"/etc/localtime");
    NSString *name = @(text + (*text == ':')) ?: @"";
    if ([name hasPrefix:@"/"])
        return zone_at_path(name);
    // In TZ, as libc reads it, GMT+2 lies west of Greenwich.
    return zone_from_database(name)
               ?: [[[GSTimeZone alloc] initWithName:name
                                               data:[NSData data]
                                              rules:zone_rules_from_posix(text)] autorelease];
}

// Each is the abbreviation, and then the zone that most people mean by it.
static const char *const COMMON_ABBREVIATIONS =
    "ADT America/Halifax AKDT America/Juneau AKST America/Juneau "
    "ART America/Argentina/Buenos_Aires AST America/Halifax BDT Asia/Dhaka BRST America/Sao_Paulo "
    "BRT America/Sao_Paulo BST Europe/London CAT Africa/Harare CDT America/Chicago "
    "CEST Europe/Paris CET Europe/Paris CLST America/Santiago CLT America/Santiago "
    "COT America/Bogota CST America/Chicago EAT Africa/Addis_Ababa EDT America/New_York "
    "EEST Europe/Athens EET Europe/Athens EST America/New_York GMT GMT GST Asia/Dubai "
    "HKT Asia/Hong_Kong HST Pacific/Honolulu ICT Asia/Bangkok IRST Asia/Tehran IST Asia/Kolkata "
    "JST Asia/Tokyo KST Asia/Seoul MDT America/Denver MSD Europe/Moscow MSK Europe/Moscow "
    "MST America/Phoenix NDT America/St_Johns NST America/St_Johns NZDT Pacific/Auckland "
    "NZST Pacific/Auckland PDT America/Los_Angeles PET America/Lima PHT Asia/Manila "
    "PKT Asia/Karachi PST America/Los_Angeles SGT Asia/Singapore TRT Europe/Istanbul UTC UTC "
    "WAT Africa/Lagos WEST Europe/Lisbon WET Europe/Lisbon WIT Asia/Jakarta";

@implementation NSTimeZone

@dynamic name, data;

+ (NSTimeZone *)systemTimeZone
{
    @synchronized(NSTimeZone.class) {
        system_zone = system_zone ?: [find_system_zone() ?: zone_named(@"GMT") retain];
        return [[system_zone retain] autorelease];
    }
}

+ (void)resetSystemTimeZone
{
    NSTimeZone *before;
    @synchronized(NSTimeZone.class) {
        before = [system_zone autorelease];
        system_zone = nil;
    }
    if (before && ![before isEqual:self.systemTimeZone])
        [NSNotificationCenter.defaultCenter
            postNotificationName:NSSystemTimeZoneDidChangeNotification
                          object:before];
}

+ (NSTimeZone *)defaultTimeZone
{
    @synchronized(NSTimeZone.class) {
        return [[default_zone retain] autorelease] ?: self.systemTimeZone;
    }
}

+ (void)setDefaultTimeZone:(NSTimeZone *)zone
{
    @synchronized(NSTimeZone.class) {
        if (zone == self.localTimeZone)
            return;
        [default_zone autorelease];
        default_zone = [zone retain];
    }
}

+ (NSTimeZone *)localTimeZone
{
    static NSTimeZone *local;
    @synchronized(NSTimeZone.class) {
        return local = local ?: [NSLocalTimeZone new];
    }
}

+ (NSArray<NSString *> *)knownTimeZoneNames
{
    NSMutableArray *names = [NSMutableArray arrayWithObject:@"GMT"];
    for (NSString *line in database_lines(@"zone.tab")) {
        NSArray *columns = [line componentsSeparatedByString:@"\t"];
        if (columns.count > 2 && ![line hasPrefix:@"#"])
            [names addObject:columns[2]];
    }
    return [names sortedArrayUsingSelector:@selector(compare:)];
}

+ (NSString *)timeZoneDataVersion
{
    return [database_lines(@"tzdata.zi").firstObject componentsSeparatedByString:@" "].lastObject
               ?: @"";
}

+ (NSDictionary<NSString *, NSString *> *)abbreviationDictionary
{
    @synchronized(NSTimeZone.class) {
        if (!abbreviations) {
            NSArray *words = [@(COMMON_ABBREVIATIONS) componentsSeparatedByString:@" "];
            NSMutableDictionary *table = [NSMutableDictionary dictionary];
            for (NSUInteger i = 0; i < words.count; i += 2)
                table[words[i]] = words[i + 1];
            abbreviations = [table copy];
        }
        return [[abbreviations retain] autorelease];
    }
}

+ (void)setAbbreviationDictionary:(NSDictionary<NSString *, NSString *> *)dictionary
{
    @synchronized(NSTimeZone.class) {
        [abbreviations autorelease];
        abbreviations = [dictionary copy];
    }
}

+ (instancetype)timeZoneWithName:(NSString *)name
{
    return [self timeZoneWithName:name data:nil];
}

+ (instancetype)timeZoneWithName:(NSString *)name data:(NSData *)data
{
    return [[[self alloc] initWithName:name data:data] autorelease];
}

+ (instancetype)timeZoneWithAbbreviation:(NSString *)abbreviation
{
    NSString *name = abbreviation ? self.abbreviationDictionary[abbreviation] : nil;
    return name ? zone_named(name) : zone_with_offset_name(abbreviation);
}

+ (instancetype)timeZoneForSecondsFromGMT:(NSInteger)seconds
{
    return fixed_zone(nil, lround(seconds / 60.0) * 60);
}

- (instancetype)initWithName:(NSString *)name
{
    return [self initWithName:name data:nil];
}

- (instancetype)initWithName:(NSString *)name data:(NSData *)data
{
    [self release];
    if (![name isKindOfClass:NSString.class])
        return nil;
    if ([name isEqualToString:LOCAL_NAME])
        return [NSTimeZone.localTimeZone retain];
    return [data.length ? zone_with_data(name, data) : zone_named(name) retain];
}

+ (BOOL)supportsSecureCoding
{
    return YES;
}

- (Class)classForCoder
{
    return NSTimeZone.class;
}

- (instancetype)initWithCoder:(NSCoder *)coder
{
    if (!coder.allowsKeyedCoding || ![coder containsValueForKey:@"NS.name"])
        return [self initWithName:[coder decodeObject]];
    return [self initWithName:[coder decodeObjectOfClass:NSString.class forKey:@"NS.name"]
                         data:[coder decodeObjectOfClass:NSData.class forKey:@"NS.data"]];
}

- (void)encodeWithCoder:(NSCoder *)coder
{
    BOOL is_local = self == NSTimeZone.localTimeZone;
    if (!coder.allowsKeyedCoding)
        return [coder encodeObject:is_local ? LOCAL_NAME : self.name];
    [coder encodeObject:is_local ? LOCAL_NAME : self.name forKey:@"NS.name"];
    if (!is_local)
        [coder encodeObject:self.data forKey:@"NS.data"];
}

- (id)copyWithZone:(NSZone *)zone
{
    return [self retain];
}

// The primitives. A subclass that has none of its own is whatever the default zone is.
- (NSString *)name
{
    return NSTimeZone.defaultTimeZone.name;
}

- (NSData *)data
{
    return NSTimeZone.defaultTimeZone.data;
}

- (NSInteger)secondsFromGMTForDate:(NSDate *)date
{
    return [NSTimeZone.defaultTimeZone secondsFromGMTForDate:date];
}

- (NSString *)abbreviationForDate:(NSDate *)date
{
    return [NSTimeZone.defaultTimeZone abbreviationForDate:date];
}

- (BOOL)isDaylightSavingTimeForDate:(NSDate *)date
{
    return [NSTimeZone.defaultTimeZone isDaylightSavingTimeForDate:date];
}

- (NSTimeInterval)daylightSavingTimeOffsetForDate:(NSDate *)date
{
    return [NSTimeZone.defaultTimeZone daylightSavingTimeOffsetForDate:date];
}

- (NSDate *)nextDaylightSavingTimeTransitionAfterDate:(NSDate *)date
{
    return [NSTimeZone.defaultTimeZone nextDaylightSavingTimeTransitionAfterDate:date];
}

- (NSInteger)secondsFromGMT
{
    return [self secondsFromGMTForDate:NSDate.now];
}

- (NSString *)abbreviation
{
    return [self abbreviationForDate:NSDate.now];
}

- (BOOL)isDaylightSavingTime
{
    return [self isDaylightSavingTimeForDate:NSDate.now];
}

- (NSTimeInterval)daylightSavingTimeOffset
{
    return [self daylightSavingTimeOffsetForDate:NSDate.now];
}

- (NSDate *)nextDaylightSavingTimeTransition
{
    return [self nextDaylightSavingTimeTransitionAfterDate:NSDate.now];
}

// UTC is another name for GMT.
static NSString *identity(NSTimeZone *zone)
{
    return [zone.name isEqualToString:@"UTC"] ? @"GMT" : zone.name;
}

- (BOOL)isEqualToTimeZone:(NSTimeZone *)other
{
    return other && [identity(self) isEqualToString:identity(other)] &&
           (!self.data.length || !other.data.length || [self.data isEqual:other.data]);
}

- (BOOL)isEqual:(id)other
{
    return self == other ||
           ([other isKindOfClass:NSTimeZone.class] && [self isEqualToTimeZone:other]);
}

- (NSUInteger)hash
{
    return identity(self).hash;
}

- (NSString *)description
{
    return [NSString stringWithFormat:@"%@ (%@) offset %ld%@", self.name, self.abbreviation,
                                      (long)self.secondsFromGMT,
                                      self.daylightSavingTime ? @" (Daylight)" : @""];
}

- (NSString *)localizedName:(NSTimeZoneNameStyle)style locale:(NSLocale *)locale
{
    static const UCalendarDisplayNameType types[] = {UCAL_STANDARD, UCAL_SHORT_STANDARD, UCAL_DST,
                                                     UCAL_SHORT_DST};
    const char *language = icu_locale(locale ?: NSLocale.currentLocale, nil);
    NSString *name = self.name, *result;
    if (style >= 0 && style < NSTimeZoneNameStyleGeneric) {
        UCalendar *calendar = ucal_open(ICU_TEXT(name), language, UCAL_DEFAULT, ICU_UNCHECKED);
        result = ICU_STRING(
            ucal_getTimeZoneDisplayName(calendar, types[style], language, text, room, status));
        ucal_close(calendar);
    } else {
        NSString *pattern = style == NSTimeZoneNameStyleGeneric ? @"vvvv" : @"v";
        UDateFormat *format = udat_open(UDAT_PATTERN, UDAT_PATTERN, language, ICU_TEXT(name),
                                        ICU_TEXT(pattern), ICU_UNCHECKED);
        result =
            format ? ICU_STRING(udat_format(format, ucal_getNow(), text, room, NULL, status)) : nil;
        udat_close(format);
    }
    return result;
}

@end

@implementation NSLocalTimeZone
// NSCalendarDate releases this zone without having retained it.
IMMORTAL_METHODS
@end

@implementation GSTimeZone {
    NSString *_name;
    NSData *_data;
    zone_rules_t *_rules;
}

- (instancetype)initWithName:(NSString *)name data:(NSData *)data rules:(zone_rules_t *)rules
{
    self = [super init];
    _name = [name copy];
    _data = [data copy];
    _rules = rules;
    if (rules)
        return self;
    [self release];
    return nil;
}

- (void)dealloc
{
    [_name release];
    [_data release];
    free(_rules);
    [super dealloc];
}

- (NSString *)name
{
    return _name;
}

- (NSData *)data
{
    return _data;
}

static int64_t seconds_of(NSDate *date)
{
    return (int64_t)fmax(fmin(floor(date.timeIntervalSince1970), 1e16), -1e16);
}

static zone_period_t period_at(GSTimeZone *self, NSDate *date)
{
    return zone_rules_period(self->_rules, seconds_of(date), &(int64_t){0});
}

- (NSInteger)secondsFromGMTForDate:(NSDate *)date
{
    return period_at(self, date).offset;
}

- (NSString *)abbreviationForDate:(NSDate *)date
{
    zone_period_t period = period_at(self, date);
    return strchr("+-", *period.abbreviation) ? short_gmt_name(period.offset)
                                              : @(period.abbreviation);
}

- (BOOL)isDaylightSavingTimeForDate:(NSDate *)date
{
    return period_at(self, date).is_saving;
}

- (NSTimeInterval)daylightSavingTimeOffsetForDate:(NSDate *)date
{
    return period_at(self, date).saving;
}

- (NSDate *)nextDaylightSavingTimeTransitionAfterDate:(NSDate *)date
{
    int64_t change, next;
    zone_period_t now = zone_rules_period(_rules, seconds_of(date), &change);
    // A damaged rule might never change anything.
    for (int tries = 0; change != INT64_MAX && tries < 1000; change = next, tries++)
        if (zone_rules_period(_rules, change, &next).is_saving != now.is_saving)
            return [NSDate dateWithTimeIntervalSince1970:change];
    return nil;
}

@end

@implementation GSAbsTimeZone
@end
