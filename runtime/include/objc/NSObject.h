// NSObject: the root class, and the protocol that any root class is expected to follow.
//
// Strings, invocations and method signatures belong to a Foundation. Without one, the descriptions
// are nil and asking for a signature is fatal.

#ifndef _OBJC_NSOBJECT_H_
#define _OBJC_NSOBJECT_H_

#include <objc/NSObjCRuntime.h>
#include <objc/objc.h>

#ifdef __OBJC__

@class NSInvocation, NSMethodSignature, NSString, Protocol;
struct _NSZone;

/// What every object can be asked.
@protocol NSObject

/// Whether the two are equal. By default, whether they are the same object.
- (BOOL)isEqual:(id)object;
/// A number that equal objects share. By default, the address.
@property (readonly) NSUInteger hash;

/// The superclass of `[self class]`.
@property (readonly) Class superclass;
/// The class that the object claims to have.
- (Class)class;
/// The receiver.
- (instancetype)self;

/// Sends a message that takes no argument and returns an object.
- (id)performSelector:(SEL)aSelector;
/// Sends a message that takes one object.
- (id)performSelector:(SEL)aSelector withObject:(id)object;
/// Sends a message that takes two objects.
- (id)performSelector:(SEL)aSelector withObject:(id)object1 withObject:(id)object2;

/// Whether the object stands in for another.
- (BOOL)isProxy;

/// Whether `[self class]` is this class or inherits from it.
- (BOOL)isKindOfClass:(Class)aClass;
/// Whether `[self class]` is exactly this class.
- (BOOL)isMemberOfClass:(Class)aClass;
/// Whether `[self class]` or a superclass adopts the protocol.
- (BOOL)conformsToProtocol:(Protocol *)aProtocol;
/// Whether `[self class]` has, inherits or resolves a method for the selector.
- (BOOL)respondsToSelector:(SEL)aSelector;

/// Adds an owner.
- (instancetype)retain OBJC_ARC_UNAVAILABLE;
/// Removes an owner. Removing the last sends `dealloc`.
- (oneway void)release OBJC_ARC_UNAVAILABLE;
/// Removes an owner when the innermost autorelease pool ends.
- (instancetype)autorelease OBJC_ARC_UNAVAILABLE;
/// How many owners there are.
- (NSUInteger)retainCount OBJC_ARC_UNAVAILABLE;
/// A relic: all objects come from `malloc`.
- (struct _NSZone *)zone OBJC_ARC_UNAVAILABLE;

/// Text about the object.
@property (readonly, copy) NSString *description;

@optional
/// Text for a debugger to show. By default, the description.
@property (readonly, copy) NSString *debugDescription;

@end

/// The root class. An instance is one word.
OBJC_ROOT_CLASS OBJC_VISIBLE @interface NSObject<NSObject> {
    Class isa;
}

/// Called on each class and category that defines it, as its image loads.
+ (void)load;
/// Sent to each class before its first message, superclass first.
+ (void)initialize;

/// Readies a new instance. NSObject's only returns it.
#  if NS_ENFORCE_NSOBJECT_DESIGNATED_INITIALIZER
- (instancetype)init NS_DESIGNATED_INITIALIZER;
#  else
- (instancetype)init;
#  endif

/// `alloc`, then `init`.
+ (instancetype)new;
/// A zeroed instance. The zone is ignored.
+ (instancetype)allocWithZone:(struct _NSZone *)zone;
/// Sends `allocWithZone:`.
+ (instancetype)alloc;
/// Destructs and frees the object. Sent by the last release.
- (void)dealloc;
/// Never sent: there is no garbage collector.
- (void)finalize OBJC_DEPRECATED("there is no garbage collector");

/// Sends `copyWithZone:`, which a subclass supplies.
- (id)copy;
/// Sends `mutableCopyWithZone:`, which a subclass supplies.
- (id)mutableCopy;
/// The class itself, so that a class can be a dictionary's key.
+ (id)copyWithZone:(struct _NSZone *)zone OBJC_ARC_UNAVAILABLE;
/// The class itself.
+ (id)mutableCopyWithZone:(struct _NSZone *)zone OBJC_ARC_UNAVAILABLE;

/// Whether instances have a method for the selector.
+ (BOOL)instancesRespondToSelector:(SEL)aSelector;
/// Whether the class or a superclass adopts the protocol.
+ (BOOL)conformsToProtocol:(Protocol *)protocol;
/// The function that this message to the receiver would call.
- (IMP)methodForSelector:(SEL)aSelector;
/// The function that this message to an instance would call.
+ (IMP)instanceMethodForSelector:(SEL)aSelector;
/// Sent when nothing answers a message. Fatal.
- (void)doesNotRecognizeSelector:(SEL)aSelector;

/// Another object to receive a message that this one has no method for. By default, nil.
- (id)forwardingTargetForSelector:(SEL)aSelector;
/// Sent by a Foundation with a message that has no method. Sends `doesNotRecognizeSelector:`.
- (void)forwardInvocation:(NSInvocation *)anInvocation;
/// The types of one of the receiver's methods. Needs a Foundation.
- (NSMethodSignature *)methodSignatureForSelector:(SEL)aSelector;
/// The types of an instance method. Needs a Foundation.
+ (NSMethodSignature *)instanceMethodSignatureForSelector:(SEL)aSelector;

/// Whether a weak reference may be formed now. Asked only of classes that count for themselves.
- (BOOL)allowsWeakReference OBJC_ARC_UNAVAILABLE;
/// Retains for a weak load, unless the object is dying. Asked only of the same classes.
- (BOOL)retainWeakReference OBJC_ARC_UNAVAILABLE;

/// Whether the class is `aClass` or inherits from it.
+ (BOOL)isSubclassOfClass:(Class)aClass;

/// A chance to add a missing class method before the message is forwarded.
+ (BOOL)resolveClassMethod:(SEL)sel;
/// A chance to add a missing instance method before the message is forwarded.
+ (BOOL)resolveInstanceMethod:(SEL)sel;

/// The address of the class.
+ (NSUInteger)hash;
/// The superclass.
+ (Class)superclass;
/// The class itself, not its metaclass.
+ (Class)class;
/// Text about the class.
+ (NSString *)description;
/// Text about the class for a debugger to show.
+ (NSString *)debugDescription;

@end

#endif

#endif
