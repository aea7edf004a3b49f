// Functions from one value to another, known by name.

#import <Foundation/NSArray.h>

@class NSString;

NS_ASSUME_NONNULL_BEGIN

typedef NSString *NSValueTransformerName;

FOUNDATION_EXPORT const NSValueTransformerName NSNegateBooleanTransformerName,
    NSIsNilTransformerName, NSIsNotNilTransformerName, NSUnarchiveFromDataTransformerName,
    NSKeyedUnarchiveFromDataTransformerName, NSSecureUnarchiveFromDataTransformerName;

@interface NSValueTransformer : NSObject

+ (void)setValueTransformer:(nullable NSValueTransformer *)transformer
                    forName:(NSValueTransformerName)name;
// The name of a subclass that was never registered gives a new instance, and registers it.
+ (nullable NSValueTransformer *)valueTransformerForName:(NSValueTransformerName)name;
+ (NSArray<NSValueTransformerName> *)valueTransformerNames;

+ (Class)transformedValueClass;
+ (BOOL)allowsReverseTransformation;
- (nullable id)transformedValue:(nullable id)value;
- (nullable id)reverseTransformedValue:(nullable id)value;

@end

@interface NSSecureUnarchiveFromDataTransformer : NSValueTransformer
@property (class, readonly, copy) NSArray<Class> *allowedTopLevelClasses;
@end

NS_ASSUME_NONNULL_END
