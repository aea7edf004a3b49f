#import "upper.h"

@implementation Upper
@end
