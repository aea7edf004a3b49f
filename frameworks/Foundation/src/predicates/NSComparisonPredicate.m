// Comparing two values. Nil equals nil and NSNull, and fails every other test.

#import "predicates.h"
#import <Foundation/NSCharacterSet.h>
#import <Foundation/NSCoder.h>
#import <Foundation/NSRegularExpression.h>
#import <Foundation/NSTextCheckingResult.h>
#include <objc/message.h>

@interface NSComparisonPredicate ()
// The last pattern used, which is mostly the next one too.
@property (retain) NSRegularExpression *lastPattern;
@end

@implementation NSComparisonPredicate

- (instancetype)initWithLeftExpression:(NSExpression *)left
                       rightExpression:(NSExpression *)right
                              modifier:(NSComparisonPredicateModifier)modifier
                                  type:(NSPredicateOperatorType)type
                               options:(NSComparisonPredicateOptions)options
{
    self = [super init];
    _leftExpression = [left retain];
    _rightExpression = [right retain];
    _comparisonPredicateModifier = modifier;
    _predicateOperatorType = type;
    _options = options;
    return self;
}

- (instancetype)initWithLeftExpression:(NSExpression *)left
                       rightExpression:(NSExpression *)right
                        customSelector:(SEL)selector
{
    _customSelector = selector;
    return [self initWithLeftExpression:left
                        rightExpression:right
                               modifier:NSDirectPredicateModifier
                                   type:NSCustomSelectorPredicateOperatorType
                                options:0];
}

+ (NSComparisonPredicate *)predicateWithLeftExpression:(NSExpression *)left
                                       rightExpression:(NSExpression *)right
                                              modifier:(NSComparisonPredicateModifier)modifier
                                                  type:(NSPredicateOperatorType)type
                                               options:(NSComparisonPredicateOptions)options
{
    return [[[self alloc] initWithLeftExpression:left
                                 rightExpression:right
                                        modifier:modifier
                                            type:type
                                         options:options] autorelease];
}

+ (NSComparisonPredicate *)predicateWithLeftExpression:(NSExpression *)left
                                       rightExpression:(NSExpression *)right
                                        customSelector:(SEL)selector
{
    return [[[self alloc] initWithLeftExpression:left rightExpression:right
                                  customSelector:selector] autorelease];
}

- (void)dealloc
{
    [_leftExpression release];
    [_rightExpression release];
    [_lastPattern release];
    [super dealloc];
}

static BOOL is_string(id value) { return [value isKindOfClass:NSString.class]; }

static NSStringCompareOptions string_options(NSComparisonPredicateOptions options)
{
    if (options & NSNormalizedPredicateOption)
        return NSLiteralSearch;
    return options & NSCaseInsensitivePredicateOption ? NSCaseInsensitiveSearch : 0;
}

// Regular expressions have no option to ignore diacritics, so all tests take them off first.
static NSString *folded(NSComparisonPredicate *self, NSString *string)
{
    if ((self->_options & ~NSCaseInsensitivePredicateOption) !=
        NSDiacriticInsensitivePredicateOption)
        return string;
    NSCharacterSet *marks = [NSCharacterSet nonBaseCharacterSet];
    return [[string.decomposedStringWithCanonicalMapping componentsSeparatedByCharactersInSet:marks]
        componentsJoinedByString:@""];
}

static NSComparisonResult order(NSComparisonPredicate *self, id left, id right)
{
    if (is_string(left) && is_string(right))
        return [folded(self, left) compare:folded(self, right)
                                   options:string_options(self->_options)];
    if (is_string(left) != is_string(right))
        PREDICATE_RAISE(@"Cannot order %@ and %@", left, right);
    return [(NSNumber *)left compare:right];
}

static BOOL equal(NSComparisonPredicate *self, id left, id right)
{
    if (self->_options && is_string(left) && is_string(right))
        return order(self, left, right) == NSOrderedSame;
    return left == right || [left isEqual:right];
}

static BOOL finds(NSComparisonPredicate *self, id whole, id part, NSStringCompareOptions where)
{
    if (!is_string(whole) || !is_string(part))
        PREDICATE_RAISE(@"Can't do a substring operation with something that isn't a string (lhs = "
                        @"%@ rhs = %@)",
                        whole, part);
    return [folded(self, whole) rangeOfString:folded(self, part)
                                      options:string_options(self->_options) | where]
               .location != NSNotFound;
}

