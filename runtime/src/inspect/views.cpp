// The runtime's structs under the names that articles on Apple's runtime use, for a debugger.
//
// `graft-cc --explore` links this object, which is there for its debug information. No program
// calls it. The functions only read, and take no lock.

#include <stddef.h>
#include <stdint.h>

#include "abi/layout.h"
#include "inspect/view_fields.h"

#define KEPT __attribute__((used, retain))

extern "C" KEPT __attribute__((weak)) const uintptr_t ISA_MASK = ISA_CLASS_MASK;

struct objc_class;
struct protocol_list_t;

struct method_t {
    const char *name;
    const char *types;
    void (*imp)();
};

struct ivar_t {
    int32_t *offset;
    const char *name;
    const char *type;
    uint32_t alignment;
    uint32_t size;
};

struct property_t {
    const char *name;
    const char *attributes;
};

// Macros, since lldb cannot call the functions of a template. An index beyond the end gives an item
// of zeros, and so does a list that is NULL.
#define LIST(list_type, item_type) \
    struct list_type { \
        uint32_t entry_size; \
        uint32_t count; \
        KEPT item_type &get(uint32_t index) \
        { \
            static item_type none; \
            return this && index < count ? reinterpret_cast<item_type *>(this + 1)[index] : none; \
        } \
    }

LIST(method_list_t, method_t);
LIST(ivar_list_t, ivar_t);
LIST(property_list_t, property_t);

struct protocol_t {
    objc_class *isa;
    const char *name;
    protocol_list_t *protocols;
    method_list_t *methods[4]; // required instance, required class, optional instance and class
    property_list_t *instance_properties;
};

struct protocol_list_t {
    uintptr_t count;
    KEPT protocol_t &get(uint32_t index)
    {
        static protocol_t none;
        return this && index < count ? *reinterpret_cast<protocol_t **>(this + 1)[index] : none;
    }
};

// A debugger cannot call a function of a value that is not in the program's memory. So what is no
// part of the runtime is made in one of a few places, which are used in turn.
template <typename T> static T &next_place()
{
    enum { PLACES = 64 };
    static T places[PLACES];
    static unsigned used;
    return places[used++ % PLACES] = T{};
}

// The lists that were added to a class, oldest first. And all of a class's lists of that kind, in
// the order in which they are searched: `get` counts through them all, and `list` is the first.
#define LISTS(kind) \
    struct added_##kind##_lists_t { \
        kind##_list_t **items; \
        uint32_t count; \
        uint32_t capacity; \
    }; \
    struct kind##_lists_t { \
        uint32_t count, list_count; \
        kind##_list_t *list, *base; \
        added_##kind##_lists_t added; \
        KEPT kind##_list_t *list_at(uint32_t index) \
        { \
            if (index < added.count) \
                return added.items[added.count - 1 - index]; \
            return index == added.count ? base : nullptr; \
        } \
        KEPT kind##_t &get(uint32_t index) \
        { \
            uint32_t i = 0; \
            for (; i < list_count && index >= list_at(i)->count; i++) \
                index -= list_at(i)->count; \
            return list_at(i)->get(index); \
        } \
    }

LISTS(method);
LISTS(property);
LISTS(protocol);

template <typename Lists, typename List, typename Added>
static Lists &gather(List *base, const Added *added)
{
    Lists &lists = next_place<Lists>();
    lists.base = base;
    lists.added = added ? *added : Added{};
    lists.list = lists.list_at(0);
    for (; lists.list_at(lists.list_count); lists.list_count++)
        lists.count += lists.list_at(lists.list_count)->count;
    return lists;
}

struct class_ro_t {
    uint32_t flags;
    uint32_t instanceStart;
    uint32_t instanceSize;
    const uint8_t *ivar_layout;
    const char *name;
    method_list_t *base_methods;
    protocol_list_t *base_protocols;
    ivar_list_t *ivars;
    const uint8_t *weak_ivar_layout;
    property_list_t *base_properties;
};

struct class_rw_ext_t {
    added_method_lists_t method_lists;
    added_property_lists_t property_lists;
    added_protocol_lists_t protocol_lists;
    uintptr_t method_index[3];
    int version;
};

struct class_rw_t {
    uint32_t flags;
    uint16_t overridden;
    enum : uint8_t { UNINITIALIZED, INITIALIZING, INITIALIZED } metaclass_state;
    class_ro_t *_ro;
    class_rw_ext_t *_ext;
    objc_class *instance_class;
    objc_class *firstSubclass;
    objc_class *nextSiblingClass;

    KEPT class_ro_t *ro() { return _ro; }
    KEPT class_rw_ext_t *ext() { return _ext; }

    KEPT method_lists_t &methods()
    {
        return gather<method_lists_t>(_ro->base_methods, _ext ? &_ext->method_lists : nullptr);
    }

    KEPT property_lists_t &properties()
    {
        return gather<property_lists_t>(_ro->base_properties,
                                        _ext ? &_ext->property_lists : nullptr);
    }

    KEPT protocol_lists_t &protocols()
    {
        return gather<protocol_lists_t>(_ro->base_protocols,
                                        _ext ? &_ext->protocol_lists : nullptr);
    }
};

struct class_data_bits_t {
    uintptr_t bits;

    // A class that is not realized has no class_rw_t, and gets one here that has only its ro().
    KEPT class_rw_t *data()
    {
        auto *rw = reinterpret_cast<class_rw_t *>(bits & VIEW_DATA_MASK);
        if (rw->flags & VIEW_REALIZED)
            return rw;
        class_rw_t &stand_in = next_place<class_rw_t>();
        stand_in._ro = reinterpret_cast<class_ro_t *>(rw);
        stand_in.flags = stand_in._ro->flags & VIEW_META;
        return &stand_in;
    }
};

struct objc_class {
    objc_class *isa;
    objc_class *superclass;
    method_t **buckets;
    uint32_t mask;
    uint16_t shortcuts;
    uint16_t allocation_size;
    class_data_bits_t bits;

    KEPT class_rw_t *data() { return bits.data(); }
    KEPT objc_class *getMeta() { return data()->flags & VIEW_META ? this : isa; }
};

#define ASSERT_VIEW(ours, our_field, ...) VIEW_ASSERT_FIELD(__VA_ARGS__)
VIEW_FIELDS(ASSERT_VIEW)
VIEW_SIZES(VIEW_ASSERT_SIZE)
