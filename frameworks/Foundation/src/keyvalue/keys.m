// The searches of key-value coding, and their cache. An answer is searched again when any method
// in the process has changed, so a method that is added late is still found.

#import "keyvalue/keys.h"

#import <Foundation/NSException.h>
#import <objc/extensions.h>
#import <objc/objc-internal.h>
#import <objc/slot.h>

#import "invocation/type_shape.h"
#import "strings/values.h"

// MARK: Keys

typedef struct {
    memo_entry_t header;
    NSString *string;
    const kv_key_t *key;
} key_alias_t;

static memo_t keys, aliases;

static bool has_text(const void *entry, const void *question)
{
    const kv_key_t *key = entry;
    const utf8_t *text = question;
    return key->size == text->size && memcmp(key->text, text->bytes, text->size) == 0;
}

static bool is_alias_of(const void *entry, const void *string)
{
    return ((const key_alias_t *)entry)->string == string;
}

static const kv_key_t *key_by_text(NSString *name)
{
    utf8_t text;
    if (!name || !string_get_utf8(name, &text))
        [NSException raise:NSInvalidArgumentException format:@"The key %@ is not valid", name];
    size_t hash = memo_hash_bytes(text.bytes, text.size);
    kv_key_t *key = memo_find(&keys, hash, has_text, &text);
    if (key)
        return key;
    kv_key_t *made = allocate_or_raise(sizeof *made + text.size + 1);
    *made = (kv_key_t){{hash}, string_create_utf8(text.bytes, text.size), text.size};
    memcpy(made->text, text.bytes, text.size);
    key = memo_add(&keys, &made->header, has_text, &text);
    if (key != made) {
        [made->name release];
        free(made);
    }
    return key;
}

// A string that can neither change nor die is known by its address from then on.
static __attribute__((noinline)) const kv_key_t *key_without_alias(NSString *name, size_t hash)
{
    const kv_key_t *key = key_by_text(name);
    if (name == key->name || _objc_isTaggedPointer(name) ||
        object_getClass(name) == object_getClass(@"")) {
        key_alias_t *alias = allocate_or_raise(sizeof *alias);
        *alias = (key_alias_t){{hash}, name, key};
        if (memo_add(&aliases, &alias->header, is_alias_of, name) != alias)
            free(alias);
    }
    return key;
}

const kv_key_t *kv_key(NSString *name)
{
    size_t hash = memo_hash_word((uintptr_t)name);
    const key_alias_t *alias = memo_find(&aliases, hash, is_alias_of, name);
    return alias ? alias->key : key_without_alias(name, hash);
}

NSString *kv_split_path(NSString *path, NSString **rest)
{
    utf8_t text;
    const char *dot = path && string_get_utf8(path, &text) ? memchr(text.bytes, '.', text.size) : 0;
    *rest = nil;
    if (!dot)
        return path;
    size_t size = (size_t)(dot - text.bytes);
    *rest = [string_create_utf8(dot + 1, text.size - size - 1) autorelease];
    return [string_create_utf8(text.bytes, size) autorelease];
}

// MARK: Searching

// The caller frees it.
static char *copy_name(const kv_key_t *key, const char *pattern)
{
    char *name = allocate_or_raise(strlen(pattern) + 2 * key->size + 1);
    for (char *end = name; *pattern; pattern++) {
        if (*pattern != '%' && *pattern != '^') {
            *end++ = *pattern;
            continue;
        }
        memcpy(end, key->text, key->size);
        if (*pattern == '^' && *end >= 'a' && *end <= 'z')
            *end -= 'a' - 'A';
        end += key->size;
    }
    return name;
}

SEL kv_method(Class cls, const kv_key_t *key, const char *pattern)
{
    char *name = copy_name(key, pattern);
    SEL selector = sel_registerName(name);
    free(name);
    return class_respondsToSelector(cls, selector) ? selector : NULL;
}

Ivar kv_ivar(Class cls, const kv_key_t *key)
{
    static const char *const patterns[] = {"_%", "_is^", "%", "is^", NULL};
    Ivar ivar = NULL;
    if (class_isMetaClass(cls) || ![cls accessInstanceVariablesDirectly])
        return NULL;
    for (const char *const *pattern = patterns; *pattern && !ivar; pattern++) {
        char *name = copy_name(key, *pattern);
        ivar = class_getInstanceVariable(cls, name);
        free(name);
    }
    return ivar;
}

static bool find_method(kv_accessor_t *found, Class cls, const kv_key_t *key,
                        const char *const *patterns, bool is_setter)
{
    for (; *patterns; patterns++) {
        SEL selector = kv_method(cls, key, *patterns);
        const char *types = method_getTypeEncoding(class_getInstanceMethod(cls, selector));
        const call_plan_t *plan = types && *types ? signature_for_types(types)->plan : NULL;
        if (plan && plan->argument_count == (is_setter ? 3 : 2)) {
            const char *type = plan->values[is_setter ? 3 : 0].type;
            *found = (kv_accessor_t){.route = KV_METHOD,
                                     .type = type + strspn(type, TYPE_QUALIFIERS),
                                     .selector = selector,
                                     .plan = plan};
            return true;
        }
    }
    return false;
}

