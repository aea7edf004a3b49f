// Units of measure, and how each converts to the base unit of its dimension.

#import <Foundation/NSObject.h>

@class NSString;

NS_ASSUME_NONNULL_BEGIN

@interface NSUnitConverter : NSObject
- (double)baseUnitValueFromValue:(double)value;
- (double)valueFromBaseUnitValue:(double)value;
@end

// In the base unit, a value is value * coefficient + constant.
@interface NSUnitConverterLinear : NSUnitConverter <NSSecureCoding>
- (instancetype)initWithCoefficient:(double)coefficient;
- (instancetype)initWithCoefficient:(double)coefficient constant:(double)constant;
@property (readonly) double coefficient, constant;
@end

@interface NSUnit : NSObject <NSCopying, NSSecureCoding>
- (instancetype)initWithSymbol:(NSString *)symbol;
@property (readonly, copy) NSString *symbol;
@end

@interface NSDimension : NSUnit
+ (instancetype)baseUnit;
- (instancetype)initWithSymbol:(NSString *)symbol converter:(NSUnitConverter *)converter;
@property (readonly, copy) NSUnitConverter *converter;
@end

// The first unit of each dimension is its base.

@interface NSUnitAcceleration : NSDimension
@property (class, readonly, copy) NSUnitAcceleration *metersPerSecondSquared, *gravity;
@end

@interface NSUnitAngle : NSDimension
@property (class, readonly, copy) NSUnitAngle *degrees, *arcMinutes, *arcSeconds, *radians,
    *gradians, *revolutions;
@end

@interface NSUnitArea : NSDimension
@property (class, readonly, copy) NSUnitArea *squareMeters, *squareMegameters, *squareKilometers,
    *squareCentimeters, *squareMillimeters, *squareMicrometers, *squareNanometers, *squareInches,
    *squareFeet, *squareYards, *squareMiles, *acres, *ares, *hectares;
@end

@interface NSUnitConcentrationMass : NSDimension
@property (class, readonly, copy) NSUnitConcentrationMass *gramsPerLiter, *milligramsPerDeciliter;
+ (NSUnitConcentrationMass *)millimolesPerLiterWithGramsPerMole:(double)grams;
@end

@interface NSUnitDispersion : NSDimension
@property (class, readonly, copy) NSUnitDispersion *partsPerMillion;
@end

@interface NSUnitDuration : NSDimension
@property (class, readonly, copy) NSUnitDuration *seconds, *hours, *minutes, *milliseconds,
    *microseconds, *nanoseconds, *picoseconds;
@end

@interface NSUnitElectricCharge : NSDimension
@property (class, readonly, copy) NSUnitElectricCharge *coulombs, *megaampereHours,
    *kiloampereHours, *ampereHours, *milliampereHours, *microampereHours;
@end

@interface NSUnitElectricCurrent : NSDimension
@property (class, readonly, copy) NSUnitElectricCurrent *amperes, *megaamperes, *kiloamperes,
    *milliamperes, *microamperes;
@end

@interface NSUnitElectricPotentialDifference : NSDimension
@property (class, readonly, copy) NSUnitElectricPotentialDifference *volts, *megavolts, *kilovolts,
    *millivolts, *microvolts;
@end

@interface NSUnitElectricResistance : NSDimension
@property (class, readonly, copy) NSUnitElectricResistance *ohms, *megaohms, *kiloohms, *milliohms,
    *microohms;
@end

@interface NSUnitEnergy : NSDimension
@property (class, readonly, copy) NSUnitEnergy *joules, *kilojoules, *kilocalories, *calories,
    *kilowattHours;
@end

@interface NSUnitFrequency : NSDimension
@property (class, readonly, copy) NSUnitFrequency *hertz, *terahertz, *gigahertz, *megahertz,
    *kilohertz, *millihertz, *microhertz, *nanohertz, *framesPerSecond;
@end

@interface NSUnitFuelEfficiency : NSDimension
@property (class, readonly, copy) NSUnitFuelEfficiency *litersPer100Kilometers,
    *milesPerImperialGallon, *milesPerGallon;
@end

@interface NSUnitIlluminance : NSDimension
@property (class, readonly, copy) NSUnitIlluminance *lux;
@end

@interface NSUnitInformationStorage : NSDimension
@property (class, readonly, copy) NSUnitInformationStorage *bytes, *bits, *nibbles, *kilobytes,
    *kilobits, *kibibytes, *kibibits, *megabytes, *megabits, *mebibytes, *mebibits, *gigabytes,
    *gigabits, *gibibytes, *gibibits, *terabytes, *terabits, *tebibytes, *tebibits, *petabytes,
    *petabits, *pebibytes, *pebibits, *exabytes, *exabits, *exbibytes, *exbibits, *zettabytes,
    *zettabits, *zebibytes, *zebibits, *yottabytes, *yottabits, *yobibytes, *yobibits;
@end

@interface NSUnitLength : NSDimension
@property (class, readonly, copy) NSUnitLength *meters, *megameters, *kilometers, *hectometers,
    *decameters, *decimeters, *centimeters, *millimeters, *micrometers, *nanometers, *picometers,
    *inches, *feet, *yards, *miles, *scandinavianMiles, *lightyears, *nauticalMiles, *fathoms,
    *furlongs, *astronomicalUnits, *parsecs;
@end

@interface NSUnitMass : NSDimension
@property (class, readonly, copy) NSUnitMass *kilograms, *grams, *decigrams, *centigrams,
    *milligrams, *micrograms, *nanograms, *picograms, *ounces, *poundsMass, *stones, *metricTons,
    *shortTons, *carats, *ouncesTroy, *slugs;
+ (NSUnitMass *)pounds; // GNUstep's name.
@end

@interface NSUnitPower : NSDimension
@property (class, readonly, copy) NSUnitPower *watts, *terawatts, *gigawatts, *megawatts,
    *kilowatts, *milliwatts, *microwatts, *nanowatts, *picowatts, *femtowatts, *horsepower;
@end

@interface NSUnitPressure : NSDimension
@property (class, readonly, copy) NSUnitPressure *newtonsPerMetersSquared, *gigapascals,
    *megapascals, *kilopascals, *hectopascals, *inchesOfMercury, *bars, *millibars,
    *millimetersOfMercury, *poundsForcePerSquareInch;
@end

@interface NSUnitSpeed : NSDimension
@property (class, readonly, copy) NSUnitSpeed *metersPerSecond, *kilometersPerHour, *milesPerHour,
    *knots;
@end

@interface NSUnitTemperature : NSDimension
@property (class, readonly, copy) NSUnitTemperature *kelvin, *celsius, *fahrenheit;
@end

@interface NSUnitVolume : NSDimension
@property (class, readonly, copy) NSUnitVolume *liters, *megaliters, *kiloliters, *deciliters,
    *centiliters, *milliliters, *cubicKilometers, *cubicMeters, *cubicDecimeters, *cubicCentimeters,
    *cubicMillimeters, *cubicInches, *cubicFeet, *cubicYards, *cubicMiles, *acreFeet, *bushels,
    *teaspoons, *tablespoons, *fluidOunces, *cups, *pints, *quarts, *gallons, *imperialTeaspoons,
    *imperialTablespoons, *imperialFluidOunces, *imperialPints, *imperialQuarts, *imperialGallons,
    *metricCups;
@end

NS_ASSUME_NONNULL_END
