#include "class/tagged.h"

#include <sys/random.h>

#include "base/lock.h"
#include "class/class.h"

uintptr_t objc_debug_taggedpointer_mask = _OBJC_TAG_MASK;
uintptr_t objc_debug_taggedpointer_obfuscator;
unsigned objc_debug_taggedpointer_slot_shift = _OBJC_TAG_SLOT_SHIFT;
uintptr_t objc_debug_taggedpointer_slot_mask = _OBJC_TAG_SLOT_MASK;
Class objc_debug_taggedpointer_classes[_OBJC_TAG_SLOT_MASK + 1];
unsigned objc_debug_taggedpointer_payload_lshift = _OBJC_TAG_PAYLOAD_LSHIFT;
unsigned objc_debug_taggedpointer_payload_rshift = _OBJC_TAG_PAYLOAD_RSHIFT;
uintptr_t objc_debug_taggedpointer_ext_mask = _OBJC_TAG_EXT_MASK;
unsigned objc_debug_taggedpointer_ext_slot_shift = _OBJC_TAG_EXT_SLOT_SHIFT;
uintptr_t objc_debug_taggedpointer_ext_slot_mask = _OBJC_TAG_EXT_SLOT_MASK;
Class objc_debug_taggedpointer_ext_classes[_OBJC_TAG_EXT_SLOT_MASK + 1];
unsigned objc_debug_taggedpointer_ext_payload_lshift = _OBJC_TAG_EXT_PAYLOAD_LSHIFT;
unsigned objc_debug_taggedpointer_ext_payload_rshift = _OBJC_TAG_EXT_PAYLOAD_RSHIFT;
uint8_t objc_debug_tag60_permutations[8] = {0, 1, 2, 3, 4, 5, 6, 7};

uintptr_t tagged_extended_slot;

static uintptr_t basic_slot(const void *pointer)
{
    return (uintptr_t)pointer & _OBJC_TAG_SLOT_MASK;
}

static Class *class_place(const void *pointer)
{
    if (basic_slot(pointer) != tagged_extended_slot)
        return &objc_debug_taggedpointer_classes[basic_slot(pointer)];
    uintptr_t slot = ((uintptr_t)pointer >> _OBJC_TAG_EXT_SLOT_SHIFT) & _OBJC_TAG_EXT_SLOT_MASK;
    return &objc_debug_taggedpointer_ext_classes[slot];
}

static void obfuscate(void)
{
    uintptr_t random[2] = {0};
    (void)!getrandom(random, sizeof random, GRND_NONBLOCK);
#ifdef __aarch64__
    objc_debug_taggedpointer_obfuscator = random[0] & ~_OBJC_TAG_NO_OBFUSCATION_MASK;
    uint8_t *tags = objc_debug_tag60_permutations;
    for (size_t left = OBJC_TAG_Last60BitPayload + 1; left > 1; random[1] /= left--) {
        uint8_t chosen = tags[random[1] % left];
        tags[random[1] % left] = tags[left - 1];
        tags[left - 1] = chosen;
    }
#else
    objc_debug_taggedpointer_obfuscator = random[0] & ~_OBJC_TAG_MASK;
#endif
}

void tagged_initialize(void)
{
    if (options.disable_tagged_pointers) {
        objc_debug_taggedpointer_mask = 0;
        objc_debug_taggedpointer_ext_mask = 0;
    } else if (!options.disable_tag_obfuscation) {
        obfuscate();
    }
    tagged_extended_slot = basic_slot(_objc_makeTaggedPointer(OBJC_TAG_First52BitPayload, 0));
}

Class tagged_class(const void *pointer) { return load_acquire(class_place(pointer)); }

static bool is_valid(objc_tag_index_t tag)
{
    return tag != OBJC_TAG_RESERVED_7 && tag <= OBJC_TAG_Last52BitPayload;
}

void _objc_registerTaggedPointerClass(objc_tag_index_t tag, Class cls)
{
    if (options.disable_tagged_pointers)
        log_fatal("cannot register class %s for tag %u: tagged pointers are disabled",
                  class_name(cls), tag);
    if (!is_valid(tag))
        log_fatal("cannot register class %s: tag index %u is invalid", class_name(cls), tag);
    MUTEX_SCOPE(&runtime_lock);
    Class *place = class_place(_objc_makeTaggedPointer(tag, 0));
    if (cls && *place && *place != cls)
        log_fatal("tag index %u used for two different classes (was %s, now %s)", tag,
                  class_name(*place), class_name(cls));
    store_release(place, cls);
}

Class _objc_getClassForTag(objc_tag_index_t tag)
{
    return is_valid(tag) ? tagged_class(_objc_makeTaggedPointer(tag, 0)) : Nil;
}
