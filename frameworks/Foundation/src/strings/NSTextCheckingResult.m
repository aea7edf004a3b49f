// One class serves every type of result: it has ranges, and one detail whose meaning is the type's.

#import <Foundation/Foundation.h>

#import "strings/regular_expressions.h"
#import "support/errors.h"

@implementation NSTextCheckingResult {
    NSRange *_ranges;
    id _detail;
}

static NSTextCheckingResult *make(NSTextCheckingType type, id detail, NSUInteger count)
{
    NSTextCheckingResult *result = [[NSTextCheckingResult new] autorelease];
    result->_resultType = type;
    result->_detail = [detail copy];
    result->_ranges = resize_or_raise(NULL, count * sizeof(NSRange));
    result->_numberOfRanges = count;
    return result;
}

static NSTextCheckingResult *make_at(NSRange range, NSTextCheckingType type, id detail)
{
    NSTextCheckingResult *result = make(type, detail, 1);
    result->_ranges[0] = range;
    return result;
}

NSTextCheckingResult *match_make(NSRegularExpression *expression, NSUInteger count,
                                 NSRange **ranges)
{
    NSTextCheckingResult *result = make(NSTextCheckingTypeRegularExpression, expression, count);
    *ranges = result->_ranges;
    return result;
}

- (void)dealloc
{
    free(_ranges);
    [_detail release];
    [_timeZone release];
    [super dealloc];
}

+ (NSTextCheckingResult *)regularExpressionCheckingResultWithRanges:(NSRangePointer)ranges
                                                              count:(NSUInteger)count
                                                  regularExpression:
                                                      (NSRegularExpression *)expression
{
    REQUIRE_ARGUMENT(ranges && count);
    NSTextCheckingResult *result = make(NSTextCheckingTypeRegularExpression, expression, count);
    memcpy(result->_ranges, ranges, count * sizeof *ranges);
    return result;
}

+ (NSTextCheckingResult *)spellCheckingResultWithRange:(NSRange)range
{
    return make_at(range, NSTextCheckingTypeSpelling, nil);
}

+ (NSTextCheckingResult *)dateCheckingResultWithRange:(NSRange)range
                                                 date:(NSDate *)date
                                             timeZone:(NSTimeZone *)timeZone
                                             duration:(NSTimeInterval)duration
{
    NSTextCheckingResult *result = make_at(range, NSTextCheckingTypeDate, date);
    result->_timeZone = [timeZone copy];
    result->_duration = duration;
    return result;
}

#define MAKER(prefix, label, Detail, Type) \
    +(NSTextCheckingResult *)prefix##CheckingResultWithRange : (NSRange)range label \
        : (Detail *)detail \
    { \
        return make_at(range, NSTextCheckingType##Type, detail); \
    }

MAKER(orthography, orthography, NSOrthography, Orthography)
MAKER(grammar, details, NSArray, Grammar)
MAKER(date, date, NSDate, Date)
MAKER(address, components, NSDictionary, Address)
MAKER(transitInformation, components, NSDictionary, TransitInformation)
MAKER(link, URL, NSURL, Link)
MAKER(phoneNumber, phoneNumber, NSString, PhoneNumber)
MAKER(quote, replacementString, NSString, Quote)
MAKER(dash, replacementString, NSString, Dash)
MAKER(replacement, replacementString, NSString, Replacement)
MAKER(correction, replacementString, NSString, Correction)

#define DETAIL(name, types) \
    -(id)name { return _resultType & (types) ? _detail : nil; }

DETAIL(regularExpression, NSTextCheckingTypeRegularExpression)
DETAIL(orthography, NSTextCheckingTypeOrthography)
DETAIL(grammarDetails, NSTextCheckingTypeGrammar)
DETAIL(date, NSTextCheckingTypeDate)
DETAIL(components, NSTextCheckingTypeAddress | NSTextCheckingTypeTransitInformation)
DETAIL(addressComponents, NSTextCheckingTypeAddress)
DETAIL(URL, NSTextCheckingTypeLink)
DETAIL(phoneNumber, NSTextCheckingTypePhoneNumber)
DETAIL(replacementString, NSTextCheckingTypeQuote | NSTextCheckingTypeDash |
                              NSTextCheckingTypeReplacement | NSTextCheckingTypeCorrection)

- (NSRange)range
{
    return [self rangeAtIndex:0];
}

- (NSRange)rangeAtIndex:(NSUInteger)index
{
    REQUIRE_INDEX(index, _numberOfRanges);
    return _ranges[index];
}

- (NSRange)rangeWithName:(NSString *)name
{
    NSUInteger group = expression_group_named([self regularExpression], name);
    return group < _numberOfRanges ? _ranges[group] : (NSRange){NSNotFound, 0};
}

- (NSTextCheckingResult *)resultByAdjustingRangesWithOffset:(NSInteger)offset
{
    NSTextCheckingResult *result = make(_resultType, _detail, _numberOfRanges);
    result->_timeZone = [_timeZone retain];
    result->_duration = _duration;
    for (NSUInteger i = 0; i < _numberOfRanges; i++) {
        NSRange range = _ranges[i];
        if (range.location != NSNotFound && (NSInteger)(range.location += offset) < 0)
            raise_in_method(NSInvalidArgumentException, self, _cmd,
                            @"%ld moves %@ before the start", offset,
                            NSStringFromRange(_ranges[i]));
        result->_ranges[i] = range;
    }
    return result;
}

- (id)copyWithZone:(NSZone *)zone
{
    return [self retain];
}

- (NSString *)description
{
    return [NSString stringWithFormat:@"%@%@{%@}", [super description],
                                      _numberOfRanges ? NSStringFromRange(*_ranges) : @"", _detail];
}

+ (BOOL)supportsSecureCoding
{
    return YES;
}

- (void)encodeWithCoder:(NSCoder *)coder
{
    [coder encodeInt64:_resultType forKey:@"NSResultType"];
    [coder encodeBytes:(uint8_t *)_ranges
                length:_numberOfRanges * sizeof(NSRange)
                forKey:@"NSRanges"];
    [coder encodeObject:_detail forKey:@"NSDetail"];
    [coder encodeObject:_timeZone forKey:@"NSTimeZone"];
    [coder encodeDouble:_duration forKey:@"NSDuration"];
}

- (instancetype)initWithCoder:(NSCoder *)coder
{
    if (!(self = [super init]))
        return nil;
    NSUInteger size = 0;
    const uint8_t *ranges = [coder decodeBytesForKey:@"NSRanges" returnedLength:&size];
    if (ranges)
        _ranges = memcpy(resize_or_raise(NULL, size), ranges, size);
    _numberOfRanges = ranges ? size / sizeof(NSRange) : 0;
    _resultType = [coder decodeInt64ForKey:@"NSResultType"];
    NSSet *details = [NSSet setWithObjects:[NSRegularExpression class], [NSOrthography class],
                                           [NSArray class], [NSDictionary class], [NSDate class],
                                           [NSURL class], [NSString class], [NSValue class], nil];
    if (_resultType & NSTextCheckingTypeRegularExpression)
        details = [NSSet setWithObject:[NSRegularExpression class]];
    _detail = [[coder decodeObjectOfClasses:details forKey:@"NSDetail"] retain];
    _timeZone = [[coder decodeObjectOfClass:[NSTimeZone class] forKey:@"NSTimeZone"] retain];
    _duration = [coder decodeDoubleForKey:@"NSDuration"];
    return self;
}

@end
