// The Apple System Log. One structure serves as message, query, client and response: a client's
// fields are the defaults of its messages, and a response holds the messages that it found.
#include "log_line.h"
#include "support.h"

#include <asl.h>
#include <notify.h>
#include <notify_keys.h>
#include <os/lock.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

enum { KEPT_MESSAGES = 256, COMPARISON_MASK = 7 };

typedef struct {
    char *key, *value;
    uint32_t comparison; // In a query.
} field_t;

struct __asl_object_s {
    int references;
    bool is_query;
    field_t *fields;
    uint32_t field_count;

    int filter;
    uint32_t options;

    aslmsg *found; // Ends with NULL.
    size_t next_found;
};

static struct __asl_object_s default_client = {.filter = ASL_FILTER_MASK_UPTO(ASL_LEVEL_NOTICE)};

// A ring. Nothing in it changes once it is there.
static os_unfair_lock kept_lock;
static aslmsg kept[KEPT_MESSAGES];
static size_t sent_count;

asl_object_t asl_new(uint32_t type)
{
    if (type != ASL_TYPE_MSG && type != ASL_TYPE_QUERY)
        return NULL;
    asl_object_t object = or_die(malloc(sizeof *object));
    *object = (struct __asl_object_s){.references = 1, .is_query = type == ASL_TYPE_QUERY};
    return object;
}

asl_object_t asl_retain(asl_object_t object)
{
    if (object)
        __atomic_add_fetch(&object->references, 1, __ATOMIC_RELAXED);
    return object;
}

void asl_release(asl_object_t object)
{
    if (!object || __atomic_sub_fetch(&object->references, 1, __ATOMIC_ACQ_REL) > 0)
        return;
    for (uint32_t i = 0; i < object->field_count; i++) {
        free(object->fields[i].key);
        free(object->fields[i].value);
    }
    for (aslmsg *each = object->found; each && *each; each++)
        asl_release(*each);
    free(object->fields);
    free(object->found);
    free(object);
}

static field_t *find_field(aslmsg message, const char *key)
{
    for (uint32_t i = 0; message && key && i < message->field_count; i++)
        if (strcmp(message->fields[i].key, key) == 0)
            return &message->fields[i];
    return NULL;
}

int asl_set_query(aslmsg query, const char *key, const char *value, uint32_t comparison)
{
    if (!query || !key ||
        comparison & ~(COMPARISON_MASK | ASL_QUERY_OP_CASEFOLD | ASL_QUERY_OP_NUMERIC))
        return -1;
    query->fields = or_die(reallocarray(query->fields, query->field_count + 1, sizeof(field_t)));
    query->fields[query->field_count++] =
        (field_t){or_die(strdup(key)), or_die(strdup(value ?: "")), comparison};
    return 0;
}

int asl_set(aslmsg message, const char *key, const char *value)
{
    field_t *old = find_field(message, key);
    if (!old || message->is_query)
        return asl_set_query(message, key, value, ASL_QUERY_OP_EQUAL);
    char *copy = or_die(strdup(value ?: ""));
    free(old->value);
    old->value = copy;
    return 0;
}

int asl_unset(aslmsg message, const char *key)
{
    field_t *field = find_field(message, key);
    if (field) {
        free(field->key);
        free(field->value);
        memmove(field, field + 1,
                (message->fields + --message->field_count - field) * sizeof *field);
    }
    return message && key ? 0 : -1;
}

const char *asl_get(aslmsg message, const char *key)
{
    field_t *field = find_field(message, key);
    return field ? field->value : NULL;
}

const char *asl_key(aslmsg message, uint32_t index)
{
    return message && index < message->field_count ? message->fields[index].key : NULL;
}

static void set_number(aslmsg message, const char *key, long long number)
{
    char text[24];
    snprintf(text, sizeof text, "%lld", number);
    asl_set(message, key, text);
}

static void set_all(aslmsg message, aslmsg source)
{
    for (uint32_t i = 0; source && i < source->field_count; i++)
        asl_set(message, source->fields[i].key, source->fields[i].value);
}

aslclient asl_open(const char *sender, const char *facility, uint32_t options)
{
    aslclient client = asl_new(ASL_TYPE_MSG);
    client->filter = ASL_FILTER_MASK_UPTO(ASL_LEVEL_NOTICE);
    client->options = options;
    if (sender)
        asl_set(client, ASL_KEY_SENDER, sender);
    if (facility)
        asl_set(client, ASL_KEY_FACILITY, facility);
    return client;
}

int asl_set_filter(aslclient client, int mask)
{
    return __atomic_exchange_n(&(client ?: &default_client)->filter, mask, __ATOMIC_RELAXED);
}

