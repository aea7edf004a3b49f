// The offsets from GMT that a place has had, from the system's time zone database.

#import <Foundation/NSArray.h>
#import <Foundation/NSDate.h>
#import <Foundation/NSDictionary.h>
#import <Foundation/NSString.h>

@class NSData, NSLocale;

NS_ASSUME_NONNULL_BEGIN

typedef NS_ENUM(NSInteger, NSTimeZoneNameStyle) {
    NSTimeZoneNameStyleStandard,
    NSTimeZoneNameStyleShortStandard,
    NSTimeZoneNameStyleDaylightSaving,
    NSTimeZoneNameStyleShortDaylightSaving,
    NSTimeZoneNameStyleGeneric,
    NSTimeZoneNameStyleShortGeneric
};

FOUNDATION_EXPORT NSString *const NSSystemTimeZoneDidChangeNotification;

@interface NSTimeZone : NSObject <NSCopying, NSSecureCoding>

@property (class, readonly, copy) NSTimeZone *systemTimeZone;
@property (class, null_resettable, copy) NSTimeZone *defaultTimeZone;
// It follows the default time zone as that changes.
@property (class, readonly, copy) NSTimeZone *localTimeZone;
@property (class, readonly, copy) NSArray<NSString *> *knownTimeZoneNames;
@property (class, copy) NSDictionary<NSString *, NSString *> *abbreviationDictionary;
@property (class, readonly, copy) NSString *timeZoneDataVersion;
+ (void)resetSystemTimeZone;

+ (nullable instancetype)timeZoneWithName:(NSString *)name;
+ (nullable instancetype)timeZoneWithName:(NSString *)name data:(nullable NSData *)data;
+ (nullable instancetype)timeZoneWithAbbreviation:(NSString *)abbreviation;
+ (instancetype)timeZoneForSecondsFromGMT:(NSInteger)seconds;
- (nullable instancetype)initWithName:(NSString *)name;
- (nullable instancetype)initWithName:(NSString *)name data:(nullable NSData *)data;

@property (readonly, copy) NSString *name;
@property (readonly, copy) NSData *data;
- (NSInteger)secondsFromGMTForDate:(NSDate *)date;
- (nullable NSString *)abbreviationForDate:(NSDate *)date;
- (BOOL)isDaylightSavingTimeForDate:(NSDate *)date;
- (NSTimeInterval)daylightSavingTimeOffsetForDate:(NSDate *)date;
- (nullable NSDate *)nextDaylightSavingTimeTransitionAfterDate:(NSDate *)date;

@property (readonly) NSInteger secondsFromGMT;
@property (nullable, readonly, copy) NSString *abbreviation;
@property (readonly, getter=isDaylightSavingTime) BOOL daylightSavingTime;
@property (readonly) NSTimeInterval daylightSavingTimeOffset;
@property (nullable, readonly, copy) NSDate *nextDaylightSavingTimeTransition;

- (BOOL)isEqualToTimeZone:(NSTimeZone *)other;
- (nullable NSString *)localizedName:(NSTimeZoneNameStyle)style locale:(nullable NSLocale *)locale;

@end

// OpenStep's view: a zone is a choice of details, each with one offset.
@interface NSTimeZoneDetail : NSTimeZone
@property (readonly) BOOL isDaylightSavingTimeZone;
@property (readonly, copy) NSString *timeZoneAbbreviation;
@property (readonly) NSInteger timeZoneSecondsFromGMT;
@end

@interface NSTimeZone (OpenStep)
+ (NSDictionary<NSString *, NSArray<NSString *> *> *)abbreviationMap;
+ (NSArray<NSArray<NSString *> *> *)timeZoneArray;
- (NSString *)timeZoneName;
- (NSArray<NSTimeZoneDetail *> *)timeZoneDetailArray;
- (NSTimeZoneDetail *)timeZoneDetailForDate:(NSDate *)date;
@end

NS_ASSUME_NONNULL_END
