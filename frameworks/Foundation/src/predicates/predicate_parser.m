// One grammar reads predicates and expressions alike, and each operator checks which it was given.
// So a parenthesis needs no guess, and nothing is read twice.

#import "predicates.h"
#import <Foundation/NSCharacterSet.h>
#import <Foundation/NSData.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>

enum { DEEPEST = 200 };

typedef struct {
    NSString *format;
    const char *at; // In the format's UTF-8.
    int depth;
    va_list *list; // If there is none, the arguments are in the array.
    NSEnumerator *array;
} parser_t;

static id parse_or(parser_t *parser);

__attribute__((noreturn)) static void fail(parser_t *parser)
{
    PREDICATE_RAISE(@"Unable to parse the format string \"%@\"", parser->format);
    abort();
}

static bool is_digit(char c) { return c >= '0' && c <= '9'; }

static bool is_word_character(char c)
{
    return (unsigned)((c | 32) - 'a') < 26 || is_digit(c) || c == '_' || (c & 0x80);
}

static char peek(parser_t *parser)
{
    parser->at += strspn(parser->at, " \t\r\n");
    return *parser->at;
}

// Takes a symbol, or a whole keyword in either case.
static bool take(parser_t *parser, const char *token)
{
    size_t length = strlen(token);
    if (!peek(parser) || strncasecmp(parser->at, token, length) != 0 ||
        (is_word_character(*token) && is_word_character(parser->at[length])))
        return false;
    parser->at += length;
    return true;
}

static void expect(parser_t *parser, const char *token)
{
    if (!take(parser, token))
        fail(parser);
}

static id require(parser_t *parser, Class kind, id node)
{
    if (![node isKindOfClass:kind])
        fail(parser);
    return node;
}

static NSExpression *value(parser_t *parser, id node)
{
    return require(parser, NSExpression.class, node);
}

static NSPredicate *condition(parser_t *parser, id node)
{
    return require(parser, NSPredicate.class, node);
}

static NSString *text_since(parser_t *parser, const char *start)
{
    return [[[NSString alloc] initWithBytes:start
                                     length:parser->at - start
                                   encoding:NSUTF8StringEncoding] autorelease];
}

static NSExpression *constant(id object)
{
    return [NSExpression expressionForConstantValue:object];
}

static NSExpression *call(parser_t *parser, NSString *function, id left, id right)
{
    return [NSExpression expressionForFunction:function
                                     arguments:@[ value(parser, left), value(parser, right) ]];
}

static id argument_from_list(parser_t *parser, char conversion, bool is_long)
{
    va_list *list = parser->list;
    if (strchr("@K", conversion))
        return va_arg(*list, id);
    if (strchr("diDcC", conversion))
        return @(is_long ? va_arg(*list, long) : (long)va_arg(*list, int));
    if (strchr("uUxXoO", conversion))
        return @(is_long ? va_arg(*list, unsigned long) : (unsigned long)va_arg(*list, unsigned));
    if (conversion != 's')
        return @(va_arg(*list, double));
    const char *text = va_arg(*list, const char *);
    return text ? @(text) : nil;
}

// After the percent sign.
static id parse_argument(parser_t *parser, char *conversion)
{
    parser->at += strspn(parser->at, ".0123456789h");
    size_t longs = strspn(parser->at, "lqztj");
    *conversion = parser->at[longs];
    if (!*conversion || !strchr("@KdiDcCuUxXoOsfeEgGaA", *conversion))
        fail(parser);
    parser->at += longs + 1;
    if (parser->list)
        return argument_from_list(parser, *conversion, longs > 0);
    id argument = parser->array.nextObject;
    if (!argument)
        PREDICATE_RAISE(@"Too few arguments for the format string \"%@\"", parser->format);
    return argument;
}

static NSString *parse_string(parser_t *parser)
{
    NSMutableString *string = [NSMutableString string];
    const char stops[] = {*parser->at++, '\\', 0};
    for (;;) {
        const char *start = parser->at;
        parser->at += strcspn(start, stops);
        [string appendString:text_since(parser, start)];
        if (!*parser->at || (*parser->at == '\\' && !parser->at[1]))
            fail(parser);
        if (*parser->at++ == stops[0])
            return string;
        static const char letters[] = "abfnrtv\\'\"", meanings[] = "\a\b\f\n\r\t\v\\'\"";
        const char *letter = strchr(letters, *parser->at);
        char digits[5] = "";
        int count = (*parser->at | 32) == 'u' ? 4 : (*parser->at | 32) == 'x' ? 2 : 0;
        if (count && strspn(parser->at + 1, "0123456789abcdefABCDEF") >= (size_t)count) {
            memcpy(digits, parser->at + 1, count);
            [string appendFormat:@"%C", (unichar)strtol(digits, NULL, 16)];
            parser->at += count + 1;
        } else if (letter) {
            [string appendFormat:@"%c", meanings[letter - letters]];
            parser->at++;
        } else {
            [string appendString:@"\\"]; // It is meant for a pattern, as in '\d'.
        }
    }
}

