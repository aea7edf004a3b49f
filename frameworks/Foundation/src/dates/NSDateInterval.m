// A start and a duration that is never negative.

#import <Foundation/NSCoder.h>
#import <Foundation/NSDateInterval.h>
#import <Foundation/NSException.h>
#import <Foundation/NSString.h>

// GNUstep's intervals can be changed.
@interface NSDateInterval ()
@property (copy) NSDate *startDate;
@property NSTimeInterval duration;
@end

@implementation NSDateInterval

- (instancetype)init
{
    return [self initWithStartDate:NSDate.now duration:0];
}

- (instancetype)initWithStartDate:(NSDate *)start duration:(NSTimeInterval)duration
{
    self = [super init];
    if (!start || !(duration >= 0)) {
        [self release];
        [NSException raise:NSInvalidArgumentException
                    format:@"An interval needs a start, and cannot end before it"];
        return nil;
    }
    _startDate = [start copy];
    _duration = duration;
    return self;
}

- (instancetype)initWithStartDate:(NSDate *)start endDate:(NSDate *)end
{
    return [self initWithStartDate:start duration:end ? [end timeIntervalSinceDate:start] : -1];
}

- (void)dealloc
{
    [_startDate release];
    [super dealloc];
}

- (NSDate *)endDate
{
    return [self.startDate dateByAddingTimeInterval:self.duration];
}

- (void)setEndDate:(NSDate *)end
{
    self.duration = [end timeIntervalSinceDate:self.startDate];
}

- (NSComparisonResult)compare:(NSDateInterval *)other
{
    return [self.startDate compare:other.startDate]
               ?: (self.duration > other.duration) - (self.duration < other.duration);
}

- (BOOL)isEqualToDateInterval:(NSDateInterval *)other
{
    return other && [self compare:other] == NSOrderedSame;
}

- (BOOL)isEqual:(id)other
{
    return [other isKindOfClass:NSDateInterval.class] && [self isEqualToDateInterval:other];
}

- (NSUInteger)hash
{
    return self.startDate.hash * 31 + self.endDate.hash;
}

- (BOOL)containsDate:(NSDate *)date
{
    return date && [self.startDate compare:date] != NSOrderedDescending &&
           [self.endDate compare:date] != NSOrderedAscending;
}

- (BOOL)intersectsDateInterval:(NSDateInterval *)other
{
    return [self containsDate:other.startDate] || [other containsDate:self.startDate];
}

- (NSDateInterval *)intersectionWithDateInterval:(NSDateInterval *)other
{
    if (![self intersectsDateInterval:other])
        return nil;
    return [[[NSDateInterval alloc] initWithStartDate:[self.startDate laterDate:other.startDate]
                                              endDate:[self.endDate earlierDate:other.endDate]]
        autorelease];
}

- (NSString *)description
{
    return
        [NSString stringWithFormat:@"%@ (Start Date) %@ + (Duration) %f seconds = (End Date) %@",
                                   super.description, self.startDate, self.duration, self.endDate];
}

- (id)copyWithZone:(NSZone *)zone
{
    return [[NSDateInterval alloc] initWithStartDate:self.startDate duration:self.duration];
}

+ (BOOL)supportsSecureCoding
{
    return YES;
}

- (void)encodeWithCoder:(NSCoder *)coder
{
    [coder encodeObject:self.startDate forKey:@"NS.startDate"];
    [coder encodeObject:self.endDate forKey:@"NS.endDate"];
    [coder encodeDouble:self.duration forKey:@"NS.duration"];
}

- (instancetype)initWithCoder:(NSCoder *)coder
{
    NSDate *start = [coder decodeObjectOfClass:NSDate.class forKey:@"NS.startDate"];
    if ([coder containsValueForKey:@"NS.duration"])
        return [self initWithStartDate:start duration:[coder decodeDoubleForKey:@"NS.duration"]];
    return [self initWithStartDate:start
                           endDate:[coder decodeObjectOfClass:NSDate.class forKey:@"NS.endDate"]];
}

@end
