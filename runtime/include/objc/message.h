// The messengers: the functions that a message expression compiles to.
//
// Each finds the method and jumps to it, leaving the arguments where the caller put them. So none
// has a type of its own: cast it to the method's type before calling it.
//
//     int n = ((int (*)(id, SEL, double))objc_msgSend)(receiver, @selector(round:), 2.5);

#ifndef _OBJC_MESSAGE_H
#define _OBJC_MESSAGE_H

#include <objc/objc.h>
#include <objc/runtime.h>

/// The target of a message to `super`.
struct objc_super {
    /// The object that becomes `self`.
    __unsafe_unretained _Nonnull id receiver;
    /// The class where the search for the method begins.
    __unsafe_unretained _Nonnull Class super_class;
};

#if OBJC_OLD_DISPATCH_PROTOTYPES
#  define _OBJC_MESSENGER(result, name, ...) OBJC_EXPORT result name(__VA_ARGS__, ...)
#else
#  define _OBJC_MESSENGER(result, name, ...) OBJC_EXPORT void name(void)
#endif

// Clang has built-in declarations of the messengers, with the variadic prototypes.
#ifdef __clang__
#  pragma clang diagnostic push
#  pragma clang diagnostic ignored "-Wincompatible-library-redeclaration"
#endif

/// Sends a message. A nil receiver gives zero.
_OBJC_MESSENGER(id _Nullable, objc_msgSend, id _Nullable self, SEL _Nonnull op);

/// Sends a message, searching from `super->super_class`.
_OBJC_MESSENGER(id _Nullable, objc_msgSendSuper, struct objc_super *_Nonnull super,
                SEL _Nonnull op);

/// Sends a message that returns a structure in memory. A nil receiver leaves it untouched.
_OBJC_MESSENGER(void, objc_msgSend_stret, id _Nullable self, SEL _Nonnull op)
OBJC_ARM64_UNAVAILABLE;

/// `objc_msgSendSuper` for a method that returns a structure in memory.
_OBJC_MESSENGER(void, objc_msgSendSuper_stret, struct objc_super *_Nonnull super, SEL _Nonnull op)
OBJC_ARM64_UNAVAILABLE;

/// Sends a message that returns a `long double`.
_OBJC_MESSENGER(long double, objc_msgSend_fpret, id _Nullable self, SEL _Nonnull op)
OBJC_ARM64_UNAVAILABLE;

/// Sends a message that returns a `_Complex long double`.
_OBJC_MESSENGER(_Complex long double, objc_msgSend_fp2ret, id _Nullable self, SEL _Nonnull op)
OBJC_ARM64_UNAVAILABLE;

/// Calls a method directly: `m` stands where the selector would. The receiver must not be nil.
_OBJC_MESSENGER(id _Nullable, method_invoke, id _Nullable receiver, Method _Nonnull m);

/// `method_invoke` for a method that returns a structure in memory.
_OBJC_MESSENGER(void, method_invoke_stret, id _Nullable receiver, Method _Nonnull m)
OBJC_ARM64_UNAVAILABLE;

// Without PIE, gold would give a program another address for it than the runtime has. That of a
// weak symbol comes from the dynamic loader.
#if defined(__aarch64__) && !defined(__PIC__)
#  pragma weak _objc_msgForward
#endif

/// The implementation of every missing method: it jumps to the forward handler.
_OBJC_MESSENGER(id _Nullable, _objc_msgForward, id _Nonnull receiver, SEL _Nonnull sel);

/// `_objc_msgForward` for a method that returns a structure in memory.
_OBJC_MESSENGER(void, _objc_msgForward_stret, id _Nonnull receiver, SEL _Nonnull sel)
OBJC_ARM64_UNAVAILABLE;

#ifdef __clang__
#  pragma clang diagnostic pop
#endif

#endif
