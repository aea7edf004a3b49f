// NSPredicate, its constant and block forms, NOT, AND and OR, and the filters of collections.

#import "predicates.h"
#import <Foundation/NSCoder.h>
#include <objc/runtime.h>

void predicate_check_trust(BOOL is_untrusted)
{
    if (is_untrusted)
        [NSException
             raise:NSInternalInconsistencyException
            format:@"This was securely decoded: evaluation is disabled until -allowEvaluation"];
}

@interface NSTruePredicate : NSPredicate
@end

@implementation NSTruePredicate

- (BOOL)evaluateWithObject:(id)object substitutionVariables:(NSDictionary *)variables
{
    return YES;
}

- (NSString *)predicateFormat
{
    return @"TRUEPREDICATE";
}

@end

@interface NSFalsePredicate : NSPredicate
@end

@implementation NSFalsePredicate

- (BOOL)evaluateWithObject:(id)object substitutionVariables:(NSDictionary *)variables
{
    return NO;
}

- (NSString *)predicateFormat
{
    return @"FALSEPREDICATE";
}

@end

@interface NSBlockPredicate : NSPredicate
@property (nonatomic, copy) GSBlockPredicateBlock block;
@end

@implementation NSBlockPredicate

- (void)dealloc
{
    [_block release];
    [super dealloc];
}

- (BOOL)evaluateWithObject:(id)object substitutionVariables:(NSDictionary *)variables
{
    return _block(object, variables);
}

- (instancetype)predicateWithSubstitutionVariables:(NSDictionary *)variables
{
    NSDictionary *fixed = [[variables copy] autorelease];
    return (id)[NSPredicate predicateWithBlock:^(id object, NSDictionary *later) {
        NSMutableDictionary *all = [NSMutableDictionary dictionaryWithDictionary:later ?: @{}];
        [all addEntriesFromDictionary:fixed];
        return _block(object, all);
    }];
}

- (NSString *)predicateFormat
{
    return [NSString stringWithFormat:@"BLOCKPREDICATE(%p)", _block];
}

- (void)encodeWithCoder:(NSCoder *)coder
{
    PREDICATE_RAISE(@"A predicate with a block cannot be encoded");
}

- (instancetype)initWithCoder:(NSCoder *)coder
{
    [self release];
    return nil;
}

@end

@implementation NSPredicate

+ (NSPredicate *)predicateWithFormat:(NSString *)format, ...
{
    va_list arguments;
    va_start(arguments, format);
    NSPredicate *predicate = [self predicateWithFormat:format arguments:arguments];
    va_end(arguments);
    return predicate;
}

+ (NSPredicate *)predicateWithFormat:(NSString *)format arguments:(va_list)arguments
{
    return format ? predicate_parse_list(NSPredicate.class, format, arguments) : nil;
}

+ (NSPredicate *)predicateWithFormat:(NSString *)format argumentArray:(NSArray *)arguments
{
    return format ? predicate_parse_array(NSPredicate.class, format, arguments) : nil;
}

+ (NSPredicate *)predicateWithValue:(BOOL)value
{
    if (value)
        return [[NSTruePredicate new] autorelease];
    return [[NSFalsePredicate new] autorelease];
}

+ (NSPredicate *)predicateWithBlock:(GSBlockPredicateBlock)block
{
    NSBlockPredicate *predicate = [[NSBlockPredicate new] autorelease];
    predicate.block = block;
    return predicate;
}

// A subclass overrides at least one of these two.
- (BOOL)evaluateWithObject:(id)object
{
    return [self evaluateWithObject:object substitutionVariables:nil];
}

- (BOOL)evaluateWithObject:(id)object substitutionVariables:(NSDictionary *)variables
{
    SEL plain = @selector(evaluateWithObject:);
    if ([self methodForSelector:plain] == [NSPredicate instanceMethodForSelector:plain])
        PREDICATE_RAISE(@"%@ does not say how it is evaluated", self.class);
    return [variables ? [self predicateWithSubstitutionVariables:variables] : self
        evaluateWithObject:object];
}

- (instancetype)predicateWithSubstitutionVariables:(NSDictionary *)variables
{
    return self;
}

- (NSString *)predicateFormat
{
    return [super description];
}

- (NSString *)description
{
    return self.predicateFormat;
}

- (BOOL)isEqual:(id)other
{
    return [other class] == self.class && [self.predicateFormat isEqual:[other predicateFormat]];
}

- (NSUInteger)hash
{
    return (NSUInteger)self.class;
}

- (id)copyWithZone:(NSZone *)zone
{
    return [self retain];
}

- (void)allowEvaluation
{
    _isUntrusted = NO;
}

+ (BOOL)supportsSecureCoding
{
    return YES;
}

- (void)encodeWithCoder:(NSCoder *)coder
{
    if (!coder.allowsKeyedCoding)
        PREDICATE_RAISE(@"A predicate needs a keyed coder");
}

- (instancetype)initWithCoder:(NSCoder *)coder
{
    self = [super init];
    _isUntrusted = coder.requiresSecureCoding;
    return self;
}

@end

