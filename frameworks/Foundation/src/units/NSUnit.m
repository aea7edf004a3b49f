// Units and converters are immutable values.

#import "units.h"
#import <Foundation/NSCoder.h>
#import <Foundation/NSException.h>
#import <Foundation/NSValue.h>

Class dimension_of(Class cls)
{
    while (cls && [cls superclass] != NSDimension.class)
        cls = [cls superclass];
    return cls;
}

@implementation NSUnitConverter

- (double)baseUnitValueFromValue:(double)value
{
    return value;
}

- (double)valueFromBaseUnitValue:(double)value
{
    return value;
}

@end

@implementation NSUnitConverterLinear

- (instancetype)initWithCoefficient:(double)coefficient
{
    return [self initWithCoefficient:coefficient constant:0];
}

- (instancetype)initWithCoefficient:(double)coefficient constant:(double)constant
{
    self = [super init];
    _coefficient = coefficient;
    _constant = constant;
    return self;
}

- (double)baseUnitValueFromValue:(double)value
{
    return value * _coefficient + _constant;
}

- (double)valueFromBaseUnitValue:(double)value
{
    return (value - _constant) / _coefficient;
}

- (BOOL)isEqual:(NSUnitConverterLinear *)other
{
    return [other isKindOfClass:NSUnitConverterLinear.class] && _coefficient == other.coefficient &&
           _constant == other.constant;
}

- (NSUInteger)hash
{
    return @(_coefficient).hash;
}

+ (BOOL)supportsSecureCoding
{
    return YES;
}

- (void)encodeWithCoder:(NSCoder *)coder
{
    [coder encodeDouble:_coefficient forKey:@"NS.coefficient"];
    [coder encodeDouble:_constant forKey:@"NS.constant"];
}

- (instancetype)initWithCoder:(NSCoder *)coder
{
    return [self initWithCoefficient:[coder decodeDoubleForKey:@"NS.coefficient"]
                            constant:[coder decodeDoubleForKey:@"NS.constant"]];
}

@end

@implementation NSUnitConverterReciprocal {
    double _product;
}

- (instancetype)initWithProduct:(double)product
{
    self = [super init];
    _product = product;
    return self;
}

- (double)baseUnitValueFromValue:(double)value
{
    return _product / value;
}

- (double)valueFromBaseUnitValue:(double)value
{
    return _product / value;
}

- (BOOL)isEqual:(NSUnitConverterReciprocal *)other
{
    return [other isKindOfClass:NSUnitConverterReciprocal.class] && _product == other->_product;
}

- (NSUInteger)hash
{
    return @(_product).hash;
}

+ (BOOL)supportsSecureCoding
{
    return YES;
}

- (void)encodeWithCoder:(NSCoder *)coder
{
    [coder encodeDouble:_product forKey:@"NS.reciprocal"];
}

- (instancetype)initWithCoder:(NSCoder *)coder
{
    return [self initWithProduct:[coder decodeDoubleForKey:@"NS.reciprocal"]];
}

@end

@implementation NSUnit

- (instancetype)init
{
    return [self initWithSymbol:@""];
}

- (instancetype)initWithSymbol:(NSString *)symbol
{
    self = [super init];
    _symbol = [symbol copy];
    return self;
}

- (void)dealloc
{
    [_symbol release];
    [super dealloc];
}

- (id)copyWithZone:(NSZone *)zone
{
    return [self retain];
}

- (BOOL)isEqual:(NSUnit *)other
{
    return other.class == self.class && [_symbol isEqual:other.symbol];
}

- (NSUInteger)hash
{
    return _symbol.hash;
}

- (NSString *)description
{
    return [NSString stringWithFormat:@"%@ %@", super.description, _symbol];
}

+ (BOOL)supportsSecureCoding
{
    return YES;
}

- (void)encodeWithCoder:(NSCoder *)coder
{
    [coder encodeObject:_symbol forKey:@"NS.symbol"];
}

- (instancetype)initWithCoder:(NSCoder *)coder
{
    return [self initWithSymbol:[coder decodeObjectOfClass:NSString.class forKey:@"NS.symbol"]];
}

@end

@implementation NSDimension {
    NSUnitConverter *_converter;
}

+ (instancetype)baseUnit
{
    [NSException raise:NSInvalidArgumentException format:@"%@ must override +baseUnit", self];
    __builtin_unreachable();
}

- (instancetype)initWithSymbol:(NSString *)symbol converter:(NSUnitConverter *)converter
{
    self = [super initWithSymbol:symbol];
    _converter = [converter retain];
    return self;
}

- (void)dealloc
{
    [_converter release];
    [super dealloc];
}

- (NSUnitConverter *)converter
{
    return _converter;
}

- (BOOL)isEqual:(NSDimension *)other
{
    return [super isEqual:other] &&
           (_converter == other.converter || [_converter isEqual:other.converter]);
}

- (void)encodeWithCoder:(NSCoder *)coder
{
    [super encodeWithCoder:coder];
    [coder encodeObject:_converter forKey:@"NS.converter"];
}

- (instancetype)initWithCoder:(NSCoder *)coder
{
    self = [super initWithCoder:coder];
    _converter = [[coder decodeObjectOfClass:NSUnitConverter.class forKey:@"NS.converter"] retain];
    return self;
}

@end