static BOOL contains(NSComparisonPredicate *self, id whole, id part)
{
    if (!whole || is_string(whole))
        return whole && part && finds(self, whole, part, 0);
    if (!self->_options && [whole respondsToSelector:@selector(containsObject:)])
        return [whole containsObject:part ?: NSNull.null];
    if (!predicate_elements(whole))
        PREDICATE_RAISE(@"Can't use in/contains operator with collection %@ (not a collection)",
                        whole);
    for (id element in predicate_elements(whole))
        if (equal(self, predicate_unboxed(element), part))
            return YES;
    return NO;
}

static NSString *pattern_for_wildcards(NSString *wildcards)
{
    NSMutableString *pattern = [NSMutableString string];
    for (NSUInteger i = 0; i < wildcards.length; i++) {
        unichar c = [wildcards characterAtIndex:i];
        if (c == '*' || c == '?') {
            [pattern appendString:c == '*' ? @".*" : @"."];
            continue;
        }
        NSRange range = [wildcards
            rangeOfComposedCharacterSequenceAtIndex:i + (c == '\\' && i + 1 < wildcards.length)];
        [pattern appendString:[NSRegularExpression
                                  escapedPatternForString:[wildcards substringWithRange:range]]];
        i = NSMaxRange(range) - 1;
    }
    return pattern;
}

static BOOL matches(NSComparisonPredicate *self, NSString *string, NSString *pattern)
{
    if (!is_string(string) || !is_string(pattern))
        PREDICATE_RAISE(@"Can't do regex matching on object %@.", string);
    NSStringCompareOptions options = string_options(self->_options);
    string = folded(self, string);
    pattern = folded(self, pattern);
    pattern = [NSString stringWithFormat:@"\\A(?:%@)\\z",
                                         self->_predicateOperatorType == NSLikePredicateOperatorType
                                             ? pattern_for_wildcards(pattern)
                                             : pattern];
    NSRegularExpression *expression = self.lastPattern;
    if (![expression.pattern isEqualToString:pattern])
        self.lastPattern = expression = [NSRegularExpression
            regularExpressionWithPattern:pattern
                                 options:NSRegularExpressionDotMatchesLineSeparators |
                                         (options & NSCaseInsensitiveSearch
                                              ? NSRegularExpressionCaseInsensitive
                                              : 0)
                                   error:NULL];
    if (!expression)
        [NSException raise:NSInternalInconsistencyException
                    format:@"Can't do regex matching with the pattern %@", pattern];
    return [expression firstMatchInString:string options:0
                                    range:NSMakeRange(0, string.length)] != nil;
}

static BOOL is_between(NSComparisonPredicate *self, id value, id bounds)
{
    if (![bounds isKindOfClass:NSArray.class] || [bounds count] != 2)
        PREDICATE_RAISE(@"BETWEEN needs an array of two values, and not %@", bounds);
    return order(self, value, bounds[0]) != NSOrderedAscending &&
           order(self, value, bounds[1]) != NSOrderedDescending;
}

static BOOL test(NSComparisonPredicate *self, id left, id right)
{
    BOOL both = left && right;
    switch (self->_predicateOperatorType) {
    case NSEqualToPredicateOperatorType:
        return equal(self, left, right);
    case NSNotEqualToPredicateOperatorType:
        return !equal(self, left, right);
    case NSLessThanPredicateOperatorType:
        return both && order(self, left, right) == NSOrderedAscending;
    case NSLessThanOrEqualToPredicateOperatorType:
        return both ? order(self, left, right) != NSOrderedDescending : left == right;
    case NSGreaterThanPredicateOperatorType:
        return both && order(self, left, right) == NSOrderedDescending;
    case NSGreaterThanOrEqualToPredicateOperatorType:
        return both ? order(self, left, right) != NSOrderedAscending : left == right;
    case NSMatchesPredicateOperatorType:
    case NSLikePredicateOperatorType:
        return both && matches(self, left, right);
    case NSBeginsWithPredicateOperatorType:
        return both && finds(self, left, right, NSAnchoredSearch);
    case NSEndsWithPredicateOperatorType:
        return both && finds(self, left, right, NSAnchoredSearch | NSBackwardsSearch);
    case NSInPredicateOperatorType:
        return contains(self, right, left);
    case NSContainsPredicateOperatorType:
        return contains(self, left, right);
    case NSBetweenPredicateOperatorType:
        return both && is_between(self, left, right);
    case NSCustomSelectorPredicateOperatorType:
        return self->_customSelector &&
               ((BOOL(*)(id, SEL, id))objc_msgSend)(left, self->_customSelector, right);
    }
    return NO;
}

