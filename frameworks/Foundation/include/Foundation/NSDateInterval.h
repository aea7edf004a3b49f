// The time from one date to another that is no earlier. Both ends belong to it.

#import <Foundation/NSDate.h>

NS_ASSUME_NONNULL_BEGIN

@interface NSDateInterval : NSObject <NSCopying, NSSecureCoding>

- (instancetype)initWithStartDate:(NSDate *)start duration:(NSTimeInterval)duration;
- (instancetype)initWithStartDate:(NSDate *)start endDate:(NSDate *)end;

@property (readonly, copy) NSDate *startDate, *endDate;
@property (readonly) NSTimeInterval duration;

// By the start, and then by the duration.
- (NSComparisonResult)compare:(NSDateInterval *)other;
- (BOOL)isEqualToDateInterval:(NSDateInterval *)other;
- (BOOL)containsDate:(NSDate *)date;
- (BOOL)intersectsDateInterval:(NSDateInterval *)other;
- (nullable NSDateInterval *)intersectionWithDateInterval:(NSDateInterval *)other;

@end

NS_ASSUME_NONNULL_END
