// An observed object moves to a subclass, whose mutators send willChange and didChange around
// those of the real class. One piece of assembly takes the arguments of them all, whatever their
// types. Each override knows its own key and superclass, so it also works under another selector,
// and when somebody has put a further subclass on top.

#import <Block_private.h>
#import <Foundation/NSDictionary.h>
#import <Foundation/NSIndexSet.h>
#import <Foundation/NSSet.h>
#import <Foundation/NSString.h>

#import "keyvalue/keys.h"

typedef enum { WHOLE_VALUE, AT_INDEX, AT_INDEXES, ONE_MEMBER, MEMBERS, DICTIONARY_KEY } scope_t;

typedef struct {
    const char *pattern;
    scope_t scope;
    unsigned kind;     // An NSKeyValueChange, or an NSKeyValueSetMutationKind.
    unsigned argument; // Which one tells the scope.
} mutator_t;

static const mutator_t mutators[] = {
    {KV_SETTER, WHOLE_VALUE, NSKeyValueChangeSetting, 2},
    {"_set^:", WHOLE_VALUE, NSKeyValueChangeSetting, 2},
    {KV_INSERT_ONE, AT_INDEX, NSKeyValueChangeInsertion, 3},
    {KV_INSERT_MANY, AT_INDEXES, NSKeyValueChangeInsertion, 3},
    {KV_REMOVE_AT, AT_INDEX, NSKeyValueChangeRemoval, 2},
    {KV_REMOVE_MANY_AT, AT_INDEXES, NSKeyValueChangeRemoval, 2},
    {KV_REPLACE_ONE, AT_INDEX, NSKeyValueChangeReplacement, 2},
    {KV_REPLACE_MANY, AT_INDEXES, NSKeyValueChangeReplacement, 2},
    {KV_ADD_ONE, ONE_MEMBER, NSKeyValueUnionSetMutation, 2},
    {KV_ADD_MANY, MEMBERS, NSKeyValueUnionSetMutation, 2},
    {KV_REMOVE_ONE, ONE_MEMBER, NSKeyValueMinusSetMutation, 2},
    {KV_REMOVE_MANY, MEMBERS, NSKeyValueMinusSetMutation, 2},
    {KV_INTERSECT, MEMBERS, NSKeyValueIntersectSetMutation, 2},
    {0},
};

static const mutator_t dictionary_mutators[] = {
    {"setObject:forKey:", DICTIONARY_KEY, NSKeyValueChangeSetting, 3},
    {"setObject:forKeyedSubscript:", DICTIONARY_KEY, NSKeyValueChangeSetting, 3},
    {"setValue:forKey:", DICTIONARY_KEY, NSKeyValueChangeSetting, 3},
    {"removeObjectForKey:", DICTIONARY_KEY, NSKeyValueChangeSetting, 2},
    {0},
};

// A global block, made by hand.
typedef struct override {
    struct Block_layout block;
    call_handler_t *handler;
    const mutator_t *mutator;
    const kv_key_t *key;
    const call_plan_t *plan;
    Class real_class;
    SEL selector;
    struct override *next;
} override_t;

_Static_assert(offsetof(override_t, handler) == INTERCEPTOR_HANDLER, "the assembly reads it");

// The block and the receiver arrive where the receiver and the selector belong.
static void call_real_method(const override_t *override, call_frame_t *frame, id object)
{
    frame->integers[0] = (uintptr_t)object;
    frame->integers[1] = (uintptr_t)(void *) override->selector;
    frame->stack_size = override->plan->stack_size;
    frame->x87_count = override->plan->x87_count;
    IMP imp = class_getMethodImplementation(override->real_class, override->selector);
    call_function(frame, (call_function_t)imp);
}

// A dictionary's mutators may call each other, and that is still one change.
static void change_dictionary(const override_t *override, call_frame_t *frame, id object, id key)
{
    static __thread id changing;
    id outer = changing;
    bool notifies = outer != object && [key isKindOfClass:[NSString class]];
    if (notifies)
        [object willChangeValueForKey:[[key retain] autorelease]];
    changing = object;
    @try {
        call_real_method(override, frame, object);
    } @finally {
        changing = outer;
    }
    if (notifies)
        [object didChangeValueForKey:key];
}

static call_function_t notify_around(call_frame_t *frame)
{
    const override_t *override = (override_t *)frame->integers[0];
    id object = (id)frame->integers[1];
    NSString *key = override->key->name;
    scope_t scope = override->mutator->scope;
    unsigned kind = override->mutator->kind;
    uintptr_t argument = frame->integers[override->mutator->argument];
    if (scope == WHOLE_VALUE) {
        [object willChangeValueForKey:key];
        call_real_method(override, frame, object);
        [object didChangeValueForKey:key];
    } else if (scope == AT_INDEX || scope == AT_INDEXES) {
        id indexes = scope == AT_INDEX ? [NSIndexSet indexSetWithIndex:argument] : (id)argument;
        [object willChange:kind valuesAtIndexes:indexes forKey:key];
        call_real_method(override, frame, object);
        [object didChange:kind valuesAtIndexes:indexes forKey:key];
    } else if (scope == DICTIONARY_KEY) {
        change_dictionary(override, frame, object, (id)argument);
    } else {
        id members = scope == ONE_MEMBER ? [NSSet setWithObject:(id)argument] : (id)argument;
        [object willChangeValueForKey:key withSetMutation:kind usingObjects:members];
        call_real_method(override, frame, object);
        [object didChangeValueForKey:key withSetMutation:kind usingObjects:members];
    }
    return NULL;
}

