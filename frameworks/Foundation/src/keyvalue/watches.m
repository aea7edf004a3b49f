#import "keyvalue/watches.h"

#import <Foundation/NSArray.h>
#import <Foundation/NSOrderedSet.h>
#import <Foundation/NSSet.h>
#import <objc/objc-internal.h>

#import "strings/values.h"

// It is associated with its object, and so dies with it.
__attribute__((visibility("hidden")))
@interface GraftWatchRegistry : NSObject {
  @public
    os_unfair_lock lock;
    GraftWatch **watches;
    size_t count, capacity;
    Class notifying_class;
}
@end

static char registry_key;

// MARK: Registries

GraftWatchRegistry *watch_registry(id object)
{
    GraftWatchRegistry *registry = objc_getAssociatedObject(object, &registry_key);
    return registry && __atomic_load_n(&registry->count, __ATOMIC_RELAXED) ? registry : nil;
}

void watch_set_registry(id object, GraftWatchRegistry *registry)
{
    objc_setAssociatedObject(object, &registry_key, registry, OBJC_ASSOCIATION_RETAIN_NONATOMIC);
}

static GraftWatchRegistry *registry_for_adding(id object)
{
    static os_unfair_lock locks[64];
    os_unfair_lock *lock = &locks[memo_hash_word((uintptr_t)object) % 64];
    os_unfair_lock_lock(lock);
    GraftWatchRegistry *registry = objc_getAssociatedObject(object, &registry_key);
    if (!registry) {
        watch_set_registry(object, registry = [GraftWatchRegistry new]);
        [registry release];
    }
    os_unfair_lock_unlock(lock);
    return registry;
}

static GraftWatch **resize_or_die(GraftWatch **watches, size_t capacity)
{
    watches = (GraftWatch **)reallocarray((void *)watches, capacity, sizeof(GraftWatch *));
    if (!watches)
        abort();
    return watches;
}

static void enlist(GraftWatch *watch)
{
    id object = watch->object;
    Class notifying = kv_accessor(object_getClass(object), watch->key, KV_OBSERVE)->notifying_class;
    GraftWatchRegistry *registry = registry_for_adding(object);
    objc_initWeak(&watch->weak_registry, registry);
    os_unfair_lock_lock(&registry->lock);
    if (registry->count == registry->capacity) {
        registry->capacity = 2 * registry->capacity + 2;
        registry->watches = resize_or_die(registry->watches, registry->capacity);
    }
    registry->watches[registry->count] = [watch retain];
    __atomic_store_n(&registry->count, registry->count + 1, __ATOMIC_RELAXED);
    if (notifying && object_getClass(object) == class_getSuperclass(notifying))
        object_setClass(object, registry->notifying_class = notifying);
    os_unfair_lock_unlock(&registry->lock);
}

// The caller gets the registry's reference.
static void remove_locked(GraftWatchRegistry *registry, size_t index)
{
    __atomic_store_n(&registry->count, registry->count - 1, __ATOMIC_RELAXED);
    memmove((void *)&registry->watches[index], (void *)&registry->watches[index + 1],
            (registry->count - index) * sizeof(GraftWatch *));
}

static void delist(GraftWatch *watch)
{
    GraftWatchRegistry *registry = objc_loadWeakRetained(&watch->weak_registry);
    if (!registry)
        return;
    os_unfair_lock_lock(&registry->lock);
    size_t end = registry->count;
    while (end && registry->watches[end - 1] != watch)
        end--;
    if (end)
        remove_locked(registry, end - 1);
    os_unfair_lock_unlock(&registry->lock);
    if (end)
        [watch release];
    [registry release];
}

void watch_list_fill(watch_list_t *list, GraftWatchRegistry *registry, const kv_key_t *key)
{
    os_unfair_lock_lock(&registry->lock);
    bool fits = registry->count <= sizeof list->few / sizeof(GraftWatch *);
    list->watches = fits ? list->few : resize_or_die(NULL, registry->count);
    list->count = 0;
    for (size_t i = 0; i < registry->count; i++)
        if (registry->watches[i]->key == key)
            list->watches[list->count++] = [registry->watches[i] retain];
    os_unfair_lock_unlock(&registry->lock);
}

// MARK: Trees

static void cancel(GraftWatch *watch)
{
    if (!watch)
        return;
    os_unfair_lock_lock(&watch->lock);
    __atomic_store_n(&watch->is_cancelled, true, __ATOMIC_RELEASE);
    GraftWatch *next = watch->next;
    NSArray *dependencies = watch->dependencies;
    watch->next = nil;
    watch->dependencies = nil;
    os_unfair_lock_unlock(&watch->lock);

    cancel(next);
    for (GraftWatch *dependency in dependencies)
        cancel(dependency);
    delist(watch);
    [next release];
    [dependencies release];
}

static void grow(GraftWatch *watch);

static GraftWatch *make_watch(id object, NSString *path, GraftWatch *parent, bool is_dependency)
{
    NSString *rest;
    const kv_key_t *key = kv_key(kv_split_path(path, &rest));
    GraftWatch *watch = [[GraftWatch new] autorelease];
    watch->object = object;
    watch->key = key;
    watch->path = [path copy];
    watch->rest = [rest retain];
    watch->parent = [parent retain];
    watch->root = parent ? parent->root : watch;
    watch->is_dependency = is_dependency;
    watch->is_end_of_path = !rest;
    for (GraftWatch *above = watch; above; above = above->parent)
        watch->is_end_of_path &= !above->is_dependency;
    return watch;
}

