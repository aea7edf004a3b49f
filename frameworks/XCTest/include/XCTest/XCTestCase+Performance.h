// Runs a block several times, and prints what it took. There are no baselines to fail against.

#import <XCTest/XCTMetric.h>
#import <XCTest/XCTestCase.h>

NS_ASSUME_NONNULL_BEGIN

typedef NSString *XCTPerformanceMetric;
XCT_EXPORT XCTPerformanceMetric const XCTPerformanceMetric_WallClockTime;

typedef NS_OPTIONS(NSUInteger, XCTMeasurementInvocationOptions) {
    XCTMeasurementInvocationNone = 0,
    XCTMeasurementInvocationManuallyStart = 1 << 0,
    XCTMeasurementInvocationManuallyStop = 1 << 1,
};

@interface XCTMeasureOptions : NSObject <NSCopying>

@property (class, readonly, copy) XCTMeasureOptions *defaultOptions;
@property (nonatomic) XCTMeasurementInvocationOptions invocationOptions;
// Five by default. One more runs first, and is not counted.
@property (nonatomic) NSUInteger iterationCount;

@end

@interface XCTestCase (Performance)

@property (class, readonly, copy) NSArray<XCTPerformanceMetric> *defaultPerformanceMetrics;
@property (class, readonly, copy) NSArray<id<XCTMetric>> *defaultMetrics;
@property (class, readonly, copy) XCTMeasureOptions *defaultMeasureOptions;

// These two run the block ten times.
- (void)measureBlock:(XCT_NOESCAPE void (^)(void))block;
- (void)measureMetrics:(NSArray<XCTPerformanceMetric> *)metrics
    automaticallyStartMeasuring:(BOOL)automaticallyStartMeasuring
                       forBlock:(XCT_NOESCAPE void (^)(void))block;

- (void)measureWithMetrics:(NSArray<id<XCTMetric>> *)metrics
                     block:(XCT_NOESCAPE void (^)(void))block;
- (void)measureWithOptions:(XCTMeasureOptions *)options block:(XCT_NOESCAPE void (^)(void))block;
- (void)measureWithMetrics:(NSArray<id<XCTMetric>> *)metrics
                   options:(XCTMeasureOptions *)options
                     block:(XCT_NOESCAPE void (^)(void))block;

- (void)startMeasuring;
- (void)stopMeasuring;

@end

NS_ASSUME_NONNULL_END