- (BOOL)evaluateWithObject:(id)object substitutionVariables:(NSDictionary *)variables
{
    predicate_check_trust(_isUntrusted);
    NSMutableDictionary *context = [[variables mutableCopy] autorelease];
    id left = predicate_unboxed([_leftExpression expressionValueWithObject:object context:context]);
    id right = predicate_unboxed([_rightExpression expressionValueWithObject:object
                                                                     context:context]);
    if (_comparisonPredicateModifier == NSDirectPredicateModifier)
        return test(self, left, right);
    if (left && !predicate_elements(left))
        PREDICATE_RAISE(@"The left hand side for an ALL or ANY operator must be either an NSArray "
                        @"or an NSSet.");
    BOOL decisive = _comparisonPredicateModifier == NSAnyPredicateModifier;
    for (id element in predicate_elements(left))
        if (!!test(self, predicate_unboxed(element), right) == decisive)
            return decisive;
    return !decisive;
}

- (instancetype)predicateWithSubstitutionVariables:(NSDictionary *)variables
{
    NSComparisonPredicate *result =
        [self.class predicateWithLeftExpression:[_leftExpression
                                                    _expressionWithSubstitutionVariables:variables]
                                rightExpression:[_rightExpression
                                                    _expressionWithSubstitutionVariables:variables]
                                       modifier:_comparisonPredicateModifier
                                           type:_predicateOperatorType
                                        options:_options];
    result->_customSelector = _customSelector;
    result->_isUntrusted = _isUntrusted;
    return result;
}

- (NSString *)predicateFormat
{
    NSString *options =
        !_options ? @""
                  : [NSString stringWithFormat:@"[%s%s%s]", _options & 1 ? "c" : "",
                                               _options & 2 ? "d" : "", _options & 4 ? "n" : ""];
    const char *modifier = !_comparisonPredicateModifier                            ? ""
                           : _comparisonPredicateModifier == NSAllPredicateModifier ? "ALL "
                                                                                    : "ANY ";
    return [NSString stringWithFormat:@"%s%@ %@%@ %@", modifier, _leftExpression,
                                      predicate_operator_name(_predicateOperatorType)
                                          ?: NSStringFromSelector(_customSelector),
                                      options, _rightExpression];
}

- (BOOL)isEqual:(id)object
{
    NSComparisonPredicate *other = object;
    return [other isKindOfClass:NSComparisonPredicate.class] &&
           _predicateOperatorType == other.predicateOperatorType &&
           _comparisonPredicateModifier == other.comparisonPredicateModifier &&
           _options == other.options && _customSelector == other.customSelector &&
           [_leftExpression isEqual:other.leftExpression] &&
           [_rightExpression isEqual:other.rightExpression];
}

- (NSUInteger)hash
{
    return _leftExpression.hash * 31 + _rightExpression.hash;
}

- (void)allowEvaluation
{
    [super allowEvaluation];
    [_leftExpression allowEvaluation];
    [_rightExpression allowEvaluation];
}

- (void)encodeWithCoder:(NSCoder *)coder
{
    [super encodeWithCoder:coder];
    [coder encodeObject:_leftExpression forKey:@"NSLeftExpression"];
    [coder encodeObject:_rightExpression forKey:@"NSRightExpression"];
    [coder encodeInteger:_comparisonPredicateModifier forKey:@"NSModifier"];
    [coder encodeInteger:_predicateOperatorType forKey:@"NSOperatorType"];
    [coder encodeInteger:_options forKey:@"NSFlags"];
    [coder encodeObject:_customSelector ? NSStringFromSelector(_customSelector) : nil
                 forKey:@"NSSelectorName"];
}

- (instancetype)initWithCoder:(NSCoder *)coder
{
    self =
        [self initWithLeftExpression:
                  [coder decodeObjectOfClass:NSExpression.class forKey:@"NSLeftExpression"]
                     rightExpression:
                         [coder decodeObjectOfClass:NSExpression.class forKey:@"NSRightExpression"]
                            modifier:[coder decodeIntegerForKey:@"NSModifier"]
                                type:[coder decodeIntegerForKey:@"NSOperatorType"]
                             options:[coder decodeIntegerForKey:@"NSFlags"]];
    _customSelector =
        NSSelectorFromString([coder decodeObjectOfClass:NSString.class forKey:@"NSSelectorName"]);
    _isUntrusted = coder.requiresSecureCoding;
    return self;
}

@end
