// Tagged pointers: objects whose class and whole value lie in the pointer itself.
//
// A tag names the class. Tags 0 to 6 leave 60 bits for the value, and tags 8 to 263 leave 52.

#ifndef _OBJC_TAGGED_H
#define _OBJC_TAGGED_H

#include <objc/objc.h>
#include <stdbool.h>
#include <stdint.h>

#define OBJC_HAVE_TAGGED_POINTERS 1

/// The number by which a class is known in its tagged pointers.
typedef uint16_t objc_tag_index_t;

enum {
    OBJC_TAG_First60BitPayload = 0,
    OBJC_TAG_Last60BitPayload = 6,
    OBJC_TAG_RESERVED_7 = 7, ///< Marks a pointer as extended.
    OBJC_TAG_First52BitPayload = 8,
    OBJC_TAG_FirstUnobfuscatedSplitTag = 136, ///< On aarch64, these are not obfuscated.
    OBJC_TAG_Last52BitPayload = 263,
    OBJC_TAG_RESERVED_264 = 264,
};

#define _OBJC_TAG_INDEX_MASK 7UL
#define _OBJC_TAG_EXT_INDEX_MASK 0xffUL
#define _OBJC_TAG_EXT_SLOT_MASK 0xffUL
#define _OBJC_TAG_SLOT_SHIFT 0
#define _OBJC_TAG_PAYLOAD_RSHIFT 4
#define _OBJC_TAG_EXT_PAYLOAD_RSHIFT 12

#ifdef __aarch64__
#  define _OBJC_TAG_MASK (1UL << 63)
#  define _OBJC_TAG_INDEX_SHIFT 0
#  define _OBJC_TAG_SLOT_MASK 7UL
#  define _OBJC_TAG_PAYLOAD_LSHIFT 1
#  define _OBJC_TAG_EXT_MASK (_OBJC_TAG_MASK | 7UL)
#  define _OBJC_TAG_EXT_INDEX_SHIFT 55
#  define _OBJC_TAG_EXT_PAYLOAD_LSHIFT 9
#  define _OBJC_TAG_NO_OBFUSCATION_MASK ((1UL << 62) | _OBJC_TAG_EXT_MASK)
#else
#  define _OBJC_TAG_MASK 1UL
#  define _OBJC_TAG_INDEX_SHIFT 1
#  define _OBJC_TAG_SLOT_MASK 0xfUL
#  define _OBJC_TAG_PAYLOAD_LSHIFT 0
#  define _OBJC_TAG_EXT_MASK 0xfUL
#  define _OBJC_TAG_EXT_INDEX_SHIFT 4
#  define _OBJC_TAG_EXT_PAYLOAD_LSHIFT 0
#endif
#define _OBJC_TAG_EXT_SLOT_SHIFT _OBJC_TAG_EXT_INDEX_SHIFT

/// Makes `cls` the class of pointers with this tag. Fatal if the tag is invalid or belongs to
/// another class, or if tagged pointers are disabled.
OBJC_EXPORT void _objc_registerTaggedPointerClass(objc_tag_index_t tag, Class _Nonnull cls);

/// The class registered for `tag`; Nil if the tag is invalid or unused.
OBJC_EXPORT Class _Nullable _objc_getClassForTag(objc_tag_index_t tag);

/// A pointer is tagged if it has this bit. 0 when tagged pointers are disabled.
OBJC_EXPORT uintptr_t objc_debug_taggedpointer_mask;
/// Chosen at each launch, and XORed into tagged pointers.
OBJC_EXPORT uintptr_t objc_debug_taggedpointer_obfuscator;
/// A basic pointer's class is `classes[(pointer >> slot_shift) & slot_mask]`.
OBJC_EXPORT unsigned int objc_debug_taggedpointer_slot_shift;
/// See objc_debug_taggedpointer_slot_shift.
OBJC_EXPORT uintptr_t objc_debug_taggedpointer_slot_mask;
/// The classes of basic pointers, by slot.
OBJC_EXPORT Class _Nullable objc_debug_taggedpointer_classes[];
/// A basic pointer's value is `(decoded << payload_lshift) >> payload_rshift`.
OBJC_EXPORT unsigned int objc_debug_taggedpointer_payload_lshift;
/// See objc_debug_taggedpointer_payload_lshift.
OBJC_EXPORT unsigned int objc_debug_taggedpointer_payload_rshift;
/// A decoded pointer is extended if it has all these bits.
OBJC_EXPORT uintptr_t objc_debug_taggedpointer_ext_mask;
/// An extended pointer's class is `ext_classes[(pointer >> ext_slot_shift) & ext_slot_mask]`.
OBJC_EXPORT unsigned int objc_debug_taggedpointer_ext_slot_shift;
/// See objc_debug_taggedpointer_ext_slot_shift.
OBJC_EXPORT uintptr_t objc_debug_taggedpointer_ext_slot_mask;
/// The classes of extended pointers, by slot.
OBJC_EXPORT Class _Nullable objc_debug_taggedpointer_ext_classes[];
/// An extended pointer's value is `(decoded << ext_payload_lshift) >> ext_payload_rshift`.
OBJC_EXPORT unsigned int objc_debug_taggedpointer_ext_payload_lshift;
/// See objc_debug_taggedpointer_ext_payload_lshift.
OBJC_EXPORT unsigned int objc_debug_taggedpointer_ext_payload_rshift;
/// On aarch64, the low three bits that stand for each basic tag in this launch.
OBJC_EXPORT uint8_t objc_debug_tag60_permutations[8];

