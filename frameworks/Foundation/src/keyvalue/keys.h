// Keys, the names of their methods, and what each class does for each key.

#import <Foundation/NSKeyValueCoding.h>
#import <Foundation/NSKeyValueObserving.h>
#import <objc/runtime.h>

#import "invocation/invocation.h"

// There is one for each text, and it never dies.
typedef struct {
    memo_entry_t header;
    NSString *name;
    size_t size;
    char text[];
} kv_key_t;

// In a method's name, % stands for the key, and ^ for the key with a capital.
#define KV_SETTER "set^:"
#define KV_COUNT "countOf^"
#define KV_OBJECT_AT "objectIn^AtIndex:"
#define KV_OBJECTS_AT "%AtIndexes:"
#define KV_INDEX_OF "indexIn^OfObject:"
#define KV_ENUMERATOR "enumeratorOf^"
#define KV_MEMBER "memberOf^:"
#define KV_INSERT_ONE "insertObject:in^AtIndex:"
#define KV_INSERT_MANY "insert^:atIndexes:"
#define KV_REMOVE_AT "removeObjectFrom^AtIndex:"
#define KV_REMOVE_MANY_AT "remove^AtIndexes:"
#define KV_REPLACE_ONE "replaceObjectIn^AtIndex:withObject:"
#define KV_REPLACE_MANY "replace^AtIndexes:with^:"
#define KV_ADD_ONE "add^Object:"
#define KV_ADD_MANY "add^:"
#define KV_REMOVE_ONE "remove^Object:"
#define KV_REMOVE_MANY "remove^:"
#define KV_INTERSECT "intersect^:"

typedef enum { KV_GET, KV_SET, KV_OBSERVE } kv_purpose_t;

typedef enum {
    KV_UNDEFINED,
    KV_METHOD,
    KV_IVAR,
    KV_ARRAY, // These three are made of several methods.
    KV_ORDERED_SET,
    KV_UNORDERED_SET,
} kv_route_t;

// The outcome of a search. Only `version` ever changes.
typedef struct kv_accessor {
    kv_route_t route;
    const char *type; // Of the value, with no qualifier.
    SEL selector;
    const call_plan_t *plan;
    Ivar ivar;
    Class notifying_class; // For KV_OBSERVE. Nil if the class has no method to watch.
    uint64_t version;      // Of the runtime's methods, when this was last known to be right.
    struct kv_accessor *outdated;
} kv_accessor_t;

#pragma GCC visibility push(hidden)

// Raises if the name is nil.
const kv_key_t *kv_key(NSString *name);

// Returns the first key of the path. `*rest` is what follows the dot, or nil.
NSString *kv_split_path(NSString *path, NSString **rest);

// The selector, if the class has or resolves such a method. Otherwise NULL.
SEL kv_method(Class cls, const kv_key_t *key, const char *pattern);

// The first ivar that key-value coding may use for the key, or NULL.
Ivar kv_ivar(Class cls, const kv_key_t *key);

const kv_accessor_t *kv_accessor(Class cls, const kv_key_t *key, kv_purpose_t purpose);

// A collection that stands for the object's several methods for the key.
id kv_collection_proxy(id object, const kv_key_t *key, kv_route_t route);

// Makes the key's mutators notify, in a subclass, which it returns. Nil if there are none.
Class kv_prepare_notifying_class(Class cls, const kv_key_t *key);

// Whether whoever changes the key without a notifying method must send the notifications.
bool kv_needs_notifying(id object, const kv_key_t *key);

#pragma GCC visibility pop
