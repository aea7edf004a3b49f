// Sizes, alignments and offsets worked out from encodings agree with the compiler's.

#import "check.h"
#import <gnustep/objc/encoding.h>
#import <objc/NSObject.h>

typedef struct {
    signed char tag;
    double value;
    short tail;
} Padded;

typedef struct {
    signed char first;
    Padded pairs[3];
    union {
        char bytes[5];
        int word;
    } either;
    long double wide;
    struct Opaque *pointer;
    void (^block)(void);
} Nested;

typedef struct {
    char before;
    unsigned low : 3, middle : 20, spills : 12;
    unsigned : 0;
    unsigned last : 1;
    uint64_t wide : 40;
    char after;
} Bits;

typedef struct {
    id plain;
    NSObject *typed;
    id next_to_last;
    signed char last;
} Named;

@interface Holder : NSObject {
    Named named;
}
@end

@implementation Holder
@end

#define CHECK_SHAPE(type) \
    (CHECK_EQUAL(objc_sizeof_type(@encode(type)), sizeof(type)), \
     CHECK_EQUAL(objc_alignof_type(@encode(type)), _Alignof(type)))

static void shapes(void)
{
    CHECK_SHAPE(BOOL);
    CHECK_SHAPE(bool);
    CHECK_SHAPE(short);
    CHECK_SHAPE(float);
    CHECK_SHAPE(long);
    CHECK_SHAPE(__int128);
    CHECK_SHAPE(long double);
    CHECK_SHAPE(_Complex float);
    CHECK_SHAPE(_Atomic(int));
    CHECK_SHAPE(const char *);
    CHECK_SHAPE(SEL);
    CHECK_SHAPE(int[2][3]);
    CHECK_SHAPE(Padded);
    CHECK_SHAPE(Nested);
    CHECK_SHAPE(Bits);
    CHECK_EQUAL(objc_sizeof_type("v"), 0);
    CHECK_EQUAL(objc_promoted_size("c"), 8);
    CHECK_EQUAL(objc_promoted_size("[9c]"), 16);
}

static void note_members(const char *type)
{
    struct objc_struct_layout layout;
    objc_layout_structure(type, &layout);
    while (objc_layout_structure_next_member(&layout)) {
        unsigned offset, alignment;
        const char *member;
        objc_layout_structure_get_info(&layout, &offset, &alignment, &member);
        note("%c%u/%u", *member, offset, alignment);
    }
}

int main(void)
{
    shapes();

    note_members(@encode(Padded));
    CHECK_NOTES("c0/1 d8/8 s16/2");
    note_members(@encode(Nested));
    CHECK_NOTES("c0/1 [8/8 (80/4 D96/16 ^112/8 @120/8");
    note_members(ivar_getTypeEncoding(class_getInstanceVariable([Holder class], "named")));
    CHECK_NOTES("@0/8 @8/8 @16/8 c24/1");
    note_members("{Opaque}");
    CHECK_NOTES("");

    CHECK_STRING(objc_skip_typespec("r^{Pair=ii}16@0"), "16@0");
    CHECK_STRING(objc_skip_type_qualifiers("Vv8"), "v8");
    CHECK_EQUAL(objc_get_type_qualifiers("oO@V"), _F_OUT | _F_BYCOPY);
    CHECK_EQUAL(objc_get_type_qualifiers("i"), 0);

    char deep[200] = {0};
    memset(deep, 'j', sizeof deep - 1);
    CHECK_FATAL("nests more than 64 deep", objc_sizeof_type(deep));
    CHECK_FATAL("cannot tell the size of the type encoded as \"x}\"", objc_sizeof_type("{a=x}"));
    CHECK_FATAL("brackets do not match", objc_sizeof_type("{a=[1{]{x=[1{]{x=c"));
    CHECK_FATAL("brackets do not match", objc_sizeof_type("{a=[1c}]i}"));
    CHECK_FATAL("larger than 4 GB", objc_sizeof_type("[99999999999999999999999i]"));
    CHECK_FATAL("does not encode a struct", note_members("i"));
}