/// False when OBJC_DISABLE_TAGGED_POINTERS is set.
static inline bool _objc_taggedPointersEnabled(void) { return objc_debug_taggedpointer_mask != 0; }

/// Whether `pointer` is tagged.
static inline bool _objc_isTaggedPointer(const void *_Nullable pointer)
{
    return ((uintptr_t)pointer & _OBJC_TAG_MASK) != 0;
}

/// Obfuscates the plain bits of a tagged pointer.
static inline void *_Nonnull _objc_encodeTaggedPointer(uintptr_t bits)
{
#ifdef __aarch64__
    if ((bits & _OBJC_TAG_NO_OBFUSCATION_MASK) == _OBJC_TAG_NO_OBFUSCATION_MASK)
        return (void *)bits;
    bits = (bits & ~7UL) | objc_debug_tag60_permutations[bits & 7];
#endif
    return (void *)(bits ^ objc_debug_taggedpointer_obfuscator);
}

/// The plain bits of a tagged pointer.
static inline uintptr_t _objc_decodeTaggedPointer(const void *_Nullable pointer)
{
    uintptr_t bits = (uintptr_t)pointer;
#ifdef __aarch64__
    uintptr_t tag = 0;
    if ((bits & _OBJC_TAG_NO_OBFUSCATION_MASK) == _OBJC_TAG_NO_OBFUSCATION_MASK)
        return bits;
    while (objc_debug_tag60_permutations[tag] != (bits & 7))
        tag++;
    bits = (bits & ~7UL) | tag;
#endif
    return bits ^ objc_debug_taggedpointer_obfuscator;
}

/// A pointer with a valid `tag`, and as many low bits of `payload` as that tag has room for.
static inline void *_Nonnull _objc_makeTaggedPointer(objc_tag_index_t tag, uintptr_t payload)
{
    uintptr_t index = tag;
    if (tag <= OBJC_TAG_Last60BitPayload)
        return _objc_encodeTaggedPointer(
            _OBJC_TAG_MASK | (index << _OBJC_TAG_INDEX_SHIFT) |
            ((payload << _OBJC_TAG_PAYLOAD_RSHIFT) >> _OBJC_TAG_PAYLOAD_LSHIFT));
    return _objc_encodeTaggedPointer(
        _OBJC_TAG_EXT_MASK | ((index - OBJC_TAG_First52BitPayload) << _OBJC_TAG_EXT_INDEX_SHIFT) |
        ((payload << _OBJC_TAG_EXT_PAYLOAD_RSHIFT) >> _OBJC_TAG_EXT_PAYLOAD_LSHIFT));
}

/// The tag of a tagged pointer.
static inline objc_tag_index_t _objc_getTaggedPointerTag(const void *_Nullable pointer)
{
    uintptr_t bits = _objc_decodeTaggedPointer(pointer);
    uintptr_t tag = (bits >> _OBJC_TAG_INDEX_SHIFT) & _OBJC_TAG_INDEX_MASK;
    if (tag == OBJC_TAG_RESERVED_7)
        tag = ((bits >> _OBJC_TAG_EXT_INDEX_SHIFT) & _OBJC_TAG_EXT_INDEX_MASK) +
              OBJC_TAG_First52BitPayload;
    return (objc_tag_index_t)tag;
}

/// The value in a tagged pointer, extended with zeros.
static inline uintptr_t _objc_getTaggedPointerValue(const void *_Nullable pointer)
{
    uintptr_t bits = _objc_decodeTaggedPointer(pointer);
    if ((bits & _OBJC_TAG_EXT_MASK) == _OBJC_TAG_EXT_MASK)
        return (bits << _OBJC_TAG_EXT_PAYLOAD_LSHIFT) >> _OBJC_TAG_EXT_PAYLOAD_RSHIFT;
    return (bits << _OBJC_TAG_PAYLOAD_LSHIFT) >> _OBJC_TAG_PAYLOAD_RSHIFT;
}

/// The value in a tagged pointer, extended with its sign.
static inline intptr_t _objc_getTaggedPointerSignedValue(const void *_Nullable pointer)
{
    uintptr_t bits = _objc_decodeTaggedPointer(pointer);
    if ((bits & _OBJC_TAG_EXT_MASK) == _OBJC_TAG_EXT_MASK)
        return (intptr_t)(bits << _OBJC_TAG_EXT_PAYLOAD_LSHIFT) >> _OBJC_TAG_EXT_PAYLOAD_RSHIFT;
    return (intptr_t)(bits << _OBJC_TAG_PAYLOAD_LSHIFT) >> _OBJC_TAG_PAYLOAD_RSHIFT;
}

#endif
