// The types of a method's or a block's result and arguments.
#ifndef __NSMethodSignature_h_GNUSTEP_BASE_INCLUDE
#define __NSMethodSignature_h_GNUSTEP_BASE_INCLUDE

#import <Foundation/NSObject.h>

NS_ASSUME_NONNULL_BEGIN

@interface NSMethodSignature : NSObject

/// Takes extended encodings too. Raises NSInvalidArgumentException if the text is no signature.
+ (nullable NSMethodSignature *)signatureWithObjCTypes:(const char *)types;

/// With the receiver and the selector, or with the block itself.
@property (readonly) NSUInteger numberOfArguments;
- (const char *)getArgumentTypeAtIndex:(NSUInteger)index NS_RETURNS_INNER_POINTER;

@property (readonly) const char *methodReturnType NS_RETURNS_INNER_POINTER;
@property (readonly) NSUInteger methodReturnLength;

/// The bytes of the argument registers, and of the arguments on the stack.
@property (readonly) NSUInteger frameLength;
- (BOOL)isOneway;

@end

NS_ASSUME_NONNULL_END

#endif
