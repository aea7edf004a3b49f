// The Apple System Log, which came before <os/log.h>. A message is a set of keys with values.
//
// Sending one writes it to standard error. The process also keeps its own last 256 messages, and
// those are what a search sees. Calls that return int give 0 for success.
#ifndef __ASL_H__
#define __ASL_H__

#include <Availability.h>
#include <stdarg.h>
#include <stdint.h>
#include <sys/cdefs.h>

typedef struct __asl_object_s *asl_object_t, *aslclient, *aslmsg, *aslresponse;

#define ASL_TYPE_MSG 0
#define ASL_TYPE_QUERY 1

#define ASL_LEVEL_EMERG 0
#define ASL_LEVEL_ALERT 1
#define ASL_LEVEL_CRIT 2
#define ASL_LEVEL_ERR 3
#define ASL_LEVEL_WARNING 4
#define ASL_LEVEL_NOTICE 5
#define ASL_LEVEL_INFO 6
#define ASL_LEVEL_DEBUG 7

#define ASL_KEY_MSG "Message"
#define ASL_KEY_LEVEL "Level"
#define ASL_KEY_SENDER "Sender"
#define ASL_KEY_FACILITY "Facility"
#define ASL_KEY_TIME "Time"
#define ASL_KEY_TIME_NSEC "TimeNanoSec"
#define ASL_KEY_PID "PID"
#define ASL_KEY_UID "UID"
#define ASL_KEY_GID "GID"
#define ASL_KEY_READ_UID "ReadUID"
#define ASL_KEY_MSG_ID "ASLMessageID"

// A comparison, to which one of the last two may be added.
#define ASL_QUERY_OP_EQUAL 1
#define ASL_QUERY_OP_GREATER 2
#define ASL_QUERY_OP_GREATER_EQUAL 3
#define ASL_QUERY_OP_LESS 4
#define ASL_QUERY_OP_LESS_EQUAL 5
#define ASL_QUERY_OP_NOT_EQUAL 6
#define ASL_QUERY_OP_TRUE 7
#define ASL_QUERY_OP_CASEFOLD 0x10
#define ASL_QUERY_OP_NUMERIC 0x80

#define ASL_FILTER_MASK(level) (1 << (level))
#define ASL_FILTER_MASK_UPTO(level) ((1 << ((level) + 1)) - 1)

/// Writes a client's messages to standard error even if its filter keeps them from searches.
#define ASL_OPT_STDERR 1

/// Wherever a client is asked for, NULL is the default one.
GRAFT_SYSTEM_EXPORT aslclient asl_open(const char *sender, const char *facility, uint32_t options);

/// Chooses the levels that are logged, at first those up to ASL_LEVEL_NOTICE. Returns the old mask.
GRAFT_SYSTEM_EXPORT int asl_set_filter(aslclient client, int mask);

GRAFT_SYSTEM_EXPORT asl_object_t asl_new(uint32_t type);
GRAFT_SYSTEM_EXPORT asl_object_t asl_retain(asl_object_t object);
GRAFT_SYSTEM_EXPORT void asl_release(asl_object_t object);
#define asl_free asl_release
#define asl_close asl_release
#define aslresponse_free asl_release
#define aslresponse_next asl_next

GRAFT_SYSTEM_EXPORT int asl_set(aslmsg message, const char *key, const char *value);
GRAFT_SYSTEM_EXPORT int asl_unset(aslmsg message, const char *key);
GRAFT_SYSTEM_EXPORT const char *asl_get(aslmsg message, const char *key);

/// NULL past the last key.
GRAFT_SYSTEM_EXPORT const char *asl_key(aslmsg message, uint32_t index);

GRAFT_SYSTEM_EXPORT int asl_send(aslclient client, aslmsg message);
GRAFT_SYSTEM_EXPORT int asl_log(aslclient client, aslmsg keys, int level, const char *format, ...)
    __attribute__((format(printf, 4, 5)));
GRAFT_SYSTEM_EXPORT int asl_vlog(aslclient client, aslmsg keys, int level, const char *format,
                                 va_list arguments) __attribute__((format(printf, 4, 0)));

/// Adds a condition. A message must meet all of them.
GRAFT_SYSTEM_EXPORT int asl_set_query(aslmsg query, const char *key, const char *value,
                                      uint32_t comparison);

/// Every client sees the same messages, oldest first.
GRAFT_SYSTEM_EXPORT aslresponse asl_search(aslclient client, aslmsg query);

/// The response owns the message. NULL after the last.
GRAFT_SYSTEM_EXPORT aslmsg asl_next(aslresponse response);

#endif
