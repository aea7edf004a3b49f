// The lesser-known calls: ARC's entry points, and support for root classes, language bridges and
// tools. On a Mac they are exported but have no public header.

#ifndef _OBJC_INTERNAL_H
#define _OBJC_INTERNAL_H

#include <objc/message.h>
#include <objc/objc-abi.h>
#include <objc/objc-tagged.h>
#include <objc/objc.h>
#include <objc/runtime.h>

OBJC_ASSUME_NONNULL_BEGIN

// MARK: Shortcuts. Each acts as its message does, and skips it unless the class overrides it.

/// `[cls alloc]`.
OBJC_EXPORT id _Nullable objc_alloc(Class _Nullable cls) OBJC_RETURNS_RETAINED;

/// `[cls allocWithZone:nil]`.
OBJC_EXPORT id _Nullable objc_allocWithZone(Class _Nullable cls) OBJC_RETURNS_RETAINED;

/// `[[cls alloc] init]`.
OBJC_EXPORT id _Nullable objc_alloc_init(Class _Nullable cls) OBJC_RETURNS_RETAINED;

/// `[cls new]`.
OBJC_EXPORT id _Nullable objc_opt_new(Class _Nullable cls) OBJC_RETURNS_RETAINED;

/// `[obj self]`.
OBJC_EXPORT id _Nullable objc_opt_self(id _Nullable obj);

/// `[obj class]`.
OBJC_EXPORT Class _Nullable objc_opt_class(id _Nullable obj);

/// `[obj isKindOfClass:cls]`.
OBJC_EXPORT BOOL objc_opt_isKindOfClass(id _Nullable obj, Class _Nullable cls);

/// `[obj respondsToSelector:sel]`.
OBJC_EXPORT BOOL objc_opt_respondsToSelector(id _Nullable obj, SEL _Nullable sel);

// MARK: Strong references

/// `[obj retain]`.
OBJC_EXPORT id _Nullable objc_retain(id _Nullable obj);

/// `[obj release]`.
OBJC_EXPORT void objc_release(id _Nullable obj);

/// `[obj autorelease]`.
OBJC_EXPORT id _Nullable objc_autorelease(id _Nullable obj);

/// Retains, then autoreleases.
OBJC_EXPORT id _Nullable objc_retainAutorelease(id _Nullable obj);

/// Retains a block, moving it to the heap if it is on the stack.
OBJC_EXPORT id _Nullable objc_retainBlock(id _Nullable block);

/// Assigns to a strong variable: retains `obj`, stores it, and releases the old value.
OBJC_EXPORT void objc_storeStrong(id _Nullable *_Nonnull location, id _Nullable obj);

/// Autoreleases a function's result, or hands it straight to a caller that is about to claim it.
OBJC_EXPORT id _Nullable objc_autoreleaseReturnValue(id _Nullable obj);

/// Retains, then acts as `objc_autoreleaseReturnValue`.
OBJC_EXPORT id _Nullable objc_retainAutoreleaseReturnValue(id _Nullable obj);

/// Takes ownership of a call's result: accepts the hand-off, or else retains.
OBJC_EXPORT id _Nullable objc_retainAutoreleasedReturnValue(id _Nullable obj);

/// The same, for a caller that emits no marker instruction.
OBJC_EXPORT id _Nullable objc_claimAutoreleasedReturnValue(id _Nullable obj);

/// Declines ownership of a call's result: releases it if it was handed off.
OBJC_EXPORT id _Nullable objc_unsafeClaimAutoreleasedReturnValue(id _Nullable obj);

/// Whether the object has exactly one owner.
OBJC_EXPORT bool objc_isUniquelyReferenced(id _Nullable obj);

// MARK: Weak references

/// Makes uninitialized memory a weak variable. Fatal if `val` is being deallocated.
OBJC_EXPORT id _Nullable objc_initWeak(id _Nullable *_Nonnull location, id _Nullable val);

/// Like `objc_initWeak`, but stores nil if `val` is being deallocated.
OBJC_EXPORT id _Nullable objc_initWeakOrNil(id _Nullable *_Nonnull location, id _Nullable val);

/// Like `objc_storeWeak`, but stores nil if `obj` is being deallocated.
OBJC_EXPORT id _Nullable objc_storeWeakOrNil(id _Nullable *_Nonnull location, id _Nullable obj);

