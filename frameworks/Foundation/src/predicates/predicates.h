// What the parser, the predicates and the expressions share.

#import <Foundation/NSComparisonPredicate.h>
#import <Foundation/NSCompoundPredicate.h>
#import <Foundation/NSException.h>
#import <Foundation/NSNull.h>
#import <Foundation/NSString.h>
#import <Foundation/NSValue.h>

@interface NSPredicate () {
  @package
    BOOL _isUntrusted;
}
@end

@interface NSExpression ()
- (NSExpression *)_expressionWithSubstitutionVariables:(NSDictionary *)variables;
// A key path that starts at the value of another expression.
+ (NSExpression *)_expressionForKeyPath:(NSString *)path of:(NSExpression *)operand;
@end

#pragma GCC visibility push(hidden)

// Either gives a predicate or an expression, as `wanted` says, or raises.
id predicate_parse_list(Class wanted, NSString *format, va_list arguments);
id predicate_parse_array(Class wanted, NSString *format, NSArray *arguments);

// How the language writes an operator. Nil for a custom selector.
NSString *predicate_operator_name(NSPredicateOperatorType type);

// A built-in function's full name, such as "sum:" for "sum". Nil if there is none.
NSString *predicate_function_named(NSString *name);

// Nil among the values is NSNull.
id predicate_call(NSString *function, NSArray *values);

// The elements of an array or a set, or the values of a dictionary. Nil for any other object.
NSArray *predicate_elements(id collection);

void predicate_check_trust(BOOL is_untrusted);

static inline id predicate_unboxed(id value) { return value == NSNull.null ? nil : value; }

#define PREDICATE_RAISE(...) [NSException raise:NSInvalidArgumentException format:__VA_ARGS__]

#pragma GCC visibility pop
