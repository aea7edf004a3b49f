// A point in time, as seconds since the start of 2001 in GMT.

#import <Foundation/NSObject.h>

@class NSArray, NSCalendarDate, NSData, NSDictionary, NSString, NSTimeZone, NSTimeZoneDetail;

NS_ASSUME_NONNULL_BEGIN

typedef double NSTimeInterval;

#define NSTimeIntervalSince1970 978307200.0

FOUNDATION_EXPORT NSString *const NSSystemClockDidChangeNotification;

@interface NSDate : NSObject <NSCopying, NSSecureCoding>

+ (instancetype)date;
+ (instancetype)dateWithTimeIntervalSinceNow:(NSTimeInterval)seconds;
+ (instancetype)dateWithTimeIntervalSinceReferenceDate:(NSTimeInterval)seconds;
+ (instancetype)dateWithTimeIntervalSince1970:(NSTimeInterval)seconds;
+ (instancetype)dateWithTimeInterval:(NSTimeInterval)seconds sinceDate:(NSDate *)date;

- (instancetype)init;
- (instancetype)initWithTimeIntervalSinceNow:(NSTimeInterval)seconds;
- (instancetype)initWithTimeIntervalSinceReferenceDate:(NSTimeInterval)seconds;
- (instancetype)initWithTimeIntervalSince1970:(NSTimeInterval)seconds;
- (instancetype)initWithTimeInterval:(NSTimeInterval)seconds sinceDate:(NSDate *)date;

- (instancetype)dateByAddingTimeInterval:(NSTimeInterval)seconds;
- (NSTimeInterval)timeIntervalSinceDate:(NSDate *)other;
- (NSDate *)earlierDate:(NSDate *)other;
- (NSDate *)laterDate:(NSDate *)other;
- (NSComparisonResult)compare:(NSDate *)other;
- (BOOL)isEqualToDate:(NSDate *)other;
- (NSString *)descriptionWithLocale:(nullable id)locale;

// From before NSCalendar and NSDateFormatter.
+ (nullable id)dateWithString:(NSString *)description;
+ (nullable id)dateWithNaturalLanguageString:(NSString *)string;
+ (nullable id)dateWithNaturalLanguageString:(NSString *)string locale:(nullable id)locale;
- (nullable id)initWithString:(NSString *)description;
- (id)addTimeInterval:(NSTimeInterval)seconds;
- (NSCalendarDate *)dateWithCalendarFormat:(nullable NSString *)format
                                  timeZone:(nullable NSTimeZone *)zone;
- (nullable NSString *)descriptionWithCalendarFormat:(nullable NSString *)format
                                            timeZone:(nullable NSTimeZone *)zone
                                              locale:(nullable id)locale;

@end

@interface NSDate (Properties)
@property (class, readonly, copy) NSDate *now;
@property (class, readonly, copy) NSDate *distantFuture;
@property (class, readonly, copy) NSDate *distantPast;
@property (class, readonly) NSTimeInterval timeIntervalSinceReferenceDate;
@property (readonly) NSTimeInterval timeIntervalSinceReferenceDate;
@property (readonly) NSTimeInterval timeIntervalSinceNow;
@property (readonly) NSTimeInterval timeIntervalSince1970;
@end

NS_ASSUME_NONNULL_END
