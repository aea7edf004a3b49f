// Every type of expression is a name, a value, an operand, a predicate and arguments, of which it
// uses what it needs. Equality, substitution and archiving treat all types alike.

#import "predicates.h"
#import <Foundation/NSCoder.h>
#import <Foundation/NSData.h>
#import <Foundation/NSDate.h>
#import <Foundation/NSInvocation.h>
#import <Foundation/NSKeyValueCoding.h>
#import <Foundation/NSMethodSignature.h>
#import <Foundation/NSURL.h>
#import <Foundation/NSUUID.h>

@implementation NSExpression {
    NSString *_name; // Of a key path, a function or a variable.
    id _value;       // A constant or a block.
    NSExpression *_operand;
    NSPredicate *_predicate;
    NSArray<NSExpression *> *_arguments;
    BOOL _isUntrusted;
}

static NSExpression *make(NSExpressionType type, NSString *name, id value, NSExpression *operand,
                          NSPredicate *predicate, NSArray *arguments)
{
    NSExpression *expression = [[[NSExpression alloc] initWithExpressionType:type] autorelease];
    expression->_name = [name copy];
    expression->_value = [value retain];
    expression->_operand = [operand retain];
    expression->_predicate = [predicate retain];
    expression->_arguments = [arguments copy];
    return expression;
}

- (instancetype)initWithExpressionType:(NSExpressionType)type
{
    self = [super init];
    _expressionType = type;
    return self;
}

- (void)dealloc
{
    [_name release];
    [_value release];
    [_operand release];
    [_predicate release];
    [_arguments release];
    [super dealloc];
}

+ (NSExpression *)expressionWithFormat:(NSString *)format, ...
{
    va_list arguments;
    va_start(arguments, format);
    NSExpression *expression = [self expressionWithFormat:format arguments:arguments];
    va_end(arguments);
    return expression;
}

+ (NSExpression *)expressionWithFormat:(NSString *)format arguments:(va_list)arguments
{
    return predicate_parse_list(NSExpression.class, format, arguments);
}

+ (NSExpression *)expressionWithFormat:(NSString *)format argumentArray:(NSArray *)arguments
{
    return predicate_parse_array(NSExpression.class, format, arguments);
}

+ (NSExpression *)expressionForConstantValue:(id)value
{
    return make(NSConstantValueExpressionType, nil, value, nil, nil, nil);
}

+ (NSExpression *)expressionForEvaluatedObject
{
    return make(NSEvaluatedObjectExpressionType, nil, nil, nil, nil, nil);
}

+ (NSExpression *)expressionForVariable:(NSString *)name
{
    return make(NSVariableExpressionType, name, nil, nil, nil, nil);
}

+ (NSExpression *)expressionForKeyPath:(NSString *)path
{
    return make(NSKeyPathExpressionType, path, nil, nil, nil, nil);
}

+ (NSExpression *)_expressionForKeyPath:(NSString *)path of:(NSExpression *)operand
{
    if (operand.expressionType == NSKeyPathExpressionType) {
        path = [NSString stringWithFormat:@"%@.%@", operand->_name, path];
        operand = operand->_operand;
    }
    return make(NSKeyPathExpressionType, path, nil,
                operand.expressionType == NSEvaluatedObjectExpressionType ? nil : operand, nil,
                nil);
}

static NSUInteger count_colons(NSString *name)
{
    return [name componentsSeparatedByString:@":"].count - 1;
}

+ (NSExpression *)expressionForFunction:(NSString *)name arguments:(NSArray *)arguments
{
    NSString *function =
        predicate_function_named([name isEqual:@"random"] && arguments.count ? @"random:" : name);
    if (!function)
        PREDICATE_RAISE(@"%@ is not a supported function", name);
    if (count_colons(function) != arguments.count)
        PREDICATE_RAISE(@"%@ does not take %lu arguments", name, (unsigned long)arguments.count);
    return make(NSFunctionExpressionType, function, nil, nil, nil, arguments ?: @[]);
}

