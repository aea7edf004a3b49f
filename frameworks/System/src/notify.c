// Named notifications within one process: a list of registrations under one lock.
#include "support.h"
#include "weak_dispatch.h"

#include <Block.h>
#include <notify.h>
#include <os/lock.h>
#include <string.h>

typedef void (^handler_t)(int token);

typedef struct registration {
    struct registration *next;
    char *name;
    int token;
    bool posted;
    void *queue; // With the handler, or NULL for a registration that is only checked.
    handler_t handler;
} registration_t;

static os_unfair_lock lock;
static registration_t *registrations;

// The link that points to the token's registration, or the NULL at the end of the list.
static registration_t **find_locked(int token)
{
    os_unfair_lock_assert_owner(&lock);
    registration_t **link = &registrations;
    while (*link && (*link)->token != token)
        link = &(*link)->next;
    return link;
}

static uint32_t add(const char *name, int *token, void *queue, handler_t handler)
{
    static int last_token;
    if (!name)
        return NOTIFY_STATUS_INVALID_NAME;
    if (queue)
        queue_retain(queue);
    registration_t *added = or_die(malloc(sizeof *added));
    *added = (registration_t){NULL, or_die(strdup(name)), 0, true, queue, Block_copy(handler)};
    os_unfair_lock_lock(&lock);
    *find_locked(NOTIFY_TOKEN_INVALID) = added;
    *token = added->token = ++last_token;
    os_unfair_lock_unlock(&lock);
    return NOTIFY_STATUS_OK;
}

uint32_t notify_register_check(const char *name, int *token)
{
    return add(name, token, NULL, NULL);
}

// Declared apart from the header, which needs libdispatch's types.
GRAFT_SYSTEM_EXPORT uint32_t register_queue(const char *name, int *token, void *queue,
                                            handler_t handler) __asm__("notify_register_dispatch");

uint32_t register_queue(const char *name, int *token, void *queue, handler_t handler)
{
    return queue_submit && queue && handler ? add(name, token, queue, handler)
                                            : NOTIFY_STATUS_FAILED;
}

uint32_t notify_post(const char *name)
{
    if (!name)
        return NOTIFY_STATUS_INVALID_NAME;
    os_unfair_lock_lock(&lock);
    for (registration_t *each = registrations; each; each = each->next) {
        if (strcmp(each->name, name) != 0)
            continue;
        each->posted = true;
        int token = each->token;
        handler_t handler = each->handler;
        if (each->queue)
            queue_submit(each->queue, ^{
                if (notify_is_valid_token(token))
                    handler(token);
            });
    }
    os_unfair_lock_unlock(&lock);
    return NOTIFY_STATUS_OK;
}

uint32_t notify_check(int token, int *posted)
{
    os_unfair_lock_lock(&lock);
    registration_t *found = *find_locked(token);
    if (found) {
        *posted = found->posted;
        found->posted = false;
    }
    os_unfair_lock_unlock(&lock);
    return found ? NOTIFY_STATUS_OK : NOTIFY_STATUS_INVALID_TOKEN;
}

bool notify_is_valid_token(int token)
{
    os_unfair_lock_lock(&lock);
    bool valid = *find_locked(token);
    os_unfair_lock_unlock(&lock);
    return valid;
}

uint32_t notify_cancel(int token)
{
    os_unfair_lock_lock(&lock);
    registration_t **link = find_locked(token), *found = *link;
    if (found)
        *link = found->next;
    os_unfair_lock_unlock(&lock);
    if (!found)
        return NOTIFY_STATUS_INVALID_TOKEN;
    if (found->queue)
        queue_release(found->queue);
    Block_release(found->handler);
    free(found->name);
    free(found);
    return NOTIFY_STATUS_OK;
}
