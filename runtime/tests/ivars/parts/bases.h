// Superclasses as the program saw them when it was compiled. Their library has changed since.

#import <objc/NSObject.h>

@interface Grown : NSObject
- (void)fill;
- (BOOL)isFull;
@end

@interface Shrunk : NSObject {
#ifndef NEWER_LIBRARY
    char removed[40];
#endif
}
@end

@interface Snug : NSObject {
    char first;
}
@end