// MARK: The subclass

// It is held across calls of the runtime that run none of the program's code.
static os_unfair_lock lock;

// The association of a real class, and of its notifying subclass too, with that subclass.
static char notifying_class_key;

static Class notifying_class_at_or_above(Class cls)
{
    while (cls && objc_getAssociatedObject(cls, &notifying_class_key) != cls)
        cls = class_getSuperclass(cls);
    return cls;
}

static void hide_from_class_method(Class notifying, Class real_class)
{
    IMP imp = imp_implementationWithBlock(^(id self) {
        if (object_getClass(self) == notifying)
            return [real_class class];
        IMP real = class_getMethodImplementation(real_class, @selector(class));
        return ((Class(*)(id, SEL))real)(self, @selector(class));
    });
    class_addMethod(notifying, @selector(class), imp, "#16@0:8");
}

static Class notifying_subclass_locked(Class real_class)
{
    Class notifying = objc_getAssociatedObject(real_class, &notifying_class_key);
    if (notifying)
        return notifying;
    // The name may belong to the subclass of a class that has been disposed of.
    char name[strlen(class_getName(real_class)) + 32];
    for (unsigned serial = 0; !notifying; serial++) {
        snprintf(name, sizeof name, "NSKVONotifying_%s%.0u", class_getName(real_class), serial);
        notifying = objc_allocateClassPair(real_class, name, 0);
    }
    hide_from_class_method(notifying, real_class);
    objc_registerClassPair(notifying);
    objc_setAssociatedObject(notifying, &notifying_class_key, notifying, OBJC_ASSOCIATION_ASSIGN);
    objc_setAssociatedObject(real_class, &notifying_class_key, notifying, OBJC_ASSOCIATION_ASSIGN);
    return notifying;
}

static bool has_own_method(Class cls, SEL selector)
{
    Method *methods = class_copyMethodList(cls, NULL);
    Method *method = methods;
    while (method && *method && method_getName(*method) != selector)
        method++;
    bool found = method && *method;
    free((void *)methods);
    return found;
}

static void add_override_locked(Class notifying, override_t model, const char *types)
{
    static struct Block_descriptor_1 descriptor = {0, sizeof(override_t)};
    static override_t *all_overrides;
    if (has_own_method(notifying, model.selector))
        return;
    override_t *override = allocate_or_raise(sizeof *override);
    *override = model;
    override->block =
        (struct Block_layout){_NSConcreteGlobalBlock, BLOCK_IS_GLOBAL, 0,
                              (void (*)(void *, ...))call_intercept_block, &descriptor};
    override->handler = notify_around;
    override->next = all_overrides;
    all_overrides = override;
    class_addMethod(notifying, model.selector, imp_implementationWithBlock((id) override), types);
}

// add<Key>: is a likely name for a method that has nothing to do with a set.
static bool fits(const mutator_t *mutator, const call_plan_t *plan)
{
    if (plan->returns_in_memory || plan->argument_count <= mutator->argument)
        return false;
    bool is_object = strchr(plan->values[mutator->argument + 1].type, _C_ID) != NULL;
    return mutator->scope == WHOLE_VALUE || is_object == (mutator->scope != AT_INDEX);
}

// As on a Mac, a program's object moves even for a key without a setter. Foundation's own values
// and blocks do not: they may be constants.
static bool is_built_in(Class cls)
{
    const char *image = class_getImageName(cls);
    return image == class_getImageName([NSString class]) ||
           image == class_getImageName([NSObject class]) ||
           [cls isSubclassOfClass:[NSString class]];
}

Class kv_prepare_notifying_class(Class cls, const kv_key_t *key)
{
    Class existing = notifying_class_at_or_above(cls);
    Class real_class = existing ? class_getSuperclass(existing) : cls;
    if (class_isMetaClass(cls) || ![real_class automaticallyNotifiesObserversForKey:key->name])
        return Nil;
    bool is_dictionary = [real_class isSubclassOfClass:[NSMutableDictionary class]];
    Class notifying = Nil;
    for (const mutator_t *mutator = is_dictionary ? dictionary_mutators : mutators;
         mutator->pattern; mutator++) {
        SEL selector = kv_method(real_class, key, mutator->pattern);
        const char *types = method_getTypeEncoding(class_getInstanceMethod(real_class, selector));
        const call_plan_t *plan = types && *types ? signature_for_types(types)->plan : NULL;
        if (!plan || !fits(mutator, plan))
            continue;
        override_t model = {.mutator = mutator,
                            .key = key,
                            .plan = plan,
                            .real_class = real_class,
                            .selector = selector};
        os_unfair_lock_lock(&lock);
        notifying = notifying_subclass_locked(real_class);
        add_override_locked(notifying, model, types);
        os_unfair_lock_unlock(&lock);
    }
    if (!notifying && !is_built_in(real_class)) {
        os_unfair_lock_lock(&lock);
        notifying = notifying_subclass_locked(real_class);
        os_unfair_lock_unlock(&lock);
    }
    return [notifying self]; // Its +initialize runs now, while no lock is held.
}
