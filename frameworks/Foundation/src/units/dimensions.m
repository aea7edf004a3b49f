// The units that Foundation knows. Each has its exact definition, where a Mac rounds some.

#import "units.h"
#include <math.h>

// In metres, kilograms, newtons and litres.
static const double INCH = 0.0254, FOOT = 0.3048, YARD = 0.9144, MILE = 1609.344,
                    ASTRONOMICAL_UNIT = 149597870700, POUND = 0.45359237,
                    POUND_FORCE = 4.4482216152605, GALLON = 3.785411784, IMPERIAL_GALLON = 4.54609;

// The litres in a cube with that edge.
static double cube(double metres) { return 1000 * metres * metres * metres; }

static NSUnitConverter *linear(double coefficient, double constant)
{
    return [[[NSUnitConverterLinear alloc] initWithCoefficient:coefficient
                                                      constant:constant] autorelease];
}

static NSUnitConverter *reciprocal(double product)
{
    return [[[NSUnitConverterReciprocal alloc] initWithProduct:product] autorelease];
}

// A program's subclass of a dimension gets the same units as the dimension.
static id unit(id *slot, Class cls, NSString *symbol, NSUnitConverter *converter)
{
    @synchronized(NSDimension.class) {
        if (!*slot)
            *slot = [[dimension_of(cls) alloc] initWithSymbol:symbol converter:converter];
        return *slot;
    }
}

// clang-format off
#define CONVERTED_UNIT(name, symbol, converter) \
    + (id)name { static id slot; return unit(&slot, self, @symbol, converter); }
#define UNIT(name, symbol, coefficient) CONVERTED_UNIT(name, symbol, linear(coefficient, 0))
#define BASE_UNIT(name, symbol) UNIT(name, symbol, 1) + (id)baseUnit { return [self name]; }

@implementation NSUnitAcceleration
BASE_UNIT(metersPerSecondSquared, "m/s²")
UNIT(gravity, "g", 9.81)
@end

@implementation NSUnitAngle
BASE_UNIT(degrees, "°")
UNIT(arcMinutes, "ʹ", 1.0 / 60)
UNIT(arcSeconds, "ʺ", 1.0 / 3600)
UNIT(radians, "rad", 180 / M_PI)
UNIT(gradians, "grad", 0.9)
UNIT(revolutions, "rev", 360)
@end

@implementation NSUnitArea
BASE_UNIT(squareMeters, "m²")
UNIT(squareMegameters, "Mm²", 1e12)
UNIT(squareKilometers, "km²", 1e6)
UNIT(squareCentimeters, "cm²", 1e-4)
UNIT(squareMillimeters, "mm²", 1e-6)
UNIT(squareMicrometers, "µm²", 1e-12)
UNIT(squareNanometers, "nm²", 1e-18)
UNIT(squareInches, "in²", INCH * INCH)
UNIT(squareFeet, "ft²", FOOT * FOOT)
UNIT(squareYards, "yd²", YARD * YARD)
UNIT(squareMiles, "mi²", MILE * MILE)
UNIT(acres, "ac", MILE * MILE / 640)
UNIT(ares, "a", 100)
UNIT(hectares, "ha", 1e4)
@end

@implementation NSUnitConcentrationMass
BASE_UNIT(gramsPerLiter, "g/L")
UNIT(milligramsPerDeciliter, "mg/dL", 0.01)
+ (id)millimolesPerLiterWithGramsPerMole:(double)grams
{
    return [[[self alloc] initWithSymbol:@"mmol/L" converter:linear(grams / 1000, 0)] autorelease];
}
@end

@implementation NSUnitDispersion
BASE_UNIT(partsPerMillion, "ppm")
@end

@implementation NSUnitDuration
BASE_UNIT(seconds, "s")
UNIT(hours, "hr", 3600)
UNIT(minutes, "min", 60)
UNIT(milliseconds, "ms", 1e-3)
UNIT(microseconds, "µs", 1e-6)
UNIT(nanoseconds, "ns", 1e-9)
UNIT(picoseconds, "ps", 1e-12)
@end

@implementation NSUnitElectricCharge
BASE_UNIT(coulombs, "C")
UNIT(megaampereHours, "MAh", 3.6e9)
UNIT(kiloampereHours, "kAh", 3.6e6)
UNIT(ampereHours, "Ah", 3600)
UNIT(milliampereHours, "mAh", 3.6)
UNIT(microampereHours, "µAh", 3.6e-3)
@end

@implementation NSUnitElectricCurrent
BASE_UNIT(amperes, "A")
UNIT(megaamperes, "MA", 1e6)
UNIT(kiloamperes, "kA", 1e3)
UNIT(milliamperes, "mA", 1e-3)
UNIT(microamperes, "µA", 1e-6)
@end

@implementation NSUnitElectricPotentialDifference
BASE_UNIT(volts, "V")
UNIT(megavolts, "MV", 1e6)
UNIT(kilovolts, "kV", 1e3)
UNIT(millivolts, "mV", 1e-3)
UNIT(microvolts, "µV", 1e-6)
@end

