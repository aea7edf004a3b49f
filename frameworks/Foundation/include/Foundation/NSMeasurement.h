// A number with its unit.

#import <Foundation/NSUnit.h>

NS_ASSUME_NONNULL_BEGIN

@interface NSMeasurement<UnitType : NSUnit *> : NSObject <NSCopying, NSSecureCoding>

- (instancetype)initWithDoubleValue:(double)value unit:(UnitType)unit;
@property (readonly, copy) UnitType unit;
@property (readonly) double doubleValue;

// The rest raise for a unit of another dimension. A sum of two units is in their base unit.
- (BOOL)canBeConvertedToUnit:(NSUnit *)unit;
- (NSMeasurement *)measurementByConvertingToUnit:(NSUnit *)unit;
- (NSMeasurement<UnitType> *)measurementByAddingMeasurement:(NSMeasurement<UnitType> *)other;
- (NSMeasurement<UnitType> *)measurementBySubtractingMeasurement:(NSMeasurement<UnitType> *)other;

@end

NS_ASSUME_NONNULL_END
