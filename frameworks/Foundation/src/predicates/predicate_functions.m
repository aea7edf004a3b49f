// The built-in functions of expressions. Arithmetic on integers stays in integers while it fits.

#import "predicates.h"
#import <Foundation/NSDate.h>
#import <Foundation/NSDecimalNumber.h>
#include <dispatch/dispatch.h>
#include <math.h>
#include <stdlib.h>

NSArray *predicate_elements(id collection)
{
    if ([collection isKindOfClass:NSArray.class])
        return collection;
    if ([collection isKindOfClass:NSSet.class] || [collection isKindOfClass:NSOrderedSet.class] ||
        [collection isKindOfClass:NSDictionary.class])
        return [[collection objectEnumerator] allObjects];
    return nil;
}

static NSArray *list(id collection)
{
    NSArray *elements = predicate_elements(collection);
    if (!elements && collection)
        PREDICATE_RAISE(@"%@ is not a collection", collection);
    return elements ?: @[];
}

static bool is_integer(id number)
{
    return [number isKindOfClass:NSNumber.class] && !strchr("fd", *[number objCType]) &&
           [number doubleValue] < 0x1p63;
}

static double real(id number)
{
    return [number isKindOfClass:NSDate.class] ? [number timeIntervalSinceReferenceDate]
                                               : [number doubleValue];
}

static id arithmetic(char sign, id left, id right)
{
    if (!left || !right)
        return nil;
    long long a = 0, b = 0, result;
    if (is_integer(left) && is_integer(right)) {
        a = [left longLongValue], b = [right longLongValue];
        if ((sign == '+' && !__builtin_add_overflow(a, b, &result)) ||
            (sign == '-' && !__builtin_sub_overflow(a, b, &result)) ||
            (sign == '*' && !__builtin_mul_overflow(a, b, &result)))
            return @(result);
        if (strchr("/%", sign) && b && (a != LLONG_MIN || b != -1))
            return @(sign == '/' ? a / b : a % b);
    }
    double x = real(left), y = real(right);
    double value = sign == '+'   ? x + y
                   : sign == '-' ? x - y
                   : sign == '*' ? x * y
                   : sign == '/' ? x / y
                                 : fmod(x, y);
    bool is_date = [left isKindOfClass:NSDate.class] != [right isKindOfClass:NSDate.class];
    return is_date ? (id)[NSDate dateWithTimeIntervalSinceReferenceDate:value] : @(value);
}

static id sum(id collection)
{
    id total = @0;
    for (id element in list(collection))
        total = arithmetic('+', total, predicate_unboxed(element) ?: @0);
    return total;
}

static double average(id collection)
{
    return [sum(collection) doubleValue] / list(collection).count;
}

static NSArray *sorted(id collection)
{
    return [list(collection) sortedArrayUsingSelector:@selector(compare:)];
}

static id median(id collection)
{
    NSArray *order = sorted(collection);
    NSUInteger middle = order.count / 2;
    return !order.count      ? nil
           : order.count % 2 ? order[middle]
                             : @((real(order[middle - 1]) + real(order[middle])) / 2);
}

static id mode(id collection)
{
    NSCountedSet *counts = [NSCountedSet setWithArray:list(collection)];
    NSMutableArray *commonest = [NSMutableArray array];
    NSUInteger most = 0;
    for (id element in counts)
        most = MAX(most, [counts countForObject:element]);
    for (id element in counts)
        if ([counts countForObject:element] == most)
            [commonest addObject:element];
    return sorted(commonest);
}

static id deviation(id collection)
{
    double mean = average(collection), squares = 0;
    for (id element in list(collection))
        squares += pow(real(element) - mean, 2);
    return @(sqrt(squares / list(collection).count));
}

static id element(id collection, id index)
{
    if (!collection || [collection isKindOfClass:NSDictionary.class])
        return index ? [collection objectForKey:index] : nil;
    return [list(collection) objectAtIndex:[index unsignedIntegerValue]];
}

