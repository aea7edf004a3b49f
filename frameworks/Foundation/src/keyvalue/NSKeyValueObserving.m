// Key-value observing, from willChange to the observer.
//
// willChange puts a notice for each watch of the key on the thread's own stack, with what the
// observer wants to know of the old value. didChange takes off the latest batch of notices for that
// object and key, and delivers them, the newest registration first.

#import <Foundation/NSArray.h>
#import <Foundation/NSDictionary.h>
#import <Foundation/NSException.h>
#import <Foundation/NSIndexSet.h>
#import <Foundation/NSNull.h>
#import <Foundation/NSSet.h>
#import <pthread.h>

#import "keyvalue/watches.h"
#import "strings/values.h"

// What willChange was told.
typedef struct {
    NSKeyValueChange kind;
    NSIndexSet *indexes;
    NSKeyValueSetMutationKind mutation;
    NSSet *members;
} change_t;

// It owns its objects.
typedef struct {
    GraftWatch *watch;
    NSKeyValueChange kind; // 0 if another notice of the batch speaks for the same registration.
    bool begins_batch;
    NSIndexSet *indexes;
    id old_value;
    NSSet *new_members;
} notice_t;

typedef struct {
    notice_t *notices;
    size_t count, capacity;
} notice_stack_t;

static __thread notice_stack_t pending;
static pthread_key_t pending_key;

static void release_notices(const notice_t *notices, size_t count)
{
    for (const notice_t *notice = notices; notice < notices + count; notice++) {
        [notice->watch release];
        if (notice->indexes || notice->old_value || notice->new_members) {
            [notice->indexes release];
            [notice->old_value release];
            [notice->new_members release];
        }
    }
}

static void discard_pending(void *unused)
{
    notice_stack_t stack = pending;
    pending = (notice_stack_t){0};
    release_notices(stack.notices, stack.count);
    free(stack.notices);
}

static void create_pending_key(void) { pthread_key_create(&pending_key, discard_pending); }

static __attribute__((noinline)) void grow_stack(notice_stack_t *stack, size_t needed)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, create_pending_key);
    pthread_setspecific(pending_key, stack);
    notice_t *notices = allocate_or_raise(2 * needed * sizeof *notices);
    if (stack->count)
        memcpy(notices, stack->notices, stack->count * sizeof *notices);
    free(stack->notices);
    stack->notices = notices;
    stack->capacity = 2 * needed;
}

// MARK: Telling the observer

static id observed_value(GraftWatch *root)
{
    return root->rest ? [root->object valueForKeyPath:root->path]
                      : [root->object valueForKey:root->key->name];
}

static id observed_values(GraftWatch *root, NSIndexSet *indexes)
{
    id value = observed_value(root);
    return (indexes ? [value objectsAtIndexes:indexes] : value) ?: [NSNull null];
}

static void tell(GraftWatch *root, const notice_t *notice, id new_value, bool is_prior)
{
    id keys[4] = {NSKeyValueChangeKindKey};
    id values[4] = {[number_create_integer((long long)notice->kind) autorelease]};
    size_t count = 1;
    if (notice->indexes)
        keys[count] = NSKeyValueChangeIndexesKey, values[count++] = notice->indexes;
    if (notice->old_value)
        keys[count] = NSKeyValueChangeOldKey, values[count++] = notice->old_value;
    if (is_prior)
        keys[count] = NSKeyValueChangeNotificationIsPriorKey, values[count++] = @YES;
    else if (new_value)
        keys[count] = NSKeyValueChangeNewKey, values[count++] = new_value;
    NSDictionary *change = [[NSDictionary alloc] initWithObjects:values forKeys:keys count:count];
    @try {
        [root->observer observeValueForKeyPath:root->path
                                      ofObject:root->object
                                        change:change
                                       context:root->context];
    } @finally {
        [change release];
    }
}

static void tell_of_outcome(GraftWatch *root, const notice_t *notice)
{
    id new_value = nil;
    if (root->options & NSKeyValueObservingOptionNew && notice->kind != NSKeyValueChangeRemoval)
        new_value = notice->new_members ?: observed_values(root, notice->indexes);
    tell(root, notice, new_value, false);
}

// MARK: Before a change

static NSSet *copy_members(NSSet *set, NSSet *other, bool are_in_other)
{
    NSMutableSet *chosen = [NSMutableSet new];
    for (id member in set)
        if ([other containsObject:member] == are_in_other)
            [chosen addObject:member];
    return chosen;
}

