// What the collection classes share, and their door for the rest of Foundation.
//
// Each cluster has abstract classes that know only the primitives, for a user's subclass, and
// concrete ones (Graft...) that hold the storage and override what they can do faster.
#ifndef GRAFT_COLLECTIONS_COLLECTIONS_H
#define GRAFT_COLLECTIONS_COLLECTIONS_H

#import "coding/room.h"
#import "pooled_memory.h"
#import "strings/values.h"
#import "support/errors.h"
#import "table.h"
#import <Foundation/NSArray.h>
#import <Foundation/NSDictionary.h>
#import <Foundation/NSException.h>
#import <Foundation/NSSet.h>
#import <objc/objc-internal.h>

#pragma GCC visibility push(hidden)

static inline id object_retain(id object)
{
    return _objc_isTaggedPointer(object) ? object : objc_retain(object);
}

static inline void object_release(id object)
{
    if (!_objc_isTaggedPointer(object))
        objc_release(object);
}

static inline void objects_retain(id *target, const id *source, size_t count)
{
    for (size_t i = 0; i < count; i++)
        target[i] = object_retain(source[i]);
}

static inline void objects_release(const id *objects, size_t count)
{
    for (size_t i = 0; i < count; i++)
        object_release(objects[i]);
}

// An array's wording of a bad index or range.
__attribute__((noreturn, cold)) void collection_raise_index(id self, SEL _cmd, size_t index,
                                                            size_t count);
__attribute__((noreturn, cold)) void collection_raise_range(id self, SEL _cmd, NSRange range,
                                                            size_t count);

#define REQUIRE_ELEMENT(index, count) \
    ((index) < (count) ? (void)0 : collection_raise_index(self, _cmd, index, count))
#define REQUIRE_ELEMENTS(range, count) \
    (range_fits(range, count) ? (void)0 : collection_raise_range(self, _cmd, range, count))