static NSNumber *parse_number(parser_t *parser)
{
    const char *start = parser->at, *digits = start + (*start == '-');
    const char *radix = *digits == '0' && digits[1] ? strchr("bBoOxX", digits[1]) : NULL;
    char *end;
    if (radix) {
        long long number = strtoll(digits + 2, &end,
                                   (*radix | 32) == 'b'   ? 2
                                   : (*radix | 32) == 'o' ? 8
                                                          : 16);
        parser->at = end;
        return @(*start == '-' ? -number : number);
    }
    errno = 0;
    long long integer = strtoll(start, &end, 10);
    bool is_integer = !errno;
    if (end == start)
        end = (char *)digits;
    if (*end == '.' && !(is_word_character(end[1]) && !is_digit(end[1]))) {
        end += 1 + strspn(end + 1, "0123456789");
        is_integer = false;
    }
    if ((*end | 32) == 'e' && is_digit(end[1 + (end[1] == '-' || end[1] == '+')])) {
        end += 2 + strspn(end + 2, "0123456789");
        is_integer = false;
    }
    parser->at = end;
    return is_integer ? @(integer) : @(text_since(parser, start).doubleValue);
}

// A key, perhaps after # to escape a keyword, or an operator such as @count.
static NSString *parse_key(parser_t *parser)
{
    char conversion = 'K';
    if (take(parser, "%")) {
        id key = parse_argument(parser, &conversion);
        return require(parser, NSString.class, conversion == 'K' ? key : nil);
    }
    take(parser, "#");
    const char *start = parser->at;
    parser->at += *start == '@';
    if (!is_word_character(*parser->at) || is_digit(*parser->at))
        fail(parser);
    while (is_word_character(*parser->at))
        parser->at++;
    return text_since(parser, start);
}

// After the opening bracket.
static NSArray *parse_list(parser_t *parser, const char *closing)
{
    NSMutableArray *nodes = [NSMutableArray array];
    if (take(parser, closing))
        return nodes;
    do
        [nodes addObject:parse_or(parser)];
    while (take(parser, ","));
    expect(parser, closing);
    return nodes;
}

static NSArray *values(parser_t *parser, NSArray *nodes, NSUInteger from)
{
    for (NSUInteger i = from; i < nodes.count; i++)
        value(parser, nodes[i]);
    return [nodes subarrayWithRange:NSMakeRange(from, nodes.count - from)];
}

static NSExpression *parse_call(parser_t *parser, NSString *name)
{
    NSArray *nodes = parse_list(parser, ")");
    NSString *keyword = name.uppercaseString;
    if ([keyword isEqual:@"SUBQUERY"] && nodes.count == 3)
        return [NSExpression expressionForSubquery:value(parser, nodes[0])
                             usingIteratorVariable:value(parser, nodes[1]).variable
                                         predicate:condition(parser, nodes[2])];
    if ([keyword isEqual:@"TERNARY"] && nodes.count == 3)
        return [NSExpression expressionForConditional:condition(parser, nodes[0])
                                       trueExpression:value(parser, nodes[1])
                                      falseExpression:value(parser, nodes[2])];
    if ([keyword isEqual:@"CAST"] && nodes.count == 2)
        return call(parser, @"castObject:toType:", nodes[0], nodes[1]);
    if ([keyword isEqual:@"FUNCTION"] && nodes.count >= 2)
        return [NSExpression expressionForFunction:value(parser, nodes[0])
                                      selectorName:require(parser, NSString.class,
                                                           value(parser, nodes[1]).constantValue)
                                         arguments:values(parser, nodes, 2)];
    return [NSExpression expressionForFunction:name arguments:values(parser, nodes, 0)];
}

static id parse_name(parser_t *parser)
{
    const char *start = parser->at;
    NSString *name = parse_key(parser);
    if (*parser->at == ':') {
        while (*parser->at == ':' || is_word_character(*parser->at))
            parser->at++;
        name = text_since(parser, start);
        expect(parser, "(");
        return parse_call(parser, name);
    }
    return *start != '%' && take(parser, "(") ? parse_call(parser, name)
                                              : [NSExpression expressionForKeyPath:name];
}