// The observer hears only of the members that really come or go.
static void note_set_mutation(notice_t *notice, GraftWatch *root, const change_t *change)
{
    bool wants_old = root->options & NSKeyValueObservingOptionOld;
    bool wants_new = root->options & NSKeyValueObservingOptionNew;
    NSSet *before = wants_old || wants_new ? observed_value(root) : nil;
    if (wants_old && notice->kind != NSKeyValueChangeInsertion)
        notice->old_value =
            copy_members(before, change->members, change->mutation == NSKeyValueMinusSetMutation);
    if (wants_new && notice->kind != NSKeyValueChangeRemoval)
        notice->new_members = copy_members(change->members, before, false);
}

// To whoever observes something further on, a change among many is a whole new value.
static void prepare(notice_t *notice, const change_t *change)
{
    GraftWatch *root = notice->watch->root;
    bool is_partial = notice->watch->is_end_of_path && change->kind != NSKeyValueChangeSetting;
    notice->kind = is_partial ? change->kind : NSKeyValueChangeSetting;
    if (is_partial)
        notice->indexes = [change->indexes copy];
    if (is_partial && change->mutation)
        note_set_mutation(notice, root, change);
    else if (root->options & NSKeyValueObservingOptionOld &&
             notice->kind != NSKeyValueChangeInsertion)
        notice->old_value = [observed_values(root, notice->indexes) retain];
    if (root->options & NSKeyValueObservingOptionPrior)
        tell(root, notice, nil, true);
}

static bool repeats_registration(const notice_t *notices, size_t index)
{
    GraftWatch *watch = notices[index].watch;
    for (size_t i = 0; watch->parent && i < index; i++)
        if (notices[i].watch->root == watch->root)
            return true;
    return false;
}

// Notices away from the stack, while the program's code runs and may use that.
typedef struct {
    notice_t *notices;
    size_t count;
    notice_t few[4];
} batch_t;

static void batch_begin(batch_t *batch, size_t count)
{
    bool fits = count <= sizeof batch->few / sizeof *batch->few;
    batch->notices = fits ? batch->few : allocate_or_raise(count * sizeof(notice_t));
    batch->count = count;
}

static void batch_end(batch_t *batch)
{
    release_notices(batch->notices, batch->count);
    if (batch->notices != batch->few)
        free(batch->notices);
}

static void will_change(id object, NSString *name, const change_t *change)
{
    GraftWatchRegistry *registry = watch_registry(object);
    if (!registry || !name)
        return;
    watch_list_t list;
    watch_list_fill(&list, registry, kv_key(name));
    __attribute__((cleanup(batch_end))) batch_t batch;
    batch_begin(&batch, list.count);
    for (size_t i = 0; i < list.count; i++)
        batch.notices[i] = (notice_t){.watch = list.watches[i], .begins_batch = i == 0};
    watch_list_free(&list);

    for (size_t i = 0; i < batch.count; i++)
        if (!watch_is_cancelled(batch.notices[i].watch->root) &&
            !repeats_registration(batch.notices, i))
            prepare(&batch.notices[i], change);

    notice_stack_t *stack = &pending;
    if (stack->count + batch.count > stack->capacity)
        grow_stack(stack, stack->count + batch.count);
    for (size_t i = 0; i < batch.count; i++)
        stack->notices[stack->count++] = batch.notices[i];
    batch.count = 0;
}

// MARK: After it

// Changes of different keys need not end in the opposite order of their beginnings.
static void take_batch(batch_t *batch, id object, NSString *name)
{
    notice_stack_t *stack = &pending;
    const kv_key_t *key = stack->count && name ? kv_key(name) : NULL;
    size_t end = key ? stack->count : 0;
    while (end && (stack->notices[end - 1].watch->object != object ||
                   stack->notices[end - 1].watch->key != key))
        end--;
    size_t start = end ? end - 1 : 0;
    while (start && !stack->notices[start].begins_batch)
        start--;
    batch_begin(batch, end - start);
    for (size_t i = 0; i < batch->count; i++)
        batch->notices[i] = stack->notices[start + i];
    for (size_t i = end; end && i < stack->count; i++)
        stack->notices[i - batch->count] = stack->notices[i];
    stack->count -= batch->count;
}

static void did_change(id object, NSString *name)
{
    __attribute__((cleanup(batch_end))) batch_t batch;
    take_batch(&batch, object, name);
    for (size_t i = 0; i < batch.count; i++) {
        GraftWatch *watch = batch.notices[i].watch;
        if (watch->rest || watch->parent)
            watch_follow_change(watch);
    }
    for (size_t i = batch.count; i--;) {
        const notice_t *notice = &batch.notices[i];
        if (notice->kind && !watch_is_cancelled(notice->watch->root))
            tell_of_outcome(notice->watch->root, notice);
    }
}

