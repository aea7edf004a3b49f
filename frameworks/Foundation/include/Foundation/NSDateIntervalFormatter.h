// Two dates as one text, which says only once what they share.

#import <Foundation/NSFormatter.h>

@class NSCalendar, NSDate, NSDateInterval, NSLocale, NSTimeZone;

NS_ASSUME_NONNULL_BEGIN

typedef NS_ENUM(NSUInteger, NSDateIntervalFormatterStyle) {
    NSDateIntervalFormatterNoStyle,
    NSDateIntervalFormatterShortStyle,
    NSDateIntervalFormatterMediumStyle,
    NSDateIntervalFormatterLongStyle,
    NSDateIntervalFormatterFullStyle
};

@interface NSDateIntervalFormatter : NSFormatter

@property (null_resettable, copy) NSLocale *locale;
@property (null_resettable, copy) NSCalendar *calendar;
@property (null_resettable, copy) NSTimeZone *timeZone;
// The fields to show, as in yMMMd. Unless it is empty, it takes the place of the styles.
@property (null_resettable, copy) NSString *dateTemplate;
@property NSDateIntervalFormatterStyle dateStyle, timeStyle;

- (NSString *)stringFromDate:(NSDate *)start toDate:(NSDate *)end;
- (nullable NSString *)stringFromDateInterval:(NSDateInterval *)interval;

@end

NS_ASSUME_NONNULL_END
