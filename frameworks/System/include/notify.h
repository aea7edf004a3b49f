// Notifications that are nothing but a name. Here they stay within the process that posts them.
#ifndef __NOTIFICATION_H__
#define __NOTIFICATION_H__

#include <dispatch/dispatch.h>
#include <stdbool.h>
#include <stdint.h>
#include <sys/cdefs.h>

#define NOTIFY_STATUS_OK 0
#define NOTIFY_STATUS_INVALID_NAME 1
#define NOTIFY_STATUS_INVALID_TOKEN 2
#define NOTIFY_STATUS_FAILED 1000000
#define NOTIFY_TOKEN_INVALID (-1)

GRAFT_SYSTEM_EXPORT uint32_t notify_post(const char *name);

#if defined(__BLOCKS__) && defined(DISPATCH_API_VERSION)
typedef void (^notify_handler_t)(int token);

/// Submits the handler to the queue for each post, until the token is cancelled.
GRAFT_SYSTEM_EXPORT uint32_t notify_register_dispatch(const char *name, int *token,
                                                      dispatch_queue_t queue,
                                                      notify_handler_t handler);
#endif

GRAFT_SYSTEM_EXPORT uint32_t notify_register_check(const char *name, int *token);

/// Whether the name has been posted since the last check. The first check always says so.
GRAFT_SYSTEM_EXPORT uint32_t notify_check(int token, int *posted);

GRAFT_SYSTEM_EXPORT bool notify_is_valid_token(int token);
GRAFT_SYSTEM_EXPORT uint32_t notify_cancel(int token);

#endif
