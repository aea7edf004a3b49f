// The values that predicates compare: constants, key paths, variables and functions of them.

#import <Foundation/NSArray.h>

@class NSMutableDictionary, NSPredicate, NSString;

NS_ASSUME_NONNULL_BEGIN

typedef NS_ENUM(NSUInteger, NSExpressionType) {
    NSConstantValueExpressionType,
    NSEvaluatedObjectExpressionType,
    NSVariableExpressionType,
    NSKeyPathExpressionType,
    NSFunctionExpressionType,
    NSUnionSetExpressionType,
    NSIntersectSetExpressionType,
    NSMinusSetExpressionType,
    NSSubqueryExpressionType = 13,
    NSAggregateExpressionType,
    NSBlockExpressionType = 19,
    NSConditionalExpressionType
};

@interface NSExpression : NSObject <NSSecureCoding, NSCopying>

+ (NSExpression *)expressionWithFormat:(NSString *)format, ...;
+ (NSExpression *)expressionWithFormat:(NSString *)format arguments:(va_list)arguments;
+ (NSExpression *)expressionWithFormat:(NSString *)format argumentArray:(NSArray *)arguments;
+ (NSExpression *)expressionForConstantValue:(nullable id)value;
+ (NSExpression *)expressionForEvaluatedObject;
+ (NSExpression *)expressionForVariable:(NSString *)name;
+ (NSExpression *)expressionForKeyPath:(NSString *)path;
+ (NSExpression *)expressionForFunction:(NSString *)name arguments:(nullable NSArray *)arguments;
+ (NSExpression *)expressionForFunction:(NSExpression *)target
                           selectorName:(NSString *)name
                              arguments:(nullable NSArray *)arguments;
+ (NSExpression *)expressionForAggregate:(NSArray<NSExpression *> *)elements;
+ (NSExpression *)expressionForUnionSet:(NSExpression *)left with:(NSExpression *)right;
+ (NSExpression *)expressionForIntersectSet:(NSExpression *)left with:(NSExpression *)right;
+ (NSExpression *)expressionForMinusSet:(NSExpression *)left with:(NSExpression *)right;
+ (NSExpression *)expressionForSubquery:(NSExpression *)collection
                  usingIteratorVariable:(NSString *)variable
                              predicate:(NSPredicate *)predicate;
+ (NSExpression *)expressionForConditional:(NSPredicate *)predicate
                            trueExpression:(NSExpression *)ifTrue
                           falseExpression:(NSExpression *)ifFalse;
// The block gets the values of the arguments.
+ (NSExpression *)expressionForBlock:(id (^)(id _Nullable object, NSArray *values,
                                             NSMutableDictionary *_Nullable context))block
                           arguments:(nullable NSArray<NSExpression *> *)arguments;
- (instancetype)initWithExpressionType:(NSExpressionType)type;

- (nullable id)expressionValueWithObject:(nullable id)object
                                 context:(nullable NSMutableDictionary *)context;
- (void)allowEvaluation;

// Each of the rest raises for a type of expression that has no such part.
@property (readonly) NSExpressionType expressionType;
@property (nullable, readonly, retain) id constantValue;
@property (readonly, copy) NSString *keyPath, *function, *variable;
@property (readonly, copy) NSExpression *operand, *leftExpression, *rightExpression,
    *trueExpression, *falseExpression;
@property (nullable, readonly, copy) NSArray<NSExpression *> *arguments;
@property (readonly, retain) id collection;
@property (readonly, copy) NSPredicate *predicate;
@property (readonly, copy) id (^expressionBlock)
    (id _Nullable, NSArray *, NSMutableDictionary *_Nullable);

@end

NS_ASSUME_NONNULL_END
