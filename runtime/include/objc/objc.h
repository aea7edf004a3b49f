// The types that every Objective-C program stands on: objects, classes, selectors and booleans.

#ifndef _OBJC_OBJC_H_
#define _OBJC_OBJC_H_

#include <objc/objc-api.h>
#include <stdbool.h>
#include <stddef.h>

/// A class, which is itself an object.
typedef struct objc_class *Class;

/// What every object begins with. The word holds flags and a count beside the class, so read it
/// with `object_getClass`.
struct objc_object {
    Class _Nonnull isa;
};

/// A pointer to any object.
typedef struct objc_object *id;

/// The name of a method, made unique: two selectors are equal when their pointers are.
typedef struct objc_selector *SEL;

#if OBJC_OLD_DISPATCH_PROTOTYPES
/// The function behind a method.
typedef id _Nullable (*IMP)(id _Nonnull, SEL _Nonnull, ...);
#else
/// The function behind a method. Cast it to its real type, which begins `(id, SEL`, to call it.
typedef void (*IMP)(void);
#endif

#if defined(__OBJC_BOOL_IS_BOOL) && __OBJC_BOOL_IS_BOOL
#  define OBJC_BOOL_IS_BOOL 1
/// `YES` or `NO`.
typedef bool BOOL;
#else
#  define OBJC_BOOL_IS_BOOL 0
#  define OBJC_BOOL_IS_CHAR 1
/// `YES` or `NO`. Its type encoding is `c`.
typedef signed char BOOL;
#endif
#define OBJC_BOOL_DEFINED

#if __has_feature(objc_bool)
#  define YES __objc_yes
#  define NO __objc_no
#else
#  define YES ((BOOL)1)
#  define NO ((BOOL)0)
#endif

#if defined(__cplusplus) && __cplusplus >= 201103L
#  define _OBJC_NULL nullptr
#else
#  define _OBJC_NULL NULL
#endif

/// No object.
#ifndef nil
#  define nil _OBJC_NULL
#endif

/// No class.
#ifndef Nil
#  define Nil _OBJC_NULL
#endif

// Without ARC the ownership qualifiers mean nothing, but shared code may still spell them.
#if !__has_feature(objc_arc)
#  ifndef __strong
#    define __strong
#  endif
#  ifndef __unsafe_unretained
#    define __unsafe_unretained
#  endif
#  ifndef __autoreleasing
#    define __autoreleasing
#  endif
#endif

/// An object seen as an untyped pointer.
typedef const void *objc_objectptr_t;

OBJC_ASSUME_NONNULL_BEGIN

/// The selector's name, or "<null selector>" for NULL.
OBJC_EXPORT const char *sel_getName(SEL sel);

/// The one selector with this name, which is copied if it is new.
OBJC_EXPORT SEL sel_registerName(const char *str);

/// The same as `sel_registerName`.
OBJC_EXPORT SEL sel_getUid(const char *str);

/// Whether `sel` is a registered selector, rather than some other string.
OBJC_EXPORT BOOL sel_isMapped(SEL sel);

/// The name of the object's class, or "nil".
OBJC_EXPORT const char *object_getClassName(id _Nullable obj);

/// The extra bytes that were allocated after the object's instance variables.
OBJC_EXPORT void *_Nullable object_getIndexedIvars(id _Nullable obj);

OBJC_ASSUME_NONNULL_END

#endif
