// Finds the targets that make what another target needs.

#import "model/model.h"

@class Catalog, Checkouts, Options;

@interface Providers : NSObject
// Without `checkouts`, nothing is fetched, and a package from git is taken to provide its product.
- (instancetype)initWithCatalog:(Catalog *)catalog
                      checkouts:(Checkouts *)checkouts
                        options:(Options *)options;
// Nil if nothing provides it. Fails if the place that the need names does not.
- (NSArray<Target *> *)targetsFor:(Need *)need of:(Target *)user;
@end