/// Reads a weak variable and retains the result. Nil once the object has begun to die.
OBJC_EXPORT
id _Nullable objc_loadWeakRetained(id _Nullable *_Nonnull location) OBJC_RETURNS_RETAINED;

/// Ends a weak variable's life, so that its memory can be reused.
OBJC_EXPORT void objc_destroyWeak(id _Nullable *_Nonnull location);

/// Makes uninitialized memory a weak variable with the value of another.
OBJC_EXPORT void objc_copyWeak(id _Nullable *_Nonnull to, id _Nullable *_Nonnull from);

/// Like `objc_copyWeak`, but leaves `from` nil.
OBJC_EXPORT void objc_moveWeak(id _Nullable *_Nonnull to, id _Nullable *_Nonnull from);

/// Clears the weak references to a dying object, and drops what else records its count.
OBJC_EXPORT void objc_clear_deallocating(id obj);

// MARK: Autorelease pools

/// Begins a pool on this thread and returns an opaque token for it.
OBJC_EXPORT void *objc_autoreleasePoolPush(void);

/// Ends that pool and any inside it, releasing their objects.
OBJC_EXPORT void objc_autoreleasePoolPop(void *context);

/// The same two, under the names that Foundation uses.
OBJC_EXPORT void *_objc_autoreleasePoolPush(void);
OBJC_EXPORT void _objc_autoreleasePoolPop(void *context);

/// Writes this thread's pools to standard error.
OBJC_EXPORT void _objc_autoreleasePoolPrint(void);

// MARK: Root classes. These are NSObject's methods as functions, and ignore overrides.

/// Allocates an instance by way of `allocWithZone:`, if the class overrides that.
OBJC_EXPORT id _Nullable _objc_rootAlloc(Class cls) OBJC_RETURNS_RETAINED;

/// Allocates an instance. The zone is ignored.
OBJC_EXPORT id _Nullable _objc_rootAllocWithZone(Class cls,
                                                 void *_Nullable zone) OBJC_RETURNS_RETAINED;

/// Returns the object.
OBJC_EXPORT id _Nullable _objc_rootInit(id obj);

/// Destructs and frees the object.
OBJC_EXPORT void _objc_rootDealloc(id obj);

/// Adds one to the count.
OBJC_EXPORT id _objc_rootRetain(id obj);

/// Adds one to the count, unless the object is being deallocated.
OBJC_EXPORT bool _objc_rootTryRetain(id obj);

/// Takes one from the count, and sends `dealloc` at zero.
OBJC_EXPORT void _objc_rootRelease(id obj);

/// Takes one from the count. At zero it returns true, and the caller deallocates.
OBJC_EXPORT bool _objc_rootReleaseWasZero(id obj);

/// Adds the object to the innermost pool.
OBJC_EXPORT id _objc_rootAutorelease(id obj);

/// The count.
OBJC_EXPORT uintptr_t _objc_rootRetainCount(id obj);

/// Whether the count has reached zero.
OBJC_EXPORT bool _objc_rootIsDeallocating(id obj);

/// The object's address.
OBJC_EXPORT uintptr_t _objc_rootHash(id obj);

/// Makes the last release of the class's instances, and its subclasses', send
/// `_objc_initiateDealloc` instead of `dealloc`.
OBJC_EXPORT void _class_setCustomDeallocInitiation(Class cls);

/// Sets the function that `alloc` calls, and whose result it returns, when memory runs out.
OBJC_EXPORT void _objc_setBadAllocHandler(id _Nullable (*_Nonnull newHandler)(Class _Nullable isa));

// MARK: Language bridges

/// Enough bytes for a class or a metaclass.
#define OBJC_MAX_CLASS_SIZE (32 * sizeof(void *))

/// Like `objc_allocateClassPair`, in two zeroed blocks of `OBJC_MAX_CLASS_SIZE` bytes.
OBJC_EXPORT Class _Nullable objc_initializeClassPair(Class _Nullable superclass, const char *name,
                                                     Class cls, Class metacls);

/// Registers and realizes a class laid out as the compiler would, but listed in no image.
OBJC_EXPORT Class _Nullable objc_readClassPair(Class cls, const struct objc_image_info *info);

/// A protocol method's types with class names and block signatures, or NULL if none were compiled.
OBJC_EXPORT const char *_Nullable _protocol_getMethodTypeEncoding(Protocol *proto, SEL sel,
                                                                  BOOL isRequiredMethod,
                                                                  BOOL isInstanceMethod);

// MARK: Tools

