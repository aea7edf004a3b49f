// Dates to and from text, by the patterns of Unicode's standard 35.

#import <Foundation/NSArray.h>
#import <Foundation/NSFormatter.h>

@class NSCalendar, NSDate, NSError, NSLocale, NSString, NSTimeZone;

NS_ASSUME_NONNULL_BEGIN

typedef NS_ENUM(NSUInteger, NSDateFormatterStyle) {
    NSDateFormatterNoStyle,
    NSDateFormatterShortStyle,
    NSDateFormatterMediumStyle,
    NSDateFormatterLongStyle,
    NSDateFormatterFullStyle
};

typedef NS_ENUM(NSUInteger, NSDateFormatterBehavior) {
    NSDateFormatterBehaviorDefault = 0,
    NSDateFormatterBehavior10_0 = 1000,
    NSDateFormatterBehavior10_4 = 1040
};

@interface NSDateFormatter : NSFormatter

- (NSString *)stringFromDate:(NSDate *)date;
- (nullable NSDate *)dateFromString:(NSString *)string;
- (BOOL)getObjectValue:(out id _Nullable *_Nullable)object
             forString:(NSString *)string
                 range:(inout nullable NSRange *)range
                 error:(out NSError **)error;

+ (NSString *)localizedStringFromDate:(NSDate *)date
                            dateStyle:(NSDateFormatterStyle)dateStyle
                            timeStyle:(NSDateFormatterStyle)timeStyle;
// Apple defines no options.
+ (nullable NSString *)dateFormatFromTemplate:(NSString *)skeleton
                                      options:(NSUInteger)options
                                       locale:(nullable NSLocale *)locale;
- (void)setLocalizedDateFormatFromTemplate:(NSString *)skeleton;

@property (null_resettable, copy) NSString *dateFormat;
@property NSDateFormatterStyle dateStyle, timeStyle;
@property (null_resettable, copy) NSLocale *locale;
@property (null_resettable, copy) NSTimeZone *timeZone;
@property (null_resettable, copy) NSCalendar *calendar;
@property (getter=isLenient) BOOL lenient;
@property BOOL doesRelativeDateFormatting;
@property NSFormattingContext formattingContext;
@property (nullable, copy) NSDate *defaultDate, *twoDigitStartDate, *gregorianStartDate;

@property (null_resettable, copy) NSArray<NSString *> *eraSymbols, *longEraSymbols, *monthSymbols,
    *shortMonthSymbols, *veryShortMonthSymbols, *standaloneMonthSymbols,
    *shortStandaloneMonthSymbols, *veryShortStandaloneMonthSymbols, *weekdaySymbols,
    *shortWeekdaySymbols, *veryShortWeekdaySymbols, *standaloneWeekdaySymbols,
    *shortStandaloneWeekdaySymbols, *veryShortStandaloneWeekdaySymbols, *quarterSymbols,
    *shortQuarterSymbols, *standaloneQuarterSymbols, *shortStandaloneQuarterSymbols;
@property (null_resettable, copy) NSString *AMSymbol, *PMSymbol;

// With the behaviour of 10.0, the format is NSCalendarDate's, as in %Y-%m-%d.
@property (class) NSDateFormatterBehavior defaultFormatterBehavior;
@property NSDateFormatterBehavior formatterBehavior;
@property BOOL generatesCalendarDates;
@property (readonly) BOOL allowsNaturalLanguage;
- (id)initWithDateFormat:(NSString *)format allowNaturalLanguage:(BOOL)allows;

@end

NS_ASSUME_NONNULL_END
