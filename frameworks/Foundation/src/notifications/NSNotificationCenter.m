// Registrations are found by name and object when posting, and by observer when removing.
//
// Posting locks only the shard of the name, and only while it gathers the registrations. Whoever
// adds or removes holds the center's own lock first. Observers are held weakly; the registrations
// of dead ones are swept out whenever the center has doubled.

#import <Foundation/NSArray.h>
#import <Foundation/NSException.h>
#import <Foundation/NSNotification.h>
#import <Foundation/NSOperation.h>
#import <objc/message.h>
#import <objc/objc-internal.h>

#import "notifications/chains.h"
#import "strings/values.h"
#import "support/errors.h"
#import "support/memo.h"

enum { NAMED_SHARDS = 16, FIRST_SWEEP = 64 };

typedef struct {
    os_unfair_lock lock;
    chains_t chains;
    char padding[32]; // to a cache line
} shard_t;

// For a block, this is also the token that stands for the observer.
__attribute__((visibility("hidden")))
@interface GraftRegistration : NSObject {
  @public
    link_t by_subject, by_observer;
    shard_t *shard;
    uint64_t serial;
    NSString *name;
    id object, observer; // Addresses only.
    id weak_object, weak_observer;
    bool object_is_weak, observer_is_weak, is_removed;
    SEL selector;
    void (^block)(NSNotification *);
    NSOperationQueue *queue;
}
@end

@implementation GraftRegistration

- (void)dealloc
{
    objc_destroyWeak(&weak_object);
    objc_destroyWeak(&weak_observer);
    [name release];
    [block release];
    [queue release];
    [super dealloc];
}

@end

// Retained registrations.
typedef struct {
    GraftRegistration **items;
    size_t count, capacity;
    GraftRegistration *few[8];
} list_t;

static void list_end(list_t *list)
{
    for (size_t i = 0; i < list->count; i++)
        [list->items[i] release];
    if (list->items != list->few)
        free((void *)list->items);
}

#define SCOPED_LIST(list) \
    __attribute__((cleanup(list_end))) list_t list; \
    (list).items = (list).few, (list).count = 0, (list).capacity = 8

static void list_add(list_t *list, GraftRegistration *owned)
{
    if (list->count == list->capacity) {
        void *items = reallocarray(NULL, list->capacity *= 2, sizeof(id));
        if (!items)
            abort();
        memcpy(items, (void *)list->items, list->count * sizeof(id));
        if (list->items != list->few)
            free((void *)list->items);
        list->items = (GraftRegistration **)items;
    }
    list->items[list->count++] = owned;
}

static size_t subject_hash(size_t name_hash, id object)
{
    return memo_hash_word(name_hash ^ (uintptr_t)object);
}

// An object that refuses weak references is known by its address alone.
static bool hold_weakly(id *variable, id object)
{
    return objc_initWeakOrNil(variable, object) ||
           (object && !_objc_isTaggedPointer(object) && _objc_rootIsDeallocating(object));
}

@implementation NSNotificationCenter {
    shard_t shards[NAMED_SHARDS + 1]; // The last is for registrations without a name.
    os_unfair_lock lock;
    chains_t observers;
    uint64_t serial;
    size_t next_sweep;
}

+ (NSNotificationCenter *)defaultCenter
{
    static NSNotificationCenter *shared;
    NSNotificationCenter *center = __atomic_load_n((void **)&shared, __ATOMIC_ACQUIRE);
    if (center)
        return center;
    NSNotificationCenter *made = [NSNotificationCenter new];
    if (__atomic_compare_exchange_n((void **)&shared, (void **)&center, made, false,
                                    __ATOMIC_ACQ_REL, __ATOMIC_ACQUIRE))
        return made;
    [made release];
    return center;
}

static shard_t *shard_of(NSNotificationCenter *self, NSString *name, size_t name_hash)
{
    return &self->shards[name ? memo_hash_word(name_hash) % NAMED_SHARDS : NAMED_SHARDS];
}

