// A cache: a table of entries, which are also linked in the order of their last use.
//
// Entries leave the table under the lock. The delegate is told of them, and they are released, once
// it is unlocked, since both may call the cache again.

#import "collections.h"
#import <Foundation/NSCache.h>
#include <pthread.h>

typedef struct entry {
    struct entry *newer, *older;
    id key, object;
    NSUInteger cost;
    uint32_t hash;
    bool is_discardable;
} entry_t;

@implementation NSCache {
    pthread_mutex_t _lock;
    table_t _table; // from key to entry
    entry_t _ring;  // its `newer` is the oldest entry, and its `older` the newest
    NSUInteger _totalCost;
}

@synthesize countLimit = _countLimit, totalCostLimit = _totalCostLimit;

static void unlock(NSCache **cache) { pthread_mutex_unlock(&(*cache)->_lock); }

// Until the scope ends. A key's -isEqual: may raise.
#define LOCK() \
    __attribute__((cleanup(unlock), unused)) NSCache *locked = \
        (pthread_mutex_lock(&self->_lock), self)

static void link_as_newest_locked(NSCache *self, entry_t *entry)
{
    entry->newer = &self->_ring;
    entry->older = self->_ring.older;
    entry->older->newer = self->_ring.older = entry;
}

static void unlink_locked(entry_t *entry)
{
    entry->newer->older = entry->older;
    entry->older->newer = entry->newer;
}

static entry_t *find_locked(NSCache *self, id key)
{
    long position = table_look_up(&self->_table, key);
    return position == TABLE_ABSENT ? NULL : table_values(&self->_table)[position];
}

// Moves the entry, if there is one, to the list of those that have left.
static void take_locked(NSCache *self, entry_t *entry, vector_t *gone)
{
    if (!entry)
        return;
    table_remove(&self->_table, table_find(&self->_table, entry->key, entry->hash, NULL, NULL));
    unlink_locked(entry);
    self->_totalCost -= entry->cost;
    vector_append(gone, entry);
}

static void trim_locked(NSCache *self, vector_t *gone)
{
    while ((self->_countLimit && self->_table.count > self->_countLimit) ||
           (self->_totalCostLimit && self->_totalCost > self->_totalCostLimit))
        take_locked(self, self->_ring.newer, gone);
}

static void dispose(NSCache *self, vector_t gone, id<NSCacheDelegate> delegate)
{
    bool tells = gone.count && [delegate respondsToSelector:@selector(cache:willEvictObject:)];
    for (size_t i = 0; i < gone.count; i++) {
        entry_t *entry = gone.items[i];
        if (tells)
            [delegate cache:self willEvictObject:entry->object];
        if (entry->is_discardable)
            [entry->object discardContentIfPossible];
        [entry->key release];
        [entry->object release];
        free(entry);
    }
    free(gone.start);
}

// Runs a change under the lock, and sees off the entries that it and the limits remove.
static void change(NSCache *self, void(NS_NOESCAPE ^ block)(vector_t *gone))
{
    vector_t gone = {0};
    {
        LOCK();
        block(&gone);
        trim_locked(self, &gone);
    }
    dispose(self, gone, self->_delegate);
}

+ (id)allocWithZone:(NSZone *)zone
{
    NSCache *cache = [super allocWithZone:zone];
    pthread_mutex_init(&cache->_lock, NULL);
    cache->_table.columns = 2;
    cache->_ring.newer = cache->_ring.older = &cache->_ring;
    cache->_name = @"";
    cache->_evictsObjectsWithDiscardedContent = YES;
    return cache;
}

// The delegate is not retained, and is often the owner that is going away too.
- (void)dealloc
{
    vector_t gone = {0};
    while (_table.count)
        take_locked(self, _ring.newer, &gone);
    dispose(self, gone, nil);
    table_empty(&_table, 0);
    pthread_mutex_destroy(&_lock);
    [_name release];
    [super dealloc];
}

- (NSUInteger)countLimit
{
    LOCK();
    return _countLimit;
}

- (void)setCountLimit:(NSUInteger)limit
{
    change(self, ^(vector_t *gone) {
        _countLimit = limit;
    });
}

- (NSUInteger)totalCostLimit
{
    LOCK();
    return _totalCostLimit;
}

- (void)setTotalCostLimit:(NSUInteger)limit
{
    change(self, ^(vector_t *gone) {
        _totalCostLimit = limit;
    });
}

- (id)objectForKey:(id)key
{
    id object;
    bool is_discardable;
    {
        LOCK();
        entry_t *entry = find_locked(self, key);
        if (!entry)
            return nil;
        unlink_locked(entry);
        link_as_newest_locked(self, entry);
        object = [[entry->object retain] autorelease];
        is_discardable = entry->is_discardable;
    }
    if (!is_discardable || !_evictsObjectsWithDiscardedContent || ![object isContentDiscarded])
        return object;
    change(self, ^(vector_t *gone) {
        entry_t *entry = find_locked(self, key);
        take_locked(self, entry && entry->object == object ? entry : NULL, gone);
    });
    return nil;
}

- (void)setObject:(id)object forKey:(id)key
{
    [self setObject:object forKey:key cost:0];
}

- (void)setObject:(id)object forKey:(id)key cost:(NSUInteger)cost
{
    REQUIRE(object, @"attempt to insert nil value (key: %@)", key);
    if (!key)
        return;
    entry_t added = {.key = key, .object = object, .cost = cost, .hash = object_hash(key)};
    added.is_discardable = [object conformsToProtocol:@protocol(NSDiscardableContent)];
    change(self, ^(vector_t *gone) {
        entry_t *entry = find_locked(self, key);
        if (entry && entry->object == object) {
            unlink_locked(entry);
            _totalCost -= entry->cost;
            entry->cost = cost;
        } else {
            take_locked(self, entry, gone);
            entry = resize_or_raise(NULL, sizeof *entry);
            *entry = added;
            [object retain];
            table_add(&_table, [key retain], added.hash, entry);
        }
        link_as_newest_locked(self, entry);
        _totalCost += cost;
    });
}

- (void)removeObjectForKey:(id)key
{
    change(self, ^(vector_t *gone) {
        take_locked(self, find_locked(self, key), gone);
    });
}

- (void)removeAllObjects
{
    change(self, ^(vector_t *gone) {
        while (_table.count)
            take_locked(self, _ring.newer, gone);
    });
}

@end