+ (NSExpression *)expressionForFunction:(NSExpression *)target
                           selectorName:(NSString *)name
                              arguments:(NSArray *)arguments
{
    return make(NSFunctionExpressionType, name, nil, target, nil, arguments ?: @[]);
}

+ (NSExpression *)expressionForAggregate:(NSArray<NSExpression *> *)elements
{
    return make(NSAggregateExpressionType, nil, nil, nil, nil, elements);
}

+ (NSExpression *)expressionForUnionSet:(NSExpression *)left with:(NSExpression *)right
{
    return make(NSUnionSetExpressionType, nil, nil, nil, nil, @[ left, right ]);
}

+ (NSExpression *)expressionForIntersectSet:(NSExpression *)left with:(NSExpression *)right
{
    return make(NSIntersectSetExpressionType, nil, nil, nil, nil, @[ left, right ]);
}

+ (NSExpression *)expressionForMinusSet:(NSExpression *)left with:(NSExpression *)right
{
    return make(NSMinusSetExpressionType, nil, nil, nil, nil, @[ left, right ]);
}

+ (NSExpression *)expressionForSubquery:(NSExpression *)collection
                  usingIteratorVariable:(NSString *)variable
                              predicate:(NSPredicate *)predicate
{
    return make(NSSubqueryExpressionType, variable, nil, collection, predicate, nil);
}

+ (NSExpression *)expressionForConditional:(NSPredicate *)predicate
                            trueExpression:(NSExpression *)ifTrue
                           falseExpression:(NSExpression *)ifFalse
{
    return make(NSConditionalExpressionType, nil, nil, nil, predicate, @[ ifTrue, ifFalse ]);
}

+ (NSExpression *)expressionForBlock:(id (^)(id, NSArray *, NSMutableDictionary *))block
                           arguments:(NSArray<NSExpression *> *)arguments
{
    return make(NSBlockExpressionType, nil, [[block copy] autorelease], nil, nil, arguments ?: @[]);
}

