// Looking inside the running runtime, without changing what is there.
//
// No call here realizes a class, sends a message or runs a hook. Each takes the runtime's locks for
// a moment, and gives a snapshot. The names in a snapshot last as long as their classes do.
// The debugger commands print the same as the graft_print_ calls, and take no lock.

#ifndef GRAFT_INSPECT_H
#define GRAFT_INSPECT_H

#include <objc/objc.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>

/// How far a class has come. It passes through the states in this order.
typedef enum {
    GRAFT_CLASS_UNREALIZED,   ///< As the compiler left it.
    GRAFT_CLASS_REALIZED,     ///< It has a class_rw_t, and its categories are attached.
    GRAFT_CLASS_INITIALIZING, ///< Its +initialize, or one that led to it, is running.
    GRAFT_CLASS_INITIALIZED,
} graft_class_state_t;

/// A method, or an entry of a method cache.
typedef struct {
    const char *_Nonnull name;
    const char *_Nullable types; ///< NULL where a cache records that there is no such method.
    IMP _Nullable imp;
} graft_method_t;

/// Where a list of methods came from.
typedef enum {
    GRAFT_LIST_OF_CLASS,
    GRAFT_LIST_OF_CATEGORY,
    GRAFT_LIST_OF_WAITING_CATEGORY, ///< It will be attached when the class is realized.
    GRAFT_LIST_ADDED,               ///< By class_addMethod or its like.
} graft_list_origin_t;

/// The methods that a class has from one source.
typedef struct {
    graft_list_origin_t origin;
    const char *_Nullable category; ///< The category's name.
    const char *_Nullable image;    ///< The path of the file that it was compiled into.
    size_t method_count;
    graft_method_t *_Nullable methods; ///< Sorted by name.
} graft_method_list_t;

/// An instance variable. Its offset can still slide while its class is unrealized.
typedef struct {
    Class _Nonnull __unsafe_unretained owner; ///< The class that declares it.
    const char *_Nonnull name;
    const char *_Nonnull type;
    size_t offset;
    size_t size;
} graft_ivar_t;

/// The state of a class or a metaclass.
typedef struct {
    const char *_Nonnull name;
    const char *_Nullable image; ///< NULL for a class that no image lists.
    graft_class_state_t state;
    bool is_metaclass;
    Class _Nonnull __unsafe_unretained isa;
    Class _Nullable __unsafe_unretained superclass;

    const void *_Nonnull ro; ///< Its class_ro_t, from which the next three come.
    uint32_t ro_flags;
    uint32_t instance_start;
    uint32_t instance_size;

    const void *_Nullable rw; ///< Its class_rw_t, from which the next two come; NULL if unrealized.
    Class _Nullable __unsafe_unretained first_subclass;
    Class _Nullable __unsafe_unretained next_sibling;

    const void *_Nullable rw_ext; ///< Its class_rw_ext_t; NULL until the class is changed.

    size_t ivar_count;
    graft_ivar_t *_Nullable ivars; ///< Its own.
    size_t method_list_count;
    graft_method_list_t *_Nullable method_lists; ///< In search order.
    size_t cached_count;
    graft_method_t *_Nullable cached; ///< Sorted by name.
    size_t cache_capacity;            ///< The buckets at which a search can start.
} graft_class_info_t;

/// What the first word of an object is.
typedef enum {
    GRAFT_OBJECT_PACKED, ///< Its class, its reference count and flags.
    GRAFT_OBJECT_RAW,    ///< Its class alone, as in a class, a block or a constant.
    GRAFT_OBJECT_TAGGED, ///< It has none: the pointer is the whole object.
} graft_object_kind_t;

/// An associated object. The snapshot does not retain it.
typedef struct {
    const void *_Nullable key;
    const void *_Nonnull value;
    uintptr_t policy;
} graft_association_t;

/// The state of an object.
typedef struct {
    graft_object_kind_t kind;
    Class _Nullable __unsafe_unretained cls; ///< Nil for a tag that has no class.
    uintptr_t isa;                           ///< The whole word.
    unsigned tag;                            ///< Of a tagged pointer.
    uintptr_t payload;                       ///< Of a tagged pointer.

    bool is_counted; ///< False for a class and for a tagged pointer.
    /// 0 while it deallocates. A count that a class keeps by itself is not seen.
    uintptr_t retain_count;
    /// The flags of a packed isa.
    bool has_side_count, is_weakly_referenced, has_associations;

    size_t ivar_count;
    graft_ivar_t *_Nullable ivars; ///< The root class's first.
    size_t weak_referrer_count;
    const void *_Nonnull *_Nullable weak_referrers; ///< The weak variables, by address.
    size_t association_count;
    graft_association_t *_Nullable associations; ///< Sorted by key.
} graft_object_info_t;

/// Some classes, and the bytes of their class_t, class_ro_t, class_rw_t and class_rw_ext_t. A
/// metaclass adds to its class's bytes and not to the count.
typedef struct {
    size_t count;
    size_t bytes;
} graft_class_tally_t;

/// All the classes of the process. Each is in one of the three tallies.
typedef struct {
    graft_class_tally_t unrealized;
    graft_class_tally_t realized;
    graft_class_tally_t extended; ///< Realized, with a class_rw_ext_t on it or on its metaclass.
    size_t cache_bytes;           ///< Of all method caches, their outgrown tables included.
} graft_process_info_t;

/// The class of that name, or Nil. Unlike `objc_getClass`, this does not realize it.
OBJC_EXPORT Class _Nullable graft_find_class(const char *_Nullable name);

/// A snapshot of a class or a metaclass, for `graft_free_class_info`. NULL for Nil.
OBJC_EXPORT graft_class_info_t *_Nullable graft_copy_class_info(Class _Nullable cls);

/// Frees a snapshot and its arrays.
OBJC_EXPORT void graft_free_class_info(graft_class_info_t *_Nullable info);

/// A snapshot of an object, for `graft_free_object_info`. NULL for nil. Under ARC, the count
/// includes any reference that the caller holds for the length of the call.
OBJC_EXPORT graft_object_info_t *_Nullable graft_copy_object_info(id _Nullable object);

/// Frees a snapshot and its arrays.
OBJC_EXPORT void graft_free_object_info(graft_object_info_t *_Nullable info);

/// Counts the classes and their memory.
OBJC_EXPORT graft_process_info_t graft_get_process_info(void);

/// Prints what `graft_copy_class_info` gives, for people to read.
OBJC_EXPORT void graft_print_class(FILE *_Nonnull stream, Class _Nullable cls);

/// Prints what `graft_copy_object_info` gives, with the values of the ivars.
OBJC_EXPORT void graft_print_object(FILE *_Nonnull stream, id _Nullable object);

/// Prints what `graft_get_process_info` gives.
OBJC_EXPORT void graft_print_process(FILE *_Nonnull stream);

/// Prints the calling thread's stack, up to 256 frames of it, as `graft_copy_stack_symbols` words
/// them. Called in a signal's handler, it goes on into the code that was interrupted.
OBJC_EXPORT void graft_print_stack(FILE *_Nonnull stream);

/// A line for each address that `backtrace` gave, in the columns of a Mac: number, image, address,
/// and function or method with the offset into it. Debug information adds the file and the line.
/// The array and its strings are one block to free. NULL if `count` is 0.
OBJC_EXPORT char *_Nonnull *_Nullable graft_copy_stack_symbols(
    void *_Nullable const *_Nullable return_addresses, size_t count);

#endif
