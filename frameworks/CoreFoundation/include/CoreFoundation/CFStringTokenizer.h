// Splits a string into words, sentences or lines, by the rules of Unicode.
#ifndef __COREFOUNDATION_CFSTRINGTOKENIZER__
#define __COREFOUNDATION_CFSTRINGTOKENIZER__

#include <CoreFoundation/CFString.h>

CF_IMPLICIT_BRIDGING_ENABLED

typedef struct CF_BRIDGED_MUTABLE_TYPE(id) __CFStringTokenizer *CFStringTokenizerRef;

/// The unit Word skips spaces and punctuation, and WordBoundary makes tokens of them too.
enum : CFOptionFlags {
    kCFStringTokenizerUnitWord = 0,
    kCFStringTokenizerUnitSentence = 1,
    kCFStringTokenizerUnitLineBreak = 3,
    kCFStringTokenizerUnitWordBoundary = 4,
};

typedef CF_OPTIONS(CFOptionFlags, CFStringTokenizerTokenType) {
    kCFStringTokenizerTokenNone = 0,
    kCFStringTokenizerTokenNormal = 1,
    kCFStringTokenizerTokenHasHasNumbersMask = 1 << 3,
    kCFStringTokenizerTokenHasNonLettersMask = 1 << 4,
    kCFStringTokenizerTokenIsCJWordMask = 1 << 5,
};

CF_EXPORT CFTypeID CFStringTokenizerGetTypeID(void);

/// NULL for an unknown unit. The string and the locale may be NULL.
CF_EXPORT CFStringTokenizerRef CFStringTokenizerCreate(CFAllocatorRef allocator, CFStringRef string,
                                                       CFRange range, CFOptionFlags unit,
                                                       CFLocaleRef locale);

CF_EXPORT void CFStringTokenizerSetString(CFStringTokenizerRef tokenizer, CFStringRef string,
                                          CFRange range);
CF_EXPORT CFStringTokenizerTokenType
CFStringTokenizerAdvanceToNextToken(CFStringTokenizerRef tokenizer);

/// Goes to the token that has the character at `index`, if one has.
CF_EXPORT CFStringTokenizerTokenType
CFStringTokenizerGoToTokenAtIndex(CFStringTokenizerRef tokenizer, CFIndex index);

/// The location is kCFNotFound if there is no token.
CF_EXPORT CFRange CFStringTokenizerGetCurrentTokenRange(CFStringTokenizerRef tokenizer);

CF_IMPLICIT_BRIDGING_DISABLED

#endif