static id parse_primary(parser_t *parser)
{
    char first = peek(parser), conversion;
    const char *digits = parser->at + (first == '-');
    if (first == '"' || first == '\'')
        return constant(parse_string(parser));
    if (is_digit(*digits) || (*digits == '.' && is_digit(digits[1])))
        return constant(parse_number(parser));
    if (first == '%' && parser->at[1] != 'K') {
        parser->at++;
        id argument = parse_argument(parser, &conversion);
        return [argument isKindOfClass:NSExpression.class] ? argument : constant(argument);
    }
    if (take(parser, "(")) {
        id inner = parse_or(parser);
        expect(parser, ")");
        return inner;
    }
    if (take(parser, "{"))
        return [NSExpression expressionForAggregate:values(parser, parse_list(parser, "}"), 0)];
    if (take(parser, "$"))
        return [NSExpression expressionForVariable:parse_key(parser)];
    if (take(parser, "TRUEPREDICATE"))
        return [NSPredicate predicateWithValue:YES];
    if (take(parser, "FALSEPREDICATE"))
        return [NSPredicate predicateWithValue:NO];
    if (take(parser, "TRUE") || take(parser, "YES"))
        return constant(@YES);
    if (take(parser, "FALSE") || take(parser, "NO"))
        return constant(@NO);
    if (take(parser, "NIL") || take(parser, "NULL"))
        return constant(nil);
    return take(parser, "SELF") ? NSExpression.expressionForEvaluatedObject : parse_name(parser);
}

static NSExpression *parse_subscript(parser_t *parser, NSExpression *collection)
{
    static const char *const places[][2] = {
        {"FIRST", "first:"}, {"LAST", "last:"}, {"SIZE", "count:"}};
    NSExpression *element = nil;
    for (int i = 0; i < 3 && !element; i++)
        if (take(parser, places[i][0]))
            element = [NSExpression expressionForFunction:@(places[i][1])
                                                arguments:@[ collection ]];
    element = element ?: call(parser, @"objectFrom:withIndex:", collection, parse_or(parser));
    expect(parser, "]");
    return element;
}

// The depth of the tree, and not only of the parser, is limited: evaluation recurs on it.
static void deepen(parser_t *parser)
{
    if (++parser->depth > DEEPEST)
        PREDICATE_RAISE(@"A format string may nest at most %d deep", DEEPEST);
}

static id parse_postfix(parser_t *parser)
{
    for (id node = parse_primary(parser);; deepen(parser)) {
        if (take(parser, "."))
            node = [NSExpression _expressionForKeyPath:parse_key(parser) of:value(parser, node)];
        else if (take(parser, "["))
            node = parse_subscript(parser, value(parser, node));
        else
            return node;
    }
}

static id parse_power(parser_t *parser)
{
    int depth = parser->depth;
    deepen(parser);
    id node;
    if (peek(parser) == '-' && !is_digit(parser->at[1]) && parser->at[1] != '.' &&
        take(parser, "-"))
        node = call(parser, @"from:subtract:", constant(@0), parse_power(parser));
    else if ((node = parse_postfix(parser)) && take(parser, "**"))
        node = call(parser, @"raise:toPower:", node, parse_power(parser));
    parser->depth = depth;
    return node;
}

static id parse_binary(parser_t *parser, int level)
{
    static const struct {
        int level;
        const char *token;
        NSString *function;
    } operators[] = {
        {0, "|", @"bitwiseOr:with:"}, {0, "^", @"bitwiseXor:with:"}, {0, "&", @"bitwiseAnd:with:"},
        {1, "<<", @"leftshift:by:"},  {1, ">>", @"rightshift:by:"},  {2, "+", @"add:to:"},
        {2, "-", @"from:subtract:"},  {3, "*", @"multiply:by:"},     {3, "/", @"divide:by:"}};
    if (level > 3)
        return parse_power(parser);
    int depth = parser->depth;
    id node = parse_binary(parser, level + 1);
    for (size_t i = 0; i < sizeof operators / sizeof *operators;) {
        bool is_logical = peek(parser) && strchr("&|", *parser->at) && parser->at[1] == *parser->at;
        if (operators[i].level != level || is_logical || !take(parser, operators[i].token)) {
            i++;
            continue;
        }
        deepen(parser);
        node = call(parser, operators[i].function, node, parse_binary(parser, level + 1));
        i = 0;
    }
    parser->depth = depth;
    return node;
}

static id parse_sets(parser_t *parser)
{
    for (id node = parse_binary(parser, 0);; deepen(parser)) {
        if (take(parser, "UNION"))
            node = [NSExpression expressionForUnionSet:value(parser, node)
                                                  with:value(parser, parse_binary(parser, 0))];
        else if (take(parser, "INTERSECT"))
            node = [NSExpression expressionForIntersectSet:value(parser, node)
                                                      with:value(parser, parse_binary(parser, 0))];
        else if (take(parser, "MINUS"))
            node = [NSExpression expressionForMinusSet:value(parser, node)
                                                  with:value(parser, parse_binary(parser, 0))];
        else
            return node;
    }
}

