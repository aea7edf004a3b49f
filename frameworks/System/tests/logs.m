// os_log and the older system log write to standard error, and notifications reach their handlers.
// FLAGS: -fobjc-arc -framework Foundation
// LEVELS: -O1

#import <Foundation/Foundation.h>
#include <asl.h>
#include <notify.h>
#include <notify_keys.h>
#include <os/log.h>

#import "check.h"

#define CHECK_FORMAT(expected, ...) \
    CHECK_LOGS("] " expected "\n", os_log(OS_LOG_DEFAULT, __VA_ARGS__))

static void check_unified_log(void)
{
    CHECK_FORMAT("a 1 (null) b", "%{public}@ %@ %@ %{public}s", @"a", @1, (id)nil, "b");
    CHECK_FORMAT("<private> <private> 3", "%{private}@ %{sensitive, mask.hash}f %d", @"secret", 2.0,
                 3);
    CHECK_FORMAT("-5|  ff|007|2.50|ab|x|100%", "%ld|%4x|%03u|%.2f|%.*s|%c|100%%", -5L, 255, 7U, 2.5,
                 2, "abc", 'x');
    CHECK_FORMAT("255 -1 4294967295 0x0", "%hhu %hhd %u %p", (unsigned char)255, (char)-1, -1U,
                 NULL);
    CHECK_FORMAT("YES false [2: No such file or directory]", "%{BOOL}d %{public,bool}d %{errno}d",
                 1, 0, 2);
    const uint8_t bytes[16] = {1, 0xab, [15] = 0xff};
    CHECK_FORMAT("01 AB 01AB0000-0000-0000-0000-0000000000FF", "%.2P %{uuid_t}.16P", bytes, bytes);
    CHECK_LOGS("Permission denied", errno = EACCES; os_log(OS_LOG_DEFAULT, "%m");
               CHECK_EQUAL(errno, EACCES));

    os_log_t log = os_log_create("com.example", "net");
    CHECK([@[ log, OS_LOG_DEFAULT ] containsObject:os_log_create("com.example", "net")]);
    CHECK_LOGS("program[*] <Error> [com.example:net] lost\n", os_log_error(log, "lost"));
    CHECK_LOGS("<Debug>*<Info>*<Fault>", os_log_debug(log, "a"); os_log_info(log, "b");
               os_log_fault(log, "c"));

    // The output of this test must stay empty.
    int evaluated = 0;
    os_log(OS_LOG_DISABLED, "%d", evaluated++);
    setenv("OS_ACTIVITY_MODE", "info", 1);
    CHECK(os_log_info_enabled(log) && !os_log_debug_enabled(log));
    setenv("OS_ACTIVITY_MODE", "disable", 1);
    os_log_fault(log, "%d", evaluated++);
    CHECK_EQUAL(evaluated, 0);
}

static void check_system_log(void)
{
    int checked, posted, submitted;
    dispatch_queue_t queue = dispatch_queue_create(NULL, NULL);
    CHECK_EQUAL(notify_register_check("other", &checked), NOTIFY_STATUS_OK);
    notify_register_dispatch(kNotifyASLDBUpdate, &submitted, queue, ^(int token) {
        note("update");
    });
    CHECK(notify_check(checked, &posted) == NOTIFY_STATUS_OK && posted);

    aslclient client = asl_open("sender", "facility", 0);
    aslmsg keys = asl_new(ASL_TYPE_MSG);
    CHECK(!asl_set(keys, "Gone", "1") && !asl_set(keys, "Colour", "red") &&
          !asl_set(keys, "Colour", "Blue"));
    CHECK(!asl_unset(keys, "Gone") && !strcmp(asl_key(keys, 0), "Colour") && !asl_key(keys, 1));
    CHECK_LOGS("sender[*] <Error> one 1\n", asl_log(client, keys, ASL_LEVEL_ERR, "one %d", 1));
    asl_log(client, keys, ASL_LEVEL_DEBUG, "filtered out");
    asl_set_filter(client, ASL_FILTER_MASK_UPTO(ASL_LEVEL_DEBUG));
    CHECK_LOGS("<Debug> two", asl_log(client, keys, ASL_LEVEL_DEBUG, "two"));
    CHECK_LOGS("<Error> three", asl_log(NULL, NULL, ASL_LEVEL_ERR, "three"));
    dispatch_sync(queue, ^{
        CHECK_NOTES("update update update");
    });

    aslmsg query = asl_new(ASL_TYPE_QUERY);
    asl_set_query(query, "Colour", "blue", ASL_QUERY_OP_EQUAL | ASL_QUERY_OP_CASEFOLD);
    asl_set_query(query, ASL_KEY_LEVEL, "10", ASL_QUERY_OP_LESS | ASL_QUERY_OP_NUMERIC);
    aslresponse response = asl_search(NULL, query);
    for (aslmsg message; (message = asl_next(response));)
        note("%s:%s", asl_get(message, ASL_KEY_MSG_ID), asl_get(message, ASL_KEY_MSG));
    CHECK_NOTES("1:one 1 2:two");
    asl_release(response);
    asl_free(query);
    asl_free(keys);
    asl_close(client);

    CHECK(notify_check(checked, &posted) == NOTIFY_STATUS_OK && !posted);
    CHECK(notify_post("other") == NOTIFY_STATUS_OK && !notify_check(checked, &posted) && posted);
    CHECK(notify_cancel(submitted) == NOTIFY_STATUS_OK && !notify_is_valid_token(submitted));
    CHECK_EQUAL(notify_cancel(submitted), NOTIFY_STATUS_INVALID_TOKEN);
}

int main(void)
{
    @autoreleasepool {
        check_unified_log();
        check_system_log();
    }
}
