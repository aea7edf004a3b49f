// Tokenizers, on ICU's break iterators.
#import "bridge.h"

#import <Foundation/Foundation.h>
#include <unicode/ubrk.h>
#include <unicode/uchar.h>

__attribute__((visibility("hidden")))
@interface __CFStringTokenizer : NSObject {
  @public
    UBreakIterator *_breaks;
    CFOptionFlags _unit;
    UniChar *_text; // Of the range, which starts at `_offset` in the string.
    CFIndex _offset, _length;
    CFRange _token;
}
@end

@implementation __CFStringTokenizer
- (void)dealloc
{
    ubrk_close(_breaks);
    free(_text);
    [super dealloc];
}
@end

static const CFRange no_token = {kCFNotFound, 0};

CFTypeID CFStringTokenizerGetTypeID(void) { return TYPE_ID(__CFStringTokenizer); }

CFStringTokenizerRef CFStringTokenizerCreate(CFAllocatorRef allocator, CFStringRef string,
                                             CFRange range, CFOptionFlags unit, CFLocaleRef locale)
{
    UBreakIteratorType type = unit == kCFStringTokenizerUnitSentence    ? UBRK_SENTENCE
                              : unit == kCFStringTokenizerUnitLineBreak ? UBRK_LINE
                                                                        : UBRK_WORD;
    if (type == UBRK_WORD && unit != kCFStringTokenizerUnitWord &&
        unit != kCFStringTokenizerUnitWordBoundary)
        return NULL;
    UErrorCode status = U_ZERO_ERROR;
    UBreakIterator *breaks = POOLED(
        ubrk_open(type, [(NSLocale *)locale localeIdentifier].UTF8String ?: "", NULL, 0, &status));
    if (U_FAILURE(status))
        return NULL;
    __CFStringTokenizer *tokenizer = [__CFStringTokenizer new];
    tokenizer->_breaks = breaks;
    tokenizer->_unit = unit;
    CFStringTokenizerSetString((void *)tokenizer, string, range);
    return (void *)tokenizer;
}

void CFStringTokenizerSetString(CFStringTokenizerRef tokenizer, CFStringRef string, CFRange range)
{
    __CFStringTokenizer *object = (id)tokenizer;
    if (!string)
        range = CFRangeMake(0, 0);
    UniChar *text = bridge_copy_characters(string, range);
    ubrk_setText(object->_breaks, text, range.length, &(UErrorCode){U_ZERO_ERROR});
    free(object->_text);
    object->_text = text;
    object->_offset = range.location;
    object->_length = range.length;
    object->_token = no_token;
}

// Moves over the next piece of text, which becomes the token unless the unit skips it.
static CFStringTokenizerTokenType step(__CFStringTokenizer *tokenizer)
{
    int32_t start = ubrk_current(tokenizer->_breaks), end = ubrk_next(tokenizer->_breaks);
    int32_t rule = ubrk_getRuleStatus(tokenizer->_breaks);
    tokenizer->_token = no_token;
    if (end == UBRK_DONE ||
        (tokenizer->_unit == kCFStringTokenizerUnitWord && rule < UBRK_WORD_NONE_LIMIT))
        return kCFStringTokenizerTokenNone;
    tokenizer->_token = CFRangeMake(tokenizer->_offset + start, end - start);
    CFStringTokenizerTokenType type = kCFStringTokenizerTokenNormal;
    if (tokenizer->_unit == kCFStringTokenizerUnitSentence ||
        tokenizer->_unit == kCFStringTokenizerUnitLineBreak)
        return type;
    while (start < end) {
        UChar32 character;
        U16_NEXT(tokenizer->_text, start, end, character);
        type |= u_isdigit(character) ? kCFStringTokenizerTokenHasHasNumbersMask
                : U_GET_GC_MASK(character) & (U_GC_L_MASK | U_GC_M_MASK)
                    ? 0
                    : kCFStringTokenizerTokenHasNonLettersMask;
    }
    return type | (rule >= UBRK_WORD_KANA ? kCFStringTokenizerTokenIsCJWordMask : 0);
}

CFStringTokenizerTokenType CFStringTokenizerAdvanceToNextToken(CFStringTokenizerRef tokenizer)
{
    __CFStringTokenizer *object = (id)tokenizer;
    CFStringTokenizerTokenType type = step(object);
    while (!type && ubrk_current(object->_breaks) < object->_length)
        type = step(object);
    return type;
}

CFStringTokenizerTokenType CFStringTokenizerGoToTokenAtIndex(CFStringTokenizerRef tokenizer,
                                                             CFIndex index)
{
    __CFStringTokenizer *object = (id)tokenizer;
    index -= object->_offset;
    object->_token = no_token;
    if (index < 0 || index >= object->_length)
        return kCFStringTokenizerTokenNone;
    ubrk_following(object->_breaks, index);
    ubrk_previous(object->_breaks);
    return step(object);
}

CFRange CFStringTokenizerGetCurrentTokenRange(CFStringTokenizerRef tokenizer)
{
    return ((__CFStringTokenizer *)tokenizer)->_token;
}