// A new message with what the system knows, then the client's fields, then the caller's.
static aslmsg complete(aslclient client, aslmsg given)
{
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    aslmsg message = asl_new(ASL_TYPE_MSG);
    set_number(message, ASL_KEY_TIME, now.tv_sec);
    set_number(message, ASL_KEY_TIME_NSEC, now.tv_nsec);
    set_number(message, ASL_KEY_PID, getpid());
    set_number(message, ASL_KEY_UID, getuid());
    set_number(message, ASL_KEY_GID, getgid());
    set_number(message, ASL_KEY_LEVEL, ASL_LEVEL_NOTICE);
    asl_set(message, ASL_KEY_SENDER, getprogname());
    asl_set(message, ASL_KEY_FACILITY, "user");
    set_all(message, client);
    set_all(message, given);
    return message;
}

int asl_send(aslclient client, aslmsg message)
{
    static const char *const level_names[] = {"Emergency", "Alert",  "Critical", "Error",
                                              "Warning",   "Notice", "Info",     "Debug"};
    client = client ?: &default_client;
    aslmsg whole = complete(client, message);
    unsigned long level = strtoul(asl_get(whole, ASL_KEY_LEVEL), NULL, 10);
    level = level > ASL_LEVEL_DEBUG ? ASL_LEVEL_DEBUG : level;
    bool passes = __atomic_load_n(&client->filter, __ATOMIC_RELAXED) & ASL_FILTER_MASK(level);
    if (passes || client->options & ASL_OPT_STDERR)
        log_line(asl_get(whole, ASL_KEY_SENDER), level_names[level], NULL,
                 asl_get(whole, ASL_KEY_MSG) ?: "");
    aslmsg dropped = whole;
    if (passes) {
        os_unfair_lock_lock(&kept_lock);
        dropped = kept[sent_count % KEPT_MESSAGES];
        kept[sent_count++ % KEPT_MESSAGES] = whole;
        set_number(whole, ASL_KEY_MSG_ID, sent_count);
        os_unfair_lock_unlock(&kept_lock);
        notify_post(kNotifyASLDBUpdate);
    }
    asl_release(dropped);
    return 0;
}

int asl_vlog(aslclient client, aslmsg keys, int level, const char *format, va_list arguments)
{
    char *text;
    if (vasprintf(&text, format, arguments) < 0)
        return -1;
    aslmsg message = asl_new(ASL_TYPE_MSG);
    set_all(message, keys);
    set_number(message, ASL_KEY_LEVEL, level);
    asl_set(message, ASL_KEY_MSG, text);
    int result = asl_send(client, message);
    asl_release(message);
    free(text);
    return result;
}

int asl_log(aslclient client, aslmsg keys, int level, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    int result = asl_vlog(client, keys, level, format, arguments);
    va_end(arguments);
    return result;
}

static bool meets(aslmsg message, const field_t *condition)
{
    const char *value = asl_get(message, condition->key);
    uint32_t comparison = condition->comparison & COMPARISON_MASK;
    if (!value)
        return comparison == ASL_QUERY_OP_NOT_EQUAL;
    int order = (condition->comparison & ASL_QUERY_OP_CASEFOLD ? strcasecmp
                                                               : strcmp)(value, condition->value);
    if (condition->comparison & ASL_QUERY_OP_NUMERIC) {
        long long left = strtoll(value, NULL, 10), right = strtoll(condition->value, NULL, 10);
        order = (left > right) - (left < right);
    }
    // A comparison is the sum of the outcomes that it accepts.
    return comparison & (order == 0  ? ASL_QUERY_OP_EQUAL
                         : order > 0 ? ASL_QUERY_OP_GREATER
                                     : ASL_QUERY_OP_LESS);
}

aslresponse asl_search(aslclient client __unused, aslmsg query)
{
    aslresponse response = asl_new(ASL_TYPE_MSG);
    aslmsg *end = response->found = or_die(calloc(KEPT_MESSAGES + 1, sizeof(aslmsg)));
    os_unfair_lock_lock(&kept_lock);
    for (size_t age = 0; age < KEPT_MESSAGES; age++) {
        aslmsg message = kept[(sent_count + age) % KEPT_MESSAGES];
        for (uint32_t i = 0; message && query && i < query->field_count; i++)
            if (!meets(message, &query->fields[i]))
                message = NULL;
        if (message)
            *end++ = asl_retain(message);
    }
    os_unfair_lock_unlock(&kept_lock);
    return response;
}

aslmsg asl_next(aslresponse response)
{
    if (!response || !response->found || !response->found[response->next_found])
        return NULL;
    return response->found[response->next_found++];
}
