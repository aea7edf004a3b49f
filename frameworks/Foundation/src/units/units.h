// What units, their table and measurements share.

#import <Foundation/NSString.h>
#import <Foundation/NSUnit.h>

// For a unit that falls as the base rises: the two values have a fixed product.
@interface NSUnitConverterReciprocal : NSUnitConverter <NSSecureCoding>
- (instancetype)initWithProduct:(double)product;
@end

// The class just below NSDimension that `cls` is or inherits from. Nil if there is none.
__attribute__((visibility("hidden"))) Class dimension_of(Class cls);
