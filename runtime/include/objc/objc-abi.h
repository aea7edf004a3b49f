// What compiled code calls without being asked to: property accessors, messages to super, and the
// records behind @catch. A program seldom names these, but another compiler or a bridge may.

#ifndef _OBJC_ABI_H
#define _OBJC_ABI_H

#include <objc/message.h>
#include <objc/objc.h>
#include <objc/runtime.h>
#include <unwind.h>

/// What the compiler records about each object file, in the section `objc_imageinfo`.
typedef struct objc_image_info {
    uint32_t version;
    /// Bit 6 says that categories have a field for class properties.
    uint32_t flags;
} objc_image_info;

OBJC_ASSUME_NONNULL_BEGIN

// MARK: Accessors. `offset` is that of the instance variable; 0 means the object's class.

/// Reads an object property. An atomic read returns it retained and autoreleased.
OBJC_EXPORT id _Nullable objc_getProperty(id _Nullable self, SEL _cmd, ptrdiff_t offset,
                                          BOOL atomic);

/// Writes an object property. `shouldCopy` is 0 to retain, 1 to copy and 2 for a mutable copy.
OBJC_EXPORT void objc_setProperty(id _Nullable self, SEL _cmd, ptrdiff_t offset,
                                  id _Nullable newValue, BOOL atomic, signed char shouldCopy);

/// The setter of an atomic, retaining property.
OBJC_EXPORT void objc_setProperty_atomic(id _Nullable self, SEL _cmd, id _Nullable newValue,
                                         ptrdiff_t offset);

/// The setter of a nonatomic, retaining property.
OBJC_EXPORT void objc_setProperty_nonatomic(id _Nullable self, SEL _cmd, id _Nullable newValue,
                                            ptrdiff_t offset);

/// The setter of an atomic, copying property.
OBJC_EXPORT void objc_setProperty_atomic_copy(id _Nullable self, SEL _cmd, id _Nullable newValue,
                                              ptrdiff_t offset);

/// The setter of a nonatomic, copying property.
OBJC_EXPORT void objc_setProperty_nonatomic_copy(id _Nullable self, SEL _cmd, id _Nullable newValue,
                                                 ptrdiff_t offset);

/// Reads or writes a structure property. The two ranges may overlap; `hasStrong` is ignored.
OBJC_EXPORT void objc_copyStruct(void *dest, const void *src, ptrdiff_t size, BOOL atomic,
                                 BOOL hasStrong);

/// Reads or writes an atomic C++ property: calls `copyHelper` with both addresses locked.
OBJC_EXPORT void objc_copyCppObjectAtomic(void *dest, const void *src,
                                          void (*copyHelper)(void *dest, const void *source));

// MARK: Messages

/// The cache that every compiled class starts with.
OBJC_EXPORT struct objc_cache _objc_empty_cache;

/// Like `objc_msgSendSuper`, but `super_class` is the current class: the search begins above it.
_OBJC_MESSENGER(id _Nullable, objc_msgSendSuper2, struct objc_super *super, SEL op);

/// `objc_msgSendSuper2` for a method that returns a structure in memory.
_OBJC_MESSENGER(void, objc_msgSendSuper2_stret, struct objc_super *super, SEL op)
OBJC_ARM64_UNAVAILABLE;

// MARK: Exceptions

/// The type that a handler catches, laid out to pass for a C++ `type_info`.
struct objc_typeinfo {
    /// `objc_ehtype_vtable + 2`.
    const void *_Nullable const *_Nonnull vtable;
    const char *name;
    Class _Nullable cls;
};

/// The virtual table of every `objc_typeinfo`.
OBJC_EXPORT const void *_Nullable objc_ehtype_vtable[];

/// The type of a handler that catches any object.
OBJC_EXPORT struct objc_typeinfo OBJC_EHTYPE_id;

/// Tells the unwinder what an Objective-C or Objective-C++ frame catches and cleans up.
OBJC_EXPORT _Unwind_Reason_Code __objc_personality_v0(int version, _Unwind_Action actions,
                                                      uint64_t exceptionClass,
                                                      struct _Unwind_Exception *exceptionObject,
                                                      struct _Unwind_Context *context);

OBJC_ASSUME_NONNULL_END

#endif
