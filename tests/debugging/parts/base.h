#import <objc/NSObject.h>

@interface Base : NSObject {
  @public
    int _shown;
}
@end
