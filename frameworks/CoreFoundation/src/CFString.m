// Making strings and reading them, and the class of CFSTR's constants.
#import "bridge.h"
#import "constant.h"

#import <Foundation/Foundation.h>

// As clang lays a constant out. Its text is ASCII, or else UTF-16.
typedef struct {
    void *isa;
    int flags;
    const void *text;
    long length;
} constant_t;

enum { IS_UTF16 = 0x10 };

@interface __NSCFConstantString : NSString
@end

__asm__(".globl __CFConstantStringClassReference\n"
        ".set __CFConstantStringClassReference, \"OBJC_CLASS_$___NSCFConstantString\"");

// The text of a constant if it has that form, or else NULL.
static const void *constant_text(CFStringRef string, int form)
{
    const constant_t *constant = (const void *)string;
    bool is_constant = object_getClass((id)string) == [__NSCFConstantString class];
    return is_constant && (constant->flags & IS_UTF16) == form ? constant->text : NULL;
}

@implementation __NSCFConstantString
CONSTANT_OBJECT_METHODS

// Foundation makes more of a receiver's class, and means an ordinary string.
+ (id)allocWithZone:(NSZone *)zone
{
    return (id)[NSString allocWithZone:zone];
}

- (NSUInteger)length
{
    return ((constant_t *)self)->length;
}

- (void)getCharacters:(unichar *)buffer range:(NSRange)range
{
    const constant_t *constant = (void *)self;
    bridge_check_range(sel_getName(_cmd), CFRangeMake(range.location, range.length),
                       constant->length);
    for (NSUInteger i = range.location; i < NSMaxRange(range); i++)
        *buffer++ = constant->flags & IS_UTF16 ? ((const unichar *)constant->text)[i]
                                               : ((const UInt8 *)constant->text)[i];
}

- (unichar)characterAtIndex:(NSUInteger)index
{
    unichar character = 0;
    [self getCharacters:&character range:NSMakeRange(index, 1)];
    return character;
}

- (const char *)UTF8String
{
    return constant_text((void *)self, 0) ?: super.UTF8String;
}
- (id)copyWithZone:(NSZone *)zone
{
    return self;
}
- (Class)classForCoder
{
    return [NSString class];
}
@end

UniChar *bridge_copy_characters(CFStringRef string, CFRange range)
{
    bridge_check_range("CFString", range, CFStringGetLength(string));
    UniChar *characters = bridge_reallocate(NULL, range.length, sizeof *characters);
    CFStringGetCharacters(string, range, characters);
    return characters;
}

CFTypeID CFStringGetTypeID(void) { return TYPE_ID(NSString); }

CFStringRef CFStringCreateWithCharacters(CFAllocatorRef allocator, const UniChar *characters,
                                         CFIndex length)
{
    return CREATED([[NSString alloc] initWithCharacters:characters length:length]);
}

CFStringRef CFStringCreateWithCharactersNoCopy(CFAllocatorRef allocator, const UniChar *characters,
                                               CFIndex length, CFAllocatorRef deallocator)
{
    CFStringRef string = CFStringCreateWithCharacters(allocator, characters, length);
    CFAllocatorDeallocate(deallocator, (void *)characters);
    return string;
}

CFStringRef CFStringCreateCopy(CFAllocatorRef allocator, CFStringRef string)
{
    return CREATED([(id)string copy]);
}

CFStringRef CFStringCreateWithSubstring(CFAllocatorRef allocator, CFStringRef string, CFRange range)
{
    return OWNED([(NSString *)string substringWithRange:NS_RANGE(range)]);
}

CFStringRef CFStringCreateWithFormat(CFAllocatorRef allocator, CFDictionaryRef options,
                                     CFStringRef format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    CFStringRef string =
        CFStringCreateWithFormatAndArguments(allocator, options, format, arguments);
    va_end(arguments);
    return string;
}

CFStringRef CFStringCreateWithFormatAndArguments(CFAllocatorRef allocator, CFDictionaryRef options,
                                                 CFStringRef format, va_list arguments)
{
    return CREATED([[NSString alloc] initWithFormat:(id)format
                                             locale:(id)options
                                          arguments:arguments]);
}

CFStringRef CFStringCreateByCombiningStrings(CFAllocatorRef allocator, CFArrayRef strings,
                                             CFStringRef separator)
{
    return OWNED([(NSArray *)strings componentsJoinedByString:(id)separator]);
}

CFArrayRef CFStringCreateArrayBySeparatingStrings(CFAllocatorRef allocator, CFStringRef string,
                                                  CFStringRef separator)
{
    return OWNED([(NSString *)string componentsSeparatedByString:(id)separator]);
}

CFIndex CFStringGetLength(CFStringRef string) { return [(NSString *)string length]; }
UniChar CFStringGetCharacterAtIndex(CFStringRef string, CFIndex index)
{
    return [(NSString *)string characterAtIndex:index];
}
void CFStringGetCharacters(CFStringRef string, CFRange range, UniChar *characters)
{
    [(NSString *)string getCharacters:characters range:NS_RANGE(range)];
}

const UniChar *CFStringGetCharactersPtr(CFStringRef string)
{
    return constant_text(string, IS_UTF16);
}

const char *CFStringGetCStringPtr(CFStringRef string, CFStringEncoding encoding)
{
    bool extends_ascii = encoding == kCFStringEncodingASCII || encoding == kCFStringEncodingUTF8 ||
                         encoding == kCFStringEncodingMacRoman ||
                         encoding == kCFStringEncodingISOLatin1;
    return extends_ascii ? constant_text(string, 0) : NULL;
}

SInt32 CFStringGetIntValue(CFStringRef string) { return POOLED([(NSString *)string intValue]); }
double CFStringGetDoubleValue(CFStringRef string)
{
    return POOLED([(NSString *)string doubleValue]);
}

CFRange CFStringGetRangeOfComposedCharactersAtIndex(CFStringRef string, CFIndex index)
{
    NSRange range = POOLED([(NSString *)string rangeOfComposedCharacterSequenceAtIndex:index]);
    return CFRangeMake(range.location, range.length);
}

void CFStringGetLineBounds(CFStringRef string, CFRange range, CFIndex *start, CFIndex *end,
                           CFIndex *contents_end)
{
    [(NSString *)string getLineStart:(NSUInteger *)start
                                 end:(NSUInteger *)end
                         contentsEnd:(NSUInteger *)contents_end
                            forRange:NS_RANGE(range)];
}

void CFStringGetParagraphBounds(CFStringRef string, CFRange range, CFIndex *start, CFIndex *end,
                                CFIndex *contents_end)
{
    [(NSString *)string getParagraphStart:(NSUInteger *)start
                                      end:(NSUInteger *)end
                              contentsEnd:(NSUInteger *)contents_end
                                 forRange:NS_RANGE(range)];
}
