// Who observes what. One registration is a tree of watches, each on one key of one object.
//
// The root watches the first key of the path. Its `next` watches the rest of the path, on that
// key's present value, and its `dependencies` watch the paths that affect the key. Every watch is
// also listed in the registry of its object.
//
// No lock is held while another is taken, or while the program's code runs.

#import "keyvalue/keys.h"

@class GraftWatchRegistry;

__attribute__((visibility("hidden")))
@interface GraftWatch : NSObject {
  @public
    id object; // Not retained.
    const kv_key_t *key;
    NSString *path; // From `object` on.
    NSString *rest; // What follows the key, or nil.
    GraftWatch *parent;
    GraftWatch *root;
    bool is_dependency;  // Of its parent's key.
    bool is_end_of_path; // Its key is the last of the root's path.
    bool is_cancelled;

    // Only a root has these.
    id observer; // Not retained.
    NSKeyValueObservingOptions options;
    void *context;

  @package
    os_unfair_lock lock; // For the next two, and for cancelling.
    GraftWatch *next;
    NSArray *dependencies;
    id weak_registry;
}
@end

// Retained watches, with room for the usual few.
typedef struct {
    GraftWatch **watches;
    size_t count;
    GraftWatch *few[8];
} watch_list_t;

#pragma GCC visibility push(hidden)

// Returns the root, autoreleased.
GraftWatch *watch_begin(id object, NSString *path, id observer, NSKeyValueObservingOptions options,
                        void *context);

// Ends the latest such registration. `context` may be NULL, for any. False if there is none.
bool watch_end(id object, NSString *path, id observer, void *const *context);

// The key's value has changed, so the rest of each path moves to the new one.
void watch_follow_change(GraftWatch *watch);

// Nil unless the object is watched.
GraftWatchRegistry *watch_registry(id object);
void watch_set_registry(id object, GraftWatchRegistry *registry);

// The watches on one key, oldest first. The caller releases them, and frees the list.
void watch_list_fill(watch_list_t *list, GraftWatchRegistry *registry, const kv_key_t *key);

#pragma GCC visibility pop

static inline void watch_list_free(watch_list_t *list)
{
    if (list->watches != list->few)
        free((void *)list->watches);
}

static inline bool watch_is_cancelled(GraftWatch *watch)
{
    return __atomic_load_n(&watch->is_cancelled, __ATOMIC_ACQUIRE);
}