// Nil passes, and counts as empty.
#define REQUIRE_KIND(object, name) \
    REQUIRE(!(object) || [(object) isKindOfClass:[name class]], @"argument is not an " #name)

// Raises if one of them is nil.
void collection_require_objects(id self, SEL _cmd, const id *objects, size_t count);
// Raises unless the set is there, and its indexes are below `count`.
void collection_require_indexes(id self, SEL _cmd, NSIndexSet *indexes, size_t count);

static inline void scratch_free(void ***memory) { free(*memory); }

// Declares `id *name`, with room for `count` objects until the scope ends.
#define SCRATCH(name, count) \
    id name##_small[32]; \
    __attribute__((cleanup(scratch_free))) void **name##_large = \
        (count) > 32 ? resize_array_or_raise(NULL, count, sizeof(id)) : NULL; \
    id *name = name##_large ? (id *)name##_large : name##_small

// Releases its object when the scope ends, also by an exception.
#define SCOPED __attribute__((cleanup(scoped_release)))
static inline void scoped_release(void *variable) { objc_release(*(id *)variable); }

// The arguments of a variadic method from `first` up to nil, as an array.
#define ARGUMENTS_FROM(first) \
    ({ \
        va_list list; \
        va_start(list, first); \
        NSArray *gathered = collection_arguments(first, list); \
        va_end(list); \
        gathered; \
    })
NSArray *collection_arguments(id first, va_list rest);

// The array, or one with a copy of each of its objects.
NSArray *collection_copies_if(BOOL copies, NSArray *array);

// Calls the block with each number below `count` until it sets `*stop`: in order, in reverse, or on
// several threads.
void collection_visit(size_t count, NSEnumerationOptions options,
                      void(NS_NOESCAPE ^ block)(size_t i, BOOL *stop));

// The counter of a collection that never changes.
extern unsigned long collection_no_mutations;

// -countByEnumeratingWithState:... for objects that lie side by side, and for an enumerator.
static inline NSUInteger collection_enumerate_at_once(NSFastEnumerationState *state, void *objects,
                                                      size_t count, unsigned long *mutations)
{
    if (state->state)
        return 0;
    state->state = 1;
    state->itemsPtr = objects;
    state->mutationsPtr = mutations;
    return count;
}
NSUInteger collection_enumerate_with(id collection, SEL enumerator, NSFastEnumerationState *state,
                                     id *buffer, NSUInteger length);

// An enumerator that calls the block for each number below `count`, and keeps `owner` alive. It
// raises if `*mutations` changes on the way.
NSEnumerator *collection_enumerator(id owner, size_t count, const unsigned long *mutations,
                                    id (^object_at)(size_t i));

// Tables whose keys are objects.
static inline bool objects_equal(const void *sought, const void *stored, void *context)
{
    return value_equal((id)sought, (id)stored);
}
static inline uint32_t object_hash(id object) { return table_mix(value_hash(object)); }

static inline __attribute__((always_inline)) long table_find_object(const table_t *table, id key,
                                                                    uint32_t hash)
{
    return table_find(table, key, hash, objects_equal, NULL);
}

// The same for a key that is not hashed yet, or is nil.
static inline __attribute__((always_inline)) long table_look_up(const table_t *table, id key)
{
    if (!table->mask)
        for (long i = 0; i < table->count; i++)
            if (table->keys[i] == key)
                return i;
    return key && table->count ? table_find_object(table, key, object_hash(key)) : TABLE_ABSENT;
}

NSEnumerator *table_key_enumerator(id owner, const table_t *table, const unsigned long *mutations);

// Makes room in a new table. A capacity is only a guess, and may be a wild one.
void table_expect(table_t *table, size_t capacity);

// Empties a table whose block is malloc's, and then releases the objects of its first columns.
void table_empty(table_t *table, unsigned columns);

// Visits the entries of a table that the block may change: those that it removes are passed over,
// and those that it adds are not seen.
void table_visit(const table_t *table, const unsigned long *mutations,
                 void(NS_NOESCAPE ^ block)(long position, BOOL *stop));

// These give an object that the caller owns, and take over the caller's references to the elements.
// A key is not copied. Where two are equal, the first counts.
NSArray *array_create(const id *objects, size_t count);
NSMutableArray *array_create_mutable(const id *objects, size_t count);
NSDictionary *dictionary_create(const id *keys, const id *values, size_t count);
NSMutableDictionary *dictionary_create_mutable(const id *keys, const id *values, size_t count);

// As -[NSDictionary initWithObjects:forKeys:count:] does. It complains in the name of that method.
NSDictionary *dictionary_create_copying(id self, SEL _cmd, const id *keys, const id *values,
                                        size_t count);

// An autoreleased array that retains the objects.
NSArray *array_with(const id *objects, size_t count);

// Dictionaries that have the same keys can share them, and be as small as an array. The keys are a
// set made by +[NSSet setWithObjects:count:], and the values are in that order.
NSDictionary *dictionary_create_sharing(NSSet *keys, const id *values);

// The contents of any array or dictionary, side by side. They are good while the collection lives
// unchanged and the current pool lasts.
typedef struct {
    const id *keys; // for a dictionary
    const id *values;
    size_t count;
} contents_t;

contents_t array_contents(NSArray *array);
contents_t dictionary_contents(NSDictionary *dictionary);

// Sorts stably. If the comparison raises, the objects are left in no useful state.
void sort_with_selector(id *objects, size_t count, SEL comparator);
void sort_with_block(id *objects, size_t count, NS_NOESCAPE NSComparator comparator);
// Sorts as by -compare:, if they are all plain numbers or all plain strings. Else false.
bool sort_by_keys(id *objects, size_t count);

// A Mac's descriptions.
NSString *describe_string(NSString *string);
NSString *describe_array(NSArray *array, id locale, NSUInteger level);
NSString *describe_set(id<NSFastEnumeration> set, id locale, NSUInteger level);
NSString *describe_dictionary(NSDictionary *dictionary, id locale, NSUInteger level);
NSString *describe_as_strings_file(NSDictionary *dictionary);

// The elements of a collection in a coder. A keyed archive lists them under "NS.objects", another
// keyed coder gets "NS.object.0" and so on, and a sequential one gets a count first. Decoding gives
// nil if the coder has failed.
void collection_encode(NSCoder *coder, NSArray *objects);
NSArray *collection_decode(NSCoder *coder);
void collection_encode_numbered(NSCoder *coder, NSString *prefix, NSArray *objects);
NSArray *collection_decode_numbered(NSCoder *coder, NSString *prefix);

// By key where the coder has keys, and else in sequence.
void collection_encode_integer(NSCoder *coder, NSString *key, NSUInteger value);
NSUInteger collection_decode_integer(NSCoder *coder, NSString *key);

// Integers with seven bits to a byte, the low ones first. Unpacking gives memory that lasts as long
// as the pool, or NULL unless the object is data with exactly that many.
NSData *indexes_packed(const NSUInteger *indexes, size_t count);
const NSUInteger *indexes_unpacked(NSData *data, size_t count);

// Fails the coder with NSCoderReadCorruptError. Releases `self`, and gives nil for its initializer.
id collection_fail_decoding(id self, NSCoder *coder, NSString *reason);

// What +alloc gives for the immutable classes, whose size only an initializer knows.
id array_placeholder(void);
id dictionary_placeholder(void);
id set_placeholder(void);

#pragma GCC visibility pop

// The objects lie behind the ivars.
@interface GraftArray : NSArray {
  @package
    size_t _count;
    id _objects[0];
}
@end

@interface GraftMutableArray : NSMutableArray {
  @package
    vector_t _vector;
    unsigned long _mutations;
}
@end

// The table's block lies behind the ivars.
@interface GraftDictionary : NSDictionary {
  @package
    table_t _table;
}
@end

@interface GraftSharingDictionary : NSDictionary {
  @package
    NSSet *_keys;
    id _values[0];
}
@end

@interface GraftMutableDictionary : NSMutableDictionary {
  @package
    table_t _table;
    unsigned long _mutations;
}
@end

@interface GraftSet : NSSet {
  @package
    table_t _table;
}
@end

@interface GraftMutableSet : NSMutableSet {
  @package
    table_t _table;
    unsigned long _mutations;
}
@end

static inline const table_t *set_table(NSSet *set) { return &((GraftSet *)set)->_table; }

DECLARE_KNOWN_CLASS(NSArray);
DECLARE_KNOWN_CLASS(NSMutableArray);
DECLARE_KNOWN_CLASS(GraftArray);
DECLARE_KNOWN_CLASS(GraftEmptyArray);
DECLARE_KNOWN_CLASS(GraftEmptyDictionary);
DECLARE_KNOWN_CLASS(NSNull);
DECLARE_KNOWN_CLASS(GraftMutableArray);
DECLARE_KNOWN_CLASS(NSDictionary);
DECLARE_KNOWN_CLASS(NSMutableDictionary);
DECLARE_KNOWN_CLASS(GraftDictionary);
DECLARE_KNOWN_CLASS(GraftSharingDictionary);
DECLARE_KNOWN_CLASS(GraftMutableDictionary);
DECLARE_KNOWN_CLASS(NSSet);
DECLARE_KNOWN_CLASS(NSMutableSet);
DECLARE_KNOWN_CLASS(GraftSet);
DECLARE_KNOWN_CLASS(GraftMutableSet);

#endif
