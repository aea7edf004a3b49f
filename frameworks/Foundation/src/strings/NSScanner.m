// Each scan passes the characters to be skipped, reads what follows, and only then moves on.

#import <Foundation/NSLocale.h>
#import <Foundation/NSScanner.h>

#import "numbers/decimal.h"
#import "strings/character_sets.h"
#import "strings/format.h"
#import "strings/scanning.h"
#import "strings/search.h"

// Reads at `*index`, and passes what it read.
typedef bool (^reader_t)(text_t text, size_t *index);

// It goes through the accessors, which a subclass may override.
static BOOL scan(NSScanner *scanner, NSString **into, NS_NOESCAPE reader_t read)
{
    TEXT_OF(text, [scanner string]);
    size_t start = set_span([scanner charactersToBeSkipped], text, [scanner scanLocation], true);
    size_t end = start;
    if (start >= text.length || !read(text, &end) || end == start)
        return NO;
    if (into)
        *into = string_with_text(text_slice(text, start, end));
    [scanner setScanLocation:end];
    return YES;
}

static unichar decimal_point(NSScanner *scanner)
{
    return [scanner locale] ? [format_decimal_separator([scanner locale]) characterAtIndex:0] : '.';
}

static BOOL scan_unsigned(NSScanner *scanner, int radix, unsigned long long *value)
{
    return scan(scanner, NULL, ^bool(text_t text, size_t *index) {
        unsigned long long unwanted;
        int chosen = radix;
        if (!radix && text_at(text, *index) == '0' && *index + 1 < text.length)
            chosen = (text_at(text, *index + 1) | 0x20) == 'x' ? 16 : 8;
        size_t start = *index;
        return !scan_sign(text, index) &&
               scan_natural(text, index, chosen ? chosen : 10, value ? value : &unwanted) &&
               (radix || chosen != 16 || *index > start + 2); // "0x" alone names no radix.
    });
}

static BOOL scan_unsigned_int(NSScanner *scanner, int radix, unsigned *value)
{
    unsigned long long wide;
    BOOL is_found = scan_unsigned(scanner, radix, &wide);
    if (is_found && value)
        *value = MIN(wide, UINT_MAX);
    return is_found;
}

// Sets whichever of the two is not NULL.
static BOOL scan_floating(NSScanner *scanner, int radix, double *wide, float *narrow)
{
    return scan(scanner, NULL, ^bool(text_t text, size_t *index) {
        double value;
        if (!scan_real(text, index, radix, decimal_point(scanner), &value))
            return false;
        if (wide)
            *wide = value;
        if (narrow)
            *narrow = (float)value;
        return true;
    });
}

@implementation NSScanner

+ (instancetype)scannerWithString:(NSString *)string
{
    return [[[self alloc] initWithString:string] autorelease];
}

+ (id)localizedScannerWithString:(NSString *)string
{
    NSScanner *scanner = [self scannerWithString:string];
    [scanner setLocale:[NSLocale currentLocale]];
    return scanner;
}

- (instancetype)init
{
    return [self initWithString:@""];
}

- (instancetype)initWithString:(NSString *)string
{
    if ((self = [super init])) {
        _string = string ? [[NSString alloc] initWithString:string] : @"";
        _charactersToBeSkipped = [[NSCharacterSet whitespaceAndNewlineCharacterSet] retain];
    }
    return self;
}

- (void)dealloc
{
    [_string release];
    [_charactersToBeSkipped release];
    [_locale release];
    [super dealloc];
}

- (id)copyWithZone:(NSZone *)zone
{
    NSScanner *copy = [[[self class] allocWithZone:zone] initWithString:[self string]];
    [copy setScanLocation:[self scanLocation]];
    [copy setCharactersToBeSkipped:[self charactersToBeSkipped]];
    [copy setCaseSensitive:[self caseSensitive]];
    [copy setLocale:[self locale]];
    return copy;
}

- (void)setScanLocation:(NSUInteger)location
{
    REQUIRE_RANGE(((NSRange){location, 0}), [[self string] length]);
    _scanLocation = location;
}

- (BOOL)isAtEnd
{
    TEXT_OF(text, [self string]);
    return set_span([self charactersToBeSkipped], text, [self scanLocation], true) >= text.length;
}

// MARK: Numbers

- (BOOL)scanLongLong:(long long *)value
{
    return scan(self, NULL, ^bool(text_t text, size_t *index) {
        long long unwanted;
        return scan_integer(text, index, value ? value : &unwanted);
    });
}

- (BOOL)scanInteger:(NSInteger *)value
{
    return [self scanLongLong:(long long *)value];
}

- (BOOL)scanInt:(int *)value
{
    long long wide;
    BOOL is_found = [self scanLongLong:&wide];
    if (is_found && value)
        *value = clamp_to_int(wide);
    return is_found;
}

- (BOOL)scanUnsignedLongLong:(unsigned long long *)value
{
    return scan_unsigned(self, 10, value);
}

- (BOOL)scanHexLongLong:(unsigned long long *)value
{
    return scan_unsigned(self, 16, value);
}

- (BOOL)scanRadixUnsignedLongLong:(unsigned long long *)value
{
    return scan_unsigned(self, 0, value);
}

- (BOOL)scanHexInt:(unsigned *)value
{
    return scan_unsigned_int(self, 16, value);
}

- (BOOL)scanRadixUnsignedInt:(unsigned *)value
{
    return scan_unsigned_int(self, 0, value);
}

- (BOOL)scanDouble:(double *)value
{
    return scan_floating(self, 10, value, NULL);
}

- (BOOL)scanFloat:(float *)value
{
    return scan_floating(self, 10, NULL, value);
}

- (BOOL)scanHexDouble:(double *)value
{
    return scan_floating(self, 16, value, NULL);
}

- (BOOL)scanHexFloat:(float *)value
{
    return scan_floating(self, 16, NULL, value);
}

- (BOOL)scanDecimal:(NSDecimal *)value
{
    return scan(self, NULL, ^bool(text_t text, size_t *index) {
        NSDecimal unwanted;
        return decimal_scan(text, index, decimal_point(self), value ? value : &unwanted);
    });
}

// MARK: Text

- (BOOL)scanString:(NSString *)string intoString:(NSString **)value
{
    NSStringCompareOptions options = [self caseSensitive] ? 0 : NSCaseInsensitiveSearch;
    return scan(self, value, ^bool(text_t text, size_t *index) {
        *index += search_first(text_from(text, *index), string, options | NSAnchoredSearch).length;
        return true;
    });
}

- (BOOL)scanUpToString:(NSString *)string intoString:(NSString **)value
{
    NSStringCompareOptions options = [self caseSensitive] ? 0 : NSCaseInsensitiveSearch;
    return scan(self, value, ^bool(text_t text, size_t *index) {
        text_t rest = text_from(text, *index);
        NSRange match = search_first(rest, string, options);
        *index += match.length ? match.location : rest.length;
        return true;
    });
}

- (BOOL)scanCharactersFromSet:(NSCharacterSet *)set intoString:(NSString **)value
{
    return scan(self, value, ^bool(text_t text, size_t *index) {
        return (*index = set_span(set, text, *index, true));
    });
}

- (BOOL)scanUpToCharactersFromSet:(NSCharacterSet *)set intoString:(NSString **)value
{
    return scan(self, value, ^bool(text_t text, size_t *index) {
        return (*index = set_span(set, text, *index, false));
    });
}

@end