// An ivar's type names its members, which would make its NSValue unlike the others of that type.
static const char *lasting_type_without_names(const char *type)
{
    char bare[strlen(type) + 1];
    char *end = bare;
    for (bool is_quoted = false; *type; type++) {
        if (*type == '"')
            is_quoted = !is_quoted;
        else if (!is_quoted)
            *end++ = *type;
    }
    *end = '\0';
    return signature_for_types(bare + strspn(bare, TYPE_QUALIFIERS "A"))->plan->values[0].type;
}

static void find_ivar(kv_accessor_t *found, Class cls, const kv_key_t *key)
{
    Ivar ivar = kv_ivar(cls, key);
    const char *type = ivar_getTypeEncoding(ivar);
    if (type && *type && *type != _C_BFLD)
        *found = (kv_accessor_t){
            .route = KV_IVAR, .type = lasting_type_without_names(type), .ivar = ivar};
}

static kv_route_t collection_route(Class cls, const kv_key_t *key)
{
    if (!kv_method(cls, key, KV_COUNT))
        return KV_UNDEFINED;
    if (kv_method(cls, key, KV_OBJECT_AT) || kv_method(cls, key, KV_OBJECTS_AT))
        return kv_method(cls, key, KV_INDEX_OF) ? KV_ORDERED_SET : KV_ARRAY;
    bool is_set = kv_method(cls, key, KV_ENUMERATOR) && kv_method(cls, key, KV_MEMBER);
    return is_set ? KV_UNORDERED_SET : KV_UNDEFINED;
}

static kv_accessor_t search(Class cls, const kv_key_t *key, kv_purpose_t purpose)
{
    static const char *const getters[] = {"get^", "%", "is^", "_get^", "_%", NULL};
    static const char *const setters[] = {KV_SETTER, "_set^:", "setIs^:", NULL};
    kv_accessor_t found = {0};
    if (purpose == KV_OBSERVE) {
        found.notifying_class = kv_prepare_notifying_class(cls, key);
    } else if (!find_method(&found, cls, key, purpose == KV_SET ? setters : getters,
                            purpose == KV_SET)) {
        found.route = purpose == KV_GET ? collection_route(cls, key) : KV_UNDEFINED;
        if (found.route == KV_UNDEFINED)
            find_ivar(&found, cls, key);
    }
    return found;
}

// MARK: The cache

typedef struct {
    memo_entry_t header;
    Class cls;
    const kv_key_t *key;
    kv_accessor_t *accessors[KV_OBSERVE + 1];
} class_key_t;

static memo_t class_keys;

static bool is_same_pair(const void *entry, const void *question)
{
    const class_key_t *one = entry, *other = question;
    return one->cls == other->cls && one->key == other->key;
}

static bool accessors_agree(const kv_accessor_t *one, const kv_accessor_t *other)
{
    return one->route == other->route && one->type == other->type &&
           one->selector == other->selector && one->plan == other->plan &&
           one->ivar == other->ivar && one->notifying_class == other->notifying_class;
}

// An outdated accessor is kept, since another thread may be using it.
static __attribute__((noinline)) kv_accessor_t *refresh(class_key_t *pair, kv_purpose_t purpose)
{
    uint64_t version = __atomic_load_n(&objc_method_cache_version, __ATOMIC_ACQUIRE);
    kv_accessor_t found = search(pair->cls, pair->key, purpose);
    kv_accessor_t *accessor = __atomic_load_n(&pair->accessors[purpose], __ATOMIC_ACQUIRE);
    if (accessor && accessors_agree(accessor, &found)) {
        __atomic_store_n(&accessor->version, version, __ATOMIC_RELAXED);
        return accessor;
    }
    accessor = allocate_or_raise(sizeof *accessor);
    *accessor = found;
    accessor->version = version;
    accessor->outdated = __atomic_exchange_n(&pair->accessors[purpose], accessor, __ATOMIC_ACQ_REL);
    return accessor;
}

static __attribute__((noinline)) class_key_t *add_pair(size_t hash, Class cls, const kv_key_t *key)
{
    class_key_t *made = allocate_or_raise(sizeof *made);
    *made = (class_key_t){.header = {hash}, .cls = cls, .key = key};
    class_key_t *pair = memo_add(&class_keys, &made->header, is_same_pair, made);
    if (pair != made)
        free(made);
    return pair;
}

const kv_accessor_t *kv_accessor(Class cls, const kv_key_t *key, kv_purpose_t purpose)
{
    size_t hash = memo_hash_word((uintptr_t)cls) ^ key->header.hash;
    class_key_t *pair =
        memo_find(&class_keys, hash, is_same_pair, &(class_key_t){.cls = cls, .key = key})
            ?: add_pair(hash, cls, key);
    kv_accessor_t *accessor = __atomic_load_n(&pair->accessors[purpose], __ATOMIC_ACQUIRE);
    if (accessor && __atomic_load_n(&accessor->version, __ATOMIC_RELAXED) ==
                        __atomic_load_n(&objc_method_cache_version, __ATOMIC_RELAXED))
        return accessor;
    return refresh(pair, purpose);
}