static id cast(id object, NSString *type)
{
    if ([type isEqual:@"NSDate"])
        return [NSDate dateWithTimeIntervalSinceReferenceDate:real(object)];
    if ([type isEqual:@"NSNumber"])
        return @(real(object));
    if ([type isEqual:@"NSDecimalNumber"])
        return [NSDecimalNumber decimalNumberWithString:[object description]];
    if ([type isEqual:@"Class"])
        return NSClassFromString(object);
    if (![type isEqual:@"NSString"])
        PREDICATE_RAISE(@"Cannot cast %@ to %@", object, type);
    return [object description];
}

static unsigned long long bits(id number) { return [number longLongValue]; }

static NSDictionary<NSString *, id (^)(id, id)> *functions(void)
{
    static NSDictionary *table;
    static dispatch_once_t once;
#define F(name, ...) \
    @name : ^id(id a, id b) { \
        return __VA_ARGS__; \
    }
    dispatch_once(&once, ^{
        table =
            [@{ F("sum:", sum(a)),
                F("count:", @(list(a).count)),
                F("min:", sorted(a).firstObject),
                F("max:", sorted(a).lastObject),
                F("average:", list(a).count ? @(average(a)) : nil),
                F("median:", median(a)),
                F("mode:", mode(a)),
                F("stddev:", deviation(a)),
                F("first:", list(a).firstObject),
                F("last:", list(a).lastObject),
                F("objectFrom:withIndex:", element(a, b)),
                F("add:to:", arithmetic('+', a, b)),
                F("from:subtract:", arithmetic('-', a, b)),
                F("multiply:by:", arithmetic('*', a, b)),
                F("divide:by:", arithmetic('/', a, b)),
                F("modulus:by:", arithmetic('%', a, b)),
                F("raise:toPower:", @(pow(real(a), real(b)))),
                F("sqrt:", @(sqrt(real(a)))),
                F("log:", @(log10(real(a)))),
                F("ln:", @(log(real(a)))),
                F("exp:", @(exp(real(a)))),
                F("floor:", is_integer(a) ? a : @(floor(real(a)))),
                F("ceiling:", is_integer(a) ? a : @(ceil(real(a)))),
                F("trunc:", is_integer(a) ? a : @(trunc(real(a)))),
                F("abs:", real(a) < 0 ? arithmetic('-', @0, a) : a),
                F("bitwiseAnd:with:", @((long long)(bits(a) & bits(b)))),
                F("bitwiseOr:with:", @((long long)(bits(a) | bits(b)))),
                F("bitwiseXor:with:", @((long long)(bits(a) ^ bits(b)))),
                F("leftshift:by:", @(bits(b) < 64 ? (long long)(bits(a) << bits(b)) : 0)),
                F("rightshift:by:", @([a longLongValue] >> (bits(b) < 64 ? bits(b) : 63))),
                F("onesComplement:", @((long long)~bits(a))),
                F("uppercase:", [a uppercaseString]),
                F("lowercase:", [a lowercaseString]),
                F("length:", @([(NSString *)a length])),
                F("random", @(arc4random() / 0x1p32)),
                F("random:", @(arc4random_uniform([a unsignedIntValue]))),
                F("randomn:", @(arc4random_uniform([a unsignedIntValue]))),
                F("now", NSDate.now),
                F("noindex:", a),
                F("castObject:toType:", cast(a, b)) } retain];
    });
    return table;
}

NSString *predicate_function_named(NSString *name)
{
    if (!name || functions()[name])
        return name;
    name = [name isEqual:@"avg"] ? @"average:" : [name stringByAppendingString:@":"];
    return functions()[name] ? name : nil;
}

id predicate_call(NSString *function, NSArray *values)
{
    return functions()[function](predicate_unboxed(values.firstObject),
                                 predicate_unboxed(values.lastObject));
}
