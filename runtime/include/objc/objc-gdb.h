// What a debugger reads or calls to make sense of a stopped program. Nothing here takes a lock.
// The variables that describe tagged pointers are in <objc/objc-tagged.h>.

#ifndef _OBJC_GDB_H
#define _OBJC_GDB_H

#include <objc/objc-tagged.h>
#include <objc/objc.h>
#include <stdint.h>

OBJC_ASSUME_NONNULL_BEGIN

/// `cls` if it is a class that the runtime knows, and otherwise Nil.
OBJC_EXPORT Class _Nullable gdb_class_getClass(Class _Nullable cls);

/// The object's class if the runtime knows it, and otherwise Nil.
OBJC_EXPORT Class _Nullable gdb_object_getClass(id _Nullable obj);

/// The name as the compiler wrote it, without calling any hook.
OBJC_EXPORT const char *_Nullable objc_debug_class_getNameRaw(Class _Nullable cls);

/// The table from names to classes. Despite its name, it holds unrealized classes too.
OBJC_EXPORT struct _NXMapTable *_Nullable gdb_objc_realized_classes;

/// Changes whenever a class is realized or disposed of, so a debugger knows to look again.
OBJC_EXPORT uintptr_t objc_debug_realized_class_generation_count;

/// The bits of a class's data word that point at its `class_rw_t`.
OBJC_EXPORT const uintptr_t objc_debug_class_rw_data_mask;

/// The bits of a packed isa that point at the class.
OBJC_EXPORT const uintptr_t objc_debug_isa_class_mask;

/// An isa is packed if its bits under this mask equal `objc_debug_isa_magic_value`.
OBJC_EXPORT const uintptr_t objc_debug_isa_magic_mask;

/// See `objc_debug_isa_magic_mask`.
OBJC_EXPORT const uintptr_t objc_debug_isa_magic_value;

OBJC_ASSUME_NONNULL_END

#endif
