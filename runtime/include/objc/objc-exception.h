// What @throw and @catch compile to, and the hooks with which a Foundation takes part.

#ifndef _OBJC_EXCEPTION_H_
#define _OBJC_EXCEPTION_H_

#include <objc/objc.h>
#include <stdint.h>

OBJC_ASSUME_NONNULL_BEGIN

/// Sees each object about to be thrown, and returns the one to throw instead.
typedef id _Nonnull (*objc_exception_preprocessor)(id exception);

/// Returns nonzero if a handler for `catch_type` should catch the object.
typedef int (*objc_exception_matcher)(Class catch_type, id exception);

/// Sees an object that nothing caught, before the program ends.
typedef void (*objc_uncaught_exception_handler)(id _Null_unspecified exception);

/// Throws any object, which is retained until the exception ends.
OBJC_EXPORT void objc_exception_throw(id exception) OBJC_COLD OBJC_NORETURN;

/// Throws again the exception being handled, without the preprocessor.
OBJC_EXPORT void objc_exception_rethrow(void) OBJC_COLD OBJC_NORETURN;

/// Enters a handler: takes the unwinder's record and returns the thrown object.
OBJC_EXPORT id objc_begin_catch(void *exc_buf);

/// Leaves the innermost handler.
OBJC_EXPORT void objc_end_catch(void);

/// Ends the program as an uncaught exception does.
OBJC_EXPORT void objc_terminate(void) OBJC_COLD OBJC_NORETURN;

/// Installs a preprocessor and returns the previous one.
OBJC_EXPORT objc_exception_preprocessor
objc_setExceptionPreprocessor(objc_exception_preprocessor fn);

/// Installs a matcher and returns the previous one. The first walks the superclasses.
OBJC_EXPORT objc_exception_matcher objc_setExceptionMatcher(objc_exception_matcher fn);

/// Installs a handler for uncaught exceptions and returns the previous one.
OBJC_EXPORT objc_uncaught_exception_handler
objc_setUncaughtExceptionHandler(objc_uncaught_exception_handler fn);

OBJC_ASSUME_NONNULL_END

#endif
