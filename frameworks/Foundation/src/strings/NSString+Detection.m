// Guessing the encoding of bytes: a byte order mark, then the caller's suggestions, then UTF-8, and
// then ICU's statistics.

#import <Foundation/NSArray.h>
#import <Foundation/NSDictionary.h>
#import <GNUstepBase/GSMime.h>
#include <unicode/ucsdet.h>

#import "strings/encoding.h"

#define DEFINE_KEY(name) NSString *const name = @ #name
DEFINE_KEY(NSStringEncodingDetectionSuggestedEncodingsKey);
DEFINE_KEY(NSStringEncodingDetectionDisallowedEncodingsKey);
DEFINE_KEY(NSStringEncodingDetectionUseOnlySuggestedEncodingsKey);
DEFINE_KEY(NSStringEncodingDetectionAllowLossyKey);
DEFINE_KEY(NSStringEncodingDetectionFromWindowsKey);
DEFINE_KEY(NSStringEncodingDetectionLossySubstitutionKey);
DEFINE_KEY(NSStringEncodingDetectionLikelyLanguageKey);

// Likeliest first, but with those that suit the language, if it is not nil, before the rest.
static NSArray *guesses_of_icu(NSData *data, NSString *language)
{
    NSMutableArray *guesses = [NSMutableArray array];
    UErrorCode status = U_ZERO_ERROR;
    UCharsetDetector *detector = ucsdet_open(&status);
    ucsdet_setText(detector, [data bytes], MIN([data length], INT32_MAX), &status);
    int32_t count = 0, suited = 0;
    const UCharsetMatch **matches = ucsdet_detectAll(detector, &count, &status);
    for (int32_t i = 0; i < count && U_SUCCESS(status); i++) {
        NSString *name = @(ucsdet_getName(matches[i], &status));
        uint32_t encoding = [GSMimeDocument encodingFromCharset:name];
        bool suits = [language isEqual:@(ucsdet_getLanguage(matches[i], &status))];
        if (encoding && (suits || ucsdet_getConfidence(matches[i], &status) > 10))
            [guesses insertObject:@(encoding)
                          atIndex:suits ? (NSUInteger)suited++ : [guesses count]];
    }
    ucsdet_close(detector);
    return guesses;
}

static NSArray *candidates_for(NSData *data, NSDictionary *options)
{
    NSMutableArray *candidates = [NSMutableArray array];
    NSArray *suggested = options[NSStringEncodingDetectionSuggestedEncodingsKey];
    bool may_guess = ![options[NSStringEncodingDetectionUseOnlySuggestedEncodingsKey] boolValue];
    NSNumber *marked = @(encoding_of_mark([data bytes], [data length]));
    if ([marked boolValue] && (may_guess || [suggested containsObject:marked]))
        [candidates addObject:marked];
    if (suggested)
        [candidates addObjectsFromArray:suggested];
    if (may_guess) {
        [candidates addObjectsFromArray:@[ @(NSASCIIStringEncoding), @(NSUTF8StringEncoding) ]];
        NSString *language = options[NSStringEncodingDetectionLikelyLanguageKey];
        NSDictionary *for_windows = @{
            @(NSISOLatin1StringEncoding) : @(NSWindowsCP1252StringEncoding),
            @(NSISOLatin2StringEncoding) : @(NSWindowsCP1250StringEncoding),
            @(NSISOCyrillicStringEncoding) : @(NSWindowsCP1251StringEncoding),
            @(NSISOGreekStringEncoding) : @(NSWindowsCP1253StringEncoding),
            @(NSISOLatin5StringEncoding) : @(NSWindowsCP1254StringEncoding),
        };
        for (NSNumber *guess in
             [guesses_of_icu(data, language) arrayByAddingObject:@(NSISOLatin1StringEncoding)]) {
            if (for_windows[guess] && [options[NSStringEncodingDetectionFromWindowsKey] boolValue])
                [candidates addObject:for_windows[guess]];
            [candidates addObject:guess];
        }
    }
    for (NSNumber *encoding in options[NSStringEncodingDetectionDisallowedEncodingsKey])
        [candidates removeObject:encoding];
    return candidates;
}

static NSString *decode_strictly(const char *bytes, size_t size, NSStringEncoding encoding)
{
    if (encoding == NSASCIIStringEncoding && !bytes_are_ascii(bytes, size))
        return nil;
    return [string_create_decoding(bytes, size, encoding) autorelease];
}

// Takes the shortest run of bytes that is a character, and where there is none, the substitute.
static NSString *decode_lossily(NSData *data, NSStringEncoding encoding, NSString *substitute)
{
    enum { LONGEST_CHARACTER = 4 };
    BUFFER(result);
    for (size_t start = 0, size = [data length]; start < size;) {
        @autoreleasepool {
            NSString *character = nil;
            size_t taken = 0;
            while (![character length] && ++taken <= MIN(LONGEST_CHARACTER, size - start))
                character = decode_strictly((const char *)[data bytes] + start, taken, encoding);
            buffer_append_string(&result, [character length] ? character : substitute);
            start += [character length] ? taken : 1;
        }
    }
    return buffer_string(&result);
}

@implementation NSString (Detection)

+ (NSStringEncoding)stringEncodingForData:(NSData *)data
                          encodingOptions:(NSDictionary *)options
                          convertedString:(NSString **)string
                      usedLossyConversion:(BOOL *)wasLossy
{
    NSArray *candidates = candidates_for(data, options);
    NSString *converted = nil;
    NSStringEncoding encoding = 0;
    for (NSUInteger i = 0; i < [candidates count] && !converted; i++) {
        encoding = [candidates[i] unsignedIntegerValue];
        converted = decode_strictly([data bytes], [data length], encoding);
    }
    NSNumber *may_lose = options[NSStringEncodingDetectionAllowLossyKey];
    bool is_lossy = !converted && [candidates count] && (!may_lose || [may_lose boolValue]);
    if (is_lossy) {
        NSString *substitute = options[NSStringEncodingDetectionLossySubstitutionKey];
        encoding = [candidates[0] unsignedIntegerValue];
        converted = decode_lossily(data, encoding, substitute ? substitute : @"\uFFFD");
    }
    if (string)
        *string = converted;
    if (wasLossy)
        *wasLossy = is_lossy;
    return converted ? encoding : 0;
}

@end
