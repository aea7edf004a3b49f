// The registry of transformers, and those that are in it from the start.

#import <Foundation/Foundation.h>

const NSValueTransformerName NSKeyedUnarchiveFromDataTransformerName = @"NSKeyedUnarchiveFromData";
const NSValueTransformerName NSSecureUnarchiveFromDataTransformerName =
    @"NSSecureUnarchiveFromData";

#define TRANSFORMER(Name, Result, is_reversible, forward, backward) \
    @interface Name : NSValueTransformer \
    @end \
    @implementation Name \
    +(Class)transformedValueClass \
    { \
        return Result.class; \
    } \
    +(BOOL)allowsReverseTransformation \
    { \
        return is_reversible; \
    } \
    -(id)transformedValue : (id)value \
    { \
        return forward; \
    } \
    -(id)reverseTransformedValue : (id)value \
    { \
        return backward; \
    } \
    @end

static NSNumber *boolean(BOOL value) { return @(value); }

TRANSFORMER(NSNegateBooleanTransformer, NSNumber, YES, boolean(![value boolValue]),
            boolean(![value boolValue]))
TRANSFORMER(NSIsNilTransformer, NSNumber, NO, boolean(!value),
            [super reverseTransformedValue:value])
TRANSFORMER(NSIsNotNilTransformer, NSNumber, NO, boolean(value != nil),
            [super reverseTransformedValue:value])
TRANSFORMER(NSUnarchiveFromDataTransformer, NSObject, YES,
            value ? [NSUnarchiver unarchiveObjectWithData:value] : nil,
            value ? [NSArchiver archivedDataWithRootObject:value] : nil)
TRANSFORMER(NSKeyedUnarchiveFromDataTransformer, NSObject, YES,
            value ? [NSKeyedUnarchiver unarchiveObjectWithData:value] : nil,
            value ? [NSKeyedArchiver archivedDataWithRootObject:value] : nil)

@implementation NSSecureUnarchiveFromDataTransformer

+ (NSArray<Class> *)allowedTopLevelClasses
{
    return @[
        NSArray.class, NSDictionary.class, NSSet.class, NSString.class, NSNumber.class,
        NSDate.class, NSData.class, NSURL.class, NSUUID.class, NSNull.class
    ];
}

static id result_or_raise(id result, NSError *error)
{
    if (!result && error)
        [NSException raise:NSInvalidArgumentException
                    format:@"The value cannot be transformed: %@", error];
    return result;
}

- (id)transformedValue:(id)data
{
    NSError *error = nil;
    NSSet *classes = [NSSet setWithArray:[self.class allowedTopLevelClasses]];
    id value = data ? [NSKeyedUnarchiver unarchivedObjectOfClasses:classes
                                                          fromData:data
                                                             error:&error]
                    : nil;
    return result_or_raise(value, error);
}

- (id)reverseTransformedValue:(id)value
{
    NSError *error = nil;
    NSData *data = value ? [NSKeyedArchiver archivedDataWithRootObject:value
                                                 requiringSecureCoding:YES
                                                                 error:&error]
                         : nil;
    return result_or_raise(data, error);
}

@end

// Guarded by @synchronized on itself.
static NSMutableDictionary<NSString *, NSValueTransformer *> *registry(void)
{
    static NSMutableDictionary *transformers;
    static dispatch_once_t once;
    dispatch_once(&once, ^{
        transformers = [NSMutableDictionary new];
        for (NSString *name in @[
                 NSNegateBooleanTransformerName, NSIsNilTransformerName, NSIsNotNilTransformerName,
                 NSUnarchiveFromDataTransformerName, NSKeyedUnarchiveFromDataTransformerName,
                 NSSecureUnarchiveFromDataTransformerName
             ])
            transformers[name] = [[NSClassFromString([name stringByAppendingString:@"Transformer"])
                new] autorelease];
    });
    return transformers;
}

@implementation NSValueTransformer

+ (void)setValueTransformer:(NSValueTransformer *)transformer forName:(NSString *)name
{
    @synchronized(registry()) {
        registry()[name] = transformer;
    }
}

+ (NSValueTransformer *)valueTransformerForName:(NSString *)name
{
    Class named = NSClassFromString(name);
    // Its +initialize runs here, outside the lock, and may register it.
    BOOL is_transformer = [named isSubclassOfClass:NSValueTransformer.class];
    @synchronized(registry()) {
        if (is_transformer && !registry()[name])
            registry()[name] = [[named new] autorelease];
        return [[registry()[name] retain] autorelease];
    }
}

+ (NSArray<NSString *> *)valueTransformerNames
{
    @synchronized(registry()) {
        return registry().allKeys;
    }
}

+ (Class)transformedValueClass
{
    return NSObject.class;
}

+ (BOOL)allowsReverseTransformation
{
    return YES;
}

- (id)transformedValue:(id)value
{
    return value;
}

- (id)reverseTransformedValue:(id)value
{
    if (![self.class allowsReverseTransformation])
        [NSException raise:NSInternalInconsistencyException
                    format:@"%@ does not allow reverse transformation", self.class];
    return [self transformedValue:value];
}

@end
