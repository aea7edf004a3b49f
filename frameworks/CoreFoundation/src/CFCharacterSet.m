// Character sets.
#import "bridge.h"

#import <Foundation/Foundation.h>

CFTypeID CFCharacterSetGetTypeID(void) { return TYPE_ID(NSCharacterSet); }

CFCharacterSetRef CFCharacterSetGetPredefined(CFCharacterSetPredefinedSet which)
{
    const SEL getters[] = {
        [kCFCharacterSetControl] = @selector(controlCharacterSet),
        [kCFCharacterSetWhitespace] = @selector(whitespaceCharacterSet),
        [kCFCharacterSetWhitespaceAndNewline] = @selector(whitespaceAndNewlineCharacterSet),
        [kCFCharacterSetDecimalDigit] = @selector(decimalDigitCharacterSet),
        [kCFCharacterSetLetter] = @selector(letterCharacterSet),
        [kCFCharacterSetLowercaseLetter] = @selector(lowercaseLetterCharacterSet),
        [kCFCharacterSetUppercaseLetter] = @selector(uppercaseLetterCharacterSet),
        [kCFCharacterSetNonBase] = @selector(nonBaseCharacterSet),
        [kCFCharacterSetDecomposable] = @selector(decomposableCharacterSet),
        [kCFCharacterSetAlphaNumeric] = @selector(alphanumericCharacterSet),
        [kCFCharacterSetPunctuation] = @selector(punctuationCharacterSet),
        [kCFCharacterSetIllegal] = @selector(illegalCharacterSet),
        [kCFCharacterSetCapitalizedLetter] = @selector(capitalizedLetterCharacterSet),
        [kCFCharacterSetSymbol] = @selector(symbolCharacterSet),
        [kCFCharacterSetNewline] = @selector(newlineCharacterSet),
    };
    if (which < kCFCharacterSetControl || which > kCFCharacterSetNewline)
        return NULL;
    // Foundation keeps these sets for good.
    return (CFCharacterSetRef)POOLED([NSCharacterSet performSelector:getters[which]]);
}

CFCharacterSetRef CFCharacterSetCreateWithCharactersInRange(CFAllocatorRef allocator, CFRange range)
{
    return OWNED([NSCharacterSet characterSetWithRange:NS_RANGE(range)]);
}
CFCharacterSetRef CFCharacterSetCreateWithCharactersInString(CFAllocatorRef allocator,
                                                             CFStringRef string)
{
    return OWNED([NSCharacterSet characterSetWithCharactersInString:(id)string]);
}
CFCharacterSetRef CFCharacterSetCreateInvertedSet(CFAllocatorRef allocator, CFCharacterSetRef set)
{
    return OWNED([(NSCharacterSet *)set invertedSet]);
}
CFCharacterSetRef CFCharacterSetCreateCopy(CFAllocatorRef allocator, CFCharacterSetRef set)
{
    return CREATED([(id)set copy]);
}
CFMutableCharacterSetRef CFCharacterSetCreateMutable(CFAllocatorRef allocator)
{
    return CREATED([NSMutableCharacterSet new]);
}
CFMutableCharacterSetRef CFCharacterSetCreateMutableCopy(CFAllocatorRef allocator,
                                                         CFCharacterSetRef set)
{
    return CREATED([(id)set mutableCopy]);
}

Boolean CFCharacterSetIsCharacterMember(CFCharacterSetRef set, UniChar character)
{
    return [(NSCharacterSet *)set characterIsMember:character];
}
Boolean CFCharacterSetIsLongCharacterMember(CFCharacterSetRef set, UTF32Char character)
{
    return [(NSCharacterSet *)set longCharacterIsMember:character];
}
Boolean CFCharacterSetIsSupersetOfSet(CFCharacterSetRef set, CFCharacterSetRef other)
{
    return POOLED([(NSCharacterSet *)set isSupersetOfSet:(id)other]);
}

#define CHANGE(set, ...) \
    @autoreleasepool { \
        [(NSMutableCharacterSet *)(set) __VA_ARGS__]; \
    }

void CFCharacterSetAddCharactersInRange(CFMutableCharacterSetRef set, CFRange range)
{
    CHANGE(set, addCharactersInRange : NS_RANGE(range))
}
void CFCharacterSetRemoveCharactersInRange(CFMutableCharacterSetRef set, CFRange range)
{
    CHANGE(set, removeCharactersInRange : NS_RANGE(range))
}
void CFCharacterSetAddCharactersInString(CFMutableCharacterSetRef set, CFStringRef string)
{
    CHANGE(set, addCharactersInString : (id)string)
}
void CFCharacterSetRemoveCharactersInString(CFMutableCharacterSetRef set, CFStringRef string)
{
    CHANGE(set, removeCharactersInString : (id)string)
}
void CFCharacterSetUnion(CFMutableCharacterSetRef set, CFCharacterSetRef other)
{
    CHANGE(set, formUnionWithCharacterSet : (id)other)
}
void CFCharacterSetIntersect(CFMutableCharacterSetRef set, CFCharacterSetRef other)
{
    CHANGE(set, formIntersectionWithCharacterSet : (id)other)
}
void CFCharacterSetInvert(CFMutableCharacterSetRef set) { CHANGE(set, invert) }
