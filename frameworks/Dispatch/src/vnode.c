// The events of DISPATCH_SOURCE_TYPE_VNODE, from inotify.
//
// A user may have few inotify descriptors, so all sources share one. Sources for one file also
// share a watch. inotify does not say why attributes changed, or that a file grew, so each source
// remembers the file's last status and compares.
#include <dispatch/dispatch.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/inotify.h>
#include <sys/stat.h>

enum { ENTRY_CHANGES = IN_CREATE | IN_DELETE | IN_MOVE };

typedef struct watcher {
    struct watcher *next;
    dispatch_source_t source; // Not retained: it leaves the list when its last owner lets go.
    int watch;
    struct stat status;
} watcher_t;

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static watcher_t *watchers;
static int inotify = -1;
static dispatch_source_t reader;

static uintptr_t flags_for(watcher_t *watcher, const struct inotify_event *event)
{
    uint32_t changes = event->mask & IN_Q_OVERFLOW ? IN_MODIFY | IN_ATTRIB : event->mask;
    if (event->len) // It is about an entry of a folder, and only one that comes or goes counts.
        changes = changes & ENTRY_CHANGES ? IN_MODIFY : 0;
    struct stat old = watcher->status, *now = &watcher->status;
    if (changes & (IN_MODIFY | IN_ATTRIB))
        fstat((int)dispatch_source_get_handle(watcher->source), now);

    uintptr_t flags = 0;
    if (changes & IN_MODIFY)
        flags |= DISPATCH_VNODE_WRITE;
    if (now->st_size > old.st_size)
        flags |= DISPATCH_VNODE_EXTEND;
    if (now->st_nlink != old.st_nlink)
        flags |= DISPATCH_VNODE_LINK;
    else if (changes & IN_ATTRIB)
        flags |= DISPATCH_VNODE_ATTRIB;
    if (changes & IN_DELETE_SELF || (now->st_nlink < old.st_nlink && !S_ISDIR(old.st_mode)))
        flags |= DISPATCH_VNODE_DELETE;
    if (changes & IN_MOVE_SELF)
        flags |= DISPATCH_VNODE_RENAME;
    if (changes & IN_UNMOUNT)
        flags |= DISPATCH_VNODE_REVOKE;
    return flags;
}

static void read_events(void *context)
{
    _Alignas(struct inotify_event) char buffer[4096];
    ssize_t length = read(inotify, buffer, sizeof buffer);
    pthread_mutex_lock(&lock);
    for (ssize_t at = 0; at < length;) {
        const struct inotify_event *event = (void *)(buffer + at);
        at += sizeof *event + event->len;
        for (watcher_t *each = watchers; each; each = each->next) {
            // A cancelled source has no mask, and its descriptor may be closed.
            uintptr_t mask = dispatch_source_get_mask(each->source);
            bool applies = mask && (each->watch == event->wd || event->mask & IN_Q_OVERFLOW);
            uintptr_t flags = applies ? flags_for(each, event) & mask : 0;
            if (flags)
                dispatch_source_merge_data(each->source, flags);
        }
    }
    pthread_mutex_unlock(&lock);
}

static bool start_reading_locked(void)
{
    if (!reader && (inotify = inotify_init1(IN_NONBLOCK | IN_CLOEXEC)) >= 0) {
        reader = dispatch_source_create(DISPATCH_SOURCE_TYPE_READ, inotify, 0, NULL);
        dispatch_source_set_event_handler_f(reader, read_events);
        dispatch_activate(reader);
    }
    return reader != NULL;
}

// libdispatch calls this for a new source. False if its file cannot be watched.
__attribute__((visibility("hidden"))) bool _dispatch_vnode_watch(dispatch_source_t source)
{
    int file = (int)dispatch_source_get_handle(source);
    uint32_t changes = IN_MASK_ADD | IN_ATTRIB | IN_DELETE_SELF | IN_MOVE_SELF | ENTRY_CHANGES;
    if (dispatch_source_get_mask(source) & (DISPATCH_VNODE_WRITE | DISPATCH_VNODE_EXTEND))
        changes |= IN_MODIFY;
    char path[32];
    snprintf(path, sizeof path, "/proc/self/fd/%d", file);

    watcher_t *watcher = calloc(1, sizeof *watcher);
    pthread_mutex_lock(&lock);
    bool watches = watcher && fstat(file, &watcher->status) == 0 && start_reading_locked() &&
                   (watcher->watch = inotify_add_watch(inotify, path, changes)) >= 0;
    if (watches) {
        watcher->source = source;
        watcher->next = watchers;
        watchers = watcher;
    } else {
        free(watcher);
    }
    pthread_mutex_unlock(&lock);
    return watches;
}

// And this when a source's last owner releases it.
__attribute__((visibility("hidden"))) void _dispatch_vnode_forget(dispatch_source_t source)
{
    pthread_mutex_lock(&lock);
    watcher_t **link = &watchers;
    while (*link && (*link)->source != source)
        link = &(*link)->next;
    watcher_t *gone = *link;
    if (gone) {
        *link = gone->next;
        watcher_t *sharer = watchers;
        while (sharer && sharer->watch != gone->watch)
            sharer = sharer->next;
        if (!sharer)
            inotify_rm_watch(inotify, gone->watch);
        free(gone);
    }
    pthread_mutex_unlock(&lock);
}
