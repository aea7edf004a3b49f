// The built-in metrics. Each reads a counter before and after an iteration.

#import "internal.h"

#import <time.h>
#import <unistd.h>

static NSArray *measurement(NSString *identifier, NSString *name, double value, NSString *unit)
{
    return @[ [[XCTPerformanceMeasurement alloc]
        initWithIdentifier:format(@"com.apple.dt.%@", identifier)
               displayName:name
               doubleValue:value
                unitSymbol:unit] ];
}

@implementation XCTPerformanceMeasurementTimestamp

- (instancetype)init
{
    if ((self = [super init])) {
        _date = [NSDate date];
        _absoluteTime = _absoluteTimeNanoSeconds = (uint64_t)(monotonic_seconds() * 1e9);
    }
    return self;
}

@end

@implementation XCTPerformanceMeasurement

- (instancetype)initWithIdentifier:(NSString *)identifier
                       displayName:(NSString *)displayName
                       doubleValue:(double)doubleValue
                        unitSymbol:(NSString *)unitSymbol
{
    if ((self = [super init])) {
        _identifier = [identifier copy];
        _displayName = [displayName copy];
        _doubleValue = doubleValue;
        _unitSymbol = [unitSymbol copy];
    }
    return self;
}

@end

@implementation XCTClockMetric

- (id)copyWithZone:(NSZone *)zone
{
    return self;
}

- (NSArray *)reportMeasurementsFromStartTime:(XCTPerformanceMeasurementTimestamp *)start
                                   toEndTime:(XCTPerformanceMeasurementTimestamp *)end
                                       error:(NSError **)error
{
    return measurement(
        @"XCTMetric_Clock.time.monotonic", @"Clock Monotonic Time",
        (double)([end absoluteTimeNanoSeconds] - [start absoluteTimeNanoSeconds]) / 1e9, @"s");
}

@end

@implementation XCTCPUMetric {
    BOOL _threadOnly;
    double _seconds;
}

- (instancetype)initLimitingToCurrentThread:(BOOL)threadOnly
{
    if ((self = [super init]))
        _threadOnly = threadOnly;
    return self;
}

- (double)_read
{
    struct timespec used;
    clock_gettime(_threadOnly ? CLOCK_THREAD_CPUTIME_ID : CLOCK_PROCESS_CPUTIME_ID, &used);
    return used.tv_sec + used.tv_nsec / 1e9;
}

- (id)copyWithZone:(NSZone *)zone
{
    return [[[self class] alloc] initLimitingToCurrentThread:_threadOnly];
}
- (void)willBeginMeasuring
{
    _seconds = [self _read];
}
- (void)didStopMeasuring
{
    _seconds = [self _read] - _seconds;
}

- (NSArray *)reportMeasurementsFromStartTime:(id)start toEndTime:(id)end error:(NSError **)error
{
    return measurement(@"XCTMetric_CPU.time", @"CPU Time", _seconds, @"s");
}

@end

static double resident_kilobytes(void)
{
    long pages = 0;
    FILE *file = fopen("/proc/self/statm", "re");
    if (file) {
        if (fscanf(file, "%*d %ld", &pages) != 1)
            pages = 0;
        fclose(file);
    }
    return (double)pages * getpagesize() / 1000;
}

@implementation XCTMemoryMetric {
    double _kilobytes;
}

- (id)copyWithZone:(NSZone *)zone
{
    return [[self class] new];
}
- (void)willBeginMeasuring
{
    _kilobytes = resident_kilobytes();
}
- (void)didStopMeasuring
{
    _kilobytes = resident_kilobytes() - _kilobytes;
}

- (NSArray *)reportMeasurementsFromStartTime:(id)start toEndTime:(id)end error:(NSError **)error
{
    return measurement(@"XCTMetric_Memory.physical", @"Memory Physical", _kilobytes, @"kB");
}

@end
