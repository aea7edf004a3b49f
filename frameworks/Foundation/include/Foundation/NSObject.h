// What Foundation adds to the runtime's root class: copying, coding, and the old allocation calls.
#ifndef __NSObject_h_GNUSTEP_BASE_INCLUDE
#define __NSObject_h_GNUSTEP_BASE_INCLUDE

#import <Foundation/NSObjCRuntime.h>
#import <Foundation/NSZone.h>
#import <objc/NSObject.h>

@class NSArchiver, NSArray, NSCoder, NSDictionary, NSEnumerator, NSMutableString, NSPortCoder;
@class NSRecursiveLock;

typedef double NSTimeInterval;

NS_ASSUME_NONNULL_BEGIN

@protocol NSCopying
- (id)copyWithZone:(nullable NSZone *)zone;
@end

@protocol NSMutableCopying
- (id)mutableCopyWithZone:(nullable NSZone *)zone;
@end

@protocol NSCoding
- (void)encodeWithCoder:(NSCoder *)coder;
- (nullable instancetype)initWithCoder:(NSCoder *)coder;
@end

@protocol NSSecureCoding <NSCoding>
@property (class, readonly) BOOL supportsSecureCoding;
@end

/// An object whose contents may be thrown away while nobody is using them.
@protocol NSDiscardableContent
- (BOOL)beginContentAccess;
- (void)endContentAccess;
- (void)discardContentIfPossible;
- (BOOL)isContentDiscarded;
@end

@interface NSObject (NSCoderMethods)
+ (NSInteger)version;
+ (void)setVersion:(NSInteger)version;
@property (readonly) Class classForCoder;
@property (nullable, readonly) Class classForArchiver;
- (nullable id)replacementObjectForCoder:(NSCoder *)coder;
- (nullable id)replacementObjectForArchiver:(NSArchiver *)archiver;
- (nullable id)awakeAfterUsingCoder:(NSCoder *)coder NS_REPLACES_RECEIVER;
@end

@interface NSObject (NSDiscardableContentProxy)
/// Stands in for the receiver, whose contents stay for as long as it lives.
@property (readonly, retain) id autoContentAccessingProxy;
@end

@interface NSObject (NSClassName)
@property (readonly, copy) NSString *className;
@end

@interface NSObject (TimedPerformers)
- (void)performSelector:(SEL)selector
             withObject:(nullable id)argument
             afterDelay:(NSTimeInterval)delay;
- (void)performSelector:(SEL)selector
             withObject:(nullable id)argument
             afterDelay:(NSTimeInterval)delay
                inModes:(NSArray *)modes;
+ (void)cancelPreviousPerformRequestsWithTarget:(id)target;
+ (void)cancelPreviousPerformRequestsWithTarget:(id)target
                                       selector:(SEL)selector
                                         object:(nullable id)argument;
@end

#ifndef __ENVIRONMENT_MAC_OS_X_VERSION_MIN_REQUIRED__
// Only for sending to super, as programs for GNUstep do. NSObject itself responds to neither.
@interface NSObject (GNUstepCoding)
- (void)encodeWithCoder:(NSCoder *)coder;
- (nullable id)initWithCoder:(NSCoder *)coder;
@end
#endif

@interface NSObject (GNUstep)
/// Makes -release and -autorelease raise when the pools already hold every reference.
+ (void)enableDoubleReleaseCheck:(BOOL)enable;
/// Always raises: this runtime has no posing.
+ (void)poseAsClass:(Class)cls;
/// Prints the message and aborts.
- (id)error:(const char *)format, ...;
@end

FOUNDATION_EXPORT id NSAllocateObject(Class cls, NSUInteger extraBytes, NSZone *_Nullable zone);
FOUNDATION_EXPORT void NSDeallocateObject(id object);
FOUNDATION_EXPORT id NSCopyObject(id object, NSUInteger extraBytes, NSZone *_Nullable zone);
FOUNDATION_EXPORT BOOL NSShouldRetainWithZone(id object, NSZone *_Nullable zone);
FOUNDATION_EXPORT void NSIncrementExtraRefCount(id object);
FOUNDATION_EXPORT BOOL NSDecrementExtraRefCountWasZero(id object);
FOUNDATION_EXPORT NSUInteger NSExtraRefCount(id object);

NS_ASSUME_NONNULL_END

// Base's headers, and programs written for them, expect these to come along.
#import <Foundation/NSDate.h>
#if !NO_GNUSTEP
#  import <GNUstepBase/NSObject+GNUstepBase.h>
#endif

#endif
