// Something found in a text, such as a match of a regular expression.
#ifndef __NSTextCheckingResult_h_GNUSTEP_BASE_INCLUDE
#define __NSTextCheckingResult_h_GNUSTEP_BASE_INCLUDE

#import <Foundation/NSDate.h>
#import <Foundation/NSString.h>

@class NSOrthography, NSRegularExpression, NSTimeZone;

NS_ASSUME_NONNULL_BEGIN

typedef NS_OPTIONS(uint64_t, NSTextCheckingType) {
    NSTextCheckingTypeOrthography = 1 << 0,
    NSTextCheckingTypeSpelling = 1 << 1,
    NSTextCheckingTypeGrammar = 1 << 2,
    NSTextCheckingTypeDate = 1 << 3,
    NSTextCheckingTypeAddress = 1 << 4,
    NSTextCheckingTypeLink = 1 << 5,
    NSTextCheckingTypeQuote = 1 << 6,
    NSTextCheckingTypeDash = 1 << 7,
    NSTextCheckingTypeReplacement = 1 << 8,
    NSTextCheckingTypeCorrection = 1 << 9,
    NSTextCheckingTypeRegularExpression = 1 << 10,
    NSTextCheckingTypePhoneNumber = 1 << 11,
    NSTextCheckingTypeTransitInformation = 1 << 12,
};

typedef uint64_t NSTextCheckingTypes;
enum : NSTextCheckingTypes {
    NSTextCheckingAllSystemTypes = 0xffffffffULL,
    NSTextCheckingAllCustomTypes = 0xffffffffULL << 32,
    NSTextCheckingAllTypes = NSTextCheckingAllSystemTypes | NSTextCheckingAllCustomTypes,
};

@interface NSTextCheckingResult : NSObject <NSCopying, NSSecureCoding>

@property (readonly) NSTextCheckingType resultType;
@property (readonly) NSRange range;

// The first is `range`, and the rest are groups. One that took no part is at NSNotFound.
@property (readonly) NSUInteger numberOfRanges;
- (NSRange)rangeAtIndex:(NSUInteger)index;
- (NSRange)rangeWithName:(NSString *)name;
- (NSTextCheckingResult *)resultByAdjustingRangesWithOffset:(NSInteger)offset;

// Each is nil or 0 for the types of result that do not have it.
@property (nullable, readonly, copy) NSRegularExpression *regularExpression;
@property (nullable, readonly, copy) NSOrthography *orthography;
@property (nullable, readonly, copy) NSArray<NSDictionary *> *grammarDetails;
@property (nullable, readonly, copy) NSDate *date;
@property (nullable, readonly, copy) NSTimeZone *timeZone;
@property (readonly) NSTimeInterval duration;
@property (nullable, readonly, copy) NSDictionary *components;
@property (nullable, readonly, copy) NSDictionary *addressComponents;
@property (nullable, readonly, copy) NSURL *URL;
@property (nullable, readonly, copy) NSString *replacementString;
@property (nullable, readonly, copy) NSString *phoneNumber;

+ (NSTextCheckingResult *)regularExpressionCheckingResultWithRanges:(NSRangePointer)ranges
                                                              count:(NSUInteger)count
                                                  regularExpression:
                                                      (NSRegularExpression *)expression;
+ (NSTextCheckingResult *)orthographyCheckingResultWithRange:(NSRange)range
                                                 orthography:(NSOrthography *)orthography;
+ (NSTextCheckingResult *)spellCheckingResultWithRange:(NSRange)range;
+ (NSTextCheckingResult *)grammarCheckingResultWithRange:(NSRange)range
                                                 details:(NSArray<NSDictionary *> *)details;
+ (NSTextCheckingResult *)dateCheckingResultWithRange:(NSRange)range date:(NSDate *)date;
+ (NSTextCheckingResult *)dateCheckingResultWithRange:(NSRange)range
                                                 date:(NSDate *)date
                                             timeZone:(NSTimeZone *)timeZone
                                             duration:(NSTimeInterval)duration;
+ (NSTextCheckingResult *)addressCheckingResultWithRange:(NSRange)range
                                              components:(NSDictionary *)components;
+ (NSTextCheckingResult *)transitInformationCheckingResultWithRange:(NSRange)range
                                                         components:(NSDictionary *)components;
+ (NSTextCheckingResult *)linkCheckingResultWithRange:(NSRange)range URL:(NSURL *)url;
+ (NSTextCheckingResult *)phoneNumberCheckingResultWithRange:(NSRange)range
                                                 phoneNumber:(NSString *)phoneNumber;
+ (NSTextCheckingResult *)quoteCheckingResultWithRange:(NSRange)range
                                     replacementString:(NSString *)replacement;
+ (NSTextCheckingResult *)dashCheckingResultWithRange:(NSRange)range
                                    replacementString:(NSString *)replacement;
+ (NSTextCheckingResult *)replacementCheckingResultWithRange:(NSRange)range
                                           replacementString:(NSString *)replacement;
+ (NSTextCheckingResult *)correctionCheckingResultWithRange:(NSRange)range
                                          replacementString:(NSString *)replacement;

@end

NS_ASSUME_NONNULL_END

#endif