@implementation NSUnitElectricResistance
BASE_UNIT(ohms, "Ω")
UNIT(megaohms, "MΩ", 1e6)
UNIT(kiloohms, "kΩ", 1e3)
UNIT(milliohms, "mΩ", 1e-3)
UNIT(microohms, "µΩ", 1e-6)
@end

@implementation NSUnitEnergy
BASE_UNIT(joules, "J")
UNIT(kilojoules, "kJ", 1e3)
UNIT(kilocalories, "kCal", 4184)
UNIT(calories, "cal", 4.184)
UNIT(kilowattHours, "kWh", 3.6e6)
@end

@implementation NSUnitFrequency
BASE_UNIT(hertz, "Hz")
UNIT(terahertz, "THz", 1e12)
UNIT(gigahertz, "GHz", 1e9)
UNIT(megahertz, "MHz", 1e6)
UNIT(kilohertz, "kHz", 1e3)
UNIT(millihertz, "mHz", 1e-3)
UNIT(microhertz, "µHz", 1e-6)
UNIT(nanohertz, "nHz", 1e-9)
UNIT(framesPerSecond, "fps", 1)
@end

@implementation NSUnitFuelEfficiency
BASE_UNIT(litersPer100Kilometers, "L/100km")
CONVERTED_UNIT(milesPerImperialGallon, "mpg", reciprocal(1e5 * IMPERIAL_GALLON / MILE))
CONVERTED_UNIT(milesPerGallon, "mpg", reciprocal(1e5 * GALLON / MILE))
@end

@implementation NSUnitIlluminance
BASE_UNIT(lux, "lx")
@end

@implementation NSUnitInformationStorage
BASE_UNIT(bytes, "B")
UNIT(bits, "bit", 0.125)
UNIT(nibbles, "nibble", 0.5)
UNIT(kilobytes, "kB", 1e3)
UNIT(kilobits, "kb", 1e3 / 8)
UNIT(kibibytes, "KiB", 0x1p10)
UNIT(kibibits, "Kib", 0x1p10 / 8)
UNIT(megabytes, "MB", 1e6)
UNIT(megabits, "Mb", 1e6 / 8)
UNIT(mebibytes, "MiB", 0x1p20)
UNIT(mebibits, "Mib", 0x1p20 / 8)
UNIT(gigabytes, "GB", 1e9)
UNIT(gigabits, "Gb", 1e9 / 8)
UNIT(gibibytes, "GiB", 0x1p30)
UNIT(gibibits, "Gib", 0x1p30 / 8)
UNIT(terabytes, "TB", 1e12)
UNIT(terabits, "Tb", 1e12 / 8)
UNIT(tebibytes, "TiB", 0x1p40)
UNIT(tebibits, "Tib", 0x1p40 / 8)
UNIT(petabytes, "PB", 1e15)
UNIT(petabits, "Pb", 1e15 / 8)
UNIT(pebibytes, "PiB", 0x1p50)
UNIT(pebibits, "Pib", 0x1p50 / 8)
UNIT(exabytes, "EB", 1e18)
UNIT(exabits, "Eb", 1e18 / 8)
UNIT(exbibytes, "EiB", 0x1p60)
UNIT(exbibits, "Eib", 0x1p60 / 8)
UNIT(zettabytes, "ZB", 1e21)
UNIT(zettabits, "Zb", 1e21 / 8)
UNIT(zebibytes, "ZiB", 0x1p70)
UNIT(zebibits, "Zib", 0x1p70 / 8)
UNIT(yottabytes, "YB", 1e24)
UNIT(yottabits, "Yb", 1e24 / 8)
UNIT(yobibytes, "YiB", 0x1p80)
UNIT(yobibits, "Yib", 0x1p80 / 8)
@end

@implementation NSUnitLength
BASE_UNIT(meters, "m")
UNIT(megameters, "Mm", 1e6)
UNIT(kilometers, "km", 1e3)
UNIT(hectometers, "hm", 100)
UNIT(decameters, "dam", 10)
UNIT(decimeters, "dm", 0.1)
UNIT(centimeters, "cm", 0.01)
UNIT(millimeters, "mm", 1e-3)
UNIT(micrometers, "µm", 1e-6)
UNIT(nanometers, "nm", 1e-9)
UNIT(picometers, "pm", 1e-12)
UNIT(inches, "in", INCH)
UNIT(feet, "ft", FOOT)
UNIT(yards, "yd", YARD)
UNIT(miles, "mi", MILE)
UNIT(scandinavianMiles, "smi", 1e4)
UNIT(lightyears, "ly", 9.4607304725808e15)
UNIT(nauticalMiles, "NM", 1852)
UNIT(fathoms, "ftm", 2 * YARD)
UNIT(furlongs, "fur", MILE / 8)
UNIT(astronomicalUnits, "ua", ASTRONOMICAL_UNIT)
UNIT(parsecs, "pc", ASTRONOMICAL_UNIT * 648000 / M_PI)
@end

