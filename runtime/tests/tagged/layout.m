// Every tag carries its payload, lies where Apple's does, and answers messages.
// RUN:
// RUN: OBJC_DISABLE_TAG_OBFUSCATION=YES plain

#import "objects.h"
#import <objc/objc-gdb.h>

typedef struct {
    long words[4];
} big_t;

@interface Small : NSObject
@end
@implementation Small
- (uintptr_t)payload
{
    return _objc_getTaggedPointerValue(self);
}

- (big_t)big
{
    return (big_t){{1, 2, 3, (long)[self payload]}};
}

- (long double)half
{
    return [self payload] / 2.0L;
}
@end

static uintptr_t plain_bits(unsigned tag, uintptr_t payload)
{
#if defined(__x86_64__)
    return tag < 8 ? 1 | tag << 1 | payload << 4 : 0xf | (tag - 8) << 4 | payload << 12;
#else
    return 1UL << 63 | payload << 3 | (tag < 8 ? tag : 7 | (tag - 8UL) << 55);
#endif
}

// As a debugger does it, from the exported variables alone.
static void check_decoding(uintptr_t bits, Class cls, uintptr_t payload)
{
    CHECK(bits & objc_debug_taggedpointer_mask);
    uintptr_t ext_mask = objc_debug_taggedpointer_ext_mask;
    if ((bits & ext_mask) == ext_mask) {
        uintptr_t slot = bits >> objc_debug_taggedpointer_ext_slot_shift;
        CHECK(objc_debug_taggedpointer_ext_classes[slot & objc_debug_taggedpointer_ext_slot_mask] ==
              cls);
        bits <<= objc_debug_taggedpointer_ext_payload_lshift;
        CHECK_EQUAL(bits >> objc_debug_taggedpointer_ext_payload_rshift, payload);
    } else {
        uintptr_t slot = bits >> objc_debug_taggedpointer_slot_shift;
        CHECK(objc_debug_taggedpointer_classes[slot & objc_debug_taggedpointer_slot_mask] == cls);
        bits <<= objc_debug_taggedpointer_payload_lshift;
        CHECK_EQUAL(bits >> objc_debug_taggedpointer_payload_rshift, payload);
    }
}

static void check_tag(unsigned tag, bool plain)
{
    char name[16];
    snprintf(name, sizeof name, "Tag%u", tag);
    Class cls = subclass([Small class], name);
    CHECK(_objc_getClassForTag(tag) == Nil);
    _objc_registerTaggedPointerClass(tag, cls);
    CHECK(_objc_getClassForTag(tag) == cls);

    uintptr_t largest = (1UL << (tag < 8 ? 60 : 52)) - 1, payloads[] = {0, 0x12345, largest};
    for (int i = 0; i < 3; i++) {
        Small *object = _objc_makeTaggedPointer(tag, payloads[i]);
        CHECK(_objc_isTaggedPointer(object) && _objc_getTaggedPointerTag(object) == tag);
        CHECK(object_getClass(object) == cls && [object class] == cls && !object_isClass(object));
        CHECK_EQUAL([object payload], payloads[i]);
        CHECK_EQUAL([object big].words[3], payloads[i]);
        CHECK([object half] == payloads[i] / 2.0L);
        if (plain) {
            CHECK_EQUAL(object, plain_bits(tag, payloads[i]));
            check_decoding((uintptr_t)object, cls, payloads[i]);
        }
    }
    CHECK_EQUAL(_objc_getTaggedPointerSignedValue(_objc_makeTaggedPointer(tag, -5)), -5);
}

int main(int argc, char **argv)
{
    bool plain = argc > 1;
    CHECK(_objc_taggedPointersEnabled());
    CHECK((objc_debug_taggedpointer_obfuscator == 0) == plain);
    CHECK_EQUAL(objc_debug_taggedpointer_obfuscator & objc_debug_taggedpointer_mask, 0);
    for (unsigned tag = 0; tag <= 263; tag++)
        if (tag != 7)
            check_tag(tag, plain);
    CHECK(!_objc_isTaggedPointer(NULL) && !_objc_isTaggedPointer([Small class]));
}
