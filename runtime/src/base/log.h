// Messages on standard error. Each is one line that starts with "objc[PID]: ".
//
// Names come from users' binaries, so control characters are written as \xNN. Nothing here
// allocates; a line is cut at 4,000 bytes.
#ifndef GRAFT_BASE_LOG_H
#define GRAFT_BASE_LOG_H

#include "base/compiler.h"
#include "base/options.h"

#define PRINTF_LIKE(index) __attribute__((cold, format(printf, index, (index) + 1)))

void log_message(const char *format, ...) PRINTF_LIKE(1);

_Noreturn void log_fatal(const char *format, ...) PRINTF_LIKE(1);

// log_fatal, for NSObject's library.
EXPORTED _Noreturn void _graft_fatal(const char *format, ...) PRINTF_LIKE(1);

// Logs the stack after each fatal error, from the frame of that address. Set at start-up.
extern INTERNAL void (*log_fatal_stack)(const void *return_address);

// Ends the program as a fatal error does, with nothing more said.
_Noreturn void log_halt(void);

// Silent, logged or fatal, as the option that governs this warning says.
void log_warning(option_t option, const char *format, ...) PRINTF_LIKE(2);

// The arguments are not evaluated unless the option is on.
#define log_if(option, ...) (unlikely(options.option) ? log_message(__VA_ARGS__) : (void)0)

// A debug build walks a table of up to this many slots at each change, and a larger one as it
// resizes.
enum { DEBUG_WALK_LIMIT = 64 };

#ifdef GRAFT_DEBUG
#  define debug_assert(condition) \
      ((condition) ? (void)0 \
                   : log_fatal("%s:%d: broken invariant: %s", __FILE__, __LINE__, #condition))
#else
#  define debug_assert(condition) ((void)(false && (condition)))
#endif

#endif