#define TYPE(name) (1UL << NS##name##ExpressionType)
#define SET_TYPES (TYPE(UnionSet) | TYPE(IntersectSet) | TYPE(MinusSet))
#define PART(name, types, ...) \
    -(id)name \
    { \
        if (_expressionType > NSConditionalExpressionType || !((types) >> _expressionType & 1)) \
            PREDICATE_RAISE(@"The expression %@ has no " #name, self); \
        return __VA_ARGS__; \
    }

PART(constantValue, TYPE(ConstantValue), _value)
PART(keyPath, TYPE(KeyPath), _name)
PART(function, TYPE(Function) | TYPE(KeyPath),
     _expressionType == NSKeyPathExpressionType ? @"valueForKeyPath:" : _name)
PART(variable, TYPE(Variable) | TYPE(Subquery), _name)
PART(operand, TYPE(Function) | TYPE(KeyPath), _operand ?: NSExpression.expressionForEvaluatedObject)
PART(arguments, TYPE(Function) | TYPE(Block) | TYPE(KeyPath),
     _arguments ?: @[ [NSExpression expressionForConstantValue:_name] ])
PART(collection, TYPE(Aggregate) | TYPE(Subquery), (id)_operand ?: _arguments)
PART(predicate, TYPE(Subquery) | TYPE(Conditional), _predicate)
PART(leftExpression, SET_TYPES, _arguments.firstObject)
PART(rightExpression, SET_TYPES, _arguments.lastObject)
PART(trueExpression, TYPE(Conditional), _arguments.firstObject)
PART(falseExpression, TYPE(Conditional), _arguments.lastObject)

- (id (^)(id, NSArray *, NSMutableDictionary *))expressionBlock
{
    if (_expressionType != NSBlockExpressionType)
        PREDICATE_RAISE(@"The expression %@ has no block", self);
    return _value;
}

static NSArray *values_of(NSArray *expressions, id object, NSMutableDictionary *context)
{
    NSMutableArray *values = [NSMutableArray array];
    for (id expression in expressions) {
        id value = [expression isKindOfClass:NSExpression.class]
                       ? [expression expressionValueWithObject:object context:context]
                       : expression;
        [values addObject:value ?: NSNull.null];
    }
    return values;
}

static id send(id target, NSString *name, NSArray *values)
{
    SEL selector = NSSelectorFromString(name);
    NSMethodSignature *signature = [target methodSignatureForSelector:selector];
    if (!target)
        return nil;
    BOOL takes_objects = signature.numberOfArguments == values.count + 2 &&
                         strchr("@#", *signature.methodReturnType);
    for (NSUInteger i = 0; takes_objects && i < values.count; i++)
        takes_objects = strchr("@#", *[signature getArgumentTypeAtIndex:i + 2]) != NULL;
    if (!takes_objects)
        PREDICATE_RAISE(@"%@ has no method %@ that takes and returns objects", [target class],
                        name);
    NSInvocation *invocation = [NSInvocation invocationWithMethodSignature:signature];
    invocation.selector = selector;
    for (NSUInteger i = 0; i < values.count; i++)
        [invocation setArgument:&(id){predicate_unboxed(values[i])} atIndex:i + 2];
    [invocation invokeWithTarget:target];
    id result = nil;
    [invocation getReturnValue:&result];
    return result;
}

static id combine_sets(NSExpressionType type, NSArray *values)
{
    NSArray *left = predicate_elements(values.firstObject),
            *right = predicate_elements(values.lastObject);
    if (!left || !right)
        PREDICATE_RAISE(@"A set expression needs two collections");
    NSMutableSet *set = [NSMutableSet setWithArray:left];
    if (type == NSUnionSetExpressionType)
        [set addObjectsFromArray:right];
    else if (type == NSIntersectSetExpressionType)
        [set intersectSet:[NSSet setWithArray:right]];
    else
        [set minusSet:[NSSet setWithArray:right]];
    return set;
}

static id subquery(NSExpression *self, id collection, id object, NSDictionary *context)
{
    NSMutableDictionary *variables = [NSMutableDictionary dictionaryWithDictionary:context ?: @{}];
    NSMutableArray *found = [NSMutableArray array];
    for (id element in predicate_elements(collection)) {
        variables[self->_name] = element;
        if ([self->_predicate evaluateWithObject:object substitutionVariables:variables])
            [found addObject:element];
    }
    return found;
}

- (id)expressionValueWithObject:(id)object context:(NSMutableDictionary *)context
{
    predicate_check_trust(_isUntrusted);
    id operand = _operand ? [_operand expressionValueWithObject:object context:context] : object;
    switch (_expressionType) {
    case NSConstantValueExpressionType:
        return _value;
    case NSEvaluatedObjectExpressionType:
        return object;
    case NSVariableExpressionType:
        if (!context[_name])
            PREDICATE_RAISE(@"Can't get value for '%@' in bindings %@.", _name, context);
        return predicate_unboxed(values_of(@[ context[_name] ], object, nil)[0]);
    case NSKeyPathExpressionType:
        return [operand valueForKeyPath:_name];
    case NSFunctionExpressionType:
        return _operand ? send(operand, _name, values_of(_arguments, object, context))
                        : predicate_call(_name, values_of(_arguments, object, context));
    case NSAggregateExpressionType:
        return values_of(_arguments, object, context);
    case NSSubqueryExpressionType:
        return subquery(self, operand, object, context);
    case NSBlockExpressionType:
        return self.expressionBlock(object, values_of(_arguments, object, context), context);
    case NSConditionalExpressionType:
        return [_arguments[![_predicate evaluateWithObject:object substitutionVariables:context]]
            expressionValueWithObject:object
                              context:context];
    default:
        return combine_sets(_expressionType, values_of(_arguments, object, context));
    }
}

- (NSExpression *)_expressionWithSubstitutionVariables:(NSDictionary *)variables
{
    id value = _expressionType == NSVariableExpressionType ? variables[_name] : nil;
    if (value)
        return [value isKindOfClass:NSExpression.class]
                   ? value
                   : [NSExpression expressionForConstantValue:predicate_unboxed(value)];
    if (!_operand && !_arguments)
        return self;
    NSMutableArray *arguments = _arguments ? [NSMutableArray array] : nil;
    for (id argument in _arguments)
        [arguments addObject:[argument isKindOfClass:NSExpression.class]
                                 ? [argument _expressionWithSubstitutionVariables:variables]
                                 : argument];
    NSMutableDictionary *inner = [[variables mutableCopy] autorelease];
    if (_expressionType == NSSubqueryExpressionType)
        [inner removeObjectForKey:_name];
    NSExpression *result = make(_expressionType, _name, _value,
                                [_operand _expressionWithSubstitutionVariables:variables],
                                [_predicate predicateWithSubstitutionVariables:inner], arguments);
    result->_isUntrusted = _isUntrusted;
    return result;
}

static NSString *describe_constant(id value)
{
    if (!predicate_unboxed(value))
        return @"nil";
    if ([value isKindOfClass:NSString.class])
        return [NSString
            stringWithFormat:@"\"%@\"", [[value stringByReplacingOccurrencesOfString:@"\\"
                                                                          withString:@"\\\\"]
                                            stringByReplacingOccurrencesOfString:@"\""
                                                                      withString:@"\\\""]];
    if ([value isKindOfClass:NSDate.class])
        return [NSString
            stringWithFormat:@"CAST(%f, \"NSDate\")", [value timeIntervalSinceReferenceDate]];
    if (!predicate_elements(value))
        return [value description];
    NSMutableArray *parts = [NSMutableArray array];
    for (id element in predicate_elements(value))
        [parts addObject:describe_constant(element)];
    return [NSString stringWithFormat:@"{%@}", [parts componentsJoinedByString:@", "]];
}

static NSString *infix_sign(NSExpression *expression)
{
    if (expression.expressionType >= NSUnionSetExpressionType &&
        expression.expressionType <= NSMinusSetExpressionType)
        return @[ @"UNION", @"INTERSECT",
                  @"MINUS" ][expression.expressionType - NSUnionSetExpressionType];
    if (expression.expressionType != NSFunctionExpressionType || expression->_operand)
        return nil;
    return @{
        @"add:to:" : @"+",
        @"from:subtract:" : @"-",
        @"multiply:by:" : @"*",
        @"divide:by:" : @"/",
        @"raise:toPower:" : @"**",
        @"bitwiseAnd:with:" : @"&",
        @"bitwiseOr:with:" : @"|",
        @"bitwiseXor:with:" : @"^",
        @"leftshift:by:" : @"<<",
        @"rightshift:by:" : @">>"
    }[expression->_name];
}

static NSString *as_term(NSExpression *expression)
{
    return infix_sign(expression) ? [NSString stringWithFormat:@"(%@)", expression]
                                  : expression.description;
}

static NSString *describe_function(NSExpression *self, NSString *arguments)
{
    NSArray<NSExpression *> *list = self->_arguments;
    if (self->_operand)
        return [NSString stringWithFormat:@"FUNCTION(%@, \"%@\"%s%@)", self->_operand, self->_name,
                                          list.count ? ", " : "", arguments];
    NSString *place = @{@"first:" : @"FIRST", @"last:" : @"LAST"}[self->_name];
    if (place || [self->_name isEqual:@"objectFrom:withIndex:"])
        return [NSString
            stringWithFormat:@"%@[%@]", as_term(list.firstObject), (id)place ?: list.lastObject];
    return [NSString
        stringWithFormat:@"%@(%@)",
                         [self->_name isEqual:@"castObject:toType:"] ? @"CAST" : self->_name,
                         arguments];
}

- (NSString *)description
{
    if (infix_sign(self))
        return [NSString stringWithFormat:@"%@ %@ %@", as_term(_arguments.firstObject),
                                          infix_sign(self), as_term(_arguments.lastObject)];
    NSString *arguments = [_arguments componentsJoinedByString:@", "];
    switch (_expressionType) {
    case NSConstantValueExpressionType:
        return describe_constant(_value);
    case NSVariableExpressionType:
        return [NSString stringWithFormat:@"$%@", _name];
    case NSKeyPathExpressionType:
        return _operand ? [NSString stringWithFormat:@"%@.%@", as_term(_operand), _name] : _name;
    case NSFunctionExpressionType:
        return describe_function(self, arguments);
    case NSAggregateExpressionType:
        return [NSString stringWithFormat:@"{%@}", arguments];
    case NSSubqueryExpressionType:
        return [NSString stringWithFormat:@"SUBQUERY(%@, $%@, %@)", _operand, _name, _predicate];
    case NSConditionalExpressionType:
        return [NSString stringWithFormat:@"TERNARY(%@, %@)", _predicate, arguments];
    case NSBlockExpressionType:
        return [NSString stringWithFormat:@"BLOCK(%p, %@)", _value, arguments];
    default:
        return @"SELF";
    }
}

static BOOL same(id a, id b) { return a == b || [a isEqual:b]; }

- (BOOL)isEqual:(id)object
{
    NSExpression *other = object;
    return [other isKindOfClass:NSExpression.class] && _expressionType == other->_expressionType &&
           same(_name, other->_name) && same(_value, other->_value) &&
           same(_operand, other->_operand) && same(_predicate, other->_predicate) &&
           same(_arguments, other->_arguments);
}

- (NSUInteger)hash
{
    return _expressionType ^ _name.hash ^ [_value hash];
}

- (id)copyWithZone:(NSZone *)zone
{
    return [self retain];
}

- (void)allowEvaluation
{
    _isUntrusted = NO;
    [_operand allowEvaluation];
    [_predicate allowEvaluation];
    for (id argument in _arguments)
        if ([argument isKindOfClass:NSExpression.class])
            [argument allowEvaluation];
}

+ (BOOL)supportsSecureCoding
{
    return YES;
}

- (void)encodeWithCoder:(NSCoder *)coder
{
    if (_expressionType == NSBlockExpressionType)
        PREDICATE_RAISE(@"An expression with a block cannot be encoded");
    [coder encodeInteger:_expressionType forKey:@"NSExpressionType"];
    [coder encodeObject:_name forKey:@"NSName"];
    [coder encodeObject:_value forKey:@"NSConstantValue"];
    [coder encodeObject:_operand forKey:@"NSOperand"];
    [coder encodeObject:_predicate forKey:@"NSPredicate"];
    [coder encodeObject:_arguments forKey:@"NSArguments"];
}

- (instancetype)initWithCoder:(NSCoder *)coder
{
    NSSet *constants =
        [NSSet setWithObjects:NSString.class, NSValue.class, NSDate.class, NSData.class,
                              NSNull.class, NSURL.class, NSUUID.class, NSArray.class, NSSet.class,
                              NSOrderedSet.class, NSDictionary.class, NSExpression.class, nil];
    self = [self initWithExpressionType:[coder decodeIntegerForKey:@"NSExpressionType"]];
    _name = [[coder decodeObjectOfClass:NSString.class forKey:@"NSName"] copy];
    _value = [[coder decodeObjectOfClasses:constants forKey:@"NSConstantValue"] retain];
    _operand = [[coder decodeObjectOfClass:NSExpression.class forKey:@"NSOperand"] retain];
    _predicate = [[coder decodeObjectOfClass:NSPredicate.class forKey:@"NSPredicate"] retain];
    _arguments = [[coder decodeObjectOfClasses:constants forKey:@"NSArguments"] copy];
    _isUntrusted = coder.requiresSecureCoding;
    BOOL is_built_in = _expressionType == NSFunctionExpressionType && !_operand;
    if (_expressionType == NSBlockExpressionType ||
        (is_built_in && ![predicate_function_named(_name) isEqual:_name])) {
        [self release];
        return nil;
    }
    return self;
}

@end
