// Measuring a block. The older methods are the newer ones with a clock under its older name.

#import "internal.h"
#import "log.h"

XCTPerformanceMetric const XCTPerformanceMetric_WallClockTime =
    @"com.apple.XCTPerformanceMetric_WallClockTime";

@implementation XCTMeasureOptions

+ (XCTMeasureOptions *)defaultOptions
{
    return [self new];
}

- (instancetype)init
{
    if ((self = [super init]))
        _iterationCount = 5;
    return self;
}

- (id)copyWithZone:(NSZone *)zone
{
    XCTMeasureOptions *copy = [[self class] new];
    copy.invocationOptions = _invocationOptions;
    copy.iterationCount = _iterationCount;
    return copy;
}

@end

@interface XCTWallClockMetric : XCTClockMetric
@end

@implementation XCTWallClockMetric

- (NSArray *)reportMeasurementsFromStartTime:(id)start toEndTime:(id)end error:(NSError **)error
{
    double seconds = [[super reportMeasurementsFromStartTime:start toEndTime:end
                                                       error:error][0] doubleValue];
    return
        @[ [[XCTPerformanceMeasurement alloc] initWithIdentifier:XCTPerformanceMetric_WallClockTime
                                                     displayName:@"Time"
                                                     doubleValue:seconds
                                                      unitSymbol:@"seconds"] ];
}

@end

// One iteration.
@interface XCTMeter : NSObject
@property NSArray<id<XCTMetric>> *metrics;
@property XCTPerformanceMeasurementTimestamp *start, *end;
@end

@implementation XCTMeter
@end

static void log_series(XCTestCase *test, NSArray<XCTPerformanceMeasurement *> *series)
{
    double mean = 0, variance = 0, count = (double)[series count];
    NSMutableArray *values = [NSMutableArray array];
    for (XCTPerformanceMeasurement *one in series) {
        mean += [one doubleValue] / count;
        [values addObject:format(@"%.6f", [one doubleValue])];
    }
    for (XCTPerformanceMeasurement *one in series)
        variance += pow([one doubleValue] - mean, 2) / count;
    log_line(format(@"<unknown>:0: Test Case '%@' measured [%@, %@] average: %.3f, relative "
                    @"standard deviation: %.3f%%, values: [%@], performanceMetricID:%@",
                    logged_name(test), [series[0] displayName], [series[0] unitSymbol], mean,
                    mean ? 100 * sqrt(variance) / fabs(mean) : 0,
                    [values componentsJoinedByString:@", "], [series[0] identifier]));
}

static NSArray<XCTPerformanceMeasurement *> *iterate(XCTestCase *test, NSArray *metrics,
                                                     bool starts, XCT_NOESCAPE void (^block)(void))
{
    XCTMeter *meter = [XCTMeter new];
    meter.metrics = [[NSArray alloc] initWithArray:metrics copyItems:YES];
    test->_xctMeter = meter;
    @try {
        @autoreleasepool {
            if (starts)
                [test startMeasuring];
            block();
            if (!meter.start)
                violate_api(@"-startMeasuring must be called in each run of the block.");
            if (!meter.end)
                [test stopMeasuring];
        }
    } @finally {
        test->_xctMeter = nil;
    }
    NSMutableArray *measurements = [NSMutableArray array];
    for (id<XCTMetric> metric in meter.metrics) {
        NSError *error;
        NSArray *reported = [metric reportMeasurementsFromStartTime:meter.start
                                                          toEndTime:meter.end
                                                              error:&error];
        if (reported)
            [measurements addObjectsFromArray:reported];
        else
            [test recordIssue:issue_at(XCTIssueTypeThrownError,
                                       format(@"A metric failed: %@", error), nil, 0)];
    }
    return measurements;
}