// Nil if keys depend on each other, and this path is watched further up.
static GraftWatch *make_branch(id object, NSString *path, GraftWatch *parent, bool is_dependency)
{
    for (GraftWatch *above = parent; above; above = above->parent)
        if (above->object == object && [above->path isEqualToString:path])
            return nil;
    GraftWatch *watch = make_watch(object, path, parent, is_dependency);
    grow(watch);
    return watch;
}

// A tagged value cannot change, a proxy has no keys of its own, and an operator such as @count
// changes only with the collection itself. A collection refuses any other key.
static bool can_watch(id value, GraftWatch *owner)
{
    if (!value || _objc_isTaggedPointer(value) || [value isProxy] || [owner->rest hasPrefix:@"@"])
        return false;
    if ([value isKindOfClass:[NSArray class]] || [value isKindOfClass:[NSSet class]] ||
        [value isKindOfClass:[NSOrderedSet class]])
        [value addObserver:owner->root->observer forKeyPath:owner->rest options:0 context:NULL];
    return true;
}

static void move_next(GraftWatch *watch)
{
    id value = [watch->object valueForKey:watch->key->name];
    GraftWatch *spare =
        can_watch(value, watch) ? make_branch(value, watch->rest, watch, false) : nil;
    [spare retain];
    os_unfair_lock_lock(&watch->lock);
    if (!watch->is_cancelled) {
        GraftWatch *old = watch->next;
        watch->next = spare;
        spare = old;
    }
    os_unfair_lock_unlock(&watch->lock);
    cancel(spare);
    [spare release];
}

static void add_dependency(GraftWatch *watch, GraftWatch *dependency)
{
    os_unfair_lock_lock(&watch->lock);
    bool is_wanted = !watch->is_cancelled;
    if (is_wanted) {
        watch->dependencies = watch->dependencies ?: [NSMutableArray new];
        [(NSMutableArray *)watch->dependencies addObject:dependency];
    }
    os_unfair_lock_unlock(&watch->lock);
    if (!is_wanted)
        cancel(dependency);
}

// If some key of the path raises, nothing of this branch stays.
static void grow(GraftWatch *watch)
{
    bool is_whole = false;
    @try {
        enlist(watch);
        Class cls = [watch->object class];
        for (NSString *path in [cls keyPathsForValuesAffectingValueForKey:watch->key->name]) {
            GraftWatch *dependency = make_branch(watch->object, path, watch, true);
            if (dependency)
                add_dependency(watch, dependency);
        }
        if (watch->rest)
            move_next(watch);
        is_whole = true;
    } @finally {
        if (!is_whole)
            cancel(watch);
    }
}

// A change at the end of a dependency's path is a change of the key that depends on it.
void watch_follow_change(GraftWatch *watch)
{
    for (bool has_changed = true; watch; watch = watch->parent) {
        if (has_changed && watch->rest && !watch_is_cancelled(watch))
            move_next(watch);
        has_changed = watch->is_dependency;
    }
}

GraftWatch *watch_begin(id object, NSString *path, id observer, NSKeyValueObservingOptions options,
                        void *context)
{
    GraftWatch *root = make_watch(object, path, nil, false);
    root->observer = observer;
    root->options = options;
    root->context = context;
    grow(root);
    return root;
}

static GraftWatch *take_root(GraftWatchRegistry *registry, NSString *path, id observer,
                             void *const *context)
{
    GraftWatch *root = nil;
    os_unfair_lock_lock(&registry->lock);
    for (size_t i = registry->count; i-- && !root;) {
        GraftWatch *watch = registry->watches[i];
        if (!watch->parent && watch->observer == observer &&
            (!context || watch->context == *context) && value_equal(watch->path, path)) {
            root = watch;
            remove_locked(registry, i);
        }
    }
    os_unfair_lock_unlock(&registry->lock);
    return root;
}

bool watch_end(id object, NSString *path, id observer, void *const *context)
{
    GraftWatchRegistry *registry = watch_registry(object);
    GraftWatch *root = registry ? take_root(registry, path, observer, context) : nil;
    if (!root)
        return false;
    objc_storeWeak(&root->weak_registry, nil);
    cancel(root);
    [root release];

    os_unfair_lock_lock(&registry->lock);
    if (!registry->count && object_getClass(object) == registry->notifying_class)
        object_setClass(object, class_getSuperclass(registry->notifying_class));
    os_unfair_lock_unlock(&registry->lock);
    return true;
}

@implementation GraftWatch

- (void)dealloc
{
    objc_destroyWeak(&weak_registry);
    [path release];
    [rest release];
    [parent release];
    [super dealloc];
}

@end

@implementation GraftWatchRegistry

- (void)dealloc
{
    for (size_t i = 0; i < count; i++)
        cancel(watches[i]);
    for (size_t i = 0; i < count; i++)
        [watches[i] release];
    free((void *)watches);
    [super dealloc];
}

@end
