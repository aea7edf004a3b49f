// A measurement converts by way of the base unit of its dimension.

#import "units.h"
#import <Foundation/NSCoder.h>
#import <Foundation/NSException.h>
#import <Foundation/NSMeasurement.h>
#import <Foundation/NSValue.h>

static NSMeasurement *measurement(double value, NSUnit *unit)
{
    return [[[NSMeasurement alloc] initWithDoubleValue:value unit:unit] autorelease];
}

@implementation NSMeasurement

- (instancetype)initWithDoubleValue:(double)value unit:(NSUnit *)unit
{
    self = [super init];
    _doubleValue = value;
    _unit = [unit copy];
    return self;
}

- (void)dealloc
{
    [_unit release];
    [super dealloc];
}

- (BOOL)canBeConvertedToUnit:(NSUnit *)unit
{
    Class dimension = dimension_of([_unit class]);
    return [_unit isEqual:unit] || (dimension && dimension == dimension_of(unit.class));
}

static double base_value(NSMeasurement *self)
{
    NSDimension *unit = (id)self.unit;
    return [unit isKindOfClass:NSDimension.class] && unit.converter
               ? [unit.converter baseUnitValueFromValue:self.doubleValue]
               : self.doubleValue;
}

- (NSMeasurement *)measurementByConvertingToUnit:(NSUnit *)unit
{
    if (![self canBeConvertedToUnit:unit])
        [NSException
             raise:NSInvalidArgumentException
            format:@"A measurement in %@ cannot be converted to %@", [_unit symbol], unit.symbol];
    return measurement([_unit isEqual:unit] ? _doubleValue
                                            : [((NSDimension *)unit).converter
                                                  valueFromBaseUnitValue:base_value(self)],
                       unit);
}

static NSMeasurement *sum(NSMeasurement *self, double sign, NSMeasurement *other)
{
    NSUnit *unit = self.unit;
    if (![unit isEqual:other.unit] && [self canBeConvertedToUnit:other.unit])
        unit = [unit.class baseUnit];
    return measurement([self measurementByConvertingToUnit:unit].doubleValue +
                           sign * [other measurementByConvertingToUnit:unit].doubleValue,
                       unit);
}

- (NSMeasurement *)measurementByAddingMeasurement:(NSMeasurement *)other
{
    return sum(self, 1, other);
}

- (NSMeasurement *)measurementBySubtractingMeasurement:(NSMeasurement *)other
{
    return sum(self, -1, other);
}

- (BOOL)isEqual:(NSMeasurement *)other
{
    return [other isKindOfClass:NSMeasurement.class] && [self canBeConvertedToUnit:other.unit] &&
           base_value(self) == base_value(other);
}

- (NSUInteger)hash
{
    return @(base_value(self)).hash;
}

- (NSString *)description
{
    return [NSString
        stringWithFormat:@"%@ value: %f unit: %@", super.description, _doubleValue, [_unit symbol]];
}

- (id)copyWithZone:(NSZone *)zone
{
    return [self retain];
}

+ (BOOL)supportsSecureCoding
{
    return YES;
}

- (void)encodeWithCoder:(NSCoder *)coder
{
    [coder encodeDouble:_doubleValue forKey:@"NS.value"];
    [coder encodeObject:_unit forKey:@"NS.unit"];
}

- (instancetype)initWithCoder:(NSCoder *)coder
{
    return [self initWithDoubleValue:[coder decodeDoubleForKey:@"NS.value"]
                                unit:[coder decodeObjectOfClass:NSUnit.class forKey:@"NS.unit"]];
}

@end