bool kv_needs_notifying(id object, const kv_key_t *key)
{
    return watch_registry(object) &&
           [[object class] automaticallyNotifiesObserversForKey:key->name];
}

// MARK: The methods

@implementation NSObject (NSKeyValueObserving)

- (void)observeValueForKeyPath:(NSString *)path
                      ofObject:(id)object
                        change:(NSDictionary *)change
                       context:(void *)context
{
    [NSException raise:NSInternalInconsistencyException
                format:@"%@: An -observeValueForKeyPath:ofObject:change:context: message was "
                       @"received but not handled.\nKey path: %@\nObserved object: %@\nChange: "
                       @"%@\nContext: %p",
                       self, path, object, change, context];
}

@end

static void remove_observer(id object, NSString *path, id observer, void *const *context)
{
    if (!watch_end(object, path, observer, context))
        [NSException
             raise:NSRangeException
            format:@"Cannot remove an observer <%s %p> for the key path \"%@\" from <%s %p> "
                   @"because it is not registered as an observer.",
                   class_getName([observer class]), observer, path, class_getName([object class]),
                   object];
}

@implementation NSObject (NSKeyValueObserverRegistration)

- (void)addObserver:(NSObject *)observer
         forKeyPath:(NSString *)path
            options:(NSKeyValueObservingOptions)options
            context:(void *)context
{
    GraftWatch *root = watch_begin(self, path, observer, options, context);
    if (options & NSKeyValueObservingOptionInitial)
        tell_of_outcome(root, &(notice_t){.kind = NSKeyValueChangeSetting});
}

- (void)removeObserver:(NSObject *)observer forKeyPath:(NSString *)path
{
    remove_observer(self, path, observer, NULL);
}

- (void)removeObserver:(NSObject *)observer forKeyPath:(NSString *)path context:(void *)context
{
    remove_observer(self, path, observer, &context);
}

@end

@implementation NSObject (NSKeyValueObserverNotification)

- (void)willChangeValueForKey:(NSString *)key
{
    will_change(self, key, &(change_t){.kind = NSKeyValueChangeSetting});
}

- (void)didChangeValueForKey:(NSString *)key
{
    did_change(self, key);
}

- (void)willChange:(NSKeyValueChange)kind
    valuesAtIndexes:(NSIndexSet *)indexes
             forKey:(NSString *)key
{
    will_change(self, key, &(change_t){.kind = kind, .indexes = indexes});
}

// The arguments must be those of willChange, which has kept them.
- (void)didChange:(NSKeyValueChange)kind
    valuesAtIndexes:(NSIndexSet *)indexes
             forKey:(NSString *)key
{
    did_change(self, key);
}

- (void)willChangeValueForKey:(NSString *)key
              withSetMutation:(NSKeyValueSetMutationKind)mutation
                 usingObjects:(NSSet *)members
{
    NSKeyValueChange kind = mutation == NSKeyValueUnionSetMutation ? NSKeyValueChangeInsertion
                            : mutation == NSKeyValueSetSetMutation ? NSKeyValueChangeReplacement
                                                                   : NSKeyValueChangeRemoval;
    will_change(self, key, &(change_t){.kind = kind, .mutation = mutation, .members = members});
}

- (void)didChangeValueForKey:(NSString *)key
             withSetMutation:(NSKeyValueSetMutationKind)mutation
                usingObjects:(NSSet *)members
{
    did_change(self, key);
}

@end

@implementation NSObject (NSKeyValueObservingCustomization)

// A class's triggers are associated with it, under the dependent key.
+ (void)setKeys:(NSArray *)keys triggerChangeNotificationsForDependentKey:(NSString *)key
{
    objc_setAssociatedObject(self, kv_key(key), [NSSet setWithArray:keys], OBJC_ASSOCIATION_RETAIN);
}

+ (NSSet *)keyPathsForValuesAffectingValueForKey:(NSString *)name
{
    const kv_key_t *key = kv_key(name);
    SEL selector = kv_method(object_getClass(self), key, "keyPathsForValuesAffecting^");
    NSSet *paths = selector ? [self performSelector:selector] : nil;
    for (Class cls = self; cls && !paths; cls = class_getSuperclass(cls))
        paths = objc_getAssociatedObject(cls, key);
    return paths ?: [NSSet set];
}

+ (BOOL)automaticallyNotifiesObserversForKey:(NSString *)name
{
    SEL selector =
        kv_method(object_getClass(self), kv_key(name), "automaticallyNotifiesObserversOf^");
    return !selector || ((BOOL(*)(id, SEL))[self methodForSelector:selector])(self, selector);
}

- (void *)observationInfo
{
    return watch_registry(self);
}

- (void)setObservationInfo:(void *)info
{
    watch_set_registry(self, info);
}

@end
