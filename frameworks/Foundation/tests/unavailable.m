// NS_UNAVAILABLE means what it does on a Mac.
// FLAGS: -fobjc-arc -framework Foundation
// ERROR: 'init' is unavailable

#import <Foundation/Foundation.h>

@interface Sealed : NSObject
- (instancetype)init NS_UNAVAILABLE;
@end

int main(void) { return [[Sealed alloc] init] == nil; }