static void measure(XCTestCase *test, NSArray *metrics, bool starts, NSUInteger warmUps,
                    NSUInteger iterations, XCT_NOESCAPE void (^block)(void))
{
    if (test->_xctMeter)
        violate_api(@"a measured block cannot measure another.");
    if (![metrics count])
        violate_api(@"at least one metric must be measured.");
    NSMutableArray<NSString *> *identifiers = [NSMutableArray array];
    NSMutableDictionary<NSString *, NSMutableArray *> *series = [NSMutableDictionary dictionary];
    for (NSUInteger i = 0; i < warmUps; i++)
        iterate(test, metrics, starts, block);
    for (NSUInteger i = 0; i < iterations; i++)
        for (XCTPerformanceMeasurement *one in iterate(test, metrics, starts, block)) {
            if (!series[one.identifier]) {
                series[one.identifier] = [NSMutableArray array];
                [identifiers addObject:one.identifier];
            }
            [series[one.identifier] addObject:one];
        }
    for (NSString *identifier in identifiers)
        log_series(test, series[identifier]);
}

@implementation XCTestCase (Performance)

+ (NSArray *)defaultPerformanceMetrics
{
    return @[ XCTPerformanceMetric_WallClockTime ];
}
+ (NSArray *)defaultMetrics
{
    return @[ [XCTClockMetric new] ];
}
+ (XCTMeasureOptions *)defaultMeasureOptions
{
    return [XCTMeasureOptions defaultOptions];
}

- (void)measureBlock:(XCT_NOESCAPE void (^)(void))block
{
    [self measureMetrics:[[self class] defaultPerformanceMetrics]
        automaticallyStartMeasuring:YES
                           forBlock:block];
}

- (void)measureMetrics:(NSArray *)names
    automaticallyStartMeasuring:(BOOL)starts
                       forBlock:(XCT_NOESCAPE void (^)(void))block
{
    for (NSString *name in names)
        if (![name isEqual:XCTPerformanceMetric_WallClockTime])
            violate_api(format(@"unknown metric: %@", name));
    measure(self, [names count] ? @[ [XCTWallClockMetric new] ] : @[], starts, 0, 10, block);
}

- (void)measureWithMetrics:(NSArray *)metrics block:(XCT_NOESCAPE void (^)(void))block
{
    [self measureWithMetrics:metrics options:[[self class] defaultMeasureOptions] block:block];
}

- (void)measureWithOptions:(XCTMeasureOptions *)options block:(XCT_NOESCAPE void (^)(void))block
{
    [self measureWithMetrics:[[self class] defaultMetrics] options:options block:block];
}

- (void)measureWithMetrics:(NSArray *)metrics
                   options:(XCTMeasureOptions *)options
                     block:(XCT_NOESCAPE void (^)(void))block
{
    XCTMeasurementInvocationOptions manual = [options invocationOptions];
    measure(self, metrics, !(manual & XCTMeasurementInvocationManuallyStart), 1,
            [options iterationCount], ^{
                block();
                if (manual & XCTMeasurementInvocationManuallyStop &&
                    ![(XCTMeter *)self->_xctMeter end])
                    violate_api(@"-stopMeasuring must be called in each run of the block.");
            });
}

- (void)startMeasuring
{
    XCTMeter *meter = _xctMeter;
    if (!meter || meter.start)
        violate_api(@"-startMeasuring must be called once, in a block that is measured.");
    for (id<XCTMetric> metric in meter.metrics)
        if ([metric respondsToSelector:@selector(willBeginMeasuring)])
            [metric willBeginMeasuring];
    meter.start = [XCTPerformanceMeasurementTimestamp new];
}

- (void)stopMeasuring
{
    XCTMeter *meter = _xctMeter;
    if (!meter.start || meter.end)
        violate_api(@"-stopMeasuring must be called once, after measuring has started.");
    meter.end = [XCTPerformanceMeasurementTimestamp new];
    for (id<XCTMetric> metric in meter.metrics)
        if ([metric respondsToSelector:@selector(didStopMeasuring)])
            [metric didStopMeasuring];
}

@end