// MARK: Adding and removing

// Releasing may run anybody's code, so `removed` takes over the center's reference.
static void remove_locked(NSNotificationCenter *self, GraftRegistration *entry, list_t *removed)
{
    chains_remove(&self->observers, &entry->by_observer);
    os_unfair_lock_lock(&entry->shard->lock);
    chains_remove(&entry->shard->chains, &entry->by_subject);
    os_unfair_lock_unlock(&entry->shard->lock);
    __atomic_store_n(&entry->is_removed, true, __ATOMIC_RELAXED);
    list_add(removed, entry);
}

// The runtime has zeroed the variable of a dead observer. Loading it might make us its last owner.
static void sweep_locked(NSNotificationCenter *self, list_t *removed, bool takes_all)
{
    for (size_t i = 0; i < self->observers.size; i++) {
        for (link_t *link = self->observers.heads[i], *next; link; link = next) {
            GraftRegistration *entry = link->owner;
            next = link->next;
            if (takes_all || (entry->observer_is_weak &&
                              !__atomic_load_n((void **)&entry->weak_observer, __ATOMIC_RELAXED)))
                remove_locked(self, entry, removed);
        }
    }
    self->next_sweep = 2 * self->observers.count;
}

// The center takes over the caller's reference.
static void add(NSNotificationCenter *self, GraftRegistration *entry, NSString *name, id object)
{
    size_t name_hash = name ? value_hash(name) : 0;
    entry->name = [name copy];
    entry->object = object;
    entry->object_is_weak = objc_initWeakOrNil(&entry->weak_object, object) != nil;
    entry->shard = shard_of(self, name, name_hash);
    entry->by_subject = (link_t){.hash = subject_hash(name_hash, object), .owner = entry};
    entry->by_observer =
        (link_t){.hash = memo_hash_word((uintptr_t)entry->observer), .owner = entry};

    SCOPED_LIST(removed);
    os_unfair_lock_lock(&self->lock);
    if (self->observers.count > self->next_sweep + FIRST_SWEEP)
        sweep_locked(self, &removed, false);
    entry->serial = self->serial++;
    chains_add(&self->observers, &entry->by_observer);
    os_unfair_lock_lock(&entry->shard->lock);
    chains_add(&entry->shard->chains, &entry->by_subject);
    os_unfair_lock_unlock(&entry->shard->lock);
    os_unfair_lock_unlock(&self->lock);
}

- (void)addObserver:(id)observer
           selector:(SEL)selector
               name:(NSNotificationName)name
             object:(id)object
{
    if (!observer || !selector)
        return;
    GraftRegistration *entry = [GraftRegistration new];
    entry->observer = observer;
    entry->observer_is_weak = hold_weakly(&entry->weak_observer, observer);
    entry->selector = selector;
    add(self, entry, name, object);
}

- (id<NSObject>)addObserverForName:(NSNotificationName)name
                            object:(id)object
                             queue:(NSOperationQueue *)queue
                        usingBlock:(void (^)(NSNotification *))block
{
    if (!block)
        [NSException raise:NSInvalidArgumentException
                    format:@"-[NSNotificationCenter %s]: block is nil", sel_getName(_cmd)];
    GraftRegistration *entry = [[GraftRegistration new] autorelease];
    entry->observer = entry;
    entry->block = [block copy];
    entry->queue = [queue retain];
    add(self, [entry retain], name, object);
    return entry;
}

- (void)removeObserver:(id)observer name:(NSNotificationName)name object:(id)object
{
    SCOPED_LIST(removed);
    os_unfair_lock_lock(&lock);
    link_t *link = chains_first(&observers, memo_hash_word((uintptr_t)observer));
    for (link_t *next; link; link = next) {
        GraftRegistration *entry = link->owner;
        next = link->next;
        if (entry->observer == observer && (!object || entry->object == object) &&
            (!name || (entry->name && value_equal(entry->name, name))))
            remove_locked(self, entry, &removed);
    }
    os_unfair_lock_unlock(&lock);
}