@implementation NSUnitMass
BASE_UNIT(kilograms, "kg")
UNIT(grams, "g", 1e-3)
UNIT(decigrams, "dg", 1e-4)
UNIT(centigrams, "cg", 1e-5)
UNIT(milligrams, "mg", 1e-6)
UNIT(micrograms, "µg", 1e-9)
UNIT(nanograms, "ng", 1e-12)
UNIT(picograms, "pg", 1e-15)
UNIT(ounces, "oz", POUND / 16)
UNIT(poundsMass, "lb", POUND)
UNIT(stones, "st", 14 * POUND)
UNIT(metricTons, "t", 1e3)
UNIT(shortTons, "ton", 2000 * POUND)
UNIT(carats, "ct", 2e-4)
UNIT(ouncesTroy, "oz t", 0.0311034768)
UNIT(slugs, "slug", POUND_FORCE / FOOT)
+ (id)pounds { return self.poundsMass; }
@end

@implementation NSUnitPower
BASE_UNIT(watts, "W")
UNIT(terawatts, "TW", 1e12)
UNIT(gigawatts, "GW", 1e9)
UNIT(megawatts, "MW", 1e6)
UNIT(kilowatts, "kW", 1e3)
UNIT(milliwatts, "mW", 1e-3)
UNIT(microwatts, "µW", 1e-6)
UNIT(nanowatts, "nW", 1e-9)
UNIT(picowatts, "pW", 1e-12)
UNIT(femtowatts, "fW", 1e-15)
UNIT(horsepower, "hp", 550 * FOOT * POUND_FORCE)
@end

@implementation NSUnitPressure
BASE_UNIT(newtonsPerMetersSquared, "N/m²")
UNIT(gigapascals, "GPa", 1e9)
UNIT(megapascals, "MPa", 1e6)
UNIT(kilopascals, "kPa", 1e3)
UNIT(hectopascals, "hPa", 100)
UNIT(inchesOfMercury, "inHg", 3386.389)
UNIT(bars, "bar", 1e5)
UNIT(millibars, "mbar", 100)
UNIT(millimetersOfMercury, "mmHg", 133.322387415)
UNIT(poundsForcePerSquareInch, "psi", POUND_FORCE / INCH / INCH)
@end

@implementation NSUnitSpeed
BASE_UNIT(metersPerSecond, "m/s")
UNIT(kilometersPerHour, "km/h", 1 / 3.6)
UNIT(milesPerHour, "mph", MILE / 3600)
UNIT(knots, "kn", 1852.0 / 3600)
@end

@implementation NSUnitTemperature
BASE_UNIT(kelvin, "K")
CONVERTED_UNIT(celsius, "°C", linear(1, 273.15))
CONVERTED_UNIT(fahrenheit, "°F", linear(5.0 / 9, 459.67 * 5 / 9))
@end

@implementation NSUnitVolume
BASE_UNIT(liters, "L")
UNIT(megaliters, "ML", 1e6)
UNIT(kiloliters, "kL", 1e3)
UNIT(deciliters, "dL", 0.1)
UNIT(centiliters, "cL", 0.01)
UNIT(milliliters, "mL", 1e-3)
UNIT(cubicKilometers, "km³", 1e12)
UNIT(cubicMeters, "m³", 1e3)
UNIT(cubicDecimeters, "dm³", 1)
UNIT(cubicCentimeters, "cm³", 1e-3)
UNIT(cubicMillimeters, "mm³", 1e-6)
UNIT(cubicInches, "in³", cube(INCH))
UNIT(cubicFeet, "ft³", cube(FOOT))
UNIT(cubicYards, "yd³", cube(YARD))
UNIT(cubicMiles, "mi³", cube(MILE))
UNIT(acreFeet, "af", 43560 * cube(FOOT))
UNIT(bushels, "bsh", 2150.42 * cube(INCH))
UNIT(teaspoons, "tsp", GALLON / 768)
UNIT(tablespoons, "tbsp", GALLON / 256)
UNIT(fluidOunces, "fl oz", GALLON / 128)
UNIT(cups, "cup", 0.24)
UNIT(pints, "pt", GALLON / 8)
UNIT(quarts, "qt", GALLON / 4)
UNIT(gallons, "gal", GALLON)
UNIT(imperialTeaspoons, "tsp", IMPERIAL_GALLON / 768)
UNIT(imperialTablespoons, "tbsp", IMPERIAL_GALLON / 256)
UNIT(imperialFluidOunces, "fl oz", IMPERIAL_GALLON / 160)
UNIT(imperialPints, "pt", IMPERIAL_GALLON / 8)
UNIT(imperialQuarts, "qt", IMPERIAL_GALLON / 4)
UNIT(imperialGallons, "gal", IMPERIAL_GALLON)
UNIT(metricCups, "metric cup", 0.25)
@end
// clang-format on
