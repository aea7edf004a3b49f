// Unified logging, which here is one line on standard error for each message.
//
// A format is printf's, with %@ for an object and annotations in braces: %{public}s shows its value
// as a plain %s does, and %{private}s hides it. OS_ACTIVITY_MODE=disable in the environment
// silences every log, and OS_ACTIVITY_MODE=info leaves out the debug messages.
#ifndef __os_log_h
#define __os_log_h

#include <Availability.h>
#include <os/base.h>
#include <stdbool.h>
#include <stdint.h>

// A log is an object that lasts as long as the process.
#ifdef __OBJC__
#  import <objc/NSObject.h>
@protocol OS_os_log <NSObject>
@end
typedef NSObject<OS_os_log> *os_log_t;
#  define GRAFT_LOG_OF(storage) ((__bridge os_log_t)(void *)&(storage))
#  define GRAFT_LOG_RETAINED __attribute__((ns_returns_retained))
#else
typedef struct os_log_s *os_log_t;
#  define GRAFT_LOG_OF(storage) (&(storage))
#  define GRAFT_LOG_RETAINED
#endif

GRAFT_SYSTEM_EXPORT struct os_log_s _os_log_default, _os_log_disabled;
#define OS_LOG_DEFAULT GRAFT_LOG_OF(_os_log_default)
#define OS_LOG_DISABLED GRAFT_LOG_OF(_os_log_disabled)

__extension__ typedef enum : uint8_t {
    OS_LOG_TYPE_DEFAULT = 0x00,
    OS_LOG_TYPE_INFO = 0x01,
    OS_LOG_TYPE_DEBUG = 0x02,
    OS_LOG_TYPE_ERROR = 0x10,
    OS_LOG_TYPE_FAULT = 0x11,
} os_log_type_t;

/// The same two names always give the same log.
GRAFT_SYSTEM_EXPORT GRAFT_LOG_RETAINED os_log_t os_log_create(const char *subsystem,
                                                              const char *category);
GRAFT_SYSTEM_EXPORT bool os_log_type_enabled(os_log_t log, os_log_type_t type);
GRAFT_SYSTEM_EXPORT void graft_log_write(os_log_t log, os_log_type_t type, const char *format, ...)
    __attribute__((format(os_log, 3, 4)));

#define os_log_with_type(log, type, ...) \
    __extension__({ \
        os_log_t __graft_log = (log); \
        os_log_type_t __graft_type = (type); \
        if (os_log_type_enabled(__graft_log, __graft_type)) \
            graft_log_write(__graft_log, __graft_type, __VA_ARGS__); \
    })

#define os_log(log, ...) os_log_with_type(log, OS_LOG_TYPE_DEFAULT, __VA_ARGS__)
#define os_log_info(log, ...) os_log_with_type(log, OS_LOG_TYPE_INFO, __VA_ARGS__)
#define os_log_debug(log, ...) os_log_with_type(log, OS_LOG_TYPE_DEBUG, __VA_ARGS__)
#define os_log_error(log, ...) os_log_with_type(log, OS_LOG_TYPE_ERROR, __VA_ARGS__)
#define os_log_fault(log, ...) os_log_with_type(log, OS_LOG_TYPE_FAULT, __VA_ARGS__)
#define os_log_info_enabled(log) os_log_type_enabled(log, OS_LOG_TYPE_INFO)
#define os_log_debug_enabled(log) os_log_type_enabled(log, OS_LOG_TYPE_DEBUG)

#endif
