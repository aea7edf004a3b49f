// Which items are in which modes. An item lists its modes, and each of those lists the item.

#import "run_loop.h"
#import <Foundation/NSString.h>
#include <math.h>
#include <pthread.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static uint64_t last_serial;

// What happened under the lock, to be told to the owners after it.
typedef struct {
    struct change {
        run_loop_item_t *item;
        run_loop_mode_t *mode;
        bool joined;
    } *changes;
    size_t count;
} news_t;

double GraftRunLoopNow(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec + now.tv_nsec * 1e-9;
}

static void *resize_or_die(void *array, size_t count, size_t size)
{
    void *resized = reallocarray(array, count, size);
    if (!resized)
        abort();
    return resized;
}

// Where the item is in the list, or belongs.
static size_t position(run_loop_list_t *list, run_loop_item_t *item)
{
    size_t low = 0, high = list->count;
    while (low < high) {
        size_t middle = (low + high) / 2;
        run_loop_item_t *other = list->items[middle];
        if (other->rank < item->rank || (other->rank == item->rank && other->serial < item->serial))
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static void list_insert(run_loop_list_t *list, run_loop_item_t *item)
{
    if (list->count == list->capacity) {
        list->capacity = list->capacity * 2 + 4;
        list->items = resize_or_die(list->items, list->capacity, sizeof *list->items);
    }
    size_t at = position(list, item);
    memmove(list->items + at + 1, list->items + at, (list->count++ - at) * sizeof *list->items);
    list->items[at] = item;
}

static void list_remove(run_loop_list_t *list, run_loop_item_t *item)
{
    size_t at = position(list, item);
    memmove(list->items + at, list->items + at + 1, (--list->count - at) * sizeof *list->items);
}

static bool is_in_mode_locked(run_loop_item_t *item, run_loop_mode_t *mode)
{
    for (size_t i = 0; i < item->mode_count; i++)
        if (item->modes[i] == mode)
            return true;
    return false;
}

// Each change holds a reference to the owner and one to the loop.
static void record(news_t *news, run_loop_item_t *item, run_loop_mode_t *mode, bool joined)
{
    news->changes = resize_or_die(news->changes, news->count + 1, sizeof *news->changes);
    news->changes[news->count++] = (struct change){item, mode, joined};
    if (!mode->loop->_closed) // A closing loop may be in -dealloc.
        [mode->loop retain];
}

static void join_locked(run_loop_item_t *item, run_loop_mode_t *mode, news_t *news)
{
    if (item->invalid || mode->loop->_closed || is_in_mode_locked(item, mode))
        return;
    if (!item->mode_count)
        item->serial = ++last_serial;
    item->modes = resize_or_die(item->modes, item->mode_count + 1, sizeof *item->modes);
    item->modes[item->mode_count++] = mode;
    list_insert(&mode->lists[item->kind], item);
    [[item->owner retain] retain];
    record(news, item, mode, true);
}

static void leave_locked(run_loop_item_t *item, run_loop_mode_t *mode, news_t *news)
{
    for (size_t i = 0; i < item->mode_count; i++) {
        if (item->modes[i] != mode)
            continue;
        item->modes[i] = item->modes[--item->mode_count];
        if (!item->mode_count) {
            free(item->modes);
            item->modes = NULL;
        }
        list_remove(&mode->lists[item->kind], item);
        record(news, item, mode, false);
        return;
    }
}

static void tell_owner(struct change change)
{
    NSRunLoop *loop = change.mode->loop;
    NSString *name = change.mode->name;
    if (change.item->kind == RUN_LOOP_SOURCE && ![name isEqualToString:NSRunLoopCommonModes]) {
        if (change.joined)
            [change.item->owner _didJoinLoop:loop mode:name];
        else
            [change.item->owner _didLeaveLoop:loop mode:name];
    }
    [change.item->owner release];
}

static void unlock_and_tell(news_t *news)
{
    pthread_mutex_unlock(&lock);
    for (size_t i = 0; i < news->count; i++) {
        run_loop_mode_t *mode = news->changes[i].mode;
        // A loop says that it waits before it last looks at its lists, so it misses no change.
        if (mode->loop->_waiting && mode->loop->_running == mode)
            [mode->loop _wakeUp];
        tell_owner(news->changes[i]);
        [mode->loop release];
    }
    free(news->changes);
}

static run_loop_mode_t *find_mode_locked(NSRunLoop *loop, NSString *name)
{
    for (run_loop_mode_t *mode = loop->_modes; mode; mode = mode->next)
        if (mode->name == name || [mode->name isEqualToString:name])
            return mode;
    return NULL;
}

static run_loop_mode_t *make_mode_locked(NSRunLoop *loop, NSString *name)
{
    run_loop_mode_t *mode = find_mode_locked(loop, name);
    if (mode)
        return mode;
    mode = resize_or_die(NULL, 1, sizeof *mode);
    *mode = (run_loop_mode_t){.next = loop->_modes, .loop = loop, .name = [name copy]};
    mode->is_common = [name isEqualToString:NSRunLoopCommonModes];
    return loop->_modes = mode;
}

run_loop_mode_t *run_loop_find_mode(NSRunLoop *loop, NSString *name)
{
    pthread_mutex_lock(&lock);
    run_loop_mode_t *mode = find_mode_locked(loop, name);
    pthread_mutex_unlock(&lock);
    return mode;
}

static void change_modes(NSRunLoop *loop, run_loop_item_t *item, NSString *name,
                         void (*change)(run_loop_item_t *, run_loop_mode_t *, news_t *))
{
    bool in_common = [name isEqualToString:NSRunLoopCommonModes];
    news_t news = {0};
    pthread_mutex_lock(&lock);
    run_loop_mode_t *named = make_mode_locked(loop, name);
    for (run_loop_mode_t *mode = loop->_modes; mode; mode = mode->next)
        if (mode == named || (in_common && mode->is_common))
            change(item, mode, &news);
    unlock_and_tell(&news);
}

void GraftRunLoopAdd(NSRunLoop *loop, run_loop_item_t *item, NSString *mode)
{
    change_modes(loop, item, mode, join_locked);
}

void GraftRunLoopRemove(NSRunLoop *loop, run_loop_item_t *item, NSString *mode)
{
    change_modes(loop, item, mode, leave_locked);
}

bool GraftRunLoopContains(NSRunLoop *loop, run_loop_item_t *item, NSString *mode)
{
    pthread_mutex_lock(&lock);
    bool contains = is_in_mode_locked(item, find_mode_locked(loop, mode));
    pthread_mutex_unlock(&lock);
    return contains;
}

void GraftRunLoopAddCommonMode(NSRunLoop *loop, NSString *name)
{
    news_t news = {0};
    pthread_mutex_lock(&lock);
    run_loop_mode_t *common = make_mode_locked(loop, NSRunLoopCommonModes);
    run_loop_mode_t *mode = make_mode_locked(loop, name);
    for (int kind = 0; kind < RUN_LOOP_KINDS && !mode->is_common; kind++)
        for (size_t i = 0; i < common->lists[kind].count; i++)
            join_locked(common->lists[kind].items[i], mode, &news);
    mode->is_common = true;
    unlock_and_tell(&news);
}

NSArray<NSString *> *GraftRunLoopModes(NSRunLoop *loop)
{
    NSMutableArray *names = [NSMutableArray array];
    pthread_mutex_lock(&lock);
    for (run_loop_mode_t *mode = loop->_modes; mode; mode = mode->next)
        if (![mode->name isEqualToString:NSRunLoopCommonModes])
            [names insertObject:mode->name atIndex:0];
    pthread_mutex_unlock(&lock);
    return names;
}

bool GraftRunLoopInvalidate(run_loop_item_t *item)
{
    news_t news = {0};
    pthread_mutex_lock(&lock);
    bool was_valid = !atomic_exchange(&item->invalid, true);
    while (item->mode_count)
        leave_locked(item, item->modes[0], &news);
    unlock_and_tell(&news);
    return was_valid;
}

NSArray *GraftRunLoopOwners(NSRunLoop *loop, NSString *name, run_loop_kind_t kind)
{
    NSMutableArray *owners = [NSMutableArray array];
    pthread_mutex_lock(&lock);
    run_loop_mode_t *named = name ? find_mode_locked(loop, name) : NULL;
    for (run_loop_mode_t *mode = loop->_modes; mode; mode = mode->next)
        for (size_t i = 0; (mode == named || !name) && i < mode->lists[kind].count; i++)
            [owners addObject:mode->lists[kind].items[i]->owner];
    pthread_mutex_unlock(&lock);
    return owners;
}

bool run_loop_has_urgent_performer(run_loop_mode_t *mode)
{
    const run_loop_list_t *list = &mode->lists[RUN_LOOP_PERFORMER];
    bool found = false;
    pthread_mutex_lock(&lock);
    for (size_t i = 0; i < list->count && !found; i++)
        found = !list->items[i]->is_ordered;
    pthread_mutex_unlock(&lock);
    return found;
}

size_t run_loop_count(run_loop_mode_t *mode, run_loop_kind_t kind)
{
    pthread_mutex_lock(&lock);
    size_t count = mode->lists[kind].count;
    pthread_mutex_unlock(&lock);
    return count;
}

void run_loop_set_rank(run_loop_item_t *item, double rank)
{
    pthread_mutex_lock(&lock);
    for (size_t i = 0; i < item->mode_count; i++)
        list_remove(&item->modes[i]->lists[item->kind], item);
    item->rank = rank;
    for (size_t i = 0; i < item->mode_count; i++) {
        list_insert(&item->modes[i]->lists[item->kind], item);
        if (item->modes[i]->loop->_waiting)
            [item->modes[i]->loop _wakeUp];
    }
    pthread_mutex_unlock(&lock);
}

double run_loop_next_timer(run_loop_mode_t *mode)
{
    double due = INFINITY;
    pthread_mutex_lock(&lock);
    run_loop_list_t *timers = &mode->lists[RUN_LOOP_TIMER];
    for (size_t i = 0; i < timers->count && due == INFINITY; i++)
        if (!timers->items[i]->firing)
            due = timers->items[i]->rank;
    pthread_mutex_unlock(&lock);
    return due;
}

static bool fire_item(run_loop_item_t *item, run_loop_mode_t *mode, double limit,
                      run_loop_activity_t activity)
{
    // An earlier item, or a nested run, may have changed this one. A source may be entered again.
    pthread_mutex_lock(&lock);
    bool is_due = !item->firing && item->rank <= limit && is_in_mode_locked(item, mode);
    item->firing |= is_due && item->kind != RUN_LOOP_SOURCE;
    pthread_mutex_unlock(&lock);
    if (!is_due)
        return false;
    @try {
        @autoreleasepool {
            return [item->owner _fireForActivity:activity];
        }
    } @finally {
        pthread_mutex_lock(&lock);
        item->firing = false;
        pthread_mutex_unlock(&lock);
    }
}

bool run_loop_fire(run_loop_mode_t *mode, run_loop_kind_t kind, double limit,
                   run_loop_activity_t activity)
{
    run_loop_list_t *list = &mode->lists[kind];
    size_t count = 0, next = 0;
    pthread_mutex_lock(&lock);
    while (count < list->count && list->items[count]->rank <= limit)
        count++;
    run_loop_item_t **due = count ? resize_or_die(NULL, count, sizeof *due) : NULL;
    for (size_t i = 0; i < count; i++) {
        due[i] = list->items[i];
        [due[i]->owner retain];
    }
    pthread_mutex_unlock(&lock);

    bool handled = false;
    @try {
        for (; next < count; next++) {
            handled |= fire_item(due[next], mode, limit, activity);
            [due[next]->owner release];
        }
    } @finally {
        for (; next < count; next++)
            [due[next]->owner release];
        free(due);
    }
    return handled;
}

void run_loop_close(NSRunLoop *loop)
{
    news_t news = {0};
    pthread_mutex_lock(&lock);
    loop->_closed = true;
    for (run_loop_mode_t *mode = loop->_modes; mode; mode = mode->next)
        for (run_loop_list_t *list = mode->lists; list < mode->lists + RUN_LOOP_KINDS; list++)
            while (list->count)
                leave_locked(list->items[list->count - 1], mode, &news);
    pthread_mutex_unlock(&lock);
    for (size_t i = 0; i < news.count; i++)
        tell_owner(news.changes[i]);
    free(news.changes);
}

void run_loop_free_modes(NSRunLoop *loop)
{
    while (loop->_modes) {
        run_loop_mode_t *mode = loop->_modes;
        loop->_modes = mode->next;
        for (int kind = 0; kind < RUN_LOOP_KINDS; kind++)
            free(mode->lists[kind].items);
        [mode->name release];
        free(mode);
    }
}
