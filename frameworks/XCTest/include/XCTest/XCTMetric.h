// What a performance test can measure. A metric of one's own adopts XCTMetric.

#import <XCTest/XCTestDefines.h>

NS_ASSUME_NONNULL_BEGIN

@interface XCTPerformanceMeasurementTimestamp : NSObject

@property (readonly) uint64_t absoluteTime, absoluteTimeNanoSeconds;
@property (readonly, copy) NSDate *date;

@end

@interface XCTPerformanceMeasurement : NSObject

- (instancetype)initWithIdentifier:(NSString *)identifier
                       displayName:(NSString *)displayName
                       doubleValue:(double)doubleValue
                        unitSymbol:(NSString *)unitSymbol;
@property (readonly, copy) NSString *identifier, *displayName, *unitSymbol;
@property (readonly) double doubleValue;

@end

// Each iteration measures with a copy.
@protocol XCTMetric <NSCopying, NSObject>
- (nullable NSArray<XCTPerformanceMeasurement *> *)
    reportMeasurementsFromStartTime:(XCTPerformanceMeasurementTimestamp *)startTime
                          toEndTime:(XCTPerformanceMeasurementTimestamp *)endTime
                              error:(NSError **)error;
@optional
- (void)willBeginMeasuring;
- (void)didStopMeasuring;
@end

@interface XCTClockMetric : NSObject <XCTMetric>
@end

@interface XCTCPUMetric : NSObject <XCTMetric>
- (instancetype)initLimitingToCurrentThread:(BOOL)limitToCurrentThread;
@end

// The growth of the resident memory.
@interface XCTMemoryMetric : NSObject <XCTMetric>
@end

NS_ASSUME_NONNULL_END