/// Added to a policy: the value outlasts `objc_removeAssociatedObjects`, and is released last.
#define _OBJC_ASSOCIATION_SYSTEM_OBJECT (1 << 16)

/// Like `objc_sync_enter`, but returns NO instead of waiting.
OBJC_EXPORT BOOL objc_sync_try_enter(id obj);

/// `class_getMethodImplementation` for the object's class.
OBJC_EXPORT IMP _Nullable object_getMethodImplementation(id _Nullable obj, SEL name);

/// `class_getMethodImplementation_stret` for the object's class.
OBJC_EXPORT IMP _Nullable object_getMethodImplementation_stret(id _Nullable obj,
                                                               SEL name) OBJC_ARM64_UNAVAILABLE;

/// `class_addMethod` for many. Returns the selectors that failed as a list to free, or NULL.
OBJC_EXPORT SEL _Nullable *_Nullable class_addMethodsBulk(
    Class _Nullable cls, const SEL _Nonnull *_Nonnull names, const IMP _Nonnull *_Nonnull imps,
    const char *_Nonnull *_Nonnull types, uint32_t count, uint32_t *_Nullable outFailedCount);

/// `class_replaceMethod` for many.
OBJC_EXPORT void class_replaceMethodsBulk(Class _Nullable cls, const SEL _Nonnull *_Nonnull names,
                                          const IMP _Nonnull *_Nonnull imps,
                                          const char *_Nonnull *_Nonnull types, uint32_t count);

/// Sets a method's function without locking, for a caller that has stopped all other threads.
OBJC_EXPORT void _method_setImplementationRawUnsafe(Method m, IMP imp);

/// `class_createInstance` for many. Returns how many it stored in `results`.
OBJC_EXPORT unsigned class_createInstances(Class _Nullable cls, size_t extraBytes,
                                           id _Nonnull *_Nonnull results,
                                           unsigned num_requested) OBJC_ARC_UNAVAILABLE;

/// One entry of a method cache.
typedef struct objc_imp_cache_entry {
    SEL sel;
    IMP imp;
} objc_imp_cache_entry;

/// What the class's method cache holds, as a list to free, or NULL if it is empty.
OBJC_EXPORT objc_imp_cache_entry *_Nullable class_copyImpCache(Class cls, int *_Nullable outCount);

/// The selector with this name, or NULL: unlike `sel_registerName`, it registers nothing.
OBJC_EXPORT SEL _Nullable sel_lookUpByName(const char *name);

/// The classes that the image at this path defines, as a list to free.
OBJC_EXPORT Class _Nonnull *_Nullable objc_copyClassesForImage(const char *image,
                                                               unsigned int *_Nullable outCount);

/// Like `objc_copyClassList`, but lists only the classes already realized.
OBJC_EXPORT Class _Nonnull *_Nullable objc_copyRealizedClassList(unsigned int *_Nullable outCount);

/// Stores up to `bufferLen` realized classes and returns how many there are. Never waits: if the
/// runtime is locked, it returns `SIZE_MAX`.
OBJC_EXPORT size_t _objc_getRealizedClassList_trylock(Class _Nullable *_Nullable buffer,
                                                      size_t bufferLen);

/// How an instance variable holds its object.
typedef enum {
    objc_ivar_memoryUnknown = 0, ///< The class was not compiled with ARC, and does not say.
    objc_ivar_memoryStrong,      ///< Retained.
    objc_ivar_memoryWeak,        ///< A zeroing weak reference.
    objc_ivar_memoryUnretained,  ///< A plain pointer, or no object at all.
} objc_ivar_memory_management_t;

/// How instances of `cls` hold this variable, which may be inherited.
OBJC_EXPORT objc_ivar_memory_management_t _class_getIvarMemoryManagement(Class _Nullable cls,
                                                                         Ivar ivar);

/// Hears that a class is about to be sent `+initialize`.
typedef void (*_objc_func_willInitializeClass)(void *_Nullable context, Class cls);

#define OBJC_WILLINITIALIZECLASSFUNC_DEFINED 1
/// Calls `func` now for each class that has begun to initialize, and later for each new one.
OBJC_EXPORT void _objc_addWillInitializeClassFunc(_objc_func_willInitializeClass func,
                                                  void *_Nullable context);

/// Starts or stops logging every message to standard error. Methods are not cached meanwhile.
OBJC_EXPORT void instrumentObjcMessageSends(BOOL flag);

OBJC_ASSUME_NONNULL_END

#endif