@implementation NSCompoundPredicate

- (instancetype)initWithType:(NSCompoundPredicateType)type subpredicates:(NSArray *)subpredicates
{
    self = [super init];
    _compoundPredicateType = type;
    _subpredicates = [subpredicates ?: @[] copy];
    return self;
}

- (void)dealloc
{
    [_subpredicates release];
    [super dealloc];
}

+ (NSCompoundPredicate *)andPredicateWithSubpredicates:(NSArray *)subpredicates
{
    return [[[self alloc] initWithType:NSAndPredicateType subpredicates:subpredicates] autorelease];
}

+ (NSCompoundPredicate *)orPredicateWithSubpredicates:(NSArray *)subpredicates
{
    return [[[self alloc] initWithType:NSOrPredicateType subpredicates:subpredicates] autorelease];
}

+ (NSCompoundPredicate *)notPredicateWithSubpredicate:(NSPredicate *)subpredicate
{
    return [[[self alloc] initWithType:NSNotPredicateType
                         subpredicates:@[ subpredicate ]] autorelease];
}

- (BOOL)evaluateWithObject:(id)object substitutionVariables:(NSDictionary *)variables
{
    if (_compoundPredicateType == NSNotPredicateType)
        return ![_subpredicates[0] evaluateWithObject:object substitutionVariables:variables];
    BOOL decisive = _compoundPredicateType == NSOrPredicateType;
    for (NSPredicate *predicate in _subpredicates)
        if (!![predicate evaluateWithObject:object substitutionVariables:variables] == decisive)
            return decisive;
    return !decisive;
}

- (instancetype)predicateWithSubstitutionVariables:(NSDictionary *)variables
{
    NSMutableArray *substituted = [NSMutableArray array];
    for (NSPredicate *predicate in _subpredicates)
        [substituted addObject:[predicate predicateWithSubstitutionVariables:variables]];
    return [[[self.class alloc] initWithType:_compoundPredicateType
                               subpredicates:substituted] autorelease];
}

- (NSString *)predicateFormat
{
    NSMutableArray *terms = [NSMutableArray array];
    for (NSPredicate *predicate in _subpredicates)
        [terms
            addObject:[NSString stringWithFormat:[predicate isKindOfClass:NSCompoundPredicate.class]
                                                     ? @"(%@)"
                                                     : @"%@",
                                                 predicate]];
    if (_compoundPredicateType == NSNotPredicateType)
        return [NSString stringWithFormat:@"NOT %@", terms.firstObject];
    BOOL is_and = _compoundPredicateType == NSAndPredicateType;
    return terms.count ? [terms componentsJoinedByString:is_and ? @" AND " : @" OR "]
                       : [NSPredicate predicateWithValue:is_and].predicateFormat;
}

- (BOOL)isEqual:(id)other
{
    return [other isKindOfClass:NSCompoundPredicate.class] &&
           _compoundPredicateType == [other compoundPredicateType] &&
           [_subpredicates isEqual:[other subpredicates]];
}

- (NSUInteger)hash
{
    return _compoundPredicateType ^ [_subpredicates.firstObject hash];
}

- (void)allowEvaluation
{
    [_subpredicates makeObjectsPerformSelector:_cmd];
}

- (void)encodeWithCoder:(NSCoder *)coder
{
    [super encodeWithCoder:coder];
    [coder encodeInteger:_compoundPredicateType forKey:@"NSCompoundPredicateType"];
    [coder encodeObject:_subpredicates forKey:@"NSSubpredicates"];
}

- (instancetype)initWithCoder:(NSCoder *)coder
{
    NSSet *classes = [NSSet setWithObjects:NSArray.class, NSPredicate.class, nil];
    return [self initWithType:[coder decodeIntegerForKey:@"NSCompoundPredicateType"]
                subpredicates:[coder decodeObjectOfClasses:classes forKey:@"NSSubpredicates"]];
}

@end

static NSArray *filter(id<NSFastEnumeration> collection, NSPredicate *predicate)
{
    if (!predicate)
        PREDICATE_RAISE(@"nil is not a valid predicate for filtering");
    NSMutableArray *passed = [NSMutableArray array];
    for (id object in collection)
        if ([predicate evaluateWithObject:object])
            [passed addObject:object];
    return passed;
}

@implementation NSArray (NSPredicateSupport)
- (NSArray *)filteredArrayUsingPredicate:(NSPredicate *)predicate
{
    return [NSArray arrayWithArray:filter(self, predicate)];
}
@end

@implementation NSMutableArray (NSPredicateSupport)
- (void)filterUsingPredicate:(NSPredicate *)predicate
{
    [self setArray:filter(self, predicate)];
}
@end

@implementation NSSet (NSPredicateSupport)
- (NSSet *)filteredSetUsingPredicate:(NSPredicate *)predicate
{
    return [NSSet setWithArray:filter(self, predicate)];
}
@end

@implementation NSMutableSet (NSPredicateSupport)
- (void)filterUsingPredicate:(NSPredicate *)predicate
{
    [self intersectSet:[self filteredSetUsingPredicate:predicate]];
}
@end
