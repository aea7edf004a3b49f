// Lengths of time as text, in the language of the calendar's locale.

#import <Foundation/NSCalendar.h>
#import <Foundation/NSFormatter.h>

NS_ASSUME_NONNULL_BEGIN

typedef NS_ENUM(NSInteger, NSDateComponentsFormatterUnitsStyle) {
    NSDateComponentsFormatterUnitsStylePositional,  // 1:10
    NSDateComponentsFormatterUnitsStyleAbbreviated, // 1h 10m
    NSDateComponentsFormatterUnitsStyleShort,       // 1 hr, 10 min
    NSDateComponentsFormatterUnitsStyleFull,        // 1 hour, 10 minutes
    NSDateComponentsFormatterUnitsStyleSpellOut,    // one hour, ten minutes
    NSDateComponentsFormatterUnitsStyleBrief        // 1hr 10min
};

typedef NS_OPTIONS(NSUInteger, NSDateComponentsFormatterZeroFormattingBehavior) {
    NSDateComponentsFormatterZeroFormattingBehaviorNone = 0,
    NSDateComponentsFormatterZeroFormattingBehaviorDefault = 1 << 0,
    NSDateComponentsFormatterZeroFormattingBehaviorDropLeading = 1 << 1,
    NSDateComponentsFormatterZeroFormattingBehaviorDropMiddle = 1 << 2,
    NSDateComponentsFormatterZeroFormattingBehaviorDropTrailing = 1 << 3,
    NSDateComponentsFormatterZeroFormattingBehaviorDropAll = 7 << 1,
    NSDateComponentsFormatterZeroFormattingBehaviorPad = 1 << 16
};

@interface NSDateComponentsFormatter : NSFormatter

+ (nullable NSString *)localizedStringFromDateComponents:(NSDateComponents *)components
                                              unitsStyle:(NSDateComponentsFormatterUnitsStyle)style;
- (nullable NSString *)stringFromDateComponents:(NSDateComponents *)components;
- (nullable NSString *)stringFromDate:(NSDate *)start toDate:(NSDate *)end;
- (nullable NSString *)stringFromTimeInterval:(NSTimeInterval)interval;

@property NSDateComponentsFormatterUnitsStyle unitsStyle;
// Any of year, month, week of the month, day, hour, minute and second. None means all.
@property NSCalendarUnit allowedUnits;
@property NSDateComponentsFormatterZeroFormattingBehavior zeroFormattingBehavior;
@property (nullable, copy) NSCalendar *calendar;
// Where an interval starts, which decides how long its months and days are.
@property (nullable, copy) NSDate *referenceDate;
@property NSInteger maximumUnitCount;
@property BOOL allowsFractionalUnits, collapsesLargestUnit;
// These phrases are English.
@property BOOL includesApproximationPhrase, includesTimeRemainingPhrase;
@property NSFormattingContext formattingContext;

@end

NS_ASSUME_NONNULL_END