- (void)removeObserver:(id)observer
{
    [self removeObserver:observer name:nil object:nil];
}

- (void)dealloc
{
    {
        SCOPED_LIST(removed);
        sweep_locked(self, &removed, true);
    }
    for (size_t i = 0; i <= NAMED_SHARDS; i++)
        free((void *)shards[i].chains.heads);
    free((void *)observers.heads);
    [super dealloc];
}

// MARK: Posting

// A zeroed `weak_object` means that the address is another object's now.
static void gather_locked(list_t *found, const shard_t *shard, NSString *name, size_t name_hash,
                          id object)
{
    size_t hash = subject_hash(name_hash, object);
    for (link_t *link = chains_first(&shard->chains, hash); link; link = link->next) {
        GraftRegistration *entry = link->owner;
        if (link->hash == hash && entry->object == object &&
            (!name || value_equal(entry->name, name)) &&
            (!entry->object_is_weak ||
             __atomic_load_n((void **)&entry->weak_object, __ATOMIC_RELAXED)))
            list_add(found, [entry retain]);
    }
}

static void gather(NSNotificationCenter *self, list_t *found, NSString *name, id object)
{
    size_t name_hash = name ? value_hash(name) : 0;
    shard_t *shard = shard_of(self, name, name_hash);
    if (!__atomic_load_n(&shard->chains.count, __ATOMIC_RELAXED))
        return;
    os_unfair_lock_lock(&shard->lock);
    gather_locked(found, shard, name, name_hash, nil);
    if (object)
        gather_locked(found, shard, name, name_hash, object);
    os_unfair_lock_unlock(&shard->lock);
}

static int compare_ages(const void *one, const void *other)
{
    return (*(GraftRegistration *const *)one)->serial < (*(GraftRegistration *const *)other)->serial
               ? -1
               : 1;
}

static void release_variable(id *variable) { [*variable release]; }

static void deliver(GraftRegistration *entry, NSNotification *notification)
{
    if (!entry->block) {
        __attribute__((cleanup(release_variable))) id held =
            objc_loadWeakRetained(&entry->weak_observer);
        ((void (*)(id, SEL, id))objc_msgSend)(entry->observer_is_weak ? held : entry->observer,
                                              entry->selector, notification);
    } else if (!entry->queue || entry->queue == [NSOperationQueue currentQueue]) {
        entry->block(notification);
    } else {
        NSOperation *operation = [NSBlockOperation blockOperationWithBlock:^{
            entry->block(notification);
        }];
        [entry->queue addOperation:operation];
        [operation waitUntilFinished];
    }
}

// The notification is made only if somebody listens.
static void post(NSNotificationCenter *self, NSString *name, id object, NSDictionary *userInfo,
                 NSNotification *notification)
{
    SCOPED_LIST(found);
    if (name)
        gather(self, &found, name, object);
    gather(self, &found, nil, object);
    if (found.count > 1)
        qsort((void *)found.items, found.count, sizeof(id), compare_ages);
    __attribute__((cleanup(release_variable))) id made = nil;
    if (found.count && !notification)
        made = [[NSNotification alloc] initWithName:name object:object userInfo:userInfo];
    for (size_t i = 0; i < found.count; i++)
        if (!__atomic_load_n(&found.items[i]->is_removed, __ATOMIC_RELAXED))
            deliver(found.items[i], notification ?: made);
}

- (void)postNotification:(NSNotification *)notification
{
    REQUIRE_ARGUMENT(notification);
    __attribute__((cleanup(release_variable))) id held = [notification retain];
    post(self, [notification name], [notification object], nil, held);
}

- (void)postNotificationName:(NSNotificationName)name object:(id)object
{
    [self postNotificationName:name object:object userInfo:nil];
}

- (void)postNotificationName:(NSNotificationName)name
                      object:(id)object
                    userInfo:(NSDictionary *)userInfo
{
    post(self, name, object, userInfo, nil);
}

@end