// An operator's first spelling is its usual one. A longer symbol comes before its prefix.
static const struct {
    const char *token;
    NSPredicateOperatorType type;
} comparisons[] = {{"==", NSEqualToPredicateOperatorType},
                   {"!=", NSNotEqualToPredicateOperatorType},
                   {"<>", NSNotEqualToPredicateOperatorType},
                   {"<=", NSLessThanOrEqualToPredicateOperatorType},
                   {"=<", NSLessThanOrEqualToPredicateOperatorType},
                   {">=", NSGreaterThanOrEqualToPredicateOperatorType},
                   {"=>", NSGreaterThanOrEqualToPredicateOperatorType},
                   {"=", NSEqualToPredicateOperatorType},
                   {"<", NSLessThanPredicateOperatorType},
                   {">", NSGreaterThanPredicateOperatorType},
                   {"MATCHES", NSMatchesPredicateOperatorType},
                   {"LIKE", NSLikePredicateOperatorType},
                   {"BEGINSWITH", NSBeginsWithPredicateOperatorType},
                   {"ENDSWITH", NSEndsWithPredicateOperatorType},
                   {"IN", NSInPredicateOperatorType},
                   {"CONTAINS", NSContainsPredicateOperatorType},
                   {"BETWEEN", NSBetweenPredicateOperatorType}};

enum { COMPARISONS = sizeof comparisons / sizeof *comparisons };

NSString *predicate_operator_name(NSPredicateOperatorType type)
{
    for (int i = 0; i < COMPARISONS; i++)
        if (comparisons[i].type == type)
            return @(comparisons[i].token);
    return nil;
}

static NSComparisonPredicateOptions parse_options(parser_t *parser)
{
    static const char letters[] = "cdn";
    NSComparisonPredicateOptions options = 0;
    if (!take(parser, "["))
        return 0;
    for (const char *letter; *parser->at && (letter = strchr(letters, *parser->at | 32));
         parser->at++)
        options |= 1U << (letter - letters);
    expect(parser, "]");
    return options;
}

static id parse_comparison(parser_t *parser)
{
    bool is_none = take(parser, "NONE");
    NSComparisonPredicateModifier modifier = is_none || take(parser, "ANY") || take(parser, "SOME")
                                                 ? NSAnyPredicateModifier
                                             : take(parser, "ALL") ? NSAllPredicateModifier
                                                                   : NSDirectPredicateModifier;
    id left = parse_sets(parser);
    for (int i = 0; i < COMPARISONS; i++) {
        if (!take(parser, comparisons[i].token))
            continue;
        NSComparisonPredicateOptions options = parse_options(parser);
        NSPredicate *predicate =
            [NSComparisonPredicate predicateWithLeftExpression:value(parser, left)
                                               rightExpression:value(parser, parse_sets(parser))
                                                      modifier:modifier
                                                          type:comparisons[i].type
                                                       options:options];
        return is_none ? [NSCompoundPredicate notPredicateWithSubpredicate:predicate] : predicate;
    }
    if (modifier)
        fail(parser);
    return left;
}

static id parse_not(parser_t *parser)
{
    int depth = parser->depth;
    deepen(parser);
    id node = take(parser, "NOT") || take(parser, "!")
                  ? [NSCompoundPredicate
                        notPredicateWithSubpredicate:condition(parser, parse_not(parser))]
                  : parse_comparison(parser);
    parser->depth = depth;
    return node;
}

static id parse_series(parser_t *parser, NSCompoundPredicateType type)
{
    bool is_or = type == NSOrPredicateType;
    NSMutableArray *nodes = [NSMutableArray array];
    do
        [nodes addObject:is_or ? parse_series(parser, NSAndPredicateType) : parse_not(parser)];
    while (take(parser, is_or ? "OR" : "AND") || take(parser, is_or ? "||" : "&&"));
    if (nodes.count == 1)
        return nodes[0];
    for (id node in nodes)
        condition(parser, node);
    return [[[NSCompoundPredicate alloc] initWithType:type subpredicates:nodes] autorelease];
}

static id parse_or(parser_t *parser) { return parse_series(parser, NSOrPredicateType); }

static id parse(Class wanted, parser_t parser)
{
    if (!(parser.at = parser.format.UTF8String))
        fail(&parser);
    id node = parse_or(&parser);
    return require(&parser, wanted, peek(&parser) ? nil : node);
}

id predicate_parse_list(Class wanted, NSString *format, va_list arguments)
{
    va_list list;
    va_copy(list, arguments);
    id node = parse(wanted, (parser_t){.format = format, .list = &list});
    va_end(list);
    return node;
}

id predicate_parse_array(Class wanted, NSString *format, NSArray *arguments)
{
    return parse(wanted, (parser_t){.format = format, .array = arguments.objectEnumerator});
}
